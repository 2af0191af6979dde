import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { FakeMod, modState } from '../../testing/fake-mod';
import { tempFolder } from '../../testing/temp-host';
import { connectGame } from '../mods/adapters';
import { Panel } from '../platform/panel';
import { Launcher } from './launcher';
import { LaunchRecord } from './launch-record';
import { Steps } from './steps';

async function setUp() {
  const [own, second] = [await new FakeMod().listen(), await new FakeMod().listen()];
  for (const mod of [own, second]) onTestFinished(() => mod.close());
  const host = await connectGame(own.url);
  onTestFinished(() => host.close());
  const home = tempFolder();
  const launches = new LaunchRecord(home, new Panel());
  const prepare = () => Promise.reject(new Error('A third game was prepared'));
  const site: any = { saves: { backUp() {} }, modSettings: join(home, 'settings.json'), prepare };
  const tools: any = { games: { current: () => host }, launches };
  const companion = { api_port: Number(new URL(second.url).port) };
  const finishLaunch = () => Object.assign(own.health, { dual_launch_outcome: 'Succeeded', companion });
  async function invite() {
    const steps = new Steps(new AbortController().signal, 5000, (launch) => {
      if (launch.steps.at(-1) === 'modInvite') finishLaunch();
    });
    const game = await new Launcher(tools, { practice: false, ...site }, steps, 'new').launch();
    game.close();
    return game.info.url;
  }
  return { own, second, launches, finishLaunch, invite };
}

describe('an invite where the mod has a teammate of its own', () => {
  it('waits for one that is still starting, and starts no third game', async () => {
    const { own, second, invite } = await setUp();
    own.health.dual_launch_outcome = 'InProgress';
    own.state = modState('CHARACTER_SELECT', [], {
      run: null,
      character_select: { is_multiplayer: true, characters: [] },
    });
    expect(await invite()).toBe(second.url);
    expect(own.bodies('/action')).toEqual([]);
  });

  it.each([
    [1, true],
    [9, false],
  ])('takes up one on floor %i, and waits for its start-up routine: %s', async (floor, waits) => {
    const { second, launches, finishLaunch, invite } = await setUp();
    second.state = modState('EVENT', [], { run: { floor } });
    finishLaunch();
    expect(await invite()).toBe(second.url);
    expect(launches.get().teammate?.startUp !== undefined).toBe(waits);
  });
});
