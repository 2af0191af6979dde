import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig } from 'vite';

const root = resolve(import.meta.dirname, '..');
const outDir = resolve(root, 'dist');

/** CommonJS with every library bundled, so that an installed app needs no `node_modules`. */
function nodeBundles(entries: Record<string, string>): InlineConfig {
  const input = Object.fromEntries(
    Object.entries(entries)
      .map(([name, file]) => [name, resolve(root, file)] as const)
      .filter(([, file]) => existsSync(file)),
  );
  return {
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      emptyOutDir: false,
      target: 'node18',
      minify: true,
      rolldownOptions: {
        input,
        external: [
          'electron',
          ...['practice/server', 'models/service', 'cli/open']
            .filter((name) => !existsSync(resolve(root, `electron/${name}.ts`)))
            .map((name) => new RegExp(name.replace('cli', '') + '$')),
        ],
        output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: 'chunks/[name]-[hash].cjs' },
      },
    },
  };
}

const shared = nodeBundles({
  main: 'electron/main.ts',
  cli: 'electron/cli/main.ts',
  'plan-worker': 'electron/agent/plan-worker.ts',
  'script-worker': 'electron/mcp/script-worker.ts',
});

const targets: InlineConfig[] = [
  { ...shared, build: { ...shared.build, emptyOutDir: true } },
  // These two must each be a single file: one is sandboxed, the other is copied out for the game to start.
  nodeBundles({ preload: 'electron/preload.ts' }),
  nodeBundles({ relay: 'electron/games/communicationmod/relay.ts' }),
  {
    root: resolve(root, 'renderer'),
    base: './',
    plugins: [react()],
    build: {
      outDir: resolve(outDir, 'renderer'),
      emptyOutDir: true,
      target: 'chrome114',
      chunkSizeWarningLimit: 1000,
    },
  },
];

for (const target of targets) {
  if (
    target.root
      ? !existsSync(resolve(target.root, 'index.html'))
      : !Object.keys(target.build?.rolldownOptions?.input ?? {}).length
  )
    continue;
  await build({ root, configFile: false, logLevel: 'warn', ...target });
}
