// Enemies that take gold or cards from the run, and give them back when killed.
import { addSpoil, type Card, changeInDeck, type Foe, livingHeroes, summonFoe, takeFrom } from '../../fight';
import type { Powers } from '../records';
import { aimAt, playerOf } from './per-player';

export function stealGold(thief: Foe): void {
  if (thief.hp <= 0) return;
  for (const held of thief.powers) {
    const hero = playerOf(thief, held);
    if (held.trait.id !== 'THIEVERY' || hero.hp <= 0) continue;
    const taken = Math.min(hero.gold, held.amount);
    hero.gold -= taken;
    held.memo += taken;
  }
}

const APPEALS: Readonly<Record<string, number>> = {
  uncommon: 4,
  common: 3,
  rare: 3,
  event: 3,
  basic: 2,
  quest: 2,
  ancient: 1,
};

function appealOf({ def, enchantment }: Card): number {
  return enchantment?.id === 'IMBUED' ? 1 : (APPEALS[def.rarity] ?? 0);
}

/** From each player, one of the most appealing deck cards in the draw and discard piles. */
export function stealCards(thief: Foe): void {
  for (const hero of livingHeroes(thief.fight)) {
    const cards = hero.draw.concat(hero.discard).filter(({ made }) => !made);
    const most = Math.max(...cards.map(appealOf));
    const card = thief.fight.random.pick(cards.filter((one) => appealOf(one) === most));
    if (card === undefined) continue;
    if (!takeFrom(hero, 'draw', card)) takeFrom(hero, 'discard', card);
    const swipe = aimAt(thief, 'SWIPE', 1, hero);
    changeInDeck(hero, card, (own) => void (swipe.card = own));
  }
}

function revealGremlins(merc: Foe): void {
  summonFoe(merc.fight, 'SNEAKY_GREMLIN');
  const fat = summonFoe(merc.fight, 'FAT_GREMLIN');
  for (const held of merc.powers)
    if (held.trait.id === 'THIEVERY' && held.memo > 0) aimAt(fat, 'HEIST', held.memo, playerOf(merc, held));
}

export const theftPowers: Powers<Foe> = {
  // Its `memo` is the gold taken so far.
  THIEVERY: {
    zh: '偷窃',
    text: ['Each of its attacks takes {Amount} of your gold.', '它每次攻击都会拿走你{Amount}金币。'],
    instanced: true,
  },
  SURPRISE: {
    zh: '意外',
    text: ['Two gremlins come out when it dies.', '它死亡时会出现两只地精。'],
    died: revealGremlins,
  },
  HEIST: {
    zh: '盗窃',
    text: ['Kill it to get {Amount} gold back.', '杀死它即可取回{Amount}金币。'],
    instanced: true,
    died: (me, amount, _, held) => addSpoil(playerOf(me, held), { kind: 'gold', amount }),
  },
  SWIPE: {
    zh: '顺走',
    text: ['Kill it to get your card back.', '杀死它即可取回你的牌。'],
    instanced: true,
    died(me, amount, _, held) {
      if (held.card) addSpoil(playerOf(me, held), { kind: 'stolenCard', amount, card: held.card });
    },
  },
  ESCAPE_ARTIST: {
    zh: '逃脱大师',
    text: ['Turns until it flees: {Amount}.', '距离它逃跑还有{Amount}个回合。'],
    turnEnd: (_, n, __, held) => void (held.amount = Math.max(1, n - 1)),
  },
};
