import { expect, it, onTestFinished, vi } from 'vitest';
import { tempFolder } from '../../testing/temp-host';
import { steamLibraries } from '../mods/install/install';
import { hostFacts } from './host-facts';

/** What each call to PowerShell answers in turn. With none left, it times out. */
const answers = vi.hoisted((): string[] => []);
vi.mock('node:child_process', () => ({
  execFile(_file, _args, _options, done) {
    const stdout = answers.shift();
    done(stdout === undefined ? new Error('Timed out') : null, { stdout });
  },
}));

it('asks PowerShell again after a slow call, and meanwhile takes the game for neither kind', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  const game: any = { info: { processId: process.pid } };
  expect((await hostFacts(game)).local).toBeUndefined();
  answers.push('1\r\nC:\\game.exe\r\n"C:\\game.exe"');
  expect((await hostFacts(game)).local).toBe(false);
  expect((await hostFacts(game)).executable).toBe('C:\\game.exe');
});

it('asks for Steam’s folder again after a slow call', async () => {
  const [home, steam] = [tempFolder(), tempFolder()];
  const machine = { platform: 'win32', home, env: { SystemRoot: home } } as const;
  expect(await steamLibraries(machine)).toEqual([]);
  answers.push(steam);
  expect(await steamLibraries(machine)).toEqual([steam]);
});
