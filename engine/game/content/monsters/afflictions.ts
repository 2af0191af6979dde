// The game marks cards with afflictions. Here the powers that cause them do the work, and this tells which to show.
import { type Card, has, type Hero } from '../../fight';
import type { Naming } from '../../names';

export interface Affliction extends Naming {
  marks(hero: Hero, card: Card): boolean;
}

const anyFoeHas = ({ fight }: Hero, id: string): boolean => fight.foes.some((foe) => has(foe, id));

export const afflictions: Readonly<Record<string, Affliction>> = {
  BOUND: { zh: '魂缚', marks: (_, { affliction }) => affliction === 'BOUND' },
  ENTANGLED: { zh: '缠身', marks: (hero, { type }) => type === 'attack' && has(hero, 'TANGLED') },
  GALVANIZED: { zh: '流电', marks: (hero, { type }) => type === 'power' && anyFoeHas(hero, 'GALVANIC') },
  HEXED: { zh: '邪咒', marks: (hero) => has(hero, 'HEX') },
  RINGING: { zh: '昏眩', marks: (hero) => has(hero, 'RINGING') },
  SMOG: {
    zh: '烟雾',
    marks: (hero, { type }) => type === 'skill' && hero.tally.skills > 0 && has(hero, 'SMOGGY'),
  },
  TAINTED: { zh: '污染', marks: (hero, { type }) => type === 'skill' && anyFoeHas(hero, 'VITAL_SPARK') },
};

export function afflictionOf(hero: Hero, card: Card): string | undefined {
  return Object.keys(afflictions).find((id) => afflictions[id]!.marks(hero, card));
}
