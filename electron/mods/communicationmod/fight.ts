import type { Combat, Creature, Intent, Pile } from '#shared/snapshot';
import { t } from '#shared/text';
import { intentKind } from '../enums';
import { type EnemyKeys, keyCards, keyPile } from '../keys';
import type { MoveDraft } from '../observation';
import { idFromName } from '../screen-text';
import { moveIf, targetsOf } from '../screen-reading';
import { powerId } from './ids';
import { EMPTY_SLOT, toCard, toPotion } from './things';
import type { WireCard, WireCombat, WireCreature, WireGame, WireMonster } from './wire';

const FIGHT_KINDS: Record<string, Combat['kind']> = { MonsterRoomElite: 'elite', MonsterRoomBoss: 'boss' };

function toCreature({ current_hp, max_hp, block, powers }: WireCreature): Required<Creature> {
  return {
    hp: current_hp,
    maxHp: max_hp,
    block,
    powers: powers.map(({ id, name, amount }) => ({ id: powerId(id), name, amount })),
  };
}

/** `DEBUG` stands until the game first draws the intent; a base damage shows an attack all the same. */
function toIntents(monster: WireMonster): Intent[] {
  const { intent, move_base_damage: base = -1, move_adjusted_damage: shown = -1, move_hits: hits } = monster;
  const attack: Intent = { kind: 'attack', damage: shown < 0 ? undefined : shown, hits };
  if (intent === 'DEBUG' && base >= 0)
    return shown < 0 ? [{ ...attack, damage: base }, { kind: 'unknown' }] : [attack];
  return intent
    .replace('STRONG_', '')
    .split('_')
    .map((part) => (part === 'ATTACK' ? attack : { kind: intentKind(part) }));
}

export function toCombat(game: WireGame, combat: WireCombat, enemyKeys: EnemyKeys): Combat {
  const pile = (cards: WireCard[]): Pile => ({ count: cards.length, cards: keyPile(cards.map(toCard)) });
  const enemies = combat.monsters.map((monster) => {
    const alive = monster.current_hp > 0 && !monster.is_gone && !monster.half_dead;
    const intents = alive ? toIntents(monster) : [];
    return { id: idFromName(monster.id), name: monster.name, ...toCreature(monster), alive, intents };
  });
  const keys = enemyKeys.assign(enemies);
  const player = toCreature(combat.player);
  // Her stance doubles damage and is not reported. A power that no rule knows makes predictions say so.
  if (game.class === 'WATCHER')
    player.powers.push({ id: 'UNKNOWN_STANCE_POWER', name: t('mods.unknownStance') });
  return {
    turn: combat.turn,
    kind: FIGHT_KINDS[game.room_type ?? ''] ?? 'monster',
    player: {
      ...player,
      energy: combat.player.energy,
      orbs: combat.player.orbs.flatMap(({ id, name, passive_amount, evoke_amount }) =>
        id && id !== 'Empty'
          ? { id: `${idFromName(id)}_ORB`, name, passive: passive_amount, evoke: evoke_amount }
          : [],
      ),
      orbSlots: combat.player.orbs.length,
    },
    hand: keyCards(combat.hand.map((card) => ({ ...toCard(card), playable: card.is_playable ?? undefined }))),
    enemies: enemies.map((enemy, place) => ({ ...enemy, key: keys[place]! })),
    draw: pile(combat.draw_pile),
    discard: pile(combat.discard_pile),
    exhaust: pile(combat.exhaust_pile),
  };
}

/** Cards count from 1, and targets from 0 with the dead included. */
export function fightMoves({ hand, enemies }: Combat): MoveDraft[] {
  const plays = hand.flatMap((card, index) =>
    targetsOf(card.target === 'enemy', enemies).flatMap(({ key, place }) =>
      moveIf(
        card.playable,
        { kind: 'playCard', card: card.key, target: key },
        aimed(`PLAY ${index + 1}`, place),
        index,
      ),
    ),
  );
  return [...plays, { action: { kind: 'endTurn' }, request: 'END' }];
}

export function potionMoves(game: WireGame, combat: Combat | undefined): MoveDraft[] {
  return game.potions.flatMap((wire, slot) => {
    if (wire.id === EMPTY_SLOT) return [];
    const { id, target } = toPotion(wire, game);
    const uses = targetsOf(target === 'enemy', combat?.enemies ?? []).flatMap(({ key, place }) =>
      moveIf(
        wire.can_use,
        { kind: 'usePotion', potion: id, target: key },
        aimed(`POTION USE ${slot}`, place),
        slot,
      ),
    );
    return [
      ...uses,
      ...moveIf(wire.can_discard, { kind: 'discardPotion', potion: id }, `POTION DISCARD ${slot}`, slot),
    ];
  });
}

function aimed(command: string, place: number | undefined): string {
  return place === undefined ? command : `${command} ${place}`;
}
