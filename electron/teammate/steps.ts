import { setTimeout as sleep } from 'node:timers/promises';
import type { Launch, StepId } from '#shared/contract/teammate';
import { problem } from '../mods/install/problem';

const FILES_MS = 30_000;
const MOD_INVITE_MS = 120_000;
const PLAYER_MS = 600_000;
const POLL_MS = 25;
const PLAYER_POLL_MS = 300;

const PLAYER_STEPS: StepId[] = ['hostLobby', 'leaveRun', 'switchOrQuit', 'quitGame', 'pressLoad'];
const GAME_STEPS: StepId[] = ['startHost', 'openLobby', 'startTeammate', 'reconnect', 'join'];

/** Looks until there is an answer: often at first, and less as the wait grows. */
export async function poll<Value>(
  look: () => Promise<Value | undefined | false>,
  signal: AbortSignal,
  leastMs = POLL_MS,
): Promise<Value> {
  const start = performance.now();
  for (;;) {
    signal.throwIfAborted();
    const value = await look();
    if (value !== undefined && value !== false) return value;
    const wait = Math.min(PLAYER_POLL_MS, (performance.now() - start) / 50);
    await sleep(Math.max(leastMs, wait), undefined, { signal });
  }
}

/** The steps of one launch. Each is shown, has a deadline, and ends at once on Cancel. */
export class Steps {
  private readonly begun: StepId[] = [];
  private work: Promise<unknown> = Promise.resolve();

  constructor(
    readonly signal: AbortSignal,
    private readonly startMs: number,
    private readonly show: (launch: Launch) => void,
  ) {}

  async run<Value>(step: StepId, work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    this.signal.throwIfAborted();
    const ms = this.allowed(step);
    if (this.begun.at(-1) !== step) this.begun.push(step);
    this.show({ steps: [...this.begun], deadline: Date.now() + ms });
    const stop = new AbortController();
    const stopped = new Promise<never>(
      (_, reject) => (stop.signal.onabort = () => reject(stop.signal.reason)),
    );
    const cancel = (): void => stop.abort(this.signal.reason);
    const timer = setTimeout(() => stop.abort(problem(lateness(step), { seconds: ms / 1000 })), ms);
    this.signal.addEventListener('abort', cancel);
    try {
      return await Promise.race([stopped, (this.work = work(stop.signal)) as Promise<Value>]);
    } finally {
      clearTimeout(timer);
      this.signal.removeEventListener('abort', cancel);
    }
  }

  until<Value>(
    step: StepId,
    look: (signal: AbortSignal) => Promise<Value | undefined | false>,
  ): Promise<Value> {
    const leastMs = PLAYER_STEPS.includes(step) ? PLAYER_POLL_MS : POLL_MS;
    return this.run(step, (signal) => poll(() => look(signal), signal, leastMs));
  }

  /** Resolves once a step that was cut short has let go, so that nothing starts behind a clean-up. */
  async settled(): Promise<void> {
    await Promise.race([this.work.catch(() => undefined), sleep(2000, undefined, { ref: false })]);
  }

  private allowed(step: StepId): number {
    if (PLAYER_STEPS.includes(step)) return PLAYER_MS;
    if (step === 'modInvite') return Math.max(MOD_INVITE_MS, this.startMs);
    return GAME_STEPS.includes(step) ? this.startMs : FILES_MS;
  }
}

function lateness(step: StepId): Parameters<typeof problem>[0] {
  if (step === 'startHost' || step === 'startTeammate' || step === 'join') return `late.${step}`;
  return PLAYER_STEPS.includes(step) ? 'late.player' : 'late.step';
}
