// Finds the numbers in a text, and tells which var each stands for.
import type { Vars } from '../../game/fight';
import { tidy } from './words';

/** What follows or precedes a number in a text, and the vars that such a number may be. */
const units: [pattern: string, vars: string][] = [
  ['{N} (?:additional|less) damage|(?:额外造成|少造成|伤害(?:增加|提升|减少|降低|\\+|-)){N}', 'ExtraDamage'],
  [
    '{N} damage|{N}点伤害',
    'Damage OstyDamage CalculatedDamage DamageBack InfernoPower PanacheDamage OutbreakPower',
  ],
  ['{N} Block|{N}点格挡', 'Block CalculatedBlock BlockNextTurn CrimsonMantlePower DanseMacabrePower'],
  ['(?:Hits {N} times?\\))|[（(][^）)]*?{N}次[）)]', 'CalculatedHits'],
  ['{N} (?:additional )?times?|{N}次|(twice|两次)', 'Repeat ViolenceHits'],
  ['{N} (?:\\w+ ){0,2}(?:cards?|Shivs?|Souls?)|{N}张', 'Cards Shivs'],
  ['{N} turns|{N}个?回合', 'Turns'],
  ['\\(Channel {N}|[（(]生成{N}', 'CalculatedChannels'],
  ['{N} HP|{N}点生命', 'HpLoss Heal'],
  ['{N} Strength|{N}点力量', 'StrengthPower StrengthLoss EnemyStrength PlayerStrengthLoss EnemyStrengthLoss'],
  ['{N} Dexterity|{N}点敏捷', 'DexterityPower'],
  ['{N} Vulnerable|{N}层易伤', 'VulnerablePower'],
  ['{N} Weak|{N}层虚弱', 'WeakPower'],
  ['{N} Doom|{N}层灾厄', 'DoomPower'],
  ['(\\d+ ?⚡|⚡+)', 'Energy ExtraCost'],
  ['(\\d+ ?★|★+)', 'Stars StarsPerTurn StarNextTurnPower'],
];

const unitOf = new Map(
  units.flatMap(([pattern, vars]) => {
    const regex = new RegExp(pattern.replaceAll('{N}', '(\\d+)'), 'dg');
    return vars.split(' ').map((name) => [name, regex] as const);
  }),
);

const numberWords: [RegExp, number][] = [
  [/twice|double|两次|两倍|双倍|翻倍|加倍/i, 2],
  [/triple|三次|三倍/i, 3],
];
const anyFigure = /(\d+ ?[⚡★]|\d+|⚡+|★+)/dg;
const anyNumber = new RegExp(
  [anyFigure.source, ...numberWords.map(([{ source }]) => `(${source})`)].join('|'),
  'dgi',
);

function valueOf(written: string): number {
  if (/^\d/.test(written)) return parseInt(written);
  return numberWords.find(([word]) => word.test(written))?.[1] ?? written.length;
}

/** In digits, icons or words. */
export function numbersIn(text: string): number[] {
  return (text.match(anyNumber) ?? []).map(valueOf);
}

/** Some mods leave a text's numbers unfilled. */
export const isUnfilled = (text: string): boolean => /[{?]/.test(text);

/** In a fight, the game adds in brackets what a count comes to now. */
export const withoutTotals = (text: string): string => text.replace(/[（(][^）)]*[）)]/g, '');

/**
 * The numbers that a text gives for the vars of a known card or potion. `usual` has their printed values in the
 * order of use, and `constants` are numbers that belong to no var. A var that the text doesn't show is left out.
 */
export function findVars(rawText: string, usual: Vars, constants: readonly number[]): Vars {
  const text = tidy(rawText).replace(
    /(\d+)( Weak and |层虚弱和)(Vulnerable|易伤)/,
    (_, n: string) => `${n} Weak ${n} Vulnerable`,
  );
  const own = text.replace(/[（(][^）)]*[）)]/g, (total) => ' '.repeat(total.length));
  const taken = new Set<number>();
  const vars: Record<string, number> = {};
  const take = (name: string, regex: RegExp | undefined, suits?: (value: number) => boolean): void => {
    if (!regex || name in vars) return;
    for (const found of (name.startsWith('Calculated') ? text : own).matchAll(regex)) {
      const group = found.findIndex((value, index) => index > 0 && value !== undefined);
      const [value, place] = [valueOf(found[group]!), found.indices![group]![0]];
      if (taken.has(place) || suits?.(value) === false) continue;
      taken.add(place);
      vars[name] = value;
      return;
    }
  };
  const names = Object.keys(usual);
  const isUsual = (name: string) => (value: number) => value === usual[name];
  const isFree = (value: number): boolean => !constants.includes(value);
  // Modifiers change damage and Block, so only their words tell them. Other numbers are mostly as printed.
  for (const name of names) if (/^Calculated|Damage$|^Block/.test(name)) take(name, unitOf.get(name));
  for (const name of names) take(name, unitOf.get(name), isUsual(name));
  const isTotalled = names.some((name) => name.startsWith('Calculated') && name in vars);
  const written = names.filter(
    (name) => !name.startsWith('Calculated') && !(isTotalled && name === 'CalculationBase'),
  );
  for (const name of written) take(name, unitOf.get(name), isFree);
  for (const name of written) take(name, anyFigure, isUsual(name));
  for (const name of written) take(name, unitOf.get(name));
  for (const name of written) if (usual[name]! > 0) take(name, anyFigure, isFree);
  for (const name of written) if (usual[name]! > 1) take(name, anyFigure);
  for (const name of written) if (usual[name]! > 1) take(name, anyNumber);
  return vars;
}
