import type { Combat, Enemy, Intent, Pile, WaitingFor } from '#shared/snapshot';
import { t } from '#shared/text';
import { intentKind } from '../enums';
import { keyCards, keyPile } from '../keys';
import type { MoveDraft } from '../observation';
import { moveIf, targetsOf, type ScreenReading } from '../screen-reading';
import type { CardReader } from './cards';
import { toCreature } from './player';
import type { State, WireBattle, WirePileCard, WirePlayer } from './wire';

/** The mod doesn't say which potions work outside a fight. */
const ANYTIME_POTIONS = new Set(['BLOOD_POTION', 'ENTROPIC_BREW', 'FRUIT_JUICE']);

export function toIntent(type: string | undefined, label = ''): Intent {
  const kind = intentKind(type);
  const [, amount, hits = '1'] = /^(\d+)(?: ?[x×*] ?(\d+))?$/i.exec(label) ?? [];
  if (amount === undefined) return { kind };
  if (kind === 'status') return { kind, cards: Number(amount) };
  return kind === 'attack' ? { kind, damage: Number(amount), hits: Number(hits) } : { kind };
}

/** An `entity_id` is renumbered when a namesake dies, so keys and targets use `combat_id`. */
function toEnemy(enemy: WireBattle['enemies'][number]): Enemy {
  const id = enemy.entity_id.replace(/_\d+$/, '');
  return {
    key: `${id}#${enemy.combat_id}`,
    id,
    name: enemy.name,
    alive: true,
    ...toCreature(enemy),
    intents: enemy.intents?.map(({ type, label }) => toIntent(type, label)),
  };
}

export function toCombat(
  player: WirePlayer,
  battle: WireBattle | undefined,
  cards: CardReader,
  character: string | undefined,
): Combat {
  const hand = keyCards((player.hand ?? []).map((card) => cards.card(card)));
  const pile = (listed: WirePileCard[]): Pile => ({
    count: listed.length,
    cards: keyPile(listed.map((card) => cards.pileCard(card, character))),
  });
  return {
    turn: battle?.round ?? 0,
    player: {
      ...toCreature(player),
      energy: player.energy ?? 0,
      stars: player.stars,
      orbs: player.orbs?.map(({ id, name, description, passive_val, evoke_val }) => ({
        id,
        name,
        text: description,
        passive: passive_val,
        evoke: evoke_val,
      })),
      orbSlots: player.orb_slots,
      pets: player.pets?.map((pet) => ({ id: pet.id, name: pet.name, ...toCreature(pet) })),
    },
    hand,
    enemies: battle?.enemies.map(toEnemy) ?? [],
    draw: pile(player.draw_pile),
    discard: pile(player.discard_pile),
    exhaust: pile(player.exhaust_pile),
  };
}

/** In co-op the play-phase flag is true while anyone can act, so our own seat is checked. */
function fightWaitsFor({ battle, player, players }: State): WaitingFor | undefined {
  if (battle?.turn !== 'player' || !battle.is_play_phase || !player) return 'game';
  if (player.hp > 0 && !players.some((seat) => seat.is_local && seat.is_ready_to_end_turn)) return undefined;
  return players.some((seat) => !seat.is_local && seat.is_alive && !seat.is_ready_to_end_turn)
    ? 'partner'
    : 'game';
}

function aimAt({ battle }: State, place: number | undefined): { target?: string } {
  return place === undefined ? {} : { target: String(battle?.enemies[place]?.combat_id) };
}

export function fightScreen(state: State, combat: Combat): ScreenReading {
  const waitingFor = fightWaitsFor(state);
  if (!waitingFor) return { screen: 'combat', moves: fightMoves(state, combat) };
  const undo: MoveDraft = {
    action: { kind: 'other', option: 'undo_end_turn' },
    label: t('mods.undoEndTurn'),
    request: { action: 'undo_end_turn' },
  };
  const mayUndo = waitingFor === 'partner' && combat.endedTurn && combat.player.hp > 0;
  return { screen: 'combat', waitingFor, moves: mayUndo ? [undo] : [] };
}

function fightMoves(state: State, { hand, enemies }: Combat): MoveDraft[] {
  const plays = hand.flatMap((card, index) =>
    targetsOf(card.target === 'enemy', enemies).flatMap(({ key, place }) =>
      moveIf(
        // The mod can't aim at a teammate.
        card.playable && card.target !== 'ally',
        { kind: 'playCard', card: card.key, target: key },
        { action: 'play_card', card_index: index, ...aimAt(state, place) },
        index,
      ),
    ),
  );
  return [...plays, { action: { kind: 'endTurn' }, request: { action: 'end_turn' } }];
}

export function potionMoves(state: State, combat: Combat | undefined): MoveDraft[] {
  return (state.player?.potions ?? []).flatMap(({ id, slot, target_type, can_use_in_combat }) => [
    ...targetsOf(target_type === 'AnyEnemy', combat?.enemies ?? []).flatMap(({ key, place }) =>
      moveIf(
        combat ? can_use_in_combat : ANYTIME_POTIONS.has(id),
        { kind: 'usePotion', potion: id, target: key },
        { action: 'use_potion', slot, ...aimAt(state, place) },
        slot,
      ),
    ),
    {
      action: { kind: 'discardPotion', potion: id },
      index: slot,
      request: { action: 'discard_potion', slot },
    },
  ]);
}
