import { join } from 'node:path';
import { z } from 'zod';
import { arenaConditions } from '#shared/contract/arena';
import { thinkingLevel } from '#shared/contract/models';
import type { Decision, Option } from '#shared/decision';
import type { Snapshot } from '#shared/snapshot';
import type { Usage } from '#shared/usage';
import type { Core } from '../core/feature';
import { VersionedFile } from '../storage/versioned-file';
import type { RunMemory } from '#engine/tactician/memory';

export const TACTICIAN = 'tactician';

/** A real trade-off, kept so that every model meets the same one. */
export interface SavedDecision {
  snapshot: Snapshot;
  options: Option[];
  insight?: Decision['insight'];
  memory: RunMemory;
}

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

const answers = z.object({
  decisions: z.number(),
  steppedIn: z.number(),
  unusableReplies: z.number(),
  replies: z.number(),
  ms: z.number(),
  usage: z.custom<Usage>(isObject),
});

const runResult = answers.extend({
  seed: z.string(),
  character: z.string(),
  won: z.boolean(),
  floor: z.number(),
  hpLost: z.number(),
  /** The chance of winning that each of the model's picks gave up. */
  givenUp: z.object({ count: z.number(), sum: z.number(), squares: z.number() }).optional(),
});
const shuffledResult = answers.extend({ favourite: z.number(), firstListed: z.number() });

const entrantResults = z.object({
  id: z.string(),
  name: z.string(),
  endpoint: z.string().optional(),
  /** Absent for the tactician, and where release 0.1.0 didn't record it. */
  thinking: thinkingLevel.optional(),
  conditions: arenaConditions,
  runs: z.array(runResult),
  shuffled: shuffledResult.optional(),
  warmUp: answers.shape.usage.optional(),
});

const resultsSchema = z.object({ entrants: z.array(entrantResults).default([]) });
const decisionsSchema = z.object({ decisions: z.array(z.custom<SavedDecision>(isObject)).default([]) });

const firstFormat = z.object({
  entrants: z.array(
    z.looseObject({ release: z.string(), runs: z.array(z.looseObject({ seed: z.string() })) }),
  ),
});

/** Version 1 knew one act and one effort, and gave odd seeds to the Ironclad and even ones to the Silent. */
function addConditions(json: Record<string, unknown>): Record<string, unknown> {
  const entrants = firstFormat.safeParse(json).data?.entrants.map(({ release, runs, ...entrant }) => ({
    ...entrant,
    conditions: { simulator: release, acts: 1, effort: 'normal' },
    runs: runs.map((run) => ({ ...run, character: /[13579]$/.test(run.seed) ? 'IRONCLAD' : 'SILENT' })),
  }));
  return entrants ? { entrants } : json;
}

export type Answers = z.infer<typeof answers>;
export type RunResult = z.infer<typeof runResult>;
export type ShuffledResult = z.infer<typeof shuffledResult>;
export type EntrantResults = z.infer<typeof entrantResults>;

export interface ArenaFiles {
  results: VersionedFile<z.infer<typeof resultsSchema>>;
  decisions: VersionedFile<z.infer<typeof decisionsSchema>>;
}

export function openArenaFiles({ host, panel }: Core): ArenaFiles {
  return {
    results: new VersionedFile(join(host.home, 'arena.json'), resultsSchema, panel, {
      migrations: [addConditions],
    }),
    decisions: new VersionedFile(join(host.home, 'arena-decisions.json'), decisionsSchema, panel),
  };
}
