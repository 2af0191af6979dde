import type { Order } from '#shared/orders';
import type { Run, Screen, Snapshot } from '#shared/snapshot';
import type { Journal } from '../runs/journal';
import { mayBeSameRun } from '../runs/run-store';
import { afterSeeing, type RunMemory } from '#engine/tactician/memory';
import { stillApplies } from './orders';

/** Some mods leave the fight out of the state while one of these covers it. */
const COVERS: Screen[] = ['selection', 'modal', 'playerMenu', 'transition', 'unknown'];

function continues(before: Run, run: Run): boolean {
  const actsOn = (run.act ?? 0) - (before.act ?? run.act ?? 0);
  const floorsOn = (run.floor ?? Infinity) - (before.floor ?? 0);
  return mayBeSameRun(before, run) && (actsOn > 0 || floorsOn >= 0);
}

/** Knows which run a game is in, and keeps its memory and orders in step, whoever is playing. */
export class RunTracker {
  journal?: Journal;
  /** Replaced whenever it changes. */
  orders: Order[] = [];
  private afterDecision?: () => void;
  private last?: Snapshot & { run: Run };

  constructor(private readonly journalFor: (run: Run) => Journal) {}

  remember(change: (memory: RunMemory) => RunMemory): void {
    if (this.journal) this.journal.memory = change(this.journal.memory);
  }

  leave(): void {
    if (this.last) this.orders = [];
    this.journal = this.last = undefined;
  }

  see(snapshot: Snapshot): void {
    const { run, screen, outcome, waitingFor } = snapshot;
    if (screen === 'menu' || screen === 'lobby') return this.leave();
    if (screen !== 'gameOver') {
      if (!run || waitingFor === 'game') return;
      const ended = this.journal?.summary.outcome && !COVERS.includes(screen);
      if (ended || (this.last && !continues(this.last.run, run))) this.leave();
      this.journal ??= this.journalFor(run);
      this.journal.run = run;
      if (!this.last || !COVERS.includes(screen)) this.moveOn({ ...snapshot, run });
    }
    this.remember((memory) => afterSeeing(memory, snapshot));
    const { journal } = this;
    if (screen !== 'gameOver' || !journal) return;
    const end = (): void => journal.end(outcome ?? 'ended', snapshot);
    if (this.afterDecision) this.afterDecision = end;
    else end();
  }

  /** Keeps the run's end out of the journal until the decision that brings it is in. */
  async whileDeciding<Result>(play: () => Promise<Result>): Promise<Result> {
    this.afterDecision = () => undefined;
    try {
      return await play();
    } finally {
      this.afterDecision?.();
      this.afterDecision = undefined;
    }
  }

  private moveOn(now: Snapshot & { run: Run }): void {
    const standing = this.orders.filter((order) => stillApplies(order, this.last ?? now, now));
    if (standing.length < this.orders.length) this.orders = standing;
    this.last = now;
  }
}
