import type { RunSetup } from '#shared/contract/play';
import type { Decision, Option } from '#shared/decision';
import { actionKey, findMove, type Move } from '#shared/move';
import { t } from '#shared/text';
import { toldToWait } from '../play/orders';
import { singleMove, turnOf } from '../play/pilot';
import type { Seen } from '../play/seat';
import { startRun } from '../play/start-run';
import type { Table } from '../play/table';
import { newMemory } from '#engine/tactician/memory';
import { routineMove } from '#engine/tactician/routine';
import { isForbidden } from './forbidden';
import { type Helm, Refusal } from './helm';

/** A board and the Options that an agent is given for it. */
export interface Offer {
  table: Table;
  board: Seen;
  /** In the game's menus, an Option starts a run. */
  options: (Option & { setup?: RunSetup })[];
  plain?: boolean;
  /** When it was made, to time the agent's answer. */
  at: number;
}

const inMenus = ({ snapshot }: Seen): boolean => snapshot.screen === 'menu' || snapshot.screen === 'lobby';
const forbiddenNames = (helm: Helm): string[] => helm.venue.core.settings.get().connect.forbidden;

export const allowedMoves = (helm: Helm, { moves, snapshot }: Seen): Move[] =>
  moves.filter(({ action }) => !isForbidden(forbiddenNames(helm), action, snapshot));

export function offerOf(helm: Helm, table: Table, board: Seen, decision?: Decision): Offer {
  const offer = { table, board, at: performance.now() };
  if (inMenus(board))
    return { ...offer, options: helm.seatName === 'player' ? startOptions(table, board) : [] };
  if (!decision) return { ...offer, options: [] };
  const allowed = decision.options.filter(({ steps }) =>
    steps.every((step) => !isForbidden(forbiddenNames(helm), step, board.snapshot)),
  );
  const options = allowed.length > 0 ? allowed : allowedMoves(helm, board).map(singleMove);
  return { ...offer, options, plain: decision.plain };
}

function startOptions({ game }: Table, { snapshot, moves }: Seen): Offer['options'] {
  if (findMove(moves, { kind: 'continueRun' }))
    return [{ label: t('move.continueRun'), steps: [], setup: { continue: true } }];
  if (snapshot.waitingFor || !game.info.abilities.includes('startRun')) return [];
  const unlocked = snapshot.lobby?.characters.filter(({ locked }) => !locked).map(({ id }) => id);
  return (unlocked ?? game.info.characters ?? [undefined]).map((character) => ({
    label: [t('move.newRun.standard'), character].filter(Boolean).join(': '),
    steps: [],
    setup: { character },
  }));
}

/** Waits out animations, and whatever else `alsoWait` says. A stall ends the wait. */
export async function settle(
  { seat }: Table,
  signal: AbortSignal,
  alsoWait?: (board: Seen) => boolean,
): Promise<Seen> {
  let board = await seat.fresh(signal);
  while (
    ((seat.awaitingResult || board.snapshot.waitingFor === 'game') && !seat.stalled) ||
    alsoWait?.(board)
  ) {
    board = await seat.next(signal);
  }
  return board;
}

/** The player has told the teammate to wait, or its manners do. */
export const isHeld = ({ pilot }: Table, board: Seen): boolean =>
  toldToWait(pilot.orders, board.snapshot) || pilot.options.manners?.rule(board) === 'hold';

/** The Options of the present board, touching nothing. A routine step that is due is the only Option. */
export async function look(helm: Helm, signal: AbortSignal): Promise<Offer> {
  const { table } = helm;
  const { pilot } = table;
  const board = await settle(table, signal);
  if (pilot.mayDecide(board) && !inMenus(board))
    return offerOf(helm, table, board, await pilot.decide(board, signal));
  const waits = board.snapshot.waitingFor ?? isHeld(table, board);
  const due = waits
    ? undefined
    : (pilot.options.manners?.rule(board) ?? routineMove(board, pilot.journal?.memory ?? newMemory()));
  return offerOf(
    helm,
    table,
    board,
    typeof due === 'object' ? { options: [singleMove(due)], plain: true } : undefined,
  );
}

/** Waits and does the routine steps until there is something to choose. */
export async function advance(helm: Helm, signal: AbortSignal): Promise<Offer> {
  const table = helm.claim();
  const { pilot } = table;
  for (;;) {
    const stop = await pilot.advance(signal);
    // The panel takes the teammate through its lobby.
    if (stop.kind === 'outsideRun' && helm.seatName === 'teammate') {
      await settle(table, signal, inMenus);
      continue;
    }
    pilot.setActivity(
      stop.kind === 'over' ? { kind: 'finished', outcome: stop.outcome } : { kind: 'thinking' },
    );
    return offerOf(helm, table, stop.board, stop.kind === 'decision' ? stop.decision : undefined);
  }
}

const stepsKey = ({ steps, label }: Option): string => steps.map(actionKey).join() || label;

export const STALE = 'The game has moved on since that revision. Nothing was sent.';

/** Plays Option `choice`, from 1. If only a partner has acted since, it is played while it is still on offer. */
export async function playOption(
  helm: Helm,
  shown: Offer,
  choice: number,
  reason: string | undefined,
  signal: AbortSignal,
): Promise<string | undefined> {
  const wanted = shown.options[choice - 1];
  if (!wanted)
    throw new Refusal(
      shown.options.length > 0
        ? `choice must be 1 to ${shown.options.length}.`
        : 'There is nothing to choose now.',
    );
  const table = helm.claim();
  const board = await settle(table, signal, (now) => isHeld(table, now));
  if (table !== shown.table || turnOf(board.snapshot) !== turnOf(shown.board.snapshot))
    throw new Refusal(STALE);
  if (board.revision !== shown.board.revision && !board.snapshot.partners && !inMenus(board))
    throw new Refusal(STALE);
  const offer = board.revision === shown.board.revision ? shown : await look(helm, signal);
  const place =
    offer === shown ? choice - 1 : offer.options.findIndex((option) => stepsKey(option) === stepsKey(wanted));
  if (place < 0) throw new Refusal(STALE);
  if (wanted.setup) {
    await startRun(table.pilot, wanted.setup, signal);
    return undefined;
  }
  if (wanted.steps.some((step) => isForbidden(forbiddenNames(helm), step, board.snapshot)))
    throw new Refusal(FORBIDDEN);
  const decision = { options: offer.options, plain: offer.plain ?? false };
  const ms = performance.now() - shown.at;
  const record = await table.pilot.play(
    offer.board,
    decision,
    { choice: place + 1, chooser: 'agent', reason, ms },
    signal,
  );
  if (!record) throw new Refusal(STALE);
  const last = record.moves.at(-1);
  if (last?.status === 'refused') throw new Refusal(`The game refused ${last.label}.`);
  return record.moves.length < wanted.steps.length
    ? `Stopped after ${record.moves.map(({ label }) => label).join(', ')}`
    : undefined;
}

const FORBIDDEN = 'The player has forbidden that choice.';

export async function playMove(helm: Helm, board: Seen, move: Move, signal: AbortSignal): Promise<void> {
  if (isForbidden(forbiddenNames(helm), move.action, board.snapshot)) throw new Refusal(FORBIDDEN);
  const { pilot, seat } = helm.claim();
  const record = await pilot.playMove(board, move, 'agent', signal);
  if (!record)
    throw new Refusal(seat.awaitingResult ? 'The last Move has had no effect yet. Nothing was sent.' : STALE);
  if (record.moves[0]?.status === 'refused') throw new Refusal(`The game refused ${move.label}.`);
  // One purchase is not a whole shopping list, so the visit goes on.
  const { journal } = pilot;
  if (journal && move.action.kind === 'buy') {
    journal.memory = { ...journal.memory, room: { ...journal.memory.room, basket: undefined } };
  }
}
