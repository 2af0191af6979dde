import { chmodSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig } from 'vite';

const root = resolve(import.meta.dirname, '..');
const outDir = resolve(root, 'dist');

/** CommonJS with every library bundled, so that an installed app needs no `node_modules`. */
function nodeBundles(input: Record<string, string>, emptyOutDir = false): InlineConfig {
  return {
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
