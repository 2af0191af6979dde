import type { Power } from '#shared/snapshot';
import type { Play } from './effect';
import type { Fight, FightCard, Fighter, Foe } from './fight';

export interface Hit {
  source: Fighter | undefined;
  /** Absent while a card's number is shown without a target. */
  target: Fighter | undefined;
  card: FightCard | undefined;
  attack: boolean;
  blocked: number;
  lost: number;
}

export interface Application {
  id: string;
  target: Fighter;
  amount: number;
}

/** `me` holds the power or relic, and `n` is its amount or counter. */
type Hook<Detail, Result> = (fight: Fight, me: Fighter, n: number, detail: Detail) => Result;

/** What a power or relic can react to, and what it is told. */
export interface Events {
  fightStart: undefined;
  victory: undefined;
  /** The holder's own turn. For the player, after the draw. */
  turnStart: undefined;
  /** The first thing after the player ends the turn. */
  turnClosing: undefined;
  /** Before the hand is discarded and before `turnEnd`. */
  turnEnding: undefined;
  turnEnd: undefined;
  /** After the enemies' turn. */
  roundEnd: undefined;
  beforePlay: Play;
  /** Heard by the powers that were there before the card, those of enemies too. */
  afterPlay: Play;
  /** Heard by all, after `afterPlay`. */
  cardDone: undefined;
  usedPotion: Play;
  /** Before the damage lands. */
  attacked: Hit;
  /** After any damage that the holder survived, blocked or not. */
  damaged: Hit;
  dealt: Hit;
  died: undefined;
  /** A dead enemy's place in the enemies' turn. */
  missedTurn: undefined;
  enemyDied: Foe;
  ostyLost: number;
  gainedBlock: number;
  /** The holder got this much more of this very power. */
  stacked: number;
  /** The player put a power on an enemy. */
  applied: Application;
  drew: FightCard;
  shuffled: undefined;
  discarded: FightCard;
  exhausted: FightCard;
  created: FightCard;
  starsChanged: number;
  channelled: undefined;
  evokedLightning: Foe;
}

/** What a power or relic can change. Each gives a term, a factor or a limit. */
export interface Modifiers {
  dealBonus: Hook<Hit, number>;
  dealScale: Hook<Hit, number>;
  takeBonus: Hook<Hit, number>;
  takeScale: Hook<Hit, number>;
  /** The most that any one damage can be. */
  takeCap: Hook<undefined, number>;
  /** The HP really lost, given what got past Block. */
  loss: Hook<number, number>;
  blockBonus: Hook<FightCard, number>;
  blockScale: Hook<FightCard, number>;
  /** How much Block outlasts the turn. */
  keepsBlock: Hook<undefined, number>;
  costBonus: Hook<FightCard, number>;
  frees: Hook<FightCard, boolean>;
  forbids: Hook<FightCard, boolean>;
  /** Extra plays of a card. Asked once for each card, so it may use itself up. */
  replays: Hook<FightCard, number>;
  energyBonus: Hook<undefined, number>;
  drawBonus: Hook<undefined, number>;
}

export type Hooks = { [Event in keyof Events]?: Hook<Events[Event], void> };

/**
 * How far the engine follows a thing. `shown`: it isn't simulated, but a state shows what it did before that
 * changes HP or Block. `doubted`: predictions are uncertain where it may act. `idle`: it does nothing in a fight.
 */
export type Reach = 'simulated' | 'shown' | 'doubted' | 'idle';

export interface Behaviour extends Hooks, Partial<Modifiers> {
  /** `simulated` unless given. */
  reach?: Reach;
  /** What it `frees` costs no stars either. */
  freesStars?: boolean;
  /** Whether a relic's text fits the rule, or the rule as that text changes it. */
  restated?(text: string): boolean | Behaviour;
  debuff?: boolean;
  /** It is not removed at 0. */
  stays?: boolean;
  /** It acts before the holder's other relics. */
  early?: boolean;
  /** Its damage modifiers count for Osty's attacks too. */
  helpsOsty?: boolean;
  /** The counter of a relic whose mod reports none. */
  uncounted?(fight: Fight): number;
  /** The amount to keep, where it isn't the one that the mod reports. */
  reads?(fight: Fight, me: Fighter, power: Power): number;
  /** When it goes away by itself: all at once, or by one. */
  fades?: 'turnEnd' | 'roundEnd' | 'oneATurn' | 'oneARound';
}

export interface Rule extends Behaviour {
  id: string;
  kind: 'power' | 'relic' | 'mark';
  modelled: boolean;
}

export type Behaviours = Record<string, Behaviour>;
