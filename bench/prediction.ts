import { isModelled, reachOf } from '#engine/rules/index';
import type { Reach } from '#engine/rules/rule';
import { hasRecordings } from '../testing/recordings';
import type { Row } from './main';
import { recordedCases, type Case } from './prediction-cases';
import { catalogue, catalogueCards } from './prediction-catalogue';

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

const reachWords: [Reach | undefined, string][] = [
  ['simulated', 'simulated'],
  ['shown', 'left to the next state'],
  ['doubted', 'only marked uncertain'],
  ['idle', 'with no effect in a fight'],
  [undefined, 'unknown'],
];

function coverage(things: string, reaches: (Reach | undefined)[]): Row {
  const counts = reachWords.map(
    ([reach, words]) => `${reaches.filter((one) => one === reach).length} ${words}`,
  );
  return [`${things}, of ${reaches.length}`, counts.join(', ')];
}

export default async function prediction(): Promise<Row[]> {
  if (!hasRecordings) return [['Prediction', 'needs the recordings']];
  const [second, first] = [recordedCases('sts2'), recordedCases('sts1')];
  const plays = ofKind(second, 'playCard');
  const cards = catalogueCards();
  return [
    accuracy('Card plays predicted exactly, StS2', plays, '98%'),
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
    accuracy('End-of-turn HP predicted exactly, StS2', ofKind(second, 'endTurn'), '98%'),
    accuracy('Potions predicted exactly, StS2', ofKind(second, 'usePotion')),
    ...certainty('StS2', second, ['80%', '99%']),
    accuracy('Card plays predicted exactly, StS1', ofKind(first, 'playCard')),
    accuracy('End-of-turn HP predicted exactly, StS1', ofKind(first, 'endTurn')),
    ...certainty('StS1', first),
    coverage(
      'Cards',
      cards.map(({ vars }) => reachOf.card(vars)),
    ),
    coverage(
      'Powers',
      catalogue('powers').map((power) => reachOf.power(power)),
    ),
    coverage(
      'Relics',
      catalogue('relics').map((relic) => reachOf.relic(relic)),
    ),
    coverage(
      'Potions',
      catalogue('potions').map((potion) => reachOf.potion(potion)),
    ),
    ['Cards known from English text alone', share(cards, ({ english }) => isModelled.card(english))],
    ['Cards known from Chinese text alone', share(cards, ({ chinese }) => isModelled.card(chinese))],
  ];
}
