// The game marks cards with afflictions. Here the powers that cause them do the work, and this tells which to show.
import { type Card, has, type Hero } from '../../fight';
import type { Naming } from '../../names';

export interface Affliction extends Naming {
  marks(hero: Hero, card: Card): boolean;
}

const anyFoeHas = ({ fight }: Hero, id: string): boolean => fight.foes.some((foe) => has(foe, id));

export const afflictions: Readonly<Record<string, Affliction>> = {
  BOUND: {
    zh: '魂缚',
    text: ['Only one Bound card can be played this turn.', '本回合只能打出一张带有此效果的牌。'],
    marks: (_, { affliction }) => affliction === 'BOUND',
  },
  ENTANGLED: {
    zh: '缠身',
    text: ['It costs more this turn.', '本回合它的耗能更高。'],
    marks: (hero, { type }) => type === 'attack' && has(hero, 'TANGLED'),
  },
  GALVANIZED: {
    zh: '流电',
    text: ['Playing it deals damage to you.', '打出它会使你受到伤害。'],
    marks: (hero, { type }) => type === 'power' && anyFoeHas(hero, 'GALVANIC'),
  },
  HEXED: { zh: '邪咒', text: ['It is Ethereal.', '它带有虚无。'], marks: (hero) => has(hero, 'HEX') },
  RINGING: {
    zh: '昏眩',
    text: ['Only one card can be played this turn.', '本回合只能打出一张牌。'],
    marks: (hero) => has(hero, 'RINGING'),
  },
  SMOG: {
    zh: '烟雾',
    text: ["It can't be played this turn.", '本回合无法打出。'],
    marks: (hero, { type }) => type === 'skill' && hero.tally.skills > 0 && has(hero, 'SMOGGY'),
  },
  TAINTED: {
    zh: '污染',
    text: ['Playing it makes attacks deal more to you this turn.', '打出它会使你本回合受到更多攻击伤害。'],
    marks: (hero, { type }) => type === 'skill' && anyFoeHas(hero, 'VITAL_SPARK'),
  },
};

export function afflictionOf(hero: Hero, card: Card): string | undefined {
  return Object.keys(afflictions).find((id) => afflictions[id]!.marks(hero, card));
}
