// A selection suspends the effect that asked for it. The fight goes back to how it stood then, to be looked at; with
// the answer, the action runs again from a copy of the state before it, and gets past the question this time.
import type { Card } from './card';
import type { Hero } from './creature';
import type { Fight, Selector } from './fight';

/** What will happen to the picked cards. */
export type CardPurpose =
  | 'discard'
  | 'exhaust'
  | 'upgrade'
  | 'transform'
  /** Into the hand, from a pile or from an offer. */
  | 'gain'
  /** From the hand onto the draw pile. */
  | 'putBack'
  /** From the discard pile onto the draw pile. */
  | 'putOnTop'
  | 'copy'
  | 'retain'
  | 'play'
  /** Made better in some other way. */
  | 'improve'
  /** One of several harms. */
  | 'suffer';

export interface CardQuestion {
  /** The `uid` of the player asked. */
  readonly hero: number;
  readonly purpose: CardPurpose;
  readonly cards: readonly Card[];
  readonly min: number;
  readonly max: number;
}

export interface Suspension {
  /** The fight before the action. It is never changed. */
  readonly before: Fight;
  readonly action: number;
  /** For each question answered so far, places in its cards. */
  readonly answers: readonly (readonly number[])[];
  /** While the action runs: how many answers it has used. */
  used: number;
  /** While the action runs out: the fight as it stood at a question with no answer yet. */
  waiting: Fight | undefined;
  readonly question: CardQuestion | undefined;
  readonly picked: readonly number[];
}

export function newSuspension(
  before: Fight,
  action: number,
  answers: Suspension['answers'],
  question?: CardQuestion,
  picked: readonly number[] = [],
): Suspension {
  return { before, action, answers, used: 0, waiting: undefined, question, picked };
}

/** Answers with the first cards, and as few as it may. */
export const firstPicks: Selector = (_, { cards, min }) => cards.slice(0, min);

/** Has the player pick cards. Where there is nothing to decide, the game doesn't ask. */
export function choose(
  hero: Hero,
  purpose: CardPurpose,
  cards: readonly Card[],
  min = 1,
  max = min,
): readonly Card[] {
  const { fight } = hero;
  if (fight.outcome || max <= 0 || hero.hp <= 0) return [];
  if (cards.length <= min) return cards.slice();
  const question = { hero: hero.uid, purpose, cards: cards.slice(), min, max: Math.min(max, cards.length) };
  if (fight.selector) return fight.selector(hero, question);
  const { suspension } = fight;
  if (!suspension) throw new Error(`Something that isn't marked with \`asks\` asked for cards to ${purpose}`);
  const answer = suspension.answers[suspension.used++];
  if (answer) return answer.map((index) => cards[index]!);
  suspension.waiting = fight.clone();
  suspension.waiting.suspension = newSuspension(
    suspension.before,
    suspension.action,
    suspension.answers,
    question,
  );
  // Nothing happens in a fight that is over, so the action runs out at once. Throwing takes far longer.
  fight.outcome = 'lost';
  return [];
}
