// Relics that answer damage, deaths, powers, potions and gold.
import { addAmount, amountOf, applyPower, gainMaxHp, heal, type Held, type Hero, isFoe } from '../../fight';
import { clearsMemo } from '../powers/card-hooks';
import type { Relics } from '../records';
import { both, draws, energises, heals, lendsBy } from './deeds';
import { relic, type RelicRule, rule, sizedRule, spend, trigger } from './triggers';

/** Keeps a stat raised while a condition holds. The memo tells whether it is raised now. */
function whileTrue(
  holds: (me: Hero) => boolean,
  changes: 'hpChanged' | 'beltChanged',
  stat: string,
  amount: number,
): Omit<RelicRule, 'text'> {
  const check = (me: Hero, _: number, __: undefined, held: Held): void => {
    const now = Number(holds(me));
    if (now === held.memo) return;
    held.memo = now;
    if (now) applyPower(me, stat, amount, me);
    else addAmount(me, stat, -amount);
  };
  return { fightStart: check, [changes]: check, resume: (me, held) => void (held.memo = Number(holds(me))) };
}

export const reactingRelics: Relics = {
  BEATING_REMNANT: relic(
    '律动残余',
    'rare',
    sizedRule(20, (most) =>
      rule(`A turn costs you at most ${most} HP.`, `每回合最多失去${most}点生命。`, {
        turnOpening: clearsMemo,
        damaged: (_, __, { lost }, held) => void (held.memo += lost),
        loss: (_, __, { lost }, held) => Math.min(lost, most - held.memo),
      }),
    ),
  ),
  BELT_BUCKLE: relic(
    '腰带扣',
    'shop',
    rule(
      'An empty belt gives 2 Dexterity.',
      '没有药水时，获得2点敏捷。',
      whileTrue((me) => me.potions.every((potion) => !potion), 'beltChanged', 'DEXTERITY', 2),
    ),
  ),
  BOOK_REPAIR_KNIFE: relic(
    '修书小刀',
    'uncommon',
    trigger('When Doom kills an enemy that is no minion', '灾厄杀死非爪牙敌人时', heals(3), (run) => ({
      doomKilled: run,
    })),
    { pool: 'NECROBINDER' },
  ),
  BOWLER_HAT: relic(
    '圆顶礼帽',
    'uncommon',
    rule('You gain 25% more gold.', '获得的金币增加25%。', { goldScale: () => 1.25 }),
  ),
  CENTENNIAL_PUZZLE: relic(
    '百年积木',
    'common',
    trigger('When you first lose HP in a fight', '每场战斗第一次失去生命时', draws(3), (run) => ({
      damaged(me, _, { lost }, held) {
        if (lost > 0 && spend(held)) run(me);
      },
    })),
  ),
  DEMON_TONGUE: relic(
    '恶魔之舌',
    'rare',
    rule(
      'The first HP that you lose on your own turn comes back.',
      '自己的回合中第一次失去的生命会立即回复。',
      {
        damaged(me, _, { lost }) {
          if (me.fight.playersTurn && me.tally.wounds === 1) heal(me, lost);
        },
      },
    ),
    { pool: 'IRONCLAD' },
  ),
  DRAGON_FRUIT: relic(
    '火龙果',
    'shop',
    rule('Each gain of gold gives 1 max HP.', '每次获得金币，最大生命增加1点。', {
      gainedGold: (me) => gainMaxHp(me, 1),
    }),
  ),
  GREMLIN_HORN: relic(
    '地精之角',
    'uncommon',
    trigger('When an enemy dies', '每当一个敌人死亡', both(energises(1), draws(1)), (run) => ({
      creatureDied(me, _, dead) {
        if (isFoe(dead)) run(me);
      },
    })),
  ),
  HAND_DRILL: relic(
    '手钻',
    'event',
    sizedRule(2, (n) =>
      rule(`An enemy whose Block you break gets ${n} Vulnerable.`, `被你击破格挡的敌人获得${n}层易伤。`, {
        dealt(me, _, { target, blocked }) {
          if (blocked > 0 && isFoe(target) && target.block === 0) applyPower(target, 'VULNERABLE', n, me);
        },
      }),
    ),
  ),
  LIZARD_TAIL: relic(
    '蜥蜴尾巴',
    'rare',
    rule(
      'Once in a run, you survive a killing blow with half your max HP.',
      '整局一次：受到致命伤害时，以一半的最大生命存活。',
      {
        survives(me, used, _, held) {
          if (used > 0) return false;
          held.amount = 1;
          me.hp = Math.max(1, me.maxHp >> 1);
          return true;
        },
      },
    ),
  ),
  // Weak and Vulnerable look for these two.
  PAPER_KRANE: relic(
    '纸鹤',
    'rare',
    rule('Weak takes 40% off an enemy’s attacks on you.', '虚弱的敌人对你的伤害降低40%。'),
    { pool: 'SILENT' },
  ),
  PAPER_PHROG: relic(
    '纸蛙',
    'uncommon',
    rule('Vulnerable adds 75% to your attacks.', '你对易伤敌人的伤害增加75%。'),
    { pool: 'IRONCLAD' },
  ),
  RED_SKULL: relic(
    '红头骨',
    'common',
    rule(
      'At half your HP or less, you have 3 Strength more.',
      '生命不高于一半时，获得3点力量。',
      whileTrue((me) => 2 * me.hp <= me.maxHp, 'hpChanged', 'STRENGTH', 3),
    ),
    { pool: 'IRONCLAD' },
  ),
  REPTILE_TRINKET: relic(
    '爬行动物饰品',
    'uncommon',
    trigger('After each potion', '每使用一瓶药水', lendsBy('REPTILE_TRINKET', 'STRENGTH', 3), (run) => ({
      usedPotion: run,
    })),
  ),
  RUINED_HELMET: relic(
    '损毁头盔',
    'rare',
    rule('Your first gain of Strength in a fight is doubled.', '每场战斗第一次获得的力量翻倍。', {
      receivedAmount: (_, __, { power, amount }, held) =>
        power.id === 'STRENGTH' && amount > 0 && spend(held) ? 2 * amount : amount,
    }),
    { pool: 'IRONCLAD' },
  ),
  SELF_FORMING_CLAY: relic(
    '自成型黏土',
    'uncommon',
    sizedRule(3, (n) =>
      rule(`Each loss of HP gives ${n} Block next turn.`, `每次失去生命，下回合获得${n}点格挡。`, {
        damaged(me, _, { lost }) {
          if (lost > 0) applyPower(me, 'SELF_FORMING_CLAY', n, me);
        },
      }),
    ),
    { name: 'Self-Forming Clay', pool: 'IRONCLAD' },
  ),
  SNECKO_SKULL: relic(
    '异蛇头骨',
    'common',
    sizedRule(1, (n) =>
      rule(`Poison that you apply is ${n} stronger.`, `你施加的中毒增加${n}层。`, {
        appliedAmount: (_, __, { power, amount }) => (power.id === 'POISON' ? amount + n : amount),
      }),
    ),
    { pool: 'SILENT' },
  ),
  THE_BOOT: relic(
    '发条靴',
    'event',
    rule('An attack that gets past Block deals at least 5.', '穿过格挡的攻击至少造成5点伤害。', {
      inflictedLoss: (_, __, { attack, lost }) => (attack ? Math.max(5, lost) : lost),
    }),
  ),
  TUNGSTEN_ROD: relic(
    '钨合金棍',
    'rare',
    sizedRule(1, (n) =>
      rule(`Each loss of HP is ${n} smaller.`, `每次失去的生命减少${n}点。`, {
        loss: (_, __, { lost }) => lost - n,
      }),
    ),
  ),
  UNDYING_SIGIL: relic(
    '不死符文',
    'shop',
    rule('An enemy with enough Doom to die deals half damage.', '灾厄不低于生命的敌人造成的伤害减半。', {
      takeScale: (_, __, { source }) => (isFoe(source) && source.hp <= amountOf(source, 'DOOM') ? 0.5 : 1),
    }),
    { pool: 'NECROBINDER' },
  ),
};
