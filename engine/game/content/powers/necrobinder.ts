import {
  addCard,
  addSpoil,
  applyPower,
  createCard,
  damage,
  drawCards,
  energyWorth,
  gainBlock,
  generable,
  type Hero,
  type Hit,
  isDebuff,
  isFoe,
  isOsty,
  itsAmount,
  Keyword,
  livingFoes,
  loseHp,
  randomFoe,
  summon,
  token,
  withKeywords,
} from '../../fight';
import { attacksStarted, type CardTest, isEthereal, isSoul } from '../cards/kinds';
import { rollCards } from '../cards/making';
import type { Powers } from '../records';
import {
  blocks,
  everyNth,
  expires,
  gains,
  hurtsOne,
  ifCard,
  inOrder,
  makesToken,
  nextIsFree,
} from './card-hooks';
import { lends } from './lent';

function doomsByDamage(me: Hero, n: number, hit: Hit): void {
  if (hit.attack) applyPower(hit.target!, 'DOOM', n * (hit.blocked + hit.lost), me);
}

const isEtherealCard: CardTest = (card, hero) => isEthereal(hero, card);
const cacophony = everyNth(33, hurtsOne);

export const necrobinderPowers: Powers<Hero> = {
  BORROWED_TIME: {
    zh: '预借时间',
    text: ['Your cards are {Amount} dearer in this turn.', '本回合你的牌费用加{Amount}。'],
    debuff: true,
    fades: 'turnEnd',
    costBonus: itsAmount,
  },
  CACOPHONY: {
    zh: '不谐合曲',
    text: [
      'After each 33 draws by the party, a random enemy takes {Amount} damage.',
      '全队每抽33张牌，一个随机敌人受到{Amount}点伤害。',
    ],
    instanced: true,
    drew: cacophony,
    allyDrew: cacophony,
  },
  CALCIFY: {
    zh: '钙化',
    text: ['Osty hits for {Amount} more.', '奥斯提的伤害加{Amount}。'],
    helpsOsty: true,
    dealBonus: (_, n, { source }) => (isOsty(source) ? n : 0),
  },
  CALL_OF_THE_VOID: {
    name: 'Call of the Void',
    zh: '虚空之唤',
    text: [
      'Each turn gives random cards, made Ethereal: {Amount}.',
      '每回合得到{Amount}张带有虚无的随机牌。',
    ],
    beforeDraw(me, n) {
      for (const card of rollCards(me, n, generable(me)))
        createCard(me, withKeywords(card, Keyword.ethereal));
    },
  },
  COUNTDOWN: {
    zh: '倒数计时',
    text: ['Each turn gives a random enemy {Amount} Doom.', '每回合一个随机敌人得到{Amount}层灾厄。'],
    turnStart(me, n) {
      const foe = randomFoe(me.fight);
      if (foe) applyPower(foe, 'DOOM', n, me);
    },
  },
  DANSE_MACABRE: {
    zh: '死亡之舞',
    text: [
      'Each card of cost 2 or more gives {Amount} Block.',
      '每出一张费用至少为2的牌，得到{Amount}点格挡。',
    ],
    beforePlay(me, n, play) {
      if (energyWorth(play) >= 2) gainBlock(me, n);
    },
  },
  DEMESNE: {
    zh: '领域',
    text: [
      'Each turn gives {Amount} more energy, and draws as many more.',
      '每回合多得{Amount}点能量，并多抽等量的牌。',
    ],
    drawBonus: itsAmount,
    energyBonus: itsAmount,
  },
  DEVOUR_LIFE: {
    zh: '吞噬生命',
    text: ['Each Soul that you play summons {Amount}.', '每出一张灵魂就召唤{Amount}。'],
    afterPlay: ifCard(isSoul, summon),
  },
  ENFEEBLING_TOUCH: { zh: '弱化之触', ...lends('STRENGTH', -1) },
  FORBIDDEN_GRIMOIRE: {
    zh: '禁忌魔典',
    text: [
      'After the fight, you may take cards out of your deck: {Amount}.',
      '战斗后可以从牌组去掉{Amount}张牌。',
    ],
    victory: (me, amount) => addSpoil(me, { kind: 'removal', amount }),
  },
  FRIENDSHIP: {
    zh: '友谊',
    text: ['Each turn gives {Amount} more energy.', '每回合多得{Amount}点能量。'],
    energyBonus: itsAmount,
  },
  HAUNT: {
    zh: '纠缠',
    text: [
      'Each Soul that you play costs a random enemy {Amount} HP.',
      '每出一张灵魂，一个随机敌人失去{Amount}点生命。',
    ],
    afterPlay: ifCard(isSoul, (me, n) => loseHp(randomFoe(me.fight), n)),
  },
  LETHALITY: {
    zh: '致死性',
    text: ["A turn's first Attack hits {Amount}% harder.", '每回合第一张攻击牌的伤害提高{Amount}%。'],
    helpsOsty: true,
    dealScale: (me, n) => (attacksStarted(me) <= (me.playing ? 1 : 0) ? 1 + n / 100 : 1),
  },
  NECRO_MASTERY: {
    zh: '亡灵精通',
    text: ['Every enemy loses whatever HP Osty loses.', '奥斯提失去多少生命，每个敌人就失去多少。'],
    ostyLost(me, n, lost) {
      for (const foe of livingFoes(me.fight)) loseHp(foe, n * lost, me);
    },
  },
  NEUROSURGE: {
    zh: '精神过载',
    text: ['Each turn gives you {Amount} Doom.', '每回合你得到{Amount}层灾厄。'],
    debuff: true,
    turnStart: gains('DOOM'),
  },
  PAGESTORM: {
    zh: '书页风暴',
    text: ['Each Ethereal card that you draw draws {Amount} more.', '每抽到一张虚无牌，再抽{Amount}张。'],
    drew(me, n, card) {
      if (isEthereal(me, card)) drawCards(me, n);
    },
  },
  REAPER_FORM: {
    zh: '死神形态',
    text: ['Your hits also give as much Doom as their damage.', '你的命中还会给予与伤害等量的灾厄。'],
    dealt: doomsByDamage,
  },
  SENTRY_MODE: {
    zh: '哨卫模式',
    text: ['Each turn gives {Amount} Sweeping Gaze.', '每回合得到{Amount}张扫荡凝视。'],
    beforeDraw: makesToken('SWEEPING_GAZE'),
  },
  SHROUD: {
    zh: '厄运之衣',
    text: ['Giving Doom gives you {Amount} Block.', '每次给予灾厄，你得到{Amount}点格挡。'],
    applied(me, n, { power }) {
      if (power.id === 'DOOM') gainBlock(me, n);
    },
  },
  SLEIGHT_OF_FLESH: {
    name: 'Sleight of Flesh',
    zh: '血肉戏法',
    text: [
      'Each debuff that you give an enemy also deals {Amount} damage.',
      '你给敌人的每个负面效果还会造成{Amount}点伤害。',
    ],
    applied(me, n, { power, target, amount }) {
      if (isFoe(target) && isDebuff(power, amount)) damage(target, n, me);
    },
  },
  SOULBOUND: {
    zh: '灵魂绑定',
    text: [
      'Each Soul that the partner makes adds {Amount} to this draw pile.',
      '对方每生成一张灵魂，这边的抽牌堆就加入{Amount}张。',
    ],
    allyCreated(me, n, card) {
      if (isSoul(card)) for (let left = n; left > 0; left--) addCard(me, token(me, 'SOUL'), 'draw');
    },
  },
  SPIRIT_OF_ASH: {
    name: 'Spirit of Ash',
    zh: '灰烬之灵',
    text: ['Each Ethereal card that you play gives {Amount} Block.', '每出一张虚无牌得到{Amount}点格挡。'],
    beforePlay: ifCard(isEtherealCard, blocks),
  },
  SUMMON_NEXT_TURN: {
    zh: '下回合召唤',
    text: ['The next turn summons {Amount}.', '下回合召唤{Amount}。'],
    afterDraw: inOrder(summon, expires),
  },
  UNDERWORLD: {
    zh: '幽冥之界',
    text: [
      "Your partner's hits of this turn also give as much Doom as their damage.",
      '本回合队友的命中还会给予与伤害等量的灾厄。',
    ],
    fades: 'roundEnd',
    allyDealt: doomsByDamage,
  },
  VEILPIERCER: {
    zh: '刺破帷幕',
    text: ['Your next Ethereal card is free.', '你的下一张虚无牌免费。'],
    ...nextIsFree(isEtherealCard),
  },
};
