import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tempFolder } from '../../testing/temp-host';
import { findElectron } from './open-electron';

beforeEach(() => void vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', ''));
afterEach(() => void vi.unstubAllEnvs());

/** The bundles of a package whose `electron` has this installer. */
function installedWith(installer: string) {
  const root = tempFolder();
  const electron = join(root, 'node_modules', 'electron');
  mkdirSync(electron, { recursive: true });
  writeFileSync(join(electron, 'index.js'), 'module.exports = __dirname + "/dist"');
  writeFileSync(join(electron, 'install.js'), installer);
  return join(root, 'dist');
}

test('a download that fails or goes silent gives no program', async () => {
  const onProgress = vi.fn();
  expect(await findElectron(installedWith('process.exit(1)'), onProgress)).toBeUndefined();
  expect(await findElectron(installedWith('setInterval(() => {}, 1000)'), onProgress, 200)).toBeUndefined();
  expect(onProgress).not.toHaveBeenCalled();
});

test('the download is told to use the proxy', async () => {
  const installer = `if (process.env.ELECTRON_GET_USE_PROXY) require('fs').mkdirSync(__dirname + '/dist')`;
  expect(await findElectron(installedWith(installer), vi.fn())).toMatch(/electron.dist$/);
});

test('a slow download goes on past the deadline while bytes arrive', async () => {
  const bundles = installedWith(`
    const fs = require('fs');
    setInterval(() => fs.appendFileSync(require('os').tmpdir() + '/zip', Buffer.alloc(50000)), 50);
    setTimeout(() => process.exit(fs.mkdirSync(__dirname + '/dist')), 3000);`);
  const onProgress = vi.fn();
  expect(await findElectron(bundles, onProgress, 2500)).toMatch(/electron.dist$/);
  expect(onProgress).toHaveBeenCalled();
});
