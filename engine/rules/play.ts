import { newPlay } from './effect';
import {
  canBeHit,
  doubt,
  outcomeOf,
  type Fight,
  type FightCard,
  type FightPotion,
  type Playable,
} from './fight';
import { without } from './piles';
import { hitsAll, resolveCard, runEffects } from './resolve';
import { gainStars } from './resources';
import { fire, has } from './traits';

/** A card or a potion, and its target as an index into `enemies`. It is valid in every clone of its fight. */
export type Step =
  | { card: FightCard; potion?: undefined; target: number | undefined }
  | { card?: undefined; potion: FightPotion; target: number | undefined };

export function isFree(fight: Fight, card: FightCard): boolean {
  const { player } = fight;
  return player.traits.some(({ rule, amount }) => rule.frees?.(fight, player, amount, card));
}

/** What powers, relics and the card's own rule add to its cost. */
export function costChange(fight: Fight, card: FightCard): number {
  const { player } = fight;
  let change = -(card.discount?.(fight) ?? 0);
  for (const { rule, amount } of player.traits) change += rule.costBonus?.(fight, player, amount, card) ?? 0;
  return change;
}

/** The energy that playing it now takes. */
export function costOf(fight: Fight, card: FightCard): number {
  if (card.cost === 'X') return fight.energy;
  return isFree(fight, card) ? 0 : Math.max(0, card.cost + costChange(fight, card));
}

function starCostOf(fight: Fight, card: FightCard): number {
  if (card.starCost === 'X') return fight.stars;
  const { player } = fight;
  const isWaived =
    card.starCost > 0 &&
    player.traits.some(({ rule, amount }) => rule.freesStars && rule.frees?.(fight, player, amount, card));
  return isWaived ? 0 : card.starCost;
}

export function canAfford(fight: Fight, card: FightCard): boolean {
  return costOf(fight, card) <= fight.energy && starCostOf(fight, card) <= fight.stars;
}

export function canPlay(fight: Fight, card: FightCard): boolean {
  const { player, hand } = fight;
  if (card.keywords.includes('unplayable') || fight.tally.over || !canAfford(fight, card)) return false;
  if (card.playableIf && !card.playableIf(fight)) return false;
  for (const other of hand) {
    if (other.id === 'NORMALITY' && fight.tally.cards >= 3) return false;
    if (other.id === 'ENTHRALLED' && card.id !== other.id) return false;
  }
  return !player.traits.some(({ rule, amount }) => rule.forbids?.(fight, player, amount, card));
}

function targetsOf(fight: Fight, playable: Playable): (number | undefined)[] {
  if (playable.target !== 'enemy' || hitsAll(fight, playable)) return [undefined];
  const targets: number[] = [];
  fight.enemies.forEach((foe, index) => canBeHit(foe) && targets.push(index));
  return targets;
}

/** Every card that can be played now, once for each key and target. */
export function cardSteps(fight: Fight): Step[] {
  const steps: Step[] = [];
  if (outcomeOf(fight)) return steps;
  for (const card of fight.hand) {
    if (steps.some((step) => step.card?.key === card.key) || !canPlay(fight, card)) continue;
    for (const target of targetsOf(fight, card)) steps.push({ card, target });
  }
  return steps;
}

export function potionSteps(fight: Fight): Step[] {
  const steps: Step[] = [];
  if (outcomeOf(fight) || fight.tally.over) return steps;
  for (const potion of fight.potions) {
    if (potion.id === 'FAIRY_IN_A_BOTTLE' || steps.some((step) => step.potion?.id === potion.id)) continue;
    for (const target of targetsOf(fight, potion)) steps.push({ potion, target });
  }
  return steps;
}

/** `card` is one of `fight.hand`. The caller has checked `canPlay`. */
export function playCard(fight: Fight, card: FightCard, target?: number): void {
  const play = newPlay(card, card, target === undefined ? undefined : fight.enemies[target]);
  const stars = starCostOf(fight, card);
  play.energy = costOf(fight, card);
  if (card.cost === 'X' || card.starCost === 'X') {
    play.x = (card.cost === 'X' ? play.energy : stars) + (has(fight.player, 'CHEMICAL_X') ? 2 : 0);
  }
  if (card.keywords.includes('costUnknown') && !isFree(fight, card)) doubt(fight, 'hidden', card);
  fight.hand = without(fight.hand, card);
  fight.energy = Math.max(0, fight.energy - play.energy);
  gainStars(fight, -stars);
  resolveCard(fight, card, play);
  fight.tally.energySpent += play.energy;
}

export function usePotion(fight: Fight, potion: FightPotion, target?: number): void {
  if (!potion.modelled) doubt(fight, 'potion', potion);
  fight.potions = without(fight.potions, potion);
  const play = newPlay(potion, undefined, target === undefined ? undefined : fight.enemies[target]);
  runEffects(fight, potion.effects, play);
  fire(fight, fight.player, 'usedPotion', play);
}

export function takeStep(fight: Fight, step: Step): void {
  if (step.card) playCard(fight, step.card, step.target);
  else usePotion(fight, step.potion, step.target);
}
