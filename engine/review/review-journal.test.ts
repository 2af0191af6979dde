import { expect, it } from 'vitest';
import { foe, strike } from '../../testing/seats';
import { JournalReviewer } from './review-journal';

const run = { character: 'IRONCLAD', act: 1, floor: 3, hp: 60, maxHp: 80 };
const estimate = (behind = 0, error = 0.001) => ({ runChance: 0.4 - behind, behind, error });

function fightBoard(hp: number, enemyHp: number) {
  const player = { hp, maxHp: 80, block: 0, energy: 3, powers: [] };
  const piles = {
    draw: { cards: [strike('s'), strike('s')] },
    discard: { cards: [] },
    exhaust: { cards: [] },
  };
  const combat = { turn: 1, player, hand: [strike('s')], enemies: [foe('Nibbit', enemyHp)], ...piles };
  return { game: 'sts2', screen: 'combat', run: { ...run, hp }, combat };
}

function reviewOf(decisions: object[], outcome: any = 'defeat', judgesPlays = true) {
  const reviewer = new JournalReviewer(judgesPlays);
  const usual = {
    floor: 3,
    options: ['A', 'B'],
    choice: 2,
    chooser: 'model',
    snapshot: { game: 'sts2', screen: 'event', run },
  };
  decisions.forEach((decision, at) => reviewer.add({ ...usual, number: at + 1, ...decision } as any));
  reviewer.end(outcome, 3);
  return reviewer.review();
}

it('names the three costliest decisions, each with the better choice and how sure that is', () => {
  const costs = [[0.02, 0.001], [0], [0.2, 0.001], [0.01, 0.001], [0.05, 0.1]];
  const review = reviewOf(costs.map((cost) => ({ estimate: estimate(...cost), better: 'A' })));
  expect(review.costliest).toMatchObject([
    { decision: 3, taken: 'B', better: 'A', cost: 0.2, sureness: 'sure' },
    { decision: 5, sureness: 'unsure' },
    { decision: 1 },
  ]);
  expect(review).toMatchObject({ judged: 5, sound: 1, cause: { kind: 'decisions', sureness: 'sure' } });
});

it('calls a loss bad luck only where the fight should have been won and its plays were judged', () => {
  const lostAt = (snapshot, more: object = { estimate: estimate() }) => reviewOf([{ snapshot, ...more }]);
  expect(lostAt(fightBoard(60, 6))).toMatchObject({
    killer: 'Nibbit',
    cause: { kind: 'badLuck', sureness: 'sure' },
  });
  expect(lostAt(fightBoard(60, 6), {}).cause.kind).toBe('luckOrPlay');
  expect(lostAt(fightBoard(1, 40)).cause.kind).toBe('outmatched');
  expect(reviewOf([{ snapshot: fightBoard(60, 6), estimate: estimate() }], 'victory').cause).toBeUndefined();
});

it('judges a play made by hand from its board', () => {
  const byHand = (action) => ({ snapshot: fightBoard(3, 6), chooser: 'player', byHand: true, action });
  const missed = reviewOf([byHand({ kind: 'endTurn' })]);
  expect(missed).toMatchObject({
    costliest: [{ kind: 'fight', better: 'Strike' }],
    cause: { kind: 'decisions' },
  });
  expect(reviewOf([byHand({ kind: 'playCard', card: 's', target: 'Nibbit' })])).toMatchObject({
    judged: 1,
    sound: 1,
  });
  expect(reviewOf([byHand({ kind: 'endTurn' })], 'defeat', false).caveats).toMatchObject([
    { params: { count: 1 } },
  ]);
});

it('finds what a journal of 0.1.0 took from a card reward by its label', () => {
  const cards = [
    { key: 'a', id: 'STRIKE_IRONCLAD', name: 'Strike' },
    { key: 'b', id: 'TWIN_STRIKE', name: 'Twin Strike' },
  ];
  const reward = {
    snapshot: { game: 'sts2', screen: 'cardReward', run, cards },
    options: ['Skip', 'Take Twin Strike'],
  };
  expect(reviewOf([reward, { ...reward, choice: 1 }]).choices.map(({ taken }) => taken)).toEqual([
    'TWIN_STRIKE',
    null,
  ]);
});
