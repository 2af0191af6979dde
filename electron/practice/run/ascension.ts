import { nameOf, textOf } from '../content/names';
import type { Payload } from '../view';

/** What each level adds to those below it. */
const levels = [
  'moreElites',
  'startHurt',
  'lessGold',
  'smallBelt',
  'startCursed',
  'fewerRests',
  'fewerRares',
  'toughEnemies',
  'deadlyEnemies',
  'doubleBoss',
] as const;

export const maxAscension: number = levels.length;

export function hasRule(ascension: number, rule: (typeof levels)[number]): boolean {
  return ascension > levels.indexOf(rule);
}

export function ascensionEffects(ascension: number): Payload[] {
  return Array.from({ length: ascension }, (_, index) => {
    const id = `LEVEL_${String(index + 1).padStart(2, '0')}`;
    return { id, name: nameOf(id), description: textOf(id) };
  });
}
