// Powers by which an enemy grows stronger or harms the players.
import {
  addAmount,
  addCard,
  applyPower,
  type Behaviour,
  type Creature,
  damage,
  type Destination,
  escape,
  type Foe,
  forceMove,
  gainBlock,
  loseMaxHp,
  type Hero,
  heroBehind,
  type Hit,
  isFoe,
  isHero,
  kill,
  livingHeroes,
  removeHeld,
  shift,
  stun,
  token,
} from '../../fight';
import type { Powers } from '../records';
import { countOf, forPlayer, playerOf } from './per-player';
import { addWithers } from './withers';

const grow = (me: Creature, amount: number): void => void applyPower(me, 'STRENGTH', amount, me);

/** The player who lost HP to an attack. */
function woundedBy({ attack, lost, target }: Hit): Hero | undefined {
  return attack && lost > 0 && isHero(target) ? target : undefined;
}

function addStatuses(hero: Hero | undefined, id: string, count: number, pile: Destination): void {
  if (hero) for (let left = count; left > 0; left--) addCard(hero, token(hero, id), pile);
}

/** Its `memo` is what it has taken from each player. */
const possesses = (stat: string): Behaviour<Foe> => ({
  applied(_, __, { power, target, amount }, held) {
    if (power.id === stat && isHero(target) && amount < 0) held.memo += forPlayer(target, -amount);
  },
  died({ fight }, _, __, { memo }) {
    for (const hero of livingHeroes(fight)) addAmount(hero, stat, countOf(hero, memo));
  },
});

export const threatPowers: Powers<Foe> = {
  TERRITORIAL: {
    zh: '领地意识',
    text: ['It gains {Amount} Strength after each of its turns.', '它的每个回合过后，获得{Amount}点力量。'],
    turnEnd: grow,
  },
  HIGH_VOLTAGE: {
    zh: '高电压',
    text: ['It gains {Amount} Strength after each of its turns.', '它的每个回合过后，获得{Amount}点力量。'],
    turnEnd: grow,
  },
  ENRAGE: {
    zh: '激怒',
    text: [
      'Each Skill that you play gives it {Amount} Strength.',
      '你每打出一张技能牌，它就获得{Amount}点力量。',
    ],
    afterPlay(me, n, { card }) {
      if (card?.type === 'skill') grow(me, n);
    },
  },
  // It grows after the whole attack, once for each hit that wounded anyone.
  SUCK: {
    zh: '吮吸',
    text: [
      'Each of its hits that gets past Block gives it {Amount} Strength.',
      '它每有一次攻击穿透格挡，就获得{Amount}点力量。',
    ],
    dealt(_, __, hit, held) {
      const hero = woundedBy(hit);
      if (hero) held.memo += forPlayer(hero, 1);
    },
    attackDone(me, n, _, held) {
      grow(me, n * Math.max(...me.fight.heroes.map((hero) => countOf(hero, held.memo))));
      held.memo = 0;
    },
  },
  RAVENOUS: {
    zh: '饥饿',
    text: [
      'When another enemy dies, it gains {Amount} Strength and loses a turn.',
      '其他敌人死亡时，它获得{Amount}点力量并停止行动一回合。',
    ],
    creatureDied(me, n, dead) {
      if (!isFoe(dead)) return;
      stun(me);
      grow(me, n);
    },
  },
  CRAB_RAGE: {
    zh: '蟹之怒',
    text: [
      'When the other claw dies, it gains 6 Strength and 99 Block.',
      '另一只钳子死亡时，它获得6点力量和99点格挡。',
    ],
    creatureDied(me, _, dead, held) {
      if (!isFoe(dead)) return;
      grow(me, 6);
      gainBlock(me, 99);
      removeHeld(me, held);
    },
  },
  VENGEFUL: {
    hidden: true,
    creatureDied(me, _, dead) {
      if (isFoe(dead) && me.move.id === 'BURN_BRIGHT_FOR_ME_MOVE' && !me.acted) forceMove(me, 'ENRAGE_MOVE');
    },
  },
  BACK_ATTACK_LEFT: {
    name: 'Back Attack',
    zh: '后方攻击',
    text: [
      'It stands to your left, and deals 50% more while you face away.',
      '它在你的左侧。你背对它时，它的伤害提高50%。',
    ],
  },
  BACK_ATTACK_RIGHT: {
    name: 'Back Attack',
    zh: '后方攻击',
    text: [
      'It stands to your right, and deals 50% more while you face away.',
      '它在你的右侧。你背对它时，它的伤害提高50%。',
    ],
  },
  HATCH: {
    zh: '孵化',
    text: ['Turns until it hatches: {Amount}.', '距离孵化还有{Amount}个回合。'],
    fades: 'oneATurn',
  },
  BATTLEWORN_DUMMY_TIME_LIMIT: {
    name: 'Time Limit',
    zh: '时间限制',
    text: ['Turns left to beat it: {Amount}.', '还剩{Amount}个回合来击败它。'],
    fades: 'oneATurn',
    turnEnd(me, n) {
      if (n === 1) escape(me);
    },
  },
  POSSESS_STRENGTH: {
    zh: '抢夺力量',
    text: ['Kill it to get back the Strength that it took.', '杀死它即可取回被夺走的力量。'],
    ...possesses('STRENGTH'),
  },
  POSSESS_SPEED: {
    zh: '抢夺速度',
    text: ['Kill it to get back the Dexterity that it took.', '杀死它即可取回被夺走的敏捷。'],
    ...possesses('DEXTERITY'),
  },
  PAPER_CUTS: {
    zh: '纸伤难愈',
    text: [
      'Each of its hits that gets past Block costs you {Amount} max HP.',
      '它每有一次攻击穿透格挡，你就失去{Amount}点最大生命。',
    ],
    dealt(_, n, hit) {
      const hero = woundedBy(hit);
      if (hero) loseMaxHp(hero, n);
    },
  },
  PAINFUL_STABS: {
    zh: '疼痛戳刺',
    text: [
      'Each of its hits that gets past Block adds {Amount} Wound to your discard pile.',
      '它每有一次攻击穿透格挡，你的弃牌堆就加入{Amount}张伤口。',
    ],
    outlivesDeath: true,
    dealt: (_, n, hit) => addStatuses(woundedBy(hit), 'WOUND', n, 'discard'),
  },
  PERSONAL_HIVE: {
    zh: '人体蜂房',
    text: [
      'Each attack hit on it shuffles {Amount} Dazed into your draw pile.',
      '它每被攻击命中一次，你的抽牌堆就洗入{Amount}张晕眩。',
    ],
    damaged(_, n, { attack, source }) {
      if (attack) addStatuses(heroBehind(source), 'DAZED', n, 'draw');
    },
  },
  GALVANIC: {
    zh: '流电',
    text: [
      'Each Power that you play deals {Amount} damage to you.',
      '你每打出一张能力牌，就受到{Amount}点伤害。',
    ],
    afterPlay(_, n, { hero, card }) {
      if (card?.type === 'power') damage(hero, n);
    },
  },
  VITAL_SPARK: {
    zh: '活力火花',
    text: [
      'Each Skill that you play makes attacks deal {Amount} more to you this turn.',
      '你每打出一张技能牌，本回合受到的攻击伤害就增加{Amount}点。',
    ],
    afterPlay(_, n, { hero, card }) {
      if (card?.type === 'skill') applyPower(hero, 'TAINTED', n);
    },
  },
  // Its `memo` is the number of cards played since the last Wither.
  WITHERING_PRESENCE: {
    zh: '凋萎存在',
    text: [
      'You get a Wither for every {Amount} cards that you play.',
      '你每打出{Amount}张牌，就得到一张凋萎。',
    ],
    instanced: true,
    afterPlay(me, n, { hero }, held) {
      if (hero !== playerOf(me, held) || ++held.memo < n) return;
      held.memo = 0;
      addWithers(hero, 1, me.memo, 'hand');
    },
  },
  SANDPIT: {
    zh: '沙坑',
    text: [
      'This drops by 1 as each of its turns starts. At 0 you die.',
      '它的每个回合开始时层数减1。减到0时你会死亡。',
    ],
    instanced: true,
    afterPlay(me, _, { hero, card }, held) {
      if (card?.def.id === 'FRANTIC_ESCAPE' && hero === playerOf(me, held)) held.amount++;
    },
    turnStarted(me, n, _, held) {
      if (me.hp <= 0) return;
      const hero = playerOf(me, held);
      shift(me, held, -1);
      if (n === 1 && hero.hp > 0) kill(hero, true);
    },
  },
};
