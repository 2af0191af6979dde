import { changed } from './card';
import { type Hero, Osty, type Spoil } from './creature';
import { fire, first, product } from './dispatch';
import { Mod, On } from './hooks';
import { cardsInPlay, changeCards, createCard, token } from './piles';
import type { PotionDef } from './rulebook';

/** Loses it if the amount is negative. */
export function gainEnergy(hero: Hero, amount: number): void {
  if (amount > 0 && first(hero, Mod.barsEnergy, undefined)) return;
  hero.energy = Math.max(0, hero.energy + amount);
}

/** Spends them if the amount is negative. */
export function gainStars(hero: Hero, amount: number): void {
  if (amount === 0) return;
  hero.stars += amount;
  if (amount > 0) hero.tally.starsGained += amount;
  fire(hero, On.starsChanged, amount);
}

export function livingOsty({ osty }: Hero): Osty | undefined {
  return osty !== undefined && osty.hp > 0 ? osty : undefined;
}

export function summon(hero: Hero, amount: number): void {
  if (amount <= 0) return;
  const osty = (hero.osty ??= new Osty(hero.fight, hero.fight.nextUid++, hero));
  osty.maxHp = osty.hp > 0 ? osty.maxHp + amount : amount;
  osty.hp += amount;
  fire(hero, On.summoned, amount);
}

export const BLADE = 'SOVEREIGN_BLADE';

export function forge(hero: Hero, amount: number): void {
  const piles = [hero.hand, hero.draw, hero.discard, cardsInPlay(hero)];
  if (!piles.some((pile) => pile.some(({ def }) => def.id === BLADE))) createCard(hero, token(hero, BLADE));
  changeCards(hero, (card) =>
    card.def.id === BLADE ? changed(card, { extraDamage: card.extraDamage + amount }) : card,
  );
  fire(hero, On.forged, amount);
}

export function setPotion(hero: Hero, slot: number, potion: PotionDef | undefined): void {
  hero.potions = hero.potions.with(slot, potion);
  fire(hero, On.beltChanged, undefined);
}

/** False with a full belt, or where a relic forbids it. */
export function gainPotion(hero: Hero, potion: PotionDef): boolean {
  const slot = hero.potions.indexOf(undefined);
  if (slot < 0 || first(hero, Mod.barsPotions, undefined)) return false;
  setPotion(hero, slot, potion);
  return true;
}

/** One in ten is rare, and one in four uncommon. A card's never heals, so it asks for a `generable` one. */
export function randomPotion({ fight, character }: Hero, among: 'generable' | 'all'): PotionDef {
  const roll = fight.random.fraction();
  const wanted = roll < 0.1 ? 'rare' : roll < 0.35 ? 'uncommon' : 'common';
  const potions = fight.setting.rulebook.potions.all.filter(
    ({ rarity, pool = character.id, notGenerated }) =>
      rarity === wanted && pool === character.id && (among === 'all' || !notGenerated),
  );
  return fight.random.pick(potions)!;
}

export function gainGold(hero: Hero, amount: number): void {
  const gained = Math.floor(amount * product(hero, Mod.goldScale, undefined));
  if (gained <= 0) return;
  hero.gold += gained;
  fire(hero, On.gainedGold, gained);
}

export function addSpoil(hero: Hero, spoil: Spoil): void {
  hero.spoils = [...hero.spoils, spoil];
}
