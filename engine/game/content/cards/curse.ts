import type { Behaviour, Card, Hero } from '../../fight';
import { bleed, gain, moved, part, plusPer, special } from '../parts';
import type { Cards } from '../records';
import { cardsStarted } from './kinds';

const isEnthralled = ({ def }: Card): boolean => def.id === 'ENTHRALLED';

/** A card that an effect plays has left the hand, and isn't held back. */
const comesFirst: Behaviour<Hero> = {
  forbids: ({ hand }, _, card) => !isEnthralled(card) && hand.some(isEnthralled) && hand.includes(card),
};

const limitsPlays: Behaviour<Hero> = {
  forbids: (me) =>
    me.hand.some(({ def, vars }) => def.id === 'NORMALITY' && cardsStarted(me) >= vars.CalculationBase!),
};

export const curseCards: Cards = {
  curse: {
    ASCENDERS_BANE: {
      name: "Ascender's Bane",
      zh: '进阶之灾',
      rarity: 'curse',
      keywords: ['eternal', 'ethereal'],
      notGenerated: true,
    },
    BAD_LUCK: {
      zh: '霉运',
      rarity: 'curse',
      keywords: ['eternal'],
      vars: { HpLoss: 13 },
      held: [bleed],
      text: [
        'Ending your turn with it in hand costs {HpLoss} HP.',
        '回合结束时还在手中，则失去{HpLoss}点生命。',
      ],
    },
    CLUMSY: { zh: '笨拙', rarity: 'curse', keywords: ['ethereal'] },
    CURSE_OF_THE_BELL: {
      name: 'Curse of the Bell',
      zh: '铃铛的诅咒',
      rarity: 'curse',
      keywords: ['eternal'],
    },
    DEBT: {
      zh: '债务',
      rarity: 'curse',
      vars: { Gold: 10 },
      held: [special(({ hero }, gold) => void (hero.gold = Math.max(0, hero.gold - gold)), 'Gold')],
      text: ['Ending your turn with it in hand costs {Gold} gold.', '回合结束时还在手中，则失去{Gold}金币。'],
    },
    DECAY: {
      zh: '腐朽',
      rarity: 'curse',
      vars: { Damage: 2 },
      held: [part('damage', 'Damage')],
      text: [
        'You take {Damage} damage if you end your turn with it in hand.',
        '回合结束时还在手中，则受到{Damage}点伤害。',
      ],
    },
    DOUBT: {
      zh: '疑虑',
      rarity: 'curse',
      vars: { WeakPower: 1 },
      held: [gain('WEAK')],
      text: [
        'You get {WeakPower} Weak if you end your turn with it in hand.',
        '回合结束时还在手中，则得到{WeakPower}层虚弱。',
      ],
    },
    ENTHRALLED: {
      zh: '执迷',
      rarity: 'curse',
      cost: 2,
      keywords: ['eternal'],
      watcher: comesFirst,
      text: ['While you hold it, you can play no other card.', '它在手中时，不能打出其他牌。'],
    },
    FOLLY: { zh: '愚行', rarity: 'curse', keywords: ['eternal', 'ethereal', 'innate'] },
    GREED: { zh: '贪婪', rarity: 'curse', keywords: ['eternal'] },
    GUILTY: {
      zh: '愧疚',
      rarity: 'curse',
      vars: { Combats: 5 },
      text: ['It leaves your deck once {Combats} fights are over.', '{Combats}场战斗后离开牌组。'],
    },
    INJURY: { zh: '受伤', rarity: 'curse' },
    NORMALITY: {
      zh: '凡庸',
      rarity: 'curse',
      vars: { CalculationBase: 3 },
      watcher: limitsPlays,
      text: [
        'While you hold it, a turn allows only {CalculationBase} cards.',
        '它在手中时，一回合只能出{CalculationBase}张牌。',
      ],
    },
    POOR_SLEEP: { zh: '睡眠不佳', rarity: 'curse', keywords: ['retain'] },
    REGRET: {
      zh: '悔恨',
      rarity: 'curse',
      held: [plusPer(part('loseHp', 0), moved)],
      text: [
        'Ending your turn with it in hand costs 1 HP per card that you hold.',
        '回合结束时还在手中，则每张手牌使你失去1点生命。',
      ],
    },
    SHAME: {
      zh: '羞耻',
      rarity: 'curse',
      vars: { Frail: 1 },
      held: [gain('FRAIL', 'Frail')],
      text: [
        'You get {Frail} Frail if you end your turn with it in hand.',
        '回合结束时还在手中，则得到{Frail}层脆弱。',
      ],
    },
    SPORE_MIND: { zh: '孢子心灵', rarity: 'curse', cost: 1, keywords: ['exhaust'] },
    WRITHE: { zh: '苦恼', rarity: 'curse', keywords: ['innate'] },
  },
};
