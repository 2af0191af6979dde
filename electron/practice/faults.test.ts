import { expect, test, vi } from 'vitest';
import { call, openRun, send, stateOf } from '../../testing/practice';

test('spoils as many replies as asked, on the route asked', async () => {
  const practice = await openRun();
  await practice.fault({ kind: 'error', status: 503, times: 2 });
  await practice.fault({ kind: 'garble', route: '/health' });
  const statuses = [];
  for (let read = 0; read < 3; read++) statuses.push((await call(practice, '/state')).status);
  expect(statuses).toEqual([503, 503, 200]);
  await expect(call(practice, '/health')).rejects.toThrow(SyntaxError);
  expect((await call(practice, '/health')).ok).toBe(true);
});

test.each([
  [false, 2],
  [true, 1],
])('a dropped action with lost: %s leaves turn %i', async (lost, turn) => {
  const practice = await openRun('room monster');
  await practice.fault({ kind: 'drop', route: '/action', lost });
  await expect(send(practice, 'end_turn')).rejects.toThrow('fetch failed');
  expect((await stateOf(practice)).turn).toBe(turn);
  expect(practice.accepted).toHaveLength(turn - 1);
});

test('ignores or refuses an action that is on offer, without blaming the client', async () => {
  const practice = await openRun('room monster');
  const before = await stateOf(practice);
  await practice.fault({ kind: 'ignore', action: 'end_turn' });
  await practice.fault({ kind: 'refuse' });
  expect((await send(practice, 'end_turn')).data.status).toBe('pending');
  expect((await send(practice, 'end_turn')).error.code).toBe('invalid_action');
  expect(await stateOf(practice)).toEqual(before);
  expect(practice.refused).toEqual([]);
});

test('a game patch breaks reads in fights and shops only', async () => {
  const practice = await openRun();
  await call(practice, '/practice/fault', { kind: 'patched' });
  expect((await call(practice, '/state')).status).toBe(200);
  expect((await call(practice, '/health')).data.status).toBe('degraded');
  await practice.console('room shop');
  expect((await call(practice, '/state')).status).toBe(500);
  await practice.fault({ kind: 'clear' });
  expect((await call(practice, '/state')).status).toBe(200);
  expect((await call(practice, '/practice/fault', { kind: 'meteor' })).status).toBe(400);
});

test('distorts a fight in the ways that the real game has', async () => {
  const practice = await openRun('potion FIRE_POTION', 'room monster');
  await practice.fault({ kind: 'restless' });
  const [one, two] = [await stateOf(practice), await stateOf(practice)];
  expect(one.agent_view.combat.draw).not.toEqual(two.agent_view.combat.draw);
  await practice.fault({ kind: 'voteInFight' });
  expect((await send(practice, 'choose_map_node', { option_index: 0 })).ok).toBe(true);
  expect(practice.state().available_actions).not.toContain('end_turn');
  await practice.fault({ kind: 'stuck' });
  expect(practice.state().available_actions).toEqual(['discard_potion', 'save_and_quit']);
  await practice.fault({ kind: 'clear' });
  await practice.fault({ kind: 'deathAsFight' });
  expect(await practice.console('die')).toMatchObject({ screen: 'COMBAT', game_over: { is_victory: false } });
});

test('hides which cards are selected', async () => {
  const practice = await openRun('relic EMPTY_CAGE');
  await practice.fault({ kind: 'hiddenPicks' });
  const opened = practice.state();
  expect(await practice.act({ action: 'select_deck_card', option_index: 0 })).toEqual(opened);
  expect((await practice.act({ action: 'select_deck_card', option_index: 1 })).screen).toBe('EVENT');
});

test('a restart answers nothing for a while, and keeps the saved run', async () => {
  const practice = await openRun('map');
  await practice.act({ action: 'choose_map_node', option_index: 0 });
  await practice.fault({ kind: 'restart', downMs: 60_000 });
  await expect(call(practice, '/health')).rejects.toThrow('fetch failed');
  await practice.fault({ kind: 'restart' });
  await vi.waitFor(async () => expect((await stateOf(practice)).screen).toBe('MAIN_MENU'));
  expect(await practice.act({ action: 'continue_run' })).toMatchObject({ run_id: 'TEST', run: { floor: 2 } });
});

test("the player acts, pauses, and starts the mod's own loop", async () => {
  const practice = await openRun('room monster');
  const before = await stateOf(practice);
  await practice.fault({ kind: 'playerActs' });
  expect(await stateOf(practice)).not.toEqual(before);
  expect(practice.accepted).toEqual([]);
  practice.click('pause');
  expect(await stateOf(practice)).toMatchObject({ screen: 'PAUSE_MENU', available_actions: [] });
  await practice.fault({ kind: 'modAutoplay' });
  expect((await call(practice, '/health')).data.play_running).toBe(true);
  expect((await call(practice, '/session/control', { running: false })).data.play_running).toBe(false);
});
