import { Random } from '#engine/game/random';
import { ModRefusal } from './frame';

/** How likely each habit is, each time that it could show. docs/engineering/practice-game.md describes them. */
const ODDS = {
  emptyRewards: 0.08,
  busy: 0.005,
  vaguePrompt: 0.5,
  pendingTimeline: 0.5,
  slowSummary: 0.5,
  noPreviews: 0.3,
  leftoverOptions: 0.3,
};
export type Habit = keyof typeof ODDS;
export const habitNames = Object.keys(ODDS) as [Habit, ...Habit[]];

/** What a client did that the real game would let pass, to the player's loss. */
export type Lapse =
  'cardRewardUnseen' | 'leftWithoutPartner' | 'choseLeftover' | 'scoreLost' | 'unlockMissed';

const BUSY_MS = 1000;

/** The real game's and mod's odd ways, which are off until a fault switches them on. */
export class Habits {
  readonly shown: Habit[] = [];
  readonly lapses: Lapse[] = [];
  /** `all` shows each at random, and one that is named shows every time. */
  active?: Habit | 'all';
  private readonly random: Random;
  private busy?: { until: number; error: ModRefusal };

  constructor(seed: string) {
    this.random = Random.from(`${seed} habits`);
  }

  shows(habit: Habit): boolean {
    const shows = this.active === habit || (this.active === 'all' && this.random.chance(ODDS[habit]));
    if (shows) this.shown.push(habit);
    return shows;
  }

  /** Throws while the game is busy. The first action after that goes through. */
  admitAction(): void {
    if (!this.busy && this.shows('busy')) {
      const code = this.random.pick(['state_unavailable', 'action_in_flight'] as const)!;
      this.busy = { until: Date.now() + BUSY_MS, error: new ModRefusal(code, 'The game is busy.') };
    }
    if (this.busy && Date.now() < this.busy.until) throw this.busy.error;
    this.busy = undefined;
  }
}
