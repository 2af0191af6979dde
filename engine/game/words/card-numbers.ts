// The numbers that a card shows.
import {
  type Card,
  type Creature,
  type Effect,
  type Hero,
  modifiedBlock,
  newCardPlay,
  type Op,
  Osty,
  roundDown,
  shownDamage,
} from '../fight';

export interface CardNumber {
  /** As printed, with what the card has grown by. */
  base: number;
  enchanted: number;
  /** With its owner's modifiers too, but no target's. */
  current: number;
}

/** The game's names for what a counting card adds up to. */
const TOTALS: Partial<Record<Op, string>> = {
  attack: 'CalculatedDamage',
  ostyAttack: 'CalculatedDamage',
  block: 'CalculatedBlock',
  draw: 'CalculatedCards',
  channel: 'CalculatedChannels',
  forge: 'CalculatedForge',
};
const POWER_TOTALS: Readonly<Record<string, string>> = {
  DOOM: 'CalculatedDoom',
  SYNCHRONIZE: 'CalculatedFocus',
};

export function attackerOf(hero: Hero, op: Op): Creature {
  return op === 'ostyAttack' ? (hero.osty ?? new Osty(hero.fight, -1, hero)) : hero;
}

function numberOf(card: Card, op: Op | undefined, printed: number, hero: Hero | undefined): CardNumber {
  const { enchantment, enchantmentAmount } = card;
  if (op === 'attack' || op === 'ostyAttack') {
    const base = printed + card.extraDamage;
    const raised = base + (enchantment?.dealBonus?.(card, enchantmentAmount) ?? 0);
    const enchanted = roundDown(raised * (enchantment?.dealScale?.(card) ?? 1));
    const current = hero ? shownDamage(attackerOf(hero, op), undefined, printed, card) : enchanted;
    return { base, enchanted, current };
  }
  if (op === 'block') {
    const base = printed + card.extraBlock;
    const enchanted = base + (enchantment?.blockBonus?.(card, enchantmentAmount) ?? 0);
    return { base, enchanted, current: hero ? roundDown(modifiedBlock(hero, printed, card)) : enchanted };
  }
  const base = printed + (op === 'damage' ? card.extraDamage : 0);
  return { base, enchanted: base, current: base };
}

/** What a var is used for, also where a `special` part is the one to use it. */
function useOf({ effects, held, type }: Card, name: string): Op | undefined {
  if (name === 'CalculationBase') return undefined;
  const op = [...effects, ...held].find(({ part }) => part?.amount === name)?.op;
  if (op !== undefined && op !== 'special') return op;
  if (name === 'Damage' && type === 'attack') return 'attack';
  if (name === 'OstyDamage') return 'ostyAttack';
  return type !== 'power' && (name === 'Block' || name === 'BlockNextTurn') ? 'block' : undefined;
}

function totalOf(card: Card, effect: Effect, hero: Hero | undefined): Record<string, CardNumber> {
  const { per, op, id = '', amount, times } = effect;
  const name = per?.adds === 'times' ? 'CalculatedHits' : (TOTALS[op] ?? POWER_TOTALS[id]);
  if (!per || !name) return {};
  const extra = hero ? per.each * per.count(newCardPlay(hero, card, card.vars, undefined)) : 0;
  if (per.adds === 'times') return { [name]: { base: times, enchanted: times, current: times + extra } };
  const { current } = numberOf(card, op, amount + extra, hero);
  return { [name]: { ...numberOf(card, op, amount, undefined), current } };
}

/** By the game's names for them. `hero` is given for a card in the hand. */
export function cardNumbers(card: Card, hero?: Hero): Record<string, CardNumber> {
  const numbers: Record<string, CardNumber> = {};
  for (const [name, value] of Object.entries(card.vars))
    numbers[name] = numberOf(card, useOf(card, name), value, hero);
  if ('CalculationBase' in card.vars)
    for (const effect of card.effects) Object.assign(numbers, totalOf(card, effect, hero));
  return numbers;
}
