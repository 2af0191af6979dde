import { ALLY, type FightAction, fightAction, Kind } from './action';
import { type Card, EACH_USE, Use, USUAL_ENERGY } from './card';
import { canPlay, COST_MODIFIERS, needsTarget } from './cost';
import { allyOf, type Hero } from './creature';
import type { Fight } from './fight';
import { Mod } from './hooks';
import { NONE } from './lists';
import type { Suspension } from './questions';
import type { PotionDef } from './rulebook';

function useOfCard(hero: Hero, card: Card): number {
  return !canPlay(hero, card) ? Use.none : needsTarget(hero, card) ? Use.aimed : Use.plain;
}

function useOfPotion(potion: PotionDef | undefined): number {
  if (potion === undefined || potion.revives !== undefined) return Use.none;
  return potion.target === 'enemy' ? Use.aimed : Use.plain;
}

function addActionsOf(hero: Hero, actions: FightAction[]): void {
  const { hand, potions, uid, fight } = hero;
  const add = (kind: number, index: number, use: number): void => {
    if (use === Use.plain) actions.push(fightAction(kind, uid, index));
    for (let at = 0; use === Use.aimed && at < fight.foes.length; at++)
      if (fight.foes[at]!.hp > 0) actions.push(fightAction(kind, uid, index, at));
  };
  for (let at = 0; at < hand.length; at++) add(Kind.card, at, useOfCard(hero, hand[at]!));
  for (let at = 0; at < potions.length; at++) {
    const use = useOfPotion(potions[at]);
    add(Kind.potion, at, use);
    if (use !== Use.none && potions[at]!.target === 'player' && allyOf(hero))
      actions.push(fightAction(Kind.potion, uid, at, ALLY));
  }
  actions.push(fightAction(Kind.endTurn, uid));
}

function answersTo({ question, picked }: Suspension, actions: FightAction[]): void {
  const { cards, hero, min } = question!;
  for (let at = 0; at < cards.length; at++)
    if (!picked.includes(at)) actions.push(fightAction(Kind.pick, hero, at));
  if (picked.length >= min) actions.push(fightAction(Kind.confirm, hero));
}

function listActions({ suspension, heroes, outcome }: Fight): FightAction[] {
  const actions: FightAction[] = [];
  if (suspension?.question) answersTo(suspension, actions);
  else if (outcome === undefined) for (const hero of heroes) if (!hero.done) addActionsOf(hero, actions);
  return actions;
}

const NO_KEY = -1;
/** What a key has room for: a bit for each enemy, and a `Use` for each potion and card. */
const MOST_FOES = 5;
const MOST_SLOTS = 4;
const MOST_CARDS = 9;

const USE_MODIFIERS = COST_MODIFIERS | Mod.forbids.bit;

/** The `Use` of each card, without a branch that the processor would have to foresee. */
function keyOfHand(hero: Hero): number {
  const { hand, energy } = hero;
  if ((energy & USUAL_ENERGY) !== energy || hero.modifiers & USE_MODIFIERS) return keyOfQuirkyHand(hero);
  const shift = energy << 1;
  let key = 0;
  for (let at = hand.length - 1; at >= 0; at--) key = (key << 2) | ((hand[at]!.uses >> shift) & 3);
  const isUnsure = (key & (key >> 1) & EACH_USE) !== 0;
  return isUnsure ? keyOfQuirkyHand(hero) : key;
}

function keyOfQuirkyHand(hero: Hero): number {
  const { hand } = hero;
  let key = 0;
  for (let at = hand.length - 1; at >= 0; at--) key = (key << 2) | useOfCard(hero, hand[at]!);
  return key;
}

/** A belt is replaced whenever it changes, so the last one's key is kept. */
const lastBelt: { potions: Hero['potions']; key: number } = { potions: NONE, key: 0 };

function noteBelt(potions: Hero['potions']): void {
  const uses = potions.map(useOfPotion);
  lastBelt.potions = potions;
  lastBelt.key = uses.slice(MOST_SLOTS).some(Boolean)
    ? NO_KEY
    : uses.reduceRight((key, use) => (key << 2) | use, 0);
}

/** All that a single player's list depends on, as one number. Other states, and very large ones, have none. */
function keyOf({ suspension, hero, partner, foes, outcome }: Fight): number {
  if (suspension !== undefined || outcome !== undefined || partner !== undefined) return NO_KEY;
  if (hero.potions !== lastBelt.potions) noteBelt(hero.potions);
  if (hero.done || hero.hand.length > MOST_CARDS || foes.length > MOST_FOES || lastBelt.key === NO_KEY)
    return NO_KEY;
  let key = lastBelt.key << MOST_FOES;
  for (let at = 0; at < foes.length; at++) if (foes[at]!.hp > 0) key |= 1 << at;
  return key | (keyOfHand(hero) << (2 * MOST_SLOTS + MOST_FOES));
}

const PLACE_BITS = 12;
/** The lists that were last made, by a hash of their key. A few hundred serve nearly every state. */
const keys = new Int32Array(1 << PLACE_BITS).fill(NO_KEY);
const lists = Array.from(keys, (): readonly FightAction[] => []);

/** For every player who may act. Throwing a potion away is always allowed too, but not listed. */
export function legalActions(fight: Fight): readonly FightAction[] {
  const key = keyOf(fight);
  if (key === NO_KEY) return listActions(fight);
  const place = Math.imul(key, 0x9e3779b1) >>> (32 - PLACE_BITS);
  if (keys[place] !== key) {
    keys[place] = key;
    // A copy has no spare room, so more lists fit in the processor's cache.
    lists[place] = listActions(fight).slice();
  }
  return lists[place]!;
}
