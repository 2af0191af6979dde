import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../fixtures';
import { root, runtimes } from '../runtimes';

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', [...args, '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'], { cwd });

const sources = {
  'npm pack': (folder: string) => {
    npm(root, 'pack', '--pack-destination', folder);
    return [
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
      ),
    ];
  },
  'a git URL': () => ['--install-links', `git+${pathToFileURL(root).href}`],
};

test.skip(process.platform === 'win32' || !runtimes.electron, 'Needs a Unix shell and Electron');

for (const [name, source] of Object.entries(sources))
  test(`installed from ${name}, spiremate plays a run, and opens its window or else a page`, async ({
    stoppedPanel,
  }) => {
    const { user, home } = stoppedPanel;
    npm(user, 'install', '--global', '--prefix', user, ...source(user));
    const spiremate = join(user, 'bin', 'spiremate');
    const env = { ...stoppedPanel.env, ELECTRON_OVERRIDE_DIST_PATH: dirname(runtimes.electron!) };

    const result = execFileSync(spiremate, ['play', '--game', 'practice', '--acts', '1', '--json'], {
      env,
      cwd: user,
      stdio: 'pipe',
    });
    expect(JSON.parse(result.toString())).toMatchObject({
      outcome: expect.stringMatching(/victory|defeat/),
      refused: 0,
    });

    const panel = spawn(spiremate, { env, cwd: user, stdio: 'ignore' });
    await expect
      .poll(() => existsSync(join(home, 'chromium', 'Code Cache')))
      .toBe(true)
      .finally(() => panel.kill());
    expect(await once(panel, 'exit')).toEqual([0, null]);
    expect(existsSync(join(home, 'window.json')), 'The window saved its place').toBe(true);

    // This copy has no Electron of its own, and its mirror has none either.
    const mirror = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
    await once(mirror, 'listening');
    const ELECTRON_MIRROR = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`;
    const served = spawn(spiremate, {
      env: { ...env, ELECTRON_OVERRIDE_DIST_PATH: '', ELECTRON_MIRROR },
      cwd: user,
    });
    const complaints = text(served.stderr);
    const [line] = await once(createInterface(served.stdout), 'line');
    expect(await (await fetch(/http:\S+/.exec(line)![0])).text()).toContain('<title>Spiremate</title>');
    served.kill();
    mirror.close();
    expect(await complaints).toMatch(/^Electron could not be downloaded.*\n$/);
  });
