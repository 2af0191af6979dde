import { z } from 'zod';
import type { Notice } from '../notice';
import { command, noInput, returns } from './define';

export const MOST_SEEDS = 1000;

/** A mean difference on the same seeds, with its 95% interval. */
export interface Interval {
  mean: number;
  low: number | null;
  high: number | null;
}

export type Measure = 'wins' | 'floors' | 'hpLost';

export interface Comparison {
  a: string;
  b: string;
  seeds: number;
  /** `a` minus `b`. */
  difference: Record<Measure, Interval>;
  /** Null where the difference is too small to call. */
  better: string | null;
}

/** Null stands for a figure that is unknown or doesn't apply. */
export interface Standing {
  name: string;
  runs: number;
  wins: number;
  floors: number;
  hpLost: number;
  /** These three are totals, with the shuffled decisions and the warm-up. */
  requests: number;
  tokens: number | null;
  cost: number | null;
  tokensPerRun: number | null;
  costPerRun: number | null;
  usableReplyRate: number | null;
  secondsPerDecision: number | null;
  /** How often the tactician chose in the model's place. */
  stepInRate: number | null;
  /** On the saved decisions, with the Options shuffled. */
  shuffled: { decisions: number; stepInRate: number; favouriteRate: number; firstListedRate: number } | null;
}

export interface ArenaReport {
  standings: Standing[];
  comparisons: Comparison[];
}

export interface ArenaEstimate {
  requests: number;
  tokens: number;
  /** Null where a model has no price. */
  cost: number | null;
}

export interface ArenaProgress {
  done: number;
  total: number;
}

const entry = z.object({
  models: z.array(z.string().max(200)).max(20),
  seeds: z.int().min(1).max(MOST_SEEDS),
});

export const arenaCommands = {
  /** Leaves out what has been played before. */
  'arena.estimate': command(entry, returns<ArenaEstimate>()),
  'arena.start': command(entry),
  'arena.cancel': command(noInput),
  'arena.report': command(noInput, returns<ArenaReport>()),
  'arena.csv': command(noInput, returns<string>()),
  'arena.clear': command(noInput),
};

export interface ArenaState {
  /** Grows with each result. */
  revision: number;
  progress?: ArenaProgress;
  /** Why the last contest stopped early. */
  notice?: Notice;
}
