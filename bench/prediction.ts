import { isDeepStrictEqual } from 'node:util';
import type { Card } from '#shared/snapshot';
import { Random } from '#engine/game/random';
import { isUnknown, observeCard, type ObservedFight, observeFight, predict } from '#engine/observe/index';
import { type ObservedAction, observedActions } from '../testing/observed-fights';
import { hasRecordings } from '../testing/recordings';
import type { Row } from './main';
import { recordedCases, type Case } from './prediction-cases';
import { catalogueCards } from './prediction-catalogue';

function share<Item>(items: readonly Item[], test: (item: Item) => boolean): string {
  const passed = items.filter(test).length;
  return items.length === 0
    ? 'no cases'
    : `${((100 * passed) / items.length).toFixed(1)}% (${passed}/${items.length})`;
}

function accuracy(
  measure: string,
  cases: Case[],
  target?: string,
  test = ({ exact }: Case): boolean => exact,
): Row {
  const settled = cases.filter((move) => move.settled);
  return [measure, `${share(settled, test)} settled; ${share(cases, test)} all`, target];
}

const ofKind = (cases: Case[], kind: Case['action']['kind']): Case[] =>
  cases.filter(({ action }) => action.kind === kind);

function certainty(game: string, cases: Case[], targets: string[] = []): Row[] {
  const certain = cases.filter(({ predicted }) => predicted.certain);
  return [
    accuracy(`Predictions marked certain, ${game}`, cases, targets[0], ({ predicted }) => predicted.certain),
    accuracy(
      `Certain predictions that are right, ${game}`,
      certain,
      targets[1],
      ({ whollyExact }) => whollyExact,
    ),
  ];
}

/** Fights of all five characters, which the recordings lack. The simulator is the truth here, so this measures only reading. */
function simulated(): Row[] {
  const actions = Array.from({ length: 120 }, (_, seed) => observedActions(5000 + seed, 25)).flat();
  const certain = actions.filter(({ predicted }) => predicted.certain);
  const isExact = ({ predicted, actual }: ObservedAction): boolean =>
    isDeepStrictEqual(predicted, { ...predicted, ...actual });
  return [
    ['Simulated actions predicted exactly from their Snapshot alone', share(actions, isExact)],
    ['  marked certain', share(actions, ({ predicted }) => predicted.certain)],
    ['  certain and right', share(certain, isExact), '99%'],
  ];
}

/** CPU time for each item, on a second pass. */
function microseconds<Item>(items: readonly Item[], act: (item: Item) => unknown): string {
  items.forEach(act);
  const start = process.cpuUsage();
  items.forEach(act);
  return `${(process.cpuUsage(start).user / items.length).toFixed(0)} µs`;
}

function speed(cases: Case[]): Row[] {
  const random = Random.from(1);
  const observed = cases.map(({ before }) => observeFight(before)!);
  return [
    ['Reading a recorded fight', microseconds(cases, ({ before }) => observeFight(before))],
    [
      'Sampling a world from it',
      microseconds(Array<ObservedFight[]>(50).fill(observed).flat(), (one) => one.sample(random)),
    ],
    ['One prediction', microseconds(cases, ({ before, action }) => predict(before, action))],
  ];
}

export default async function prediction(): Promise<Row[]> {
  if (!hasRecordings) return [['Prediction', 'needs the recordings']];
  const [second, first] = [recordedCases('sts2'), recordedCases('sts1')];
  const plays = ofKind(second, 'playCard');
  const cards = catalogueCards();
  const isKnown = (card: Card): boolean => !isUnknown(observeCard(card));
  return [
    accuracy('Card plays predicted exactly, StS2', plays, '99.4%'),
    accuracy(
      '  beyond starter cards',
      plays.filter(({ starter }) => !starter),
      '95%',
    ),
    ...[1, 2, 3].map((act) =>
      accuracy(
        `  in act ${act}`,
        plays.filter((play) => play.act === act),
        '95%',
      ),
    ),
    accuracy('End-of-turn HP predicted exactly, StS2', ofKind(second, 'endTurn'), '98.7%'),
    accuracy('Potions predicted exactly, StS2', ofKind(second, 'usePotion')),
    ...certainty('StS2', second, ['80%', '99%']),
    accuracy('Card plays predicted exactly, StS1', ofKind(first, 'playCard')),
    accuracy('End-of-turn HP predicted exactly, StS1', ofKind(first, 'endTurn')),
    ...certainty('StS1', first),
    ['Cards of v0.103 that fit a rule by their numbers', share(cards, ({ vars }) => isKnown(vars))],
    ['  by English text alone', share(cards, ({ english }) => isKnown(english))],
    ['  by Chinese text alone', share(cards, ({ chinese }) => isKnown(chinese))],
    ...simulated(),
    ...speed(second),
  ];
}
