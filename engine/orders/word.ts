import type { Enemy } from '#shared/snapshot';

export interface Word {
  /** From a lexicon, or `name`, `enemy`, `number`, `break`, `end`, `?` or `unknown`. */
  tag: string;
  value?: string;
  /** The number inside a phrase such as "hitting for 14". */
  amount?: number;
  /** Those that a name or a whole phrase fits. */
  enemies?: Enemy[];
  /** An `enemy` that was called "it", "that" or "them". */
  isPronoun?: boolean;
  isChinese?: boolean;
}

export const tagsOf = (words: Word[]): string => words.map(({ tag }) => `${tag},`).join('');

/** Compiles a regular expression over tags, in which `_` is any word. It must cover all the words. */
export function patternOf(pattern: string): RegExp {
  const tags = pattern.replace(/[a-z]+/g, '(?:$&,)').replaceAll('_', '(?:[^,]+,)');
  return new RegExp(`^(?:${tags.replace(/\s/g, '')})$`);
}

/** A test of whether words fit any of these patterns. */
export function shape(...patterns: string[]): (words: Word[]) => boolean {
  const compiled = patternOf(patterns.join('|'));
  return (words) => compiled.test(tagsOf(words));
}

/** A test of whether a word has any of these tags, split by spaces. */
export function oneOf(tags: string): (word: Word | undefined) => boolean {
  const set = new Set(tags.split(/\s+/));
  return (word) => word !== undefined && set.has(word.tag);
}
