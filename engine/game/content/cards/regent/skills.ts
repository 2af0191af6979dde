import {
  applyPower,
  autoPlay,
  type Behaviour,
  choose,
  HAND_LIMIT,
  type Hero,
  modifiedBlock,
  roundDown,
} from '../../../fight';
import {
  all,
  ally,
  block,
  draw,
  energy,
  forges,
  gain,
  inflict,
  party,
  special,
  stars,
  strength,
  vulnerable,
  weak,
} from '../../parts';
import type { Cards } from '../../records';
import { matchUpgrade } from '../changing';
import { fetchFrom, putBack, putOnTop, transformChosen } from '../choosing';
import { byAlly, drawNextTurn, energyNextTurn, retainHand } from '../common-parts';
import { isBlade, isPlayable, isSkill } from '../kinds';
import { addRandom, colorlessCards, discover } from '../making';
import { recall, takeFromAnyPile } from '../moving';

const playSkillAgain = special(({ hero }, amount) => {
  let [card] = choose(
    hero,
    'play',
    hero.hand.filter((one) => isSkill(one) && isPlayable(one)),
  );
  for (let left = amount; left > 0 && card && takeFromAnyPile(hero, card); left--)
    card = autoPlay(hero, card);
}, 'Repeat');

/** Dexterity and Frail count as the card is played. */
const blockNextTurn = special(({ hero, card }, amount) => {
  applyPower(hero, 'BLOCK_NEXT_TURN', roundDown(modifiedBlock(hero, amount, card!)), hero);
}, 'BlockNextTurn');

const invincible: Behaviour<Hero> = {
  turnClosing(me) {
    while (me.draw.at(-1)?.def.id === 'I_AM_INVINCIBLE') autoPlay(me, me.draw.pop()!);
  },
};

export const regentSkills: Cards = {
  skill: {
    ALIGNMENT: {
      zh: '星位序列',
      rarity: 'uncommon',
      cost: 0,
      starCost: 2,
      vars: { Energy: [2, 3] },
      does: [energy],
    },
    BEGONE: {
      name: 'BEGONE!',
      zh: '下去！',
      rarity: 'common',
      cost: 1,
      does: [transformChosen('hand', 1, 'MINION_STRIKE')],
      text: ['Pick a card in your hand to become a Minion Strike.', '选一张手牌变成仆从打击。'],
      upgraded: {
        text: ['Pick a card in your hand to become a Minion Strike+.', '选一张手牌变成仆从打击+。'],
      },
    },
    BIG_BANG: {
      zh: '大爆炸',
      rarity: 'rare',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Cards: 1, Energy: 1, Stars: 1, Forge: 5 },
      does: [draw(), stars, energy, forges],
      upgraded: { keywords: ['exhaust', 'innate'] },
    },
    BULWARK: {
      zh: '铸墙',
      rarity: 'uncommon',
      cost: 2,
      vars: { Block: [12, 15], Forge: [10, 13] },
      does: [block, forges],
    },
    BUNDLE_OF_JOY: {
      name: 'Bundle of Joy',
      zh: '新生之喜',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Cards: [3, 4] },
      does: [addRandom(colorlessCards, 'Cards')],
      text: ['You get {Cards} random colorless cards.', '得到{Cards}张随机无色牌。'],
    },
    CHARGE: {
      name: 'CHARGE!!',
      zh: '冲锋！！',
      rarity: 'uncommon',
      cost: 1,
      vars: { Cards: 2 },
      does: [transformChosen('draw', 'Cards', 'MINION_DIVE_BOMB')],
      text: [
        'Pick {Cards} cards of your draw pile, each to become a Minion Dive Bomb.',
        '从抽牌堆选{Cards}张牌变成仆从俯冲。',
      ],
      upgraded: {
        text: [
          'Pick {Cards} cards of your draw pile, each to become a Minion Dive Bomb+.',
          '从抽牌堆选{Cards}张牌变成仆从俯冲+。',
        ],
      },
    },
    CLOAK_OF_STARS: {
      name: 'Cloak of Stars',
      zh: '群星斗篷',
      rarity: 'common',
      cost: 0,
      starCost: 1,
      vars: { Block: [7, 10] },
      does: [block],
    },
    CONQUEROR: {
      zh: '征服者',
      rarity: 'uncommon',
      cost: 1,
      vars: { Forge: [3, 5] },
      does: [forges, inflict('CONQUEROR', 1)],
    },
    CONSTELLATION: {
      zh: '群星荟萃',
      rarity: 'uncommon',
      cost: 0,
      starCost: 2,
      coopOnly: true,
      vars: { Cards: 1, Energy: 1, Block: [9, 12] },
      does: [ally(draw()), ally(energy), ally(block)],
    },
    CONVERGENCE: {
      zh: '汇流',
      rarity: 'uncommon',
      cost: 1,
      vars: { Energy: 1, Stars: [1, 2] },
      does: [retainHand, energyNextTurn, gain('STAR_NEXT_TURN', 'Stars')],
    },
    COSMIC_INDIFFERENCE: {
      zh: '宇宙冷漠',
      rarity: 'common',
      cost: 1,
      vars: { Block: [6, 9] },
      does: [block, putOnTop],
      text: [
        'Gain {Block} Block. Pick a discarded card to draw next.',
        '获得{Block}点格挡。选一张弃牌置于抽牌堆顶。',
      ],
    },
    DECISIONS_DECISIONS: {
      name: 'Decisions, Decisions',
      zh: '抉择，抉择',
      rarity: 'rare',
      cost: 0,
      starCost: 6,
      keywords: ['exhaust'],
      vars: { Cards: [3, 5], Repeat: 3 },
      does: [draw(), playSkillAgain],
      text: [
        'Draw {Cards} cards. A Skill of your choice is then played {Repeat} times.',
        '抽{Cards}张牌。随后你选的一张技能牌被打出{Repeat}次。',
      ],
    },
    DEFEND_REGENT: {
      name: 'Defend',
      zh: '防御',
      rarity: 'basic',
      cost: 1,
      keywords: ['defend'],
      vars: { Block: [5, 8] },
      does: [block],
    },
    FOREGONE_CONCLUSION: {
      zh: '既定事项',
      rarity: 'rare',
      cost: 1,
      vars: { Cards: [2, 3] },
      does: [gain('FOREGONE_CONCLUSION', 'Cards')],
    },
    GATHER_LIGHT: {
      zh: '收集光辉',
      rarity: 'common',
      cost: 1,
      vars: { Block: [8, 11], Stars: 1 },
      does: [block, stars],
    },
    GLIMMER: {
      zh: '微光',
      rarity: 'uncommon',
      cost: 1,
      vars: { PutBack: 1, Cards: [3, 4] },
      does: [draw(), putBack('PutBack')],
      text: [
        'Draw {Cards} cards, then put {PutBack} back on your draw pile.',
        '抽{Cards}张牌，再把{PutBack}张放回抽牌堆顶。',
      ],
    },
    GLITTERSTREAM: {
      zh: '流光溢彩',
      rarity: 'common',
      cost: 2,
      vars: { BlockNextTurn: [5, 7], Block: [11, 13] },
      does: [block, blockNextTurn],
      text: [
        'Gain {Block} Block, and {BlockNextTurn} more next turn.',
        '获得{Block}点格挡，下回合再获得{BlockNextTurn}点。',
      ],
    },
    GLOW: {
      zh: '辉光',
      rarity: 'common',
      cost: 1,
      vars: { Stars: [1, 2], Cards: 1 },
      does: [stars, draw(), drawNextTurn()],
    },
    GUARDS: {
      name: 'GUARDS!!!',
      zh: '护驾！！！',
      rarity: 'rare',
      cost: 2,
      keywords: ['exhaust'],
      does: [transformChosen('hand', HAND_LIMIT, 'MINION_SACRIFICE', 0)],
      text: ['Pick any cards in your hand, each to become a Minion Sacrifice.', '选任意张手牌变成仆从捐躯。'],
      upgraded: {
        text: [
          'Pick any cards in your hand, each to become a Minion Sacrifice+.',
          '选任意张手牌变成仆从捐躯+。',
        ],
      },
    },
    HIDDEN_CACHE: {
      zh: '隐秘藏品',
      rarity: 'common',
      cost: 1,
      vars: { Stars: 1, StarNextTurnPower: [3, 4] },
      does: [stars, gain('STAR_NEXT_TURN')],
    },
    I_AM_INVINCIBLE: {
      zh: '所向无敌',
      rarity: 'rare',
      cost: 1,
      vars: { Block: [10, 13] },
      does: [block],
      watcher: invincible,
      text: [
        'Gain {Block} Block. It plays itself if your turn ends with it on top of the draw pile.',
        '获得{Block}点格挡。回合结束时若在抽牌堆顶，会自动打出。',
      ],
    },
    KNOW_THY_PLACE: {
      zh: '何人僭越',
      rarity: 'common',
      cost: 0,
      keywords: ['exhaust'],
      vars: { WeakPower: 1, VulnerablePower: 1 },
      does: [weak, vulnerable],
      upgraded: { keywords: [] },
    },
    LARGESSE: {
      zh: '慷慨捐助',
      rarity: 'uncommon',
      cost: 0,
      coopOnly: true,
      does: [byAlly(addRandom(colorlessCards, 1, matchUpgrade))],
      text: ['Your partner gets a random colorless card.', '队友得到一张随机无色牌。'],
      upgraded: {
        text: ['Your partner gets a random upgraded colorless card.', '队友得到一张随机已升级无色牌。'],
      },
    },
    MANIFEST_AUTHORITY: {
      zh: '君权自授',
      rarity: 'uncommon',
      cost: 1,
      vars: { Block: [7, 8] },
      does: [block, addRandom(colorlessCards, 1, matchUpgrade)],
      text: [
        'Gain {Block} Block. You get a random colorless card.',
        '获得{Block}点格挡。得到一张随机无色牌。',
      ],
      upgraded: {
        text: [
          'Gain {Block} Block. You get a random upgraded colorless card.',
          '获得{Block}点格挡。得到一张随机已升级无色牌。',
        ],
      },
    },
    MONOLOGUE: {
      zh: '独白',
      rarity: 'uncommon',
      cost: 0,
      vars: { Power: 1 },
      does: [gain('MONOLOGUE', 'Power')],
      upgraded: { keywords: ['retain'] },
    },
    PARTICLE_WALL: {
      zh: '粒子墙',
      rarity: 'uncommon',
      cost: 0,
      starCost: 2,
      vars: { Block: [9, 12] },
      does: [block],
      goes: 'hand',
      text: ['Gain {Block} Block. It stays in your hand.', '获得{Block}点格挡。它留在手中。'],
    },
    PATTER: {
      zh: '星星点点',
      rarity: 'common',
      cost: 1,
      vars: { Block: [8, 10], VigorPower: [2, 3] },
      does: [block, gain('VIGOR')],
    },
    PLOT: {
      zh: '筹划',
      rarity: 'uncommon',
      cost: 1,
      coopOnly: true,
      vars: { Cards: [2, 3] },
      does: [party(drawNextTurn())],
    },
    PROPHESIZE: { zh: '预言', rarity: 'uncommon', cost: 2, vars: { Cards: [6, 9] }, does: [draw()] },
    QUASAR: {
      zh: '类星体',
      rarity: 'uncommon',
      cost: 0,
      starCost: 2,
      does: [discover(colorlessCards, matchUpgrade)],
      text: ['Take one of three random colorless cards.', '从三张随机无色牌中拿一张。'],
      upgraded: {
        text: ['Take one of three random upgraded colorless cards.', '从三张随机已升级无色牌中拿一张。'],
      },
    },
    REFINE_BLADE: {
      zh: '淬炼刀刃',
      rarity: 'common',
      cost: 1,
      vars: { Forge: [8, 12], Energy: 1 },
      does: [forges, energyNextTurn],
    },
    REFLECT: {
      zh: '倒映',
      rarity: 'uncommon',
      cost: 1,
      starCost: 3,
      vars: { Block: [15, 20] },
      does: [block, gain('REFLECT', 1)],
    },
    RESONANCE: {
      zh: '共鸣',
      rarity: 'uncommon',
      cost: 1,
      starCost: 2,
      vars: { StrengthPower: [1, 2] },
      does: [strength, all(inflict('STRENGTH', -1))],
    },
    ROYAL_GAMBLE: {
      zh: '胜券在王',
      rarity: 'uncommon',
      cost: 0,
      starCost: 5,
      keywords: ['exhaust'],
      vars: { Stars: 9 },
      does: [stars],
      upgraded: { keywords: ['exhaust', 'retain'] },
    },
    SPOILS_OF_BATTLE: {
      name: 'Spoils of Battle',
      zh: '战利品',
      rarity: 'common',
      cost: 1,
      vars: { Forge: [6, 9], Cards: 2 },
      does: [forges, draw()],
    },
    SUMMON_FORTH: {
      zh: '征召上前',
      rarity: 'uncommon',
      cost: 1,
      vars: { Forge: [8, 11] },
      does: [special(({ hero }) => recall(hero, isBlade)), forges],
      text: [
        'Your Sovereign Blade comes to your hand from any pile. Forge {Forge}.',
        '君王之剑从任何牌堆回到手中。铸造{Forge}。',
      ],
    },
    TERRAFORMING: {
      zh: '地形改造',
      rarity: 'uncommon',
      cost: 1,
      vars: { VigorPower: [7, 10] },
      does: [gain('VIGOR')],
    },
    THE_SMITH: {
      zh: '铸剑者',
      rarity: 'rare',
      cost: 1,
      starCost: 4,
      vars: { Forge: [30, 40] },
      does: [forges],
    },
    TUTOR: {
      zh: '指导',
      rarity: 'rare',
      cost: [1, 0],
      coopOnly: true,
      does: [byAlly(fetchFrom('draw'))],
      text: [
        'Your partner takes a card of their choice from their draw pile.',
        '队友从自己的抽牌堆任选一张牌拿到手中。',
      ],
    },
    VENERATE: { zh: '崇拜', rarity: 'basic', cost: 1, vars: { Stars: [2, 3] }, does: [stars] },
  },
};
