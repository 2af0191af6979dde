import type { GameInfo } from '#shared/contract/games';
import type { SeatName } from '#shared/contract/play';
import type { Move } from '#shared/move';
import type { Run, Screen, Snapshot } from '#shared/snapshot';
import { afterSeeing, type RunMemory } from '#engine/tactician/memory';
import type { Observation } from '../mods/game';
import type { Journal } from '../runs/journal';
import { mayBeSameRun } from '../runs/run-identity';
import type { Journals } from '../runs/run-store';
import { inMenus, turnOf } from './places';

/** Some mods leave the fight out of the state while one of these covers it. */
export const COVERS: Screen[] = ['selection', 'modal', 'playerMenu', 'transition', 'unknown'];

function continues(before: Run, run: Run): boolean {
  const actsOn = (run.act ?? 0) - (before.act ?? run.act ?? 0);
  const floorsOn = (run.floor ?? Infinity) - (before.floor ?? 0);
  return mayBeSameRun(before, run) && (actsOn > 0 || floorsOn >= 0);
}

/** Knows which run a game is in, and keeps its journal and memory in step, whoever is playing. */
export class RunTracker {
  journal?: Journal;
  /** The run's latest state that nothing covered. */
  lastSnapshot?: Snapshot & { run: Run };
  /** The game was seen setting up a new run, so the next one continues no other. */
  private startsAnew = false;
  private cardByCardTurn?: string;
  private afterDecision?: () => void;
  private closed = false;

  constructor(
    private readonly game: GameInfo,
    private readonly seat: SeatName,
    private readonly journals: () => Journals,
  ) {}

  remember(change: (memory: RunMemory) => RunMemory): void {
    if (this.journal) this.journal.memory = change(this.journal.memory);
  }

  /** The rest of this turn is offered as single Moves. */
  goCardByCard(snapshot: Snapshot): void {
    this.cardByCardTurn = turnOf(snapshot);
  }

  isCardByCard(snapshot: Snapshot): boolean {
    return this.cardByCardTurn === turnOf(snapshot);
  }

  noteSent({ action: { kind } }: Move): void {
    if (kind === 'newRun' || kind === 'continueRun') this.startsAnew = kind === 'newRun';
  }

  leave(): void {
    this.journal?.close();
    this.journal = this.lastSnapshot = this.cardByCardTurn = undefined;
  }

  /** The journal can still be read, as diagnostics do. */
  close(): void {
    this.closed = true;
    this.journal?.close();
  }

  async see({ snapshot, moves }: Observation): Promise<void> {
    const { run, screen, lobby, waitingFor } = snapshot;
    if (inMenus(snapshot)) {
      if (lobby) this.startsAnew = !lobby.loading;
      else if (moves.some(({ action }) => action.kind === 'continueRun')) this.startsAnew = false;
      return this.leave();
    }
    if (screen === 'gameOver') return this.seeEnd(snapshot);
    if (!run || waitingFor === 'game') return;
    const ended = this.journal?.summary.outcome && !COVERS.includes(screen);
    if (ended || (this.lastSnapshot && !continues(this.lastSnapshot.run, run))) this.leave();
    if (!this.journal)
      this.enter(await this.journals().open(this.game, this.seat, snapshot, this.startsAnew));
    if (this.journal) this.journal.run = run;
    if (!this.lastSnapshot || !COVERS.includes(screen)) this.lastSnapshot = { ...snapshot, run };
    this.remember((memory) => afterSeeing(memory, snapshot));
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

  private enter(journal: Journal | undefined): void {
    this.journal = journal;
    this.startsAnew = false;
    if (this.closed) journal?.close();
  }

  private async seeEnd(snapshot: Snapshot): Promise<void> {
    // The run may have ended while nobody was watching.
    if (!this.journal) this.enter(await this.journals().reopen(this.game, this.seat, snapshot));
    this.remember((memory) => afterSeeing(memory, snapshot));
    const { journal } = this;
    const end = (): void => journal?.end(snapshot.outcome ?? 'ended', snapshot);
    if (this.afterDecision) this.afterDecision = end;
    else end();
  }
}
