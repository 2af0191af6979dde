import { meanBy, sum } from 'es-toolkit';
import { FEWEST_SEEDS_TO_CALL } from '#shared/arena-verdict';
import type {
  ArenaGroup,
  ArenaReport,
  Comparison,
  Interval,
  Measure,
  EntrantStanding,
} from '#shared/contract/arena';
import { addUsage, noUsage, totalTokens } from '#shared/usage';
import { usualConditions } from './conditions';
import { byConditions } from './entrants';
import type { EntrantResults, RunResult } from './results';
import { intervalOf, pairedInterval } from './statistics';

const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

/** Where the tactician made most of a model's decisions, the results are the tactician's. */
function playedItself({ runs }: EntrantResults): boolean {
  return sum(runs.map(({ steppedIn }) => steppedIn)) * 2 <= sum(runs.map(({ decisions }) => decisions));
}

function givenUpBy({ runs }: EntrantResults): EntrantStanding['givenUp'] {
  const moments = runs.flatMap(({ givenUp }) => givenUp ?? []);
  const picks = sum(moments.map(({ count }) => count));
  return picks > 0 ? { ...intervalOf(moments), picks } : null;
}

/** The model whose picks gave up less, where the two intervals don't meet. The tactician sets the scale, so it has none. */
function soundest(a: EntrantResults, b: EntrantResults): string | null {
  const isBelow = (one: EntrantResults, other: EntrantResults): boolean =>
    (givenUpBy(one)?.high ?? Infinity) < (givenUpBy(other)?.low ?? -Infinity);
  return isBelow(a, b) ? a.name : isBelow(b, a) ? b.name : null;
}

function standing(entrant: EntrantResults): EntrantStanding {
  const { name, runs, shuffled, warmUp = noUsage } = entrant;
  const all = shuffled ? [...runs, shuffled] : runs;
  const total = (field: 'decisions' | 'steppedIn' | 'replies' | 'unusableReplies' | 'ms'): number =>
    sum(all.map((part) => part[field]));
  const usage = runs.map((run) => run.usage).reduce(addUsage, noUsage);
  const spent = [usage, shuffled?.usage ?? noUsage].reduce(addUsage, warmUp);
  return {
    name,
    ranked: playedItself(entrant),
    runs: runs.length,
    wins: runs.filter(({ won }) => won).length,
    floors: meanBy(runs, ({ floor }) => floor) || 0,
    hpLost: meanBy(runs, ({ hpLost }) => hpLost) || 0,
    givenUp: givenUpBy(entrant),
    requests: spent.requests,
    tokens: spent.unreported > 0 ? null : totalTokens(spent),
    cost: spent.unpriced > 0 ? null : spent.cost,
    tokensPerRun: usage.unreported > 0 ? null : ratio(totalTokens(usage), runs.length),
    costPerRun: usage.unpriced > 0 ? null : ratio(usage.cost, runs.length),
    usableReplyRate: ratio(total('replies') - total('unusableReplies'), total('replies')),
    secondsPerDecision: ratio(total('ms') / 1000, total('decisions')),
    stepInRate: ratio(total('steppedIn'), total('decisions')),
    shuffled: shuffled?.decisions
      ? {
          decisions: shuffled.decisions,
          stepInRate: shuffled.steppedIn / shuffled.decisions,
          favouriteRate: shuffled.favourite / shuffled.decisions,
          firstListedRate: shuffled.firstListed / shuffled.decisions,
        }
      : null,
  };
}

/** 1 if the whole interval is above zero, -1 if below. */
const side = ({ low, high }: Interval): number => ((low ?? 0) > 0 ? 1 : (high ?? 0) < 0 ? -1 : 0);

function compare(a: EntrantResults, b: EntrantResults): Comparison {
  const start = ({ seed, character }: RunResult): string => `${seed} ${character}`;
  const others = new Map(b.runs.map((run) => [start(run), run]));
  const pairs = a.runs.flatMap((run) => {
    const other = others.get(start(run));
    return other ? [[run, other] as const] : [];
  });
  const interval = (value: (run: RunResult) => number): Interval =>
    pairedInterval(pairs.map(([ours, theirs]) => value(ours) - value(theirs)));
  const difference: Record<Measure, Interval> = {
    wins: interval(({ won }) => Number(won)),
    floors: interval(({ floor }) => floor),
    hpLost: interval(({ hpLost }) => hpLost),
  };
  // Dying early also loses less HP, so HP counts only for an entrant that got no less far.
  const byHp = -side(difference.hpLost);
  const gotAsFar = byHp * difference.floors.mean >= 0 && byHp * difference.wins.mean >= 0;
  const lead = side(difference.wins) || side(difference.floors) || (gotAsFar ? byHp : 0);
  const compared = {
    a: a.name,
    b: b.name,
    seeds: pairs.length,
    difference,
    better: null,
    givesUpLess: soundest(a, b),
  };
  if (!playedItself(a) || !playedItself(b)) return { ...compared, undecided: 'tacticianPlayed' };
  if (pairs.length < FEWEST_SEEDS_TO_CALL) return { ...compared, undecided: 'fewSeeds' };
  if (lead === 0) return { ...compared, undecided: 'tooClose' };
  return { ...compared, better: (lead > 0 ? a : b).name, undecided: null };
}

/** Of entrants that played under the same conditions. Among equals, the one that asks less leads. */
export function buildReport(entrants: EntrantResults[]): ArenaReport {
  const ranked = entrants
    .filter(({ runs }) => runs.length > 0)
    .map((entrant) => ({ entrant, standing: standing(entrant) }))
    .sort(
      ({ standing: a }, { standing: b }) =>
        Number(b.ranked) - Number(a.ranked) ||
        b.wins / b.runs - a.wins / a.runs ||
        b.floors - a.floors ||
        a.hpLost - b.hpLost ||
        a.requests - b.requests,
    );
  return {
    standings: ranked.map((rank) => rank.standing),
    comparisons: ranked.flatMap((a, at) => ranked.slice(at + 1).map((b) => compare(a.entrant, b.entrant))),
  };
}

export function buildGroups(all: EntrantResults[]): ArenaGroup[] {
  return byConditions(all)
    .map(({ conditions, entrants }) => ({
      ...buildReport(entrants),
      conditions,
      outdated: conditions.simulator !== usualConditions.simulator,
    }))
    .filter(({ standings }) => standings.length > 0);
}

/** Text that begins like a formula gets an apostrophe, so that a spreadsheet shows it as text. */
function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${value.replace(/^(?=\s*[=+\-@＝＋－＠])/, "'").replaceAll('"', '""')}"`;
}

/** One row for each entrant and seed. The byte order mark makes Excel read it as UTF-8. */
export function toCsv(entrants: EntrantResults[]): string {
  const header =
    'entrant,seed,won,floor,hp_lost,model_decisions,stepped_in,replies,unusable_replies,requests,tokens,cost_usd,model_seconds,character,thinking,simulator,acts,effort';
  const rows = entrants.flatMap(({ name, runs, thinking = '', conditions }) =>
    runs.map(
      ({ seed, character, won, floor, hpLost, decisions, steppedIn, replies, unusableReplies, usage, ms }) =>
        [
          ...[
            name,
            seed,
            Number(won),
            floor,
            hpLost,
            decisions,
            steppedIn,
            replies,
            unusableReplies,
            usage.requests,
          ].map(cell),
          usage.unreported > 0 ? '' : totalTokens(usage),
          usage.unpriced > 0 ? '' : usage.cost.toFixed(6),
          (ms / 1000).toFixed(3),
          ...[character, thinking, conditions.simulator, conditions.acts, conditions.effort].map(cell),
        ].join(','),
    ),
  );
  return `\uFEFF${[header, ...rows].join('\r\n')}\r\n`;
}
