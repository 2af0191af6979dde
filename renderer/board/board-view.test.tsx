import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { noUsage } from '#shared/usage';
import { recordedBoards } from '../../bench/recorded-boards';
import { hasRecordings } from '../../testing/recordings';
import { BoardView, UsageStats } from '.';

vi.mock('../bridge', () => ({ bridge: {} }));

test('a plan numbers equal cards from the left, and marks its target', () => {
  const strike = { id: 'STRIKE', key: 'strike', name: '<Strike>' };
  const enemy = { id: 'NIBBIT', name: 'Nibbit', hp: 9, maxHp: 9, block: 0, alive: true };
  const combat = {
    turn: 1,
    player: { hp: 5, maxHp: 9, block: 0, energy: 3 },
    hand: [strike, strike, strike],
    enemies: ['a', 'b'].map((key) => ({
      ...enemy,
      key,
      intents: [{ kind: 'attack' as const, damage: 2, hits: 3 }],
    })),
    draw: {},
    discard: {},
    exhaust: {},
  };
  const play = { kind: 'playCard', card: 'strike', target: 'b' } as const;
  const html = renderToStaticMarkup(
    <BoardView snapshot={{ game: 'sts2', screen: 'combat', combat }} plan={[play, play]} />,
  );
  expect(html.match(/(?<=plan-place">)\d/g)).toEqual(['1', '2']);
  expect(html.split('creature planned')[1]).toMatch(/^(?!.*Nibbit #1).*Nibbit #2/);
  expect(html).toContain('12 incoming');
  expect(html).not.toContain('<Strike>');
});

test('a plan points at the whole bundle that it takes', () => {
  const bundles = ['Anger', 'Claw'].map((name) => [{ id: name, key: name, name }]);
  const html = renderToStaticMarkup(
    <BoardView
      snapshot={{ game: 'sts2', screen: 'bundle', bundles }}
      plan={[{ kind: 'takeBundle', bundle: 1 }]}
    />,
  );
  expect(html.split('bundle planned')[1]).toMatch(/^(?!.*Anger).*Claw.*plan-place/);
});

test('usage that a provider left out is unknown or an estimate, never zero', () => {
  const shown = (usage: object) =>
    renderToStaticMarkup(
      <UsageStats usage={{ ...noUsage, requests: 2, promptTokens: 900, completionTokens: 100, ...usage }} />,
    ).match(/(?<=<dd>)[^<]+/g);
  expect(shown({ cost: 0.004 })).toEqual(['2', '900', '100', '1,000', '$0.0040']);
  expect(shown({ unreported: 1, unpriced: 1, cost: 0.5 })).toEqual(['2', '≈900', '≈100', '≈1,000', '≈$0.50']);
  expect(shown({ unreported: 2, unpriced: 2 })).toEqual(['2', ...Array(4).fill('Unknown')]);
});

describe.skipIf(!hasRecordings)('recorded games', () => {
  test('boards of every mod are drawn with no hole in their text', () => {
    const boards = recordedBoards().filter((_, index) => index % 10 === 0);
    expect(boards.length).toBeGreaterThan(100);
    for (const { snapshot } of boards)
      expect(renderToStaticMarkup(<BoardView snapshot={snapshot} />)).not.toMatch(
        /undefined|NaN|Infinity|\{\{|board\.[a-z]/,
      );
  });
});
