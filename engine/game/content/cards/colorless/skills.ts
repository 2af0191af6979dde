import {
  allyOf,
  autoPlay,
  type CardPlay,
  changed,
  gainPotion,
  generable,
  moveCard,
  randomPotion,
  replaceCard,
  takeFrom,
} from '../../../fight';
import { characterIds } from '../../../player';
import {
  all,
  ally,
  block,
  blockPer,
  draw,
  energy,
  gain,
  inflict,
  party,
  plusPer,
  special,
  varOf,
  when,
} from '../../parts';
import type { Cards } from '../../records';
import { freeThisTurn, matchUpgrade } from '../changing';
import { exhaustUpTo, fetchFrom, putBack } from '../choosing';
import { gainWithMemo, ownBlock, roomInHand } from '../common-parts';
import { isAttack, isOrdinary, isPlayable, isSkill } from '../kinds';
import { addRandom, type CardRange, classCards, colorlessCards, discover } from '../making';
import { playRandomFromDraw } from '../moving';

const fetchRares = special((play) => {
  const { hero } = play;
  const rares = hero.draw.filter(({ def }) => def.rarity === 'rare');
  for (const card of hero.fight.random.sample(rares, roomInHand(play))) moveCard(hero, card, 'draw', 'hand');
});

const playDiscardedAttacks = special(({ hero }, amount) => {
  const attacks = hero.discard.filter((card) => isAttack(card) && isPlayable(card));
  for (const card of hero.fight.random.sample(attacks, amount))
    if (takeFrom(hero, 'discard', card)) autoPlay(hero, card);
}, 'Cards');

const hideGem = special(({ hero }, replays) => {
  const plain = hero.draw.filter(
    (card) =>
      isPlayable(card) && card.type !== 'curse' && card.replays === 0 && !card.enchantment?.replays?.(card),
  );
  const card = hero.fight.random.pick(plain.some(isOrdinary) ? plain.filter(isOrdinary) : plain);
  if (card) replaceCard(hero, 'draw', card, changed(card, { replays }));
}, 'Replay');

const otherColorless: CardRange = (hero) =>
  colorlessCards(hero).filter(({ id }) => id !== 'JACK_OF_ALL_TRADES');
const foreignAttacks: CardRange = (hero) =>
  characterIds
    .filter((id) => id !== hero.character.id)
    .flatMap((id) => generable(hero, id))
    .filter(isAttack);
const handIsEmpty = ({ hero }: CardPlay): boolean => hero.hand.length === 0;

export const colorlessSkills: Cards = {
  skill: {
    ALCHEMIZE: {
      zh: '炼制药水',
      rarity: 'rare',
      cost: [1, 0],
      keywords: ['exhaust'],
      notGenerated: true,
      does: [special(({ hero }) => void gainPotion(hero, randomPotion(hero, 'generable')))],
      text: ['You get a random potion.', '得到一瓶随机药水。'],
    },
    ANOINTED: {
      zh: '天选',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      does: [fetchRares],
      text: ['The rare cards of your draw pile come to your hand.', '抽牌堆里的稀有牌都来到手中。'],
      upgraded: { keywords: ['exhaust', 'retain'] },
    },
    BEAT_DOWN: {
      zh: '狠揍',
      rarity: 'rare',
      cost: 3,
      vars: { Cards: [3, 4] },
      does: [playDiscardedAttacks],
      target: 'randomEnemy',
      text: ['{Cards} random discarded Attacks are played.', '弃牌堆里随机{Cards}张攻击牌被打出。'],
    },
    BELIEVE_IN_YOU: {
      name: 'Believe in You',
      zh: '相信着你',
      rarity: 'uncommon',
      cost: 0,
      coopOnly: true,
      vars: { Energy: [2, 3] },
      does: [ally(energy)],
    },
    CATASTROPHE: {
      zh: '横祸',
      rarity: 'uncommon',
      cost: 2,
      vars: { Cards: [2, 3] },
      does: [playRandomFromDraw('Cards')],
      text: ['{Cards} random cards of your draw pile are played.', '抽牌堆里随机{Cards}张牌被打出。'],
    },
    COORDINATE: {
      zh: '协同配合',
      rarity: 'uncommon',
      cost: 1,
      coopOnly: true,
      vars: { StrengthPower: [5, 8] },
      does: [ally(gain('COORDINATE', 'StrengthPower'))],
    },
    DARK_SHACKLES: {
      zh: '黑暗镣铐',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust'],
      vars: { StrengthLoss: [9, 15] },
      does: [inflict('DARK_SHACKLES', 'StrengthLoss')],
    },
    DISCOVERY: {
      zh: '发现',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['exhaust'],
      does: [discover(classCards(), freeThisTurn)],
      text: ['Take one of three random cards, free for this turn.', '从三张随机牌中拿一张，本回合免费。'],
      upgraded: { keywords: [] },
    },
    EQUILIBRIUM: {
      zh: '均衡',
      rarity: 'uncommon',
      cost: 2,
      vars: { Equilibrium: 1, Block: [13, 16] },
      does: [block, gain('RETAIN_HAND', 'Equilibrium')],
    },
    FINESSE: {
      zh: '妙计',
      rarity: 'uncommon',
      cost: 0,
      vars: { Block: [4, 7], Cards: 1 },
      does: [block, draw()],
    },
    HIDDEN_GEM: {
      zh: '未掘宝石',
      rarity: 'rare',
      cost: 1,
      notGenerated: true,
      vars: { Replay: [2, 3] },
      does: [hideGem],
      text: [
        'A random card of your draw pile will take effect {Replay} more times.',
        '抽牌堆里一张随机牌此后多生效{Replay}次。',
      ],
    },
    HUDDLE_UP: {
      zh: '抱团',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['exhaust'],
      coopOnly: true,
      vars: { Cards: [2, 3] },
      does: [party(draw())],
    },
    IMPATIENCE: {
      zh: '急躁',
      rarity: 'uncommon',
      cost: 0,
      vars: { Cards: [2, 3] },
      does: [when(({ hero }) => !hero.hand.some(isAttack), draw())],
      text: ['Draw {Cards} cards, unless you hold an Attack.', '抽{Cards}张牌，手中有攻击牌则不抽。'],
    },
    INTERCEPT: {
      zh: '拦截',
      rarity: 'uncommon',
      cost: 1,
      coopOnly: true,
      vars: { Block: [9, 13] },
      does: [block, gain('INTERCEPT', 1), ally(gain('COVERED', 1))],
    },
    JACK_OF_ALL_TRADES: {
      name: 'Jack of All Trades',
      zh: '花样百出',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Cards: [1, 2] },
      does: [addRandom(otherColorless, 'Cards')],
      text: ['You get random colorless cards: {Cards}.', '得到{Cards}张随机无色牌。'],
    },
    LIFT: {
      zh: '托举',
      rarity: 'uncommon',
      cost: 1,
      coopOnly: true,
      vars: { Block: [11, 16] },
      does: [ally(block)],
    },
    MASTER_OF_STRATEGY: {
      name: 'Master of Strategy',
      zh: '战略大师',
      rarity: 'rare',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Cards: [3, 4] },
      does: [draw()],
    },
    MIMIC: {
      zh: '拟态',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      coopOnly: true,
      vars: { CalculationBase: 0, CalculationExtra: 1 },
      does: [blockPer(({ hero }) => allyOf(hero)?.block ?? 0)],
      target: 'ally',
      text: ['Gain as much Block as your partner has.', '获得与队友等量的格挡。'],
      upgraded: { keywords: [] },
    },
    PANIC_BUTTON: {
      zh: '应急按钮',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Turns: 2, Block: [30, 40] },
      does: [block, gain('NO_BLOCK', 'Turns')],
    },
    PRODUCTION: {
      zh: '生产制造',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Energy: [2, 3] },
      does: [energy],
    },
    PROLONG: {
      zh: '延伸',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust'],
      does: [plusPer(gain('BLOCK_NEXT_TURN', 0), ownBlock)],
      text: ['Your present Block is given again next turn.', '下回合再次获得你现有数量的格挡。'],
      upgraded: { keywords: [] },
    },
    PURITY: {
      zh: '净化',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust', 'retain'],
      vars: { Cards: [3, 5] },
      does: [exhaustUpTo('Cards')],
      text: ['Pick at most {Cards} cards in your hand to exhaust.', '选至多{Cards}张手牌消耗。'],
    },
    RALLY: {
      zh: '集结',
      rarity: 'rare',
      cost: 2,
      coopOnly: true,
      vars: { Block: [12, 17] },
      does: [party(block)],
    },
    RESTLESSNESS: {
      zh: '心神不宁',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['retain'],
      vars: { Cards: [2, 3], Energy: [2, 3] },
      does: [when(handIsEmpty, energy), when(handIsEmpty, draw())],
      text: [
        'As the last card in your hand, it gives {Energy} energy and draws {Cards}.',
        '作为最后一张手牌打出时，给予{Energy}点能量并抽{Cards}张牌。',
      ],
    },
    SCRAWL: {
      zh: '潦草急就',
      rarity: 'rare',
      cost: 1,
      keywords: ['exhaust'],
      does: [plusPer(draw(0), roomInHand)],
      text: ['Draw as many cards as your hand can take.', '把手牌抽满。'],
      upgraded: { keywords: ['exhaust', 'retain'] },
    },
    SECRET_TECHNIQUE: {
      zh: '秘密技法',
      rarity: 'rare',
      cost: 0,
      keywords: ['exhaust'],
      does: [fetchFrom('draw', 1, { test: isSkill })],
      text: ['Take a Skill of your choice from your draw pile.', '从抽牌堆任选一张技能牌拿到手中。'],
      upgraded: { keywords: [] },
    },
    SECRET_WEAPON: {
      zh: '秘密武器',
      rarity: 'rare',
      cost: 0,
      keywords: ['exhaust'],
      does: [fetchFrom('draw', 1, { test: isAttack })],
      text: ['Take an Attack of your choice from your draw pile.', '从抽牌堆任选一张攻击牌拿到手中。'],
      upgraded: { keywords: [] },
    },
    SHOCKWAVE: {
      zh: '震荡波',
      rarity: 'uncommon',
      cost: 2,
      keywords: ['exhaust'],
      vars: { Power: [3, 5] },
      does: [all(inflict('WEAK', 'Power')), all(inflict('VULNERABLE', 'Power'))],
    },
    SPLASH: {
      zh: '飞溅',
      rarity: 'rare',
      cost: 1,
      does: [discover(foreignAttacks, (card, play) => freeThisTurn(matchUpgrade(card, play), play))],
      text: [
        'Take one of three random Attacks of other characters, free for this turn.',
        '从其他角色的三张随机攻击牌中拿一张，本回合免费。',
      ],
      upgraded: {
        text: [
          'Take one of three random upgraded Attacks of other characters, free for this turn.',
          '从其他角色的三张随机已升级攻击牌中拿一张，本回合免费。',
        ],
      },
    },
    THE_BOMB: {
      zh: '炸弹',
      rarity: 'uncommon',
      cost: 2,
      vars: { Turns: 3, BombDamage: [40, 50] },
      does: [gainWithMemo('THE_BOMB', 'Turns', (play) => varOf(play, 'BombDamage'))],
      text: [
        'All enemies take {BombDamage} damage once {Turns} turns have ended, this one included.',
        '连同本回合在内的{Turns}个回合结束后，所有敌人受到{BombDamage}点伤害。',
      ],
    },
    THE_GAMBIT: {
      zh: '孤注一掷',
      rarity: 'rare',
      cost: 0,
      vars: { Block: [50, 75] },
      does: [block, gain('THE_GAMBIT', 1)],
    },
    THINKING_AHEAD: {
      zh: '深谋远虑',
      rarity: 'uncommon',
      cost: 0,
      keywords: ['exhaust'],
      vars: { Cards: 2 },
      does: [draw(), putBack(1)],
      text: [
        'Draw {Cards} cards, then put 1 back on your draw pile.',
        '抽{Cards}张牌，再把1张放回抽牌堆顶。',
      ],
      upgraded: { keywords: [] },
    },
    ULTIMATE_DEFEND: {
      zh: '究极防御',
      rarity: 'uncommon',
      cost: 1,
      keywords: ['defend'],
      vars: { Block: [11, 15] },
      does: [block],
    },
  },
};
