import type { RunSetup } from '#shared/contract/play';
import { type Action, findMove, type Move } from '#shared/move';
import { Problem } from '#shared/notice';
import type { Lobby } from '#shared/snapshot';
import type { MessageKey, Params } from '#shared/text';
import type { Game } from '../../mods/game';
import { newMemory } from '#engine/tactician/memory';
import { routineMove } from '#engine/tactician/routine';
import type { Controls } from '../controls';
import { whyWaiting } from '../next-step';
import type { LiveBoard } from '../game-link';

/** Enough for every submenu and 20 levels of ascension. */
const MOST_MOVES = 60;

const problem = (key: MessageKey, params?: Params): Problem => new Problem({ message: { key, params } });

/** Throws where the mod can't do what the setup asks, before anything is sent. */
export function checkSetup({ info }: Game, setup: RunSetup): void {
  const mod = info.modName;
  if (setup.seed !== undefined && !info.abilities.includes('seed')) throw problem('play.noSeed', { mod });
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
  const seeded =
    move && action.kind === 'embark' && setup.seed !== undefined
      ? game.withSeed?.(move, setup.seed)
      : undefined;
  return seeded ?? move;
}

/** Goes from the menus into a run. Does nothing if one is already open. */
export async function startRun(controls: Controls, setup: RunSetup, signal: AbortSignal): Promise<void> {
  const { link } = controls.seat;
  checkSetup(link.game, setup);
  let board = await link.fresh(signal);
  for (let sent = 0; sent < MOST_MOVES;) {
    const { screen, run, waitingFor, playerTask } = board.snapshot;
    if (screen === 'gameOver') throw problem('play.leaveGameOver');
    if (run && screen !== 'menu' && screen !== 'lobby') return;
    const choose =
      screen === 'menu' ? menuMove : screen === 'lobby' ? lobbyMove : () => routineMove(board, newMemory());
    const move = link.awaitingResult || waitingFor ? undefined : choose(link.game, board, setup);
    if (move) {
      await controls.playMove(board, move, 'routine', signal);
      board = await link.fresh(signal);
      sent++;
    } else {
      if (link.stalled && !playerTask && waitingFor !== 'partner') break;
      const why = playerTask && whyWaiting(controls.seat, board, { kind: 'wait' });
      board = await controls.waitAs(why ?? { kind: 'waiting', for: waitingFor ?? 'game' }, signal);
    }
  }
  throw problem('play.cannotStart');
}
