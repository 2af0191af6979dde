// Relics that answer or change the play of cards.
import {
  type Card,
  createCard,
  energyWorth,
  forTurn,
  gainBlock,
  type Hero,
  has,
  is,
  isDebuff,
  isFoe,
  Keyword,
  replaceCard,
  upgrade,
  withKeywords,
} from '../../fight';
import { attacksStarted } from '../cards/kinds';
import { clearsMemo } from '../powers/card-hooks';
import type { Relics } from '../records';
import { hasPrice } from './card-handling';
import { blasts, blocks, both, deed, draws, energises, grants, lendsBy, makes, stings } from './deeds';
import {
  afterEach,
  afterEvery,
  afterPlayOf,
  afterThreeInTurn,
  also,
  countedByTurn,
  countsTo,
  moreDamage,
  moreEnergy,
  relic,
  rule,
  sizedRule,
  spend,
  trigger,
  zero,
} from './triggers';

const isStrike = (card: Card): boolean => is(card, Keyword.strike);
const twiceForMinions = (card: Card | undefined): number => (is(card, Keyword.minion) ? 2 : 1);

/** Whether the card just played is the first of its type, and the last of the three types to come. */
function completesTypes({ tally: { attacks, skills, powers } }: Hero, { type }: Card): boolean {
  const ofType = type === 'attack' ? attacks : type === 'skill' ? skills : type === 'power' ? powers : 0;
  return ofType === 1 && attacks > 0 && skills > 0 && powers > 0;
}

function freeOneCard(me: Hero): void {
  const costly = me.hand.filter((card) => hasPrice(card, me));
  const card = me.fight.random.pick(costly);
  if (card) replaceCard(me, 'hand', card, forTurn(card, me.turn, 0, Keyword.free));
}

export const playRelics: Relics = {
  BIIIG_HUG: relic(
    '大～抱抱',
    'ancient',
    also(
      rule('Remove 4 cards from your deck.', '从牌组中移除4张牌。'),
      trigger('After each shuffle', '每次洗牌后', makes('SOOT', ['Soot', '煤灰'], 1, 'draw'), (run) => ({
        shuffled: run,
      })),
    ),
  ),
  BONE_FLUTE: relic(
    '骨笛',
    'common',
    trigger('After each attack by Osty', '奥斯提每次攻击后', blocks(2), (run) => ({
      afterPlay(me, _, { card, hits }) {
        if (hits > 0 && is(card, Keyword.ostyAttack)) run(me);
      },
    })),
    { pool: 'NECROBINDER' },
  ),
  BRILLIANT_SCARF: relic(
    '艳丽围巾',
    'ancient',
    rule('Card number 5 of each turn is free.', '每回合从手中打出的第5张牌免费。', {
      ...countedByTurn,
      frees: (_, played) => played === 4,
      freesStars: (_, played) => played === 4,
      afterPlay(_, __, { auto }, held) {
        if (!auto) held.amount++;
      },
    }),
  ),
  BURNING_STICKS: relic(
    '燃烧木棍',
    'shop',
    rule(
      'Once a fight, a Skill that you exhaust leaves a copy in your hand.',
      '每场战斗一次：消耗技能牌时，获得它的复制品。',
      {
        exhausted(me, _, card, held) {
          if (card.type === 'skill' && spend(held)) createCard(me, card);
        },
      },
    ),
  ),
  CHARONS_ASHES: relic(
    '卡戎之灰',
    'rare',
    trigger('For each card exhausted', '每消耗一张牌', blasts(3), (run) => ({ exhausted: run })),
    { name: "Charon's Ashes", pool: 'IRONCLAD' },
  ),
  CHEMICAL_X: relic(
    '化学物X',
    'shop',
    sizedRule(2, (n) => rule(`X counts as ${n} more.`, `X的数值增加${n}。`, { xBonus: () => n })),
  ),
  DAUGHTER_OF_THE_WIND: relic('风的女儿', 'event', afterEach('attack', blocks(1)), {
    name: 'Daughter of the Wind',
  }),
  FAKE_STRIKE_DUMMY: relic(
    '打击木偶？？？',
    'event',
    moreDamage('Strikes of every kind', '名字含“打击”的牌', isStrike, 1),
    { name: 'Strike Dummy???' },
  ),
  FORGOTTEN_SOUL: relic(
    '遗忘之魂',
    'event',
    trigger('For each card exhausted', '每消耗一张牌', stings(1), (run) => ({ exhausted: run })),
  ),
  GALACTIC_DUST: relic(
    '星系尘埃',
    'uncommon',
    rule('Every 10 Stars spent give 10 Block.', '每累计花费10颗辉星，获得10点格挡。', {
      counter: 0,
      starsChanged(me, spent, change, held) {
        if (change > 0) return;
        held.amount = (spent - change) % 10;
        gainBlock(me, spent - change - held.amount);
      },
    }),
    { pool: 'REGENT' },
  ),
  GAME_PIECE: relic('棋子', 'rare', afterEach('power', draws(1))),
  GHOST_SEED: relic(
    '幽灵种子',
    'shop',
    rule('Your basic Strikes and Defends are Ethereal.', '你的基础打击和防御带有虚无。', {
      grants: (_, __, card) =>
        card.def.rarity === 'basic' && is(card, Keyword.strike | Keyword.defend) ? Keyword.ethereal : 0,
    }),
  ),
  HELICAL_DART: relic(
    '螺线飞镖',
    'rare',
    afterPlayOf(
      'Shiv',
      '小刀',
      ({ card }) => is(card, Keyword.shiv),
      lendsBy('HELICAL_DART', 'DEXTERITY', 1),
    ),
    { pool: 'SILENT' },
  ),
  INTIMIDATING_HELMET: relic(
    '骇人头盔',
    'rare',
    trigger('When you play a card of ⚡⚡ or more', '打出耗能至少为⚡⚡的牌时', blocks(4), (run) => ({
      beforePlay(me, _, play) {
        if (energyWorth(play) >= 2) run(me);
      },
    })),
  ),
  IRON_CLUB: relic('铁棒', 'ancient', afterEvery(4, undefined, draws(1))),
  IVORY_TILE: relic(
    '象牙麻将牌',
    'rare',
    afterPlayOf(
      'card of ⚡⚡⚡ or more',
      '至少耗能⚡⚡⚡的牌',
      (play) => energyWorth(play) >= 3,
      energises(1),
    ),
    { pool: 'NECROBINDER' },
  ),
  JOSS_PAPER: relic(
    '金纸',
    'uncommon',
    trigger('For every 5 cards exhausted', '每累计消耗5张牌', draws(1), (run) => ({
      counter: 0,
      // What Ethereal cards earn is drawn once the hand has been discarded.
      exhausted(me, _, __, held) {
        if (!countsTo(held, 5)) return;
        if (me.done && me.fight.playersTurn) held.memo++;
        else run(me);
      },
      turnEnd(me, _, __, held) {
        for (; held.memo > 0; held.memo--) run(me);
      },
    })),
  ),
  KUNAI: relic('苦无', 'rare', afterThreeInTurn('attack', grants('DEXTERITY', 1))),
  KUSARIGAMA: relic('锁镰', 'uncommon', afterThreeInTurn('attack', stings(6))),
  LETTER_OPENER: relic('开信刀', 'uncommon', afterThreeInTurn('skill', blasts(5))),
  LOST_WISP: relic('迷失鬼火', 'event', afterEach('power', blasts(8))),
  METRONOME: relic(
    '节拍器',
    'rare',
    trigger('When you Channel orb number 7 of a fight', '一场战斗中生成第7个充能球时', blasts(30), (run) => ({
      counter: 0,
      victory: zero,
      channelled(me, _, __, held) {
        if (++held.amount === 7) run(me);
      },
    })),
    { pool: 'DEFECT' },
  ),
  MINIATURE_CANNON: relic(
    '微型大炮',
    'uncommon',
    moreDamage('Upgraded Attacks', '升级过的攻击牌', ({ upgraded }) => upgraded, 3),
  ),
  MINI_REGENT: relic(
    '迷你储君',
    'rare',
    trigger(
      'When you first spend Stars in a turn',
      '每回合第一次花费辉星时',
      grants('STRENGTH', 1),
      (run) => ({
        turnOpening: clearsMemo,
        starsChanged(me, _, change, held) {
          if (change < 0 && spend(held)) run(me);
        },
      }),
    ),
    { pool: 'REGENT' },
  ),
  MUMMIFIED_HAND: relic(
    '干瘪之手',
    'rare',
    afterEach(
      'power',
      deed('a random card in your hand is free this turn', '一张随机手牌本回合可免费打出', freeOneCard),
    ),
  ),
  MUSIC_BOX: relic(
    '音乐盒',
    'ancient',
    rule(
      'The first Attack of each turn leaves an Ethereal copy in your hand.',
      '每回合的第一张攻击牌会在手中留下一张带虚无的复制品。',
      {
        minds: 'attack',
        beforePlay(me, _, __, held) {
          if (attacksStarted(me) === 1) held.memo = 1;
        },
        afterPlay(me, _, { card }, held) {
          if (held.memo === 0 || attacksStarted(me) > me.tally.attacks) return;
          held.memo = 0;
          createCard(me, withKeywords(card!, Keyword.ethereal));
        },
      },
    ),
  ),
  MYSTIC_LIGHTER: relic(
    '神秘打火机',
    'shop',
    moreDamage('Enchanted Attacks', '有附魔的攻击牌', ({ enchantment }) => enchantment !== undefined, 9),
  ),
  NUNCHAKU: relic('双截棍', 'uncommon', afterEvery(10, 'attack', energises(1))),
  ORNAMENTAL_FAN: relic('精致折扇', 'uncommon', afterThreeInTurn('attack', blocks(4))),
  PAELS_LEGION: relic(
    '佩尔的士兵',
    'ancient',
    rule(
      'A card’s Block is doubled, and then it sleeps for 2 turns.',
      '使一张牌的格挡翻倍，然后休眠2个回合。',
      {
        counter: 0,
        victory: zero,
        cardBlockScale: (_, asleep) => (asleep > 0 ? 1 : 2),
        afterPlay(_, asleep, { blockGained }, held) {
          if (asleep <= 0 && blockGained > 0) held.amount = 2;
        },
        turnOpening: (_, asleep, __, held) => void (held.amount = Math.max(0, asleep - 1)),
      },
    ),
    { name: "Pael's Legion" },
  ),
  PEN_NIB: relic(
    '钢笔尖',
    'uncommon',
    rule('One Attack in 10 deals double damage.', '每第10张攻击牌造成双倍伤害。', {
      counter: 0,
      helpsOsty: true,
      minds: 'attack',
      beforePlay: (_, __, ___, held) => void (held.memo = Number(countsTo(held, 10))),
      afterPlay: (_, __, ___, held) => void (held.memo = 0),
      // A card in the hand already shows the doubled number.
      dealScale: (me, played, { card }, held) =>
        card !== undefined && (me.playing ? held.memo === 1 : played === 9) ? 2 : 1,
    }),
  ),
  PERMAFROST: relic(
    '永冻冰晶',
    'uncommon',
    trigger('After your first Power of a fight', '每场战斗打出第一张能力牌后', blocks(7), (run) => ({
      minds: 'power',
      afterPlay(me, _, __, held) {
        if (spend(held)) run(me);
      },
    })),
  ),
  RAINBOW_RING: relic(
    '彩虹戒指',
    'rare',
    trigger(
      'Once a turn has seen an Attack, a Skill and a Power',
      '一回合内集齐攻击牌、技能牌和能力牌时',
      both(grants('STRENGTH', 1), grants('DEXTERITY', 1)),
      (run) => ({
        afterPlay(me, _, { card }) {
          if (completesTypes(me, card!)) run(me);
        },
      }),
    ),
  ),
  RAZOR_TOOTH: relic(
    '剃刀牙',
    'rare',
    rule(
      'An Attack or Skill that you play is upgraded for the fight.',
      '打出的攻击牌和技能牌在本场战斗中升级。',
      {
        afterPlay(_, __, play) {
          if (play.card!.type !== 'power') play.card = upgrade(play.card!);
        },
      },
    ),
  ),
  REGALITE: relic(
    '君王矿石',
    'uncommon',
    trigger('When you first make a card in a turn', '每回合第一次生成牌时', blocks(4), (run) => ({
      created(me) {
        if (me.tally.created === 1) run(me);
      },
    })),
    { pool: 'REGENT' },
  ),
  SHURIKEN: relic('手里剑', 'rare', afterThreeInTurn('attack', grants('STRENGTH', 1))),
  SPIKED_GAUNTLETS: relic(
    '带刺手甲',
    'ancient',
    also(
      moreEnergy,
      rule('Powers cost ⚡ more.', '能力牌多耗费⚡。', {
        costBonus: (_, __, { type }) => (type === 'power' ? 1 : 0),
      }),
    ),
  ),
  STRIKE_DUMMY: relic(
    '打击木偶',
    'common',
    moreDamage('Strikes of every kind', '名字含“打击”的牌', isStrike, 3),
  ),
  THE_ABACUS: relic(
    '算盘',
    'shop',
    trigger('After each shuffle', '每次洗牌后', blocks(6), (run) => ({ shuffled: run })),
  ),
  THROWING_AXE: relic(
    '投斧',
    'ancient',
    rule('Your first card of a fight takes effect twice.', '每场战斗的第一张牌生效两次。', {
      replays: (_, __, ___, held) => Number(spend(held)),
    }),
  ),
  TINGSHA: relic(
    '铜钹',
    'uncommon',
    trigger('For each card that you discard', '每弃掉一张牌', stings(3), (run) => ({
      discarded(me) {
        if (me.fight.playersTurn) run(me);
      },
    })),
    { pool: 'SILENT' },
  ),
  TOUGH_BANDAGES: relic(
    '结实绷带',
    'rare',
    trigger('For each card that you discard', '每弃掉一张牌', blocks(3), (run) => ({
      discarded(me) {
        if (me.fight.playersTurn) run(me);
      },
    })),
    { pool: 'SILENT' },
  ),
  TUNING_FORK: relic('音叉', 'uncommon', afterEvery(10, 'skill', blocks(7))),
  UNCEASING_TOP: relic(
    '不休陀螺',
    'rare',
    trigger('When your hand is empty on your turn', '你的回合中没有手牌时', draws(1), (run) => ({
      handEmptied: run,
    })),
  ),
  UNSETTLING_LAMP: relic(
    '不安油灯',
    'rare',
    rule(
      'Once a fight, the debuffs that a card gives enemies are doubled.',
      '每场战斗一次：一张牌给予敌人的负面效果翻倍。',
      {
        // It holds the card that lit it, until that has taken effect.
        appliedAmount(_, __, { power, target, amount, card }, held) {
          if (!card || !isFoe(target) || power.hidden || !isDebuff(power, amount)) return amount;
          if (!has(target, 'ARTIFACT') && spend(held)) held.card = card;
          return held.card?.def === card.def ? 2 * amount : amount;
        },
        afterPlay(_, __, { card }, held) {
          if (held.card?.def === card!.def) held.card = undefined;
        },
      },
    ),
  ),
  VAMBRACE: relic(
    '臂甲',
    'uncommon',
    rule('Once a fight, a card’s Block is doubled.', '每场战斗一次：一张牌的格挡翻倍。', {
      cardBlockScale: (_, __, ___, held) => (held.memo === 0 ? 2 : 1),
      afterPlay(_, __, { blockGained }, held) {
        if (blockGained > 0) spend(held);
      },
    }),
  ),
  VELVET_CHOKER: relic(
    '天鹅绒颈圈',
    'ancient',
    also(
      moreEnergy,
      rule('A turn allows at most 6 cards.', '每回合最多打出6张牌。', {
        ...countedByTurn,
        afterPlay(_, __, ___, held) {
          held.amount++;
        },
        forbids: (_, played) => played >= 6,
      }),
    ),
  ),
  VITRUVIAN_MINION: relic(
    '维特鲁威仆从',
    'shop',
    rule('Minion cards give twice their damage and Block.', '仆从牌的伤害和格挡翻倍。', {
      dealScale: (_, __, { card }) => twiceForMinions(card),
      blockScale: (_, __, card) => twiceForMinions(card),
    }),
    { pool: 'REGENT' },
  ),
};
