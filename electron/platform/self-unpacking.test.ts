import { dirname } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openPanel } from '../../testing/panel';
import { tempHost } from '../../testing/temp-host';

function panelWith(env: Record<string, string>) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const panel = openPanel(tempHost());
  onTestFinished(() => panel.close());
  const config = (transport) =>
    panel.call('connect.config', { client: 'cursor', seat: 'player', profile: 'tools', transport });
  return config;
}

it.each([
  [{ PORTABLE_EXECUTABLE_FILE: 'Spiremate.exe' }, false],
  [{ APPIMAGE: '/Spiremate.AppImage', APPDIR: dirname(process.execPath) }, false],
  [{ APPIMAGE: '/Terminal.AppImage', APPDIR: '/mounted/terminal' }, true],
])('hands a client the program’s path only if it lasts: %j', async (env, lasts) => {
  const config = panelWith(env);
  expect([(await config('stdio')).ok, (await config('http')).ok]).toEqual([lasts, true]);
});
