import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from '#shared/contract/play';
import { actionKey, type Move } from '#shared/move';
import { Problem } from '#shared/notice';
import type { Game, Observation, Sent } from '../mods/game';
import { oneAtATime } from '../platform/one-at-a-time';
import { lockGame } from './game-lock';
import { ownPart } from './own-part';

/** An Observation with its number, which grows whenever the state or its Moves change. */
export interface Seen extends Observation {
  revision: number;
}

export interface MoveResult {
  /** `stale` was not sent. `unknown` was, but nothing has been seen to come of it. */
  status: 'done' | 'refused' | 'stale' | 'unknown';
  reason?: string;
  board: Seen;
}

export interface Patience {
  /** How long a game may stand still before the player is asked. */
  stallMs: number;
  /** The waits between reads that fail. */
  retryMs: number[];
}

export const usualPatience: Patience = { stallMs: 20_000, retryMs: [50, 200, 600, 1500] };

/** An older state is read again before a Move is sent, in case the player has acted. */
const FRESH_MS = 50;
const BUSY_REFUSALS = 5;

/** One character in one game. It sends one Move at a time, never a stale one, and never twice. */
export class Seat extends EventEmitter<{
  board: [Seen];
  driver: [];
  owned: [];
  pause: [];
  sent: [Move, Sent];
  lost: [];
}> {
  board?: Seen;
  driver: Driver = 'player';
  /** When the board last changed or a Move was last sent. */
  stillSince: number = performance.now();
  private revision = 0;
  private readAt = 0;
  /** Calls to the game go one by one, so that an early read can't land after a later Move. */
  private readonly inTurn = oneAtATime();
  private moving = false;
  private unanswered = false;
  private refusals = new Map<string, number>();
  private unlock?: () => void;

  constructor(
    readonly game: Game,
    private readonly ownerName: string,
    readonly patience: Patience = usualPatience,
  ) {
    super();
  }

  /** A Move was sent and the state has not changed since, so no other may follow. */
  get awaitingResult(): boolean {
    return this.unanswered;
  }

  get stalled(): boolean {
    return performance.now() - this.stillSince > this.patience.stallMs;
  }

  get owned(): boolean {
    return this.unlock !== undefined;
  }

  /** Throws a Problem that names the owner, if another program has this game. */
  own(): void {
    if (this.unlock) return;
    this.unlock = lockGame(this.game.info.url, this.ownerName);
    this.emit('owned');
  }

  /** Throws a Problem while the other of autoplay and an outside agent is driving. */
  claim(driver: Driver): void {
    this.own();
    if (this.driver !== driver && this.driver !== 'player')
      throw new Problem({ message: { key: `play.drivenBy.${this.driver}` } });
    // Whoever takes over or clicks after a stall has seen that the last Move came to nothing.
    if (this.stalled) this.unanswered = false;
    if (this.driver === driver) return;
    this.stillSince = performance.now();
    this.refusals.clear();
    this.driver = driver;
    this.emit('driver');
  }

  release(driver: Driver): void {
    if (this.driver !== driver) return;
    this.driver = 'player';
    this.emit('driver');
  }

  close(): void {
    this.unlock?.();
    this.unlock = undefined;
  }

  read(signal?: AbortSignal): Promise<Seen> {
    return this.retrying(() => this.inTurn(async () => this.see(await this.game.observe(signal))), signal);
  }

  /** The last board if it was read just now, else a new read. */
  async fresh(signal?: AbortSignal): Promise<Seen> {
    return this.board && performance.now() - this.readAt < FRESH_MS ? this.board : this.read(signal);
  }

  /** Waits for the game's cue, or for `wake`, and reads again. */
  async next(signal: AbortSignal): Promise<Seen> {
    signal.throwIfAborted();
    const woken = new AbortController();
    const wake = (): void => woken.abort();
    signal.addEventListener('abort', wake);
    this.on('board', wake);
    await this.game.changed(woken.signal);
    this.off('board', wake);
    signal.removeEventListener('abort', wake);
    signal.throwIfAborted();
    return this.read(signal);
  }

  /** Makes those who wait look at the board again. */
  wake(): void {
    if (this.board) this.emit('board', this.board);
  }

  /** Sends a Move made for `revision` and waits for the game to settle. It throws only before sending. */
  async play(move: Move, revision: number, signal: AbortSignal): Promise<MoveResult> {
    this.own();
    if (this.moving) throw new Problem({ message: { key: 'play.moveInFlight' } });
    this.moving = true;
    try {
      await this.checkModIsIdle(signal);
      // A partner can shift the targets at any moment.
      const board = await (this.board?.snapshot.partners ? this.read(signal) : this.fresh(signal));
      signal.throwIfAborted();
      if (board.revision !== revision || this.unanswered) return { status: 'stale', board };
      const sent = await this.inTurn(() => this.send(move, revision));
      if (!sent) return { status: 'stale', board: this.board ?? board };
      if (sent.status === 'refused') return await this.afterRefusal(board, move, sent, signal);
      const settled = await this.settle(board, signal);
      return { status: this.unanswered ? 'unknown' : 'done', board: settled };
    } finally {
      this.moving = false;
    }
  }

  /** Throws while the mod's own autoplay is running. */
  async checkModIsIdle(signal?: AbortSignal): Promise<void> {
    if (await this.retrying(async () => this.game.modAutoplay?.running(), signal)) {
      throw new Problem({ message: { key: 'play.modAutoplay' }, next: 'pauseModAutoplay' });
    }
  }

  private async retrying<Result>(ask: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await ask();
      } catch (error) {
        signal?.throwIfAborted();
        const wait = this.patience.retryMs[attempt];
        if (wait === undefined) {
          this.emit('lost');
          throw error;
        }
        await sleep(wait, undefined, { signal });
      }
    }
  }

  private async send(move: Move, revision: number): Promise<Sent | undefined> {
    if (this.revision !== revision) return undefined;
    const sent = await this.game.send(move);
    this.stillSince = performance.now();
    this.readAt = 0;
    this.unanswered = sent.status !== 'refused';
    this.emit('sent', move, sent);
    if (sent.status === 'accepted' && sent.observation) this.see(sent.observation);
    return sent;
  }

  private see(observation: Observation): Seen {
    this.readAt = performance.now();
    if (this.board?.fingerprint === observation.fingerprint) return this.board;
    const own = this.unanswered && this.board && ownPart(this.board.snapshot);
    if (!own || own !== ownPart(observation.snapshot)) this.unanswered = false;
    this.stillSince = this.readAt;
    this.refusals.clear();
    return this.show(observation);
  }

  private show(observation: Observation): Seen {
    const board = { ...observation, revision: ++this.revision };
    this.board = board;
    this.emit('board', board);
    return board;
  }

  private async settle(before: Seen, signal: AbortSignal): Promise<Seen> {
    try {
      let board = await this.fresh(signal);
      while ((this.unanswered || board.snapshot.waitingFor === 'game') && !this.stalled) {
        board = await this.next(signal);
      }
      return board;
    } catch {
      // The Move is out, and its sender must hear so. The next read meets the same fault.
      return this.board ?? before;
    }
  }

  /** A refused Move is dropped for this state; one that met a busy game gets a few more chances. */
  private async afterRefusal(
    before: Seen,
    move: Move,
    { reason, busy }: { reason: string; busy?: boolean },
    signal: AbortSignal,
  ): Promise<MoveResult> {
    const key = actionKey(move.action);
    const count = (this.refusals.get(key) ?? 0) + 1;
    this.refusals.set(key, count);
    if (!busy || count >= BUSY_REFUSALS) {
      this.show({ ...before, moves: before.moves.filter(({ action }) => actionKey(action) !== key) });
    }
    const board = await (busy ? this.next(signal) : this.read(signal)).catch(() => this.board ?? before);
    return { status: 'refused', reason, board };
  }
}
