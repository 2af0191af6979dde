// Parts and counts that cards of several pools share.
import {
  allCards,
  allyOf,
  type Amount,
  applyPower,
  type Card,
  type CardPlay,
  type Count,
  evoke,
  type Foe,
  HAND_LIMIT,
  type Hero,
  kill,
  livingOsty,
  type OrbId,
  orbKinds,
  type Part,
  triggerPassive,
} from '../../fight';
import { ally, gain, hit, special, times, timesPer, when } from '../parts';
import { countCards } from './kinds';

export const hitTwice = times(hit, 2);
export const energyNextTurn = gain('ENERGY_NEXT_TURN', 'Energy');
export const retainHand = gain('RETAIN_HAND', 1);
export const drawNextTurn = (amount: Amount = 'Cards'): Part => gain('DRAW_CARDS_NEXT_TURN', amount);

/** The game shows this as `CalculatedHits`. */
export const hitsPer = (count: Count, base: Part = hit): Part =>
  timesPer(base, count, 'CalculationBase', 'CalculationExtra');

/** For a power that needs a second number. */
export function gainWithMemo(power: string, amount: Amount, memo: Count): Part {
  return special((play, n) => {
    const held = applyPower(play.hero, power, n, play.hero);
    if (held) held.memo = memo(play);
  }, amount);
}

/** Has the partner carry out a `special` part. */
export function byAlly({ run, amount }: Part): Part {
  return ally(
    special((play, n) => {
      const hero = allyOf(play.hero);
      if (hero) run!({ ...play, hero }, n);
    }, amount),
  );
}

export const ownBlock: Count = ({ hero }) => hero.block;
export const roomInHand: Count = ({ hero }) => HAND_LIMIT - hero.hand.length;

/** How many of the player's cards pass the test, those being played included. */
export function owned(test: (card: Card) => boolean): Count {
  return ({ hero }) => countCards(allCards(hero), test);
}

/** A player's attack hits on an enemy in this round. */
export function hitsBy(hero: Hero | undefined, foe: Foe | undefined): number {
  return hero && foe ? (foe.struck >> (8 * hero.uid)) & 255 : 0;
}

export const uniqueOrbs: Count = ({ hero }) => orbKinds(hero);

export function triggerEach(orb: OrbId, count: number): Part {
  return special(({ hero, target }, n) => {
    for (let at = 0; at < hero.orbs.length; at++)
      for (let left = n; left > 0 && hero.orbs[at]?.id === orb; left--) triggerPassive(hero, at, target);
  }, count);
}

export function evokeEach(count: number): Part {
  return special(({ hero }, n) => {
    for (let left = hero.orbs.length; left > 0; left--) evoke(hero, n);
  }, count);
}

export const hasOsty = ({ hero }: CardPlay): boolean => livingOsty(hero) !== undefined;
export const ostyMaxHp: Count = ({ hero }) => livingOsty(hero)?.maxHp ?? 0;
export const ostyDies = when(
  hasOsty,
  special(({ hero }) => kill(hero.osty!)),
);
