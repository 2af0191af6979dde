import type { TeammateSettings, TeammateWait } from '#shared/contract/teammate';
import type { Order } from '#shared/orders';
import { type Action, type Board, findMove, type Move } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import { EVENTS } from '#engine/game/run/events/index';
import { hasMovedOn } from '../play/orders';

/** Where a pick at a chest is hidden until everyone has picked, the player gets this long at an open one. */
export const CHEST_GRACE_MS = 15_000;

export interface Company {
  /** The player's own view, which may be a moment behind. */
  player?: Snapshot;
  orders: Order[];
  settings: Pick<TeammateSettings, 'leadsOnMap' | 'firstAtChests'>;
  /** How long the player has had the chest's relics in view. */
  chestOpenMs: number;
  /** Present where the game's log shows picks at chests: the relic that was picked last. */
  chestLog?: { relic?: string };
  /** The player's vote on this page of an event, where the panel sent it, read it in the log or was told. */
  eventVote?: string;
  /** The player said to go ahead on this screen. */
  excused: boolean;
}

type Verdict = TeammateWait | Move | undefined;

/** Whether a game's run is the player's. Not every mod lists the other players. */
export function sharesRun({ run, partners }: Snapshot, player: Snapshot | undefined): boolean {
  if (partners) return true;
  if (!run || !player?.run || (run.seed && player.run.seed && run.seed !== player.run.seed)) return false;
  return Math.abs((run.floor ?? 0) - (player.run.floor ?? 0)) <= 1;
}

/** What playing beside the player asks on this board: a wait, a Move, or nothing. */
export function coopRule(board: Board, company: Company): Verdict {
  const { snapshot, moves } = board;
  const { player, settings, excused } = company;
  const offers = (kind: Action['kind']): boolean => moves.some(({ action }) => action.kind === kind);
  if (snapshot.run && !sharesRun(snapshot, player)) return 'apart';
  if (snapshot.screen === 'map' && offers('travel'))
    return hasRight(company, 'lead', settings.leadsOnMap) ? undefined : onMap(board, company);
  if (isSharedEvent(snapshot) && !excused && !hasRight(company, 'lead', settings.leadsOnMap))
    return inSharedEvent(board, company);
  if (excused || !player) return undefined;
  if (
    snapshot.screen === 'chest' &&
    offers('takeRelic') &&
    !hasRight(company, 'firstAtChests', settings.firstAtChests)
  )
    return atChest(board, player, company);
  return undefined;
}

function atChest({ snapshot, moves }: Board, player: Snapshot, { chestLog, chestOpenMs }: Company): Verdict {
  const picks = moves.filter(({ action }) => action.kind === 'takeRelic');
  const contested = chestLog?.relic && findMove(picks, { kind: 'takeRelic', relic: chestLog.relic });
  if (contested) return picks.length === 2 ? picks.find((pick) => pick !== contested) : undefined;
  const open = player.screen === 'chest' && (player.relics?.length ?? 0) > 0;
  const picked = open && (player.waitingFor === 'partner' || (!chestLog && chestOpenMs >= CHEST_GRACE_MS));
  return picked || hasMovedOn(player, snapshot) ? undefined : 'chest';
}

export const isSharedEvent = ({ screen, event }: Snapshot): boolean =>
  screen === 'event' && event !== undefined && (event.shared ?? EVENTS[event.id]?.shared === true);

/** The game takes one of the votes at random, so any other vote than the player's would overrule them half the time. */
function inSharedEvent({ snapshot, moves }: Board, { eventVote }: Company): Verdict {
  const option = snapshot.event?.partnerVote ?? eventVote;
  const follow = option === undefined ? undefined : findMove(moves, { kind: 'eventOption', option });
  return (
    follow ??
    (moves.filter(({ action }) => action.kind === 'eventOption').length > 1 ? 'eventVote' : undefined)
  );
}

const ordered = ({ orders }: Company, kind: Order['kind']): boolean =>
  orders.some((order) => order.kind === kind);

/** An order for the run goes before the saved setting. */
function hasRight({ orders }: Company, kind: 'lead' | 'firstAtChests', bySetting: boolean): boolean {
  const order = orders.find((candidate) => candidate.kind === kind);
  return order && 'who' in order ? order.who === 'teammate' : bySetting;
}

function onMap({ snapshot: { partners, map }, moves }: Board, company: Company): Verdict {
  const listed = partners?.find(({ vote }) => vote)?.vote;
  for (const vote of [company.player?.map?.vote, listed]) {
    const follow = vote && findMove(moves, { kind: 'travel', row: vote.row, col: vote.col });
    if (follow) return follow;
  }
  // There is nothing to wait for where the mod reports no votes, or the vote is for a room out of reach.
  const unfollowable = !partners || (listed && listed.row > (map?.current?.row ?? -1));
  return unfollowable || company.excused || ordered(company, 'route') ? undefined : 'vote';
}
