import type { Card } from '#shared/snapshot';
import { modifiedBlock, modifiedDamage, newHit, roundDown } from './damage';
import { newPlay, type Effect } from './effect';
import { newFighter, type Fight, type FightCard } from './fight';
import { without } from './piles';
import { costChange, isFree } from './play';

export interface Base {
  amount: number;
  slack: number;
}

/**
 * Undoes the modifiers in a number that the game shows rounded down.
 * Several bases may fit: `hint` picks one, or else `slack` tells how many more there are.
 */
export function baseOf(shown: number, modify: (base: number) => number, hint?: number): Base {
  if (hint !== undefined && roundDown(modify(hint)) === shown) return { amount: hint, slack: 0 };
  const offset = modify(0);
  const scale = modify(1) - offset;
  if (scale <= 0) return { amount: hint ?? shown, slack: 0 };
  const exact = (shown - offset) / scale;
  const least = shown === 0 ? 0 : Math.ceil(exact - 1e-6);
  const most = Math.ceil((shown + 1 - offset) / scale - 1e-6) - 1;
  return most < least ? { amount: exact, slack: 0 } : { amount: least, slack: most - least };
}

/** How the player's modifiers change an effect's amount, if they do. */
export function modifierOf(
  fight: Fight,
  card: FightCard,
  { op, aim }: Effect,
): ((base: number) => number) | undefined {
  if (op === 'block' && aim === 'self') return (base) => modifiedBlock(fight, base, card);
  if (op === 'attack')
    return (base) => modifiedDamage(fight, base, newHit(fight.player, undefined, true, card));
  if (op !== 'ostyAttack') return undefined;
  const osty = fight.osty ?? newFighter(0, 0, undefined);
  return (base) => modifiedDamage({ ...fight, osty }, base, newHit(osty, undefined, true, card));
}

/** What an effect's count adds, as the card would show it without a target. */
export function countedNow(fight: Fight, card: FightCard, { per }: Effect): number {
  return per
    ? per.each * per.count({ ...fight, hand: without(fight.hand, card) }, newPlay(card, card, undefined))
    : 0;
}

/** The number on the card for an effect, or undefined if the mod gives the base only. */
function shownAmount(source: Card, effect: Effect): number | undefined {
  const vars = Object.values(source.vars ?? {});
  if (effect.amountVar === undefined) {
    const isRead = effect.when === undefined && effect.per?.adds !== 'amount';
    return isRead && vars.every(({ current }) => current !== undefined) ? effect.amount : undefined;
  }
  return vars.length > 0 ? source.vars?.[effect.amountVar]?.current : effect.amount;
}

function calibrateEffect(
  fight: Fight,
  card: FightCard,
  source: Card,
  effect: Effect,
  twin: Effect | undefined,
): Effect {
  const counted = countedNow(fight, card, effect);
  let result = effect;
  if (effect.timesVar === 'CalculatedHits') {
    const shown = source.vars?.CalculatedHits ? source.vars.CalculatedHits.current : effect.times;
    if (shown !== undefined) result = { ...result, times: shown - counted };
  }
  const shown = shownAmount(source, effect);
  if (shown === undefined) return result;
  const extra = effect.per?.adds === 'amount' ? counted : 0;
  const modify = modifierOf(fight, card, effect);
  const isFinal = effect.amountVar?.startsWith('Calculated') || effect.id === 'BLOCK_NEXT_TURN_POWER';
  if (!modify) return isFinal ? { ...result, amount: shown - extra } : result;
  const hint = source.vars?.[effect.amountVar ?? ''] ? effect.amount : twin?.amount;
  const { amount, slack } = baseOf(shown, modify, hint === undefined ? undefined : hint + extra);
  return { ...result, amount: amount - extra, slack };
}

/**
 * A card in the hand shows its numbers with the player's modifiers. This takes them out again, so that
 * they can change during a turn, and keeps whatever else is in them. `twin` is the same card in a pile.
 */
export function calibrate(fight: Fight, card: FightCard, twin: FightCard | undefined): FightCard {
  const { source } = card;
  if (!source) return card;
  const effects =
    fight.setting.game === 'sts1'
      ? card.effects
      : card.effects.map((effect) =>
          calibrateEffect(
            fight,
            card,
            source,
            effect,
            twin?.effects.find(({ op }) => op === effect.op),
          ),
        );
  let { cost, starCost, keywords } = card;
  if (cost !== 'X' && isFree(fight, card)) {
    cost = twin?.cost ?? 2;
    starCost = twin?.starCost ?? starCost;
    if (!twin) keywords = [...keywords, 'costUnknown'];
  } else if (cost !== 'X') {
    cost -= costChange(fight, card);
  }
  return {
    ...card,
    effects,
    cost,
    starCost,
    keywords,
    unsure: card.unsure || card.effects.some((effect) => countsThePast(fight, source, effect)),
  };
}

/** The card counts earlier events, and neither the state nor the card says how many there were. */
function countsThePast(fight: Fight, source: Card, { per, amountVar, timesVar }: Effect): boolean {
  if (!per?.count.past) return false;
  const name = per.adds === 'times' ? timesVar : amountVar;
  if (name === undefined || fight.setting.game === 'sts1') return true;
  return source.vars?.[name] !== undefined && source.vars[name].current === undefined;
}
