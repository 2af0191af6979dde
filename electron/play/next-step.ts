import type { Activity } from '#shared/contract/play';
import type { TeammateWait } from '#shared/contract/teammate';
import type { Action, Move } from '#shared/move';
import type { Notice } from '#shared/notice';
import type { RunEnding } from '#shared/snapshot';
import type { MessageKey } from '#shared/text';
import { routineMove } from '#engine/tactician/routine';
import type { LiveBoard } from './game-link';
import { toldToWait } from './orders';
import { inMenus } from './places';
import type { Seat } from './seat';

/** What a board calls for, whoever drives. */
export type DueStep =
  | { kind: 'over'; outcome: RunEnding }
  | { kind: 'menus' }
  /** For the game, or for someone who is acting in it. */
  | { kind: 'wait' }
  /** It could act, but lets the partner go first. */
  | { kind: 'hold'; for: TeammateWait }
  /** A model is still reading what the player said. */
  | { kind: 'listen' }
  | { kind: 'routine'; move: Move }
  | { kind: 'decide' };

export function nextStep(seat: Seat, board: LiveBoard): DueStep {
  const { snapshot } = board;
  const { coop } = seat.options;
  if (snapshot.screen === 'gameOver') return { kind: 'over', outcome: snapshot.outcome ?? 'ended' };
  if (inMenus(snapshot) && !coop) return { kind: 'menus' };
  if (seat.link.awaitingResult || (snapshot.waitingFor && !inMenus(snapshot))) return { kind: 'wait' };
  const ruled = coop?.rule(board);
  if (typeof ruled === 'string') return { kind: 'hold', for: ruled };
  if (toldToWait(seat.orders, snapshot, coop?.partner())) return { kind: 'hold', for: 'turn' };
  if (seat.listening && !inMenus(snapshot)) return { kind: 'listen' };
  const move = ruled ?? routineMove(board, seat.context().memory);
  return move ? { kind: 'routine', move } : { kind: inMenus(snapshot) ? 'menus' : 'decide' };
}

const needsPlayer = (key: MessageKey): Activity => ({ kind: 'needsPlayer', notice: { message: { key } } });

export const circling: Activity = needsPlayer('play.circling');
export const blindChoice: Activity = needsPlayer('games.task.selection');
export const gameOverIsYours: Activity = needsPlayer('play.leaveGameOver');

/** Who is waited for when there is nothing to do, or what the player is asked once it has taken too long. */
export function whyWaiting(
  { link, model }: Seat,
  { snapshot: { waitingFor, screen, playerTask, partners }, moves, refused }: LiveBoard,
  step: DueStep,
): Activity {
  if (step.kind === 'listen') return { kind: 'thinking', model: model?.name };
  if (step.kind === 'hold' || waitingFor === 'partner') return { kind: 'waiting', for: 'partner' };
  // After a boss, Proceed stays off until everyone has pressed it, and a skipped card stays on offer.
  const canLeave = [...moves, ...refused].some(({ action }) => action.kind === 'proceed');
  if (partners && screen === 'rewards' && step.kind === 'decide' && !canLeave)
    return { kind: 'waiting', for: 'partner' };
  if (playerTask) return needsPlayer(`games.task.${playerTask}`);
  if (screen === 'modal' && waitingFor !== 'game' && !link.awaitingResult) return needsPlayer('play.dialog');
  if (!link.stalled) return { kind: 'waiting', for: waitingFor ?? 'game' };
  if (link.awaitingResult) return needsPlayer('play.noEffect');
  if (screen === 'playerMenu') return needsPlayer('play.playerMenu');
  return needsPlayer(screen === 'unknown' ? 'play.unknownScreen' : 'play.stalled');
}

function isExit({ kind }: Action, { snapshot }: LiveBoard): boolean {
  return (
    kind === 'proceed' ||
    kind === 'skip' ||
    kind === 'endTurn' ||
    (kind === 'close' && snapshot.screen === 'shop')
  );
}

/** What to ask the player before `action` leaves for good what the game has just refused to give. */
export function askBeforeExit(
  seat: Seat,
  board: LiveBoard,
  action: Action | undefined,
): Activity | undefined {
  const lost = board.refused.filter((move) => !isExit(move.action, board));
  if (!action || !isExit(action, board) || lost.length === 0) return undefined;
  // Mods list the odd card that can't be played, which is no reason to stop a turn that went well.
  if (action.kind === 'endTurn' && seat.journal?.memory.fight?.plays) return undefined;
  const moves = [...new Set(lost.map(({ label }) => label))].join(', ');
  const notice: Notice = {
    message: { key: 'play.refusedBeforeExit', params: { moves } },
    next: 'goOnAnyway',
  };
  return { kind: 'needsPlayer', notice };
}
