// Makes the pictures of the player's guide from the built panel, in both languages.
import { join } from 'node:path';
import { type Browser, chromium, expect } from '@playwright/test';
import type { SeatView } from '#shared/contract/play';
import { type Language, setLanguage, t } from '#shared/text';
import { Panel } from '../e2e/panel';
import { root, runtimes } from '../e2e/runtimes';
import { playFast } from '../e2e/scenes';
import { ask, click } from '../e2e/teammate-scene';

const [WIDTH, HEIGHT] = [420, 740];
const SEED = 'GUIDE';
const LOCALES: Record<Language, string> = { en: 'en_US', zh: 'zh_CN' };
const ORDERS: Record<Language, string> = { en: 'focus the left one', zh: '集火左边的' };

const until = (look: () => Promise<unknown>): Promise<void> =>
  expect.poll(look, { timeout: 60_000, intervals: [20] }).toBeTruthy();

const playerOf = async (panel: Panel): Promise<SeatView> => (await panel.state()).play.player!;
const gameOf = async (panel: Panel): Promise<string> => (await panel.state()).games.connected!.url;

async function command(panel: Panel, ...lines: string[]): Promise<void> {
  for (const line of lines) await ask(await gameOf(panel), '/practice/console', { command: line });
}

async function embarkWithAdvice(panel: Panel, ...commands: string[]): Promise<void> {
  await panel.call('games.startPractice');
  const game = await gameOf(panel);
  await click(game, 'open_character_select');
  await click(game, 'embark', { seed: SEED });
  await command(panel, ...commands);
  await panel.page.getByRole('button', { name: t('playTab.advise'), exact: true }).click();
}

/** A player who takes the worst advice at every other choice off the map, so that the review has something to find. */
async function playCarelessly(panel: Panel): Promise<void> {
  let played = -1;
  for (let choices = 1; ; choices++) {
    let view = await playerOf(panel);
    const isOver = (): boolean => view.snapshot?.screen === 'gameOver';
    await until(async () => {
      view = await playerOf(panel);
      return isOver() || (view.advice && view.revision !== played);
    });
    if (isOver()) return;
    const worst = view.advice!.options.findLastIndex(({ steps }) => steps.length > 0);
    const index = choices % 2 === 0 && view.snapshot?.screen !== 'map' ? worst : 0;
    played = view.revision;
    await panel.send('play.choose', { seat: 'player', revision: played, list: 'options', index });
  }
}

const scenes: Record<string, (panel: Panel, language: Language) => Promise<unknown>> = {
  welcome: (panel) => panel.page.getByText(t('welcome.checklist')).waitFor(),

  async advice(panel) {
    await embarkWithAdvice(
      panel,
      'card INFLAME',
      'card SHRUG_IT_OFF',
      'card UPPERCUT',
      'fight CULTISTS_NORMAL',
    );
    await until(async () => (await playerOf(panel)).advice?.insight?.enemies);
  },

  async teammate(panel, language) {
    const tab = await panel.tab(t('window.tab.teammate'));
    await panel.call('settings.update', { section: 'teammate', patch: { character: 'SILENT' } });
    await tab.getByRole('button', { name: t('teammate.tryPractice') }).click();
    await until(async () => (await panel.state()).teammate.phase === 'joined');
    await click(await gameOf(panel), 'embark', { seed: SEED });
    await until(async () => (await panel.state()).play.teammate?.snapshot?.run);
    await command(panel, 'fight CULTISTS_NORMAL');
    await until(async () => {
      const { snapshot, activity } = (await panel.state()).play.teammate!;
      return snapshot?.combat && activity.kind === 'waiting' && activity.for === 'partner';
    });
    const field = tab.getByRole('textbox', { name: t('teammate.chat.label') });
    await field.fill(ORDERS[language]);
    await field.press('Enter');
    await tab.getByRole('button', { name: t('talk.undo') }).waitFor();
    await field.evaluate((element) => element.closest('section')!.scrollIntoView({ block: 'end' }));
  },

  async review(panel) {
    await panel.call('settings.update', { section: 'play', patch: { effort: 'quick' } });
    await embarkWithAdvice(panel);
    await playCarelessly(panel);
    const tab = await panel.tab(t('window.tab.runs'));
    await tab.locator('.run-row').click();
    await tab
      .getByRole('button', { name: t('review.showBoard') })
      .first()
      .waitFor();
    await tab.getByText(t('review.judgingPlays')).waitFor({ state: 'hidden', timeout: 120_000 });
    await tab
      .locator('.section')
      .first()
      .evaluate((element) => element.scrollIntoView());
  },
};

async function shoot(browser: Browser, name: string, language: Language): Promise<void> {
  const panel = new Panel(browser);
  const path = join(root, 'docs', 'images', `${name}.${language}.png`);
  try {
    setLanguage(language);
    await panel.start({ LANGUAGE: LOCALES[language] });
    await panel.resize(WIDTH, HEIGHT);
    await playFast(panel);
    await scenes[name]!(panel, language);
    await panel.page.mouse.move(0, 0);
    await expect(panel.page.locator('.option [aria-disabled=true]:visible')).toHaveCount(0);
    await panel.page.screenshot({ path, animations: 'disabled' });
    console.log(path);
  } finally {
    await panel.dispose();
  }
}

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(scenes, name));
if (unknown.length > 0) throw new Error(`The pictures are ${Object.keys(scenes).join(', ')}.`);
if (!runtimes.chromium) throw new Error('The screenshots need Chromium or Chrome.');

const browser = await chromium.launch({ executablePath: runtimes.chromium });
try {
  for (const name of asked.length > 0 ? asked : Object.keys(scenes))
    for (const language of ['en', 'zh'] as const) await shoot(browser, name, language);
} finally {
  await browser.close();
}
