import {
  changeCards,
  createCard,
  forTurn,
  gainBlock,
  Keyword,
  Mod,
  product,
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

/** Dexterity and Frail have no say in it. */
const entrench = special((play) => {
  const { hero, card } = play;
  play.blockGained += gainBlock(hero, hero.block * product(hero, Mod.cardBlockScale, card!));
});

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
      text: [
        'Deal {Damage} damage. It needs a hand of nothing but Attacks.',
        '造成{Damage}点伤害。手中必须全是攻击牌。',
      ],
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
      text: [
        'Deal {Damage} damage twice. All your Mauls grow by {Increase} for the rest of the fight.',
        '造成{Damage}点伤害两次。本场战斗中你所有撕咬的伤害加{Increase}。',
      ],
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
      text: [
        'Deal {Damage} damage. Pick at most {Cards} discarded cards to take back.',
        '造成{Damage}点伤害。选至多{Cards}张弃牌拿回手中。',
      ],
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
      text: [
        'Deal {Damage} damage. The target loses its next move.',
        '造成{Damage}点伤害。目标跳过下一次行动。',
      ],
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
      does: [discover(classCards('power'), (card, play) => freeThisTurn(upgrade(card), play), 1)],
      text: [
        'Take one of three random upgraded Powers, free for this turn.',
        '从三张随机已升级能力牌中拿一张，本回合免费。',
      ],
    },
    APOTHEOSIS: {
      zh: '神化',
      rarity: 'ancient',
      cost: [2, 1],
      keywords: ['exhaust', 'innate'],
      does: [special(({ hero }) => changeCards(hero, upgrade))],
      text: ['Every card of yours is upgraded for this fight.', '本场战斗中你的每张牌都升级。'],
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
      text: ['You get a random Skill, free for this turn.', '得到一张随机技能牌，本回合免费。'],
    },
    DUAL_WIELD: {
      zh: '双持',
      rarity: 'event',
      cost: 1,
      vars: { Cards: [1, 2] },
      does: [copyChosen(({ type }) => type === 'attack' || type === 'power', 'Cards')],
      text: [
        'Pick an Attack or Power in your hand, and get {Cards} more of it.',
        '选手中一张攻击牌或能力牌，复制{Cards}张。',
      ],
    },
    ENLIGHTENMENT: {
      zh: '开悟',
      rarity: 'event',
      cost: 0,
      keywords: ['exhaust'],
      does: [changeHand(cheapenForTurn)],
      text: ['No card in your hand costs more than 1 in this turn.', '本回合手牌的费用都不超过1。'],
      upgraded: {
        does: [changeHand((card) => withCost(card, Math.min(1, card.cost)))],
        text: [
          'No card in your hand costs more than 1 in this fight.',
          '本场战斗中这些手牌的费用都不超过1。',
        ],
      },
    },
    ENTRENCH: {
      zh: '巩固',
      rarity: 'event',
      cost: [2, 1],
      does: [entrench],
      text: ['You gain as much Block as you have.', '获得与现有等量的格挡。'],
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
      text: [
        '{Cards} random Attacks join your draw pile, free for this fight.',
        '{Cards}张随机攻击牌进入抽牌堆，本场战斗免费。',
      ],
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
      text: [
        'Gain {CalculationBase} Block, plus 1 per card in your discard pile.',
        '获得{CalculationBase}点格挡，弃牌堆每张牌再加1点。',
      ],
    },
    TORIC_TOUGHNESS: {
      zh: '坚韧之环',
      rarity: 'event',
      cost: 2,
      vars: { Turns: 2, Block: [5, 7] },
      does: [block, gainWithMemo('TORIC_TOUGHNESS', 'Turns', (play) => play.blockGained)],
      text: [
        'Gain {Block} Block, and as much in each of your next {Turns} turns.',
        '获得{Block}点格挡，之后{Turns}个回合各再获得等量格挡。',
      ],
    },
    WISH: {
      zh: '许愿',
      rarity: 'ancient',
      cost: 0,
      keywords: ['exhaust'],
      does: [fetchFrom('draw')],
      text: ['Take a card of your choice from your draw pile.', '从抽牌堆任选一张牌拿到手中。'],
      upgraded: { keywords: ['exhaust', 'retain'] },
    },
  },
};
