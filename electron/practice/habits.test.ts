import { expect, test, vi } from 'vitest';
import { characterIds } from '#engine/game/player';
import { type Loose, openRun, send } from '../../testing/practice';
import { playWithHabits } from '../../testing/seeds';
import { playPracticeRun } from '../arena/practice-run';
import { atEffort, inlinePlanner } from '../play/planner';

test.concurrent.for(characterIds)(
  'three acts of the %s go through the habits with no stall, refused Move or lapse',
  { timeout: 240_000 },
  async (character, { expect }) => {
    const { shown, ...played } = await playWithHabits(character, `HABITS ${character}`, 0);
    expect(played).toEqual({ outcome: 'victory', floor: 48, refused: [], lapses: [] });
    expect(shown.length).toBeGreaterThan(0);
  },
);

test('emptied rewards can be left only by resolve_rewards', async () => {
  const practice = await openRun('room monster', 'kill');
  await practice.fault({ kind: 'habits', only: 'emptyRewards' });
  while (practice.state().reward!.rewards.length > 0) {
    const { reward } = await practice.act({ action: 'claim_reward', option_index: 0 });
    if (reward!.card_options.length > 0)
      await practice.act({ action: 'choose_reward_card', option_index: 0 });
  }
  const stuck = await practice.act({ action: 'collect_rewards_and_proceed' });
  expect(stuck.reward).toMatchObject({ rewards: [], can_proceed: false });
  expect((await practice.act({ action: 'resolve_rewards' })).screen).toBe('MAP');
});

test('a busy game refuses for a second, without blaming the client', async () => {
  const practice = await openRun('room monster');
  await practice.fault({ kind: 'habits', only: 'busy' });
  expect((await send(practice, 'end_turn')).error.retryable).toBe(true);
  await vi.waitFor(async () => expect((await send(practice, 'end_turn')).ok).toBe(true), 30_000);
  expect([practice.accepted.length, practice.refused]).toEqual([1, []]);
});

test('a prompt may name no purpose', async () => {
  const practice = await openRun();
  await practice.fault({ kind: 'habits', only: 'vaguePrompt' });
  expect(((await practice.console('relic DOLLYS_MIRROR')) as Loose).selection.prompt).toBe('Choose a Card.');
});

test('counts what a hasty client loses', async () => {
  const practice = await openRun('room monster', 'kill');
  const act = async (...actions: string[]) => {
    for (const action of actions)
      await practice.act({ action, option_index: action === 'resolve_rewards' ? -1 : 0 });
  };
  await act('resolve_rewards');
  await practice.fault({ kind: 'habits', only: 'leftoverOptions' });
  await practice.console('event AROMA_OF_CHAOS');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  await act('choose_event_option', 'select_deck_card', 'choose_event_option');
  await practice.console('die');
  await practice.fault({ kind: 'habits', only: 'slowSummary' });
  await act('continue_game_over');
  await practice.fault({ kind: 'habits', only: 'pendingTimeline' });
  await act('return_to_main_menu', 'open_character_select');
  vi.useRealTimers();
  expect(practice.habits.lapses).toEqual(['cardRewardUnseen', 'choseLeftover', 'scoreLost', 'unlockMissed']);
});

test("a killed Axebot's replacement, and two enemies alike, are no missed prediction", async () => {
  const missed: unknown[] = [];
  const seen = new Set<string>();
  await playPracticeRun('AXEBOTS', {
    setup: { acts: 1 },
    planner: atEffort(inlinePlanner, 'quick'),
    prepare(seat, practice) {
      const script = [
        ['card BLUDGEON+', 'card BLUDGEON+', 'hp 999', 'fight AXEBOTS_NORMAL'],
        ['fight NIBBITS_NORMAL'],
        ['die'],
      ];
      seat.on('missed', (_state, move) => missed.push(move));
      seat.link.on('board', ({ snapshot }) =>
        snapshot.combat?.enemies.forEach(({ id, maxHp }) => seen.add(`${id} ${maxHp}`)),
      );
      seat.link.on('sent', ({ action }) => {
        if (action.kind === 'travel') for (const command of script.shift()!) void practice.console(command);
      });
    },
  });
  expect([...seen].filter((enemy) => enemy.startsWith('AXEBOT')).length).toBeGreaterThan(1);
  expect(missed).toEqual([]);
});
