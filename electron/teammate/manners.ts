import type { TeammateSettings, TeammateWait } from '#shared/contract/teammate';
import type { Order } from '#shared/decision';
import { type Board, findMove, type Move } from '#shared/move';
import type { Screen, Snapshot } from '#shared/snapshot';

/** The game hides a pick at a chest until everyone has picked, so the player gets this long at an open one. */
export const CHEST_GRACE_MS = 15_000;
/** Rooms in which each player acts alone, so that waiting blocks nobody. */
const OWN_ROOMS: Screen[] = ['rewards', 'cardReward', 'shop', 'rest'];

export interface Company {
  /** The player's own view. */
  player?: Snapshot;
  orders: Order[];
  settings: Pick<TeammateSettings, 'leadsOnMap' | 'firstAtChests'>;
  /** How long the player has had the chest's relics in view. */
  chestOpenMs: number;
  /** The player said to go ahead on this screen. */
  excused: boolean;
}

/** What good manners ask on this board: a wait, a Move, or nothing. */
export function manners({ snapshot, moves }: Board, company: Company): TeammateWait | Move | undefined {
  const { player, orders, settings, excused } = company;
  const ordered = (kind: Order['kind']): boolean => orders.some((order) => order.kind === kind);
  const partners = snapshot.partners?.filter(({ connected }) => connected !== false) ?? [];

  if (
    snapshot.screen === 'map' &&
    !settings.leadsOnMap &&
    moves.some(({ action }) => action.kind === 'travel')
  ) {
    const vote = player?.map?.vote ?? partners.find((partner) => partner.vote)?.vote;
    const follow = vote && findMove(moves, { kind: 'travel', row: vote.row, col: vote.col });
    if (follow) return follow;
    // A vote for a room out of its reach can't be followed.
    return vote || excused || ordered('route') || partners.length === 0 ? undefined : 'vote';
  }
  if (excused || !player) return undefined;
  if (
    snapshot.screen === 'chest' &&
    !settings.firstAtChests &&
    moves.some(({ action }) => action.kind === 'takeRelic')
  ) {
    const open = (player.relics?.length ?? 0) > 0;
    const done = open && (player.waitingFor === 'partner' || company.chestOpenMs >= CHEST_GRACE_MS);
    return done || player.screen === 'map' ? undefined : 'chest';
  }
  if (!ordered('wait')) return undefined;
  if (snapshot.screen === 'combat') {
    const standing = partners.some(({ alive, endedTurn }) => alive && !endedTurn);
    const ended = player.combat?.endedTurn && player.combat?.turn === snapshot.combat?.turn;
    return standing && !ended ? 'turn' : undefined;
  }
  return OWN_ROOMS.includes(snapshot.screen) && player.screen !== 'map' && !player.waitingFor
    ? 'turn'
    : undefined;
}
