import { expect, it } from 'vitest';
import { idFromName, optionKills } from './screen-text';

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
