import fc from 'fast-check';
import { expect, it } from 'vitest';
import { idFromName, optionKills, readPrompt } from './screen-text';

it.each([
  ['Choose a card to Remove.', { purpose: 'remove', min: 1, max: 1 }],
  ['Choose 2 cards to Transform.', { purpose: 'transform', min: 2, max: 2 }],
  ['Choose up to 2 cards from your Discard Pile to put into your Hand.', { purpose: 'gain', min: 0, max: 2 }],
  ['Choose any number of cards to Exhaust.', { purpose: 'exhaust', min: 0, max: 5 }],
  ['Choose 9 cards to Discard.', { purpose: 'discard', min: 5, max: 5 }],
  ['选择一张牌来升级。', { purpose: 'upgrade', min: 1, max: 1 }],
  ['选择至多两张牌来丢弃。', { purpose: 'discard', min: 0, max: 2 }],
  ['Wähle 2 Karten.', { purpose: 'unknown' }],
])('reads the prompt %s', (prompt, expected) => {
  expect(readPrompt(prompt, 5)).toEqual(expected);
});

it('never asks for more cards than are offered', () => {
  const words = fc.array(
    fc.constantFrom('Choose', 'up to', 'a', '3', '40', '选择', '两张', 'any number', '.'),
  );
  fc.assert(
    fc.property(words, fc.nat(10), (prompt, offered) => {
      const { min = 0, max = offered } = readPrompt(prompt.join(' '), offered);
      expect(0 <= min && min <= max && max <= offered).toBe(true);
    }),
    { seed: 1 },
  );
});

it('field fault: an event option that costs all HP is marked', () => {
  expect(optionKills('Gain 135 Gold. Lose 18 HP.', 18)).toBe(true);
  expect(optionKills('获得135金币。失去18点生命。', 12)).toBe(true);
  expect(optionKills('Lose 18 HP.', 19)).toBeUndefined();
  expect(optionKills('Lose 18 Max HP.', 5)).toBeUndefined();
  expect(optionKills('失去18点生命上限。', 5)).toBeUndefined();
});

it('forms ids as the game does', () => {
  expect(["Ascender's Bane", 'JawWorm', 'Du-Vu Doll', 'AcidSlime_M'].map(idFromName)).toEqual([
    'ASCENDERS_BANE',
    'JAW_WORM',
    'DU_VU_DOLL',
    'ACID_SLIME_M',
  ]);
});
