import { expect, it } from 'vitest';
import { gameText, hasGameText } from '../../testing/contract/game-text';
import { eventIdOf, withOptionIds } from './event-ids';
import { plainText } from './markup';

const ids = (event: string, names: string[], choicesMade = 0) =>
  withOptionIds(
    event,
    names.map((name) => ({ name })),
    choicesMade,
  ).map(({ id }) => id.replace(`${event}.pages.`, ''));

it('gives options the game’s keys, in English and Chinese', () => {
  expect(ids('THIS_OR_THAT', ['This', '那个'])).toEqual(['INITIAL.options.PLAIN', 'INITIAL.options.ORNATE']);
  expect(ids('NEOW', ['Lost Coffer', '金色珍珠'])).toEqual([
    'INITIAL.options.LOST_COFFER',
    'INITIAL.options.GOLDEN_PEARL',
  ]);
  expect(ids('RANWID_THE_ELDER', ['Give Ashwater', 'Give 100 Gold', 'Give Anchor'])).toEqual(
    ['POTION', 'GOLD', 'RELIC'].map((id) => `INITIAL.options.${id}`),
  );
});

it('tells pages with the same titles apart by the choices made', () => {
  expect(ids('SLIPPERY_BRIDGE', ['Overcome', 'Hold On'], 0)[1]).toBe('INITIAL.options.HOLD_ON_0');
  for (const made of [1, 2, 3])
    expect(ids('SLIPPERY_BRIDGE', ['Overcome', 'Hold On'], made)[1]).toBe(
      `HOLD_ON_${made - 1}.options.HOLD_ON_${made}`,
    );
  expect(ids('COLOSSAL_FLOWER', ['Extract Nectar', 'Enter the Center'])[0]).toBe(
    'REACH_DEEPER_2.options.EXTRACT_INSTEAD',
  );
});

it('names what it doesn’t know after its title', () => {
  expect(ids('constructor', ['Wave', 'Wave'])).toEqual(['WAVE', 'WAVE#2']);
});

it.skipIf(!hasGameText).each(['eng', 'zhs'] as const)(
  'finds every event and option of the game in %s',
  (language) => {
    const text = gameText(language, 'events');
    const keys = Object.keys(text).flatMap(
      (key) => /^(?!MOCK|.*LOCKED)(.+\.options\.\w+)\.title$/.exec(key)?.[1] ?? [],
    );
    const pages = new Set(keys.map((key) => key.split('.options.')[0]!));
    expect(keys.length).toBeGreaterThan(150);
    for (const page of [...pages].filter((name) => !name.startsWith('RANWID'))) {
      const event = page.split('.')[0]!;
      const own = keys.filter((key) => key.startsWith(`${page}.`));
      const options = own.map((key) => ({
        name: plainText(text[`${key}.title`])!,
        text: plainText(text[`${key}.description`]),
      }));
      const atAnyDepth = Array.from({ length: 10 }, (_, made) =>
        withOptionIds(event, options, made).map(({ id }) => id),
      );
      expect(atAnyDepth, page).toContainEqual(own);
      expect(eventIdOf(plainText(text[`${event}.title`])!)).toBe(event);
    }
  },
);
