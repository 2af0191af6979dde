import { addAmount, amountOf, type Count, inFight, strike } from '../../../fight';
import {
  all,
  block,
  create,
  discard,
  draw,
  fatal,
  gain,
  hit,
  hitPer,
  inflict,
  poison,
  random,
  special,
  thisTurn,
  times,
  timesPer,
  vulnerable,
  weak,
  when,
  x,
} from '../../parts';
import type { Cards } from '../../records';
import { drawNextTurn, hitsPer, hitTwice } from '../common-parts';
import { countCards, isSkill } from '../kinds';

/** Keeps in `moved` the Vigor that the first hit uses up, because the repeats are part of the same attack. */
const noteVigor = special((play) => void (play.moved = amountOf(play.hero, 'VIGOR')));

/** Once more for each kill, those of the repeats included. */
const echo = special((play, amount) => {
  for (let done = 0; done < play.kills; done++) strike(play, play.hero, 'all', amount + play.moved);
}, 'Damage');

/** While it is only shown, the card itself is still in the hand. */
const othersInHand: Count = ({ hero }) => hero.hand.length - (hero.playing ? 0 : 1);
const drawnThisFight: Count = ({ hero }) => inFight(hero, 'drawn') + inFight(hero, 'dealtCards');

export const silentAttacks: Cards = {
  attack: {
    ASSASSINATE: {
      zh: '刺杀',
      rarity: 'rare',
      cost: 0,
      keywords: ['exhaust', 'innate'],
      vars: { Damage: [10, 13], VulnerablePower: [1, 2] },
      does: [hit, vulnerable],
    },
    BACKSTAB: {
      zh: '背刺',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust', 'innate'],
      vars: { Damage: [11, 15] },
      does: [hit],
    },
    DAGGER_SPRAY: {
      zh: '匕首雨',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [4, 6] },
      does: [all(hitTwice)],
    },
    DAGGER_THROW: {
      zh: '投掷匕首',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [9, 12] },
      does: [hit, draw(1), discard()],
    },
    DASH: {
      zh: '冲刺',
      rarity: 'uncommon',
      cost: 2,
      vars: { Damage: [10, 13], Block: [10, 13] },
      does: [block, hit],
    },
    ECHOING_SLASH: {
      zh: '回响斩击',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [10, 13] },
      does: [noteVigor, all(hit), echo],
      text: [
        'Deal {Damage} damage to all enemies, and again for each kill.',
        '对所有敌人造成{Damage}点伤害，每击杀一个就再来一次。',
      ],
    },
    FINISHER: {
      zh: '终结技',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [6, 8], CalculationBase: 0, CalculationExtra: 1 },
      does: [hitsPer(thisTurn('attacks'))],
      text: [
        'One hit of {Damage} damage per earlier Attack of this turn.',
        '本回合此前每出过一张攻击牌，造成一次{Damage}点伤害。',
      ],
    },
    FLECHETTES: {
      zh: '飞镖',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [5, 7], CalculationBase: 0, CalculationExtra: 1 },
      does: [hitsPer(({ hero }) => countCards(hero.hand, isSkill))],
      text: ['One hit of {Damage} damage per Skill that you hold.', '手中每张技能牌造成一次{Damage}点伤害。'],
    },
    FLICK_FLACK: {
      name: 'Flick-Flack',
      zh: '翻越撑击',
      rarity: 'common',
      cost: 1,
      keywords: ['sly'],
      vars: { Damage: [7, 9] },
      does: [all(hit)],
    },
    GRAND_FINALE: {
      zh: '华丽收场',
      rarity: 'rare',
      cost: 0,
      vars: { Damage: [60, 75] },
      does: [all(hit)],
      playableIf: (hero) => hero.draw.length === 0,
      text: [
        'Deal {Damage} damage to all enemies. It needs an empty draw pile.',
        '对所有敌人造成{Damage}点伤害。抽牌堆必须为空。',
      ],
    },
    LEADING_STRIKE: {
      zh: '先制打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Shivs: 2, Damage: [3, 6] },
      does: [hit, create('SHIV', 'Shivs')],
    },
    MEMENTO_MORI: {
      zh: '铭记死亡',
      rarity: 'uncommon',
      cost: 1,
      vars: { CalculationBase: [9, 11], ExtraDamage: [4, 5] },
      does: [hitPer(thisTurn('discarded'))],
      text: [
        'Deal {CalculationBase} damage, plus {ExtraDamage} per discard of this turn.',
        '造成{CalculationBase}点伤害，本回合每弃过一张牌再加{ExtraDamage}点。',
      ],
    },
    MURDER: {
      zh: '谋杀',
      rarity: 'rare',
      cost: [3, 2],
      vars: { CalculationBase: 1, ExtraDamage: 1 },
      does: [hitPer(drawnThisFight)],
      text: [
        'Deal {CalculationBase} damage, plus {ExtraDamage} per card drawn in this fight.',
        '造成{CalculationBase}点伤害，本场战斗每抽过一张牌再加{ExtraDamage}点。',
      ],
    },
    NEUTRALIZE: {
      zh: '中和',
      rarity: 'basic',
      cost: 0,
      vars: { Damage: [3, 4], WeakPower: [1, 2] },
      does: [hit, weak],
    },
    PINPOINT: {
      zh: '精密瞄准',
      rarity: 'uncommon',
      cost: 3,
      vars: { Damage: [15, 19] },
      does: [hit],
      discount: ({ tally }) => tally.skills,
      text: [
        'Deal {Damage} damage. Each Skill of this turn makes it 1 cheaper.',
        '造成{Damage}点伤害。本回合每出过一张技能牌，费用减1。',
      ],
    },
    POISONED_STAB: {
      zh: '带毒刺击',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [6, 8], PoisonPower: [3, 4] },
      does: [hit, poison],
    },
    POUNCE: {
      zh: '猛扑',
      rarity: 'uncommon',
      cost: 2,
      vars: { Damage: [14, 20] },
      does: [hit, gain('FREE_SKILL', 1)],
    },
    PRECISE_CUT: {
      zh: '精确切击',
      rarity: 'uncommon',
      cost: 0,
      vars: { CalculationBase: [13, 16], ExtraDamage: 2 },
      does: [hitPer(othersInHand, '-ExtraDamage')],
      text: [
        'Deal {CalculationBase} damage, minus {ExtraDamage} per other card that you hold.',
        '造成{CalculationBase}点伤害，每张其他手牌减{ExtraDamage}点。',
      ],
    },
    PREDATOR: {
      zh: '猎杀者',
      rarity: 'common',
      cost: 2,
      vars: { Damage: [15, 20] },
      does: [hit, drawNextTurn(2)],
    },
    RICOCHET: {
      zh: '连续反弹',
      rarity: 'common',
      cost: 2,
      keywords: ['sly'],
      vars: { Damage: 3, Repeat: [4, 5] },
      does: [times(random(hit))],
    },
    SKEWER: {
      zh: '串刺',
      rarity: 'uncommon',
      cost: 'X',
      vars: { Damage: [8, 11] },
      does: [timesPer(hit, x)],
      text: ['Hits X times for {Damage} damage.', '命中X次，每次{Damage}点伤害。'],
    },
    SLICE: { zh: '切割', rarity: 'common', cost: 0, vars: { Damage: [6, 9] }, does: [hit] },
    STRANGLE: {
      zh: '紧勒',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [8, 10], StranglePower: [2, 3] },
      does: [hit, inflict('STRANGLE')],
    },
    STRIKE_SILENT: {
      name: 'Strike',
      zh: '打击',
      rarity: 'basic',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [6, 9] },
      does: [hit],
    },
    SUCKER_PUNCH: {
      zh: '突然一拳',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [8, 10], WeakPower: [1, 2] },
      does: [hit, weak],
    },
    SUPPRESS: {
      zh: '压制',
      rarity: 'ancient',
      cost: 0,
      keywords: ['innate'],
      vars: { Damage: [11, 17], WeakPower: [3, 5] },
      does: [hit, weak],
    },
    THE_HUNT: {
      zh: '狩猎',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      notGenerated: true,
      vars: { Damage: [10, 15] },
      does: [
        hit,
        when(
          fatal,
          special(({ hero }) => addAmount(hero, 'THE_HUNT', 1)),
        ),
      ],
      text: [
        'Deal {Damage} damage. A Fatal hit earns one more card reward.',
        '造成{Damage}点伤害。斩杀则多得一次卡牌奖励。',
      ],
    },
  },
};
