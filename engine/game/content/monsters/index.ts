import { deadly, type Foe, type Hero, tough } from '../../fight';
import type { Encounters, Monsters, Powers } from '../records';
import { attacks, gains, guards } from './moves';

export const monsters: Monsters[] = [
  {
    NIBBIT: {
      zh: '小啃兽',
      hp: [tough(42, 44), tough(46, 48)],
      first: 'BUTT_MOVE',
      moves: {
        BUTT_MOVE: { does: [attacks(deadly(12, 13))], next: 'SLICE_MOVE' },
        SLICE_MOVE: { does: [attacks(deadly(6, 7)), guards(tough(5, 6))], next: 'HISS_MOVE' },
        HISS_MOVE: { does: [gains('STRENGTH', deadly(2, 3))], next: 'BUTT_MOVE' },
      },
    },
  },
];
export const encounters: Encounters[] = [
  { NIBBITS_WEAK: { zh: '一只小啃兽', act: 'OVERGROWTH', tier: 'weak', foes: ['NIBBIT'] } },
];
export const monsterPowers: (Powers<Foe> | Powers<Hero>)[] = [];
