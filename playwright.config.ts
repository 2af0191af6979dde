import { defineConfig } from '@playwright/test';
import type { PanelOptions } from './e2e/fixtures';
import { hasDisplay, runtimes } from './e2e/runtimes';

/** The browser shows these just as the window does, so they run in it only where there is no window. */
const ALIKE = runtimes.electron && hasDisplay ? ['mods.spec.ts', 'teammate.spec.ts'] : [];

export default defineConfig<PanelOptions>({
  testDir: 'e2e',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: (['electron', 'chromium'] as const)
    .filter((runtime) => runtimes[runtime])
    .map((runtime) => ({
      name: runtime,
      use: { runtime },
      testIgnore: [
        'install/**',
        ...(runtime === 'electron' ? ['teammate-evening.spec.ts'] : ['desktop.spec.ts', ...ALIKE]),
      ],
    })),
});
