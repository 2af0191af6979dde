import * as fights from '#engine/game/fight/index';
import { advance, apply, type Run, type RunAction, saveRun } from '#engine/game/run/index';
import type { CastVote } from '../coop/game-log';
import type { Habits } from '../habits';
import { RunPlayer } from './run-player';
import { type SavedPlace, atAncient, type PracticeSave } from './saved-run';

export interface RunListener {
  habits: Habits;
  /** Calls `next` once the game has shown a transition frame, or after `ms`. */
  animate(next: () => void, ms?: number): void;
  /** `undefined` deletes the save. */
  save(saved: PracticeSave | undefined): void;
  voted?(vote: CastVote): void;
}

/** The room's last fight. As in the real mod, it is reported until the next room. */
export interface ShownFight {
  readonly fight: fights.Fight;
  readonly hasPreviews: boolean;
  phase: 'opening' | 'players' | 'enemies' | 'over';
}

/** A run of the simulator, with what the game adds around its rules: animations, saves and players' clicks. */
export class LiveRun {
  readonly players: RunPlayer[];
  shownFight?: ShownFight;
  private afterTransition?: () => void;

  constructor(
    readonly run: Run,
    readonly mode: string,
    playerIds: readonly string[],
    readonly listener: RunListener,
  ) {
    this.players = playerIds.map((id, slot) => new RunPlayer(this, id, slot));
  }

  /** Nobody can act during a transition. */
  get animating(): boolean {
    return this.afterTransition !== undefined;
  }

  transition(next: () => void): void {
    this.afterTransition = next;
    this.listener.animate(() => {
      if (this.afterTransition !== next) return;
      this.afterTransition = undefined;
      next();
    });
  }

  save(arrival: SavedPlace): void {
    const players = this.players.map(({ id }) => ({ net_id: BigInt(id) }));
    this.listener.save({ schema_version: 2, mode: this.mode, players, ...arrival });
  }

  /** Makes a change to the run, plays on to the next choice, and shows what came of it. */
  step(change?: () => void): void {
    const { run } = this;
    const { act, floor } = run;
    change?.();
    advance(run);
    if (run.floor !== floor) this.clearRoom();
    if (run.result) this.listener.save(undefined);
    else if (run.act !== act) this.save(atAncient(run));
    if (run.fight && run.fight !== this.shownFight?.fight) this.openFight(run.fight);
    for (const player of this.players) player.changed();
  }

  take(action: RunAction): void {
    this.step(() => apply(this.run, action));
  }

  /** The last vote, which moves the party. */
  travel(player: number, node: number): void {
    const before = saveRun(this.run);
    this.take({ kind: 'travel', node, player });
    if (!this.run.result) this.save({ run: before, enters: { node: this.run.path.at(-1)! } });
  }

  /** A fight that this ends stays on screen for a frame. */
  changeFight(change: (fight: fights.Fight) => void): void {
    const shown = this.shownFight!;
    change(shown.fight);
    for (const player of this.players) player.changed();
    shown.phase = shown.fight.outcome ? 'over' : 'players';
    if (shown.fight.outcome) this.transition(() => this.step());
  }

  takeInFight(action: fights.FightAction): void {
    this.changeFight((fight) => fights.apply(fight, action));
  }

  clearRoom(): void {
    this.afterTransition = this.shownFight = undefined;
    for (const player of this.players) player.clicks = {};
  }

  private openFight(fight: fights.Fight): void {
    const shown: ShownFight = {
      fight,
      phase: 'opening',
      hasPreviews: !this.listener.habits.shows('noPreviews'),
    };
    this.shownFight = shown;
    this.transition(() => (shown.phase = 'players'));
  }
}
