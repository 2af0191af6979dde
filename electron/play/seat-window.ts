import type { SeatView } from '#shared/contract/play';
import type { Decision } from '#shared/decision';
import type { UnknownContent } from '#shared/insight';
import type { DecisionRecord } from '#shared/journal';
import { Problem } from '#shared/notice';
import type { Snapshot } from '#shared/snapshot';
import { noUsage } from '#shared/usage';
import { unknownIn } from '#engine/observe/index';
import type { Controls } from './controls';
import { findAgain, findMoveAgain } from './find-again';
import type { LiveBoard } from './game-link';
import { inCoop } from './places';
import type { Seat } from './seat';
import { driverOf, type ShownAdvice } from './seat-state';

/** A busy partner may change the board this often before a click arrives, or while it is played. */
const LISTS_KEPT = 30;
const MOST_TRIES = 5;

/** One count for all seats, so that a revision of a closed seat never fits its successor. */
let lastRevision = 0;

interface Listed {
  revision: number;
  board?: LiveBoard;
  decision?: Decision;
}

const unknowns = new WeakMap<Snapshot, UnknownContent[]>();

function unknownOn(snapshot: Snapshot): UnknownContent[] {
  if (!unknowns.has(snapshot)) unknowns.set(snapshot, unknownIn(snapshot));
  return unknowns.get(snapshot)!;
}

const stale = (): Problem => new Problem({ message: { key: 'play.stale' } });

/** A seat as the window shows it, and the check that a command was made for what is still so. */
export class SeatWindow {
  private revision = 0;
  /** For each thing that a command can rest on: how it is, and since which revision. */
  private readonly facts = { control: { is: '', since: 0 }, run: { is: '', since: 0 } };
  /** The lists that were on show since the seat's own last Move, the latest last. */
  private lists: Listed[] = [];
  private clicking = false;

  constructor(readonly seat: Seat) {
    seat.on('change', () => this.count());
    seat.link.on('sent', (_move, { status }) => {
      if (status === 'refused') return;
      this.lists = [];
      seat.emit('change');
    });
    this.count();
  }

  view(): SeatView {
    const { seat, revision } = this;
    const { board, journal, options, activity, state } = seat;
    const { control, series } = state;
    const runs = series?.setup.runs ?? 1;
    // A finished run stays on show only while the game does.
    const outdated = activity.kind === 'finished' && board?.snapshot.screen !== 'gameOver';
    const notice = 'notice' in activity &&
      activity.notice && {
        ...activity.notice,
        for: { seat: options.name, revision: this.facts.control.since },
      };
    return {
      seat: options.name,
      revision,
      driver: seat.driver,
      resumes: control.mode === 'paused' ? control.driver : undefined,
      activity: outdated ? { kind: 'idle' } : { ...activity, ...(notice && { notice }) },
      snapshot: board?.snapshot,
      moves: board?.moves.map(({ label }) => label) ?? [],
      actions: board?.moves.map(({ action }) => action) ?? [],
      advice: this.advice()?.advice,
      unknown: board && unknownOn(board.snapshot),
      route: journal?.memory.route,
      orders: seat.orders,
      model: options.settings().ask === 'never' ? undefined : options.model()?.name,
      runId: journal?.id,
      series: series && runs > 1 ? { number: series.number, runs } : undefined,
      usage: journal?.summary.usage ?? noUsage,
    };
  }

  /** Whether who drives, or which run it is, is still as the window showed it at `revision`. */
  holds(fact: 'control' | 'run', revision: number): boolean {
    return revision >= this.facts[fact].since;
  }

  /** The player's click on an Option of the advice or on a Move, by its place in that revision's list. */
  async choose(
    revision: number,
    list: 'options' | 'moves',
    index: number,
  ): Promise<DecisionRecord | undefined> {
    if (this.clicking) throw new Problem({ message: { key: 'play.moveInFlight' } });
    const listed = this.lists.findLast((known) => known.revision <= revision);
    this.clicking = true;
    try {
      return await this.seat.byPlayer((controls) =>
        this.play(controls, listed, list, index).catch((error: unknown) => {
          if (!controls.signal.aborted) throw error;
          return undefined;
        }),
      );
    } finally {
      this.clicking = false;
    }
  }

  /** A click stands if only a partner has changed the board since, and what was clicked is still there. */
  private async play(
    controls: Controls,
    listed: Listed | undefined,
    list: 'options' | 'moves',
    index: number,
  ): Promise<DecisionRecord> {
    const { seat, signal } = controls;
    const { board: saw, decision: advised } = listed ?? {};
    const move = saw?.moves[index];
    if (!saw || !(list === 'moves' ? move : advised?.options[index])) throw stale();
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const board = await seat.link.settle(signal);
      const same = board.revision === saw.revision;
      if (!same && !inCoop(saw.snapshot)) break;
      let record: DecisionRecord | undefined;
      if (list === 'moves' && move) {
        const found = same ? move : findMoveAgain(move, saw.snapshot, board);
        if (!found) break;
        record = await controls.playMove(board, found, 'player', signal);
      } else if (advised) {
        const decision = same ? advised : await seat.decide(board, signal);
        const before = { snapshot: saw.snapshot, options: advised.options };
        const choice = same
          ? index + 1
          : findAgain(index + 1, before, { snapshot: board.snapshot, options: decision?.options ?? [] });
        if (!decision || !choice) break;
        record = await controls.play(board, decision, { choice, chooser: 'player' }, signal);
      }
      if (record?.moves[0]?.status === 'refused') throw new Problem({ message: { key: 'play.refused' } });
      if (record) return record;
    }
    throw stale();
  }

  private advice(): ShownAdvice | undefined {
    const { control } = this.seat.state;
    return control.mode === 'driven' && control.advice?.board === this.seat.board
      ? control.advice
      : undefined;
  }

  private count(): void {
    const { board, state } = this.seat;
    const now = { control: `${state.control.mode} ${driverOf(state.control)}`, run: `run ${state.runId}` };
    const next = (): number => (this.revision = ++lastRevision);
    for (const fact of ['control', 'run'] as const)
      if (this.facts[fact].is !== now[fact]) this.facts[fact] = { is: now[fact], since: next() };
    const decision = this.advice()?.decision;
    const last = this.lists.at(-1);
    if (last && last.board === board && last.decision === decision) return;
    this.lists = [...this.lists, { revision: next(), board, decision }].slice(-LISTS_KEPT);
  }
}
