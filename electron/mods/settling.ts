import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Move } from '#shared/move';
import type { Observation } from './game';
import { toObservation } from './observation';
import { isComplete, isUnderWay } from './progress';

export interface Timing {
  /** Between reads while nothing is expected. */
  pollMs: number;
  /** Two reads this far apart must agree before a state counts as still. */
  stillMs: number;
  /** How long a Move may take to show all of its effects. */
  effectMs: number;
  /** How long the mod may take to answer. */
  replyMs: number;
}

export const TIMING: Timing = { pollMs: 250, stillMs: 100, effectMs: 3000, replyMs: 10_000 };

const MAX_REREADS = 20;
/** In `stillMs`: how soon the game usually shows that it has taken a Move. */
const FIRST_SIGN = 4;
/** In `stillMs`: between reads while a change is due. */
const EAGER = 0.25;

/** Tells when a game is ready, for a mod that has no busy flag and may show a state mid-animation. */
export class Settling {
  private still?: Observation;
  private pending?: { move: Move; before: Observation; sentAt: number };

  constructor(
    private readonly read: (signal?: AbortSignal) => Promise<Observation>,
    private readonly timing: Timing,
  ) {}

  /** For a Move that was not refused. */
  note(move: Move): void {
    if (this.still) this.pending = { move, before: this.still, sentAt: Date.now() };
  }

  async observe(signal?: AbortSignal): Promise<Observation> {
    let candidate = this.still;
    for (let reads = 0; ; reads++) {
      const now = await this.read(signal);
      const progress = this.progress(now);
      const agrees = now.moves.length === 0 || now.fingerprint === candidate?.fingerprint;
      if (progress === 'complete' || (agrees && progress !== 'underWay')) {
        if (!now.snapshot.waitingFor && now.fingerprint !== this.pending?.before.fingerprint)
          this.pending = undefined;
        this.still = now;
        return now;
      }
      if (reads === MAX_REREADS) return toObservation(now.raw, { ...now.snapshot, waitingFor: 'game' }, []);
      candidate = progress === 'underWay' ? undefined : now;
      await sleep(this.timing.stillMs * (candidate ? 1 : EAGER), undefined, { signal });
    }
  }

  async changed(signal: AbortSignal): Promise<void> {
    const { pollMs, stillMs, effectMs } = this.timing;
    const since = this.sinceMove();
    const wait = since < FIRST_SIGN * stillMs ? EAGER * stillMs : since < effectMs ? stillMs / 2 : pollMs;
    await sleep(wait, undefined, { signal }).catch(() => {});
  }

  private sinceMove(): number {
    return Date.now() - (this.pending?.sentAt ?? -Infinity);
  }

  private progress(now: Observation): 'underWay' | 'complete' | undefined {
    if (!this.pending || this.sinceMove() > this.timing.effectMs) return undefined;
    const { move, before } = this.pending;
    if (now.fingerprint === before.fingerprint) return undefined;
    // All that has changed is our own note of the click, so the game gets a moment to show it too.
    const onlyNoted =
      this.sinceMove() < FIRST_SIGN * this.timing.stillMs && isDeepStrictEqual(now.raw, before.raw);
    if (onlyNoted || isUnderWay(move, before.snapshot, now)) return 'underWay';
    return isComplete(move, before.snapshot, now.snapshot) ? 'complete' : undefined;
  }
}
