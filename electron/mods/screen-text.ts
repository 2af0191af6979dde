/** Facts that some mods give only as text. English and Chinese are read; other text stays unknown. */
import type { Selection } from '#shared/snapshot';

/** `Ascender's Bane` and `JawWorm` become `ASCENDERS_BANE` and `JAW_WORM`, as the game forms its ids. */
export function idFromName(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '')
    .toUpperCase();
}

const PURPOSES: [Selection['purpose'], RegExp][] = [
  ['remove', /remove|移除/i],
  ['upgrade', /upgrade|升级/i],
  ['transform', /transform|变化/i],
  ['enchant', /enchant|附魔/i],
  [
    'gain',
    /(?:into|to) your (?:hand|deck)|(?:top of|into) your draw|[加放]入.{0,4}(?:手牌|牌组)|抽牌堆.?顶/i,
  ],
  ['exhaust', /exhaust(?! pile)|消耗(?!牌?堆)/i],
  ['discard', /discard(?! pile)|丢弃/i],
];

const CHINESE_COUNTS = '一二三四五';

/** What a selection's prompt, such as `Choose up to 2 cards to Exhaust.`, asks for. */
export function readPrompt(prompt = '', offered: number): Pick<Selection, 'purpose' | 'min' | 'max'> {
  const purpose = PURPOSES.find(([, pattern]) => pattern.test(prompt))?.[0] ?? 'unknown';
  if (/any number|任意(?:数量|张)/i.test(prompt)) return { purpose, min: 0, max: offered };
  const digits = prompt
    .replace(/\b(?:an?|one)\b/i, '1')
    .replace(/[一二两三四五](?=张)/, (word) => String(CHINESE_COUNTS.indexOf(word.replace('两', '二')) + 1));
  const count = /(?:choose|select|up to|选择|至多|最多)\D{0,12}(\d{1,2})/i.exec(digits)?.[1];
  if (count === undefined) return { purpose };
  const max = Math.min(Number(count), offered);
  return { purpose, min: /up to|至多|最多/i.test(prompt) ? 0 : max, max };
}

const HP_LOSS = /lose (\d+) HP|take (\d+) damage|失去 ?(\d+) ?点生命(?!值?上限)|受到 ?(\d+) ?点伤害/i;

/** Whether an event option costs all of `hp`. */
export function optionKills(text: string | undefined, hp: number | undefined): true | undefined {
  const loss = HP_LOSS.exec(text ?? '')
    ?.slice(1)
    .find(Boolean);
  return (loss !== undefined && hp !== undefined && Number(loss) >= hp) || undefined;
}
