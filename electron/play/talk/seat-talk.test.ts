import { expect, it, vi } from 'vitest';
import { ScriptedGame } from '../../../testing/scripted-game';
import { afterMoreReads, foe, modelThat, plannerOf, showFight, sit, strike } from '../../../testing/seats';
import { tempHost } from '../../../testing/temp-host';
import { createCore } from '../../core/core';
import { SeatTalk } from './seat-talk';

const DOUBTFUL = 'smack that ugly blighter';
const hit = (target, rest = {}) => ({
  label: `Strike → ${target}`,
  steps: [{ kind: 'playCard', card: 's', target }],
  ...rest,
});

function lateAnswer() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

async function talking({
  chat,
  options = [hit('Brute', { why: 'It hits hardest' }), hit('Slime')],
  ...sitting
} = {}) {
  const game = showFight(new ScriptedGame(), {
    hand: [strike('s')],
    enemies: [foe('Brute', 30), foe('Slime', 9)],
  });
  const model = chat && { ...modelThat(() => ({ choice: 2 })), chat };
  const seat = sit(game, { model, planner: plannerOf(options, true), ...sitting });
  const core = createCore(tempHost());
  const talk = new SeatTalk(core, 'talk.json', () => undefined);
  seat.on('change', () => talk.see({ seat }));
  seat.own();
  await seat.link.read();
  const last = () => talk.messages.at(-1);
  return {
    ...{ game, seat, model, core, talk, last },
    say: (text) => talk.playerSays(text, { seat }),
    press: (button) => talk.press({ message: last().id, button }, { seat }),
    replied: () => vi.waitUntil(() => !talk.messages.some(({ streaming }) => streaming)),
  };
}

it('says what it understood, and Undo brings back the order before, once', async () => {
  const { seat, say, press, last } = await talking();
  say('focus the brute');
  say('focus the slime');
  expect(last()).toMatchObject({ text: 'Attacking the Slime.', undoable: true });
  press('undo');
  expect(seat.orders).toMatchObject([{ kind: 'target', name: 'Brute' }]);
  expect(() => press('undo')).toThrow(/out of date/);
});

it('offers a doubtful line as buttons, and says what it can’t follow', async () => {
  const { seat, say, press, last } = await talking();
  say('maybe the slime');
  expect(seat.orders).toEqual([]);
  press(0);
  expect(seat.orders).toMatchObject([{ kind: 'target', name: 'Slime' }]);
  say('you lead');
  expect([last().text, seat.orders.length]).toEqual([expect.stringContaining('needs a teammate'), 1]);
});

it('takes its buttons away once the player has said what they meant', async () => {
  const { talk, say } = await talking();
  say('maybe the slime');
  say('kill the brute');
  expect(talk.messages.filter(({ suggestions }) => suggestions)).toEqual([]);
});

it('tells its plan and its reason with no model', async () => {
  const { say, last } = await talking();
  say('what are you going to play?');
  await expect.poll(() => last().text).toBe('My plan: Strike → Brute.');
  say('why?');
  await expect.poll(() => last().text).toContain('It hits hardest');
});

it('waits for the model’s reading, which comes in the request for its reply', async () => {
  const answer = lateAnswer();
  const chat = vi.fn(() => answer.promise);
  const { game, seat, talk, say, replied } = await talking({ chat });
  say(DOUBTFUL);
  void seat.start();
  await afterMoreReads(game);
  expect(game.sent).toEqual([]);
  answer.resolve('**ORDERS:** focus-1, keep-potions\nWith pleasure.');
  await replied();
  expect(talk.messages.slice(1, 3).map(({ text }) => text)).toEqual([
    'With pleasure.',
    'Attacking the Brute. Keeping my potions.',
  ]);
  await vi.waitUntil(() => game.sent.length > 0);
  expect(chat).toHaveBeenCalledTimes(1);
});

it('plays on once the thinking time is over', async () => {
  const { game, seat, core, say } = await talking({ chat: () => new Promise(() => undefined) });
  core.settings.update('teammate', { thinkingSeconds: 1 });
  say(DOUBTFUL);
  void seat.start();
  await expect.poll(() => game.sent.length, { timeout: 10_000 }).toBeGreaterThan(0);
});

it.each([
  ['fails', () => Promise.reject(new Error('No credit'))],
  ['gives no reading', async () => 'Sure.'],
  ['names what is not on the list', async () => 'ORDERS: focus-2, abandon-run\nSure.'],
  ['is in doubt', async () => 'ORDERS: maybe focus-2\nThat one?'],
])('offers buttons where the model %s', async (_, chat) => {
  const { seat, say, last } = await talking({ chat });
  say('maybe the slime');
  await expect.poll(() => last().suggestions).toMatchObject([{ kind: 'target', name: 'Slime' }]);
  expect(seat.orders).toEqual([]);
});

it('lets a later line stand over a reading that comes late', async () => {
  const answer = lateAnswer();
  const { seat, say, replied } = await talking({ chat: () => answer.promise });
  say(DOUBTFUL);
  say('focus the slime');
  answer.resolve('ORDERS: focus-1\nFine.');
  await replied();
  expect(seat.orders).toMatchObject([{ name: 'Slime' }]);
});

it('pauses on "stop", and goes on at "resume"', async () => {
  const { seat, say } = await talking();
  void seat.start();
  say('stop');
  expect([seat.paused, seat.orders]).toEqual([true, []]);
  say('resume');
  expect(seat.driver).toBe('autoplay');
});

it.each([
  ['the close ones by default', 'whenItMatters', []],
  [
    'those that keep to the orders, card by card',
    'everyCard',
    [{ kind: 'spare', enemy: 'Slime', name: 'Slime' }],
  ],
])('sends a model only %s', async (_, ask, orders) => {
  const options = [
    hit('Brute'),
    hit('Slime'),
    { label: 'End turn', steps: [{ kind: 'endTurn' }], close: true },
  ];
  const { game, seat, model } = await talking({ chat: vi.fn(), options, settings: { ask } });
  seat.setOrders(orders);
  void seat.start();
  await vi.waitUntil(() => game.sent.length > 0);
  expect([model.choose.mock.calls[0][0].optionCount, game.sent[0]]).toEqual([2, { kind: 'endTurn' }]);
});
