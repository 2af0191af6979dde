import {
  amountOf,
  applyPower,
  type Behaviour,
  canUpgrade,
  type CardPlay,
  debuffsOf,
  energyWorth,
  type Hero,
  inFight,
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
    debuffs.reduce((total, held) => total + (held.trait.lent === id ? held.amount : 0), 0);
  const copies = debuffs.map(
    ({ trait, amount: n }) => [trait.id, trait.signed ? Math.min(0, n + lent(trait.id)) : n] as const,
  );
  strike(play, hero, 'target', amount);
  for (const foe of livingFoes(hero.fight))
    if (foe !== target) for (const [id, n] of copies) applyPower(foe, id, n, hero, play.card);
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
      discount: (hero, card) => card.vars.Energy! * inFight(hero, 'ethereals'),
      text: [
        'Deal {Damage} damage to all enemies. Each Ethereal card played in this fight makes it {Energy} cheaper.',
        '对所有敌人造成{Damage}点伤害。本场战斗每出过一张虚无牌，费用减{Energy}。',
      ],
    },
    BLIGHT_STRIKE: {
      zh: '荒疫打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [8, 10] },
      does: [hit, plusPer(inflict('DOOM', 0), dealt)],
      text: ['Deal {Damage} damage, and apply as much Doom.', '造成{Damage}点伤害，并给予等量灾厄。'],
    },
    BONE_SHARDS: {
      zh: '碎骨',
      rarity: 'uncommon',
      cost: 1,
      vars: { OstyDamage: [9, 12], Block: [9, 12] },
      does: [all(ostyHit), when((play) => play.hits > 0, block), ostyDies],
      text: [
        'Osty hits all enemies for {OstyDamage} damage, gives you {Block} Block, and dies.',
        '奥斯提对所有敌人造成{OstyDamage}点伤害，给你{Block}点格挡，然后死去。',
      ],
    },
    BURY: { zh: '埋葬', rarity: 'uncommon', cost: 4, vars: { Damage: [52, 63] }, does: [hit] },
    DEATH_MARCH: {
      zh: '死亡行军',
      rarity: 'uncommon',
      cost: 1,
      vars: { CalculationBase: [8, 9], ExtraDamage: [4, 6] },
      does: [hitPer(thisTurn('drawn'))],
      text: [
        'Deal {CalculationBase} damage, plus {ExtraDamage} per extra card drawn in this turn.',
        '造成{CalculationBase}点伤害，本回合每额外抽过一张牌再加{ExtraDamage}点。',
      ],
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
      text: [
        'Deal {Damage} damage. {Cards} random discarded cards are upgraded.',
        '造成{Damage}点伤害。弃牌堆里随机{Cards}张牌升级。',
      ],
    },
    ERADICATE: {
      zh: '根除',
      rarity: 'rare',
      cost: 'X',
      keywords: ['retain'],
      vars: { Damage: [11, 14] },
      does: [timesPer(hit, x)],
      text: ['Hits X times for {Damage} damage.', '命中X次，每次{Damage}点伤害。'],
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
      text: [
        'Osty hits for {OstyDamage} damage. Its first play of a turn also draws {Cards}.',
        '奥斯提造成{OstyDamage}点伤害。每回合首次打出时再抽{Cards}张牌。',
      ],
    },
    FLATTEN: {
      zh: '重压',
      rarity: 'common',
      cost: 2,
      vars: { OstyDamage: [12, 16] },
      does: [ostyHit],
      discount: ({ tally }, card) => (tally.ostyAttacks > 0 ? card.cost : 0),
      text: [
        'Osty hits for {OstyDamage} damage. It is free once he has attacked in this turn.',
        '奥斯提造成{OstyDamage}点伤害。他本回合攻击过则免费。',
      ],
    },
    GRAVEBLAST: {
      zh: '坟冢爆射',
      rarity: 'common',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Damage: [4, 6] },
      does: [hit, fetchFrom('discard')],
      text: [
        'Deal {Damage} damage. Pick a discarded card to take back.',
        '造成{Damage}点伤害。选一张弃牌拿回手中。',
      ],
      upgraded: { keywords: [] },
    },
    HANG: {
      zh: '吊杀',
      rarity: 'rare',
      cost: 1,
      vars: { Damage: [10, 13] },
      does: [hit, plusPer(inflict('HANG', 0), ({ target }) => Math.max(2, amountOf(target, 'HANG')))],
      text: [
        'Deal {Damage} damage. Each later Hang hits this target twice as hard as the last.',
        '造成{Damage}点伤害。此后每张吊杀对该目标的伤害都再加倍。',
      ],
    },
    HIGH_FIVE: {
      zh: '击掌',
      rarity: 'uncommon',
      cost: 2,
      vars: { OstyDamage: [11, 13], VulnerablePower: [2, 3] },
      does: [all(ostyHit), when(hasOsty, all(vulnerable))],
      playableIf: (hero) => livingOsty(hero) !== undefined,
      text: [
        'Osty hits all enemies for {OstyDamage} damage, and they get {VulnerablePower} Vulnerable.',
        '奥斯提对所有敌人造成{OstyDamage}点伤害，它们得到{VulnerablePower}层易伤。',
      ],
    },
    MISERY: {
      zh: '苦难',
      rarity: 'rare',
      cost: 0,
      vars: { Damage: [7, 9] },
      does: [misery],
      target: 'enemy',
      text: [
        "Deal {Damage} damage. The other enemies get the target's debuffs too.",
        '造成{Damage}点伤害。其他敌人也得到目标的负面效果。',
      ],
      upgraded: { keywords: ['retain'] },
    },
    POKE: { zh: '戳击', rarity: 'common', cost: 0, vars: { OstyDamage: [6, 9] }, does: [ostyHit] },
    PROTECTOR: {
      zh: '守护者',
      rarity: 'ancient',
      cost: [1, 0],
      vars: { CalculationBase: [10, 15], ExtraDamage: 1 },
      does: [hitPer(ostyMaxHp, 'ExtraDamage', ostyHit)],
      text: [
        'Osty hits for {CalculationBase} damage plus his max HP.',
        '奥斯提造成{CalculationBase}点伤害，再加上他的最大生命。',
      ],
    },
    PULL_FROM_BELOW: {
      name: 'Pull from Below',
      zh: '亡魂牵引',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [5, 7], CalculationBase: 0, CalculationExtra: 1 },
      does: [hitsPer(thisFight('ethereals'))],
      text: [
        'One hit of {Damage} damage per Ethereal card played in this fight.',
        '本场战斗每出过一张虚无牌，造成一次{Damage}点伤害。',
      ],
    },
    RATTLE: {
      zh: '猛晃',
      rarity: 'uncommon',
      cost: 1,
      vars: { OstyDamage: [7, 9], CalculationBase: 0, CalculationExtra: 1 },
      does: [timesPer(ostyHit, thisTurn('ostyAttacks'), 1)],
      text: [
        'Osty hits for {OstyDamage} damage, and again for each earlier attack of his in this turn.',
        '奥斯提造成{OstyDamage}点伤害，他本回合此前每攻击过一次就多命中一次。',
      ],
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
      text: [
        'Osty hits for {OstyDamage} damage. Playing a card of cost {Energy} or more brings it back from the discard pile.',
        '奥斯提造成{OstyDamage}点伤害。打出费用至少为{Energy}的牌时，它从弃牌堆回到手中。',
      ],
    },
    SCULPTING_STRIKE: {
      zh: '雕琢打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [9, 12] },
      does: [hit, giveKeyword(Keyword.ethereal, 'improve')],
      text: [
        'Deal {Damage} damage. Pick a card in your hand to become Ethereal.',
        '造成{Damage}点伤害。选一张手牌带上虚无。',
      ],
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
      text: [
        'Osty hits for {OstyDamage} damage. Pick a card in your hand to be retained from now on.',
        '奥斯提造成{OstyDamage}点伤害。选一张手牌带上保留。',
      ],
    },
    SOUL_STORM: {
      zh: '灵魂风暴',
      rarity: 'rare',
      cost: 1,
      vars: { CalculationBase: 9, ExtraDamage: [4, 6] },
      does: [hitPer(({ hero }) => countCards(hero.exhaust, isSoul))],
      text: [
        'Deal {CalculationBase} damage, plus {ExtraDamage} per exhausted Soul.',
        '造成{CalculationBase}点伤害，消耗堆中每张灵魂再加{ExtraDamage}点。',
      ],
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
      text: [
        'Osty hits for {CalculationBase} damage, plus {ExtraDamage} per other Osty Attack that you own.',
        '奥斯提造成{CalculationBase}点伤害，你每有一张其他奥斯提攻击牌再加{ExtraDamage}点。',
      ],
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
      text: [
        'Deal {Damage} damage. It grows by {Increase} for good.',
        '造成{Damage}点伤害。它的伤害永久加{Increase}。',
      ],
    },
    TIMES_UP: {
      name: "Time's Up",
      zh: '大限已至',
      rarity: 'rare',
      cost: 2,
      vars: { CalculationBase: 0, ExtraDamage: 1 },
      does: [hitPer(onTarget('DOOM'))],
      text: ["Hits for as much as the target's Doom.", '目标有多少灾厄，就造成多少伤害。'],
      upgraded: { keywords: ['retain'] },
    },
    UNLEASH: {
      zh: '出击',
      rarity: 'basic',
      cost: 1,
      vars: { CalculationBase: [6, 9], ExtraDamage: 1 },
      does: [hitPer(({ hero }) => hero.osty?.hp ?? 0, 'ExtraDamage', ostyHit)],
      text: [
        'Osty hits for {CalculationBase} damage plus his HP.',
        '奥斯提造成{CalculationBase}点伤害，再加上他的生命。',
      ],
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
