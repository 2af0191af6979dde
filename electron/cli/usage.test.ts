import { expect, it } from 'vitest';
import { dollarCap, pricePair } from './usage';

it('reads money as people type it', () => {
  expect(['2', '$0.50', '.5', ' None '].map(dollarCap)).toEqual([2, 0.5, 0.5, Infinity]);
  expect(pricePair('0.27， $1.10')).toEqual({ prompt: 0.27, completion: 1.1 });
});

it.each(['', '-1', '1,5', '1e9', 'Infinity'])('refuses the cap %j', (text) => {
  expect(() => dollarCap(text)).toThrow('such as 2.50');
});

it.each(['', '3', '3,', '0,27,1,10', '-1,2', '1,999999'])('refuses the price %j', (text) => {
  expect(() => pricePair(text)).toThrow('such as 0.27,1.10');
});
