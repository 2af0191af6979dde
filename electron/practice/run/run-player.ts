import { type Card, type Hero, playerAfter } from '#engine/game/fight/index';
import type { Player } from '#engine/game/player';
import {
  type Climber,
  legalActions,
  type Reward,
  type Screen,
  type ScreenAction,
  screenOf,
} from '#engine/game/run/index';
import type { ScreenFrame } from '../frame';
import type { LiveRun } from './live-run';

const LEFTOVER_MS = 400;

/** What a player has opened in this room. The simulator knows nothing of it, and no save holds it. */
export interface Clicks {
  shelfOpen?: boolean;
  chestOpen?: boolean;
  cardReward?: Reward;
  skippedRewards?: Reward[];
  /** Proceed stays off on the emptied rewards screen. */
  rewardsStuck?: boolean;
  /** The places picked so far, and the screen or question that they answer. */
  picks?: { on: object; places: number[]; vague: boolean };
  bundle?: number;
  tool?: 'big' | 'small';
  /** The finished room, which is shown in place of the map until the player leaves it. */
  finished?: () => ScreenFrame;
  /** Options that are listed again for a moment, once the screen that they opened has closed. */
  leftover?: { frame: ScreenFrame; showing?: true };
}

/** One player's side of a run. */
export class RunPlayer {
  clicks: Clicks = {};
  connected = true;
  /** The hand, each card with the number that the mod knows it by. */
  numbered: { card: Card; id: number }[] = [];
  private lastCardId = 0;

  constructor(
    readonly live: LiveRun,
    /** The network id. */
    readonly id: string,
    readonly slot: number,
  ) {}

  get climber(): Climber {
    return this.live.run.climbers[this.slot]!;
  }

  get screen(): Screen | undefined {
    return screenOf(this.live.run, this.climber);
  }

  /** While a fight is on. */
  get hero(): Hero | undefined {
    return this.live.run.fight?.heroes[this.slot];
  }

  /** With what a fight in progress has changed. */
  get belongings(): Player {
    const { hero, climber } = this;
    return hero ? playerAfter(hero, climber.player) : climber.player;
  }

  /** What the simulator lets this player do outside a fight. */
  get legal(): ScreenAction[] {
    return legalActions(this.live.run).filter(
      (action) => typeof action !== 'number' && action.player === this.slot,
    ) as ScreenAction[];
  }

  take(action: ScreenAction): void {
    this.live.take({ ...action, player: this.slot });
  }

  readonly leaveRoom = (): void => {
    this.clicks.finished = undefined;
  };

  /** Called after every change to the run. */
  changed(): void {
    const before = this.numbered;
    this.numbered = (this.hero?.hand ?? []).map((card) => {
      const at = before.findIndex((entry) => entry.card === card);
      return at < 0 ? { card, id: ++this.lastCardId } : before.splice(at, 1)[0]!;
    });
    const { clicks } = this;
    if (clicks.leftover && !clicks.leftover.showing && this.screen?.kind === 'map') {
      clicks.leftover.showing = true;
      this.live.listener.animate(() => (clicks.leftover = undefined), LEFTOVER_MS);
    }
  }
}
