import { playSettings, type RunSetup } from '#shared/contract/play';
import { Problem } from '#shared/notice';
import type { RunEnding } from '#shared/snapshot';
import { inlinePlanner } from '../play/planner';
import { Seat } from '../play/seat';
import type { SeatOptions } from '../play/seat-options';
import { connectGame } from '../mods/adapters';
import { type Practice, startPractice } from '../practice/server';
import { unkeptJournals } from '../runs/run-store';

export interface PracticeRunOptions extends Partial<SeatOptions> {
  setup?: RunSetup;
  signal?: AbortSignal;
  /** Called before the first Move, to listen in or to add faults. */
  prepare?: (seat: Seat, practice: Practice) => void;
}

export interface PracticeRun {
  outcome: RunEnding;
  floor: number;
  /** All HP lost on the way, whatever was healed. */
  hpLost: number;
}

/** Plays one whole practice run through the real adapter. Throws a Problem where the window would pause. */
export async function playPracticeRun(
  seed: string,
  { setup, signal, prepare, ...options }: PracticeRunOptions = {},
): Promise<PracticeRun> {
  const practice = await startPractice({ seed });
  const game = await connectGame(practice.url);
  const settings = playSettings.parse({});
  const seat = new Seat(game, {
    name: 'player',
    owner: 'spiremate arena',
    planner: inlinePlanner,
    journals: unkeptJournals,
    model: () => undefined,
    settings: () => settings,
    stopWhenStuck: true,
    ...options,
  });
  const run = { floor: 0, hpLost: 0 };
  let lastHp: number | undefined;
  seat.link.on('board', ({ snapshot }) => {
    const hp = snapshot.combat?.player.hp ?? snapshot.run?.hp;
    if (hp !== undefined) run.hpLost += Math.max(0, (lastHp ?? hp) - hp);
    lastHp = hp ?? lastHp;
    run.floor = snapshot.run?.floor ?? run.floor;
  });
  const cancel = (): void => seat.pause();
  signal?.addEventListener('abort', cancel);
  try {
    prepare?.(seat, practice);
    signal?.throwIfAborted();
    const activity = await seat.start({ seed, ...setup });
    signal?.throwIfAborted();
    if (activity.kind === 'finished') return { outcome: activity.outcome, ...run };
    throw new Problem(
      (activity.kind === 'paused' && activity.notice) || { message: { key: 'cli.interrupted' } },
    );
  } finally {
    signal?.removeEventListener('abort', cancel);
    await seat.close();
    game.close();
    await practice.close();
  }
}
