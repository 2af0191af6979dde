import type { Fact, Game } from '../mods/game';

const MOST_TERMS = 48;
const MOST_FACTS = 12;

/** Words, and each pair of Chinese characters, since Chinese names have no spaces around them. */
function searchTerms(question: string): string[] {
  const words = (question.match(/[^\P{L}\p{Script=Han}]{3,}/gu) ?? []).sort((a, b) => b.length - a.length);
  const pairs = [...question.matchAll(/(?=(\p{Script=Han}{2}))/gu)].map(([, pair = '']) => pair);
  return [...new Set([...words, ...pairs])].slice(0, MOST_TERMS);
}

/** Lower case, with one space around each word and none inside Chinese text. */
function spaced(text: string): string {
  const words = text.toLowerCase().match(/\p{Script=Han}|[^\P{L}\p{Script=Han}]+/gu) ?? [];
  return ` ${words
    .map((word) => word.replace(/s$/, ''))
    .filter(Boolean)
    .join(' ')} `;
}

/** The game's own text for the cards, relics and the like that a question names. */
export async function factsNamedIn(question: string, game: Game, signal: AbortSignal): Promise<Fact[]> {
  const asked = spaced(question);
  const named = ({ name, id }: Fact): boolean =>
    [name, id].some((text) => text && asked.includes(spaced(text)));
  const facts = new Map<string, Fact>();
  for (const term of searchTerms(question.toLowerCase())) {
    if (signal.aborted) break;
    const found = await game.lookUp?.(term.length > 3 ? term.replace(/s$/, '') : term).catch(() => undefined);
    if (!found) break;
    for (const fact of found.filter(named))
      if (fact.text) facts.set(`${fact.kind} ${fact.name} ${fact.text}`, fact);
  }
  return [...facts.values()].sort((a, b) => b.name.length - a.name.length).slice(0, MOST_FACTS);
}
