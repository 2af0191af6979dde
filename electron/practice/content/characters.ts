import { hasRule } from '../run/ascension';
import type { Player } from '../run/run';

interface Character {
  hp: number;
  relic: string;
  deck: string[];
}

const five = (id: string): string[] => Array.from({ length: 5 }, () => id);

export const startingGold = 99;

export const characters: Record<string, Character> = {
  IRONCLAD: {
    hp: 80,
    relic: 'BURNING_BLOOD',
    deck: [...five('STRIKE_IRONCLAD'), ...five('DEFEND_IRONCLAD').slice(1), 'BASH'],
  },
  SILENT: {
    hp: 70,
    relic: 'RING_OF_THE_SNAKE',
    deck: [...five('STRIKE_SILENT'), ...five('DEFEND_SILENT'), 'NEUTRALIZE', 'SURVIVOR'],
  },
};

export function newPlayer(id: string, character: string, ascension: number): Player {
  const { hp, relic, deck } = characters[character]!;
  const curses = hasRule(ascension, 'startCursed') ? ['ASCENDERS_BANE'] : [];
  return {
    id,
    character,
    hp: hasRule(ascension, 'startHurt') ? Math.floor(hp * 0.8) : hp,
    maxHp: hp,
    gold: startingGold,
    deck: [...deck, ...curses].map((card) => ({ id: card, upgraded: false })),
    relics: [relic],
    potions: hasRule(ascension, 'smallBelt') ? [null, null] : [null, null, null],
    removals: 0,
  };
}
