// Gains and losses outside fights, with the relics that change or answer them.
import { newRelic } from '..';
import type { Card } from '../fight';
import type { CharacterId, Player } from '../player';
import { counterOf, emptySlot, owns, setCounter } from './belongings';
import { potionPool, type PotionRarity } from './catalogue';
import { PICKUPS } from './relics/pickups';
import { askRelics, asNewCard, relicFactor } from './relics/standing';
import { schedule, type Climber, type Run } from './state';

export function restoreHp(player: Player, amount: number): void {
  player.hp = Math.min(player.maxHp, player.hp + Math.floor(amount));
}

function cheatDeath(player: Player): void {
  const slot = player.potions.findIndex((potion) => potion?.revives !== undefined);
  if (slot >= 0) {
    restoreHp(player, Math.max(1, player.maxHp * player.potions[slot]!.revives!));
    emptySlot(player, slot);
  } else if (owns(player, 'LIZARD_TAIL') && counterOf(player, 'LIZARD_TAIL') === 0) {
    setCounter(player, 'LIZARD_TAIL', 1);
    restoreHp(player, Math.max(1, player.maxHp * 0.5));
  }
}

/** In co-op nobody dies outside a fight. */
export function loseHp(run: Run, player: Player, amount: number): void {
  player.hp = Math.max(run.climbers.length > 1 ? 1 : 0, player.hp - amount);
  if (player.hp === 0) cheatDeath(player);
  if (player.hp === 0) run.result = 'defeat';
}

export function lowerMaxHp(run: Run, player: Player, amount: number): void {
  const left = player.maxHp - amount;
  player.maxHp = Math.max(1, left);
  if (player.hp > left) loseHp(run, player, player.hp - left);
}

export function earnGold(run: Run, climber: Climber, amount: number): void {
  const earned = Math.floor(amount * relicFactor(climber.player, 'goldFactor'));
  if (earned <= 0) return;
  climber.player.gold += earned;
  schedule(
    climber,
    askRelics(run, climber, (rules, holding) => rules.goldGained?.(holding)),
  );
}

export function addToDeck(run: Run, climber: Climber, card: Card): void {
  const { player } = climber;
  const added = asNewCard(player, card);
  for (let copies = owns(player, 'BING_BONG') ? 2 : 1; copies > 0; copies--) {
    player.deck = [...player.deck, added];
    schedule(
      climber,
      askRelics(run, climber, (rules, holding) => rules.cardAdded?.(holding, added)),
    );
  }
}

export function pickUpRelic(run: Run, climber: Climber, id: string, colour?: CharacterId): void {
  climber.player.relics = [...climber.player.relics, newRelic(id)];
  const pickup = PICKUPS[id] ?? [];
  schedule(climber, typeof pickup === 'function' ? pickup(climber.player, run, colour) : pickup);
}

function rollPotionRarity(run: Run): PotionRarity {
  const roll = run.random.fraction();
  return roll < 0.1 ? 'rare' : roll < 0.35 ? 'uncommon' : 'common';
}

export const drawPotion = (
  run: Run,
  player: Player,
  rarity = rollPotionRarity(run),
  except: readonly string[] = [],
): string => run.random.pick(potionPool(player.character.id, rarity).filter((id) => !except.includes(id)))!;
