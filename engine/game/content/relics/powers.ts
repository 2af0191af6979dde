// Powers that only relics and potions give.
import { changed, gainEnergy, type Hero, is, Keyword, loseHp, replaceCard, shift } from '../../fight';
import { isAttack } from '../cards/kinds';
import { blocks, countsDown, expires, ifCard, inOrder, nextIsDoubled } from '../powers/card-hooks';
import { lends } from '../powers/lent';
import type { Powers } from '../records';

export const relicPowers: Powers<Hero> = {
  AMBERGRIS: {
    zh: '龙涎香',
    hidden: true,
    extraTurn(me, _, __, held) {
      shift(me, held, -1);
      return true;
    },
  },
  CLARITY: {
    zh: '明晰',
    text: ['You draw 1 card more each turn. Turns left: {Amount}.', '每回合多抽1张牌，还剩{Amount}回合。'],
    drawBonus: () => 1,
    turnStart: countsDown,
  },
  CONFUSED: {
    zh: '混乱',
    text: ['Each card that you draw costs from 0 to 3, at random.', '抽到的牌耗能随机变为0到3。'],
    debuff: true,
    single: true,
    drew(me, _, card) {
      if (is(card, Keyword.costsX | Keyword.unplayable)) return;
      replaceCard(
        me,
        'hand',
        card,
        changed(card, { cost: me.fight.random.int(4), costUntilPlayed: 0, turnCost: 0 }),
      );
    },
  },
  DEMISE: {
    zh: '消亡',
    text: ['It loses {Amount} HP after each of its turns.', '它的每个回合后失去{Amount}点生命。'],
    debuff: true,
    turnEnd: (me, n) => loseHp(me, n),
  },
  DUPLICATION: {
    zh: '复制',
    text: [
      'This turn, your next card takes effect twice. Uses left: {Amount}.',
      '本回合的下一张牌生效两次，还剩{Amount}次。',
    ],
    fades: 'turnEnd',
    ...nextIsDoubled(() => true),
  },
  FLEX_POTION: { zh: '肌肉药水', ...lends('STRENGTH') },
  GIGANTIFICATION: {
    zh: '超巨化',
    text: [
      'Your next Attack hits three times as hard. Uses left: {Amount}.',
      '下一张攻击牌的伤害变为三倍，还剩{Amount}次。',
    ],
    helpsOsty: true,
    dealScale: (_, __, { card }) => (isAttack(card) ? 3 : 1),
    afterPlay: ifCard(isAttack, countsDown),
  },
  HELICAL_DART: { zh: '螺线飞镖', ...lends('DEXTERITY') },
  RADIANCE: {
    zh: '明耀',
    text: ['You gain ⚡ more each turn. Turns left: {Amount}.', '每回合多获得⚡，还剩{Amount}回合。'],
    beforeDraw(me, _, __, held) {
      gainEnergy(me, 1);
      shift(me, held, -1);
    },
  },
  REPTILE_TRINKET: { zh: '爬行动物饰品', ...lends('STRENGTH') },
  SELF_FORMING_CLAY: {
    zh: '自成型黏土',
    text: ['Your next turn starts with {Amount} Block.', '下回合开始时获得{Amount}点格挡。'],
    beforeDraw: inOrder(blocks, expires),
  },
  SHACKLING_POTION: { zh: '镣铐药水', ...lends('STRENGTH', -1) },
  SPEED_POTION: { zh: '速度药水', ...lends('DEXTERITY') },
};
