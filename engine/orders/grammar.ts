import { RULES } from './rules';
import type { FightInView, Meaning, Polarity } from './senses';
import { oneOf, patternOf, shape, tagsOf, type Word } from './word';

const compiled = RULES.map(([pattern, sense]) => ({ tags: patternOf(pattern), sense }));

/** Words that may open a request without changing it. */
const isOpener = oneOf('you we must may ask please advice and then first now so let');
/** Words that may stand anywhere in one, where no pattern needs them. */
const isLoose = oneOf('first please ask anymore now degree actually');

const isTopicFirst = shape(
  'object? (enemy|potion|gold|room|vulnerable|defend) (you|we|first|all|not|stop|may|must|please|now)* (hit|focus|touch|leave|use|keep|go|avoid) (now|please|ask)*',
);

/** Chinese often puts the thing before what to do with it: "右边的你别打" is "你别打右边的". */
function verbFirst(words: Word[]): Word[] | undefined {
  const verb = words.findLast((word) => !isLoose(word));
  if (!verb?.isChinese || !isTopicFirst(words)) return undefined;
  const [topic, ...comment] = words.slice(words[0]!.tag === 'object' ? 1 : 0);
  // "右边的要打" may foretell its attack.
  if (topic!.tag === 'enemy' && comment[0]!.tag === 'must' && comment[1]!.tag !== 'first') return undefined;
  return [...comment.filter(({ tag }) => tag !== 'all'), topic!];
}

/** "The slime, kill it" without its comma. */
const resumesTopic = ([topic, ...comment]: Word[]): boolean =>
  topic!.tag === 'enemy' && comment.some(({ isPronoun }) => isPronoun);

const isPlainAfterNo = shape('(ing|potion|room|ask) _*', '(attack|damage) on enemy');
const setsOff = shape('(go|follow) and? (take|use|keep|focus|hit|leave|object|on) _+');
const asksForGerund = shape('(keep|go|must be|focus|focus on) ing _+');
const withoutGerund = (words: Word[]): Word[] => words.slice(words[0]?.tag === 'ing' ? 1 : 0);

/** What a clause asks of the listener, if every word of it fits a pattern. */
export function meaningOf(
  words: Word[],
  fight: FightInView,
  polarity: Polarity = 'yes',
): Meaning | undefined {
  for (const form of [words, words.filter((word) => !isLoose(word))]) {
    const tags = tagsOf(form);
    const rule = compiled.find((candidate) => candidate.tags.test(tags));
    if (rule) return rule.sense({ words: form, polarity, ...fight });
  }
  const [first, ...rest] = words;
  if (!first) return undefined;
  // "It would be nice if you blocked".
  if (first.tag === 'must' && rest[0]?.tag === 'was' && !first.isChinese)
    return meaningOf(rest.slice(1), fight, polarity);
  // "Keep attacking" and "focus on blocking" ask for what the gerund says.
  if (asksForGerund(words))
    return meaningOf(words.slice(words.findIndex(({ tag }) => tag === 'ing') + 1), fight, polarity);
  const reordered = verbFirst(words);
  if (reordered) return meaningOf(reordered, fight, polarity);
  if (isOpener(first) || isLoose(first) || resumesTopic(words))
    return meaningOf(
      oneOf('ask must')(first) || polarity !== 'yes' ? withoutGerund(rest) : rest,
      fight,
      polarity,
    );
  if (setsOff(words)) return meaningOf(rest, fight, polarity);
  if (polarity === 'no' && first.tag === 'not') return meaningOf(rest, fight);
  if (polarity !== 'yes') return undefined;
  const verdict = words.findLastIndex((word) => !isLoose(word));
  if (/^(?:needless|advised)$/.test(words[verdict]!.tag)) {
    const isAdvised = words[verdict]!.tag === 'advised';
    return meaningOf(withoutGerund(words.slice(0, verdict)), fight, isAdvised ? 'yes' : 'stop');
  }
  if (first.tag === 'stop' || first.tag === 'forget') return meaningOf(withoutGerund(rest), fight, 'stop');
  if (oneOf('avoid leave')(first) && oneOf('defend attack')(rest[0])) return meaningOf(rest, fight, 'stop');
  // "No attack the brute" may lack a comma, where "no attacking" and "no potions" are plain.
  const plainNo = first.tag === 'no' && isPlainAfterNo(rest);
  const forbids = first.tag === 'not' || plainNo || (first.tag === 'avoid' && rest[0]?.tag === 'ing');
  return forbids
    ? meaningOf(withoutGerund(rest[0]?.tag === 'ask' ? rest.slice(1) : rest), fight, 'no')
    : undefined;
}
