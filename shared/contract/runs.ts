import { z } from 'zod';
import type { DecisionRecord, DecisionWithBoard } from '../journal';
import type { RunEnding } from '../snapshot';
import type { Usage } from '../usage';
import type { ChatEntry } from './chat';
import { command, noInput, returns } from './define';
import type { ModId } from './games';
import type { SeatName } from './play';

export interface RunHeader {
  id: string;
  startedAt: string;
  mod: ModId;
  practice: boolean;
  seat: SeatName;
  character?: string;
  characterName?: string;
  seed?: string;
  ascension?: number;
}

export interface RunSummary extends RunHeader {
  outcome?: RunEnding;
  act?: number;
  floor?: number;
  decisions: number;
  models: string[];
  usage: Usage;
  /** Time played, breaks left out. */
  ms: number;
  lastAt: string;
  /** The journal's size. */
  bytes: number;
}

export interface FloorPoint {
  floor: number;
  hp?: number;
  maxHp?: number;
  tokens: number;
  cost: number;
}

export interface RunDetail {
  summary: RunSummary;
  floors: FloorPoint[];
  decisions: DecisionRecord[];
  chat: ChatEntry[];
}

const run = z.object({ id: z.string().regex(/^[\w-]{1,64}$/) });

export const runsCommands = {
  /** The newest first. */
  'runs.list': command(noInput, returns<{ runs: RunSummary[]; unreadable: number; bytes: number }>()),
  'runs.open': command(run, returns<RunDetail>()),
  'runs.decision': command(run.extend({ number: z.int().min(1) }), returns<DecisionWithBoard | null>()),
  'runs.export': command(run, returns<string>()),
  'runs.delete': command(run),
};

export interface RunsState {
  /** Grows when a run starts, ends or is deleted. */
  revision: number;
}
