import {
  allCards,
  applyPower,
  autoPlay,
  type Card,
  changeCards,
  changed,
  changeInDeck,
  drawCards,
  gainEnergy,
  giveBlock,
  type Hero,
  is,
  Keyword,
  livingFoes,
  loseHp,
  removeAt,
} from '../fight';
import { cheaperUntilPlayed, sharpened, withCost } from './cards/changing';
import { isAttack, isOrdinary, isPlayable, isSkill } from './cards/kinds';
import { takeFromAnyPile } from './cards/moving';
import type { Enchantments } from './records';

const takesAny = (card: Card): boolean => isOrdinary(card) && isPlayable(card);
const adds =
  (keywords: number) =>
  (card: Card): Partial<Card> => ({ keywords: card.keywords | keywords });
const toughened = (card: Card): Card => changed(card, { enchantmentAmount: card.enchantmentAmount + 1 });

function playImbued(hero: Hero): void {
  if (hero.turn > 1) return;
  for (const card of allCards(hero))
    if (card.enchantment?.id === 'IMBUED' && !card.spent && takeFromAnyPile(hero, card)) autoPlay(hero, card);
}

function raisePerfectFits({ draw }: Hero): void {
  for (let at = draw.length - 2; at >= 0; at--)
    if (draw[at]!.enchantment?.id === 'PERFECT_FIT') draw.push(removeAt(draw, at));
}

/** `{Amount}` in a text is the enchantment's amount. */
export const enchantments: Enchantments = {
  ADROIT: {
    zh: '伶俐',
    text: ['Playing it also gives {Amount} Block.', '打出时还会获得{Amount}点格挡。'],
    fits: takesAny,
    played: (play, n) => giveBlock(play, play.hero, n),
  },
  CLONE: { zh: '克隆', text: ['A rest site can copy it.', '可以在休息处复制。'], fits: takesAny },
  CORRUPTED: {
    zh: '腐化',
    text: ['It hits 50% harder, and costs you 2 HP.', '伤害提高50%，但你失去2点生命。'],
    fits: isAttack,
    dealScale: () => 1.5,
    played: ({ hero, card }) => loseHp(hero, 2, undefined, card),
  },
  GLAM: {
    zh: '华彩',
    text: ['Its first play of a fight takes effect twice.', '每场战斗首次打出时生效两次。'],
    fits: takesAny,
    replays: (card) => (card.spent ? 0 : 1),
  },
  GOOPY: {
    zh: '黏糊',
    text: ['It exhausts, and each play adds 1 to its Block for good.', '会被消耗，每次打出后格挡永久加1。'],
    fits: (card) => is(card, Keyword.defend),
    alters: adds(Keyword.exhaust),
    blockBonus: (_, n) => n - 1,
    played(play) {
      changeInDeck(play.hero, play.card!, toughened);
      play.card = toughened(play.card!);
    },
  },
  IMBUED: {
    zh: '注能',
    text: ['It plays itself as a fight starts.', '战斗开始时自动打出。'],
    fits: isSkill,
    alters: adds(Keyword.sinks),
    watcher: { asks: true, turnStarted: playImbued },
  },
  INKY: {
    zh: '墨影',
    text: ['It also applies 1 Weak.', '还会给予1层虚弱。'],
    fits: takesAny,
    played({ hero, target, card }) {
      for (const foe of target ? [target] : livingFoes(hero.fight)) applyPower(foe, 'WEAK', 1, hero, card);
    },
  },
  INSTINCT: {
    zh: '本能',
    text: ['It hits twice as hard.', '攻击伤害变为两倍。'],
    fits: isAttack,
    dealScale: () => 2,
  },
  MOMENTUM: {
    zh: '动量',
    text: ['Each play adds {Amount} to its damage for the fight.', '每次打出后，本场战斗伤害加{Amount}。'],
    fits: isAttack,
    played: (play, n) => void (play.card = sharpened(play.card!, n)),
  },
  NIMBLE: {
    zh: '灵巧',
    text: ['It gives {Amount} more Block.', '多给{Amount}点格挡。'],
    fits: ({ effects }) => effects.some(({ op }) => op === 'block'),
    blockBonus: (_, n) => n,
  },
  PERFECT_FIT: {
    zh: '完美契合',
    text: ['Every reshuffle leaves it on top.', '每次重新洗牌后都位于牌堆顶。'],
    fits: takesAny,
    watcher: { shuffled: raisePerfectFits },
  },
  ROYALLY_APPROVED: {
    zh: '王室认证',
    text: ['It is Innate, and is retained.', '带有固有和保留。'],
    fits: (card) => isAttack(card) || isSkill(card),
    alters: adds(Keyword.innate | Keyword.retain),
  },
  SHARP: {
    zh: '锋利',
    text: ['It hits for {Amount} more.', '伤害加{Amount}。'],
    fits: isAttack,
    dealBonus: (_, n) => n,
  },
  SLITHER: {
    zh: '蛇行',
    text: ['Each draw gives it a random cost from 0 to 3.', '每次抽到时，费用随机变为0到3。'],
    fits: (card) => takesAny(card) && !is(card, Keyword.costsX),
    drawn: (hero, card) => withCost(card, hero.fight.random.int(4)),
  },
  SLUMBERING_ESSENCE: {
    zh: '沉眠精华',
    text: [
      'Each turn that ends with it in your hand takes 1 off its next cost.',
      '每在手中留到一次回合结束，下次打出就便宜1点。',
    ],
    fits: takesAny,
    watcher: {
      beforeFlush: (me) =>
        changeCards(
          me,
          (card) => (card.enchantment?.id === 'SLUMBERING_ESSENCE' ? cheaperUntilPlayed(card) : card),
          ['hand'],
        ),
    },
  },
  SOULS_POWER: {
    name: "Soul's Power",
    zh: '灵魂之力',
    text: ['It no longer exhausts.', '不再被消耗。'],
    fits: (card) => takesAny(card) && is(card, Keyword.exhaust),
    alters: (card) => ({ keywords: card.keywords & ~Keyword.exhaust }),
  },
  SOWN: {
    zh: '播种',
    text: ['Its first play of a fight gives {Amount} energy.', '每场战斗首次打出时给予{Amount}点能量。'],
    fits: takesAny,
    played: ({ hero, card }, n) => gainEnergy(hero, card!.spent ? 0 : n),
  },
  SPIRAL: {
    zh: '涡旋',
    text: ['It takes effect twice.', '生效两次。'],
    fits: (card) => card.def.rarity === 'basic' && is(card, Keyword.strike | Keyword.defend),
    replays: () => 1,
  },
  STEADY: {
    zh: '稳定',
    text: ['It is retained.', '带有保留。'],
    fits: takesAny,
    alters: adds(Keyword.retain),
  },
  SWIFT: {
    zh: '迅速',
    text: ['Its first play of a fight draws {Amount}.', '每场战斗首次打出时抽{Amount}张牌。'],
    fits: takesAny,
    played: ({ hero, card }, n) => drawCards(hero, card!.spent ? 0 : n),
  },
  TEZCATARAS_EMBER: {
    name: "Tezcatara's Ember",
    zh: '特兹卡塔拉的余烬',
    text: ['It is free and Eternal, and hits for 3 more.', '费用为0，带有永恒，伤害加3。'],
    fits: takesAny,
    alters: (card) => ({ cost: 0, keywords: card.keywords | Keyword.eternal }),
    dealBonus: () => 3,
  },
  VIGOROUS: {
    zh: '活力',
    text: ['Its first play of a fight hits for {Amount} more.', '每场战斗首次打出时伤害加{Amount}。'],
    fits: isAttack,
    dealBonus: (card, n) => (card.spent ? 0 : n),
  },
};
