import { languageColumn, practiceNames, practicePhrases } from '#shared/messages/practice-game';
import type { Card, CardVar } from '#shared/snapshot';
import { countedNow, modifierOf } from './calibrate';
import { keywordWords, powerWords } from './card-text';
import { roundDown } from './damage';
import type { Effect } from './effect';
import { titled, type Fight, type FightCard, type FightPotion } from './fight';

/** Without a phrase of that name, `inner` stays as it is. */
function phrase(name: string, inner: string, amount: number | 'X' = 1): string {
  const template = practicePhrases[name]?.[languageColumn()] ?? '@';
  return template
    .replace('#', String(amount))
    .replace('(s)', amount === 1 ? '' : 's')
    .replace('@', inner);
}

function sentence({ op, id = '', aim, pile = 'hand', per, times }: Effect, amount: number): string[] {
  const wording = [id, `${op}.${aim}`, op].find((name) => name in practicePhrases);
  if (!wording) return [];
  const name = (powerWords[id] ?? practiceNames[id])?.[languageColumn()] ?? titled(id);
  let words = phrase(`aim.${aim}`, phrase(wording, op === 'stars' ? '★'.repeat(amount) : name, amount));
  if (op === 'create') words = phrase(`pile.${pile}`, words);
  if (per?.adds === 'times' || times > 1) words = phrase('times', words, per?.adds === 'times' ? 'X' : times);
  return [phrase('sentence', words)];
}

/**
 * Text for a card with plain effects, as the practice game shows it.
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
    keywordWords[keyword] ? phrase('sentence', keywordWords[keyword][languageColumn()]) : [],
  );
  return { text: [...sentences, ...new Set(keywords)].join(' '), vars };
}

export function describePotion({ effects }: FightPotion): string {
  return effects.flatMap((effect) => sentence(effect, effect.amount)).join(' ');
}
