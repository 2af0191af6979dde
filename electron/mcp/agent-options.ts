import type { RunSetup } from '#shared/contract/play';
import type { Decision, Option } from '#shared/decision';
import { findMove, type Move } from '#shared/move';
import { t } from '#shared/text';
import { startRun } from '../play/drivers/start-run';
import { findAgain, singleMove } from '../play/find-again';
import type { LiveBoard } from '../play/game-link';
import { nextStep } from '../play/next-step';
import { inMenus } from '../play/places';
import type { Seat } from '../play/seat';
import { isForbidden } from './forbidden';
import { type AgentDriver, CallRefused } from './agent-driver';

/** A board and the Options that an agent is given for it. */
export interface AgentOptions {
  seat: Seat;
  board: LiveBoard;
  /** In the game's menus, an Option starts a run. */
  options: (Option & { setup?: RunSetup })[];
  plain?: boolean;
  insight?: Decision['insight'];
  /** When it was made, to time the agent's answer. */
  at: number;
}

const forbiddenNames = (driver: AgentDriver): string[] =>
  driver.services.core.settings.get().connect.forbidden;

export const allowedMoves = (driver: AgentDriver, { moves, snapshot }: LiveBoard): Move[] =>
  moves.filter(({ action }) => !isForbidden(forbiddenNames(driver), action, snapshot));

export function optionsOf(
  driver: AgentDriver,
  seat: Seat,
  board: LiveBoard,
  decision?: Decision,
): AgentOptions {
  const offer = { seat, board, at: performance.now() };
  if (inMenus(board.snapshot))
    return { ...offer, options: driver.seatName === 'player' ? startOptions(seat, board) : [] };
  if (!decision) return { ...offer, options: [] };
  const allowed = decision.options.filter(({ steps }) =>
    steps.every((step) => !isForbidden(forbiddenNames(driver), step, board.snapshot)),
  );
  const options = allowed.length > 0 ? allowed : allowedMoves(driver, board).map(singleMove);
  return { ...offer, options, plain: decision.plain, insight: decision.insight };
}

function startOptions({ game }: Seat, { snapshot, moves }: LiveBoard): AgentOptions['options'] {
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

/** The seat lets the player go first. */
export const isHeld = (seat: Seat, board: LiveBoard): boolean => nextStep(seat, board).kind === 'hold';

/** The Options of the present board, touching nothing. A routine step that is due is the only Option. */
export async function look(driver: AgentDriver, signal: AbortSignal): Promise<AgentOptions> {
  const { seat } = driver;
  const board = await seat.link.settle(signal);
  const step = nextStep(seat, board);
  if (step.kind === 'routine')
    return optionsOf(driver, seat, board, { options: [singleMove(step.move)], plain: true });
  return optionsOf(
    driver,
    seat,
    board,
    step.kind === 'decide' ? await seat.decide(board, signal) : undefined,
  );
}

/** Waits and does the routine steps until there is something to choose. */
export async function advance(driver: AgentDriver, signal: AbortSignal): Promise<AgentOptions> {
  const controls = driver.claim();
  const arrival = await controls.advance(signal);
  controls.report(
    arrival.kind === 'over' ? { kind: 'finished', outcome: arrival.outcome } : { kind: 'thinking' },
  );
  return optionsOf(
    driver,
    controls.seat,
    arrival.board,
    arrival.kind === 'decision' ? arrival.decision : undefined,
  );
}

export const STALE = 'The game has moved on since that revision. Nothing was sent.';

/** Plays Option `choice`, from 1. If only a partner has acted since, it is played while it is still on offer. */
export async function playOption(
  driver: AgentDriver,
  shown: AgentOptions,
  choice: number,
  reason: string | undefined,
  signal: AbortSignal,
): Promise<string | undefined> {
  const wanted = shown.options[choice - 1];
  if (!wanted)
    throw new CallRefused(
      shown.options.length > 0
        ? `choice must be 1 to ${shown.options.length}.`
        : 'There is nothing to choose now.',
    );
  const controls = driver.claim();
  const { seat } = controls;
  const board = await seat.link.settle(signal, (now) => isHeld(seat, now));
  const changed = board.revision !== shown.board.revision;
  if (seat !== shown.seat || (changed && !board.snapshot.partners && !inMenus(board.snapshot)))
    throw new CallRefused(STALE);
  const offer = changed ? await look(driver, signal) : shown;
  const place = changed
    ? findAgain(
        choice,
        { ...shown.board, options: shown.options },
        { ...offer.board, options: offer.options },
      )
    : choice;
  if (!place) throw new CallRefused(STALE);
  if (wanted.setup) {
    await startRun(controls, wanted.setup, signal);
    return undefined;
  }
  if (wanted.steps.some((step) => isForbidden(forbiddenNames(driver), step, board.snapshot)))
    throw new CallRefused(FORBIDDEN);
  const decision = { options: offer.options, plain: offer.plain ?? false };
  const ms = performance.now() - shown.at;
  const record = await controls.play(
    offer.board,
    decision,
    { choice: place, chooser: 'agent', reason, ms },
    signal,
  );
  if (!record) throw new CallRefused(STALE);
  const last = record.moves.at(-1);
  if (last?.status === 'refused') throw new CallRefused(`The game refused ${last.label}.`);
  return record.moves.length < wanted.steps.length
    ? `Stopped after ${record.moves.map(({ label }) => label).join(', ')}`
    : undefined;
}

const FORBIDDEN = 'The player has forbidden that choice.';

export async function playMove(
  driver: AgentDriver,
  board: LiveBoard,
  move: Move,
  signal: AbortSignal,
): Promise<void> {
  if (isForbidden(forbiddenNames(driver), move.action, board.snapshot)) throw new CallRefused(FORBIDDEN);
  const controls = driver.claim();
  const { link, run } = controls.seat;
  const record = await controls.playMove(board, move, 'agent', signal);
  if (!record)
    throw new CallRefused(
      link.awaitingResult ? 'The last move has had no effect yet. Nothing was sent.' : STALE,
    );
  if (record.moves[0]?.status === 'refused') throw new CallRefused(`The game refused ${move.label}.`);
  // One purchase is not a whole shopping list, so the visit goes on.
  if (move.action.kind === 'buy')
    run.remember((memory) => ({ ...memory, room: { ...memory.room, basket: undefined } }));
}
