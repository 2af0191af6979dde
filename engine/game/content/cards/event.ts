import {
  changeCards,
  createCard,
  forTurn,
  gainBlock,
  Keyword,
  stun,
  upgrade,
  withKeywords,
} from '../../fight';
import {
  all,
  block,
  blockPer,
  draw,
  energy,
  gain,
  hit,
  part,
  random,
  special,
  times,
  vulnerable,
} from '../parts';
import type { Cards } from '../records';
import { type CardChange, changeHand, freeThisTurn, sharpenCopies, withCost } from './changing';
import { copyChosen, fetchFrom } from './choosing';
import { drawNextTurn, energyNextTurn, gainWithMemo, hitTwice } from './common-parts';
import { isAttack } from './kinds';
import { addRandom, classCards, discover, rollCards } from './making';

const cheapenForTurn: CardChange = (card, { hero }) => {
  const excess = card.cost + card.costUntilPlayed + (card.turn === hero.turn ? card.turnCost : 0) - 1;
  return excess > 0 ? forTurn(card, hero.turn, -excess) : card;
};

const metamorphose = special(({ hero }, amount) => {
  for (const card of rollCards(hero, amount, classCards('attack')(hero)))
    createCard(hero, withKeywords(card, Keyword.free), 'draw');
}, 'Cards');

export const eventCards: Cards = {
  attack: {
    BYRD_SWOOP: { zh: '异鸟扑击', rarity: 'event', cost: 0, vars: { Damage: [14, 18] }, does: [hit] },
    CLASH: {
      zh: '交锋',
      rarity: 'event',
      cost: 0,
      vars: { Damage: [14, 18] },
      does: [hit],
      playableIf: (hero) => hero.hand.every(isAttack),
    },
    EXTERMINATE: {
      zh: '杀灭',
      rarity: 'event',
      cost: 1,
      vars: { Damage: [3, 4], Repeat: 4 },
      does: [times(all(hit))],
    },
    MAUL: {
      zh: '撕咬',
      rarity: 'ancient',
      cost: 1,
      vars: { Increase: [2, 3], Damage: [5, 6] },
      does: [hitTwice, sharpenCopies],
    },
    NEOWS_FURY: {
      name: "Neow's Fury",
      zh: '涅奥之怒',
      rarity: 'ancient',
      cost: 1,
      keywords: ['exhaust'],
      notGenerated: true,
      vars: { Damage: [10, 14], Cards: [2, 3] },
      does: [hit, fetchFrom('discard', 'Cards', { least: 0 })],
    },
    PECK: { zh: '啄击', rarity: 'event', cost: 1, vars: { Damage: 2, Repeat: [3, 4] }, does: [times(hit)] },
    REBOUND: {
      zh: '弹回',
      rarity: 'event',
      cost: 1,
      vars: { Damage: [9, 12] },
      does: [hit, gain('REBOUND', 1)],
    },
    RIP_AND_TEAR: {
      name: 'Rip and Tear',
      zh: '狂乱撕扯',
      rarity: 'event',
      cost: 1,
      vars: { Damage: [7, 9] },
      does: [random(hitTwice)],
    },
    SQUASH: {
      zh: '压扁',
      rarity: 'event',
      cost: 1,
      vars: { Damage: [10, 12], VulnerablePower: [2, 3] },
      does: [hit, vulnerable],
    },
    WHISTLE: {
      zh: '吹哨',
      rarity: 'ancient',
      cost: 2,
      keywords: ['exhaust'],
      vars: { Damage: [33, 44] },
      does: [hit, special(({ target }) => target && stun(target))],
    },
  },
  power: {
    CALTROPS: {
      zh: '铁蒺藜',
      rarity: 'event',
      cost: 1,
      vars: { ThornsPower: [3, 5] },
      does: [gain('THORNS')],
    },
    HELLO_WORLD: {
      zh: '你好世界',
      rarity: 'event',
      cost: 1,
      does: [gain('HELLO_WORLD', 1)],
      upgraded: { keywords: ['innate'] },
    },
  },
  skill: {
    ABUNDANCE: {
      zh: '富足',
      rarity: 'ancient',
      cost: [1, 0],
      keywords: ['exhaust'],
      notGenerated: true,
      does: [discover(classCards('power'), (card, play) => freeThisTurn(upgrade(card), play))],
    },
    APOTHEOSIS: {
      zh: '神化',
      rarity: 'ancient',
      cost: [2, 1],
      keywords: ['exhaust', 'innate'],
      does: [special(({ hero }) => changeCards(hero, upgrade))],
    },
    APPARITION: {
      zh: '灵体',
      rarity: 'ancient',
      cost: 1,
      keywords: ['ethereal', 'exhaust'],
      vars: { IntangiblePower: 1 },
      does: [gain('INTANGIBLE')],
      upgraded: { keywords: ['exhaust'] },
    },
    BRIGHTEST_FLAME: {
      zh: '至亮之焰',
      rarity: 'ancient',
      cost: 0,
      vars: { MaxHp: 2, Energy: [2, 3], Cards: [2, 3] },
      does: [energy, draw(), part('maxHp', '-MaxHp')],
    },
    DISTRACTION: {
      zh: '声东击西',
      rarity: 'event',
      cost: [1, 0],
      keywords: ['exhaust'],
      does: [addRandom(classCards('skill'), 1, freeThisTurn)],
    },
    DUAL_WIELD: {
      zh: '双持',
      rarity: 'event',
      cost: 1,
      vars: { Cards: [1, 2] },
      does: [copyChosen(({ type }) => type === 'attack' || type === 'power', 'Cards')],
    },
    ENLIGHTENMENT: {
      zh: '开悟',
      rarity: 'event',
      cost: 0,
      keywords: ['exhaust'],
      does: [changeHand(cheapenForTurn)],
      upgraded: { does: [changeHand((card) => withCost(card, Math.min(1, card.cost)))] },
    },
    ENTRENCH: {
      zh: '巩固',
      rarity: 'event',
      cost: [2, 1],
      does: [special(({ hero }) => void gainBlock(hero, hero.block))],
    },
    FEEDING_FRENZY: {
      zh: '疯狂进食',
      rarity: 'event',
      cost: 0,
      vars: { StrengthPower: [5, 7] },
      does: [gain('FEEDING_FRENZY', 'StrengthPower')],
    },
    METAMORPHOSIS: {
      zh: '羽化',
      rarity: 'event',
      cost: 2,
      keywords: ['exhaust'],
      vars: { Cards: [3, 5] },
      does: [metamorphose],
    },
    OUTMANEUVER: {
      zh: '抢占先机',
      rarity: 'event',
      cost: 1,
      vars: { Energy: [2, 3] },
      does: [energyNextTurn],
    },
    RELAX: {
      zh: '放松',
      rarity: 'ancient',
      cost: 3,
      keywords: ['exhaust'],
      vars: { Block: [16, 18], Cards: [2, 3], Energy: [2, 3] },
      does: [block, drawNextTurn(), energyNextTurn],
    },
    STACK: {
      zh: '堆栈',
      rarity: 'event',
      cost: 1,
      vars: { CalculationBase: [0, 3], CalculationExtra: 1 },
      does: [blockPer(({ hero }) => hero.discard.length)],
    },
    TORIC_TOUGHNESS: {
      zh: '坚韧之环',
      rarity: 'event',
      cost: 2,
      vars: { Turns: 2, Block: [5, 7] },
      does: [block, gainWithMemo('TORIC_TOUGHNESS', 'Turns', (play) => play.blockGained)],
    },
    WISH: {
      zh: '许愿',
      rarity: 'ancient',
      cost: 0,
      keywords: ['exhaust'],
      does: [fetchFrom('draw')],
      upgraded: { keywords: ['exhaust', 'retain'] },
    },
  },
};
