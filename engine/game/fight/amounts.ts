// What damage and Block come to, with every modifier.
import { type Card, Quirk } from './card';
import type { EnchantmentDef } from './card-def';
import { type Creature, isOsty, type Osty } from './creature';
import { anyOf, fold, product, sum } from './dispatch';
import { type Hit, Mod } from './hooks';
import { isWhole, lesser, roundDown } from './numbers';
import { traitsOf } from './powers';

export function newHit(
  source: Creature | undefined,
  target: Creature | undefined,
  attack: boolean,
  card?: Card,
): Hit {
  return { source, target, card, attack, blockable: true, blocked: 0, absorbed: 0, lost: 0, killed: false };
}

function enchantedDamage(base: number, card: Card, enchantment: EnchantmentDef): number {
  const bonus = enchantment.dealBonus?.(card, card.enchantmentAmount) ?? 0;
  return (base + bonus) * (enchantment.dealScale?.(card) ?? 1);
}

/** What its owner's traits add to Osty's attack, and the factor that they put on it. */
function helpFor({ owner }: Osty, hit: Hit): { bonus: number; scale: number } {
  const help = { bonus: 0, scale: 1 };
  for (const held of traitsOf(owner)) {
    if (!held.trait.helpsOsty) continue;
    help.bonus += Mod.dealBonus.ask(owner, held, hit) ?? 0;
    help.scale *= Mod.dealScale.ask(owner, held, hit) ?? 1;
  }
  return help;
}

/** One hit of an attack with every modifier, before rounding and limits. */
export function modifiedDamage(base: number, hit: Hit): number {
  const { source, target, card } = hit;
  let damage = base;
  let scale = 1;
  if (card !== undefined) {
    damage += card.extraDamage;
    if (card.enchantment !== undefined) damage = enchantedDamage(damage, card, card.enchantment);
  }
  if (isOsty(source)) {
    const help = helpFor(source, hit);
    damage += help.bonus;
    scale = help.scale;
  }
  if (source !== undefined) {
    if (source.modifiers & Mod.dealBonus.bit) damage += Mod.dealBonus.addUp(source, hit);
    if (source.modifiers & Mod.dealScale.bit) scale *= Mod.dealScale.multiply(source, hit);
  }
  if (target !== undefined) {
    if (target.modifiers & Mod.takeBonus.bit) damage += Mod.takeBonus.addUp(target, hit);
    if (target.modifiers & Mod.takeScale.bit) scale *= Mod.takeScale.multiply(target, hit);
  }
  return damage * scale;
}

const DEALING = anyOf(Mod.dealBonus, Mod.dealScale);
const TAKING = anyOf(Mod.takeBonus, Mod.takeScale);

/** False where no trait of theirs, and no rounding, changes an attack's base. */
export function isModified(source: Creature, target: Creature, base: number): boolean {
  return ((source.modifiers & DEALING) | (target.modifiers & TAKING)) !== 0 || !isWhole(base);
}

/** One hit of an attack with every modifier, before limits. */
export function attackDamage(
  source: Creature,
  target: Creature,
  base: number,
  card: Card | undefined,
): number {
  return roundDown(modifiedDamage(base, newHit(source, target, true, card)));
}

export function capped(target: Creature, amount: number, hit: Hit): number {
  return target.modifiers & Mod.takeCap.bit ? fold(target, Mod.takeCap, hit, amount, lesser) : amount;
}

/** What one hit of an attack would be before Block, as a card or an intent shows it. */
export function shownDamage(
  source: Creature,
  target: Creature | undefined,
  base: number,
  card?: Card,
): number {
  const hit = newHit(source, target, true, card);
  const amount = roundDown(modifiedDamage(base, hit));
  return target === undefined ? amount : capped(target, amount, hit);
}

const BLOCKING = anyOf(Mod.blockBonus, Mod.blockScale, Mod.cardBlockScale);

/** The Block that a card gives, before rounding. */
export function modifiedBlock(giver: Creature, base: number, card: Card): number {
  return ((card.quirks & Quirk.inAmounts) | (giver.modifiers & BLOCKING)) === 0
    ? base
    : alteredBlock(giver, base, card);
}

function alteredBlock(giver: Creature, base: number, card: Card): number {
  const block = base + card.extraBlock + (card.enchantment?.blockBonus?.(card, card.enchantmentAmount) ?? 0);
  const scale = product(giver, Mod.blockScale, card) * product(giver, Mod.cardBlockScale, card);
  return (block + sum(giver, Mod.blockBonus, card)) * scale;
}
