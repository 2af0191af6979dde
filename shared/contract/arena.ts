import { z } from 'zod';
import { EFFORTS } from '../decision';
import type { Notice } from '../notice';
import { command, noInput, returns } from './define';
import { PRACTICE_ACTS } from './play';

export const MOST_SEEDS = 1000;
export const PRACTICE_CHARACTERS = ['IRONCLAD', 'SILENT', 'DEFECT', 'REGENT', 'NECROBINDER'] as const;

/** Results are compared only where all of these are the same. */
export const arenaConditions = z.object({
  /** The release in which the practice game or the tactician last changed. */
  simulator: z.string(),
  acts: z.int().min(1),
  /** Who plays every run. Without one, the five take turns. */
  character: z.string().max(100).optional(),
  effort: z.enum(EFFORTS),
});
export type ArenaConditions = z.infer<typeof arenaConditions>;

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
  better: string | null;
  /** Of two models, the one whose picks clearly gave up less. It needs far fewer seeds than `better`. */
  givesUpLess: string | null;
  /** Why neither is called better. `tacticianPlayed`: one of them is not `ranked`. */
  undecided: 'tooClose' | 'fewSeeds' | 'tacticianPlayed' | null;
}

/** Null stands for a figure that is unknown or doesn't apply. */
export interface EntrantStanding {
  name: string;
  /** False for a model that left most of its decisions to the tactician. It is listed last. */
  ranked: boolean;
  runs: number;
  wins: number;
  floors: number;
  hpLost: number;
  /** The chance of winning, from 0 to 1, that one of its picks gave up by the tactician's estimate. */
  givenUp: (Interval & { picks: number }) | null;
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
  standings: EntrantStanding[];
  comparisons: Comparison[];
}

export interface ArenaGroup extends ArenaReport {
  conditions: ArenaConditions;
  /** Played on another simulator than today's. */
  outdated: boolean;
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
  acts: z.int().min(1).max(PRACTICE_ACTS).optional(),
  /** Empty for all five in turn. */
  character: z.enum(['', ...PRACTICE_CHARACTERS]).optional(),
});

/** The Arena view's form, as the player left it. */
export const arenaSettings = entry.partial({ models: true }).extend({ seeds: entry.shape.seeds.default(10) });

export const arenaCommands = {
  /** Leaves out what has been played before. */
  'arena.estimate': command(entry, returns<ArenaEstimate>()),
  'arena.start': command(entry),
  'arena.keepForm': command(entry.partial()),
  'arena.cancel': command(noInput),
  'arena.report': command(noInput, returns<ArenaGroup[]>()),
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
