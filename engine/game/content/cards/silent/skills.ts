import {
  amountOf,
  applyPower,
  autoPlay,
  changed,
  choose,
  type Count,
  createCard,
  discardCards,
  drawCard,
  drawCards,
  enchant,
  fire,
  forTurn,
  has,
  Keyword,
  keywordsOf,
  livingFoes,
  newHit,
  On,
  type Part,
  powerOf,
  removePower,
  replaceCard,
  takeFrom,
  token,
} from '../../../fight';
import {
  all,
  ally,
  block,
  blockPer,
  create,
  discard,
  draw,
  energy,
  gain,
  inflict,
  moved,
  party,
  plusPer,
  poison,
  random,
  special,
  times,
  timesPer,
  weak,
  when,
  x,
} from '../../parts';
import type { Cards } from '../../records';
import { changeHand, changeOwnCost, freeThisTurn, matchUpgrade } from '../changing';
import { changeChosen } from '../choosing';
import { energyNextTurn } from '../common-parts';
import { isShiv, isSkill } from '../kinds';
import { discardHand } from '../moving';

const malaise = (extra: number): Part[] => [
  plusPer(inflict('STRENGTH', 0 - extra), x, -1),
  plusPer(inflict('WEAK', extra), x),
];

const inkyShivs = special(({ hero }, amount) => {
  const inky = hero.fight.setting.rulebook.enchantments.get('INKY');
  createCard(hero, enchant(token(hero, 'SHIV'), inky), 'hand', amount);
}, 'Cards');

const redrawHand = special(
  ({ hero }) => void discardCards(hero, hero.hand, (count) => drawCards(hero, count)),
);

/** Sets `moved` if the card is a Skill. */
const drawForSkill = special((play) => void (play.moved = Number(drawCard(play.hero)?.type === 'skill')));

const drawAndRetain = special(({ hero }, amount) => {
  for (let left = amount; left > 0; left--) {
    const card = drawCard(hero);
    if (card) replaceCard(hero, 'hand', card, forTurn(card, hero.turn, 0, Keyword.retain));
  }
}, 'Cards');

/** It counts as breaking the Block. */
const strip = special(({ hero, target, card }) => {
  if (target === undefined) return;
  const blocked = target.block;
  target.block = 0;
  if (blocked > 0) fire(hero, On.dealt, { ...newHit(hero, target, false, card), blocked });
  removePower(target, 'ARTIFACT');
});

const makeSly = changeChosen(
  'improve',
  (card, hero) => isSkill(card) && !(keywordsOf(hero, card) & Keyword.sly),
  (card, { hero }) => forTurn(card, hero.turn, 0, Keyword.sly),
);

const replayShivs = special((play) => {
  const { hero, target } = play;
  for (const card of hero.exhaust.filter(isShiv))
    if (target && target.hp > 0 && takeFrom(hero, 'exhaust', card))
      autoPlay(hero, matchUpgrade(card, play), target);
});

const poisonOnAll: Count = ({ hero }) =>
  livingFoes(hero.fight).reduce((total, foe) => total + amountOf(foe, 'POISON'), 0);

const nightmare = special(({ hero }) => {
  for (const card of choose(hero, 'copy', hero.hand)) {
    const held = applyPower(hero, 'NIGHTMARE', 3, hero);
    if (held) held.card = changed(card, { affliction: undefined });
  }
});

const triggerPoison = special(({ hero }) => {
  for (const foe of livingFoes(hero.fight)) {
    const held = powerOf(foe, 'POISON');
    if (held) On.turnStart.ask(foe, held, undefined);
  }
});

export const silentSkills: Cards = {
  skill: {
    ACROBATICS: {
      zh: '杂技',
      rarity: 'uncommon',
      cost: 1,
      vars: { Cards: [3, 4] },
      does: [draw(), discard()],
    },
    ADRENALINE: {
      zh: '肾上腺素',
      rarity: 'rare',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Energy: [1, 2], Cards: 2 },
      does: [energy, draw()],
    },
    ANTICIPATE: {
      zh: '预判',
      rarity: 'common',
      cost: 0,
      vars: { DexterityPower: [2, 4] },
      does: [gain('ANTICIPATE', 'DexterityPower')],
    },
    BACKFLIP: {
      zh: '后空翻',
      rarity: 'common',
      cost: 1,
      vars: { Block: [5, 8], Cards: 2 },
      does: [block, draw()],
    },
    BLADE_DANCE: {
      zh: '刀刃之舞',
      rarity: 'common',
      cost: 1,
      keywords: ['exhaust'],
      vars: { Cards: [3, 4] },
      does: [create('SHIV', 'Cards')],
    },
    BLADE_OF_INK: {
      name: 'Blade of Ink',
      zh: '墨之刃',
      rarity: 'rare',
      cost: 1,
      vars: { Cards: [2, 3] },
      does: [inkyShivs],
      text: ['You get {Cards} Shivs that also apply Weak.', '得到{Cards}张还会给予虚弱的小刀。'],
    },
    BLADE_SYMPHONY: {
      zh: '刀刃交响曲',
      rarity: 'uncommon',
      cost: [2, 1],
      coopOnly: true,
      vars: { Cards: 2 },
      does: [party(create('SHIV', 'Cards'))],
    },
    BLUR: {
      zh: '残影',
      rarity: 'uncommon',
      cost: 1,
      vars: { Blur: 1, Block: [5, 8] },
      does: [block, gain('BLUR', 'Blur')],
    },
    BOUNCING_FLASK: {
      zh: '弹跳药瓶',
      rarity: 'uncommon',
      cost: 2,
      vars: { Repeat: [3, 4], PoisonPower: 3 },
      does: [times(random(poison))],
    },
    BUBBLE_BUBBLE: {
      zh: '咕嘟冒泡',
      rarity: 'uncommon',
      cost: 1,
      vars: { PoisonPower: [9, 12] },
      does: [when(({ target }) => has(target, 'POISON'), poison)],
      text: [
        'Apply {PoisonPower} Poison, but only to a poisoned target.',
        '给予{PoisonPower}层中毒，仅对已中毒的目标有效。',
      ],
    },
    BULLET_TIME: {
      zh: '子弹时间',
      rarity: 'rare',
      cost: [3, 2],
      does: [changeHand(freeThisTurn), gain('NO_DRAW', 1)],
      text: [
        'Your hand is free for this turn, and you draw no more in it.',
        '本回合手牌全部免费，且不再抽牌。',
      ],
    },
    BURST: { zh: '爆发', rarity: 'rare', cost: 1, vars: { Skills: [1, 2] }, does: [gain('BURST', 'Skills')] },
    CALCULATED_GAMBLE: {
      zh: '计算下注',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust'],
      does: [redrawHand],
      text: ['Discard every card that you hold, and draw as many.', '弃掉全部手牌，再抽等量的牌。'],
      upgraded: { keywords: ['exhaust', 'retain'] },
    },
    CLOAK_AND_DAGGER: {
      name: 'Cloak and Dagger',
      zh: '斗篷与匕首',
      rarity: 'common',
      cost: 1,
      vars: { Block: 6, Cards: [1, 2] },
      does: [block, create('SHIV', 'Cards')],
    },
    CONCOCT: {
      zh: '调制',
      rarity: 'uncommon',
      cost: 0,
      coopOnly: true,
      vars: { ConcoctPower: [3, 4] },
      does: [ally(gain('CONCOCT'))],
    },
    CORROSIVE_WAVE: {
      zh: '腐蚀波',
      rarity: 'rare',
      cost: 1,
      vars: { CorrosiveWave: [2, 3] },
      does: [gain('CORROSIVE_WAVE', 'CorrosiveWave')],
    },
    DEADLY_POISON: {
      zh: '致命毒药',
      rarity: 'common',
      cost: 1,
      vars: { PoisonPower: [5, 7] },
      does: [poison],
    },
    DEFEND_SILENT: {
      name: 'Defend',
      zh: '防御',
      rarity: 'basic',
      cost: 1,
      keywords: ['defend'],
      vars: { Block: [5, 8] },
      does: [block],
    },
    DEFLECT: { zh: '偏折', rarity: 'common', cost: 0, vars: { Block: [4, 7] }, does: [block] },
    DODGE_AND_ROLL: {
      name: 'Dodge and Roll',
      zh: '闪躲翻滚',
      rarity: 'common',
      cost: 1,
      vars: { Block: [4, 6] },
      does: [block, plusPer(gain('BLOCK_NEXT_TURN', 0), (play) => play.blockGained)],
      text: ['Gain {Block} Block, and as much next turn.', '获得{Block}点格挡，下回合再获得等量格挡。'],
    },
    ESCAPE_PLAN: {
      zh: '逃脱计划',
      rarity: 'uncommon',
      cost: 0,
      vars: { Block: [3, 5] },
      does: [drawForSkill, timesPer(block, moved)],
      text: ['Draw a card. A Skill gives you {Block} Block.', '抽一张牌。是技能牌则获得{Block}点格挡。'],
    },
    EXPERTISE: {
      zh: '独门技术',
      rarity: 'uncommon',
      cost: 1,
      vars: { Cards: [2, 3] },
      does: [drawAndRetain],
      text: ['Draw {Cards} cards, which are retained for this turn.', '抽{Cards}张牌，它们本回合会被保留。'],
    },
    EXPOSE: {
      zh: '暴露',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Power: [2, 3] },
      does: [strip, inflict('VULNERABLE', 'Power')],
      text: [
        'The target loses its Block and Artifact. Apply {Power} Vulnerable.',
        '目标失去格挡和人工制品。给予{Power}层易伤。',
      ],
    },
    FADE: {
      zh: '消影',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['retain'],
      coopOnly: true,
      vars: { DexterityPower: [6, 9] },
      does: [ally(gain('FADE', 'DexterityPower'))],
    },
    FLANKING: { zh: '夹击', rarity: 'rare', cost: [2, 1], coopOnly: true, does: [inflict('FLANKING', 2)] },
    HAND_TRICK: {
      zh: '手上技法',
      rarity: 'uncommon',
      cost: 1,
      vars: { Block: [7, 10] },
      does: [block, makeSly],
      text: [
        'Gain {Block} Block. Pick a Skill in your hand to be Sly for this turn.',
        '获得{Block}点格挡。选手中一张技能牌，本回合带有奇巧。',
      ],
    },
    HAZE: {
      zh: '迷雾',
      rarity: 'uncommon',
      cost: 2,
      vars: { PoisonPower: [4, 6], WeakPower: [1, 2] },
      does: [all(poison), all(weak)],
    },
    HIDDEN_DAGGERS: {
      zh: '隐秘匕首',
      rarity: 'uncommon',
      cost: 0,
      vars: { Shivs: 2, Cards: 2 },
      does: [discard('Cards'), create('SHIV', 'Shivs')],
      upgraded: { does: [discard('Cards'), create('SHIV+', 'Shivs')] },
    },
    KNIFE_TRAP: {
      zh: '刀刃陷阱',
      rarity: 'rare',
      cost: 2,
      vars: { CalculationBase: 0, CalculationExtra: 1 },
      does: [replayShivs],
      target: 'enemy',
      text: ['All your exhausted Shivs are played at the target.', '消耗堆里的小刀全部向目标打出。'],
      upgraded: {
        text: [
          'All your exhausted Shivs are upgraded and played at the target.',
          '消耗堆里的小刀全部升级后向目标打出。',
        ],
      },
    },
    LEG_SWEEP: {
      zh: '扫腿',
      rarity: 'uncommon',
      cost: 2,
      vars: { Block: [11, 14], WeakPower: [2, 3] },
      does: [block, weak],
    },
    MALAISE: {
      zh: '萎靡',
      rarity: 'rare',
      cost: 'X',
      keywords: ['exhaust'],
      does: malaise(0),
      text: ['The target loses X Strength and gets X Weak.', '目标失去X点力量，并得到X层虚弱。'],
      upgraded: {
        does: malaise(1),
        text: ['The target loses X+1 Strength and gets X+1 Weak.', '目标失去X+1点力量，并得到X+1层虚弱。'],
      },
    },
    MIRAGE: {
      zh: '蜃景',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['exhaust'],
      vars: { CalculationBase: 0, CalculationExtra: 1 },
      does: [blockPer(poisonOnAll)],
      text: ['Each Poison on any enemy gives you 1 Block.', '敌人身上每层中毒给你1点格挡。'],
      upgraded: { keywords: [] },
    },
    NIGHTMARE: {
      zh: '夜魇',
      rarity: 'rare',
      cost: [3, 2],
      keywords: ['exhaust'],
      notGenerated: true,
      does: [nightmare],
      text: [
        'Pick a card in your hand. You get 3 copies of it next turn.',
        '选一张手牌。下回合得到它的3张复制品。',
      ],
    },
    OUTBREAK: {
      zh: '毒性爆发',
      rarity: 'rare',
      cost: 3,
      vars: { PoisonPower: [9, 12] },
      does: [all(poison), triggerPoison],
      text: [
        'Apply {PoisonPower} Poison to all enemies, whose Poison then acts at once.',
        '给予所有敌人{PoisonPower}层中毒，随即发作一次。',
      ],
    },
    PIERCING_WAIL: {
      zh: '尖啸',
      rarity: 'common',
      cost: 1,
      keywords: ['exhaust'],
      vars: { StrengthLoss: [6, 8] },
      does: [all(inflict('PIERCING_WAIL', 'StrengthLoss'))],
    },
    PREPARED: {
      zh: '早有准备',
      rarity: 'common',
      cost: 0,
      vars: { Cards: [1, 2] },
      does: [draw(), discard('Cards')],
    },
    REFLEX: {
      zh: '本能反应',
      rarity: 'uncommon',
      cost: 3,
      keywords: ['sly'],
      vars: { Cards: [2, 3] },
      does: [draw()],
    },
    SHADOWMELD: {
      zh: '融入暗影',
      rarity: 'rare',
      cost: [1, 0],
      vars: { Power: 1 },
      does: [gain('SHADOWMELD', 'Power')],
    },
    SHADOW_STEP: {
      zh: '暗影步',
      rarity: 'rare',
      cost: [1, 0],
      vars: { Cards: 3 },
      does: [discardHand, gain('SHADOW_STEP', 1)],
      text: [
        "Discard every card that you hold. Your next turn's Attacks hit twice as hard.",
        '弃掉全部手牌。下回合攻击的伤害加倍。',
      ],
    },
    SIDESTEP: { zh: '侧步', rarity: 'uncommon', cost: 0, vars: { Energy: [1, 2] }, does: [energyNextTurn] },
    SNAKEBITE: {
      zh: '蛇咬',
      rarity: 'common',
      cost: 2,
      keywords: ['retain'],
      vars: { PoisonPower: [7, 10] },
      does: [poison],
    },
    STORM_OF_STEEL: {
      name: 'Storm of Steel',
      zh: '钢铁风暴',
      rarity: 'rare',
      cost: 1,
      does: [discardHand, plusPer(create('SHIV', 0), moved)],
      text: [
        'Discard every card that you hold, and get a Shiv for each.',
        '弃掉全部手牌，每张换来一张小刀。',
      ],
      upgraded: {
        does: [discardHand, plusPer(create('SHIV+', 0), moved)],
        text: [
          'Discard every card that you hold, and get a Shiv+ for each.',
          '弃掉全部手牌，每张换来一张小刀+。',
        ],
      },
    },
    SURVIVOR: { zh: '生存者', rarity: 'basic', cost: 1, vars: { Block: [8, 11] }, does: [block, discard()] },
    TACTICIAN: {
      zh: '战术大师',
      rarity: 'uncommon',
      cost: 3,
      keywords: ['sly'],
      vars: { Energy: [1, 2] },
      does: [energy],
    },
    UNTOUCHABLE: {
      zh: '触不可及',
      rarity: 'common',
      cost: 2,
      keywords: ['sly'],
      vars: { Block: [6, 9] },
      does: [block],
    },
    UP_MY_SLEEVE: {
      zh: '袖里乾坤',
      rarity: 'uncommon',
      cost: 2,
      vars: { Cards: [3, 4] },
      does: [create('SHIV', 'Cards'), changeOwnCost(-1)],
      text: ['You get {Cards} Shivs. It becomes 1 cheaper.', '得到{Cards}张小刀。它的费用减1。'],
    },
  },
};
