// A selection suspends the effect that asked for it. The fight is left as it stands, to be looked at; with the
// answer, the action runs again from a copy of the state before it, and gets past the question this time.
import type { Card } from './card';
import type { Hero } from './creature';
import type { Fight } from './fight';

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
  readonly question: CardQuestion | undefined;
  readonly picked: readonly number[];
}

/** Thrown to unwind an action. It is made once, since a stack trace is slow to take. */
export const SUSPENDED = new Error('The fight waits for a selection');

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
  fight.suspension = { ...suspension, question, picked: [] };
  throw SUSPENDED;
}
