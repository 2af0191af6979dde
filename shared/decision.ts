import type { Insight } from './insight';
import type { Action } from './move';
import type { Coordinates, RoomKind } from './snapshot';

/** The board after one Move; for ending the turn, after the enemies have acted. */
export interface Prediction {
  certain: boolean;
  hp: number;
  block: number;
  /** In the state's order, 0 if dead. */
  enemyHp: number[];
}

/** A card or potion of a turn, by name. */
export interface NamedPlay {
  name: string;
  /** An enemy's name, where there are several. */
  target?: string;
  onPartner?: boolean;
}

/** What an Option does, where that is more than one Move. `shared/option-words.ts` words it. */
export type Gist =
  /** `later` is what would follow, where only the first play is chosen. No plays is ending the turn. */
  | { kind: 'turn'; plays: NamedPlay[]; later?: NamedPlay[] }
  /** Every room up to the boss, and the column of the first, from 1. */
  | { kind: 'route'; rooms: RoomKind[]; column: number }
  | { kind: 'basket'; items: string[]; gold: number };

/** An enemy that a turn changes. */
export interface EnemyChange {
  name: string;
  hpBefore: number;
  /** 0 if it is killed. */
  hp: number;
  /** `hp` rests on chance. */
  rough?: boolean;
  flees?: boolean;
  debuffs?: { id: 'VULNERABLE' | 'WEAK' | 'POISON' | 'DOOM'; amount: number }[];
}

/** How a turn ends, after the enemies have acted. */
export interface TurnOutcome {
  /** Below 0 for healing. */
  hpLost: number;
  kills: number;
  certain: boolean;
  dies: boolean;
  wins?: boolean;
  /** Cards are drawn on the way, which may add to it. */
  draws?: boolean;
  enemies?: EnemyChange[];
  /** Why it is not certain: a random effect, an enemy's hidden move, or something that isn't modelled. */
  doubts?: { cause: 'random' | 'intent' | 'unknown'; name: string }[];
}

/** What the tactician expects of an Option. Chances run from 0 to 1. */
export interface Estimate {
  /** Of winning the run, after this Option. */
  runChance: number;
  /** How much of that chance it gives up against the best Option, and the standard error of that. */
  behind: number;
  error: number;
  fight?: {
    /** The same distance in HP, with risk and potions priced in. */
    hpBehind: number;
    winChance: number;
    /** What the rest of the fight should cost, this turn included. */
    hpCost: number;
  };
}

/** How long the tactician thinks. */
export const EFFORTS = ['quick', 'normal'] as const;
export type Effort = (typeof EFFORTS)[number];

/** One or more actions to take, and what they lead to. */
export interface Option {
  /** The whole choice in a line, for the journal, the terminal, MCP and prompts. With a gist, `labelOf` makes it. */
  label: string;
  /** The window words this and `outcome`. Without it, the label is the name of what is done. */
  gist?: Gist;
  /** None for "choose card by card", which asks again with single Moves. */
  steps: Action[];
  /** What sets a line apart from the favourite. */
  aim?: 'kill' | 'safest' | 'damage' | 'setup' | 'potion' | 'keepPotions' | 'cardByCard';
  /** The tactician's grounds, in a few words. */
  why?: string;
  estimate?: Estimate;
  /** It is too close to the favourite to call, or its worth rests on unknown content. Never set on the favourite. */
  close?: boolean;
  /** For a line in a fight: the outcome of the whole turn. */
  outcome?: TurnOutcome;
  /** In co-op: the player's plays that should come before this line. */
  partnerFirst?: NamedPlay[];
  route?: Coordinates[];
  /** The route is clearly not the best, so whoever picks it means to keep to it. */
  detour?: boolean;
  /** In a shop: nothing else is to be bought. */
  wholeVisit?: boolean;
}

export interface Decision {
  /** The favourite first. Never empty. */
  options: Option[];
  /** The favourite is plainly best, or carries on what was already chosen. */
  plain: boolean;
  /** The tactician can't tell what the choice does, so only a model or the player may make it. */
  blind?: boolean;
  /** Present where the plan's context asked for it. */
  insight?: Insight;
}
