import type { Move } from '#shared/move';
import { type ScreenReading, waiting } from '../screen-reading';
import type { State } from './wire';

/**
 * The mod says `map` for any finished room, and travels from there: before the rewards appear, and while a relic's
 * card grid covers them. So after a fight, the map counts only once the rewards were left.
 */
export class FightRewards {
  /** Nothing but a relic covers the rewards, so without one a map after them is real, whoever left. */
  private stage?: 'due' | 'shown' | 'withRelic';
  private place?: string;

  see({ Phase, Run, Reward }: State): void {
    const place = Run ? `${Run.CurrentAct} ${Run.CurrentFloor}` : this.place;
    if (place !== this.place || !['combat', 'reward', 'map', 'loading'].includes(Phase))
      this.stage = undefined;
    this.place = place;
    const inFightRoom = this.stage === 'due' || this.stage === 'shown';
    if (Phase === 'combat') this.stage = 'due';
    else if (Reward?.Items.some(({ Type }) => Type === 'relic') && inFightRoom) this.stage = 'withRelic';
    else if (Phase === 'reward' && this.stage === 'due') this.stage = 'shown';
  }

  /** For a Move that was not refused. */
  note({ action }: Move): void {
    if (action.kind === 'proceed' || action.kind === 'skip') this.stage = undefined;
  }

  /** What to show in place of a map that can't be trusted. */
  cover(): ScreenReading | undefined {
    if (this.stage === 'due') return waiting('rewards');
    return this.stage === 'withRelic'
      ? { ...waiting('rewards', 'player'), playerTask: 'hiddenScreen' }
      : undefined;
  }
}
