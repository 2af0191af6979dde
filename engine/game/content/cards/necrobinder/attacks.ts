import {
  amountOf,
  applyPower,
  type Behaviour,
  canUpgrade,
  type CardPlay,
  debuffsOf,
  energyWorth,
  type Hero,
  is,
  Keyword,
  livingFoes,
  livingOsty,
  replaceCard,
  strike,
  upgrade,
} from '../../../fight';
import {
  all,
  block,
  create,
  dealt,
  draw,
  gain,
  hit,
  hitPer,
  inflict,
  onTarget,
  ostyHit,
  plusPer,
  special,
  thisFight,
  thisTurn,
  timesPer,
  vulnerable,
  when,
  x,
} from '../../parts';
import type { Cards } from '../../records';
import { growForGood, noteTurn, sharpened } from '../changing';
import { fetchFrom, giveKeyword } from '../choosing';
import { hasOsty, hitsPer, ostyDies, ostyMaxHp, owned } from '../common-parts';
import { countCards, isSoul } from '../kinds';
import { recall } from '../moving';

const upgradeDiscards = special(({ hero }, amount) => {
  for (const card of hero.fight.random.sample(hero.discard.filter(canUpgrade), amount))
    replaceCard(hero, 'discard', card, upgrade(card));
}, 'Cards');

const isFirstFetch = (play: CardPlay): boolean => hasOsty(play) && play.card!.memo !== play.hero.turn;

/** Spreads the debuffs that the enemy had before the hit. A stat lost for the turn comes with its loan. */
const misery = special((play, amount) => {
  const { hero, target } = play;
  if (target === undefined) return;
  const debuffs = debuffsOf(target);
  const lent = (id: string): number =>
    debuffs.reduce((total, held) => total + (held.trait.loan === id ? held.amount : 0), 0);
  const copies = debuffs.map(
    ({ trait, amount: n }) => [trait.id, trait.signed ? Math.min(0, n + lent(trait.id)) : n] as const,
  );
  strike(play, hero, 'target', amount);
  for (const foe of livingFoes(hero.fight))
    if (foe !== target) for (const [id, n] of copies) applyPower(foe, id, n, hero);
}, 'Damage');

const returnOnCostlyCard: Behaviour<Hero> = {
  afterPlay(me, _, play) {
    const worth = energyWorth(play);
    if (worth > 0)
      recall(me, (card) => card.def.id === 'RIGHT_HAND_HAND' && worth >= card.vars.Energy!, ['discard']);
  },
};

const ostyAttackCards = owned((card) => is(card, Keyword.ostyAttack));

export const necrobinderAttacks: Cards = {
  attack: {
    BANSHEES_CRY: {
      name: "Banshee's Cry",
      zh: '女妖之嚎',
      rarity: 'rare',
      cost: [9, 7],
      vars: { Damage: 33, Energy: 2 },
      does: [all(hit)],
      discount: ({ tally, earlier }, card) => card.vars.Energy! * (tally.ethereals + earlier.ethereals),
    },
    BLIGHT_STRIKE: {
      zh: '荒疫打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [8, 10] },
      does: [hit, plusPer(inflict('DOOM', 0), dealt)],
    },
    BONE_SHARDS: {
      zh: '碎骨',
      rarity: 'uncommon',
      cost: 1,
      vars: { OstyDamage: [9, 12], Block: [9, 12] },
      does: [all(ostyHit), when((play) => play.hits > 0, block), ostyDies],
    },
    BURY: { zh: '埋葬', rarity: 'uncommon', cost: 4, vars: { Damage: [52, 63] }, does: [hit] },
    DEATH_MARCH: {
      zh: '死亡行军',
      rarity: 'uncommon',
      cost: 1,
      vars: { CalculationBase: [8, 9], ExtraDamage: [4, 6] },
      does: [hitPer(thisTurn('drawn'))],
    },
    DEBILITATE: {
      zh: '摧残',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [10, 12], DebilitatePower: [2, 3] },
      does: [hit, inflict('DEBILITATE')],
    },
    DEFILE: {
      zh: '玷污',
      rarity: 'common',
      cost: 1,
      keywords: ['ethereal'],
      vars: { Damage: [13, 17] },
      does: [hit],
    },
    DRAIN_POWER: {
      zh: '能量汲取',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [10, 12], Cards: [2, 3] },
      does: [hit, upgradeDiscards],
    },
    ERADICATE: {
      zh: '根除',
      rarity: 'rare',
      cost: 'X',
      keywords: ['retain'],
      vars: { Damage: [11, 14] },
      does: [timesPer(hit, x)],
    },
    FEAR: {
      zh: '恐惧',
      rarity: 'common',
      cost: 1,
      keywords: ['ethereal'],
      vars: { Damage: [7, 8], VulnerablePower: [1, 2] },
      does: [hit, vulnerable],
    },
    FETCH: {
      zh: '取回',
      rarity: 'uncommon',
      cost: 0,
      vars: { OstyDamage: [3, 6], Cards: 1 },
      does: [ostyHit, when(isFirstFetch, draw()), noteTurn],
    },
    FLATTEN: {
      zh: '重压',
      rarity: 'common',
      cost: 2,
      vars: { OstyDamage: [12, 16] },
      does: [ostyHit],
      discount: ({ tally }, card) => (tally.ostyAttacks > 0 ? card.cost : 0),
    },
    GRAVEBLAST: {
      zh: '坟冢爆射',
      rarity: 'common',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Damage: [4, 6] },
      does: [hit, fetchFrom('discard')],
      upgraded: { keywords: [] },
    },
    HANG: {
      zh: '吊杀',
      rarity: 'rare',
      cost: 1,
      vars: { Damage: [10, 13] },
      does: [hit, plusPer(inflict('HANG', 0), ({ target }) => Math.max(2, amountOf(target, 'HANG')))],
    },
    HIGH_FIVE: {
      zh: '击掌',
      rarity: 'uncommon',
      cost: 2,
      vars: { OstyDamage: [11, 13], VulnerablePower: [2, 3] },
      does: [all(ostyHit), when(hasOsty, all(vulnerable))],
      playableIf: (hero) => livingOsty(hero) !== undefined,
    },
    MISERY: {
      zh: '苦难',
      rarity: 'rare',
      cost: 0,
      vars: { Damage: [7, 9] },
      does: [misery],
      target: 'enemy',
      upgraded: { keywords: ['retain'] },
    },
    POKE: { zh: '戳击', rarity: 'common', cost: 0, vars: { OstyDamage: [6, 9] }, does: [ostyHit] },
    PROTECTOR: {
      zh: '守护者',
      rarity: 'ancient',
      cost: [1, 0],
      vars: { CalculationBase: [10, 15], ExtraDamage: 1 },
      does: [hitPer(ostyMaxHp, 'ExtraDamage', ostyHit)],
    },
    PULL_FROM_BELOW: {
      name: 'Pull from Below',
      zh: '亡魂牵引',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [5, 7], CalculationBase: 0, CalculationExtra: 1 },
      does: [hitsPer(thisFight('ethereals'))],
    },
    RATTLE: {
      zh: '猛晃',
      rarity: 'uncommon',
      cost: 1,
      vars: { OstyDamage: [7, 9], CalculationBase: 0, CalculationExtra: 1 },
      does: [timesPer(ostyHit, thisTurn('ostyAttacks'), 1)],
    },
    REAP: {
      zh: '收割',
      rarity: 'common',
      cost: 3,
      keywords: ['retain'],
      vars: { Damage: [27, 33] },
      does: [hit],
    },
    REAVE: {
      zh: '剥夺',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [10, 13], Cards: 1 },
      does: [hit, create('SOUL', 'Cards', 'draw')],
      upgraded: { does: [hit, create('SOUL+', 'Cards', 'draw')] },
    },
    RIGHT_HAND_HAND: {
      zh: '得力助手',
      rarity: 'uncommon',
      cost: 0,
      vars: { OstyDamage: [4, 6], Energy: 2 },
      does: [ostyHit],
      watcher: returnOnCostlyCard,
    },
    SCULPTING_STRIKE: {
      zh: '雕琢打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [9, 12] },
      does: [hit, giveKeyword(Keyword.ethereal, 'improve')],
    },
    SEVERANCE: {
      zh: '切断',
      rarity: 'uncommon',
      cost: 2,
      vars: { Damage: [13, 18] },
      does: [hit, create('SOUL', 1, 'draw'), create('SOUL', 1, 'discard'), create('SOUL')],
    },
    SIC_EM: {
      name: "Sic 'Em",
      zh: '紧追不放',
      rarity: 'uncommon',
      cost: 1,
      vars: { OstyDamage: [5, 6], SicEmPower: [3, 4] },
      does: [ostyHit, inflict('SIC_EM')],
    },
    SNAP: {
      zh: '响指',
      rarity: 'common',
      cost: 1,
      vars: { OstyDamage: [7, 10] },
      does: [ostyHit, giveKeyword(Keyword.retain, 'retain')],
    },
    SOUL_STORM: {
      zh: '灵魂风暴',
      rarity: 'rare',
      cost: 1,
      vars: { CalculationBase: 9, ExtraDamage: [4, 6] },
      does: [hitPer(({ hero }) => countCards(hero.exhaust, isSoul))],
    },
    SOW: {
      zh: '播种',
      rarity: 'common',
      cost: 1,
      keywords: ['retain'],
      vars: { Damage: [8, 11] },
      does: [all(hit)],
    },
    SQUEEZE: {
      zh: '榨取',
      rarity: 'rare',
      cost: 3,
      vars: { CalculationBase: [25, 30], ExtraDamage: [5, 6] },
      does: [hitPer((play) => Math.max(0, ostyAttackCards(play) - 1), 'ExtraDamage', ostyHit)],
    },
    STRIKE_NECROBINDER: {
      name: 'Strike',
      zh: '打击',
      rarity: 'basic',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [6, 9] },
      does: [hit],
    },
    THE_SCYTHE: {
      zh: '巨镰',
      rarity: 'rare',
      cost: 2,
      keywords: ['exhaust'],
      vars: { Increase: [5, 7], Damage: 13 },
      does: [hit, growForGood(sharpened)],
    },
    TIMES_UP: {
      name: "Time's Up",
      zh: '大限已至',
      rarity: 'rare',
      cost: 2,
      vars: { CalculationBase: 0, ExtraDamage: 1 },
      does: [hitPer(onTarget('DOOM'))],
      upgraded: { keywords: ['retain'] },
    },
    UNLEASH: {
      zh: '出击',
      rarity: 'basic',
      cost: 1,
      vars: { CalculationBase: [6, 9], ExtraDamage: 1 },
      does: [hitPer(({ hero }) => hero.osty?.hp ?? 0, 'ExtraDamage', ostyHit)],
    },
    VEILPIERCER: {
      zh: '刺破帷幕',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [10, 13] },
      does: [hit, gain('VEILPIERCER', 1)],
    },
  },
};
