import { z } from 'zod';
import { EFFORTS, type Option } from '../decision';
import type { Insight, UnknownContent } from '../insight';
import { type Order, orderSchema } from '../orders';
import type { DecisionRecord } from '../journal';
import type { Action } from '../move';
import type { Notice } from '../notice';
import type { Coordinates, RunEnding, Snapshot, WaitingFor } from '../snapshot';
import type { Usage } from '../usage';
import { command, noInput, returns } from './define';

export const playSettings = z.object({
  ask: z.enum(['whenItMatters', 'everyTurn', 'everyCard', 'never']).default('whenItMatters'),
  effort: z.enum(EFFORTS).default('normal'),
  leaveFights: z.boolean().default(false),
  /** Standing notes for the model, such as "go for poison". */
  notes: z.string().max(1000).default(''),
  /** A pause after each Move, so that a person can follow. */
  pace: z.enum(['fast', 'watch']).default('watch'),
});

export const PRACTICE_ACTS = 3;

export const runSetupSchema = z.object({
  character: z.string().max(100).optional(),
  ascension: z.int().min(0).max(20).optional(),
  mode: z.enum(['standard', 'blitz', 'dread', 'custom']).optional(),
  seed: z.string().max(100).optional(),
  /** A practice run ends after this act. */
  acts: z.int().min(1).max(PRACTICE_ACTS).optional(),
  /** Opens the saved run instead of a new one. */
  continue: z.boolean().optional(),
});
export type RunSetup = z.infer<typeof runSetupSchema>;

export const MOST_RUNS_IN_A_ROW = 100;

const autoplaySetupSchema = runSetupSchema.extend({
  /** How many runs to play in a row. */
  runs: z.int().min(1).max(MOST_RUNS_IN_A_ROW).optional(),
});
export type AutoplaySetup = z.infer<typeof autoplaySetupSchema>;

export const seatName = z.enum(['player', 'teammate']);
export type SeatName = z.infer<typeof seatName>;

/** A seat as the window showed it. A command is refused if what it rests on has changed since that revision. */
export const seatTarget = z.object({ seat: seatName, revision: z.int() });
export type SeatTarget = z.infer<typeof seatTarget>;

export const playCommands = {
  /** Starts autoplay in the player's game. With a setup it starts a run from the menu first. */
  'play.start': command(autoplaySetupSchema.optional()),
  /** Finishes the screens after a run, and has autoplay play a new one like it. */
  'play.again': command(seatTarget.extend({ seat: z.literal('player') })),
  /** Hands the player's seat to autoplay, for good or for one step, to advice, or back to the player. */
  'play.drive': command(
    seatTarget.extend({ seat: z.literal('player'), as: z.enum(['autoplay', 'step', 'advice', 'player']) }),
  ),
  /** It needs no revision, since it is never refused. */
  'play.pause': command(z.object({ seat: seatName })),
  /** Goes on with the driver that stopped. */
  'play.resume': command(seatTarget),
  'play.dismissInterrupted': command(noInput),
  /** The player's own click on an Option of the advice or on a Move, by its place in that revision's list. */
  'play.choose': command(seatTarget.extend({ list: z.enum(['options', 'moves']), index: z.int().min(0) })),
  /** A line for Steer. `PanelState.steer` shows what came of it. */
  'play.instruct': command(
    seatTarget.extend({ seat: z.literal('player'), text: z.string().trim().min(1).max(1000) }),
  ),
  'play.order': command(seatTarget.extend({ order: orderSchema })),
  'play.dropOrder': command(seatTarget.extend({ order: orderSchema })),
  'play.feed': command(z.object({ seat: seatName }), returns<DecisionRecord[]>()),
};

/** What can hold a seat. While none does, the player plays. */
export const driverKind = z.enum(['autoplay', 'advice', 'teammate', 'agent']);
export type DriverKind = z.infer<typeof driverKind>;

export type Activity =
  | { kind: 'idle' }
  | { kind: 'waiting'; for: WaitingFor }
  | { kind: 'thinking'; model?: string }
  | { kind: 'acting'; label: string }
  | { kind: 'advising' }
  /** Play goes on by itself once the player has clicked in the game. */
  | { kind: 'needsPlayer'; notice: Notice }
  /** With a notice, play stopped by itself. */
  | { kind: 'paused'; notice?: Notice }
  | { kind: 'finished'; outcome: RunEnding };

export interface Advice {
  options: Option[];
  /** From 1. */
  choice: number;
  reason?: string;
  insight?: Insight;
  /** Absent for the tactician's own advice. */
  model?: string;
}

/** One Seat as the window shows it. */
export interface SeatView {
  seat: SeatName;
  /** Grows whenever the board, the advice, the driver or the run changes. */
  revision: number;
  driver: DriverKind | 'player';
  /** While it is paused: the driver that Resume goes on with. */
  resumes?: DriverKind;
  activity: Activity;
  snapshot?: Snapshot;
  /** Labels of the legal Moves. */
  moves: string[];
  /** What each of `moves` does. */
  actions: Action[];
  advice?: Advice;
  route?: Coordinates[];
  orders: Order[];
  unknown?: UnknownContent[];
  /** Absent where the tactician plays alone. */
  model?: string;
  runId?: string;
  /** Present while several runs are played in a row. */
  series?: { number: number; runs: number };
  /** Of this run. */
  usage: Usage;
}

export interface PlayState extends Partial<Record<SeatName, SeatView>> {
  /** The player's game closed in the middle of a run. With `autoplay`, that goes on once the run is open again. */
  interrupted?: { autoplay: boolean };
}

export interface PlayEvents {
  'play.decision': { seat: SeatName; runId: string; record: DecisionRecord };
  /** The model's thinking so far on the current decision. */
  'play.thinking': { seat: SeatName; text: string };
}
