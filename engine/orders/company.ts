import type { ReadClause } from './clauses';
import { isHedged, isInterjection, upholds } from './remarks';
import type { Meaning } from './senses';
import { displacedBy, isEndedBy } from './standing-orders';
import { oneOf, shape } from './word';

const ordersOf = (clauses: ReadClause[]): NonNullable<Meaning['orders']> =>
  clauses.flatMap(({ meaning }) => meaning?.orders ?? []);
const gives = ({ meaning }: ReadClause, kind: string): boolean =>
  meaning?.orders?.some((order) => order.kind === kind) ?? false;
const isFirm = ({ meaning }: ReadClause): boolean =>
  meaning !== undefined && meaning.weak !== 'name' && meaning.weak !== 'wait';
/** "Wait" and "stop" may only call for attention, as "one second" never does. */
const onlyCalls = ({ meaning, words }: ReadClause): boolean =>
  meaning?.weak === 'wait' && !meaning.direction && !words.some(({ value }) => value === 'plain');

const callsOff = shape('(not|wont|stop) hit done?');

/** Whether a clause takes back, or casts doubt on, the request before it. */
function turnsBack(clause: ReadClause, before: ReadClause): boolean {
  const { role, meaning, words } = clause;
  if (role === 'question') return !gives(before, 'wait');
  if (!meaning) return gives(before, 'wait') ? words.some(oneOf('regret')) : !upholds(words);
  if (meaning.direction === 'undo' || (onlyCalls(clause) && !gives(before, 'wait'))) return true;
  if (gives(clause, 'wait') && words.some(oneOf('think'))) return !gives(before, 'wait');
  if (gives(before, 'target') && callsOff(words)) return true;
  // "We could kill it, but let's block".
  return words[0]!.tag === 'actually' && before.words.some(oneOf('may advice'));
}

/** The clauses that count after any second thought: none of those before it, which later ones must replace. */
function afterSecondThoughts(clauses: ReadClause[]): ReadClause[] | undefined {
  const turn = clauses.findLastIndex((clause, index) => {
    const before = clauses.slice(0, index).findLast((each) => isFirm(each) || gives(each, 'wait'));
    return before !== undefined && turnsBack(clause, before);
  });
  if (turn < 0) return clauses;
  const later = clauses.slice(turn + 1);
  const endings = ordersOf(later).flatMap(displacedBy);
  const dropped = ordersOf(clauses.slice(0, turn).filter((clause) => !onlyCalls(clause)));
  const isReplaced =
    later.length > 0 && dropped.every((order) => endings.some((ending) => isEndedBy(order, ending)));
  return isReplaced ? [{ role: 'remark', words: [{ tag: 'regret' }] }, ...later] : undefined;
}

/** Whether a line that is plain in every clause takes itself back. */
export const isTakenBack = (clauses: ReadClause[]): boolean =>
  clauses.every(({ role }) => role !== 'doubt') && !afterSecondThoughts(clauses);

const needsTime = shape(
  '(and|so)? let? me (is|must|want|got|first|ing)* (think|play|use|go|state|talk|ing|topic|hit|noun|unknown) _*',
  '(state|ing|noun|because|must) _*',
);
const isCorrection = shape('(no|please|regret|now)+');
const isOwnExcuse = shape('actually? me _*');

/** Whether a clause keeps its meaning beside the others. Gives nothing if it stays in doubt. */
function stands(clause: ReadClause, others: ReadClause[]): boolean | undefined {
  const firm = others.filter(isFirm);
  // "I'd block, but I have no cards" is no advice.
  if (clause.words.some(oneOf('advice')) && others.some(({ words }) => isOwnExcuse(words))) return undefined;
  switch (clause.meaning!.weak) {
    case 'wait': {
      if (!clause.meaning!.orders?.length) return true;
      // "Wait, kill the slime" only calls for attention.
      if (firm.length > 0) return false;
      const explained = others.every(
        ({ meaning, words }) => meaning || isInterjection(words) || needsTime(words),
      );
      return !onlyCalls(clause) || explained || undefined;
    }
    // "Follow my lead and kill the slime" is not about the map.
    case 'follow':
      return !others.some((other) => gives(other, 'target'));
    case 'aside':
      return ordersOf(firm.filter(({ meaning }) => meaning!.weak !== 'aside')).length === 0;
    case 'name':
      if (others.some(({ meaning, words }) => meaning?.weak === 'notName' || isCorrection(words)))
        return true;
      // "The slime, kill it" names what the next clause is about.
      return firm.length > 0 && clause.words.length === 1 ? false : undefined;
    default:
      return true;
  }
}

/** With nothing to come after, "next, kill the slime" names the target. */
function startingNow(meaning: Meaning, { words }: ReadClause): Meaning | undefined {
  const [order] = meaning.orders ?? [];
  if (order?.kind !== 'killOrder') return meaning;
  return words.at(-1)!.tag === 'then' ? undefined : { orders: [{ kind: 'target', ...order.enemies[0]! }] };
}

/** What a line's clauses mean together. Gives nothing if any of them leaves a doubt. */
export function inCompany(all: ReadClause[]): Meaning[] | undefined {
  if (all.some(({ role, meaning, words }) => role === 'doubt' || (!meaning && isHedged(words))))
    return undefined;
  const clauses = afterSecondThoughts(all);
  if (!clauses) return undefined;
  const hasTarget = clauses.some((clause) => gives(clause, 'target'));
  const settled: Meaning[] = [];
  for (const [index, clause] of clauses.entries()) {
    if (!clause.meaning) continue;
    const verdict = stands(clause, clauses.toSpliced(index, 1));
    // A bare name is a topic only before what is said of it.
    const isStray = clause.meaning.weak === 'name' && !verdict && clauses.slice(0, index).some(isFirm);
    const meaning = hasTarget ? clause.meaning : startingNow(clause.meaning, clause);
    if (verdict === undefined || isStray || !meaning) return undefined;
    // "The slime, not the cultist" corrects a target, and forbids nothing.
    if (verdict) settled.push(meaning.weak === 'notName' && hasTarget ? { ends: meaning.ends } : meaning);
  }
  return settled;
}
