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
  Keyword,
  livingFoes,
  loseHp,
  randomFoe,
  summon,
  token,
  withKeywords,
} from '../../fight';
import { type CardTest, isEthereal, isSoul } from '../cards/kinds';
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
  BORROWED_TIME: { zh: '预借时间', debuff: true, fades: 'turnEnd', costBonus: (_, n) => n },
  CACOPHONY: { zh: '不谐合曲', instanced: true, drew: cacophony, allyDrew: cacophony },
  CALCIFY: { zh: '钙化', helpsOsty: true, dealBonus: (_, n, { source }) => (isOsty(source) ? n : 0) },
  CALL_OF_THE_VOID: {
    name: 'Call of the Void',
    zh: '虚空之唤',
    beforeDraw(me, n) {
      for (const card of rollCards(me, n, generable(me)))
        createCard(me, withKeywords(card, Keyword.ethereal));
    },
  },
  COUNTDOWN: {
    zh: '倒数计时',
    turnStart(me, n) {
      const foe = randomFoe(me.fight);
      if (foe) applyPower(foe, 'DOOM', n, me);
    },
  },
  DANSE_MACABRE: {
    zh: '死亡之舞',
    beforePlay(me, n, play) {
      if (energyWorth(play) >= 2) gainBlock(me, n);
    },
  },
  DEMESNE: { zh: '领域', drawBonus: (_, n) => n, energyBonus: (_, n) => n },
  DEVOUR_LIFE: { zh: '吞噬生命', afterPlay: ifCard(isSoul, summon) },
  ENFEEBLING_TOUCH: { zh: '弱化之触', ...lends('STRENGTH', -1) },
  FORBIDDEN_GRIMOIRE: { zh: '禁忌魔典', victory: (me, amount) => addSpoil(me, { kind: 'removal', amount }) },
  FRIENDSHIP: { zh: '友谊', energyBonus: (_, n) => n },
  HAUNT: { zh: '纠缠', afterPlay: ifCard(isSoul, (me, n) => loseHp(randomFoe(me.fight), n)) },
  LETHALITY: {
    zh: '致死性',
    helpsOsty: true,
    dealScale: (me, n) => (me.tally.attacks === 0 ? 1 + n / 100 : 1),
  },
  NECRO_MASTERY: {
    zh: '亡灵精通',
    ostyLost(me, n, lost) {
      for (const foe of livingFoes(me.fight)) loseHp(foe, n * lost, me);
    },
  },
  NEUROSURGE: { zh: '精神过载', debuff: true, turnStart: gains('DOOM') },
  PAGESTORM: {
    zh: '书页风暴',
    drew(me, n, card) {
      if (isEthereal(me, card)) drawCards(me, n);
    },
  },
  REAPER_FORM: { zh: '死神形态', dealt: doomsByDamage },
  SENTRY_MODE: { zh: '哨卫模式', beforeDraw: makesToken('SWEEPING_GAZE') },
  SHROUD: {
    zh: '厄运之衣',
    applied(me, n, { power }) {
      if (power.id === 'DOOM') gainBlock(me, n);
    },
  },
  SLEIGHT_OF_FLESH: {
    name: 'Sleight of Flesh',
    zh: '血肉戏法',
    applied(me, n, { power, target, amount }) {
      if (isFoe(target) && isDebuff(power, amount)) damage(target, n, me);
    },
  },
  SOULBOUND: {
    zh: '灵魂绑定',
    allyCreated(me, n, card) {
      if (isSoul(card)) for (let left = n; left > 0; left--) addCard(me, token(me, 'SOUL'), 'draw');
    },
  },
  SPIRIT_OF_ASH: { name: 'Spirit of Ash', zh: '灰烬之灵', beforePlay: ifCard(isEtherealCard, blocks) },
  SUMMON_NEXT_TURN: { zh: '下回合召唤', turnStart: inOrder(summon, expires) },
  UNDERWORLD: { zh: '幽冥之界', fades: 'roundEnd', allyDealt: doomsByDamage },
  VEILPIERCER: { zh: '刺破帷幕', ...nextIsFree(isEtherealCard) },
};
