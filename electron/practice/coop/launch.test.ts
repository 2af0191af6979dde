import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newRun } from '#engine/game/run/index';
import { call, newDataFolder, openPractice, send, stateOf } from '../../../testing/practice';
import { atAncient } from '../run/saved-run';
import { type DataFolder, writeJson } from './data-folder';
import { launchGame, readLaunch } from './launch';
import { isRunning } from '../../mods/install/processes';

const teammateFlags = ['--windowed', '--force-steam', 'off', '--clientId', '1001', '-fastmp', 'join'];
const until = <Value>(check: () => Value | Promise<Value>) =>
  vi.waitFor(check, { interval: 20, timeout: 40_000 });

describe('flags and variables', () => {
  test('a teammate loads the mod only once its profile enables it', () => {
    const folder = newDataFolder();
    const env = { STS2_AGENT_ROLE: 'companion', STS2_AGENT_HOST_PID: '12' };
    expect(readLaunch(teammateFlags, env, folder.path)).toMatchObject({
      loadsMod: false,
      hostPid: 12,
      options: { clientId: '1001', fastmp: 'join', freshProfile: true, autoplay: true },
    });
    writeJson(folder.profilePath('1001'), { mod_settings: { mods_enabled: true } });
    expect(readLaunch(teammateFlags, env, folder.path).loadsMod).toBe(true);
  });

  test.each([
    [['--hat'], {}, '--hat'],
    [['-fastmp'], {}, '-fastmp'],
    [['--clientId=18446744073709551616'], {}, '--clientId'],
    [[], { STS2_API_PORT: '70000' }, 'STS2_API_PORT'],
  ])('%j %j is refused by name', (args, env, name) => {
    expect(() => readLaunch(args, env, newDataFolder().path)).toThrow(name);
  });

  test('a busy port is passed over where that is allowed, and reported where not', async () => {
    const folder = newDataFolder();
    const { port } = await openPractice();
    const startupPath = join(folder.path, 'startup.json');
    const env = {
      STS2_API_PORT: `${port}`,
      STS2_AGENT_ROLE: 'companion',
      STS2_COMPANION_STARTUP_PATH: startupPath,
    };
    const startup = () => JSON.parse(readFileSync(startupPath, 'utf8'));
    const launch = readLaunch([], { ...env, STS2_API_ALLOW_FALLBACK: '1' }, folder.path);
    expect([launch.ports[0], launch.ports[1], launch.ports.at(-1)]).toEqual([port, port + 1, 0]);

    await expect(launchGame({ ...launch, ports: [port] })).rejects.toThrow(`port ${port}`);
    expect(startup().Phase).toBe('failed');

    const game = await launchGame({ ...launch, ports: [port, 0] });
    const instancePath = join(folder.path, `tmp/sts2-ai-agent-instance-${process.pid}.json`);
    expect(startup()).toMatchObject({ Pid: process.pid, Phase: 'listening', Port: game.port });
    expect(JSON.parse(readFileSync(instancePath, 'utf8'))).toMatchObject({ api_port: game.port });
    await game.close();
    expect(existsSync(instancePath)).toBe(false);
  });
});

describe("the mod's invite", () => {
  const openHost = (dataFolder: DataFolder) =>
    openPractice({ dataFolder, command: [process.execPath, '-e', '', '--'] });

  test('is rejected unless the overlay is in co-op mode', async () => {
    const folder = newDataFolder();
    writeJson(folder.modSettingsPath, {});
    const host = await openHost(folder);
    expect((await send(host, 'invite_ai_teammate')).error.code).toBe('invite_failed');
    expect((await call(host, '/health')).data.dual_launch_outcome).toBe('Rejected');
  });

  test('fails when the teammate ends without answering', async () => {
    const host = await openHost(newDataFolder());
    await send(host, 'invite_ai_teammate');
    await until(async () => expect((await call(host, '/health')).data.dual_launch_outcome).toBe('Failed'));
  });

  test('leaves a save with other ids alone', async () => {
    const folder = newDataFolder();
    const run = newRun({ seed: 'OLD', characters: ['SILENT', 'SILENT'] });
    const players = [{ net_id: 1n }, { net_id: 1002n }];
    folder.writeSave({ schema_version: 2, mode: 'standard', players, ...atAncient(run) });
    const before = readFileSync(folder.savePath);
    const { error } = await send(await openHost(folder), 'continue_ai_teammate');
    expect(error).toMatchObject({ code: 'invalid_action', details: { save_player_net_ids: ['1', '1002'] } });
    expect(readFileSync(folder.savePath)).toEqual(before);
  });

  test('starts a second process, which readies, takes first options and ends with its host', async () => {
    const folder = newDataFolder();
    writeJson(folder.modSettingsPath, { overlayPlayMode: 'coop', endpoints: [null, { apiKey: 'key' }] });
    const entry = join(folder.path, 'entry.mjs');
    const source = JSON.stringify(pathToFileURL(resolve('electron/cli/practice.ts')));
    writeFileSync(entry, `await (await import(${source})).runPractice({ home: '' }, process.argv.slice(3));`);
    const env = { ...process.env, SPIREMATE_PRACTICE_DATA: folder.path, SPIREMATE_PRACTICE_SEED: 'PAIR' };
    const child = spawn(process.execPath, ['--import', 'tsx', entry, 'practice'], { env });
    onTestFinished(() => void child.kill());
    const [url] = await once(createInterface(child.stdout), 'line');
    const host = { url };

    expect((await send(host, 'invite_ai_teammate')).data.status).toBe('pending');
    const { api_port, process_id, auto_play } = await until(async () => {
      const { data } = await call(host, '/health');
      expect(data.dual_launch_outcome).toBe('Succeeded');
      return data.companion;
    });
    const teammate = { url: `http://127.0.0.1:${api_port}` };
    expect(auto_play).toBe(true);
    const health = { instance_role: 'companion', process_id, play_running: true };
    expect((await call(teammate, '/health')).data).toMatchObject(health);
    expect((await call(host, '/teammate/control', { running: false })).data.play_running).toBe(false);

    await send(host, 'embark');
    await until(async () => expect(await stateOf(teammate)).toMatchObject({ screen: 'MAP', run_id: 'PAIR' }));
    expect((await stateOf(host)).run.players[1].relics.length).toBeGreaterThan(1);

    child.kill('SIGKILL');
    await until(async () => expect(await isRunning(process_id)).toBe(false));
  });
});
