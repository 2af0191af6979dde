import type { Action } from '#shared/move';
import type { Enemy, RoomKind, Screen, Snapshot } from '#shared/snapshot';
import { roomKind } from '../enums';
import type { MoveDraft } from '../observation';
import type { Items } from './items';
import type { Memory } from './memory';
import type { WireState, WireTargeting } from './wire';

/** What the reader of each screen works from. */
export interface Reading {
  state: WireState;
  items: Items;
  memory: Memory;
}

/** One screen's share of the Snapshot, and its Moves whether or not the mod offers them now. */
export type ScreenPart = Partial<Snapshot> & { screen: Screen; moves?: Draft[] };

export interface Draft extends MoveDraft {
  request: { action: string; [parameter: string]: unknown };
}

export const simple = (action: Action, name: string): Draft => ({ action, request: { action: name } });

export const option = (action: Action, name: string, index: number): Draft => ({
  action,
  index,
  request: { action: name, option_index: index },
});

/** One Move for each valid target. One that is aimed at this character has no `target`. */
export function aimed(
  draft: Draft,
  targeting: WireTargeting,
  { combat, run }: WireState,
  enemies: readonly Enemy[] = [],
): Draft[] {
  if (!targeting.requires_target) return [draft];
  const atPlayers = targeting.target_index_space?.includes('players');
  return (targeting.valid_target_indices ?? []).flatMap((index) => {
    const player = atPlayers ? (run?.players ?? combat?.players)?.[index] : undefined;
    const enemy = atPlayers ? undefined : enemies[combat?.enemies.findIndex((e) => e.index === index) ?? -1];
    if (!player && !enemy) return [];
    const target = player?.is_local ? undefined : (player?.player_id ?? enemy?.key);
    return {
      ...draft,
      action: target === undefined ? draft.action : ({ ...draft.action, target } as Action),
      request: { ...draft.request, target_index: index },
    };
  });
}

export const beltIsFull = ({ run }: WireState): boolean =>
  run?.potions?.every(({ potion_id }) => potion_id) ?? false;

export function currentRoom({ state: { map }, memory }: Reading): RoomKind | undefined {
  const here = map?.nodes?.find(
    ({ row, col }) => row === map.current_node?.row && col === map.current_node.col,
  );
  return here ? roomKind(here.node_type) : memory.room;
}
