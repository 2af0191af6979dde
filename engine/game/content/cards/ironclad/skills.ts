import {
  amountOf,
  canUpgrade,
  type Card,
  createCard,
  gainEnergy,
  generable,
  type Hero,
  Mod,
  newCardPlay,
  playsOf,
  sum,
  upgrade,
} from '../../../fight';
import {
  ally,
  bleed,
  block,
  blockPer,
  draw,
  energy,
  exhaust,
  gain,
  moved,
  onTarget,
  part,
  plusPer,
  special,
  strength,
  timesPer,
  vulnerable,
  x,
} from '../../parts';
import type { Cards } from '../../records';
import { changeHand, freeThisTurn, matchUpgrade, transformHand } from '../changing';
import { changeChosen } from '../choosing';
import { ownBlock } from '../common-parts';
import { isAttack } from '../kinds';
import { addRandom, classCards, rollCards } from '../making';
import { exhaustHand, exhaustRandom, playTop } from '../moving';

const stoke = special((play) => {
  const { hero } = play;
  for (const card of rollCards(hero, play.moved, generable(hero))) createCard(hero, matchUpgrade(card, play));
});

/** As often as a play of it would take effect, which uses up a power such as Burst. */
function beatDrum(hero: Hero, card: Card): void {
  const beats = playsOf(card) + sum(hero, Mod.replays, newCardPlay(hero, card, card.vars, undefined));
  gainEnergy(hero, card.vars.Energy! * beats);
}

export const ironcladSkills: Cards = {
  skill: {
    ARMAMENTS: {
      zh: '武装',
      rarity: 'common',
      cost: 1,
      vars: { Block: 5 },
      does: [block, changeChosen('upgrade', canUpgrade, upgrade)],
      text: [
        'Gain {Block} Block. Pick a card in your hand to upgrade.',
        '获得{Block}点格挡。选一张手牌升级。',
      ],
      upgraded: {
        does: [block, changeHand(upgrade)],
        text: ['Gain {Block} Block. Your whole hand is upgraded.', '获得{Block}点格挡。全部手牌升级。'],
      },
    },
    BATTLE_TRANCE: {
      zh: '战斗专注',
      rarity: 'uncommon',
      cost: 0,
      vars: { Cards: [3, 4] },
      does: [draw(), gain('NO_DRAW', 1)],
    },
    BLAZE: {
      zh: '炽焰',
      rarity: 'uncommon',
      cost: 2,
      coopOnly: true,
      vars: { StrengthPower: [5, 7] },
      does: [ally(strength)],
    },
    BLOODLETTING: {
      zh: '放血',
      rarity: 'uncommon',
      cost: 0,
      vars: { HpLoss: 3, Energy: [2, 3] },
      does: [bleed, energy],
    },
    BLOOD_WALL: {
      zh: '血墙',
      rarity: 'common',
      cost: 2,
      vars: { HpLoss: 2, Block: [16, 20] },
      does: [bleed, block],
    },
    BRAND: {
      zh: '烙印',
      rarity: 'rare',
      cost: 0,
      vars: { HpLoss: 1, StrengthPower: [1, 2] },
      does: [bleed, exhaust, strength],
    },
    BURNING_PACT: {
      zh: '燃烧契约',
      rarity: 'uncommon',
      cost: 1,
      vars: { Cards: [2, 3] },
      does: [exhaust, draw()],
    },
    CASCADE: {
      zh: '倾泻',
      rarity: 'rare',
      cost: 'X',
      does: [plusPer(playTop(0), x)],
      text: ['The next X cards of your draw pile are played.', '抽牌堆顶的X张牌被打出。'],
      upgraded: {
        does: [plusPer(playTop(1), x)],
        text: ['The next X+1 cards of your draw pile are played.', '抽牌堆顶的X+1张牌被打出。'],
      },
    },
    COLOSSUS: {
      zh: '巨像',
      rarity: 'uncommon',
      cost: 1,
      vars: { Colossus: 1, Block: [4, 7] },
      does: [block, gain('COLOSSUS', 'Colossus')],
    },
    DEFEND_IRONCLAD: {
      name: 'Defend',
      zh: '防御',
      rarity: 'basic',
      cost: 1,
      keywords: ['defend'],
      vars: { Block: [5, 8] },
      does: [block],
    },
    DEMONIC_SHIELD: {
      zh: '恶魔护盾',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust'],
      coopOnly: true,
      vars: { CalculationBase: 0, HpLoss: 1, CalculationExtra: 1 },
      does: [bleed, ally(blockPer(ownBlock))],
      text: [
        'Lose {HpLoss} HP. Your partner gains as much Block as you have.',
        '失去{HpLoss}点生命。队友获得与你等量的格挡。',
      ],
      upgraded: { keywords: [] },
    },
    DOMINATE: {
      zh: '主宰',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      vars: { StrengthPerVulnerable: 1, VulnerablePower: [1, 2] },
      does: [vulnerable, plusPer(gain('STRENGTH', 0), onTarget('VULNERABLE'), 'StrengthPerVulnerable')],
      text: [
        'Apply {VulnerablePower} Vulnerable, then gain {StrengthPerVulnerable} Strength per Vulnerable on the target.',
        '给予{VulnerablePower}层易伤，然后目标每层易伤使你获得{StrengthPerVulnerable}点力量。',
      ],
    },
    DRUM_OF_BATTLE: {
      name: 'Drum of Battle',
      zh: '战鼓',
      rarity: 'uncommon',
      cost: 1,
      vars: { Cards: 2, Energy: [2, 3] },
      does: [draw()],
      exhausted: beatDrum,
      text: [
        'Draw {Cards} cards. Exhausting it gives {Energy} energy.',
        '抽{Cards}张牌。它被消耗时给予{Energy}点能量。',
      ],
    },
    EVIL_EYE: {
      zh: '邪眼',
      rarity: 'uncommon',
      cost: 1,
      vars: { Block: [8, 11] },
      does: [timesPer(block, ({ hero }) => Math.sign(hero.tally.exhausted), 1)],
      text: [
        'Gain {Block} Block, twice if a card was exhausted in this turn.',
        '获得{Block}点格挡，本回合消耗过牌则获得两次。',
      ],
    },
    EXPECT_A_FIGHT: {
      name: 'Expect a Fight',
      zh: '跃跃欲试',
      rarity: 'uncommon',
      cost: 3,
      vars: { CalculationBase: [15, 16], CalculationExtra: [5, 8] },
      does: [blockPer(({ hero }) => Math.max(0, amountOf(hero, 'STRENGTH')))],
      text: [
        'Gain {CalculationBase} Block, plus {CalculationExtra} per Strength.',
        '获得{CalculationBase}点格挡，每点力量再加{CalculationExtra}点。',
      ],
    },
    FLAME_BARRIER: {
      zh: '火焰屏障',
      rarity: 'uncommon',
      cost: 2,
      vars: { DamageBack: [4, 6], Block: [12, 16] },
      does: [block, gain('FLAME_BARRIER', 'DamageBack')],
    },
    FORGOTTEN_RITUAL: {
      zh: '被遗忘的仪式',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Energy: [3, 4] },
      does: [energy],
    },
    HAVOC: {
      zh: '破灭',
      rarity: 'common',
      cost: [1, 0],
      does: [playTop(1, 'exhaust')],
      text: [
        'The next card of your draw pile is played, then exhausted.',
        '抽牌堆顶的牌被打出，随后被消耗。',
      ],
    },
    IMPERVIOUS: {
      zh: '岿然不动',
      rarity: 'rare',
      cost: 2,
      keywords: ['exhaust'],
      vars: { Block: [30, 40] },
      does: [block],
    },
    INFERNAL_BLADE: {
      zh: '地狱之刃',
      rarity: 'uncommon',
      cost: [1, 0],
      keywords: ['exhaust'],
      does: [addRandom(classCards('attack'), 1, freeThisTurn)],
      text: ['You get a random Attack, free for this turn.', '得到一张随机攻击牌，本回合免费。'],
    },
    NOT_YET: {
      zh: '时候未到',
      rarity: 'rare',
      cost: 2,
      keywords: ['exhaust'],
      notGenerated: true,
      vars: { Heal: [10, 13] },
      does: [part('heal', 'Heal')],
    },
    OFFERING: {
      zh: '祭品',
      rarity: 'rare',
      cost: 0,
      keywords: ['exhaust'],
      vars: { HpLoss: 6, Energy: 2, Cards: [3, 5] },
      does: [bleed, energy, draw()],
    },
    ONE_TWO_PUNCH: {
      name: 'One-Two Punch',
      zh: '连环拳',
      rarity: 'rare',
      cost: 1,
      vars: { Attacks: [1, 2] },
      does: [gain('ONE_TWO_PUNCH', 'Attacks')],
    },
    PRIMAL_FORCE: {
      zh: '原始力量',
      rarity: 'rare',
      cost: 0,
      does: [transformHand(isAttack, 'GIANT_ROCK')],
      text: ['Each Attack in your hand becomes a Giant Rock.', '手中每张攻击牌都变成巨石。'],
      upgraded: { text: ['Each Attack in your hand becomes a Giant Rock+.', '手中每张攻击牌都变成巨石+。'] },
    },
    RAGE: { zh: '狂怒', rarity: 'uncommon', cost: 0, vars: { Power: [3, 5] }, does: [gain('RAGE', 'Power')] },
    SECOND_WIND: {
      zh: '重振精神',
      rarity: 'uncommon',
      cost: 1,
      vars: { Block: [5, 7] },
      does: [exhaustHand((card) => !isAttack(card)), timesPer(block, moved)],
      text: [
        'All but the Attacks in your hand are exhausted, for {Block} Block each.',
        '消耗手中攻击牌以外的牌，每张给予{Block}点格挡。',
      ],
    },
    SHRUG_IT_OFF: {
      zh: '耸肩无视',
      rarity: 'common',
      cost: 1,
      vars: { Block: [8, 11], Cards: 1 },
      does: [block, draw()],
    },
    STOKE: {
      zh: '添柴',
      rarity: 'rare',
      cost: 1,
      does: [exhaustHand(), stoke],
      text: [
        'Your whole hand is exhausted, and replaced with as many random cards.',
        '消耗全部手牌，换成等量的随机牌。',
      ],
      upgraded: {
        text: [
          'Your whole hand is exhausted, and replaced with as many random upgraded cards.',
          '消耗全部手牌，换成等量的随机已升级牌。',
        ],
      },
    },
    TAUNT: {
      zh: '挑衅',
      rarity: 'common',
      cost: 1,
      vars: { Block: [6, 7], VulnerablePower: [1, 2] },
      does: [block, vulnerable],
    },
    TREMBLE: {
      zh: '战栗',
      rarity: 'common',
      cost: 1,
      keywords: ['exhaust'],
      vars: { VulnerablePower: [3, 4] },
      does: [vulnerable],
    },
    TRUE_GRIT: {
      zh: '坚毅',
      rarity: 'common',
      cost: 1,
      vars: { Block: [7, 9] },
      does: [block, exhaustRandom],
      text: [
        'Gain {Block} Block. A random card in your hand is exhausted.',
        '获得{Block}点格挡。手中一张随机牌被消耗。',
      ],
      upgraded: {
        does: [block, exhaust],
        text: [
          'Gain {Block} Block. Pick a card in your hand to exhaust.',
          '获得{Block}点格挡。选一张手牌消耗。',
        ],
      },
    },
  },
};
