import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { actionKey, type Move } from '#shared/move';
import { Problem } from '#shared/notice';
import type { Game, Observation, Sent } from '../mods/game';
import { oneAtATime } from '../platform/one-at-a-time';
import { ownPart } from './own-part';

/** An Observation with its number, which grows whenever the state or its Moves change. */
export interface LiveBoard extends Observation {
  revision: number;
  /** What the game refused in this state. They are left out of `moves`. */
  refused: Move[];
}

export interface MoveResult {
  /** `stale` was not carried out. `unknown` was sent, but nothing has been seen to come of it. */
  status: 'done' | 'refused' | 'stale' | 'unknown';
  board: LiveBoard;
}

/** What goes with a Move. */
export interface MoveExtras {
  /** For a mod that logs decisions. */
  reason?: string;
  /** Called once the game has the Move, before anything that it leads to is seen. */
  onTaken?: () => void;
}

export interface GamePatience {
  /** How long a game may stand still, or stay busy, before the player is asked. */
  stallMs: number;
  /** The waits between reads that fail. */
  retryMs: number[];
}

const usualPatience: GamePatience = { stallMs: 20_000, retryMs: [50, 200, 600, 1500] };

/** An older state is read again before a Move is sent, in case the player has acted. */
const FRESH_MS = 50;
const BUSY_WAIT_MS = { first: 25, longest: 1000 };

/** Reads one game and sends it Moves: one at a time, never a stale one, and never twice. */
export class GameLink extends EventEmitter<{
  board: [LiveBoard];
  sent: [Move, Sent];
  lost: [];
  /** A read worked after the game was lost. */
  back: [];
  wake: [];
}> {
  board?: LiveBoard;
  /** When the board last changed or a Move was last sent. */
  stillSince: number = performance.now();
  /** The last read failed, and so did its retries. */
  lost = false;
  /** A Move is on its way, or the game is settling after it. */
  moving = false;
  private observed?: Observation;
  private revision = 0;
  private readAt = 0;
  /** Calls to the game go one by one, so that an early read can't land after a later Move. */
  private readonly inTurn = oneAtATime();
  private unanswered = false;
  private unheardSince?: number;

  constructor(
    readonly game: Game,
    /** Hears of each new state before anyone can act on it. */
    private readonly admit: (observation: Observation) => Promise<void>,
    private readonly patience: GamePatience = usualPatience,
  ) {
    super();
  }

  /** A Move was sent and the state has not changed since, so no other may follow. */
  get awaitingResult(): boolean {
    return this.unanswered;
  }

  /** For how long reads have gone unanswered. */
  get silentMs(): number {
    return this.unheardSince === undefined ? 0 : performance.now() - this.unheardSince;
  }

  get stalled(): boolean {
    return performance.now() - this.stillSince > this.patience.stallMs;
  }

  read(signal?: AbortSignal): Promise<LiveBoard> {
    return this.retrying(() => this.inTurn(async () => this.see(await this.observe(signal))), signal);
  }

  /** The last board if it was read just now, else a new read. */
  async fresh(signal?: AbortSignal): Promise<LiveBoard> {
    return this.board && performance.now() - this.readAt < FRESH_MS ? this.board : this.read(signal);
  }

  /** Waits for the game's cue, or for `wake`, and reads again. */
  async next(signal: AbortSignal): Promise<LiveBoard> {
    signal.throwIfAborted();
    const woken = new AbortController();
    const wake = (): void => woken.abort();
    signal.addEventListener('abort', wake);
    this.on('board', wake).on('wake', wake);
    await this.game.changed(woken.signal);
    this.off('board', wake).off('wake', wake);
    signal.removeEventListener('abort', wake);
    signal.throwIfAborted();
    return this.read(signal);
  }

  /** Waits out animations and the last Move, which a stall ends, and whatever else `alsoWait` says. */
  async settle(signal: AbortSignal, alsoWait?: (board: LiveBoard) => boolean): Promise<LiveBoard> {
    let board = await this.fresh(signal);
    while (((this.unanswered || board.snapshot.waitingFor === 'game') && !this.stalled) || alsoWait?.(board))
      board = await this.next(signal);
    return board;
  }

  /** Makes those who wait look at the board again. */
  wake(): void {
    this.emit('wake');
  }

  /** The next read counts as a new state, whatever it shows. */
  readAfresh(): void {
    this.observed = undefined;
    this.readAt = 0;
    this.wake();
  }

  /** Whoever takes over or clicks after a stall has seen that the last Move came to nothing. */
  acceptStall(): void {
    if (this.stalled) this.unanswered = false;
  }

  /** For a new driver: the patience starts again, and refused Moves get another try. */
  startOver(): void {
    this.acceptStall();
    this.stillSince = performance.now();
    if (this.observed && this.board?.refused.length) this.show(this.observed, []);
  }

  /** The player accepts doing without the Moves that were refused. */
  dismissRefusals(): void {
    if (this.board?.refused.length) this.show(this.board, []);
  }

  /**
   * Sends a Move made for `revision` and waits for the game to settle. It throws only if the Move was not
   * carried out.
   */
  async play(
    move: Move,
    revision: number,
    signal: AbortSignal,
    extras: MoveExtras = {},
  ): Promise<MoveResult> {
    if (this.moving) throw new Problem({ message: { key: 'play.moveInFlight' } });
    this.moving = true;
    try {
      await this.checkModIsIdle(signal);
      const deadline = performance.now() + this.patience.stallMs;
      for (let busyMs = BUSY_WAIT_MS.first; ; busyMs = Math.min(busyMs * 2, BUSY_WAIT_MS.longest)) {
        // A partner can shift the targets at any moment.
        const board = await (this.board?.snapshot.partners ? this.read(signal) : this.fresh(signal));
        const sent = await this.inTurn(() => this.send(move, revision, signal, extras));
        if (!sent) return { status: 'stale', board: this.board ?? board };
        // The sender must hear what became of the Move. The next read meets the same fault.
        const lastSeen = (): LiveBoard => this.board ?? board;
        if (sent.status !== 'refused') {
          const settled = await this.settle(signal).catch(lastSeen);
          return { status: this.unanswered ? 'unknown' : 'done', board: settled };
        }
        if (!sent.busy) return { status: 'refused', board: await this.read(signal).catch(lastSeen) };
        if (performance.now() > deadline)
          throw new Problem({ message: { key: 'play.gameBusy' }, detail: sent.reason, next: 'resume' });
        await sleep(busyMs, undefined, { signal });
      }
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

  private async observe(signal?: AbortSignal): Promise<Observation> {
    const before = this.unheardSince;
    this.unheardSince ??= performance.now();
    const observation = await this.game.observe(signal).catch((error: unknown) => {
      if (signal?.aborted) this.unheardSince = before;
      throw error;
    });
    this.unheardSince = undefined;
    return observation;
  }

  private async retrying<Result>(ask: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await ask();
      } catch (error) {
        signal?.throwIfAborted();
        const wait = this.patience.retryMs[attempt];
        if (wait === undefined) {
          this.lost = true;
          this.emit('lost');
          throw error;
        }
        await sleep(wait, undefined, { signal });
      }
    }
  }

  private async send(
    move: Move,
    revision: number,
    signal: AbortSignal,
    { reason, onTaken }: MoveExtras,
  ): Promise<Sent | undefined> {
    signal.throwIfAborted();
    const { board } = this;
    if (board?.revision !== revision || this.unanswered) return undefined;
    const sent = await this.game.send(move, reason);
    this.stillSince = performance.now();
    this.readAt = 0;
    this.unanswered = sent.status !== 'refused';
    if (this.unanswered) onTaken?.();
    this.emit('sent', move, sent);
    if (sent.status === 'accepted' && sent.observation) await this.see(sent.observation);
    if (sent.status === 'refused' && !sent.busy) {
      const moves = board.moves.filter(({ action }) => actionKey(action) !== actionKey(move.action));
      this.show({ ...board, moves }, [...board.refused, move]);
    }
    return sent;
  }

  private async see(observation: Observation): Promise<LiveBoard> {
    const readAt = performance.now();
    if (this.lost) {
      this.lost = false;
      this.emit('back');
    }
    const { board } = this;
    if (this.observed?.fingerprint !== observation.fingerprint) await this.admit(observation);
    this.observed = observation;
    this.readAt = readAt;
    if (board?.fingerprint === observation.fingerprint) return this.board ?? board;
    const own = this.unanswered && board && ownPart(board.snapshot);
    if (!own || own !== ownPart(observation.snapshot)) this.unanswered = false;
    this.stillSince = readAt;
    return this.show(observation, []);
  }

  private show(observation: Observation, refused: Move[]): LiveBoard {
    const board = { ...observation, refused, revision: ++this.revision };
    this.board = board;
    this.emit('board', board);
    return board;
  }
}
