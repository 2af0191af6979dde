import { spawn } from 'node:child_process';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { Game } from '../game';
import {
  describeProcess,
  endProcess,
  flagValue,
  gameEnvironment,
  isRunning,
  startProcess,
} from './processes';
import { teammateCommand } from '../../teammate/start-game';

describe('the teammate’s process', () => {
  it('gets the game’s flags, no secret and no role', () => {
    const env = gameEnvironment({
      DISPLAY: ':0',
      SPIREMATE_API_KEY: 'a',
      OPENAI_API_KEY: 'b',
      GITHUB_TOKEN: 'c',
      ELECTRON_RUN_AS_NODE: '1',
      STS2_AGENT_ROLE: 'companion',
    });
    const host = { info: { url: 'http://127.0.0.1:8080', processId: 7 } } as Game;
    const command = teammateCommand({ file: 'game', args: [], cwd: '.', env }, host, '1001', {
      modSettings: '/clone.json',
      voteLog: '/game.log',
    });
    expect(command.args.join(' ')).toBe(
      '--windowed --force-steam off --clientId 1001 -fastmp join --log-file /game.log -log GameSync Debug',
    );
    expect(command.env).toMatchObject({ DISPLAY: ':0', STS2_API_PORT: '8081', STS2_AGENT_AUTOPLAY: '0' });
    expect(Object.keys(command.env).join()).not.toMatch(/KEY|TOKEN|ELECTRON|ROLE/);
  });

  it('is described and ended', async () => {
    const args = ['-e', 'setInterval(() => {}, 1000)', '--', '-fastmp', 'join'];
    const processId = await startProcess({ file: process.execPath, args, cwd: '.', env: {} });
    onTestFinished(() => endProcess({ processId }));
    expect(flagValue((await describeProcess(processId))!.commandLine, 'fastmp')).toBe('join');
    await endProcess({ processId });
    expect(await isRunning(processId)).toBe(false);
  });

  it('is not confused with a later process that has its id', async () => {
    const other = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
    onTestFinished(() => void other.kill());
    await endProcess({ processId: other.pid!, stamp: 'an earlier start' });
    await endProcess({ processId: other.pid! });
    expect(await isRunning(other.pid!)).toBe(true);
  });

  it('names a program that can’t be started', async () => {
    await expect(startProcess({ file: '/no/such/game', args: [], cwd: '.', env: {} })).rejects.toThrow(
      '/no/such/game',
    );
  });
});
