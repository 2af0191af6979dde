/** Enchantments and afflictions, which the mods give by name only, in English or Chinese. */
import type { CardModifier } from '#shared/snapshot';
import { idFromName } from './screen-text';

const ENCHANTMENTS = {
  ADROIT: '伶俐',
  CLONE: '克隆',
  CORRUPTED: '腐化',
  GLAM: '华彩',
  GOOPY: '黏糊',
  IMBUED: '注能',
  INKY: '墨影',
  INSTINCT: '本能',
  MOMENTUM: '动量',
  NIMBLE: '灵巧',
  PERFECT_FIT: '完美契合',
  ROYALLY_APPROVED: '王室认证',
  SHARP: '锋利',
  SLITHER: '蛇行',
  SLUMBERING_ESSENCE: '沉眠精华',
  SOULS_POWER: '灵魂之力',
  SOWN: '播种',
  SPIRAL: '涡旋',
  STEADY: '稳定',
  SWIFT: '迅速',
  TEZCATARAS_EMBER: '特兹卡塔拉的余烬',
  VIGOROUS: '活力',
};

const AFFLICTIONS = {
  BOUND: '魂缚',
  ENTANGLED: '缠身',
  GALVANIZED: '流电',
  HEXED: '邪咒',
  RINGING: '昏眩',
  SMOG: '烟雾',
  TAINTED: '污染',
};

/** In the others' descriptions, a number is part of the rule. */
const WITH_AMOUNT = new Set(
  'ADROIT MOMENTUM NIMBLE SHARP SOWN SWIFT VIGOROUS ENTANGLED GALVANIZED TAINTED'.split(' '),
);

function lookUp(table: Record<string, string>): (name: string, text?: string) => CardModifier | undefined {
  const ids = new Map(
    Object.entries(table).flatMap(([id, chinese]) => [
      [id, id],
      [chinese, id],
    ]),
  );
  return (name, text) => {
    const id = ids.get(idFromName(name));
    return id ? { id, name, text, amount: WITH_AMOUNT.has(id) ? amountIn(text) : undefined } : undefined;
  };
}

function amountIn(text = ''): number | undefined {
  return Number(/\d+/.exec(text)?.[0] ?? text.split('⚡').length - 1) || undefined;
}

export const enchantmentNamed = lookUp(ENCHANTMENTS);
export const afflictionNamed = lookUp(AFFLICTIONS);

export const sentencesOf = (text = ''): string[] => text.split(/[.。] ?/);

/** Some afflictions add their name to a card's text, as a sentence of its own. */
export function afflictionIn(text: string | undefined): CardModifier | undefined {
  return sentencesOf(text).flatMap((sentence) => afflictionNamed(sentence) ?? [])[0];
}
