import type { Page } from '@playwright/test';

/** Text on show that is smaller than 12 px, or breaks in the middle of a word. Paths and code may break anywhere. */
export function illegibleText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults = new Set<string>();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const [holder, content] = [text.parentElement!, text.textContent ?? ''];
      if (!content.trim() || !holder.checkVisibility() || holder.closest('.sr-only')) continue;
      const size = Number.parseFloat(getComputedStyle(holder).fontSize);
      if (size < 12) faults.add(`${size} px: ${content}`);
      if (holder.closest('pre, code, .mono')) continue;
      for (const { 0: word, index } of content.matchAll(/\S*[\\/]\S*|[A-Za-z]{2,}/g)) {
        if (/[\\/]/.test(word)) continue;
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1)
          faults.add(`broken: ${word}`);
      }
    }
    for (const box of document.querySelectorAll('.page'))
      if (box.scrollWidth > box.clientWidth) faults.add('wider than the window');
    return [...faults];
  });
}
