import type { Estimate, Option, Prediction } from './decision';
import type { Action } from './move';
import type { Screen, Snapshot } from './snapshot';
import type { Usage } from './usage';

/** `fallback` is the tactician stepping in for a model that gave no usable answer, or none in time. */
export type Decider = 'routine' | 'tactician' | 'model' | 'fallback' | 'agent' | 'player';

export interface PlayedMove {
  label: string;
  status: 'done' | 'refused' | 'unknown';
  predicted?: Prediction;
  /** Set where the game did not do as predicted. */
  actual?: Omit<Prediction, 'certain'>;
}

/** One decision as the feed shows it. */
export interface DecisionRecord {
  /** From 1 in each run. */
  number: number;
  at: string;
  screen: Screen;
  floor?: number;
  hp?: number;
  options: string[];
  /** From 1. */
  choice: number;
  /** What the window needs to word the chosen Option. */
  chosen?: Pick<Option, 'gist' | 'outcome'>;
  /** The first step of what was chosen. */
  action?: Action;
  /** What the tactician expected of the choice, and the label of its best Option where that was another. */
  estimate?: Estimate;
  better?: string;
  chooser: Decider;
  /** The player did it in the game, and it was worked out from the states before and after. */
  byHand?: true;
  /** What Advise recommended. `followed` is absent where the states don't show what the player did. */
  advice?: { label: string; reason?: string; model?: string; followed?: boolean };
  model?: string;
  reason?: string;
  thinking?: string;
  moves: PlayedMove[];
  /** From the board being ready to the choice being made. */
  ms: number;
  usage?: Usage;
}

export interface DecisionWithBoard extends DecisionRecord {
  snapshot?: Snapshot;
}
