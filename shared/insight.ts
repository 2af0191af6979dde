// What the game doesn't show. `shared/insight-words.ts` words it. Chances run from 0 to 1.
import type { Intent, Named } from './snapshot';

/** A smaller difference in the chance of winning a fight isn't worth telling. */
export const TELLING_ODDS = 0.04;

export interface EnemyMove {
  name: string;
  intents: Intent[];
  /** The powers and cards that it gives, such as "Weak 2". */
  effects?: string[];
}

export interface EnemyOutlook {
  key: string;
  name: string;
  /** False for an unknown enemy, and for one that has left its pattern. `turns` is then empty. */
  confident: boolean;
  /** For each turn after this one, its possible moves, the likeliest first. */
  turns: (EnemyMove & { odds: number })[][];
}

/** The cards whose draw changes the fight most, if the favourite is played. */
export interface KeyDraw {
  /** Within this turn, or in the next hand. */
  when: 'now' | 'next';
  cards: string[];
  /** Of drawing at least one of them. It is exact: `draws` cards from a `pile` that holds `copies`. */
  odds: number;
  draws: number;
  pile: number;
  copies: number;
  /** With at least one of them, against none. These are sampled. */
  hpSaved: number;
  winChance: { hit: number; miss: number };
}

export interface EnemyPreview {
  name: string;
  count: number;
  hp: number;
  powers: Pick<Named, 'name' | 'text'>[];
  moves: EnemyMove[];
}

/** A boss or an elite that lies ahead, and how the deck would fare at today's HP, without potions. */
export interface FightPreview {
  kind: 'elite' | 'boss';
  name: string;
  /** It may be in the very next room. */
  next: boolean;
  hpCost: number;
  winChance: number;
  /** For a boss some way off: its cost with the usual finds until then, which is what choices are valued by. */
  hpCostThen?: number;
  enemies: EnemyPreview[];
}

/** Something that we have no rule for, or whose rule no longer fits what the mod says of it. */
export interface UnknownContent extends Pick<Named, 'id' | 'name'> {
  kind: 'character' | 'enemy' | 'power' | 'orb' | 'relic' | 'potion' | 'card' | 'enchantment' | 'event';
}

export interface Insight {
  enemies?: EnemyOutlook[];
  draw?: KeyDraw;
  /** Outside fights: the chance of winning the run before this choice. */
  runChance?: number;
  ahead?: FightPreview[];
  unknown: UnknownContent[];
}
