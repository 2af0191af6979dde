// The events of the Overgrowth.
import { canEdit, hasPet } from '../belongings';
import {
  POTION,
  addCard,
  damage,
  editDeck,
  enchant,
  gainGold,
  gainMaxHp,
  gainRelic,
  heal,
  healShare,
  loseMaxHp,
  option,
  page,
  pay,
  randomRelic,
  remove,
  rewards,
  transform,
  upgrade,
  type Outcome,
  type RunOption,
} from '../outcomes';
import { hasGold, partySurvives, type EventDefs } from './event';

const decipher = (cost: number, next: string): RunOption[] => [
  option('DECIPHER', loseMaxHp(cost), upgrade(1, 'random'), page(next)),
  option('GIVE_UP'),
];

const carve = (into: string): Outcome => editDeck({ does: 'transform', into }, 1, 'choose', { basic: true });

export const OVERGROWTH_EVENTS: EventDefs = {
  AROMA_OF_CHAOS: {
    name: ['Aroma of Chaos', '混沌芳香'],
    acts: ['OVERGROWTH'],
    pages: { INITIAL: [option('LET_GO', transform(1)), option('MAINTAIN_CONTROL', upgrade(1))] },
  },
  BYRDONIS_NEST: {
    name: ['Byrdonis Nest', '多尼斯异鸟巢'],
    acts: ['OVERGROWTH'],
    needs: (player) => !hasPet(player),
    pages: { INITIAL: [option('EAT', gainMaxHp(7)), option('TAKE', addCard('BYRDONIS_EGG'))] },
  },
  DENSE_VEGETATION: {
    name: ['Dense Vegetation', '茂密的植被'],
    acts: ['OVERGROWTH'],
    shared: true,
    needs: partySurvives(8),
    pages: {
      INITIAL: [
        option('TRUDGE_ON', damage(8), gainGold([61, 99])),
        option('REST', { kind: 'rest' }, page('REST')),
      ],
      REST: [
        option('FIGHT', {
          kind: 'fight',
          encounter: 'DENSE_VEGETATION_EVENT_ENCOUNTER',
          hallwayRewards: true,
        }),
      ],
    },
  },
  JUNGLE_MAZE_ADVENTURE: {
    name: ['Jungle Maze Adventure', '丛林迷宫奇遇'],
    acts: ['OVERGROWTH'],
    shared: true,
    needs: partySurvives(18),
    pages: {
      INITIAL: [
        option('SOLO_QUEST', damage(18), gainGold([135, 165])),
        option('JOIN_FORCES', gainGold([35, 65])),
      ],
    },
  },
  LUMINOUS_CHOIR: {
    name: ['Luminous Choir', '冷光合唱团'],
    acts: ['OVERGROWTH'],
    needs: hasGold(149),
    pages: {
      INITIAL: [
        option('REACH_INTO_THE_FLESH', remove(2), addCard('SPORE_MIND')),
        option('OFFER_TRIBUTE', pay([100, 149]), randomRelic()),
      ],
    },
  },
  MORPHIC_GROVE: {
    name: ['Morphic Grove', '变形灵林谷'],
    acts: ['OVERGROWTH'],
    shared: true,
    needs: (player) => player.gold >= 100 && canEdit(player, transform(2)),
    pages: {
      INITIAL: [option('GROUP', { kind: 'loseAllGold' }, transform(2)), option('LONER', gainMaxHp(5))],
    },
  },
  SAPPHIRE_SEED: {
    name: ['Sapphire Seed', '蓝宝石种子'],
    acts: ['OVERGROWTH'],
    pages: { INITIAL: [option('EAT', heal(9), upgrade(1)), option('PLANT', enchant('SOWN'))] },
  },
  SUNKEN_STATUE: {
    name: ['The Sunken Statue', '沉没雕像'],
    acts: ['OVERGROWTH', 'UNDERDOCKS'],
    pages: {
      INITIAL: [
        option('GRAB_SWORD', gainRelic('SWORD_OF_STONE')),
        option('DIVE_INTO_WATER', gainGold([101, 121]), damage(7)),
      ],
    },
  },
  TABLET_OF_TRUTH: {
    name: ['Tablet of Truth', '真理石板'],
    acts: ['OVERGROWTH'],
    pages: {
      INITIAL: [
        option('DECIPHER_1', loseMaxHp(3), upgrade(1, 'random'), page('DECIPHER_1')),
        option('SMASH', heal(20)),
      ],
      DECIPHER_1: decipher(6, 'DECIPHER_2'),
      DECIPHER_2: decipher(12, 'DECIPHER_3'),
      DECIPHER_3: decipher(24, 'DECIPHER_4'),
      DECIPHER_4: ({ player }) => [
        option('DECIPHER', loseMaxHp(player.maxHp - 1), upgrade('all')),
        option('GIVE_UP'),
      ],
    },
  },
  UNREST_SITE: {
    name: ['Unrest Site', '无休之处'],
    acts: ['OVERGROWTH'],
    needs: (player) => player.hp <= player.maxHp * 0.7,
    pages: {
      INITIAL: [
        option('REST', healShare(1), addCard('POOR_SLEEP')),
        option('KILL', loseMaxHp(8), randomRelic()),
      ],
    },
  },
  WELLSPRING: {
    name: ['Wellspring', '泉水'],
    acts: ['OVERGROWTH'],
    pages: { INITIAL: [option('BOTTLE', rewards(POTION)), option('BATHE', remove(1), addCard('GUILTY'))] },
  },
  WHISPERING_HOLLOW: {
    name: ['Whispering Hollow', '低语空谷'],
    acts: ['OVERGROWTH'],
    needs: hasGold(44),
    pages: {
      INITIAL: [
        option('GOLD', pay([26, 44]), rewards(POTION, POTION)),
        option('HUG', transform(1), damage(9)),
      ],
    },
  },
  WOOD_CARVINGS: {
    name: ['Wood Carvings', '木雕'],
    acts: ['OVERGROWTH'],
    needs: (player) => canEdit(player, remove(1, 'choose', { basic: true })),
    pages: {
      INITIAL: [
        option('BIRD', carve('PECK')),
        option('SNAKE', enchant('SLITHER')),
        option('TORUS', carve('TORIC_TOUGHNESS')),
      ],
    },
  },
};
