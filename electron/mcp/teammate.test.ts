import { expect, it, onTestFinished, vi } from 'vitest';
import { hastyPlanner, McpRig } from '../../testing/mcp';
import { DataFolder } from '../practice/coop/data-folder';

/** Deadlines are shrunk, so that a player who holds a turn for a second outlasts them as minutes would. */
it('an outside agent plays a whole run as the teammate of a slow player, and chats', async () => {
  const chat: { id: number; from: string; text: string }[] = [];
  const say = (from: string, text: string) => void chat.push({ id: chat.length, from, text });
  const team = {
    chat: () => chat,
    say: (text: string) => say('teammate', text),
  };
  const rig = await new McpRig({ team, deadlineMs: 400 }).start();
  onTestFinished(() => rig.close());
  const dataFolder = new DataFolder(rig.home);
  const host = await rig.practice({ dataFolder, fastmp: 'host_standard', seed: 'COOP' });
  const guest = await rig.practice({ dataFolder, fastmp: 'join', clientId: '1001' });
  await vi.waitUntil(() => guest.state().available_actions.includes('embark'), 20_000);
  await guest.act({ action: 'embark' });
  await vi.waitUntil(() => host.state().available_actions.includes('embark'));
  await host.act({ action: 'embark' });

  let dawdling = true;
  const coop = {
    partner: () => undefined,
    rule: ({ snapshot }: any) => (dawdling && snapshot.combat ? ('turn' as const) : undefined),
  };
  const player = await rig.seat(host.url, 'player', { coop, planner: hastyPlanner, paceMs: () => 0 });
  const teammate = await rig.seat(guest.url, 'teammate', {
    planner: hastyPlanner,
    patience: { stallMs: 600, retryMs: [50] },
  });
  const playing = player.start();
  const agent = await rig.agent('?seat=teammate');

  expect((await agent.act('wait')).error).toMatch(/choose an outside agent/);
  rig.core.settings.update('teammate', { driver: 'agent' });
  let told = await agent.json('observe');
  for (let waits = 0; waits < 3;) {
    told = told.options ? await agent.act('choose', { choice: 1 }) : await agent.act('wait');
    if (told.waiting === 'partner' && teammate.board?.snapshot.combat) waits++;
    expect(told.notice).toBeUndefined();
  }
  say('player', 'keep your potions');
  teammate.setOrders([{ kind: 'holdPotions' }]);
  expect(await agent.act('wait')).toMatchObject({
    waiting: 'partner',
    chat: ['keep your potions'],
    orders: ['keep potions'],
  });
  expect(await agent.act('say', { text: 'Will do.' })).toEqual({ said: true, orders: ['keep potions'] });
  expect(chat.at(-1)).toMatchObject({ from: 'teammate', text: 'Will do.' });

  dawdling = false;
  player.link.wake();
  const outcome = await agent.playRun();
  expect(await playing).toEqual({ kind: 'finished', outcome });
});
