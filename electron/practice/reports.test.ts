// What the practice game reports must be enough for the adapter and for predictions, as the real mod's is.
import { describe, expect, onTestFinished, test } from 'vitest';
import { setLanguage } from '#shared/text';
import { rulebook } from '#engine/game/index';
import { Random } from '#engine/game/random';
import { EVENTS } from '#engine/game/run/index';
import { predict } from '#engine/observe/index';
import { type Loose, openRun, randomMove } from '../../testing/practice';
import { readState } from '../mods/adapters';
import { EVENT_TITLES } from '../mods/event-titles';
import type { Practice } from './server';

const playLast = (practice: Practice) => {
  const { moves, snapshot } = readState(practice.state());
  const card = snapshot.combat!.hand.at(-1)!.key;
  const move = moves.find(({ action }) => action.kind === 'playCard' && action.card === card);
  return practice.act(move!.request as Loose);
};

describe.each(['en', 'zh'] as const)('in %s', (language) => {
  test('a selection tells its purpose with no help from its source', async () => {
    setLanguage(language);
    onTestFinished(() => setLanguage('en'));
    const purposes = {
      SURVIVOR: 'discard',
      BURNING_PACT: 'exhaust',
      ARMAMENTS: 'upgrade',
      BEGONE: 'transform',
      CHARGE: 'transform',
      DISCOVERY: 'gain',
      WISH: 'gain',
      THINKING_AHEAD: 'putBack',
      NIGHTMARE: 'copy',
      SNAP: 'retain',
      TRANSFIGURE: 'improve',
      SCULPTING_STRIKE: 'makeEthereal',
    };
    const practice = await openRun();
    const read: Record<string, unknown> = {};
    for (const card of Object.keys(purposes)) {
      for (const command of ['fight NIBBITS_WEAK', `card ${card}`]) await practice.console(command);
      read[card] = readState(await playLast(practice)).snapshot.selection?.purpose;
    }
    expect(read).toEqual(purposes);
  });
});

test('an enchantment shows in the deck and in the hand, apart from the printed number', async () => {
  const practice = await openRun('card BLUDGEON SHARP 3', 'fight NIBBITS_WEAK', 'card INFLAME');
  await playLast(practice);
  const { run, combat } = readState(await practice.console('card BLUDGEON SHARP 3')).snapshot;
  const enchantment = { id: 'SHARP', amount: 3 };
  expect(run!.deck!.at(-1)).toMatchObject({ enchantment, vars: { Damage: { base: 32, current: 35 } } });
  expect(combat!.hand.at(-1)).toMatchObject({ enchantment, vars: { Damage: { base: 32, current: 37 } } });
});

test("events' options have the game's own keys", async () => {
  const practice = await openRun('potion FIRE_POTION');
  const strangers = [];
  for (const id of Object.keys(EVENTS).filter((event) => event in EVENT_TITLES)) {
    for (const { text_key } of ((await practice.console(`event ${id}`)).event?.options ?? []) as Loose[]) {
      const [, , page = '', , option = ''] = text_key.split('.');
      if (text_key !== 'PROCEED' && !EVENT_TITLES[id]![1][page]?.[option]) strangers.push(text_key);
    }
  }
  expect(strangers).toEqual([]);
});

test('a prediction that is certain comes true, in every encounter', async () => {
  const random = Random.from('predictions');
  const cards = rulebook.cards.all.filter(({ coopOnly, type }) => !coopOnly && type !== 'curse');
  const misses: string[] = [];
  let checked = 0;
  for (const { id } of rulebook.encounters.all) {
    const deck = random.sample(cards, 8).map((card) => `card ${card.id}${random.pick(['', '+'])}`);
    const practice = await openRun('hp 900', ...deck, `fight ${id}`);
    for (let state: Loose = practice.state(); state.in_combat && state.turn < 2;) {
      const { snapshot, moves } = readState(state);
      const request = randomMove(state, random)!;
      const move = moves.find((other) => JSON.stringify(other.request) === JSON.stringify(request))!;
      const predicted = snapshot.screen === 'combat' ? predict(snapshot, move.action) : undefined;
      state = await practice.act(request);
      if (!predicted?.certain || state.screen !== 'COMBAT') continue;
      checked++;
      const left = state.combat.enemies.map((enemy: Loose) => enemy.current_hp);
      const hurt = predicted.enemyHp.filter((hp) => hp > 0 && !left.includes(hp));
      if (state.combat.player.current_hp !== predicted.hp || hurt.length > 0)
        misses.push(`${id}: ${move.label}`);
    }
  }
  expect(misses).toEqual([]);
  expect(checked).toBeGreaterThan(150);
});
