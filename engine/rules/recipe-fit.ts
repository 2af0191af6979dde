import type { Card } from '#shared/snapshot';
import { orbWords, powerWords } from './card-text';
import type { Effect, Op } from './effect';
import { isReadable } from './text-vars';

const opWords: Partial<Record<Op, string[]>> = {
  attack: ['damage', '伤害'],
  ostyAttack: ['Osty', '奥斯提'],
  block: ['Block', '格挡'],
  summon: ['Summon', '召唤'],
  forge: ['Forge', '铸造'],
};

/** Whether the text names all that the effects do, as far as the game has a fixed word for it. */
export function namesAll({ text = '' }: Card, effects: readonly Effect[]): boolean {
  const isNamed = ({ op, id = '' }: Effect): boolean =>
    // Caltrops describes Thorns without the word.
    id === 'THORNS_POWER' ||
    ((opWords[op] ?? powerWords[id] ?? orbWords[id])?.some((word) => text.includes(word)) ?? true);
  return !isReadable(text) || effects.every(isNamed);
}

function covers(effect: Effect, sentence: Effect): boolean {
  return effect.op === sentence.op && (!powerWords[sentence.id ?? ''] || effect.id === sentence.id);
}

function contradicts(effect: Effect, sentence: Effect): boolean {
  if (effect.when || effect.per?.adds === 'times') return false;
  if (effect.op === 'attack') return effect.aim !== sentence.aim || effect.times !== sentence.times;
  return effect.amountVar === undefined && !effect.per && effect.amount !== sentence.amount;
}

/**
 * Pairs a card's plain sentences with its recipe's effects, and adds those that an enchantment or a patch has
 * written on it. Undefined if a sentence says otherwise than its effect.
 */
export function withSentences(
  effects: readonly Effect[],
  sentences: readonly Effect[],
): Effect[] | undefined {
  const unpaired = new Set(effects);
  const all = [...effects];
  for (const sentence of sentences) {
    const effect = [...unpaired].find((candidate) => covers(candidate, sentence));
    if (effect && contradicts(effect, sentence)) return undefined;
    if (effect) unpaired.delete(effect);
    else if (sentence.op !== 'draw' || !effects.some(({ op }) => op === 'special')) all.push(sentence);
  }
  return all;
}
