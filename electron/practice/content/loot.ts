import type { Dice } from '../dice';
import { hasRule } from '../run/ascension';
import type { DeckCard, Hero } from '../run/run';
import { cardTable } from './card-table';
import { cardRarity } from './cards';
import { potions } from './potions';
import { relics } from './relics';

/** Different ids, each of a rarity rolled from `odds`, for as long as there are any. */
function roll(
  dice: Dice,
  ids: string[],
  rarityOf: (id: string) => string,
  odds: Record<string, number>,
  count: number,
): string[] {
  const rolled: string[] = [];
  while (rolled.length < count) {
    const left = ids.filter((id) => !rolled.includes(id) && odds[rarityOf(id)]);
    if (left.length === 0) break;
    const rarity = dice.weighted(odds);
    const matching = left.filter((id) => rarityOf(id) === rarity);
    rolled.push(dice.pick(matching.length > 0 ? matching : left));
  }
  return rolled;
}

export function rollCards(hero: Hero, count: number, elite = false): DeckCard[] {
  const rare = (elite ? 12 : 6) / (hasRule(hero.run.data.ascension, 'fewerRares') ? 2 : 1);
  const pool = Object.keys(cardTable[hero.player.character.toLowerCase()]!);
  const odds = { Common: 57, Uncommon: 37, Rare: rare };
  return roll(hero.dice, pool, cardRarity, odds, count).map((id) => ({ id, upgraded: false }));
}

export function rollPotions(hero: Hero, count: number): string[] {
  const odds = { Common: 85, Uncommon: 10, Rare: 5 };
  return roll(hero.dice, Object.keys(potions), (id) => potions[id]!.rarity, odds, count);
}

/** Relics that none of these players has. */
export function rollRelics(heroes: Hero[], dice: Dice, count: number): string[] {
  const unowned = Object.keys(relics).filter((id) => !heroes.some((hero) => hero.has(id)));
  return roll(dice, unowned, (id) => relics[id]!, { Common: 60, Uncommon: 28, Rare: 12 }, count);
}

export function rollGold({ dice, run }: Hero, min: number, max: number): number {
  return Math.floor(dice.int(min, max) * (hasRule(run.data.ascension, 'lessGold') ? 0.75 : 1));
}
