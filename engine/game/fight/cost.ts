import { type Card, Keyword, Quirk } from './card';
import { allyOf, type Hero } from './creature';
import { anyOf, first, sum } from './dispatch';
import type { CardPlay } from './effect';
import { Mod } from './hooks';

function isNow(hero: Hero, card: Card, keyword: number): boolean {
  return ((card.turn === hero.turn ? card.keywords | card.turnKeywords : card.keywords) & keyword) !== 0;
}

export const COST_MODIFIERS = anyOf(Mod.costBonus, Mod.frees);

/** It takes its `cost` in energy, and nothing else has a say. Nearly every card is so. */
export function isPlain(hero: Hero, card: Card): boolean {
  return ((card.quirks & Quirk.inCost) | (hero.modifiers & COST_MODIFIERS)) === 0;
}

/** The energy that playing it now takes. */
export function costOf(hero: Hero, card: Card): number {
  return isPlain(hero, card) ? card.cost : alteredCost(hero, card);
}

function alteredCost(hero: Hero, card: Card): number {
  if (card.keywords & Keyword.costsX) return hero.energy;
  let cost = card.cost + card.costUntilPlayed + (card.turn === hero.turn ? card.turnCost : 0);
  if (card.def.discount !== undefined) cost -= card.def.discount(hero, card);
  // What raises all costs, such as Tangled, raises that of a free card too.
  if (isNow(hero, card, Keyword.free)) cost = 0;
  return first(hero, Mod.frees, card) ? 0 : Math.max(0, Math.max(0, cost) + sum(hero, Mod.costBonus, card));
}

/** What was paid for a card, or would have been if an effect had not played it. */
export function energyWorth(play: CardPlay): number {
  return play.auto ? costOf(play.hero, play.card!) : play.energy;
}

export function starCostOf(hero: Hero, card: Card): number {
  if (card.keywords & Keyword.costsXStars) return hero.stars;
  return card.starCost === 0 || isNow(hero, card, Keyword.free) || first(hero, Mod.freesStars, card)
    ? 0
    : card.starCost;
}

export function isForbidden(hero: Hero, card: Card): boolean {
  return isNow(hero, card, Keyword.unplayable) || first(hero, Mod.forbids, card) === true;
}

function canAfford(hero: Hero, card: Card): boolean {
  return (
    costOf(hero, card) <= hero.energy && starCostOf(hero, card) <= hero.stars && !isForbidden(hero, card)
  );
}

export function canPlay(hero: Hero, card: Card): boolean {
  if (isPlain(hero, card)) return card.cost <= hero.energy && !isForbidden(hero, card);
  if (!canAfford(hero, card)) return false;
  if (card.target === 'ally' && !allyOf(hero)) return false;
  return card.def.playableIf === undefined || card.def.playableIf(hero);
}

export function needsTarget(hero: Hero, card: Card): boolean {
  return card.target === 'enemy' && !card.def.spreads?.(hero);
}
