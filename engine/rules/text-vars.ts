import type { CardVar } from '#shared/snapshot';
import { tidy } from './card-text';

/** What follows or precedes a number in a text, and the vars that such a number may be. */
const units: [pattern: string, vars: string][] = [
  ['{N} (?:additional|less) damage|(?:额外造成|少造成|伤害(?:增加|提升|减少|降低|\\+|-)){N}', 'ExtraDamage'],
  [
    '{N} damage|{N}点伤害',
    'Damage OstyDamage CalculatedDamage DamageBack InfernoPower PanacheDamage OutbreakPower',
  ],
  ['{N} Block|{N}点格挡', 'Block CalculatedBlock BlockNextTurn CrimsonMantlePower DanseMacabrePower'],
  ['(?:Hits {N} times?\\))|[（(][^）)]*?{N}次[）)]', 'CalculatedHits'],
  ['{N} (?:additional )?times?|{N}次', 'Repeat'],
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

const englishWords =
  /\b(?:[Yy]our?|the|this|times?|damage|[Gg]ains?|Draw|Apply|Summon|Channel|Forge|Lose|Heal|enem(?:y|ies)|cards?|players?)\b/;

/** Whether a text is in English or Simplified Chinese. */
export function isReadable(text: string): boolean {
  return /\p{Script=Han}/u.test(text) ? !/[\p{Script=Hiragana}點張獲]/u.test(text) : englishWords.test(text);
}

/**
 * Finds the numbers of a known card in its text, for a mod that reports no vars.
 * `names` are in the order of use. A count that the text gives in words, such as "a card", is 1.
 */
export function findVars(rawText: string, names: readonly string[]): Record<string, CardVar> | undefined {
  const text = tidy(rawText).replace(
    /(\d+)( Weak and |层虚弱和)(Vulnerable|易伤)/,
    (_, n: string) => `${n} Weak ${n} Vulnerable`,
  );
  if (names.length > 0 && (!isReadable(rawText) || text.includes('{'))) return undefined;
  const taken = new Set<number>();
  const take = (regex: RegExp | undefined): number | undefined => {
    for (const found of regex ? text.matchAll(regex) : []) {
      const group = found.findIndex((value, index) => index > 0 && value !== undefined);
      const [value = '', place = 0] = [found[group], found.indices?.[group]?.[0]];
      if (taken.has(place)) continue;
      taken.add(place);
      return /^\d/.test(value) ? parseInt(value) : value.length;
    }
    return undefined;
  };
  const byUnit = names.map((name) => take(unitOf.get(name)));
  const vars: Record<string, CardVar> = {};
  for (const [index, name] of names.entries()) {
    const isWorkedOut = name.startsWith('Calculated') && unitOf.has(name);
    const value = byUnit[index] ?? (isWorkedOut ? undefined : (take(/(\d+)/dg) ?? 1));
    if (value !== undefined) vars[name] = { base: value };
  }
  return vars;
}
