import type { Enemy, GameMap, Named, Partner, Run } from '#shared/snapshot';
import { roomKind } from '../enums';
import { aimed, type Draft, option, type Reading } from './reading';
import type { WireState } from './wire';

export function readRun(reading: Reading): Run | undefined {
  const { state, items } = reading;
  const { run } = state;
  if (!run) return undefined;
  const act = Number.parseInt(run.act_id ?? '', 10);
  return {
    character: run.character_id ?? undefined,
    characterName: run.character_name ?? undefined,
    seed: state.run_id && state.run_id !== 'run_unknown' ? state.run_id : undefined,
    mode: (['blitz', 'dread'] as const).find((mode) => mode === run.game_mode),
    ascension: run.ascension ?? undefined,
    act: Number.isNaN(act) ? undefined : act + 1,
    floor: run.floor ?? undefined,
    hp: run.current_hp ?? undefined,
    maxHp: run.max_hp ?? undefined,
    gold: run.gold ?? undefined,
    maxEnergy: run.max_energy ?? undefined,
    boss: run.boss_id ? readBoss(run.boss_id, reading) : undefined,
    deck: run.deck ? items.cards(run.deck, state.agent_view?.run?.deck) : undefined,
    relics: run.relics
      ?.filter(({ is_melted }) => !is_melted)
      .map((relic) => ({ ...items.relic(relic), melted: relic.is_melted ?? undefined })),
    potions: run.potions
      ?.filter(({ potion_id }) => potion_id)
      .map((potion) => ({ ...items.potion(potion), slot: potion.index })),
    potionSlots: run.potions?.length,
  };
}

/** The id is an encounter's, which is usually its monster's with a suffix. */
function readBoss(id: string, { items }: Reading): Named {
  const monster = id.replace(/_BOSS$/, '');
  const words = monster.split('_').map((word) => word.charAt(0) + word.slice(1).toLowerCase());
  return { id, name: items.catalogue.get('monster', monster)?.name ?? words.join(' ') };
}

export function readMap({ map }: WireState): GameMap | undefined {
  if (!map) return undefined;
  const nodes = map.nodes?.length ? map.nodes : (map.available_nodes ?? []);
  return {
    nodes: nodes.map(({ row, col, node_type, children, visited }) => ({
      row,
      col,
      room: roomKind(node_type),
      children: children ?? undefined,
      visited: visited ?? undefined,
    })),
    current: map.current_node ?? undefined,
    vote: map.local_vote ?? undefined,
  };
}

export function readPartners({ state, items }: Reading): Partner[] | undefined {
  const players = (state.in_combat && state.combat?.players) || state.run?.players || [];
  const partners = players
    .filter(({ is_local }) => is_local === false)
    .map((player) => ({
      ...items.creature(player),
      key: player.player_id,
      name: player.character_name ?? player.player_id,
      character: player.character_id ?? undefined,
      alive: player.is_alive ?? player.current_hp > 0,
      connected: player.is_connected ?? undefined,
      energy: player.energy ?? undefined,
      vote:
        state.map?.player_votes?.find(({ player_id }) => player_id === player.player_id)?.coord ?? undefined,
    }));
  return partners.length > 0 ? partners : undefined;
}

export function potionMoves(state: WireState, enemies?: readonly Enemy[]): Draft[] {
  return (state.run?.potions ?? []).flatMap((slot) => {
    const { potion_id: potion, index } = slot;
    if (!potion) return [];
    return [
      ...(slot.can_use
        ? aimed(option({ kind: 'usePotion', potion }, 'use_potion', index), slot, state, enemies)
        : []),
      ...(slot.can_discard ? [option({ kind: 'discardPotion', potion }, 'discard_potion', index)] : []),
    ];
  });
}
