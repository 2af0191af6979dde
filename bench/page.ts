import type { Page } from '@playwright/test';
import { runtimes } from '../e2e/runtimes';
import type { Row } from './main';

const display = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
export const hasWindow: boolean = Boolean(runtimes.electron && display);
export const NO_WINDOW: Row[] = [['The window', 'skipped: needs Electron, and a display or xvfb-run']];

/** When the frame that first shows `text` is drawn, after an optional click. */
export function shownAt(
  page: Page,
  where: string,
  text: string,
  click?: string,
): Promise<{ from: number; at: number }> {
  return page.evaluate(`new Promise((shown) => {
    const from = Date.now();
    document.querySelector(${JSON.stringify(click ?? 'none')})?.click();
    const look = () => document.querySelector(${JSON.stringify(where)})?.textContent.includes(${JSON.stringify(text)})
      ? shown({ from, at: Date.now() })
      : requestAnimationFrame(look);
    look();
  })`);
}
