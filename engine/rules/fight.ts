import type { Prediction } from '#shared/decision';
import type { Card, CardType, Intent, Named, Snapshot, TargetKind } from '#shared/snapshot';
import type { Effect } from './effect';
import type { Rule } from './rule';

/**
 * A fight in progress. The engine changes it in place, so search on `cloneFight` copies.
 * Everything `readonly` is shared between copies and replaced, never edited.
 */
export interface Fight {
  readonly setting: Setting;
  turn: number;
  playersTurn: boolean;
  /** A card is taking effect. */
  resolving: boolean;
  player: Fighter;
  /** In the state's order, the dead included. */
  enemies: Foe[];
  osty: Fighter | undefined;
  energy: number;
  stars: number;
  /** The next to be evoked first. */
  orbs: readonly FightOrb[];
  orbSlots: number;
  hand: readonly FightCard[];
  /** With a `Dealer`, the top card is the last. Without one, the order means nothing. */
  draw: readonly FightCard[];
  discard: readonly FightCard[];
  exhaust: readonly FightCard[];
  potions: readonly FightPotion[];
  tally: Tally;
  /** Why the numbers may be wrong. Empty while the fight is certain. */
  doubts: readonly Doubt[];
  /** Set once cards were drawn, made or chosen: what follows must be planned on the real state. */
  reveal: 'draw' | 'choice' | undefined;
  /** The numbers as the first selection opened, where the game stops to ask. */
  atChoice: Numbers | undefined;
  /** With a `Dealer` only: a selection that waits for `resolveChoice`. */
  choice: Choice | undefined;
  /** A death brings more enemies, so an empty field is no victory. */
  reinforcements: boolean;
}

/** What stays the same for a whole fight. */
export interface Setting {
  game: Snapshot['game'];
  maxEnergy: number;
  /** The rules of a power or relic. */
  rule(id: string): Rule;
  /** A card that an effect makes, such as a Shiv. */
  token(id: string, upgraded: boolean): FightCard;
  /** The game's names of the powers, relics and orbs in the state. */
  names: Map<string, string>;
  /** What the state left untold about the turn before it was read. */
  untold: 'nothing' | 'events' | 'eventsAndPlays';
  dealer?: Dealer;
}

/** Makes a fight real: cards are drawn, dice are rolled and choices wait for an answer. */
export interface Dealer {
  /** An integer from 0 to `bound - 1`. */
  random(bound: number): number;
  /** The other player's fight, which shares this one's `enemies` array. */
  partner?(): Fight | undefined;
}

/** A power, or a relic with its counter. */
export interface Trait {
  readonly rule: Rule;
  readonly amount: number;
}

export interface Fighter {
  hp: number;
  maxHp: number;
  block: number;
  traits: readonly Trait[];
  /** HP lost since this side of the round began. */
  lost: number;
  /** Absent on the player and Osty. */
  readonly info: FoeInfo | undefined;
  /** Its planned attack, before Strength and every other modifier. */
  damage: number;
  hits: number;
  stunned: boolean;
}

export interface Foe extends Fighter {
  readonly info: FoeInfo;
}

export interface FoeInfo extends Named {
  key: string;
  hittable: boolean;
  intents?: readonly Intent[];
  /** How far `damage` may be below the truth, as the game shows it rounded. */
  slack: number;
}

export interface FightOrb {
  readonly id: string;
  /** Before Focus. A Dark orb's `evoke` is all that it has gathered. */
  readonly passive: number;
  readonly evoke: number;
}

/** A card or a potion. */
export interface Playable extends Named {
  target: TargetKind;
  effects: readonly Effect[];
  /** False if `effects` is only a guess. */
  modelled: boolean;
}

export type FightPotion = Readonly<Playable>;

export interface FightCard extends Readonly<Playable> {
  /** Cards that the engine made have keys that start with `new:`. */
  readonly key: string;
  readonly type: CardType;
  readonly upgraded: boolean;
  /** Before powers and relics: see `costOf`. */
  readonly cost: number | 'X';
  readonly starCost: number | 'X';
  readonly keywords: readonly string[];
  /** What it does if it is in the hand when the turn ends. */
  readonly held: readonly Effect[];
  readonly playableIf?: (fight: Fight) => boolean;
  readonly discount?: (fight: Fight) => number;
  /** The state hides one of its numbers. */
  readonly unsure?: boolean;
  /** What it was read from. Absent on a card that nobody has seen yet. */
  readonly source?: Card;
}

/** What has happened in this turn. */
export interface Tally {
  cards: number;
  /** Of `cards`, the plays that were no card's first. */
  replays: number;
  attacks: number;
  skills: number;
  powers: number;
  shivs: number;
  ethereals: number;
  ostyAttacks: number;
  cardBlocks: number;
  energySpent: number;
  starsGained: number;
  drawn: number;
  discarded: number;
  exhausted: number;
  created: number;
  dooms: number;
  wounds: number;
  /** Block given to other players. */
  blockGiven: number;
  /** A card ended the turn. */
  over: boolean;
}

export interface Doubt {
  /** The first four are things that aren't modelled; `hidden` is something that the state doesn't tell. */
  kind: 'card' | 'power' | 'relic' | 'potion' | 'random' | 'intent' | 'hidden';
  id: string;
  name: string;
}

export interface Choice {
  purpose: 'discard' | 'exhaust';
  count: number;
  cards: readonly FightCard[];
}

export type Numbers = Omit<Prediction, 'certain'>;

export const handLimit = 10;

export function newTally(): Tally {
  return {
    cards: 0,
    replays: 0,
    attacks: 0,
    skills: 0,
    powers: 0,
    shivs: 0,
    ethereals: 0,
    ostyAttacks: 0,
    cardBlocks: 0,
    energySpent: 0,
    starsGained: 0,
    drawn: 0,
    discarded: 0,
    exhausted: 0,
    created: 0,
    dooms: 0,
    wounds: 0,
    blockGiven: 0,
    over: false,
  };
}

export function newFighter<Info extends FoeInfo | undefined>(
  hp: number,
  maxHp: number,
  info: Info,
): Fighter & { info: Info } {
  return { hp, maxHp, block: 0, traits: [], lost: 0, info, damage: 0, hits: 0, stunned: false };
}

export function cloneFight(fight: Fight): Fight {
  const copy = { ...fight };
  copy.player = { ...fight.player };
  copy.enemies = fight.enemies.map((foe) => ({ ...foe }));
  copy.osty = fight.osty && { ...fight.osty };
  copy.tally = { ...fight.tally };
  return copy;
}

export function numbersOf({ player, enemies }: Fight): Numbers {
  return { hp: player.hp, block: player.block, enemyHp: enemies.map((foe) => foe.hp) };
}

export function isCertain(fight: Fight): boolean {
  return fight.doubts.length === 0;
}

/** An English name for an id: Demon Form for `DEMON_FORM_POWER`. */
export function titled(id = ''): string {
  const words = id
    .replace(/_(POWER|ORB)$/, '')
    .toLowerCase()
    .split('_');
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
}

export function doubt(fight: Fight, kind: Doubt['kind'], about: { id: string; name?: string }): void {
  if (fight.doubts.some((known) => known.kind === kind && known.id === about.id)) return;
  const name = about.name ?? fight.setting.names.get(about.id) ?? titled(about.id);
  fight.doubts = [...fight.doubts, { kind, id: about.id, name }];
}

/** Something changed that only the next state tells. */
export function replan(fight: Fight): void {
  fight.reveal ??= 'draw';
}

const mostRepeats = 500;

/** Keeps a wild number in a state from stalling a search. */
export function limited(fight: Fight, repeats: number, about: Named): number {
  if (repeats > mostRepeats) doubt(fight, 'hidden', about);
  return Math.min(repeats, mostRepeats);
}

export function canBeHit(foe: Foe): boolean {
  return foe.hp > 0 && foe.info.hittable;
}

export function isFoe(fighter: Fighter): fighter is Foe {
  return fighter.info !== undefined;
}

export function outcomeOf(fight: Fight): 'won' | 'lost' | undefined {
  if (fight.player.hp <= 0) return 'lost';
  return fight.reinforcements || fight.enemies.some((foe) => foe.hp > 0) ? undefined : 'won';
}

/** Without a dealer it is the healthiest enemy, so that luck is not counted as a kill. */
export function randomFoe(fight: Fight, cause: { id: string; name?: string }): Foe | undefined {
  const foes = fight.enemies.filter(canBeHit);
  if (foes.length < 2) return foes[0];
  if (fight.setting.dealer) return foes[fight.setting.dealer.random(foes.length)];
  doubt(fight, 'random', cause);
  return foes.reduce((best, foe) => (foe.hp + foe.block > best.hp + best.block ? foe : best));
}
