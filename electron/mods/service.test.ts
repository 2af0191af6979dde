import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { noticeText } from '#shared/notice';
import { FakeMod, ModFailure } from '../../testing/fake-mod';
import { tempFolder, tempHost } from '../../testing/temp-host';
import { createCore } from '../core/core';
import { createGames } from './service';

const GAME = '.steam/steam/steamapps/common/Slay the Spire 2';
const WORKSHOP = '.steam/steam/steamapps/workshop/content/2868840/3796486050';
const ACCOUNT = '.local/share/SlayTheSpire2/steam/1';

async function fakeMod(health = {}) {
  const mod = await new FakeMod().listen();
  Object.assign(mod.health, health);
  onTestFinished(() => mod.close());
  return mod;
}

function setUp(...mods: { url: string }[]) {
  const home = tempFolder();
  const core = createCore({
    ...tempHost(),
    gameAddresses: mods.map(({ url }) => url),
  });
  const machine = { processes: '' };
  const games = createGames(core, {
    startPractice: () => fakeMod({ practice: true }),
    machine: { platform: 'linux', home, env: {} },
    processes: async () => machine.processes,
  });
  onTestFinished(() => games.close());
  return {
    core,
    games,
    machine,
    write: (path: string, text = '') => {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), text);
    },
    notices: async () => {
      await games.look();
      return core.panel.state.games.notices.map(noticeText).join('\n');
    },
  };
}

describe('the games service', () => {
  it('connects by itself, and again when the game restarts', async () => {
    const mod = await fakeMod({ process_id: 10 });
    const { games } = setUp(mod);
    const seen: unknown[] = [];
    games.subscribe((game) => seen.push(game?.info.processId));
    await games.look();
    mod.health.process_id = 11;
    await games.look(false);
    mod.routes['/health'] = () => 'drop';
    await games.look(false);
    expect(seen).toEqual([10, undefined, 11, undefined]);
  });

  it('never takes a teammate’s game', async () => {
    const { games } = setUp(await fakeMod({ instance_role: 'companion' }), await fakeMod({ process_id: 5 }));
    games.reserve(5);
    await games.look();
    expect(games.current()).toBeUndefined();
  });

  it('lets the player choose among several, and doesn’t switch when that one closes', async () => {
    const [first, second] = [await fakeMod(), await fakeMod()];
    const { games, core, notices } = setUp(first, second);
    expect(await notices()).toMatch(/Choose/);
    await games.handlers['games.connect']({ url: ` ${new URL(second.url).port} ` });
    expect(core.settings.get().games.address).toBe(second.url);
    second.routes['/health'] = () => 'drop';
    await games.look();
    expect(games.current()).toBeUndefined();
    expect(core.panel.state.games.found.map(({ url }) => url)).toEqual([first.url]);
  });

  it('stays in a practice game while a real one answers', async () => {
    const { games } = setUp(await fakeMod());
    await games.startPractice();
    await games.look();
    expect(games.current()?.info.practice).toBe(true);
    await games.handlers['games.leavePractice'](undefined);
    await games.look();
    expect(games.current()?.info.practice).toBe(false);
  });

  it('field fault: tells apart no game, no mod, a disabled mod, a closed game and a mod that isn’t loaded', async () => {
    const { notices, write, machine, core } = setUp();
    expect(await notices()).toMatch(/not found/);
    write(`${GAME}/SlayTheSpire2`);
    expect(await notices()).toMatch(/not installed.*separate saves. It copies your progress/);
    write(`${WORKSHOP}/STS2AIAgent.dll`);
    write(`${ACCOUNT}/settings.save`, '{}');
    expect(await notices()).toMatch(/not enabled/);
    write(`${ACCOUNT}/settings.save`, '{"mod_settings": {"mods_enabled": true}}');
    expect(await notices()).toMatch(/game is closed/);
    machine.processes = 'steam\nSlayTheSpire2\n';
    expect(await notices()).toMatch(/running, but its mod/);
    expect(core.panel.state.games.checklist).toEqual({
      gameFound: true,
      modInstalled: true,
      modEnabled: true,
      gameRunning: false,
    });
  });

  it('field fault: keeps a game that its mod can’t read, and shows both versions until it can', async () => {
    const mod = await fakeMod();
    const { games, core, notices } = setUp(mod);
    await games.look();
    const { state } = mod;
    mod.state = new ModFailure(500, 'internal_error');
    games.lost(games.current()!);
    await vi.waitUntil(() => core.panel.state.games.notices.length > 0);
    expect(await notices()).toMatch(/0\.19\.3 .* v0\.111\.1/);
    expect(games.current()).toBeDefined();
    mod.state = state;
    expect(await notices()).toBe('');
  });

  it('field fault: says which copy to remove when the mod is installed twice', async () => {
    const { notices, write } = setUp();
    for (const file of [
      `${GAME}/SlayTheSpire2`,
      `${WORKSHOP}/STS2AIAgent.dll`,
      `${GAME}/mods/STS2AIAgent.dll`,
    ])
      write(file);
    expect(await notices()).toMatch(/installed twice.*Slay the Spire 2.mods/);
  });

  it('field fault: backs up the modded profile on connecting', async () => {
    const { games, core, write } = setUp(await fakeMod());
    write(`${ACCOUNT}/modded/profile1/saves/progress.save`, '{}');
    await games.look();
    expect(
      readdirSync(join(core.host.home, 'backups/v1/steam/1/modded/profile1/saves/progress')),
    ).toHaveLength(1);
  });

  it('field fault: doesn’t take another program for the mod', async () => {
    const server = createServer((_, response) => response.end('{"ok": true, "data": {"status": "ready"}}'));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const { games, notices, write, machine } = setUp({ url });
    write(`${GAME}/SlayTheSpire2`);
    machine.processes = 'SlayTheSpire2';
    expect(await notices()).toMatch(/Another program answers/);
    await expect(games.connect(url)).rejects.toThrow(/Another program answers/);
  });
});
