import type { SeatName } from '#shared/contract/play';
import type { TeammateWait } from '#shared/contract/teammate';
import type { Decision } from '#shared/decision';
import type { Move } from '#shared/move';
import type { Settings } from '#shared/settings';
import type { Snapshot } from '#shared/snapshot';
import type { Usage } from '#shared/usage';
import type { Model } from '../models/model';
import type { Journals } from '../runs/run-store';
import type { JudgedPick } from './drivers/picker';
import type { LiveBoard, GamePatience } from './game-link';
import type { Planner } from './planner';

/** How a seat behaves beside a co-op partner. */
export interface CoopRules {
  /** The partner's own view of the game. */
  partner(): Snapshot | undefined;
  /** Asked before every step, in the menus too: what to wait for, or a Move to play with no decision. */
  rule(board: LiveBoard): TeammateWait | Move | undefined;
  /** Past this, the tactician's favourite is played. */
  thinkingMs?(): number;
}

export interface SeatOptions {
  name: SeatName;
  /** Who holds the game's lock, for others to be told. */
  owner: string;
  planner: Planner;
  journals: Journals;
  patience?: GamePatience;
  coop?: CoopRules;
  /** These may change during a run. */
  model(): Model | undefined;
  settings(): Settings['play'];
  /** Recent lines of the team chat, or of Steer. */
  talk?(): string[];
  /** The least time between two Moves that the panel plays by itself. */
  paceMs?(): number;
  /** For the arena: the model is asked at every real choice, with the full list. */
  asksEveryChoice?: boolean;
  /** Goes on however many replies are unusable. */
  tolerant?: boolean;
  /** For play with nobody there to click. */
  stopWhenStuck?: boolean;
  onThinking?(text: string): void;
  onUsage?(usage: Usage): void;
  onFault?(error: unknown): void;
  /** Told of each of autoplay's picks, before it is played. */
  onPick?(pick: JudgedPick, board: LiveBoard, decision: Decision): void;
}
