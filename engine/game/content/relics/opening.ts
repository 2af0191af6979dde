// Relics that act as a fight starts.
import {
  applyPower,
  canPlay,
  canUpgrade,
  type Card,
  changeCards,
  changeOrbSlots,
  choose,
  createCard,
  forge,
  forTurn,
  gainEnergy,
  gainPotion,
  generable,
  type Hero,
  is,
  Keyword,
  livingFoes,
  loseHp,
  moveCard,
  needsTarget,
  place,
  playCard,
  randomCards,
  type Selector,
  takeFrom,
  upgrade,
  withKeywords,
} from '../../fight';
import { costsNothing } from '../cards/kinds';
import { fillBelt, gainFree, redraw } from './card-handling';
import type { Relics } from '../records';
import {
  blasts,
  blocks,
  channels,
  deed,
  type Deed,
  energises,
  givesEnemies,
  givesStars,
  grants,
  heals,
  makes,
  summons,
} from './deeds';
import {
  afterFirstDraw,
  also,
  asking,
  atFightStart,
  beforeFirstDraw,
  eachTurn,
  forFights,
  moreCards,
  moreEnergy,
  onTurn,
  openingCards,
  relic,
  type RelicRule,
  rule,
  trigger,
} from './triggers';

const upgradesHand = deed('upgrade your hand', '升级所有手牌', (me) => changeCards(me, upgrade, ['hand']));
const confuses = deed('you become Confused', '你陷入混乱', (me) => void applyPower(me, 'CONFUSED', 1, me));
const dazes = (count: number): Deed => makes('DAZED', ['Dazed', '晕眩'], count, 'draw');

function gainAll(me: Hero, cards: readonly Card[]): void {
  for (const card of cards) createCard(me, card);
}

/** A rest site sets its counter. */
const teaSet = (energy: number): RelicRule =>
  trigger('In the fight after a rest site', '经过休息处后的下一场战斗开始时', energises(energy), (run) => ({
    beforeDraw(me, armed, _, held) {
      if (armed <= 0) return;
      held.amount = 0;
      run(me);
    },
  }));

const opensEliteFight = (me: Hero): boolean => me.turn === 1 && me.fight.setting.kind === 'elite';

/** The game's text says that it is free for the fight, but the game frees it for the turn. */
function fetchPower(me: Hero): void {
  const powers = me.draw.filter(({ type }) => type === 'power');
  const late = powers.filter((card) => !is(card, Keyword.innate));
  const card = me.fight.random.pick(late.length > 0 ? late : powers);
  if (card && takeFrom(me, 'draw', card)) place(me, forTurn(card, me.turn, 0, Keyword.free), 'hand');
}

const VAKUU_PLAYS = 13;
const takesFirst: Selector = (_, { cards, max }) => cards.slice(0, max);

/** Vakuu plays from the left, at the first enemy, and answers every selection himself. */
function vakuuPlays(me: Hero): void {
  const { fight } = me;
  const { selector } = fight;
  fight.selector = takesFirst;
  for (let left = VAKUU_PLAYS; left > 0 && !fight.outcome && !me.done; left--) {
    const index = me.hand.findIndex((card) => canPlay(me, card));
    if (index < 0) break;
    playCard(me, index, needsTarget(me, me.hand[index]!) ? livingFoes(fight)[0] : undefined);
  }
  fight.selector = selector;
}

export const openingRelics: Relics = {
  AKABEKO: relic('赤牛', 'uncommon', atFightStart(grants('VIGOR', 8))),
  ANCHOR: relic('锚', 'common', atFightStart(blocks(10))),
  BAG_OF_MARBLES: relic('弹珠袋', 'common', atFightStart(givesEnemies('VULNERABLE', 1)), {
    name: 'Bag of Marbles',
  }),
  BAG_OF_PREPARATION: relic('准备背包', 'common', openingCards, { name: 'Bag of Preparation' }),
  BELLOWS: relic('风箱', 'rare', afterFirstDraw(upgradesHand, 'afterDraw')),
  BIG_HAT: relic(
    '大帽子',
    'rare',
    afterFirstDraw(
      deed('gain 2 random Ethereal cards', '获得2张随机虚无牌', (me) => {
        const ethereal = generable(me).filter(({ keywords }) => keywords?.includes('ethereal'));
        gainAll(me, randomCards(me, 2, ethereal));
      }),
    ),
    { pool: 'NECROBINDER' },
  ),
  BIG_MUSHROOM: relic(
    '大蘑菇',
    'event',
    rule('Gives 20 max HP. Your first hand has 2 cards fewer.', '最大生命增加20点。起始手牌少抽2张。', {
      drawBonus: (me) => (me.turn === 1 ? -2 : 0),
    }),
  ),
  BLESSED_ANTLER: relic('赐福鹿角', 'ancient', also(moreEnergy, beforeFirstDraw(dazes(3)))),
  BLOOD_VIAL: relic('小血瓶', 'common', afterFirstDraw(heals(2))),
  BONE_TEA: relic('骨茶', 'event', forFights(1, 'afterDraw', upgradesHand)),
  BOOMING_CONCH: relic(
    '轰鸣海螺',
    'ancient',
    rule('An elite fight starts with 2 cards and ⚡ more.', '精英战开始时多抽2张牌，并获得⚡。', {
      drawBonus: (me) => (opensEliteFight(me) ? 2 : 0),
      turnStart(me) {
        if (opensEliteFight(me)) gainEnergy(me, 1);
      },
    }),
  ),
  BRONZE_SCALES: relic('铜质鳞片', 'common', atFightStart(grants('THORNS', 3))),
  CHOICES_PARADOX: relic(
    '选择悖论',
    'ancient',
    asking(
      afterFirstDraw(
        deed('take 1 of 5 random cards, which has Retain', '从5张随机牌中选1张，它带有保留', (me) => {
          const offer = randomCards(me, 5).map((card) => withKeywords(card, Keyword.retain));
          gainAll(me, choose(me, 'gain', offer));
        }),
        'afterDraw',
      ),
    ),
  ),
  CRACKED_CORE: relic('破损核心', 'starter', atFightStart(channels('LIGHTNING', '闪电', 1)), {
    pool: 'DEFECT',
  }),
  DATA_DISK: relic('数据磁盘', 'common', atFightStart(grants('FOCUS', 1)), { pool: 'DEFECT' }),
  DELICATE_FROND: relic(
    '娇嫩蕨草',
    'ancient',
    atFightStart(deed('your belt fills with random potions', '用随机药水填满空栏位', fillBelt)),
  ),
  DIAMOND_DIADEM: relic(
    '钻石头冠',
    'ancient',
    also(
      atFightStart(blocks(20)),
      rule('Your Block lasts into turn 2.', '格挡保留到第2回合。', {
        keepsBlock: (me) => (me.turn === 2 ? me.block : 0),
      }),
    ),
  ),
  DIVINE_DESTINY: relic('天命所归', 'starter', atFightStart(givesStars(7)), { pool: 'REGENT' }),
  DIVINE_RIGHT: relic('天赋君权', 'starter', atFightStart(givesStars(3)), { pool: 'REGENT' }),
  EMBER_TEA: relic('余烬茶', 'event', forFights(5, 'fightStart', grants('STRENGTH', 2))),
  FAKE_ANCHOR: relic('锚？？？', 'event', atFightStart(blocks(4)), { name: 'Anchor???' }),
  FAKE_BLOOD_VIAL: relic('小血瓶？？？', 'event', afterFirstDraw(heals(1)), { name: 'Blood Vial???' }),
  FAKE_SNECKO_EYE: relic('异蛇之眼？？？', 'event', atFightStart(confuses), { name: 'Snecko Eye???' }),
  FAKE_VENERABLE_TEA_SET: relic('古茶具套装？？？', 'event', teaSet(1), { name: 'Venerable Tea Set???' }),
  FENCING_MANUAL: relic(
    '击剑指南',
    'common',
    afterFirstDraw(deed('Forge 10', '铸造10', (me) => forge(me, 10))),
    { pool: 'REGENT' },
  ),
  FESTIVE_POPPER: relic('节日拉炮', 'common', afterFirstDraw(blasts(9), 'afterDraw')),
  FUNERARY_MASK: relic('葬礼面具', 'uncommon', beforeFirstDraw(makes('SOUL', ['Souls', '灵魂'], 3, 'draw')), {
    pool: 'NECROBINDER',
  }),
  GAMBLING_CHIP: relic(
    '赌博筹码',
    'rare',
    asking(
      afterFirstDraw(
        deed('you may discard any cards and draw as many', '你可以弃掉任意张牌，再抽同样多的牌', redraw),
        'afterDraw',
      ),
    ),
  ),
  GIRYA: relic(
    '壶铃',
    'rare',
    rule(
      'Lift it at up to 3 rest sites. Each lift gives 1 Strength in every fight.',
      '最多可在休息处举重3次，每次让你在每场战斗中获得1点力量。',
      { counter: 0, fightStart: (me, lifts) => void applyPower(me, 'STRENGTH', lifts, me) },
    ),
  ),
  GORGET: relic('护喉甲', 'common', atFightStart(grants('PLATING', 4))),
  INFUSED_CORE: relic(
    '注能核心',
    'starter',
    also(
      afterFirstDraw(channels('LIGHTNING', '闪电', 3)),
      rule('Lightning hits for 1 more.', '闪电的伤害增加1点。', {
        orbBonus: (_, __, { id }) => (id === 'LIGHTNING' ? 1 : 0),
      }),
    ),
    { pool: 'DEFECT' },
  ),
  JEWELED_MASK: relic(
    '宝石面具',
    'ancient',
    beforeFirstDraw(
      deed(
        'a random Power leaves your draw pile for your hand, free this turn',
        '抽牌堆中的一张随机能力牌进入手牌，本回合可免费打出',
        fetchPower,
      ),
    ),
  ),
  LANTERN: relic('灯笼', 'common', onTurn(1, energises(1))),
  NINJA_SCROLL: relic('忍术卷轴', 'shop', beforeFirstDraw(makes('SHIV', ['Shivs', '小刀'], 3, 'hand')), {
    pool: 'SILENT',
  }),
  ODDLY_SMOOTH_STONE: relic('意外光滑的石头', 'common', atFightStart(grants('DEXTERITY', 1))),
  ORANGE_DOUGH: relic(
    '橙色团块',
    'rare',
    afterFirstDraw(
      deed('gain 2 random Colorless cards', '获得2张随机无色牌', (me) =>
        gainAll(me, randomCards(me, 2, generable(me, 'colorless'))),
      ),
    ),
    { pool: 'REGENT' },
  ),
  PANTOGRAPH: relic(
    '缩放仪',
    'uncommon',
    trigger('As a boss fight starts', '首领战开始时', heals(25), (run) => ({
      fightStart(me) {
        if (me.fight.setting.kind === 'boss') run(me);
      },
    })),
  ),
  PETRIFIED_TOAD: relic(
    '石化蟾蜍',
    'uncommon',
    beforeFirstDraw(
      deed(
        'gain a Potion-Shaped Rock',
        '获得一块药水形状的石头',
        (me) => void gainPotion(me, me.fight.setting.rulebook.potions.get('POTION_SHAPED_ROCK')),
      ),
    ),
  ),
  PHILOSOPHERS_STONE: relic(
    '贤者之石',
    'ancient',
    also(moreEnergy, {
      ...atFightStart(givesEnemies('STRENGTH', 1)),
      foeJoined: (_, __, foe) => void applyPower(foe, 'STRENGTH', 1),
    }),
    { name: "Philosopher's Stone" },
  ),
  PHYLACTERY_UNBOUND: relic('无界命匣', 'starter', also(atFightStart(summons(5)), eachTurn(summons(2))), {
    pool: 'NECROBINDER',
  }),
  POWER_CELL: relic(
    '能量电池',
    'rare',
    beforeFirstDraw(
      deed(
        '2 cards that cost nothing leave your draw pile for your hand',
        '抽牌堆中的2张零费牌进入手牌',
        (me) => {
          const free = me.draw.filter((card) => costsNothing(me, card));
          for (const card of me.fight.random.sample(free, 2)) moveCard(me, card, 'draw', 'hand');
        },
      ),
    ),
    { pool: 'DEFECT' },
  ),
  RADIANT_PEARL: relic(
    '发光珍珠',
    'ancient',
    beforeFirstDraw(makes('LUMINESCE', ['Luminesce', '冷光'], 1, 'hand')),
  ),
  RED_MASK: relic('红面具', 'common', atFightStart(givesEnemies('WEAK', 1))),
  RING_OF_THE_SNAKE: relic('蛇之戒指', 'starter', openingCards, {
    name: 'Ring of the Snake',
    pool: 'SILENT',
  }),
  ROYAL_POISON: relic(
    '王室猛毒',
    'event',
    afterFirstDraw(
      deed('lose 4 HP', '失去4点生命', (me) => loseHp(me, 4)),
      'afterDraw',
    ),
  ),
  RUNIC_CAPACITOR: relic(
    '符文电容器',
    'shop',
    atFightStart(deed('gain 3 orb slots', '获得3个充能球栏位', (me) => changeOrbSlots(me, 3))),
    { pool: 'DEFECT' },
  ),
  SLING_OF_COURAGE: relic(
    '勇气投石索',
    'shop',
    trigger('As an elite fight starts', '精英战开始时', grants('STRENGTH', 2), (run) => ({
      fightStart(me) {
        if (me.fight.setting.kind === 'elite') run(me);
      },
    })),
    { name: 'Sling of Courage' },
  ),
  SNECKO_EYE: relic('异蛇之眼', 'ancient', also(moreCards(2), atFightStart(confuses))),
  STONE_CRACKER: relic(
    '碎石钻',
    'uncommon',
    atFightStart(
      deed('2 random cards are upgraded for this fight', '随机2张牌在本场战斗中升级', (me) => {
        const places = [...me.draw.keys()].filter((at) => canUpgrade(me.draw[at]!));
        for (const at of me.fight.random.sample(places, 2)) me.draw[at] = upgrade(me.draw[at]!);
      }),
    ),
  ),
  SWORD_OF_JADE: relic('玉之剑', 'event', atFightStart(grants('STRENGTH', 3)), { name: 'Sword of Jade' }),
  SYMBIOTIC_VIRUS: relic('共生病毒', 'uncommon', afterFirstDraw(channels('DARK', '黑暗', 1)), {
    pool: 'DEFECT',
  }),
  TEA_OF_DISCOURTESY: relic('无礼之茶', 'event', forFights(1, 'fightStart', dazes(2)), {
    name: 'Tea of Discourtesy',
  }),
  TOOLBOX: relic(
    '工具箱',
    'shop',
    asking(
      beforeFirstDraw(
        deed('take 1 of 3 random Colorless cards', '从3张随机无色牌中选1张', (me) =>
          gainAll(me, choose(me, 'gain', randomCards(me, 3, generable(me, 'colorless')))),
        ),
      ),
    ),
  ),
  TWISTED_FUNNEL: relic('扭曲漏斗', 'uncommon', atFightStart(givesEnemies('POISON', 4)), { pool: 'SILENT' }),
  VAJRA: relic('金刚杵', 'common', atFightStart(grants('STRENGTH', 1))),
  VENERABLE_TEA_SET: relic('古茶具套装', 'common', teaSet(2)),
  VERY_HOT_COCOA: relic('烫嘴可可', 'ancient', onTurn(1, energises(4))),
  VEXING_PUZZLEBOX: relic(
    '烦人机关盒',
    'rare',
    afterFirstDraw(
      deed('gain a random card, free this turn', '获得一张随机牌，本回合可免费打出', (me) =>
        gainFree(me, generable(me)),
      ),
      'afterDraw',
    ),
  ),
  WHISPERING_EARRING: relic(
    '低语耳环',
    'ancient',
    also(
      moreEnergy,
      rule('Vakuu takes your first turn.', '第一回合由瓦库替你出牌。', {
        turnStarted(me) {
          if (me.turn === 1) vakuuPlays(me);
        },
      }),
    ),
  ),
};
