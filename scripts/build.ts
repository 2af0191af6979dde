import { chmodSync, cpSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig, type Plugin } from 'vite';

const root = resolve(import.meta.dirname, '..');
const outDir = resolve(root, 'dist');

const SYSTEMS = ['darwin-arm64', 'darwin-x64', 'linux-arm64', 'linux-x64', 'win32-arm64', 'win32-x64'];

/** The system's file locks are native code. One build runs anywhere, so it carries each system's copy. */
const nativeLocks: Plugin = {
  name: 'native-locks',
  load: (id) =>
    /fs-native-extensions[\\/]binding\.js$/.test(id)
      ? 'module.exports = require(`../native/locks-${process.platform}-${process.arch}.node`);'
      : undefined,
  writeBundle() {
    const prebuilds = resolve(root, 'node_modules/fs-native-extensions/prebuilds');
    for (const system of SYSTEMS)
      cpSync(
        resolve(prebuilds, system, 'fs-native-extensions.node'),
        resolve(outDir, 'native', `locks-${system}.node`),
      );
  },
};

/** CommonJS with every library bundled, so that an installed app needs no `node_modules`. */
function nodeBundles(input: Record<string, string>, emptyOutDir = false): InlineConfig {
  return {
    plugins: [nativeLocks],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      emptyOutDir,
      target: 'node18',
      minify: true,
      rolldownOptions: {
        input,
        external: ['electron'],
        output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: 'chunks/[name]-[hash].cjs' },
      },
    },
  };
}

const targets: InlineConfig[] = [
  nodeBundles(
    {
      main: 'electron/main.ts',
      cli: 'electron/cli/main.ts',
      'plan-worker': 'electron/play/plan-worker.ts',
      'review-worker': 'electron/review/review-worker.ts',
      'script-worker': 'electron/mcp/script-worker.ts',
    },
    true,
  ),
  // These two must each be a single file: one is sandboxed, the other is copied out for the game to start.
  nodeBundles({ preload: 'electron/preload.ts' }),
  nodeBundles({ relay: 'electron/mods/communicationmod/relay.ts' }),
  {
    root: resolve(root, 'renderer'),
    base: './',
    plugins: [react()],
    build: { outDir: resolve(outDir, 'renderer'), emptyOutDir: true, target: 'chrome114' },
  },
];

for (const target of targets) await build({ root, configFile: false, logLevel: 'warn', ...target });
chmodSync(resolve(outDir, 'cli.cjs'), 0o755);
