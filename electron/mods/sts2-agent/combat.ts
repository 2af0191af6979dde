import type { Combat, Enemy } from '#shared/snapshot';
import { intentKind } from '../enums';
import { keyCards } from '../keys';
import { named } from './items';
import { aimed, currentRoom, type Draft, type Reading, simple } from './reading';
import type { WireState } from './wire';

export function readCombat(reading: Reading): Combat | undefined {
  const { state, items } = reading;
  if (!state.combat) return undefined;
  const { player, hand, enemies: listed } = state.combat;
  const view = state.agent_view?.combat;
  const enemies = readEnemies(reading);
  return {
    turn: state.turn ?? 1,
    kind: fightKind(reading),
    player: {
      ...items.creature(player),
      energy: player.energy,
      stars: player.stars ?? undefined,
      orbSlots: player.orb_capacity ?? undefined,
      orbs: player.orbs?.map((orb) => ({
        ...named(orb.orb_id, orb.name),
        passive: orb.passive_value ?? 0,
        evoke: orb.evoke_value ?? 0,
      })),
      pets: player.pets?.map((pet) => ({ ...named(pet.pet_id, pet.name), ...items.creature(pet) })),
      ...readArrowsAndMelody(player),
    },
    hand: keyCards(
      hand.map((card, place) => ({
        ...items.card(card, view?.hand?.[place]?.mods),
        playable: card.playable ?? false,
        previews: view?.hand?.[place]?.vs?.flatMap(({ enemy, per_hit, hits, after_block }) => {
          const key = enemies[listed.findIndex(({ index }) => index === enemy)]?.key;
          return key
            ? { enemy: key, perHit: per_hit, hits: hits ?? undefined, afterBlock: after_block ?? undefined }
            : [];
        }),
      })),
    ),
    enemies,
    draw: items.pile(view?.draw),
    discard: items.pile(view?.discard),
    exhaust: items.pile(view?.exhaust),
    playedThisTurn:
      player.cards_played_this_turn == null
        ? undefined
        : {
            cards: player.cards_played_this_turn,
            attacks: player.attacks_played_this_turn ?? 0,
            skills: player.skills_played_this_turn ?? 0,
          },
    endedTurn: state.combat.action_readiness?.local_ready_to_end_turn ?? undefined,
    endingTurnKills: state.combat.end_turn_will_kill_player ?? undefined,
  };
}

/** Both are the Fool's, and are sent empty for the other characters. */
function readArrowsAndMelody({
  arrows,
  melody,
}: NonNullable<WireState['combat']>['player']): Pick<Combat['player'], 'arrows' | 'melody'> {
  return {
    arrows: arrows?.length
      ? arrows.map(({ status, available, destroy_after_impaled }) => ({
          status: status ?? 'unknown',
          available: available ?? false,
          fragile: destroy_after_impaled ?? undefined,
        }))
      : undefined,
    melody:
      melody && Object.values(melody).some(Boolean)
        ? {
            notes: (['wah', 'cho', 'ki'] as const).filter((note) => melody[`${note}_played`]),
            completedThisTurn: melody.melodies_this_turn ?? 0,
            cardsThisTurn: melody.melody_cards_this_turn ?? 0,
          }
        : undefined,
  };
}

function readEnemies({ state, items, memory }: Reading): Enemy[] {
  const enemies = (state.combat?.enemies ?? []).map((enemy) => ({
    ...named(enemy.enemy_id, enemy.name),
    ...items.creature(enemy),
    alive: enemy.is_alive ?? enemy.current_hp > 0,
    hittable: enemy.is_hittable ?? undefined,
    moveId: enemy.move_id ?? undefined,
    intents: enemy.intents?.map((intent) => ({
      kind: intentKind(intent.intent_type),
      damage: intent.damage ?? undefined,
      hits: intent.hits ?? undefined,
      cards: intent.status_card_count ?? undefined,
    })),
  }));
  const keys = memory.enemies.assign(enemies);
  return enemies.map((enemy, place) => ({ ...enemy, key: keys[place] ?? enemy.id }));
}

function fightKind(reading: Reading): Combat['kind'] {
  const room = currentRoom(reading);
  return room === 'monster' || room === 'elite' || room === 'boss' ? room : undefined;
}

export function combatMoves({ state }: Reading, { hand, enemies }: Combat): Draft[] {
  const plays = (state.combat?.hand ?? []).flatMap((card, place) => {
    if (!card.playable) return [];
    // With the card's own id, the mod refuses a play whose index has gone stale.
    const guard = card.combat_card_id == null ? {} : { card_cid: card.combat_card_id };
    const draft: Draft = {
      action: { kind: 'playCard', card: hand[place]?.key ?? '' },
      index: card.index,
      request: { action: 'play_card', card_index: card.index, ...guard },
    };
    return aimed(draft, card, state, enemies);
  });
  return [...plays, simple({ kind: 'endTurn' }, 'end_turn')];
}
