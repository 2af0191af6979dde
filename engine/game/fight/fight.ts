import type { Random } from '../random';
import type { Card } from './card';
import type { Creature, Foe, Hero } from './creature';
import { Quality } from './hooks';
import { mapped, NONE } from './lists';
import type { CardQuestion, Suspension } from './questions';
import type { EncounterDef, Rulebook } from './rulebook';

export type FightKind = 'monster' | 'elite' | 'boss';

/** What stays the same for a whole fight. */
export interface Setting {
  readonly rulebook: Rulebook;
  readonly encounter: EncounterDef | undefined;
  readonly kind: FightKind;
  /** From 1. */
  readonly act: number;
  readonly ascension: number;
}

/** Answers a selection at once, so that the fight need not stop for it. */
export type Selector = (hero: Hero, question: CardQuestion) => readonly Card[];

/**
 * A fight in progress, changed in place. Answering a selection replaces its creatures with copies,
 * so keep no creature across an `apply`.
 */
export class Fight {
  heroes: readonly Hero[] = NONE;
  /** The first of `heroes`, and the second. They are faster to reach than the list. */
  hero!: Hero;
  partner: Hero | undefined = undefined;
  /** In the order that they act. The dead are gone, unless a power lets them linger. */
  foes: readonly Foe[] = NONE;
  round = 0;
  playersTurn = true;
  outcome: 'won' | 'lost' | undefined = undefined;
  /** Enemies that died, and that fled. */
  slain = 0;
  escaped = 0;
  nextUid = 2;
  /** Numbers the card plays. */
  plays = 0;
  /** Cards played for a player since the last action. */
  autoPlays = 0;
  /** A trait or monster in it may ask for cards, so any action may be suspended. */
  mayAsk = false;
  /** The events that any enemy has ever listened for, so that most are told to none. */
  foeEvents = 0;
  selector: Selector | undefined = undefined;
  /** Set while the fight waits for a selection, and while it goes on from one. */
  suspension: Suspension | undefined = undefined;

  /** Shuffles and enemies' picks have generators of their own, so two lines of play can meet the same luck. */
  declare readonly setting: Setting;
  declare random: Random;
  declare shuffles: Random;
  declare intents: Random;
  constructor(setting: Setting, random: Random, shuffles: Random, intents: Random) {
    this.setting = setting;
    this.random = random;
    this.shuffles = shuffles;
    this.intents = intents;
  }

  /** Puts a player in the place that their `uid` names. Placing the first removes any partner. */
  placeHero(hero: Hero): void {
    const isFirst = hero.uid === 0;
    if (isFirst) this.hero = hero;
    this.partner = isFirst ? undefined : hero;
    this.heroes = isFirst ? [hero] : [this.hero, hero];
  }

  clone(): Fight {
    return new Fight(this.setting, this.random, this.shuffles, this.intents).become(this);
  }

  /** Takes on the state of a fight with the same setting. */
  become(other: Fight): this {
    this.random = other.random.clone();
    this.shuffles = other.shuffles.clone();
    this.intents = other.intents.clone();
    this.placeHero(other.hero.copy(this));
    if (other.partner !== undefined) this.placeHero(other.partner.copy(this));
    this.foes = mapped(other.foes, copyFoe, this);
    return this.copyProgress(other);
  }

  /** The same without copying, from a fight that is then thrown away. */
  takeOver(other: Fight): void {
    this.random = other.random;
    this.shuffles = other.shuffles;
    this.intents = other.intents;
    this.foes = other.foes;
    for (const hero of other.heroes) {
      this.placeHero(hero);
      hero.fight = this;
      if (hero.osty !== undefined) hero.osty.fight = this;
    }
    for (const foe of this.foes) foe.fight = this;
    this.copyProgress(other);
  }

  private copyProgress(other: Fight): this {
    this.round = other.round;
    this.playersTurn = other.playersTurn;
    this.outcome = other.outcome;
    this.slain = other.slain;
    this.escaped = other.escaped;
    this.nextUid = other.nextUid;
    this.plays = other.plays;
    this.autoPlays = other.autoPlays;
    this.mayAsk = other.mayAsk;
    this.foeEvents = other.foeEvents;
    this.selector = other.selector;
    this.suspension = other.suspension;
    return this;
  }
}

const copyFoe = (foe: Foe, fight: Fight): Foe => foe.copy(fight);

export function livingFoes({ foes }: Fight): readonly Foe[] {
  for (let at = 0; at < foes.length; at++) if (foes[at]!.hp <= 0) return foes.filter(({ hp }) => hp > 0);
  return foes;
}

export function livingHeroes({ heroes, hero, partner }: Fight): readonly Hero[] {
  if (partner === undefined) return hero.hp > 0 ? heroes : NONE;
  return hero.hp > 0 && partner.hp > 0 ? heroes : heroes.filter(({ hp }) => hp > 0);
}

export function randomFoe(fight: Fight): Foe | undefined {
  return fight.random.pick(livingFoes(fight));
}

export function creatureOf(fight: Fight, uid: number): Creature | undefined {
  return fight.heroes[uid] ?? fight.foes.find((foe) => foe.uid === uid);
}

/** The factor on enemies' HP: 1 for a single player. */
export function coopScale({ partner, setting: { act, kind } }: Fight): number {
  if (partner === undefined) return 1;
  return 2 * (act === 1 ? 1.1 : act >= 3 && kind === 'boss' ? 1.3 : 1.2);
}

/** Ends the fight if a side has nobody left. */
export function judge(fight: Fight): void {
  if (fight.outcome !== undefined) return;
  if (livingHeroes(fight).length === 0) fight.outcome = 'lost';
  else if (!fight.foes.some(keepsFightGoing)) fight.outcome = 'won';
}

function keepsFightGoing({ hp, qualities }: Foe): boolean {
  return (qualities & Quality.holdsFight) !== 0 || (hp > 0 && (qualities & Quality.minion) === 0);
}
