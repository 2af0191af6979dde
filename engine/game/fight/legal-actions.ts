import { ALLY, type FightAction, fightAction, Kind } from './action';
import { type Card, Quirk } from './card';
import { canPlay, COST_MODIFIERS, needsTarget } from './cost';
import { allyOf, type Hero } from './creature';
import { modifies } from './dispatch';
import type { Fight } from './fight';
import { NONE } from './lists';
import type { Suspension } from './questions';
import type { PotionDef } from './rulebook';

/** How a card or potion can be used now. Each fits in two bits, with `END` after a list of them. */
const Use = { none: 0, plain: 1, aimed: 2 } as const;
const END = 3;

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

const NO_KEY = 0;
/** What a key has room for, besides its three `END`s. */
const KEY_BITS = 26;

/** The `Use` of each card, without a branch that the processor would have to foresee. */
function keyOfHand(hero: Hero): number {
  const { hand, energy } = hero;
  let key = END;
  let quirks = 0;
  for (let at = 0; at < hand.length; at++) {
    const card = hand[at]!;
    quirks |= card.quirks;
    key = (key << 2) | ((Use.plain + (card.quirks & Quirk.aimed)) & ~((energy - card.needs) >> 31));
  }
  return (quirks & Quirk.inCost) === 0 && !modifies(hero, COST_MODIFIERS) ? key : keyOfQuirkyHand(hero);
}

function keyOfQuirkyHand(hero: Hero): number {
  const { hand } = hero;
  let key = END;
  for (let at = 0; at < hand.length; at++) key = (key << 2) | useOfCard(hero, hand[at]!);
  return key;
}

/** A belt is replaced whenever it changes, so the last one's key is kept. */
const lastBelt: { potions: Hero['potions']; key: number } = { potions: NONE, key: 0 };

function keyOfBelt(potions: Hero['potions']): number {
  if (potions !== lastBelt.potions) {
    lastBelt.potions = potions;
    lastBelt.key = potions.reduceRight((key, potion) => (key << 2) | useOfPotion(potion), 0);
  }
  return lastBelt.key;
}

/** All that a single player's list depends on, as one number. Other states, and very large ones, have none. */
function keyOf({ suspension, heroes, foes, outcome }: Fight): number {
  if (suspension !== undefined || outcome !== undefined || heroes.length !== 1) return NO_KEY;
  const hero = heroes[0]!;
  const beltBits = 2 * hero.potions.length;
  if (hero.done || 2 * hero.hand.length + beltBits + foes.length > KEY_BITS) return NO_KEY;
  let key = (((keyOfHand(hero) << 2) | END) << beltBits) | keyOfBelt(hero.potions);
  key = (key << 2) | END;
  for (let at = 0; at < foes.length; at++) key = (key << 1) | (foes[at]!.hp > 0 ? 1 : 0);
  return key;
}

const PLACE_BITS = 12;
/** The lists that were last made, by a hash of their key. A few hundred serve nearly every state. */
const keys = new Int32Array(1 << PLACE_BITS);
const lists = Array.from(keys, (): readonly FightAction[] => []);

/** For every player who may act. Throwing a potion away is always allowed too, but not listed. */
export function legalActions(fight: Fight): readonly FightAction[] {
  const key = keyOf(fight);
  if (key === NO_KEY) return listActions(fight);
  const place = Math.imul(key, 0x9e3779b1) >>> (32 - PLACE_BITS);
  if (keys[place] !== key) {
    keys[place] = key;
    lists[place] = listActions(fight);
  }
  return lists[place]!;
}
