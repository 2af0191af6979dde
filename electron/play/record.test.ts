import { expect, it } from 'vitest';
import { recordDecision } from './record';

const steps = (...cards) => cards.map((card) => ({ kind: 'playCard', card }));
const option = (label, behind, ...cards) => ({
  label,
  steps: steps(...cards),
  estimate: { runChance: 0.5 - behind, behind, error: 0 },
});
const options = [option('Best', 0, 'a', 'b'), option('Longer', 0.1, 'b', 'c'), option('Single', 0.2, 'c')];

function recorded(decision, choice, shown?) {
  const played: any = { board: { snapshot: {} }, decision, pick: { choice }, moves: [], shown };
  const { estimate, better } = recordDecision(undefined as never, undefined, played);
  return [estimate?.behind, better];
}

it('keeps the chosen Option’s estimate, and names the best one where it was another', () => {
  expect([1, 2].map((choice) => recorded({ options }, choice))).toEqual([
    [0, undefined],
    [0.1, 'Best'],
  ]);
});

it('charges no single play with the cost of a turn that it only begins', () => {
  const shown = { decision: { options }, advice: { options, choice: 1 } };
  const byHand = (card) => recorded({ options: [{ label: card, steps: steps(card) }] }, 1, shown);
  expect(['a', 'b', 'c'].map(byHand)).toEqual([
    [0, undefined],
    [undefined, undefined],
    [0.2, 'Best'],
  ]);
});
