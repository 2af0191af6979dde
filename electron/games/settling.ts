import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Board, findMove, type Move } from '#shared/move';
import type { Combat, Snapshot } from '#shared/snapshot';
import type { Observation } from './game';
import { toObservation } from './observation';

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

const MAX_REREADS = 10;
const NOTED_READS = 4;

const cardsInPiles = ({ hand, draw, discard, exhaust }: Combat): number =>
  hand.length + (draw.count ?? 0) + (discard.count ?? 0) + (exhaust.count ?? 0);

/** Whether `now` is a state on the way to the result of `move`. */
export function isUnderWay({ action }: Move, before: Snapshot, { snapshot: now, moves }: Board): boolean {
  // The map can show for a moment between a fight and its rewards.
  if (before.combat && !now.combat && now.screen === 'map') return true;
  if (now.waitingFor || now.screen !== before.screen) return false;
  if (action.kind === 'travel') return true;
  // After the last pick a grid closes, or asks to confirm.
  if (action.kind === 'selectCard' && now.selection)
    return now.selection.picked >= (now.selection.max ?? Infinity) && !findMove(moves, { kind: 'confirm' });
  if (!before.combat || !now.combat) return false;
  if (action.kind === 'endTurn') return now.combat.turn === before.combat.turn;
  if (action.kind !== 'playCard') return false;
  // A card is in no pile while it resolves. A power never comes back.
  const card = before.combat.hand.find(({ key }) => key === action.card);
  return card?.type !== 'power' && cardsInPiles(now.combat) < cardsInPiles(before.combat);
}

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
    let previous = this.still;
    for (let reads = 0; ; reads++) {
      const now = await this.read(signal);
      const underWay = this.underWay(now);
      if (!underWay && (now.moves.length === 0 || now.fingerprint === previous?.fingerprint)) {
        if (!now.snapshot.waitingFor && now.fingerprint !== this.pending?.before.fingerprint)
          this.pending = undefined;
        this.still = now;
        return now;
      }
      if (reads === MAX_REREADS) return toObservation(now.raw, { ...now.snapshot, waitingFor: 'game' }, []);
      previous = now;
      await sleep(this.timing.stillMs, undefined, { signal });
    }
  }

  async changed(signal: AbortSignal): Promise<void> {
    const expecting = this.sinceMove() < this.timing.effectMs;
    await sleep(expecting ? this.timing.stillMs / 2 : this.timing.pollMs, undefined, { signal }).catch(
      () => {},
    );
  }

  private sinceMove(): number {
    return Date.now() - (this.pending?.sentAt ?? -Infinity);
  }

  private underWay(now: Observation): boolean {
    if (!this.pending || this.sinceMove() > this.timing.effectMs) return false;
    const { move, before } = this.pending;
    if (now.fingerprint === before.fingerprint) return false;
    // All that has changed is our own note of the click, so the game gets a moment to show it too.
    const onlyNoted =
      this.sinceMove() < NOTED_READS * this.timing.stillMs && isDeepStrictEqual(now.raw, before.raw);
    return onlyNoted || isUnderWay(move, before.snapshot, now);
  }
}
