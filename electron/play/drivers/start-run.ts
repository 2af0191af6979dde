import type { Activity, RunSetup } from '#shared/contract/play';
import { type Action, findMove, type Move } from '#shared/move';
import { Problem } from '#shared/notice';
import type { Lobby } from '#shared/snapshot';
import type { MessageKey, Params } from '#shared/text';
import type { Game } from '../../mods/game';
import { newMemory } from '#engine/tactician/memory';
import { routineMove } from '#engine/tactician/routine';
import type { Controls } from '../controls';
import { gameOverIsYours, whyWaiting } from '../next-step';
import { inRun } from '../places';
import { COVERS } from '../run-tracker';
import type { LiveBoard } from '../game-link';

/** Enough for the unlocks of a run, every submenu and 20 levels of ascension. */
const MOST_MOVES = 100;

const problem = (key: MessageKey, params?: Params): Problem => new Problem({ message: { key, params } });

/** Throws where the mod can't do what the setup asks, before anything is sent. */
export function checkSetup({ info }: Game, setup: RunSetup): void {
  const mod = info.modName;
  if (setup.seed !== undefined && !info.abilities.includes('seed')) throw problem('play.noSeed', { mod });
  if (setup.acts !== undefined && !info.practice) throw problem('practice.actsNeedPractice');
  if (setup.ascension && !info.abilities.includes('ascension')) throw problem('play.noAscension', { mod });
  if (setup.mode && setup.mode !== 'standard' && !info.abilities.includes('modes'))
    throw problem('play.noMode', { mode: setup.mode });
}

function menuMove(game: Game, { moves }: LiveBoard, setup: RunSetup): Move | undefined {
  const saved = findMove(moves, { kind: 'continueRun' });
  if (saved) {
    if (setup.continue) return saved;
    throw problem('play.savedRun');
  }
  const timeline = findMove(moves, { kind: 'open' });
  if (timeline && !setup.continue) return timeline;
  const back = findMove(moves, { kind: 'close' });
  const canStart = game.startMove !== undefined || moves.some(({ action }) => action.kind === 'newRun');
  if (!canStart) return back;
  if (setup.continue) {
    if (back) return back;
    throw problem('play.noSavedRun');
  }
  const mode = setup.mode ?? 'standard';
  const start = game.startMove?.(setup) ?? findMove(moves, { kind: 'newRun', mode });
  if (!start) throw problem('play.noMode', { mode });
  return start;
}

function lobbyAction({ characters, selected, ascension, maxAscension }: Lobby, setup: RunSetup): Action {
  const plain = (name: string): string =>
    name
      .trim()
      .toUpperCase()
      .replace(/^THE[ _]/, '');
  const open = characters.filter(({ locked }) => !locked);
  const { character } = setup;
  const wanted = character
    ? open.find(({ id, name }) => [id, name].map(plain).includes(plain(character)))
    : (open.find(({ id }) => id === selected) ?? open[0]);
  if (character && !wanted)
    throw problem('play.noCharacter', { character, open: open.map(({ id }) => id).join(', ') });
  if (wanted && wanted.id !== selected) return { kind: 'selectCharacter', character: wanted.id };
  if (setup.ascension === undefined || ascension === undefined || ascension === setup.ascension)
    return { kind: 'embark' };
  if (maxAscension !== undefined && setup.ascension > maxAscension)
    throw problem('play.ascensionLocked', { most: maxAscension });
  return { kind: 'ascension', change: setup.ascension > ascension ? 1 : -1 };
}

function lobbyMove(game: Game, { snapshot, moves }: LiveBoard, setup: RunSetup): Move | undefined {
  if (setup.continue && !snapshot.lobby?.loading) return findMove(moves, { kind: 'close' });
  const action = snapshot.lobby ? lobbyAction(snapshot.lobby, setup) : undefined;
  const move = action && findMove(moves, action);
  return (move && action.kind === 'embark' && game.withSetup?.(move, setup)) || move;
}

/** Embarking there would wait for ever, or begin a co-op run over the saved one. Only an empty lobby can be left. */
function leaveCoopLobby({ moves }: LiveBoard): Move {
  const leave = findMove(moves, { kind: 'close' });
  if (!leave) throw problem('teammate.soloInLobby');
  return leave;
}

function nextMove(game: Game, board: LiveBoard, setup: RunSetup, again: boolean): Move | undefined {
  const { snapshot, afterRun, refused } = board;
  if (again && afterRun) return refused.length > 0 ? undefined : afterRun;
  if (snapshot.lobby?.coop && !(setup.continue && snapshot.lobby.loading)) return leaveCoopLobby(board);
  if (snapshot.waitingFor) return undefined;
  if (snapshot.screen === 'menu') return menuMove(game, board, setup);
  return snapshot.screen === 'lobby' ? lobbyMove(game, board, setup) : routineMove(board, newMemory());
}

/**
 * Goes from the menus into a run. Does nothing if one is already open. With `again`, it first finishes the
 * screens that follow the last run.
 */
export async function startRun(
  controls: Controls,
  setup: RunSetup,
  signal: AbortSignal,
  again = false,
): Promise<void> {
  const { seat } = controls;
  const { link } = seat;
  checkSetup(link.game, setup);
  let board = await link.fresh(signal);
  for (let sent = 0; sent < MOST_MOVES;) {
    const { snapshot } = board;
    const { screen, waitingFor, playerTask } = snapshot;
    if (screen === 'gameOver' && !again) throw problem('play.leaveGameOver');
    // An unlock's screen still shows the run that has ended.
    if (inRun(snapshot) && !(again && COVERS.includes(screen))) return;
    if (seat.listening) {
      board = await controls.waitAs({ kind: 'waiting', for: 'game' }, signal);
      continue;
    }
    const move = link.awaitingResult ? undefined : nextMove(link.game, board, setup, again);
    if (move) {
      await controls.playMove(board, move, 'routine', signal);
      board = await link.fresh(signal);
      sent++;
    } else {
      const task = playerTask
        ? whyWaiting(seat, board, { kind: 'wait' })
        : screen === 'gameOver' && gameOverIsYours;
      const forPerson = task || waitingFor === 'partner' || (again && waitingFor === 'player');
      if (link.stalled && !forPerson) break;
      // Where the mod finishes these screens itself, they only need time.
      const needsTime = again && link.game.info.abilities.includes('leaveGameOver') && !link.stalled;
      const waiting: Activity = { kind: 'waiting', for: needsTime ? 'game' : (waitingFor ?? 'game') };
      board = await controls.waitAs(task && !needsTime ? task : waiting, signal);
    }
  }
  throw problem('play.cannotStart');
}
