import { type Card, gainEnergy, type Hero } from '../../fight';
import { bleed, draw, part, plusPer } from '../parts';
import type { Cards } from '../records';
import { changeOwnCost } from './changing';

const burn = part('damage', 'Damage');

function drain(hero: Hero, card: Card): Card {
  gainEnergy(hero, -card.vars.Energy!);
  return card;
}

export const statusCards: Cards = {
  status: {
    BECKON: {
      zh: '呼唤',
      rarity: 'status',
      cost: 1,
      vars: { HpLoss: 6 },
      held: [bleed],
      text: [
        'Ending your turn with it in hand costs {HpLoss} HP.',
        '回合结束时还在手中，则失去{HpLoss}点生命。',
      ],
    },
    BURN: {
      zh: '灼伤',
      rarity: 'status',
      vars: { Damage: 2 },
      held: [burn],
      text: [
        'You take {Damage} damage if you end your turn with it in hand.',
        '回合结束时还在手中，则受到{Damage}点伤害。',
      ],
    },
    DAZED: { zh: '晕眩', rarity: 'status', keywords: ['ethereal'] },
    DEBRIS: { zh: '碎屑', rarity: 'status', cost: 1, keywords: ['exhaust'] },
    FRANTIC_ESCAPE: {
      zh: '狂乱逃离',
      rarity: 'status',
      cost: 1,
      notGenerated: true,
      does: [changeOwnCost(1)],
      text: ['The Sandpit takes you a turn later. It becomes 1 dearer.', '沙坑晚一回合吞没你。它的费用加1。'],
    },
    INFECTION: {
      zh: '感染',
      rarity: 'status',
      vars: { Damage: 3 },
      held: [burn],
      text: [
        'You take {Damage} damage if you end your turn with it in hand.',
        '回合结束时还在手中，则受到{Damage}点伤害。',
      ],
    },
    SLIMED: {
      zh: '黏液',
      rarity: 'status',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Cards: 1 },
      does: [draw()],
    },
    SOOT: { zh: '煤灰', rarity: 'status', notGenerated: true },
    TOXIC: {
      zh: '毒素',
      rarity: 'status',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Damage: 5 },
      held: [burn],
      text: [
        'You take {Damage} damage if you end your turn with it in hand.',
        '回合结束时还在手中，则受到{Damage}点伤害。',
      ],
    },
    VOID: {
      zh: '虚空',
      rarity: 'status',
      keywords: ['ethereal'],
      vars: { Energy: 1 },
      drawn: drain,
      text: ['Drawing it costs {Energy} energy.', '抽到它会失去{Energy}点能量。'],
    },
    WITHER: {
      zh: '凋萎',
      rarity: 'status',
      vars: { Damage: 3 },
      held: [plusPer(burn, ({ card }) => card!.extraDamage)],
      text: [
        'You take {Damage} damage if you end your turn with it in hand.',
        '回合结束时还在手中，则受到{Damage}点伤害。',
      ],
    },
    WOUND: { zh: '伤口', rarity: 'status' },
  },
};
