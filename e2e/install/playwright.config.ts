import { defineConfig } from '@playwright/test';
import type { PanelOptions } from '../fixtures';

/** Apart from the main suite, since packing rebuilds `dist`. */
export default defineConfig<PanelOptions>({
  outputDir: '../../test-results/install',
  timeout: 300_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: 'list',
  use: { runtime: 'electron' },
});
