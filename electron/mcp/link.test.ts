import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { tempFolder } from '../../testing/temp-host';
import { openLink, serveLink } from './link';

it('finds the first panel of a home, whatever the environment and however the home is spelt', async () => {
  const home = tempFolder();
  for (const name of ['first', 'second'])
    onTestFinished(await serveLink(home, 'player', (to) => to.end(name)));
  const alias = join(tempFolder(), 'alias');
  symlinkSync(home, alias, 'junction');
  const elsewhere = tempFolder();
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['TMPDIR', 'TEMP', 'HOME', 'USERPROFILE', 'XDG_RUNTIME_DIR'])
    vi.stubEnv(name, elsewhere);
  expect(await text((await openLink(alias, 'player'))!)).toBe('first');
  expect(await openLink(elsewhere, 'player')).toBeUndefined();
});
