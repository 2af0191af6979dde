import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gameText, hasGameText } from '../../testing/contract/game-text';
import { plainText } from './markup';
import { promptedCount, selectionPurpose } from './selection-purpose';

it.each([
  ['Choose a card to Remove.', 'remove', { min: 1, max: 1 }],
  ['Choose 2 cards to Transform.', 'transform', { min: 2, max: 2 }],
  ['Choose up to 2 cards from your Discard Pile to put into your Hand.', 'gain', { min: 0, max: 2 }],
  ['Choose any number of cards to Exhaust.', 'exhaust', { min: 0, max: 5 }],
  ['Choose 9 cards to Discard.', 'discard', { min: 5, max: 5 }],
  ['Select a card to Duplicate.', 'copy', { min: 1, max: 1 }],
  ['Choose up to 3 cards to Retain.', 'retain', { min: 0, max: 3 }],
  ['选择一张牌来升级。', 'upgrade', { min: 1, max: 1 }],
  ['选择至多两张牌来丢弃。', 'discard', { min: 0, max: 2 }],
  ['Wähle 2 Karten.', 'unknown', {}],
])('reads the prompt %s', (prompt, purpose, count) => {
  expect(selectionPurpose({ prompt, inHand: false })).toBe(purpose);
  expect(promptedCount(prompt, 5)).toEqual(count);
});

it('tells a card put away from a card lined up by where it is picked', () => {
  const prompt = 'Select one card for the top of your Draw Pile.';
  expect(selectionPurpose({ prompt, inHand: true })).toBe('putBack');
  expect(selectionPurpose({ prompt, inHand: false })).toBe('drawNext');
});

it.each([
  ['DOLLYS_MIRROR', 'copy'],
  ['NEOW.pages.INITIAL.options.PRECISE_SCISSORS', 'remove'],
  ['WELLSPRING.pages.INITIAL.options.BATHE', 'remove'],
  ['CARD_OF_A_LATER_PATCH', 'unknown'],
])('knows what %s opens, in any language', (source, purpose) => {
  expect(selectionPurpose({ source, prompt: 'Wähle eine Karte.', inHand: false })).toBe(purpose);
});

it('believes the prompt where our card set off another’s selection', () => {
  const clues = { source: 'ACROBATICS', prompt: 'Pick a card to add into your Hand.', inHand: false };
  expect(selectionPurpose(clues)).toBe('gain');
});

it('never asks for more cards than are offered', () => {
  const words = fc.array(
    fc.constantFrom('Choose', 'up to', 'a', '3', '40', '选择', '两张', 'any number', '.'),
  );
  fc.assert(
    fc.property(words, fc.nat(10), (prompt, offered) => {
      const { min = 0, max = offered } = promptedCount(prompt.join(' '), offered);
      expect(0 <= min && min <= max && max <= offered).toBe(true);
    }),
    { seed: 1 },
  );
});

it.skipIf(!hasGameText)(
  'reads every prompt of the game alike in both languages, and as its source says',
  () => {
    const files = ['card_selection', 'cards', 'relics', 'potions', 'powers', 'events', 'modifiers'];
    const prompts = files.flatMap((file) =>
      Object.keys(gameText('eng', file))
        .filter((key) => /^TO_|selection(Screen)?Prompt$/i.test(key))
        .map((key) => ({ file, key })),
    );
    expect(prompts.length).toBeGreaterThan(40);
    for (const { file, key } of prompts) {
      const source = key.replace(/\.\w+$/, '');
      const bySource = selectionPurpose({ source, inHand: true });
      const inHand = file === 'cards' && bySource !== 'drawNext';
      const [english, chinese] = (['eng', 'zhs'] as const).map((language) => {
        const prompt = plainText(gameText(language, file)[key], { Amount: 2, Cards: 2, '': 2 });
        // Brain Leech's prompt alone says nothing.
        const clues = { prompt, inHand, source: file === 'events' ? source : undefined };
        return { purpose: selectionPurpose(clues), ...promptedCount(prompt, 12) };
      });
      expect(chinese, key).toEqual(english);
      expect(english?.purpose, key).not.toBe('unknown');
      if (bySource !== 'unknown') expect(english?.purpose, key).toBe(bySource);
    }
  },
);
