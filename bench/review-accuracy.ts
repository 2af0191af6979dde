// How far the review's figures agree with what happened in players' runs.
import { mean } from 'es-toolkit';
import { expectedFight } from '#engine/review/expected-fight';
import { partyHoldings, reviewFile } from '#engine/review/review-file';
import { readRunFile } from '#engine/review/run-file';
import type { Row } from './main';
import { hasRealRuns, readRealRuns } from './real-runs';

/** Of the finished solo runs, one in so many is reviewed, and of those one in so many has its fights played. */
const [REVIEWED, FOUGHT] = [5, 12];
const FLOORS = [17, 33];

const share = (value: number): string => `${Math.round(100 * value)}%`;

export default async function reviewAccuracy(): Promise<Row[]> {
  if (!hasRealRuns) return [['Real run files', 'not found']];
  const runs = readRealRuns()
    .map(readRunFile)
    .filter(({ players, mode, outcome }) => players.length === 1 && !mode && outcome !== 'abandoned')
    .filter((_, at) => at % REVIEWED === 0);
  const reviews = runs.map((run) => reviewFile(run, 0).review);
  const rows = FLOORS.map((floor): Row => {
    const chancesOf = (outcome: string): number[] =>
      reviews
        .filter((review) => review.outcome === outcome && review.floor! > floor)
        .flatMap(({ chances }) => chances.find((one) => one.floor === floor)?.chance ?? []);
    const [won, lost] = [chancesOf('victory'), chancesOf('defeat')];
    const ranked = mean(won.flatMap((one) => lost.map((other) => Number(one > other))));
    const count = won.length + lost.length;
    return [
      `After floor ${floor}, ${count} runs: mean chance, share won, a win ranked over a loss`,
      [mean([...won, ...lost]), won.length / count, ranked].map(share).join(', '),
    ];
  });
  const causes = reviews.flatMap(({ cause }) => cause?.kind ?? []);
  const fights = runs
    .filter((_, at) => at % FOUGHT === 0)
    .flatMap((run) => {
      const party = partyHoldings(run);
      return run.floors.flatMap((floor) => {
        const expected = expectedFight(run, party, floor, 0);
        return expected ? [{ ...expected, lost: floor.stats[0]!.damage_taken ?? 0 }] : [];
      });
    });
  const isUsual = fights.map(({ lost, usual: [least, most] }) => Number(lost >= least && lost <= most));
  const losses = [fights.map(({ lost }) => lost), fights.map(({ hpLost }) => hpLost)];
  return [
    ...rows,
    [
      'Causes of losses',
      [...new Set(causes)].map((kind) => `${kind} ${causes.filter((one) => one === kind).length}`).join(', '),
    ],
    [
      `${fights.length} fights: mean HP lost, expected, and within the usual range`,
      `${losses.map((some) => mean(some).toFixed(1)).join(', ')}, ${share(mean(isUsual))}`,
    ],
  ];
}
