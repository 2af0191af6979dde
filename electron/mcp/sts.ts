import { setTimeout as sleep } from 'node:timers/promises';
import type { Action, Board, Move } from '#shared/move';
import type { LiveBoard } from '../play/game-link';
import { aimAt, wholeNumber } from './actions';
import { fold } from './forbidden';
import { type AgentDriver, CallRefused } from './agent-driver';
import { screenshot } from './inspect';
import { allowedMoves, isHeld, look, type AgentOptions, playMove, playOption } from './agent-options';
import { SCRIPT_LIMITS } from './script-limits';
import type { TeamChannel } from './team-channel';

const FRAME_MS = 1000 / 60;

const ONWARD: Action['kind'][] = ['proceed', 'confirm', 'embark', 'close'];
const BACK: Action['kind'][] = ['skip', 'close', 'proceed'];
const BUTTONS = new Map([
  ['end', ['endTurn'] as Action['kind'][]],
  ...['proceed', 'confirm'].map((name) => [name, ONWARD] as const),
  ...['cancel', 'skip', 'leave'].map((name) => [name, BACK] as const),
]);
const NOT_CHOICES = [...ONWARD, ...BACK, 'playCard', 'endTurn', 'usePotion', 'discardPotion'];

/** Kept from one script to the next. */
export interface ScriptMemory {
  offer?: AgentOptions;
}

/** What one script's `sts` object does. Unlike `act`, it takes no routine step by itself. */
export class Sts {
  readonly screenshots: Uint8Array[] = [];
  private calls = 0;
  private moves = 0;

  constructor(
    private readonly driver: AgentDriver,
    private readonly team: TeamChannel,
    private readonly memory: ScriptMemory,
  ) {}

  async call(method: string, args: unknown[], signal: AbortSignal): Promise<unknown> {
    const { driver } = this;
    if (++this.calls > SCRIPT_LIMITS.calls)
      throw new CallRefused(`A script may call sts ${SCRIPT_LIMITS.calls} times.`);
    switch (method) {
      case 'state':
      case 'observe':
        return (await driver.seat.link.settle(signal)).raw;
      case 'screenshot':
        if (this.screenshots.length >= SCRIPT_LIMITS.screenshots)
          throw new CallRefused(`A script may take ${SCRIPT_LIMITS.screenshots} screenshots.`);
        this.screenshots.push(await screenshot(driver.seat));
        return 'The screenshot is attached to the result.';
      case 'options':
        this.memory.offer = await look(driver, signal);
        return this.memory.offer.options.map(({ label, why, outcome }, place) => ({
          choice: place + 1,
          label,
          why,
          outcome,
        }));
      case 'wait':
        return (await this.wait(args[0], signal)).raw;
      case 'say':
        return this.team.say(args[0]);
      default:
        await this.act(method, args, signal);
        return (await driver.seat.link.settle(signal)).raw;
    }
  }

  private async act(method: string, args: unknown[], signal: AbortSignal): Promise<void> {
    const { driver, memory } = this;
    const { seat } = driver.claim();
    const { game } = seat;
    const board = await seat.link.settle(signal, (seen) => isHeld(seat, seen));
    const { offer } = memory;
    memory.offer = undefined;
    if (method === 'take') {
      const shown = offer ?? (await look(driver, signal));
      const choice = wholeNumber(args[0], 'The choice');
      this.count(shown.options[choice - 1]?.steps.length || 1);
      await playOption(driver, shown, choice, undefined, signal);
      return;
    }
    this.count(1);
    if (method === 'restart') {
      if (board.snapshot.outcome !== 'defeat') throw new CallRefused('restart works only after a death.');
      if (!game.restart) throw new CallRefused(`${game.info.modName} can't restart a run.`);
      await game.restart(signal);
      await seat.link.read(signal);
      return;
    }
    const move = this.moveFor(method === 'back' ? 'cancel' : method, args, board);
    if (!move) {
      const legal = [...new Set(allowedMoves(driver, board).map(({ label }) => label))].slice(0, 40);
      throw new CallRefused(
        `${method}(${JSON.stringify(args).slice(1, -1)}) is not legal now. Legal: ${legal.join('; ') || 'nothing'}.${method === 'play' ? ' Cards count from 1, and targets from 0.' : ''}`,
      );
    }
    await playMove(driver, board, move, signal);
  }

  private count(moves: number): void {
    this.moves += moves;
    if (this.moves > SCRIPT_LIMITS.moves)
      throw new CallRefused(`A script may make ${SCRIPT_LIMITS.moves} Moves.`);
  }

  private moveFor(method: string, args: unknown[], board: LiveBoard): Move | undefined {
    const { game } = this.driver.seat;
    const words = args.filter((arg) => typeof arg === 'string' || typeof arg === 'number');
    if (method === 'key' || method === 'click') {
      if (!game.rawInput) throw new CallRefused(`${game.info.modName} takes no keys or clicks.`);
      if (!this.driver.services.core.settings.get().connect.rawInput)
        throw new CallRefused('The player has not allowed raw input.');
      if (method === 'key') return game.rawInput.key(String(words[0]));
      const button = fold(String(words[2])) === 'right' ? 'right' : 'left';
      return game.rawInput.click(button, Number(words[0]), Number(words[1]));
    }
    if (game.command)
      return game.command((method === 'command' ? words : [method, ...words]).join(' '), board.moves);
    if (method === 'command') throw new CallRefused(`${game.info.modName} has no command lines.`);
    return commonMove(method, words, board);
  }

  /** For some frames, or until the state changes. With no number, until there is something to do. */
  private async wait(frames: unknown, signal: AbortSignal): Promise<LiveBoard> {
    const { seat } = this.driver;
    if (frames == null) {
      await this.driver.whilePaused(signal);
      return seat.link.settle(
        signal,
        (board) => board.snapshot.waitingFor !== undefined || isHeld(seat, board),
      );
    }
    const until = performance.now() + wholeNumber(frames, 'The number of frames') * FRAME_MS;
    const before = await seat.link.fresh(signal);
    let board = before;
    while (board.revision === before.revision && performance.now() < until) {
      await sleep(Math.min(100, until - performance.now()), undefined, { signal });
      board = await seat.link.fresh(signal);
    }
    return board;
  }
}

function commonMove(method: string, args: (string | number)[], board: Board): Move | undefined {
  const ofKind = (kind: Action['kind'], index?: number): Move[] =>
    board.moves.filter((move) => move.action.kind === kind && move.index === (index ?? move.index));
  if (method === 'play')
    return aimAt(ofKind('playCard', wholeNumber(args[0], 'The card') - 1), args[1], board);
  if (method === 'potion') {
    const verb = typeof args[0] === 'string' ? fold(args[0]) : undefined;
    const [slot, target] = verb ? args.slice(1) : args;
    if (verb && verb !== 'use' && verb !== 'discard') return undefined;
    return aimAt(
      ofKind(verb === 'discard' ? 'discardPotion' : 'usePotion', wholeNumber(slot, 'The slot')),
      target,
      board,
    );
  }
  if (method === 'choose') return choice(args[0], board);
  return BUTTONS.get(method)?.flatMap((kind) => ofKind(kind))[0];
}

/** By the place that the game lists it at, or by a name that fits one choice alone. */
function choice(wanted: string | number | undefined, { moves }: Board): Move | undefined {
  const choices = moves.filter(
    ({ action, index }) =>
      !NOT_CHOICES.includes(action.kind) || (action.kind === 'proceed' && index !== undefined),
  );
  if (typeof wanted === 'number') {
    return choices.some(({ index }) => index !== undefined)
      ? choices.find(({ index }) => index === wanted)
      : choices[wanted];
  }
  const name = fold(wanted ?? '');
  const names = ({ label, action }: Move): string[] =>
    [label, ...Object.values(action).map(String)].map(fold);
  const exact = choices.find((move) => names(move).includes(name));
  const partial = choices.filter((move) => name && fold(move.label).includes(name));
  return exact ?? (new Set(partial.map(({ label }) => label)).size === 1 ? partial[0] : undefined);
}
