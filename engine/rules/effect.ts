import type { Fight, FightCard, Foe, Playable } from './fight';

export type Op =
  | 'attack'
  | 'ostyAttack'
  /** Not an attack: no modifier applies, but Block does. */
  | 'damage'
  | 'loseHp'
  | 'block'
  | 'power'
  | 'draw'
  | 'energy'
  | 'stars'
  | 'heal'
  | 'healPercent'
  | 'maxHp'
  | 'channel'
  | 'evoke'
  | 'orbSlots'
  | 'summon'
  | 'forge'
  | 'create'
  | 'discard'
  | 'exhaust'
  | 'exhaustRandom'
  /** Puts cards that can't be foreseen into the hand. */
  | 'fetch'
  /** A selection that changes no number in this turn. */
  | 'choose'
  /** Changes nothing in this turn or the enemies' next. */
  | 'later'
  /** Raises a doubt if a power or relic answers what it does to cards. */
  | 'mayTrigger'
  | 'special';

export type Aim = 'self' | 'target' | 'all' | 'random' | 'ally';

export type PileName = 'hand' | 'draw' | 'discard';

/** `past` marks a count of events, which a state doesn't list. */
export type Count = ((fight: Fight, play: Play) => number) & { past?: boolean };

/** One thing that a card or potion does. In a recipe, a number may be the name of one of the card's vars. */
export interface Effect<Amount = number> {
  op: Op;
  aim: Aim;
  amount: Amount;
  times: Amount;
  /** The power, orb or card. */
  id?: string;
  pile?: PileName;
  /** Adds `each` for every one counted, to the amount or to the times. */
  per?: { count: Count; each: Amount; adds: 'amount' | 'times' };
  when?: (fight: Fight, play: Play) => boolean;
  run?: (fight: Fight, play: Play, amount: number) => void;
  /** The vars that the numbers came from. */
  amountVar?: string;
  timesVar?: string;
  /** How far `amount` may be below the truth, as the game shows it rounded. */
  slack?: number;
}

/** A card or potion while it takes effect. */
export interface Play {
  source: Playable;
  card: FightCard | undefined;
  target: Foe | undefined;
  /** What was paid for an X cost. */
  x: number;
  energy: number;
  /** Attack damage so far, blocked or not. */
  dealt: number;
  hits: number;
  kills: number;
  /** Cards that it has discarded or exhausted. */
  moved: number;
}

export function newPlay(source: Playable, card: FightCard | undefined, target: Foe | undefined): Play {
  return { source, card, target, x: 0, energy: 0, dealt: 0, hits: 0, kills: 0, moved: 0 };
}
