// From the costs of a run's decisions to what its summary says.
import type { ChanceLost, CostlyDecision, RunReview, Sureness } from '#shared/review';

/** A decision is as good as the best if it gives up less than both this chance and this share of the chance. */
const LEAST_COST = 0.005;
const LEAST_SHARE = 0.1;
const COSTLIEST_SHOWN = 3;
/** A fight with this chance should have been won. */
const FAVOURED = 0.6;
/** Decisions that together gave up this share of the chance that there was are a cause of the loss. */
const TELLING_SHARE = 0.25;
/** Bad luck is named only if this share of the last fight's decisions was judged. */
const ENOUGH_JUDGED = 0.8;

export interface Judgement extends ChanceLost {
  /** The standard error of `cost`. */
  error: number;
}

export type JudgedDecision = CostlyDecision & Judgement;

const isCostly = ({ cost, chance }: Judgement): boolean => cost > Math.min(LEAST_COST, LEAST_SHARE * chance);

/** A `rough` judgement rests on something that we only half know. */
export function surenessOf(judgement: Judgement, rough: boolean): Sureness {
  const { cost, error } = judgement;
  if (!isCostly(judgement) || cost < 1.5 * error) return 'unsure';
  return rough || cost < 3 * error ? 'likely' : 'sure';
}

export interface LastFight extends NonNullable<RunReview['lastFight']> {
  /** The share of its decisions that were judged. */
  judged: number;
}

function causeOf(judged: JudgedDecision[], last: LastFight | undefined, rough: boolean): RunReview['cause'] {
  const mistakes = judged.filter(({ sureness }) => sureness !== 'unsure');
  // The largest of several estimates is too large as a rule, so each counts less its error.
  const givenUp = (some: JudgedDecision[]): number =>
    1 -
    some.reduce((kept, { cost, error, chance }) => kept * (1 - (cost - error) / Math.max(chance, cost)), 1);
  const seen = last && last.judged >= ENOUGH_JUDGED;
  if (last && !seen && last.winChance >= FAVOURED) return { kind: 'luckOrPlay', sureness: 'likely' };
  if (givenUp(mistakes) >= TELLING_SHARE) {
    const sure = givenUp(mistakes.filter(({ sureness }) => sureness === 'sure')) >= TELLING_SHARE;
    return { kind: 'decisions', sureness: sure ? 'sure' : 'likely' };
  }
  if (!last) return undefined;
  const plain = !rough && seen && mistakes.length === 0 && Math.abs(last.winChance - FAVOURED) > 0.25;
  return { kind: last.winChance >= FAVOURED ? 'badLuck' : 'outmatched', sureness: plain ? 'sure' : 'likely' };
}

/** `last` is the fight in which a lost run ended. */
export function verdictOn(
  outcome: RunReview['outcome'],
  judged: JudgedDecision[],
  last: LastFight | undefined,
  rough: boolean,
): Pick<RunReview, 'costliest' | 'judged' | 'sound' | 'cause' | 'lastFight'> {
  const costly = judged.filter(isCostly).sort((a, b) => b.cost - a.cost);
  return {
    costliest: costly.slice(0, COSTLIEST_SHOWN).map(({ error: _error, ...decision }) => decision),
    judged: judged.length,
    sound: judged.length - costly.length,
    cause: outcome === 'defeat' ? causeOf(judged, last, rough) : undefined,
    lastFight: last && { hp: last.hp, maxHp: last.maxHp, winChance: last.winChance },
  };
}
