import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FakeMod, modState } from '../../testing/fake-mod';
import { openPanel } from '../../testing/panel';
import { tempHost } from '../../testing/temp-host';
import { Script } from '../../testing/contract/mock-mod';
import { sts2mcpDialect } from '../../testing/contract/sts2mcp';
import { Panel } from '../platform/panel';
import { LaunchRecord } from './launch-record';
import { describeProcess, isRunning } from '../mods/install/processes';

const players = [
  { character: 'The Ironclad', is_local: false, hp: 50, max_hp: 80, is_alive: true },
  { character: 'The Silent', is_local: true, hp: 50, max_hp: 70, is_alive: true },
];

const onMap = (vote?: object) => ({
  state_type: 'map',
  game_mode: 'multiplayer',
  run: { act: 1, floor: 3 },
  player: players[1],
  players,
  map: {
    next_options: [0, 1].map((index) => ({ index, row: 3, col: index, type: 'Monster' })),
    votes: [{ is_local: false, voted: Boolean(vote), ...vote }, { is_local: true }],
  },
});

function open(host = tempHost()) {
  const panel = openPanel(host, { patience: { stallMs: 20_000, retryMs: [1] } });
  onTestFinished(() => panel.close());
  return { ...panel, host, state: () => panel.core.panel.state.teammate };
}

async function serve(state) {
  const script = new Script(state);
  const mod = await sts2mcpDialect.serve(script);
  onTestFinished(() => mod.close());
  return { script, ...mod };
}

describe('a second game that the player started', () => {
  it('is taken up on another mod, also after a restart, follows the vote, and is reported when it goes', async () => {
    const [own, second] = [await serve(onMap()), await serve(onMap())];
    const first = open();
    await first.games.connect(own.url);
    await first.run('teammate.takeUp', { url: ` ${second.url}/ ` });
    await vi.waitUntil(() => first.state().wait === 'vote', 10_000);
    await first.close();

    const panel = open(first.host);
    panel.teammate.start();
    await vi.waitUntil(() => panel.state().wait === 'vote', 10_000);
    expect(panel.state().companion).toMatchObject({ url: second.url, startedBy: 'player' });
    second.script.state = onMap({ vote_row: 3, vote_col: 1 });
    await vi.waitUntil(() => second.script.received.length > 0, 10_000);
    expect(second.script.received).toEqual([{ action: 'choose_map_node', index: 1 }]);
    expect(own.script.received).toEqual([]);

    await second.close();
    await vi.waitUntil(() => panel.state().phase === 'lost', 20_000);
  });

  it('still counts after Dismiss, so that Invite starts no third game', async () => {
    const [own, second] = [await new FakeMod().listen(), await new FakeMod().listen()];
    for (const mod of [own, second]) onTestFinished(() => mod.close());
    const panel = open();
    await panel.games.connect(own.url);
    await panel.run('teammate.takeUp', { url: second.url });
    await vi.waitUntil(() => panel.state().phase === 'joined', 10_000);
    await panel.run('teammate.dismiss');
    await panel.run('teammate.invite');
    await vi.waitUntil(() => panel.state().phase === 'failed', 3000);
    expect(panel.state().notice?.message.key).toBe('teammate.secondGame');
  });

  it('is refused if it is the player’s own, or in a run of its own', async () => {
    const [own, solo] = [await new FakeMod().listen(), await new FakeMod().listen()];
    for (const mod of [own, solo]) onTestFinished(() => mod.close());
    solo.state = modState('MAP', []);
    const panel = open();
    await expect(panel.run('teammate.takeUp', { url: solo.url })).rejects.toThrow(/own game first/);
    await panel.games.connect(own.url);
    await expect(panel.run('teammate.takeUp', { url: own.url })).rejects.toThrow(/your own game/);
    await expect(panel.run('teammate.takeUp', { url: solo.url })).rejects.toThrow(/solo run/);
    expect(panel.state().phase).toBe('none');
  });
});

describe('when the player’s game closes while a teammate plays', () => {
  /** A mod, with an idle process that stands for its game. */
  async function game(state) {
    const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { stdio: 'ignore' });
    onTestFinished(() => void child.kill());
    await once(child, 'spawn');
    const mod = await new FakeMod().listen();
    onTestFinished(() => mod.close());
    mod.health.process_id = child.pid;
    mod.state = state;
    return { mod, child, processId: child.pid! };
  }

  it.each([
    ['panel', false],
    ['mod', false],
    ['mod', true],
    ['player', true],
  ] as const)('play stops, and a game that the %s started is left running: %s', async (startedBy, left) => {
    const inRun = modState('MAP', []);
    const [own, second] = [await game(inRun), await game(inRun)];
    const host = tempHost();
    new LaunchRecord(host.home, new Panel()).update({
      teammate: {
        practice: false,
        startedBy,
        processId: second.processId,
        stamp: left ? undefined : (await describeProcess(second.processId))?.stamp,
        url: second.mod.url,
        hostUrl: own.mod.url,
        hostProcessId: own.processId,
      },
    });
    const next = open(host);
    next.teammate.start();
    await vi.waitUntil(() => next.seats.get('teammate')?.driver === 'teammate', 10_000);

    own.child.kill();
    await own.mod.close();
    await vi.waitUntil(() => next.state().phase === 'none', 10_000);
    expect(next.state().notice?.message.key).toBe('teammate.hostClosed');
    expect(next.seats.get('teammate')).toBeUndefined();
    expect(await isRunning(second.processId)).toBe(left);
  });
});
