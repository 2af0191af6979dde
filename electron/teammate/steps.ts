import { setTimeout as sleep } from 'node:timers/promises';
import type { Launch, LaunchQuestion, StepId } from '#shared/contract/teammate';
import { problem } from '../mods/install/problem';

const FILES_MS = 30_000;
/** Mods can be large. */
const COPYING_MS = 300_000;
const MOD_INVITE_MS = 120_000;
const PLAYER_MS = 600_000;
const POLL_MS = 25;
const PLAYER_POLL_MS = 300;

const PLAYER_STEPS: StepId[] = [
  'hostLobby',
  'leaveRun',
  'leaveGameOver',
  'switchOrQuit',
  'quitGame',
  'quitToChoose',
  'closeOld',
  'pressLoad',
  'replaceSave',
  'copyMods',
  'modsCharacter',
];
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
  private open?: { question: LaunchQuestion; answer(yes: boolean): void };

  constructor(
    readonly signal: AbortSignal,
    private readonly startMs: number,
    private readonly show: (launch: Launch) => void,
  ) {}

  async run<Value>(step: StepId, work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    this.signal.throwIfAborted();
    const ms = this.allowed(step);
    if (this.begun.at(-1) !== step) this.begun.push(step);
    this.show({ steps: [...this.begun], deadline: Date.now() + ms, question: this.open?.question });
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

  /** A step that ends with the player's yes or no. */
  ask(question: LaunchQuestion): Promise<boolean> {
    const answered = new Promise<boolean>((answer) => (this.open = { question, answer }));
    return this.run(question.about, (signal) => {
      signal.addEventListener('abort', () => this.answer(question.about, false));
      return answered;
    });
  }

  /** An answer to any other question than the open one is a late click, and does nothing. */
  answer(about: LaunchQuestion['about'], yes: boolean): void {
    if (this.open?.question.about !== about) return;
    this.open.answer(yes);
    this.open = undefined;
  }

  /** Resolves once a step that was cut short has let go, so that nothing starts behind a clean-up. */
  async settled(): Promise<void> {
    await Promise.race([this.work.catch(() => undefined), sleep(2000, undefined, { ref: false })]);
  }

  private allowed(step: StepId): number {
    if (PLAYER_STEPS.includes(step)) return PLAYER_MS;
    if (step === 'modInvite' || step === 'endCancelled') return Math.max(MOD_INVITE_MS, this.startMs);
    if (step === 'prepare') return COPYING_MS;
    return GAME_STEPS.includes(step) ? this.startMs : FILES_MS;
  }
}

function lateness(step: StepId): Parameters<typeof problem>[0] {
  if (step === 'startHost' || step === 'startTeammate' || step === 'join' || step === 'readFlags')
    return `late.${step}`;
  return PLAYER_STEPS.includes(step) ? 'late.player' : 'late.step';
}
