import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tempFolder } from '../../../testing/temp-host';
import { launcher } from './launcher';
import { getProperty, setProperty } from './properties';
import { RelaySetup } from './setup';

function prepare(config?: string, homeName = 'home') {
  const home = join(tempFolder(), homeName);
  mkdirSync(home);
  const options = {
    platform: 'linux' as const,
    folder: join(home, '.spiremate-relay'),
    runtime: join(home, "Ann's $apps", 'Spiremate'),
    locale: 'en',
    configFile: join(home, 'CommunicationMod', 'config.properties'),
    bundle: join(home, 'built.cjs'),
  };
  writeFileSync(options.bundle, 'console.log(process.env.ELECTRON_RUN_AS_NODE, process.argv[2])');
  for (const file of [options.runtime, options.configFile]) mkdirSync(dirname(file));
  writeFileSync(options.runtime, `#!/bin/sh\nexec "${process.execPath}" "$@"\n`, { mode: 0o755 });
  if (config !== undefined) writeFileSync(options.configFile, config, 'latin1');
  return {
    home,
    options,
    setup: new RelaySetup(options),
    read: () => readFileSync(options.configFile, 'latin1'),
  };
}

it.skipIf(process.platform === 'win32').each(['home', 'my home 家'])(
  'writes a command that works when split on spaces, under %s',
  async (homeName) => {
    const { home, setup, read } = prepare(undefined, homeName);
    expect(await setup.status()).toMatchObject({ state: 'notSetUp', configFound: false });
    await setup.install();
    const [program = '', ...args] = getProperty(read(), 'command')!.split(/\s+/);
    expect(execFileSync(program, args, { env: { HOME: home }, encoding: 'utf8' })).toBe('1 utf-8\n');
  },
);

it('backs the config up once, changes only two settings, and undoes that', async () => {
  const original = '#Caf\xe9\r\ncommand=python C\\:\\\\bot.py\r\nverbose=false\r\nrunAtGameStart=false\r\n';
  const { setup, read, options } = prepare(original);
  expect(await setup.status()).toMatchObject({ state: 'notSetUp', otherCommand: 'python C:\\bot.py' });
  await setup.install();
  await setup.install();
  const { state, backupFile = '' } = await setup.status();
  expect([state, readFileSync(backupFile, 'latin1')]).toEqual(['ready', original]);
  expect(read()).toMatch(/^#Caf\xe9\r\ncommand=\S+start\.sh\r\nverbose=false\r\nrunAtGameStart=true\r\n$/);
  await setup.remove();
  expect([read(), existsSync(options.folder)]).toEqual([original, false]);
});

it('notices that the panel has moved', async () => {
  const { setup, options } = prepare();
  await setup.install();
  expect((await new RelaySetup({ ...options, runtime: '/opt/elsewhere' }).status()).state).toBe('outdated');
});

it('keeps a Windows user’s folder out of the command', () => {
  const { command, script } = launcher({
    platform: 'win32',
    folder: 'C:\\Users\\Li Lei',
    runtime: 'D:\\100% 游戏\\Spiremate.exe',
    locale: 'zh-CN',
  });
  expect(command.split(' ').at(-1)).toBe('"%LOCALAPPDATA%\\spiremate-relay\\start.cmd"');
  expect(script).toContain('"D:\\100%% 游戏\\Spiremate.exe" "%~dp0relay.cjs" gbk');
});

it('reads back any property that it sets, in ASCII, and leaves the others', () => {
  const configs = fc.constantFrom(
    '',
    'commandant=1',
    'command = a\\\n  b\ncommandant=1\n',
    'command\r\ncommandant:1',
  );
  fc.assert(
    fc.property(configs, fc.string({ unit: 'binary' }), (config, value) => {
      const text = setProperty(config, 'command', value);
      expect(getProperty(text, 'command')).toBe(value);
      expect(getProperty(text, 'commandant')).toBe(getProperty(config, 'commandant'));
      expect(text).toMatch(/^[ -~\r\n]*$/);
    }),
    { seed: 1 },
  );
});
