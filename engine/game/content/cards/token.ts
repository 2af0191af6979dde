import { amountOf, type Count, has } from '../../fight';
import { block, blockPer, draw, energy, gain, hit, ostyHit, random, times, when } from '../parts';
import type { Cards } from '../records';

const parry: Count = ({ hero }) => amountOf(hero, 'PARRY');

export const tokenCards: Cards = {
  attack: {
    GIANT_ROCK: { zh: '巨石', rarity: 'token', cost: 1, vars: { Damage: [20, 24] }, does: [hit] },
    MINION_DIVE_BOMB: {
      zh: '仆从俯冲',
      rarity: 'token',
      cost: 0,
      keywords: ['exhaust', 'minion'],
      vars: { Damage: [13, 16] },
      does: [hit],
    },
    MINION_STRIKE: {
      zh: '仆从打击',
      rarity: 'token',
      cost: 0,
      keywords: ['exhaust', 'strike', 'minion'],
      vars: { Damage: [6, 9], Cards: 1 },
      does: [hit, draw()],
    },
    SHIV: {
      zh: '小刀',
      rarity: 'token',
      cost: 0,
      keywords: ['exhaust', 'shiv'],
      vars: { Damage: [4, 6] },
      does: [hit],
      spreads: (hero) => has(hero, 'FAN_OF_KNIVES'),
    },
    SOVEREIGN_BLADE: {
      zh: '君王之剑',
      rarity: 'token',
      cost: [2, 1],
      keywords: ['retain'],
      vars: { Damage: 10, CalculationBase: 0, CalculationExtra: 1, Repeat: 1 },
      does: [times(hit), when((play) => parry(play) > 0, blockPer(parry))],
      spreads: (hero) => has(hero, 'SEEKING_EDGE'),
      text: ['Deal {Damage} damage. Forging adds to it.', '造成{Damage}点伤害。铸造会提高它的伤害。'],
    },
    SWEEPING_GAZE: {
      zh: '扫荡凝视',
      rarity: 'token',
      cost: 0,
      keywords: ['ethereal', 'exhaust'],
      vars: { OstyDamage: [10, 15] },
      does: [random(ostyHit)],
    },
  },
  skill: {
    FUEL: {
      zh: '燃料',
      rarity: 'token',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Energy: [1, 2] },
      does: [energy],
    },
    LUMINESCE: {
      zh: '冷光',
      rarity: 'token',
      cost: 0,
      keywords: ['exhaust', 'retain'],
      vars: { Energy: [2, 3] },
      does: [energy],
    },
    MINION_SACRIFICE: {
      zh: '仆从捐躯',
      rarity: 'token',
      cost: 0,
      keywords: ['exhaust', 'minion'],
      vars: { Block: [7, 10] },
      does: [block],
    },
    SOUL: {
      zh: '灵魂',
      rarity: 'token',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Cards: [2, 3] },
      does: [draw()],
    },
  },
  status: {
    DISINTEGRATION: {
      zh: '瓦解',
      rarity: 'status',
      notGenerated: true,
      vars: { DisintegrationPower: 6 },
      does: [gain('DISINTEGRATION')],
    },
    MIND_ROT: {
      zh: '心灵腐化',
      rarity: 'status',
      notGenerated: true,
      vars: { MindRotPower: 1 },
      does: [gain('MIND_ROT')],
    },
    SLOTH: {
      zh: '懒惰',
      rarity: 'status',
      notGenerated: true,
      vars: { SlothPower: 3 },
      does: [gain('SLOTH')],
    },
    WASTE_AWAY: {
      zh: '衰朽',
      rarity: 'status',
      notGenerated: true,
      vars: { WasteAwayPower: 1 },
      does: [gain('WASTE_AWAY')],
    },
  },
};
