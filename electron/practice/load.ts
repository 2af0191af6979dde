import type { Practice, PracticeOptions } from './server';

/** Starts a practice game, whose code is loaded only now. */
export async function startPractice(options: PracticeOptions): Promise<Practice> {
  return (await import('./server')).startPractice(options);
}
