import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, chromium, expect, type Page, test as base } from '@playwright/test';
import { illegibleText } from './legibility';
import { Panel } from './panel';
import { runtimes } from './runtimes';

export interface PanelOptions {
  runtime: keyof typeof runtimes;
}

interface Fixtures {
  /** Not started yet, for a test that first writes files or opens a server. */
  stoppedPanel: Panel;
  /** Started, with no game in reach. */
  panel: Panel;
}

export const test = base.extend<Fixtures, PanelOptions & { panelBrowser: Browser | undefined }>({
  runtime: ['chromium', { option: true, scope: 'worker' }],
  panelBrowser: [
    async ({ runtime }, provide) => {
      const browser =
        runtime === 'chromium' ? await chromium.launch({ executablePath: runtimes.chromium }) : undefined;
      await provide(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  stoppedPanel: async ({ panelBrowser }, provide, info) => {
    const panel = new Panel(panelBrowser);
    await provide(panel);
    if (info.status !== info.expectedStatus)
      await panel.page?.screenshot({ path: info.outputPath('failure.png') }).catch(() => undefined);
    await panel.dispose();
    expect(panel.errors).toEqual([]);
  },
  panel: async ({ stoppedPanel }, provide) => {
    await stoppedPanel.start();
    await stoppedPanel.call('settings.update', { section: 'play', patch: { effort: 'quick' } });
    await provide(stoppedPanel);
  },
});

export { expect, type Panel };

/** Fails on anything serious that axe finds in what is on screen, and on illegible text. */
export async function expectAccessible(page: Page): Promise<void> {
  // Axe's usual mode opens a second page, which Electron can't.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  expect([...serious, ...(await illegibleText(page))]).toEqual([]);
}
