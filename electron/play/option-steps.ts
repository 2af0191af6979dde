import type { Option } from '#shared/decision';
import type { PlayedMove } from '#shared/journal';
import { type Action, findMove, type Move } from '#shared/move';
import type { LiveBoard } from './game-link';

/** Routine steps that may come between two steps of an Option, such as opening a shelf. */
const MOST_STEPS_BETWEEN = 3;

/** An Option on its way: which Move comes next, for as long as the game does as expected. */
export class OptionSteps {
  readonly played: PlayedMove[] = [];
  private stepsDone = 0;
  private stepsBetween = 0;

  constructor(
    private readonly option: Option,
    private readonly start: LiveBoard,
    /** The first Move, where it matters which of several alike. */
    private readonly first?: Move,
  ) {}

  get finished(): boolean {
    return this.stepsDone === this.option.steps.length;
  }

  /** Nothing once the Option is played, or must be planned again. `routine` is played if the next step isn't there yet. */
  next(board: LiveBoard, routine?: Move): Move | undefined {
    const step = this.option.steps[this.stepsDone];
    if (!step || this.outdated(step, board)) return undefined;
    const planned = (this.played.length === 0 && this.first) || findMove(board.moves, step);
    if (!planned) return this.stepsBetween++ < MOST_STEPS_BETWEEN ? routine : undefined;
    this.stepsDone++;
    this.stepsBetween = 0;
    return planned;
  }

  private outdated(step: Action, { snapshot, moves }: LiveBoard): boolean {
    const last = this.played.at(-1);
    if (!last) return false;
    if (last.status !== 'done' || last.actual) return true;
    const turn = this.start.snapshot.combat?.turn;
    if (snapshot.screen === 'combat' && snapshot.combat?.turn !== turn) return true;
    // What was not modelled may have given cards or energy.
    const unsure = this.played.some(({ predicted }) => predicted?.certain === false);
    return step.kind === 'endTurn' && unsure && moves.some(({ action }) => action.kind === 'playCard');
  }
}
