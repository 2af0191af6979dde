// Relics that act as a turn starts or ends.
import {
  autoPlay,
  changed,
  choose,
  costOf,
  damageAll,
  exhaustCards,
  gainBlock,
  gainEnergy,
  generable,
  hasRelic,
  type Hero,
  is,
  Keyword,
  Mod,
  replaceCard,
  sum,
  triggerPassive,
} from '../../fight';
import { cheaperUntilPlayed } from '../cards/changing';
import type { Relics } from '../records';
import { gainFree } from './card-handling';
import {
  blasts,
  blocks,
  both,
  deed,
  energises,
  givesEnemies,
  givesStars,
  grants,
  stings,
  summons,
} from './deeds';
import {
  also,
  asking,
  eachTurn,
  everyTurns,
  moreCards,
  moreCardsEvery,
  moreEnergy,
  nextTurnIf,
  onTurn,
  relic,
  type RelicRule,
  rule,
  sizedRule,
  trigger,
  zero,
} from './triggers';

/** It looks before Plating and its like have given any. */
const blockIfNone = (amount: number): RelicRule =>
  trigger('If your turn ends with no Block', '若回合结束时没有格挡', blocks(amount), (run) => ({
    turnClosing: (me, _, __, held) => void (held.memo = Number(me.block === 0)),
    turnEnding(me, _, __, held) {
      if (held.memo === 1) run(me);
    },
  }));

/** The memo of Pael's Eye. Until it opens, each card that an effect plays in this turn takes 1 from 0. */
const EYE_OPENING = 1;
const EYE_SPENT = 2;

function triggerEveryOrb(me: Hero): void {
  for (let at = 0; at < me.orbs.length; at++)
    for (let left = 1 + sum(me, Mod.orbRepeats, at); left > 0; left--) triggerPassive(me, at);
}

export const turnRelics: Relics = {
  ART_OF_WAR: relic(
    '孙子兵法',
    'rare',
    nextTurnIf(
      'After a turn with no Attack',
      '若上回合没有打出攻击牌',
      (me) => me.tally.attacks === 0,
      energises(1),
      'beforeDraw',
    ),
    { name: 'Art of War' },
  ),
  BLOOD_SOAKED_ROSE: relic(
    '血染玫瑰',
    'ancient',
    also(rule('Comes with an Enthralled.', '附带一张执迷。'), moreEnergy),
    { name: 'Blood-Soaked Rose' },
  ),
  BOOKMARK: relic(
    '书签',
    'rare',
    rule(
      'Each turn, a random card that you retain costs 1 less until played.',
      '每回合，一张被保留的随机牌耗能减少1，直到被打出。',
      {
        afterFlush(me) {
          const card = me.fight.random.pick(
            me.hand.filter((each) => !is(each, Keyword.costsX) && costOf(me, each) > 0),
          );
          if (card) replaceCard(me, 'hand', card, cheaperUntilPlayed(card));
        },
      },
    ),
    { pool: 'NECROBINDER' },
  ),
  BOUND_PHYLACTERY: relic('缚魂命匣', 'starter', eachTurn(summons(1), 'beforeDraw'), { pool: 'NECROBINDER' }),
  BREAD: relic(
    '面包',
    'shop',
    rule('You have ⚡⚡ less on turn 1, and ⚡ more on every other.', '第1回合少⚡⚡，之后每回合多⚡。', {
      energyBonus: (me) => (me.turn > 1 ? 1 : 0),
      turnStart(me) {
        if (me.turn === 1) gainEnergy(me, -2);
      },
    }),
  ),
  BRIMSTONE: relic('硫磺', 'shop', eachTurn(both(grants('STRENGTH', 2), givesEnemies('STRENGTH', 1))), {
    pool: 'IRONCLAD',
  }),
  CANDELABRA: relic('烛台', 'uncommon', onTurn(2, energises(2))),
  CAPTAINS_WHEEL: relic('舵盘', 'rare', onTurn(3, blocks(18), 'beforeDraw'), { name: "Captain's Wheel" }),
  CHANDELIER: relic('吊灯', 'rare', onTurn(3, energises(3))),
  CLOAK_CLASP: relic(
    '斗篷扣',
    'rare',
    rule('As your turn ends, each card in your hand gives 1 Block.', '回合结束时，每张手牌给予1点格挡。', {
      turnEnding: (me) => void gainBlock(me, me.hand.length),
    }),
  ),
  CROSSBOW: relic(
    '十字弓',
    'ancient',
    eachTurn(
      deed('gain a random Attack, free this turn', '获得一张随机攻击牌，本回合可免费打出', (me) =>
        gainFree(
          me,
          generable(me).filter(({ type }) => type === 'attack'),
        ),
      ),
    ),
  ),
  ECTOPLASM: relic(
    '灵体外质',
    'ancient',
    also(moreEnergy, rule('You gain no more gold.', '你无法再获得金币。', { goldScale: () => 0 })),
  ),
  EMOTION_CHIP: relic(
    '情感芯片',
    'rare',
    rule(
      'After a turn in which you lost HP, every orb’s passive triggers.',
      '若上回合失去过生命，回合开始时触发所有充能球的被动。',
      {
        roundEnd: (me, _, __, held) => void (held.memo = Number(me.tally.wounds > 0)),
        afterDraw(me, _, __, held) {
          if (held.memo === 1) triggerEveryOrb(me);
          held.memo = 0;
        },
      },
    ),
    { pool: 'DEFECT' },
  ),
  FAKE_HAPPY_FLOWER: relic('开心小花？？？', 'event', everyTurns(5, energises(1)), {
    name: 'Happy Flower???',
  }),
  FAKE_ORICHALCUM: relic('奥利哈钢？？？', 'event', blockIfNone(3), { name: 'Orichalcum???' }),
  FIDDLE: relic(
    '小提琴',
    'ancient',
    also(
      moreCards(2),
      rule('Nothing else draws on your turn.', '你的回合中无法再抽牌。', {
        barsDraw: (me) => me.fight.playersTurn,
      }),
    ),
  ),
  GOLD_PLATED_CABLES: relic(
    '镀金缆线',
    'uncommon',
    rule(
      'The passive of your next orb to be evoked triggers twice.',
      '下一个将被激发的充能球，其被动多触发一次。',
      { orbRepeats: (_, __, place) => (place === 0 ? 1 : 0) },
    ),
    { name: 'Gold-Plated Cables', pool: 'DEFECT' },
  ),
  HAPPY_FLOWER: relic('开心小花', 'common', everyTurns(3, energises(1))),
  HISTORY_COURSE: relic(
    '历史课',
    'event',
    asking(
      rule(
        'Each turn starts with a copy of the last turn’s final Attack.',
        '每回合开始时，打出上回合最后一张攻击牌的复制品。',
        {
          minds: 'attack',
          afterPlay: (_, __, { card }, held) => void (held.card = card),
          turnOpening: (_, __, ___, held) => void (held.memo = Number(held.card !== undefined)),
          turnStarted(me, _, __, held) {
            if (held.memo === 0) return;
            autoPlay(me, changed(held.card!, { made: true }), undefined, 'nowhere');
            held.card = undefined;
          },
        },
      ),
    ),
  ),
  HORN_CLEAT: relic('船夹板', 'uncommon', onTurn(2, blocks(14), 'beforeDraw')),
  ICE_CREAM: relic(
    '冰淇淋',
    'rare',
    rule('Energy that you don’t spend stays.', '没用完的能量会保留下来。', { keepsEnergy: () => true }),
  ),
  LUNAR_PASTRY: relic(
    '月亮糕点',
    'rare',
    trigger('As your turn ends', '回合结束时', givesStars(1), (run) => ({ turnEnd: run })),
    { pool: 'REGENT' },
  ),
  MERCURY_HOURGLASS: relic('水银沙漏', 'uncommon', eachTurn(blasts(3), 'afterDraw')),
  MR_STRUGGLES: relic(
    '抱抱先生',
    'event',
    eachTurn(
      deed('every enemy takes as much damage as the turn’s number', '每个敌人受到与回合数相等的伤害', (me) =>
        damageAll(me.fight, me.turn, me),
      ),
      'afterDraw',
    ),
    { name: 'Mr. Struggles' },
  ),
  ORICHALCUM: relic('奥利哈钢', 'uncommon', blockIfNone(6)),
  PAELS_BLOOD: relic('佩尔之血', 'ancient', moreCards(1), { name: "Pael's Blood" }),
  PAELS_EYE: relic(
    '佩尔之眼',
    'ancient',
    rule(
      'Once a fight, a turn with no card played exhausts your hand and gives another turn.',
      '每场战斗一次：若一回合没有出牌，消耗所有手牌并再进行一个回合。',
      {
        turnOpening: (_, __, ___, held) => void (held.memo = Math.max(0, held.memo)),
        afterPlay(_, __, { auto }, held) {
          if (auto && held.memo <= 0) held.memo--;
        },
        turnEndingEarly(me, _, __, held) {
          const hasPlayed =
            me.tally.cards > -held.memo || (me.turn === 1 && hasRelic(me, 'WHISPERING_EARRING'));
          if (held.memo > 0 || hasPlayed) return;
          held.memo = EYE_OPENING;
          exhaustCards(me, me.hand);
        },
        extraTurn(_, __, ___, held) {
          if (held.memo !== EYE_OPENING) return false;
          held.memo = EYE_SPENT;
          return true;
        },
      },
    ),
    { name: "Pael's Eye" },
  ),
  PAELS_FLESH: relic(
    '佩尔之肉',
    'ancient',
    rule('From turn 3 on, you have ⚡ more.', '从第3回合起，每回合多获得⚡。', {
      energyBonus: (me) => (me.turn >= 3 ? 1 : 0),
    }),
    { name: "Pael's Flesh" },
  ),
  PAELS_TEARS: relic(
    '佩尔之泪',
    'ancient',
    nextTurnIf(
      'After a turn that leaves energy unspent',
      '若上回合剩有能量',
      (me) => me.energy > 0,
      energises(2),
    ),
    { name: "Pael's Tears" },
  ),
  PARRYING_SHIELD: relic(
    '招架盾',
    'uncommon',
    trigger('If your turn ends with 10 Block or more', '若回合结束时至少有10点格挡', stings(6), (run) => ({
      turnEnd(me) {
        if (me.block >= 10) run(me);
      },
    })),
  ),
  PENDULUM: relic('摆动球', 'common', moreCardsEvery(3, 1)),
  POCKETWATCH: relic(
    '怀表',
    'rare',
    rule('After a turn of at most 3 cards, you draw 3 more.', '若上回合出牌不超过3张，多抽3张牌。', {
      counter: 0,
      victory: zero,
      afterPlay(_, __, ___, held) {
        held.amount++;
      },
      turnOpening(me, played, _, held) {
        held.memo = Number(me.turn > 1 && played <= 3);
        held.amount = 0;
      },
      drawBonus: (_, __, ___, held) => 3 * held.memo,
    }),
  ),
  POLLINOUS_CORE: relic('花粉核心', 'event', moreCardsEvery(4, 2)),
  PRISMATIC_GEM: relic(
    '棱彩宝石',
    'ancient',
    also(moreEnergy, rule('Card rewards draw on every character.', '卡牌奖励中会出现所有角色的牌。')),
  ),
  PUMPKIN_CANDLE: relic(
    '南瓜蜡烛',
    'ancient',
    rule(
      'For 5 fights you have ⚡ more each turn. A rest site can kindle it again.',
      '在5场战斗中每回合多获得⚡。可在休息处重新点燃。',
      { counter: 5, energyBonus: (_, fights) => (fights > 0 ? 1 : 0) },
    ),
  ),
  RINGING_TRIANGLE: relic(
    '三角铃鼓',
    'shop',
    rule('You keep your hand after turn 1.', '第1回合结束时保留手牌。', { keepsHand: (me) => me.turn === 1 }),
  ),
  RING_OF_THE_DRAKE: relic(
    '长蛇戒指',
    'starter',
    rule('In the first 3 turns you draw 2 cards more.', '前3个回合每回合多抽2张牌。', {
      drawBonus: (me) => (me.turn <= 3 ? 2 : 0),
    }),
    { name: 'Ring of the Drake', pool: 'SILENT' },
  ),
  RIPPLE_BASIN: relic(
    '波纹水盆',
    'uncommon',
    trigger('If your turn ends with no Attack played', '若回合结束时没有打出过攻击牌', blocks(4), (run) => ({
      turnEnding(me) {
        if (me.tally.attacks === 0) run(me);
      },
    })),
  ),
  RUNIC_PYRAMID: relic(
    '符文金字塔',
    'ancient',
    rule('You keep your hand from turn to turn.', '回合结束时保留所有手牌。', { keepsHand: () => true }),
  ),
  SAI: relic('钗', 'ancient', eachTurn(blocks(7))),
  SCREAMING_FLAGON: relic(
    '尖叫酒壶',
    'shop',
    trigger('If your turn ends with an empty hand', '若回合结束时没有手牌', blasts(20), (run) => ({
      turnEnding(me) {
        if (me.hand.length === 0) run(me);
      },
    })),
  ),
  SEAL_OF_GOLD: relic(
    '黄金印',
    'ancient',
    eachTurn(
      deed('3 gold buys ⚡', '花3金币换取⚡', (me) => {
        if (me.gold < 3) return;
        me.gold -= 3;
        gainEnergy(me, 1);
      }),
    ),
    { name: 'Seal of Gold' },
  ),
  SOZU: relic(
    '添水',
    'ancient',
    also(moreEnergy, rule('You gain no more potions.', '你无法再获得药水。', { barsPotions: () => true })),
  ),
  SPARKLING_ROUGE: relic(
    '闪亮口红',
    'uncommon',
    onTurn(3, both(grants('STRENGTH', 1), grants('DEXTERITY', 1)), 'beforeDraw'),
  ),
  STONE_CALENDAR: relic(
    '历石',
    'rare',
    trigger('As turn 7 ends', '第7回合结束时', blasts(52), (run) => ({
      counter: 0,
      victory: zero,
      turnOpening: (me, _, __, held) => void (held.amount = me.turn <= 7 ? me.turn : 0),
      turnEnding(me) {
        if (me.turn === 7) run(me);
      },
    })),
  ),
  STURDY_CLAMP: relic(
    '坚固钳子',
    'rare',
    sizedRule(10, (n) =>
      rule(`You keep up to ${n} Block from turn to turn.`, `最多${n}点格挡可保留到下回合。`, {
        keepsBlock: () => n,
      }),
    ),
  ),
  TOASTY_MITTENS: relic(
    '烘焙手套',
    'ancient',
    asking(
      eachTurn(
        both(
          deed(
            'exhaust 1 card from your hand',
            '消耗1张手牌',
            (me) => void exhaustCards(me, choose(me, 'exhaust', me.hand)),
          ),
          grants('STRENGTH', 1),
        ),
        'afterDraw',
      ),
    ),
  ),
};
