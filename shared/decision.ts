import type { Action } from './move';
import type { Coordinates } from './snapshot';

/** The board after one Move; for ending the turn, after the enemies have acted. */
export interface Prediction {
  certain: boolean;
  hp: number;
  block: number;
  /** In the state's order, 0 if dead. */
  enemyHp: number[];
}

/** One or more actions to take, and what they lead to. */
export interface Option {
  /** The whole choice and its outcome in a line: "Bash, Defend: lose 7 HP, Nibbit 36". */
  label: string;
  /** None for "choose card by card", which asks again with single Moves. */
  steps: Action[];
  /** What sets a line apart from the favourite. */
  aim?: 'kill' | 'safest' | 'damage' | 'setup' | 'potion' | 'keepPotions' | 'cardByCard';
  /** The tactician's grounds, in a few words. */
  why?: string;
  /** For a line in a fight: the outcome of the whole turn. */
  outcome?: { hpLost: number; kills: number; certain: boolean; dies: boolean };
  route?: Coordinates[];
  /** In a shop: nothing else is to be bought. */
  wholeVisit?: boolean;
}

export interface Decision {
  /** The favourite first. Never empty. */
  options: Option[];
  /** The favourite is plainly best, or carries on what was already chosen. */
  plain: boolean;
}
