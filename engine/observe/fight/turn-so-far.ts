// What a player has done before this state, as far as it tells.
import type { Combat } from '#shared/snapshot';
import {
  type Card,
  type Hero,
  is,
  Keyword,
  maxEnergyOf,
  powerOf,
  relicOf,
  newTally,
  type Tally,
  type Tallied,
} from '../../game/fight';
import { maybe, type Secret, secret } from './secrets';

/** What the state doesn't tell of this turn. With `nothing`, the player has done nothing yet. */
export type Untold = 'nothing' | 'events' | 'eventsAndPlays';

type Plays = NonNullable<Combat['playedThisTurn']>;

const USUAL_HAND = 5;
const PLAYS_OTHERS = ['BEAT_DOWN', 'CASCADE', 'CATASTROPHE', 'DECISIONS_DECISIONS', 'HAVOC', 'UPROAR'];

const playsUncounted = (card: Card): boolean =>
  is(card, Keyword.sly) || card.replays > 0 || PLAYS_OTHERS.includes(card.def.id);

export function untoldIn({ playedThisTurn }: Combat, hero: Hero): Untold {
  if (!playedThisTurn) return 'eventsAndPlays';
  // A mod counts only the cards played through it: none that a person or another card played.
  if (playedThisTurn.cards > 0) return hero.discard.some(playsUncounted) ? 'eventsAndPlays' : 'events';
  return hero.energy < hero.maxEnergy ? 'eventsAndPlays' : 'nothing';
}

/** Powers and relics that have certainly done this as the turn started, if they were there by then. */
const turnStarters: Partial<Record<Tallied, readonly string[]>> = {
  wounds: ['INFERNO', 'CRIMSON_MANTLE'],
  exhausted: ['TOASTY_MITTENS', 'DRUM_OF_BATTLE', 'TYRANNY'],
  dooms: ['COUNTDOWN', 'NEUROSURGE'],
};

const EVENTS: readonly Tallied[] = [
  'wounds',
  'exhausted',
  'dooms',
  'discarded',
  'drawn',
  'created',
  'starsGained',
  'ostyAttacks',
  'cardBlocks',
  'shivs',
  'freeAttacks',
  'powers',
];

/** The odds that something has happened in this turn. */
function oddsOfEvent(what: Tallied, hero: Hero, untold: Untold): number {
  const isStarted = turnStarters[what]?.some((id) => powerOf(hero, id) ?? relicOf(hero, id)) ?? false;
  if (untold === 'nothing') return Number(isStarted);
  if (isStarted) return 0.9;
  if (what === 'cardBlocks') return hero.block > 0 ? 0.8 : 0.01;
  if (what === 'exhausted' && hero.exhaust.length === 0) return 0;
  if (what === 'shivs' && !hero.exhaust.some((card) => is(card, Keyword.shiv))) return 0;
  return 0.05;
}

/** What is sure, or hardly matters. */
export function presumeTally(hero: Hero, { playedThisTurn }: Combat): void {
  Object.assign(hero.tally, playedThisTurn, {
    dealtCards: USUAL_HAND,
    energySpent: Math.max(0, maxEnergyOf(hero) - hero.energy),
  });
}

/** An ordinary turn, for cards that count a whole fight and are not in the hand to show their totals. */
function earlierTurns(hero: Hero, more: number): Tally {
  const turns = hero.turn - 1 + more;
  const sometimes = Math.floor(turns / 2) + more;
  return Object.assign(newTally(), {
    cards: 3 * turns,
    attacks: 2 * turns,
    skills: turns,
    dealtCards: USUAL_HAND * turns,
    exhausted: hero.exhaust.length,
    wounds: sometimes,
    lightnings: hero.orbSlots > 0 ? sometimes : 0,
    created: more,
    ethereals: more,
  });
}

/** For up to four cards, the orders in which so many of them are Skills and the rest Attacks. */
const SPLITS = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]];

/** Each way that more cards may have been played than were counted. Spent energy and a small hand make more of them likelier. */
function possiblePlays(hero: Hero, counted: Plays | undefined, untold: Untold): [Plays, number][] {
  const { cards, attacks, skills } = counted ?? { cards: 0, attacks: 0, skills: 0 };
  const expected =
    cards > 0
      ? 0
      : Math.max(0, Math.min(3, hero.maxEnergy - hero.energy), Math.min(4, USUAL_HAND - hero.hand.length));
  const oddsOf = (extra: number): number =>
    untold === 'eventsAndPlays' ? 0.15 ** Math.abs(extra - expected) : Number(extra === 0);
  return SPLITS.flatMap((splits, extra) =>
    splits.map((ways, moreSkills): [Plays, number] => [
      { cards: cards + extra, attacks: attacks + extra - moreSkills, skills: skills + moreSkills },
      (oddsOf(extra) * ways) / 2 ** extra,
    ]),
  );
}

/** `recount` sets what follows from the plays. */
export function turnSecrets(
  hero: Hero,
  combat: Combat,
  untold: Untold,
  recount: (hero: Hero) => void,
): Secret[] {
  const { uid } = hero;
  const isFresh = untold === 'nothing' && hero.turn === 1;
  const { cards = 0, attacks = 0, skills = 0 } = combat.playedThisTurn ?? {};
  hero.tally.powers = Math.max(0, cards - attacks - skills);
  const events = EVENTS.filter((what) => what !== 'powers' || untold === 'eventsAndPlays');
  return [
    secret(possiblePlays(hero, combat.playedThisTurn, untold), ({ heroes }, plays) => {
      Object.assign(heroes[uid]!.tally, plays);
      recount(heroes[uid]!);
    }),
    ...events.map((what) =>
      secret(
        maybe(oddsOfEvent(what, hero, untold)),
        ({ heroes }, count) => void (heroes[uid]!.tally[what] = count),
      ),
    ),
    secret(
      maybe(isFresh ? 0 : 0.1).map(([more, odds]) => [earlierTurns(hero, more), odds] as const),
      ({ heroes }, earlier) => void (heroes[uid]!.tally.earlier = earlier),
    ),
  ];
}
