/**
 * Phrases, split by `|` or a new line, under the tags that they stand for. A tag may carry a value, as in
 * `room:shop`. Phrases under no tag add nothing to a line's meaning. `(a|b|)` is a choice, and `#` any number.
 * A phrase that ends in `$` counts only at the end of a clause.
 */
export type Lexicon = Record<string, string>;

function choices(text: string): string[] {
  const group = /\(([^()]*)\)/.exec(text);
  if (!group) return [text];
  const [before, after] = [text.slice(0, group.index), text.slice(group.index + group[0].length)];
  return group[1]!.split('|').flatMap((choice) => choices(before + choice + after));
}

/** Every phrase of an entry, written out. Choices don't nest. */
export const phrasesIn = (entry: string): string[] =>
  (entry.match(/(?:\([^()]*\)|[^|\n(])+/g) ?? []).flatMap(choices).filter((phrase) => phrase.trim());
