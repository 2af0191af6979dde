import type { Card, CardVar } from '#shared/snapshot';
import { countedNow, modifierOf } from './calibrate';
import { keywordWords, powerWords } from './card-text';
import { roundDown } from './damage';
import type { Aim, Effect, Op } from './effect';
import { titled, type Fight, type FightCard, type FightPotion } from './fight';

const aims: Partial<Record<Aim, string>> = { all: ' to ALL enemies', random: ' to a random enemy' };
const piles = { hand: 'Hand', draw: 'Draw Pile', discard: 'Discard Pile' };

/** `#` is the amount. */
const powerSentences: Record<string, string> = {
  ACCURACY_POWER: 'Your Shivs deal # more damage',
  BARRICADE_POWER: 'Your Block lasts from turn to turn',
  DEMON_FORM_POWER: 'Gain # Strength as each of your turns starts',
  DRAW_CARDS_NEXT_TURN_POWER: 'Draw # more cards next turn',
  ENVENOM_POWER: 'Each hit that gets past Block applies # Poison',
  FLAME_BARRIER_POWER: 'Until your next turn, attackers take # damage',
  NOXIOUS_FUMES_POWER: 'ALL enemies get # Poison as each of your turns starts',
};

const counted = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

const wording: Partial<Record<Op, (n: number, effect: Effect) => string>> = {
  attack: (n) => `Deal ${n} damage`,
  ostyAttack: (n) => `Osty deals ${n} damage`,
  damage: (n, { aim }) => (aim === 'self' ? `Take ${n} damage` : `Deal ${n} damage`),
  loseHp: (n) => `Lose ${n} HP`,
  block: (n) => `Gain ${n} Block`,
  draw: (n) => `Draw ${counted(n, 'card')}`,
  energy: (n) => `Gain ${n} Energy`,
  stars: (n) => `Gain ${'★'.repeat(n)}`,
  heal: (n) => `Heal ${n} HP`,
  healPercent: (n) => `Heal ${n}% of your Max HP`,
  maxHp: (n) => `Gain ${n} Max HP`,
  channel: (n, { id }) => `Channel ${n} ${titled(id)}`,
  summon: (n) => `Summon ${n}`,
  forge: (n) => `Forge ${n}`,
  discard: (n) => `Discard ${counted(n, 'card')}`,
  exhaust: (n) => `Exhaust ${counted(n, 'card')}`,
  exhaustRandom: () => 'Exhaust 1 card at random',
  create: (n, { id, pile = 'hand' }) =>
    `Add ${id === 'COPY' ? 'a copy of this card' : counted(n, titled(id ?? 'random card'))} into your ${piles[pile]}`,
  power: (n, { id = '', aim }) =>
    powerSentences[id]?.replace('#', String(n)) ??
    `${aim === 'self' ? 'Gain' : 'Apply'} ${n} ${powerWords[id]?.[0] ?? titled(id)}`,
};

function sentence(effect: Effect, amount: number): string[] {
  const words = wording[effect.op]?.(amount, effect);
  const times = effect.per?.adds === 'times' ? ' X times' : effect.times > 1 ? ` ${effect.times} times` : '';
  return words ? [`${words}${aims[effect.aim] ?? ''}${times}.`] : [];
}

/**
 * English text for a card with plain effects, as the practice game shows it.
 * In a fight, the text and each var's `current` include the player's modifiers.
 */
export function describeCard(card: FightCard, fight?: Fight): Required<Pick<Card, 'text' | 'vars'>> {
  const vars: Record<string, CardVar> = {};
  const sentences = card.effects.flatMap((effect) => {
    const extra = fight && effect.per?.adds === 'amount' ? countedNow(fight, card, effect) : 0;
    const modified = fight && modifierOf(fight, card, effect)?.(effect.amount + extra);
    const current = modified === undefined ? effect.amount : roundDown(modified);
    if (effect.amountVar) vars[effect.amountVar] = { base: effect.amount, current };
    return sentence(effect, current);
  });
  const keywords = card.keywords.flatMap((keyword) =>
    keywordWords[keyword] ? `${keywordWords[keyword][0]}.` : [],
  );
  return { text: [...sentences, ...new Set(keywords)].join(' '), vars };
}

export function describePotion({ effects }: FightPotion): string {
  return effects.flatMap((effect) => sentence(effect, effect.amount)).join(' ');
}
