import {
  canBeHit,
  doubt,
  isFoe,
  randomFoe,
  type Fight,
  type FightCard,
  type Fighter,
  type Foe,
} from './fight';
import type { Hit } from './rule';
import { amountOf, fire, has } from './traits';

/** The game counts in decimals, where 10 × 0.7 is exactly 7. */
export function roundDown(value: number): number {
  return Math.max(0, Math.floor(value + 1e-6));
}

export function newHit(
  source: Fighter | undefined,
  target: Fighter | undefined,
  attack: boolean,
  card?: FightCard,
): Hit {
  return { source, target, card, attack, blocked: 0, lost: 0 };
}

/** One hit of an attack with every modifier, before rounding and limits. */
export function modifiedDamage(fight: Fight, base: number, hit: Hit): number {
  const { source, target } = hit;
  let damage = base;
  let scale = 1;
  if (source) {
    const owner = source === fight.osty ? fight.player : source;
    for (const { rule, amount } of owner.traits) {
      if (owner !== source && !rule.helpsOsty) continue;
      if (rule.dealBonus) damage += rule.dealBonus(fight, owner, amount, hit);
      if (rule.dealScale) scale *= rule.dealScale(fight, owner, amount, hit);
    }
  }
  if (target) {
    for (const { rule, amount } of target.traits) {
      if (rule.takeBonus) damage += rule.takeBonus(fight, target, amount, hit);
      if (rule.takeScale) scale *= rule.takeScale(fight, target, amount, hit);
    }
  }
  return damage * scale;
}

function capped(fight: Fight, target: Fighter, damage: number): number {
  let least = damage;
  for (const { rule, amount } of target.traits) {
    if (rule.takeCap) least = Math.min(least, rule.takeCap(fight, target, amount, undefined));
  }
  return least;
}

/** One hit of an enemy's attack, as its intent would show it now. */
export function intentDamage(fight: Fight, foe: Foe, base: number = foe.damage): number {
  const damage = modifiedDamage(fight, base, newHit(foe, fight.player, true));
  return capped(fight, fight.player, roundDown(damage));
}

/** What the enemies would deal before Block, if they acted now. */
export function incomingDamage(fight: Fight): number {
  let total = 0;
  for (const foe of fight.enemies) {
    if (foe.hp > 0 && foe.hits > 0 && !foe.stunned) total += intentDamage(fight, foe) * foe.hits;
  }
  return total;
}

/** The Block that a card gives, before rounding. */
export function modifiedBlock(fight: Fight, base: number, card: FightCard): number {
  const { player } = fight;
  let block = base;
  let scale = 1;
  for (const { rule, amount } of player.traits) {
    if (rule.blockBonus) block += rule.blockBonus(fight, player, amount, card);
    if (rule.blockScale) scale *= rule.blockScale(fight, player, amount, card);
  }
  return block * scale * meldScale(player);
}

function meldScale(fighter: Fighter): number {
  return 2 ** amountOf(fighter, 'SHADOWMELD_POWER');
}

/** Block that comes from no card. */
export function gainBlock(fight: Fight, fighter: Fighter, amount: number): void {
  addBlock(fight, fighter, amount * meldScale(fighter));
}

export function addBlock(fight: Fight, fighter: Fighter, amount: number): void {
  if (amount <= 0 || fighter.hp <= 0) return;
  fighter.block = Math.min(999, fighter.block + amount);
  fire(fight, fighter, 'gainedBlock', amount);
}

export function heal(fighter: Fighter, amount: number): void {
  if (fighter.hp > 0) fighter.hp = Math.min(fighter.maxHp, fighter.hp + amount);
}

export function attack(fight: Fight, source: Fighter, target: Fighter, base: number, card?: FightCard): Hit {
  const hit = newHit(source, target, true, card);
  const amount = roundDown(modifiedDamage(fight, base, hit));
  fire(fight, target, 'attacked', hit);
  land(fight, target, amount, hit, true);
  return hit;
}

/** Damage that is no attack: Block stops it, and Strength and Vulnerable don't change it. */
export function damage(fight: Fight, target: Fighter | undefined, amount: number): void {
  if (target) land(fight, target, amount, newHit(undefined, target, false), true);
}

export function damageAll(fight: Fight, amount: number): void {
  for (const foe of fight.enemies) if (canBeHit(foe)) damage(fight, foe, amount);
}

export function damageRandom(fight: Fight, amount: number, cause: string): void {
  damage(fight, randomFoe(fight, { id: cause }), amount);
}

export function loseHp(fight: Fight, target: Fighter | undefined, amount: number): void {
  if (target) land(fight, target, amount, newHit(undefined, target, false), false);
}

function land(fight: Fight, target: Fighter, amount: number, hit: Hit, blockable: boolean): void {
  if (target.hp <= 0) return;
  const total = capped(fight, target, Math.max(0, amount));
  const shield = target === fight.osty ? fight.player : target;
  hit.blocked = blockable ? Math.min(shield.block, total) : 0;
  shield.block -= hit.blocked;
  // No text of the game says that the player's Block shields Osty.
  if (shield !== target && hit.blocked > 0) doubt(fight, 'hidden', { id: 'OSTY' });
  let loss = total - hit.blocked;
  if (hit.attack && target === fight.player) loss = ostyAbsorbs(fight, loss);
  if (hit.attack && hit.source === fight.player && loss > 0 && loss < 5 && has(hit.source, 'THE_BOOT'))
    loss = 5;
  for (const { rule, amount: n } of target.traits) {
    if (rule.loss && loss > 0) loss = rule.loss(fight, target, n, loss);
  }
  hit.lost = loss;
  if (target === fight.osty) fire(fight, fight.player, 'ostyLost', Math.min(loss, target.hp));
  target.hp = Math.max(0, target.hp - loss);
  target.lost += loss;
  if (loss > 0 && target === fight.player) fight.tally.wounds++;
  if (hit.source) fire(fight, hit.source === fight.osty ? fight.player : hit.source, 'dealt', hit);
  if (target.hp > 0) fire(fight, target, 'damaged', hit);
  else kill(fight, target);
}

/** Returns what is left for the player. */
function ostyAbsorbs(fight: Fight, loss: number): number {
  const absorbed = Math.min(loss, fight.osty?.hp ?? 0);
  if (absorbed > 0) loseHp(fight, fight.osty, absorbed);
  return loss - absorbed;
}

export function kill(fight: Fight, target: Fighter): void {
  target.hp = 0;
  if (target === fight.player) drinkFairy(fight);
  fire(fight, target, 'died', undefined);
  if (target.hp > 0 || !isFoe(target)) return;
  target.block = 0;
  const living = fight.enemies.filter((foe) => foe.hp > 0);
  if (!fight.reinforcements && living.every((foe) => has(foe, 'MINION_POWER'))) {
    if (!has(target, 'MINION_POWER')) for (const minion of living) minion.hp = 0;
  }
  for (const foe of living) if (foe.hp > 0) fire(fight, foe, 'enemyDied', target);
  fire(fight, fight.player, 'enemyDied', target);
}

function drinkFairy(fight: Fight): void {
  const slot = fight.potions.findIndex((potion) => potion.id === 'FAIRY_IN_A_BOTTLE');
  if (slot < 0) return;
  fight.potions = fight.potions.filter((_, index) => index !== slot);
  fight.player.hp = Math.max(1, roundDown(fight.player.maxHp * 0.3));
}
