import { type Behaviour, type Card, type Count, type Hero, is, Keyword } from '../../../fight';
import {
  all,
  create,
  draw,
  forges,
  hit,
  hitPer,
  inflict,
  killed,
  part,
  plusPer,
  random,
  stars,
  thisFight,
  thisTurn,
  times,
  timesPer,
  varOf,
  vulnerable,
  weak,
  when,
  x,
} from '../../parts';
import type { Cards } from '../../records';
import { sharpened, withCost } from '../changing';
import { copyChosen, putBack } from '../choosing';
import { drawNextTurn, energyNextTurn, hitsBy, hitsPer, hitTwice, owned, roomInHand } from '../common-parts';
import { isSkill } from '../kinds';
import { playsFromExhaust, recall } from '../moving';

const earlierHits: Count = ({ hero, target, hits }) => Math.max(0, hitsBy(hero, target) - hits);
const costsStars = (card: Card): boolean => card.starCost > 0 || is(card, Keyword.costsXStars);
const drillHits: Count = (play) => play.x * (play.x >= varOf(play, 'Energy') ? 2 : 1);
const isColorless = ({ def: { pool } }: Card): boolean =>
  pool === 'colorless' || pool === 'token' || pool === 'event';

const recallOnSkills: Behaviour<Hero> = {
  afterPlay(me, _, play) {
    if (isSkill(play.card))
      recall(me, (card) => card.def.id === 'MAKE_IT_SO' && me.tally.skills % card.vars.Cards! === 0);
  },
};

export const regentAttacks: Cards = {
  attack: {
    ASTRAL_PULSE: {
      zh: '星界脉冲',
      rarity: 'common',
      cost: 0,
      starCost: 3,
      vars: { Damage: [6, 8] },
      does: [all(hitTwice)],
    },
    BEAT_INTO_SHAPE: {
      name: 'Beat into Shape',
      zh: '锻打成型',
      rarity: 'rare',
      cost: 1,
      vars: { Damage: [5, 7], CalculationBase: [5, 7], CalculationExtra: [5, 7] },
      does: [hit, plusPer(part('forge', 'CalculationBase'), earlierHits, 'CalculationExtra')],
      text: [
        'Deal {Damage} damage. Forge {CalculationBase}, plus {CalculationExtra} per earlier hit of yours on the target in this turn.',
        '造成{Damage}点伤害。铸造{CalculationBase}，本回合此前每命中过目标一次再加{CalculationExtra}。',
      ],
    },
    BOMBARDMENT: {
      zh: '轰击',
      rarity: 'rare',
      cost: 3,
      keywords: ['exhaust'],
      vars: { Damage: [18, 24] },
      does: [hit],
      watcher: { turnStarted: playsFromExhaust('BOMBARDMENT') },
      text: [
        'Deal {Damage} damage. Once exhausted, it plays itself as each turn starts.',
        '造成{Damage}点伤害。被消耗后，每回合开始时自动打出。',
      ],
    },
    CELESTIAL_MIGHT: {
      zh: '天穹之力',
      rarity: 'common',
      cost: 2,
      vars: { Damage: 6, Repeat: [3, 4] },
      does: [times(hit)],
    },
    COLLISION_COURSE: {
      zh: '碰撞轨迹',
      rarity: 'common',
      cost: 0,
      vars: { Damage: [10, 14] },
      does: [hit, create('DEBRIS')],
    },
    COMET: {
      zh: '彗星',
      rarity: 'rare',
      cost: 0,
      starCost: 5,
      vars: { Damage: [33, 44], VulnerablePower: 3, WeakPower: 3 },
      does: [hit, weak, vulnerable],
    },
    CRASH_LANDING: {
      zh: '迫降',
      rarity: 'rare',
      cost: 1,
      vars: { Damage: [21, 26] },
      does: [all(hit), plusPer(create('DEBRIS', 0), roomInHand)],
      text: [
        'Deal {Damage} damage to all enemies. Debris takes every free place in your hand.',
        '对所有敌人造成{Damage}点伤害。手牌的空位全被碎屑占满。',
      ],
    },
    CRESCENT_SPEAR: {
      zh: '新月长矛',
      rarity: 'common',
      cost: 1,
      starCost: 1,
      vars: { CalculationBase: 8, ExtraDamage: [2, 3] },
      does: [hitPer(owned(costsStars))],
      text: [
        'Deal {CalculationBase} damage, plus {ExtraDamage} per card of yours that costs stars.',
        '造成{CalculationBase}点伤害，你每有一张花费辉星的牌再加{ExtraDamage}点。',
      ],
    },
    CRUSH_UNDER: {
      zh: '下砸',
      rarity: 'common',
      cost: 1,
      vars: { StrengthLoss: [1, 2], Damage: [8, 9] },
      does: [all(hit), all(inflict('CRUSH_UNDER', 'StrengthLoss'))],
    },
    DEVASTATE: {
      zh: '葬送',
      rarity: 'uncommon',
      cost: 1,
      starCost: 4,
      vars: { Damage: [35, 45] },
      does: [hit],
    },
    DYING_STAR: {
      zh: '星灭',
      rarity: 'rare',
      cost: 1,
      starCost: 3,
      keywords: ['ethereal'],
      vars: { StrengthLoss: [9, 11], Damage: [9, 11] },
      does: [all(hit), all(inflict('DYING_STAR', 'StrengthLoss'))],
    },
    FALLING_STAR: {
      zh: '陨星',
      rarity: 'basic',
      cost: 0,
      starCost: 2,
      vars: { Damage: [8, 12], VulnerablePower: 1, WeakPower: 1 },
      does: [hit, weak, vulnerable],
    },
    GAMMA_BLAST: {
      zh: '伽马爆破',
      rarity: 'uncommon',
      cost: 0,
      starCost: 3,
      vars: { Damage: [13, 18], VulnerablePower: 2, WeakPower: 2 },
      does: [hit, weak, vulnerable],
    },
    GUIDING_STAR: {
      zh: '引导之星',
      rarity: 'common',
      cost: 1,
      starCost: 1,
      vars: { Damage: [12, 13], Cards: [2, 3] },
      does: [hit, drawNextTurn()],
    },
    HEAVENLY_DRILL: {
      zh: '天际钻头',
      rarity: 'rare',
      cost: 'X',
      vars: { Damage: [8, 10], Energy: 4 },
      does: [timesPer(hit, drillHits)],
      text: [
        'Hits X times for {Damage} damage, and twice as often from an X of {Energy}.',
        '命中X次，每次{Damage}点伤害；X达到{Energy}时次数加倍。',
      ],
    },
    HEGEMONY: {
      zh: '霸权',
      rarity: 'uncommon',
      cost: 2,
      vars: { Damage: [15, 18], Energy: [2, 3] },
      does: [hit, energyNextTurn],
    },
    HEIRLOOM_HAMMER: {
      zh: '传承之锤',
      rarity: 'rare',
      cost: 2,
      vars: { Damage: [20, 25], Repeat: 1 },
      does: [hit, copyChosen(isColorless, 'Repeat')],
      text: [
        'Deal {Damage} damage. Pick a colorless card in your hand to copy.',
        '造成{Damage}点伤害。选手中一张无色牌复制。',
      ],
    },
    KINGLY_KICK: {
      zh: '王者之踢',
      rarity: 'uncommon',
      cost: 4,
      vars: { Damage: [27, 35] },
      does: [hit],
      drawn: (_, card) => withCost(card, card.cost - 1),
      text: [
        'Deal {Damage} damage. Each draw makes it 1 cheaper.',
        '造成{Damage}点伤害。每抽到一次，费用减1。',
      ],
    },
    KINGLY_PUNCH: {
      zh: '王者之拳',
      rarity: 'uncommon',
      cost: 1,
      vars: { Increase: [4, 6], Damage: [8, 10] },
      does: [hit],
      drawn: (_, card) => sharpened(card, card.vars.Increase!),
      text: [
        'Deal {Damage} damage. Each draw adds {Increase} for the rest of the fight.',
        '造成{Damage}点伤害。每抽到一次，本场战斗伤害加{Increase}。',
      ],
    },
    KNOCKOUT_BLOW: {
      zh: '决胜一击',
      rarity: 'uncommon',
      cost: 3,
      vars: { Damage: [30, 38], Stars: 5 },
      does: [hit, when(killed, stars)],
      text: [
        'Deal {Damage} damage. A kill gives {Stars} stars.',
        '造成{Damage}点伤害。击杀则给予{Stars}点辉星。',
      ],
    },
    LUNAR_BLAST: {
      zh: '月面射击',
      rarity: 'uncommon',
      cost: 0,
      vars: { Damage: [4, 5], CalculationBase: 0, CalculationExtra: 1 },
      does: [hitsPer(thisTurn('skills'))],
      text: [
        'One hit of {Damage} damage per Skill of this turn.',
        '本回合每出过一张技能牌，造成一次{Damage}点伤害。',
      ],
    },
    MAKE_IT_SO: {
      zh: '如此甚好',
      rarity: 'rare',
      cost: 0,
      vars: { Damage: [6, 9], Cards: 3 },
      does: [hit],
      watcher: recallOnSkills,
      text: [
        'Deal {Damage} damage. It comes to your hand after each {Cards} Skills of a turn.',
        '造成{Damage}点伤害。一回合内每出{Cards}张技能牌，它就回到手中。',
      ],
    },
    METEOR_SHOWER: {
      zh: '流星雨',
      rarity: 'ancient',
      cost: 0,
      starCost: 2,
      vars: { Damage: [14, 21], VulnerablePower: 2, WeakPower: 2 },
      does: [all(hit), all(weak), all(vulnerable)],
    },
    PHOTON_CUT: {
      zh: '光子切割',
      rarity: 'common',
      cost: 1,
      vars: { PutBack: 1, Damage: [10, 13], Cards: [1, 2] },
      does: [hit, draw(), putBack('PutBack')],
      text: [
        'Deal {Damage} damage. Draw {Cards}, then put {PutBack} back on your draw pile.',
        '造成{Damage}点伤害。抽{Cards}张牌，再把{PutBack}张放回抽牌堆顶。',
      ],
    },
    RADIATE: {
      zh: '辐射',
      rarity: 'uncommon',
      cost: 0,
      vars: { Damage: [3, 4], Stars: 1, CalculationBase: 0, CalculationExtra: 1 },
      does: [hitsPer(thisTurn('starsGained'), all(hit))],
      text: [
        'Each star gained in this turn hits all enemies for {Damage} damage.',
        '本回合每得到过1点辉星，对所有敌人造成一次{Damage}点伤害。',
      ],
    },
    SEVEN_STARS: {
      zh: '七星',
      rarity: 'rare',
      cost: [2, 1],
      starCost: 7,
      vars: { Damage: 7, Repeat: 7 },
      does: [times(all(hit))],
    },
    SHINING_STRIKE: {
      zh: '明耀打击',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [8, 11], Stars: 2 },
      does: [hit, stars],
      goes: 'drawTop',
      text: [
        'Deal {Damage} damage. Gain {Stars} stars. It is your next draw.',
        '造成{Damage}点伤害。获得{Stars}点辉星。它回到抽牌堆顶。',
      ],
    },
    SOLAR_STRIKE: {
      zh: '太阳打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [9, 10], Stars: [1, 2] },
      does: [hit, stars],
    },
    STARDUST: {
      zh: '星尘',
      rarity: 'uncommon',
      cost: 0,
      starCost: 'X',
      vars: { Damage: [5, 7] },
      does: [timesPer(random(hit), x)],
      text: ['Hits random enemies X times for {Damage} damage.', '随机命中敌人X次，每次{Damage}点伤害。'],
    },
    STRIKE_REGENT: {
      name: 'Strike',
      zh: '打击',
      rarity: 'basic',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [6, 9] },
      does: [hit],
    },
    SUPERMASSIVE: {
      zh: '超质量体',
      rarity: 'uncommon',
      cost: 1,
      vars: { CalculationBase: 5, ExtraDamage: [3, 4] },
      does: [hitPer(thisFight('created'))],
      text: [
        'Deal {CalculationBase} damage, plus {ExtraDamage} per card that you made in this fight.',
        '造成{CalculationBase}点伤害，本场战斗你每生成过一张牌再加{ExtraDamage}点。',
      ],
    },
    WROUGHT_IN_WAR: {
      name: 'Wrought in War',
      zh: '战火铸就',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [7, 9], Forge: [7, 9] },
      does: [hit, forges],
    },
  },
};
