import { z } from 'zod';
import { type Option } from '../decision';
import { type Order, orderSchema } from '../orders';
import type { DecisionRecord } from '../journal';
import type { Action } from '../move';
import type { Notice } from '../notice';
import type { Coordinates, Outcome, Snapshot, WaitingFor } from '../snapshot';
import type { Usage } from '../usage';
import { command, noInput, returns } from './define';

export const playSettings = z.object({
  ask: z.enum(['whenItMatters', 'everyTurn', 'everyCard', 'never']).default('whenItMatters'),
  leaveFights: z.boolean().default(false),
  /** Standing notes for the model, such as "go for poison". */
  notes: z.string().max(1000).default(''),
  /** A pause after each Move, so that a person can follow. */
  pace: z.enum(['fast', 'watch']).default('watch'),
});

export const runSetupSchema = z.object({
  character: z.string().max(100).optional(),
  ascension: z.int().min(0).max(20).optional(),
  mode: z.enum(['standard', 'blitz', 'dread', 'custom']).optional(),
  seed: z.string().max(100).optional(),
  /** Opens the saved run instead of a new one. */
  continue: z.boolean().optional(),
});
export type RunSetup = z.infer<typeof runSetupSchema>;

export const seatName = z.enum(['player', 'teammate']);
export type SeatName = z.infer<typeof seatName>;

export const playCommands = {
  /** Starts or resumes autoplay. With a setup it starts a run from the menu first. */
  'play.start': command(runSetupSchema.optional()),
  'play.pause': command(noInput),
  'play.step': command(noInput),
  'play.advise': command(noInput),
  /** The player's own click on an Option of the advice or on a Move, by its place in that revision's list. */
  'play.choose': command(
    z.object({ revision: z.int(), list: z.enum(['options', 'moves']), index: z.int().min(0) }),
  ),
  /** Said mid-run: it reaches the model, and any order in it steers the tactician. */
  'play.instruct': command(z.object({ text: z.string().min(1).max(1000) })),
  'play.order': command(z.object({ seat: seatName, order: orderSchema })),
  'play.dropOrder': command(z.object({ seat: seatName, kind: z.string().max(20) })),
  'play.feed': command(z.object({ seat: seatName }), returns<DecisionRecord[]>()),
};

export type Driver = 'player' | 'autoplay' | 'agent';

export type Activity =
  | { kind: 'idle' }
  | { kind: 'waiting'; for: WaitingFor }
  | { kind: 'thinking'; model?: string }
  | { kind: 'acting'; label: string }
  | { kind: 'advising' }
  /** Play goes on by itself once the player has clicked in the game. */
  | { kind: 'needsPlayer'; notice: Notice }
  /** With a notice, play stopped by itself. With `advice`, it is Advise that stopped, and that is to be resumed. */
  | { kind: 'paused'; notice?: Notice; advice?: true }
  | { kind: 'finished'; outcome: Outcome };

export interface Advice {
  options: Option[];
  /** From 1. */
  choice: number;
  reason?: string;
  /** Absent for the tactician's own advice. */
  model?: string;
}

/** One Seat as the window shows it. */
export interface SeatView {
  driver: Driver;
  /** Advise is on. */
  advising: boolean;
  activity: Activity;
  revision: number;
  snapshot?: Snapshot;
  /** Labels of the legal Moves. */
  moves: string[];
  /** What each of `moves` does. */
  actions: Action[];
  advice?: Advice;
  route?: Coordinates[];
  orders: Order[];
  /** Absent where the tactician plays alone. */
  model?: string;
  runId?: string;
  /** Of this run. */
  usage: Usage;
}

export type PlayState = Partial<Record<SeatName, SeatView>>;

export interface PlayEvents {
  'play.decision': { seat: SeatName; runId: string; record: DecisionRecord };
  /** The model's thinking so far on the current decision. */
  'play.thinking': { seat: SeatName; text: string };
}
