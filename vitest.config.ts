import { defineConfig } from 'vitest/config';
import { nativeEngine } from './testing/native-engine.ts';

// Vitest's reporter calls this, which Node 20 lacks.
(Map as { groupBy?: unknown }).groupBy ??= <Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) => {
  const groups = new Map<Key, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
};

export default defineConfig({
  plugins: [nativeEngine],
  test: {
    globalSetup: 'testing/native-engine.ts',
    server: { deps: { external: [/\.test-build/] } },
    include: ['{electron,engine,renderer,scripts,shared}/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
