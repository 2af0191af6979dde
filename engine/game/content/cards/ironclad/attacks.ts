import {
  type Card,
  type Count,
  drawCard,
  exhaustCards,
  has,
  type Hero,
  inFight,
  is,
  Keyword,
  newCardPlay,
  shownDamage,
} from '../../../fight';
import {
  all,
  bleed,
  block,
  create,
  draw,
  fatal,
  gain,
  hit,
  hitPer,
  inflict,
  moved,
  onTarget,
  part,
  party,
  plusPer,
  random,
  special,
  strength,
  thisFight,
  times,
  timesPer,
  varOf,
  vulnerable,
  when,
  x,
} from '../../parts';
import type { Cards } from '../../records';
import { sharpen, sharpened } from '../changing';
import { putOnTop } from '../choosing';
import { hitTwice, ownBlock, owned } from '../common-parts';
import { isAttack } from '../kinds';
import { exhaustHand, exhaustRandom, playsFromExhaust } from '../moving';

const isVulnerable: Count = ({ target }) => Number(has(target, 'VULNERABLE'));
const spiteRepeats: Count = (play) => (play.hero.tally.wounds > 0 ? varOf(play, 'Repeat') - 1 : 0);

function exhaustedByAll({ fight }: Hero): number {
  let total = 0;
  for (const hero of fight.heroes) total += inFight(hero, 'exhausted');
  return total;
}

/** Hellraiser plays each drawn Strike back into the discard pile, so the draws need an end. */
const MOST_DRAWS = 100;

const drawThroughAttacks = special(({ hero }) => {
  for (let left = MOST_DRAWS; left > 0 && isAttack(drawCard(hero)); left--);
});

/** One hit of a card, as it shows without a target. */
function damageOf(hero: Hero, card: Card): number {
  const blow = card.effects.find(({ op }) => op === 'attack' || op === 'ostyAttack');
  const extra =
    blow?.per?.adds === 'amount'
      ? blow.per.each * blow.per.count(newCardPlay(hero, card, card.vars, undefined))
      : 0;
  return shownDamage(hero, undefined, (blow?.amount ?? card.vars.Damage ?? 0) + extra, card);
}

const absorbAttack = special((play) => {
  const { hero } = play;
  const card = hero.fight.random.pick(hero.hand.filter(isAttack));
  if (card === undefined) return;
  play.card = sharpened(play.card!, damageOf(hero, card));
  exhaustCards(hero, [card]);
});

export const ironcladAttacks: Cards = {
  attack: {
    ANGER: {
      zh: '愤怒',
      rarity: 'common',
      cost: 0,
      vars: { Damage: [6, 8] },
      does: [hit, create('COPY', 1, 'discard')],
    },
    ASHEN_STRIKE: {
      zh: '灰烬打击',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['strike'],
      vars: { CalculationBase: 6, ExtraDamage: [3, 4] },
      does: [hitPer(({ hero }) => hero.exhaust.length)],
      text: [
        'Deal {CalculationBase} damage, plus {ExtraDamage} per exhausted card.',
        '造成{CalculationBase}点伤害，消耗堆中每张牌再加{ExtraDamage}点。',
      ],
    },
    BASH: {
      zh: '痛击',
      rarity: 'basic',
      cost: 2,
      vars: { Damage: [8, 10], VulnerablePower: [2, 3] },
      does: [hit, vulnerable],
    },
    BLUDGEON: { zh: '重锤', rarity: 'uncommon', cost: 3, vars: { Damage: [32, 42] }, does: [hit] },
    BODY_SLAM: {
      zh: '全身撞击',
      rarity: 'common',
      cost: [1, 0],
      vars: { CalculationBase: 0, ExtraDamage: 1 },
      does: [hitPer(ownBlock)],
      text: ['Hits for as much as your Block.', '你有多少格挡，就造成多少伤害。'],
    },
    BREAK: {
      zh: '破击',
      rarity: 'ancient',
      cost: 1,
      vars: { Damage: [20, 30], VulnerablePower: [5, 7] },
      does: [hit, vulnerable],
    },
    BREAKTHROUGH: {
      zh: '突破',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [9, 13], HpLoss: 1 },
      does: [bleed, all(hit)],
    },
    BULLY: {
      zh: '欺凌',
      rarity: 'uncommon',
      cost: 0,
      vars: { CalculationBase: 4, ExtraDamage: [2, 3] },
      does: [hitPer(onTarget('VULNERABLE'))],
      text: [
        'Deal {CalculationBase} damage, plus {ExtraDamage} per Vulnerable on the target.',
        '造成{CalculationBase}点伤害，目标每层易伤再加{ExtraDamage}点。',
      ],
    },
    CINDER: {
      zh: '余烬',
      rarity: 'common',
      cost: 2,
      vars: { Damage: [18, 24] },
      does: [hit, exhaustRandom],
      text: [
        'Deal {Damage} damage. A random card in your hand is exhausted.',
        '造成{Damage}点伤害。手中一张随机牌被消耗。',
      ],
    },
    CONFLAGRATION: {
      zh: '焚烧',
      rarity: 'rare',
      cost: 1,
      vars: { Damage: 2, Repeat: [4, 5] },
      does: [times(all(hit))],
    },
    DISMANTLE: {
      zh: '拆卸',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [8, 10] },
      does: [timesPer(hit, isVulnerable, 1)],
      text: [
        'Deal {Damage} damage, twice against a Vulnerable target.',
        '造成{Damage}点伤害，对易伤的目标命中两次。',
      ],
    },
    FEED: {
      zh: '狂宴',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      notGenerated: true,
      vars: { Damage: [10, 12], MaxHp: [3, 4] },
      does: [hit, when(fatal, part('maxHp', 'MaxHp'))],
      text: [
        'Deal {Damage} damage. A Fatal hit adds {MaxHp} to your max HP.',
        '造成{Damage}点伤害。斩杀则最大生命加{MaxHp}。',
      ],
    },
    FIEND_FIRE: {
      zh: '恶魔之焰',
      rarity: 'rare',
      cost: 2,
      keywords: ['exhaust'],
      vars: { Damage: [7, 10] },
      does: [exhaustHand(), timesPer(hit, moved)],
      text: [
        'Your whole hand is exhausted, and each card makes a hit of {Damage} damage.',
        '消耗全部手牌，每张造成一次{Damage}点伤害。',
      ],
    },
    FIGHT_ME: {
      name: 'Fight Me!',
      zh: '与我一战！',
      rarity: 'uncommon',
      cost: 2,
      vars: { EnemyStrength: 1, Damage: [5, 6], Repeat: 2, StrengthPower: [3, 4] },
      does: [times(hit), strength, inflict('STRENGTH', 'EnemyStrength')],
    },
    HEADBUTT: {
      zh: '头槌',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [9, 12] },
      does: [hit, putOnTop],
      text: [
        'Deal {Damage} damage. Pick a discarded card to draw next.',
        '造成{Damage}点伤害。选一张弃牌置于抽牌堆顶。',
      ],
    },
    HEMOKINESIS: {
      zh: '御血术',
      rarity: 'uncommon',
      cost: 1,
      vars: { HpLoss: 2, Damage: [15, 20] },
      does: [bleed, hit],
    },
    HOWL_FROM_BEYOND: {
      name: 'Howl from Beyond',
      zh: '彼岸咆哮',
      rarity: 'uncommon',
      cost: 3,
      vars: { Damage: [18, 24] },
      does: [all(hit)],
      watcher: { turnClosing: playsFromExhaust('HOWL_FROM_BEYOND') },
      text: [
        'Deal {Damage} damage to all enemies. Once exhausted, it plays itself as your turn ends.',
        '对所有敌人造成{Damage}点伤害。被消耗后，在回合结束时自动打出。',
      ],
    },
    IRON_WAVE: {
      zh: '铁斩波',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [5, 7], Block: [5, 7] },
      does: [block, hit],
    },
    MANGLE: {
      zh: '凌虐',
      rarity: 'rare',
      cost: 3,
      vars: { StrengthLoss: [10, 15], Damage: [20, 26] },
      does: [hit, inflict('MANGLE', 'StrengthLoss')],
    },
    MIDNIGHT: {
      zh: '午夜',
      rarity: 'rare',
      cost: 12,
      coopOnly: true,
      vars: { Damage: [60, 72] },
      does: [hit],
      discount: exhaustedByAll,
      text: [
        'Deal {Damage} damage. Each card that any player has exhausted in this fight makes it 1 cheaper.',
        '造成{Damage}点伤害。本场战斗中任何玩家每消耗一张牌，费用减1。',
      ],
    },
    MOLTEN_FIST: {
      zh: '熔融之拳',
      rarity: 'common',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Damage: [10, 14] },
      does: [hit, plusPer(inflict('VULNERABLE', 0), onTarget('VULNERABLE'))],
      text: [
        "Deal {Damage} damage. The target's Vulnerable doubles.",
        '造成{Damage}点伤害。目标的易伤加倍。',
      ],
    },
    OUTRAGE: {
      zh: '群情激愤',
      rarity: 'uncommon',
      cost: 0,
      coopOnly: true,
      vars: { Damage: [9, 13] },
      does: [hit, party(create('COPY', 1, 'discard'))],
    },
    PACTS_END: {
      name: "Pact's End",
      zh: '契约终结',
      rarity: 'rare',
      cost: 0,
      vars: { Damage: [18, 24], Cards: 3 },
      does: [when((play) => play.hero.exhaust.length >= varOf(play, 'Cards'), all(hit))],
      text: [
        'Deal {Damage} damage to all enemies, but only with at least {Cards} exhausted cards.',
        '消耗堆至少有{Cards}张牌时，才对所有敌人造成{Damage}点伤害。',
      ],
    },
    PERFECTED_STRIKE: {
      zh: '完美打击',
      rarity: 'common',
      cost: 2,
      keywords: ['strike'],
      vars: { CalculationBase: 6, ExtraDamage: [2, 3] },
      does: [hitPer(owned((card) => is(card, Keyword.strike)))],
      text: [
        'Deal {CalculationBase} damage, plus {ExtraDamage} per Strike card that you own.',
        '造成{CalculationBase}点伤害，你每有一张打击牌再加{ExtraDamage}点。',
      ],
    },
    PILLAGE: {
      zh: '劫掠',
      rarity: 'uncommon',
      cost: 1,
      vars: { Damage: [6, 9] },
      does: [hit, drawThroughAttacks],
      text: [
        'Deal {Damage} damage. Keep drawing for as long as you draw Attacks.',
        '造成{Damage}点伤害。一直抽牌，抽到的不是攻击牌才停。',
      ],
    },
    POMMEL_STRIKE: {
      zh: '剑柄打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [9, 10], Cards: [1, 2] },
      does: [hit, draw()],
    },
    RAMPAGE: {
      zh: '暴走',
      rarity: 'uncommon',
      cost: 1,
      vars: { Increase: [5, 10], Damage: 10 },
      does: [hit, sharpen],
      text: [
        'Deal {Damage} damage. It grows by {Increase} for the rest of the fight.',
        '造成{Damage}点伤害。本场战斗中它的伤害加{Increase}。',
      ],
    },
    SETUP_STRIKE: {
      zh: '预备打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [7, 9], StrengthPower: [3, 4] },
      does: [hit, gain('SETUP_STRIKE', 'StrengthPower')],
    },
    SPITE: {
      zh: '怨恨',
      rarity: 'uncommon',
      cost: 0,
      vars: { Damage: 5, Repeat: [2, 3] },
      does: [timesPer(hit, spiteRepeats, 1)],
      text: [
        'Deal {Damage} damage, {Repeat} times if you have lost HP in this turn.',
        '造成{Damage}点伤害，本回合失去过生命则命中{Repeat}次。',
      ],
    },
    STOMP: {
      zh: '踩踏',
      rarity: 'uncommon',
      cost: 3,
      vars: { Damage: [12, 15] },
      does: [all(hit)],
      discount: ({ tally }) => tally.attacks,
      text: [
        'Deal {Damage} damage to all enemies. Each Attack of this turn makes it 1 cheaper.',
        '对所有敌人造成{Damage}点伤害。本回合每出过一张攻击牌，费用减1。',
      ],
    },
    STRIKE_IRONCLAD: {
      name: 'Strike',
      zh: '打击',
      rarity: 'basic',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [6, 9] },
      does: [hit],
    },
    SWORD_BOOMERANG: {
      zh: '飞剑回旋镖',
      rarity: 'common',
      cost: 1,
      vars: { Damage: 3, Repeat: [3, 4] },
      does: [times(random(hit))],
    },
    TEAR_ASUNDER: {
      zh: '扯碎',
      rarity: 'rare',
      cost: 2,
      vars: { Damage: [5, 7], Repeat: 1, CalculationBase: 0, CalculationExtra: 1 },
      does: [timesPer(hit, thisFight('wounds'), 'Repeat')],
      text: [
        'Deal {Damage} damage, and again for each loss of HP in this fight.',
        '造成{Damage}点伤害，本场战斗每失去过一次生命就多命中一次。',
      ],
    },
    THRASH: {
      zh: '痛殴',
      rarity: 'rare',
      cost: 1,
      vars: { Damage: [4, 6] },
      does: [hitTwice, absorbAttack],
      text: [
        'Deal {Damage} damage twice. It exhausts a random Attack in your hand and takes on its damage.',
        '造成{Damage}点伤害两次。随机消耗手中一张攻击牌，并吸收其伤害。',
      ],
    },
    THUNDERCLAP: {
      zh: '闪电霹雳',
      rarity: 'common',
      cost: 1,
      vars: { Damage: [4, 7], VulnerablePower: 1 },
      does: [all(hit), all(vulnerable)],
    },
    TWIN_STRIKE: {
      zh: '双重打击',
      rarity: 'common',
      cost: 1,
      keywords: ['strike'],
      vars: { Damage: [5, 7] },
      does: [hitTwice],
    },
    UNRELENTING: {
      zh: '无情猛攻',
      rarity: 'uncommon',
      cost: 2,
      vars: { Damage: [14, 20] },
      does: [hit, gain('FREE_ATTACK', 1)],
    },
    UPPERCUT: {
      zh: '上勾拳',
      rarity: 'uncommon',
      cost: 2,
      vars: { Power: [1, 2], Damage: 13 },
      does: [hit, inflict('WEAK', 'Power'), inflict('VULNERABLE', 'Power')],
    },
    WHIRLWIND: {
      zh: '旋风斩',
      rarity: 'uncommon',
      cost: 'X',
      vars: { Damage: [5, 8] },
      does: [timesPer(all(hit), x)],
      text: ['Hits all enemies X times for {Damage} damage.', '命中所有敌人X次，每次{Damage}点伤害。'],
    },
  },
};
