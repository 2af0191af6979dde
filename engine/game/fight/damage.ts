import type { Card } from './card';
import { type Creature, type Foe, heroBehind, isFoe, isHero, isOsty } from './creature';
import { kill } from './death';
import { ask, fire, fireAlly, fold, modifies, product, sum } from './dispatch';
import { type Fight, livingFoes, randomFoe } from './fight';
import { type Hit, Mod, On } from './hooks';

const MOST_BLOCK = 999;

/** The game counts in decimals, where 10 × 0.7 is exactly 7. */
export function roundDown(value: number): number {
  return value > 0 ? Math.min(value + 1e-6, 999_999_999) | 0 : 0;
}

export function newHit(
  source: Creature | undefined,
  target: Creature | undefined,
  attack: boolean,
  card?: Card,
): Hit {
  return { source, target, card, attack, blocked: 0, absorbed: 0, lost: 0 };
}

/** One hit of an attack with every modifier, before rounding and limits. */
export function modifiedDamage(base: number, hit: Hit): number {
  const { source, target, card } = hit;
  let damage = base;
  let scale = 1;
  if (card !== undefined) {
    damage += card.extraDamage;
    const { enchantment } = card;
    if (enchantment !== undefined) {
      damage += enchantment.dealBonus?.(card, card.enchantmentAmount) ?? 0;
      damage *= enchantment.dealScale?.(card) ?? 1;
    }
  }
  if (isOsty(source)) {
    for (const held of source.owner.traits) {
      if (!held.trait.helpsOsty) continue;
      damage += ask(source.owner, held, Mod.dealBonus, hit) ?? 0;
      scale *= ask(source.owner, held, Mod.dealScale, hit) ?? 1;
    }
  }
  if (source !== undefined && source.modifiers !== 0) {
    damage += sum(source, Mod.dealBonus, hit);
    scale *= product(source, Mod.dealScale, hit);
  }
  if (target !== undefined && target.modifiers !== 0) {
    damage += sum(target, Mod.takeBonus, hit);
    scale *= product(target, Mod.takeScale, hit);
  }
  return damage * scale;
}

/** `Math.min` would work in floating point. */
const lesser = (a: number, b: number): number => (a < b ? a : b);

function capped(target: Creature, amount: number, hit: Hit): number {
  return modifies(target, Mod.takeCap) ? fold(target, Mod.takeCap, hit, amount, lesser) : amount;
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

/** The Block that a card gives, before rounding. */
export function modifiedBlock(giver: Creature, base: number, card: Card): number {
  const block = base + card.extraBlock + (card.enchantment?.blockBonus?.(card, card.enchantmentAmount) ?? 0);
  if (giver.modifiers === 0) return block;
  return (block + sum(giver, Mod.blockBonus, card)) * product(giver, Mod.blockScale, card);
}

/** Gives the Block really gained. A card's modifiers are the caller's: see `modifiedBlock`. */
export function gainBlock(me: Creature, amount: number): number {
  if (me.hp <= 0 || me.fight.outcome !== undefined) return 0;
  const gained = roundDown(amount * product(me, Mod.anyBlockScale, undefined));
  if (gained === 0) return 0;
  me.block = Math.min(MOST_BLOCK, me.block + gained);
  fire(me, On.gainedBlock, gained);
  return gained;
}

export function heal(me: Creature, amount: number): void {
  if (me.hp <= 0) return;
  me.hp = Math.min(me.maxHp, me.hp + roundDown(amount));
  fire(me, On.hpChanged, undefined);
}

/** Heals by as much, or loses max HP if negative. */
export function gainMaxHp(me: Creature, amount: number): void {
  me.maxHp = Math.max(1, me.maxHp + amount);
  heal(me, amount);
}

/** Hits every enemy. Those that fall die only after the last hit, so no death shields another from the same blow. */
export function sweep(fight: Fight, blow: (foe: Foe, fallen?: Creature[]) => void): void {
  const foes = livingFoes(fight);
  if (foes.length === 1) return blow(foes[0]!);
  const fallen: Creature[] = [];
  for (const foe of foes) blow(foe, fallen);
  for (const foe of fallen) kill(foe);
}

/** One hit of an attack. `fallen` is that of a `sweep`. */
export function attack(
  source: Creature,
  target: Creature,
  base: number,
  card?: Card,
  fallen?: Creature[],
): Hit {
  const hit = newHit(source, target, true, card);
  if (target.hp <= 0) return hit;
  const amount = roundDown(modifiedDamage(base, hit));
  fire(target, On.attacked, hit);
  land(target, amount, hit, true, fallen);
  return hit;
}

/** Damage that is no attack: Block stops it, and Strength and Vulnerable don't change it. */
export function damage(target: Creature | undefined, amount: number, source?: Creature, card?: Card): void {
  if (target) land(target, roundDown(amount), newHit(source, target, false, card), true);
}

export function damageAll(fight: Fight, amount: number, source?: Creature): void {
  sweep(fight, (foe, fallen) => land(foe, roundDown(amount), newHit(source, foe, false), true, fallen));
}

export function damageRandom(fight: Fight, amount: number, source?: Creature): Foe | undefined {
  const foe = randomFoe(fight);
  damage(foe, amount, source);
  return foe;
}

export function loseHp(target: Creature | undefined, amount: number, source?: Creature, card?: Card): void {
  if (target) land(target, roundDown(amount), newHit(source, target, false, card), false);
}

const replaceLoss = (_: number, lost: number, hit: Hit): number => (hit.lost = Math.max(0, lost));

function land(target: Creature, amount: number, hit: Hit, blockable: boolean, fallen?: Creature[]): void {
  if (target.hp <= 0 || target.fight.outcome !== undefined) return;
  const total = capped(target, amount, hit);
  const dealer = heroBehind(hit.source) ?? hit.source;
  const shield = isOsty(target) ? target.owner : target;
  hit.blocked = blockable ? lesser(shield.block, total) : 0;
  shield.block -= hit.blocked;
  hit.lost = total - hit.blocked;
  if (hit.lost > 0) {
    if (hit.attack && isHero(target) && target.osty !== undefined) {
      hit.absorbed = Math.min(hit.lost, target.osty.hp);
      if (hit.absorbed > 0) loseHp(target.osty, hit.absorbed);
      hit.lost -= hit.absorbed;
    }
    if (hit.lost > 0 && modifies(target, Mod.loss)) fold(target, Mod.loss, hit, 0, replaceLoss);
    if (hit.lost > 0 && dealer !== undefined) fold(dealer, Mod.inflictedLoss, hit, 0, replaceLoss);
    if (hit.lost > 0 && modifies(target, Mod.lastLoss)) fold(target, Mod.lastLoss, hit, 0, replaceLoss);
  }
  const wound = lesser(hit.lost, target.hp);
  target.hp -= wound;
  const isKilled = wound > 0 && target.hp === 0;
  if (isFoe(target)) {
    if (hit.attack && isHero(dealer)) target.struck += 1 << (8 * dealer.uid);
  } else if (wound > 0 && isHero(target)) {
    target.tally.wounds++;
    target.tally.hpLost += wound;
    if (!isKilled) fire(target, On.hpChanged, undefined);
  } else if (wound > 0 && isOsty(target)) fire(target.owner, On.ostyLost, wound);
  if (dealer !== undefined) fire(dealer, On.dealt, hit);
  if (isHero(dealer)) fireAlly(dealer, On.allyDealt, hit);
  if (isKilled && fallen) fallen.push(target);
  else if (isKilled) kill(target);
  else if (target.hp > 0) fire(target, On.damaged, hit);
}
