import { changed } from './card';
import { type Hero, Osty, type Spoil } from './creature';
import { fire, first } from './dispatch';
import { Mod, On } from './hooks';
import { changeCards, createCard, token } from './piles';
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
  const piles = [hero.hand, hero.draw, hero.discard];
  if (hero.playing?.def.id !== BLADE && !piles.some((pile) => pile.some(({ def }) => def.id === BLADE)))
    createCard(hero, token(hero, BLADE));
  changeCards(hero, (card) =>
    card.def.id === BLADE ? changed(card, { extraDamage: card.extraDamage + amount }) : card,
  );
  fire(hero, On.forged, amount);
}

/** False with a full belt. */
export function gainPotion(hero: Hero, potion: PotionDef): boolean {
  const slot = hero.potions.indexOf(undefined);
  if (slot >= 0) hero.potions = hero.potions.with(slot, potion);
  return slot >= 0;
}

export function addSpoil(hero: Hero, spoil: Spoil): void {
  hero.spoils = [...hero.spoils, spoil];
}
