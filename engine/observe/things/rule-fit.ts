// Checks the rule of a card or potion against what a mod says of it.
import type { CardVar } from '#shared/snapshot';
import {
  type Amount,
  type Effect,
  fillParts,
  HAND_LIMIT,
  type Op,
  type Part,
  type Vars,
} from '../../game/fight';
import { findVars, isUnfilled, numbersIn, withoutTotals } from '../text/numbers';
import type { TextReading } from '../text/sentences';
import { isReadable, orbWords, powerWords } from '../text/words';

export interface StatedRule {
  does: readonly Part[];
  held: readonly Part[];
  vars: Vars;
  /** Numbers that its hooks and powers take for granted. */
  constants: readonly number[];
  /** Its target changes with the fight. */
  spreads: boolean;
}

export interface Report {
  text: string | undefined;
  reading: TextReading | undefined;
  vars: Readonly<Record<string, CardVar>> | undefined;
}

export interface RuleFit {
  /** The rule's vars, with the bases that the mod reports. */
  vars: Vars;
  /** The numbers as the game shows them. A count's total is under the game's name, such as `CalculatedHits`. */
  shown: Vars;
  /** In place of the rule's, where the text restates a constant or adds plain sentences. */
  does: readonly Part[] | undefined;
  /** False if a number or a word is not accounted for. */
  sure: boolean;
}

const opWords: Partial<Record<Op, string[]>> = {
  attack: ['damage', 'Hits', '伤害'],
  ostyAttack: ['Osty', '奥斯提'],
  block: ['Block', '格挡'],
  summon: ['Summon', '召唤'],
  forge: ['Forge', '铸造'],
};

export const varName = (amount: Amount | undefined): string | undefined =>
  typeof amount === 'string' ? amount.replace('-', '') : undefined;

const amountsOf = ({ amount, times, per }: Part): Amount[] =>
  per ? [amount, times, per.each] : [amount, times];

/** The var in which the game shows what a part's count comes to. */
export function totalOf({ op, amount, per }: Part): string | undefined {
  if (per === undefined) return undefined;
  if (per.adds === 'times') return op === 'attack' || op === 'ostyAttack' ? 'CalculatedHits' : undefined;
  if (amount !== 'CalculationBase') return undefined;
  return op === 'block'
    ? 'CalculatedBlock'
    : op === 'attack' || op === 'ostyAttack'
      ? 'CalculatedDamage'
      : undefined;
}

function inOrderOfUse(parts: readonly Part[], vars: Vars): Vars {
  const used = parts.flatMap((part) => [totalOf(part), ...amountsOf(part).map(varName)]);
  const names = [...used.filter((name) => name !== undefined), ...Object.keys(vars)];
  return Object.fromEntries(names.map((name) => [name, vars[name] ?? 0]));
}

/** Whether the text names what an effect does, as far as the game has a fixed word for it. */
function isNamed(text: string, { op, id = '', when }: Effect): boolean {
  // Caltrops describes Thorns without the word.
  if (id === 'THORNS' || when) return true;
  return (opWords[op] ?? powerWords[id] ?? orbWords[id])?.some((word) => text.includes(word)) ?? true;
}

function covers(effect: Effect, sentence: Effect): boolean {
  if (effect.op !== sentence.op) return false;
  // Each card that lends a stat has a power of its own.
  return sentence.id?.startsWith('TEMPORARY') ? !powerWords[effect.id!] : effect.id === sentence.id;
}

function contradicts(effect: Effect, sentence: Effect, spreads: boolean): boolean {
  if (effect.to !== sentence.to && !spreads) return true;
  if (effect.when || effect.op === 'special' || effect.per?.adds === 'times') return false;
  if (effect.times !== sentence.times || (sentence.per && !effect.per)) return true;
  return typeof effect.part!.amount === 'number' && !effect.per && effect.amount !== sentence.amount;
}

/** The plain sentences that no effect covers. Undefined if the text says otherwise than the effects. */
function sentencesBeyond(
  effects: readonly Effect[],
  sentences: readonly Effect[],
  complete: boolean,
  spreads: boolean,
): Effect[] | undefined {
  const unpaired = new Set(effects);
  const beyond: Effect[] = [];
  for (const sentence of sentences) {
    const effect = [...unpaired].find((candidate) => covers(candidate, sentence));
    if (effect && contradicts(effect, sentence, spreads)) return undefined;
    if (effect) unpaired.delete(effect);
    else beyond.push(sentence);
  }
  const isUntold = ({ op, when }: Effect): boolean => !when && (op !== 'special' || beyond.length === 0);
  return complete && [...unpaired].some(isUntold) ? undefined : beyond;
}

/** Undefined if the rule is not that of this card or potion. */
export function fitRule(
  rule: StatedRule,
  { text = '', reading, vars: reported = {} }: Report,
): RuleFit | undefined {
  const parts = [...rule.does, ...rule.held];
  const stated = parts
    .flatMap(amountsOf)
    .flatMap((amount) => (typeof amount === 'number' ? Math.abs(amount) : []));
  const constants = [0, 1, ...stated, ...rule.constants];
  const hasNumbers = text !== '' && !isUnfilled(text);
  const hasWords = hasNumbers && isReadable(text);
  const hasVars = Object.keys(reported).length > 0;

  const vars = { ...rule.vars };
  const current: Record<string, number> = {};
  for (const [name, value] of Object.entries(reported)) {
    if (name in vars) vars[name] = value.base;
    if (value.current !== undefined) current[name] = value.current;
  }
  const isCurrent = Object.keys(current).length > 0;
  const inText = hasWords ? findVars(text, inOrderOfUse(parts, vars), constants) : {};
  const shown = isCurrent
    ? {
        ...Object.fromEntries(Object.entries(inText).filter(([name]) => !(name in reported) && name in vars)),
        ...current,
      }
    : inText;
  const isMissing = (name: string): boolean =>
    !(name in reported) &&
    !(name in shown) &&
    !name.startsWith('Calculation') &&
    !(hasWords && vars[name]! <= 1);
  const lacksVar = parts
    .flatMap(amountsOf)
    .some((amount) => typeof amount === 'string' && isMissing(varName(amount)!));
  if (hasVars && lacksVar) return undefined;

  const numbers = { ...vars, ...shown };
  const [effects, held] = [fillParts(rule.does, numbers), fillParts(rule.held, numbers)];
  const { complete = false } = reading ?? {};
  const beyond = sentencesBeyond(effects, reading?.effects ?? [], complete, rule.spreads);
  if (!beyond || sentencesBeyond(held, reading?.held ?? [], complete, false)?.length !== 0) return undefined;
  if (hasWords && !effects.every((effect) => isNamed(text, effect))) return undefined;

  const isRules = (name: string): boolean => name in vars || name.startsWith('Calculat');
  const explained = [
    ...constants,
    ...Object.values(vars),
    ...Object.keys(shown)
      .filter(isRules)
      .map((name) => shown[name]!),
  ];
  // An unusual part may do what a plain sentence says.
  const isUnusual = effects.some(({ op }) => op === 'special');
  const added = beyond.filter(({ amount }) => !isUnusual || !explained.includes(amount));
  explained.push(...added.flatMap(({ amount, times }) => [amount, times]));

  const written = hasNumbers ? numbersIn(withoutTotals(text)) : [];
  const unexplained = written.filter((number) => !explained.includes(number));
  const unstated = hasWords
    ? stated.filter((number) => number > 1 && number !== HAND_LIMIT && !written.includes(number))
    : [];
  const restates = unexplained.length === 1 && unstated.length === 1;
  const restated = (amount: Amount): Amount =>
    restates && amount === unstated[0] ? unexplained[0]! : amount;
  const hasNewVar = Object.entries(reported).some(
    ([name, { base }]) =>
      !isRules(name) && base !== 0 && (!hasNumbers || (written.includes(base) && !constants.includes(base))),
  );
  return {
    vars,
    shown,
    does:
      restates || added.length > 0
        ? [
            ...rule.does.map((part) => ({
              ...part,
              amount: restated(part.amount),
              times: restated(part.times),
            })),
            ...added,
          ]
        : undefined,
    sure: unexplained.length + unstated.length === 0 && !hasNewVar && (!lacksVar || text === ''),
  };
}
