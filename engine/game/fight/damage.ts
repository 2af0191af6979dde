// How damage, Block and healing reach a creature.
import { capped, newHit } from './amounts';
import type { Card } from './card';
import { type Creature, type Foe, type Hero, isFoe, isHero, isOsty, type Osty } from './creature';
import { kill } from './death';
import { anyOf, fire, fireAlly, fold } from './dispatch';
import { type Fight, livingFoes, randomFoe } from './fight';
import { type Hit, Mod, On } from './hooks';
import { lesser, roundDown } from './numbers';

const MOST_BLOCK = 999;

/** Gives the Block really gained. A card's modifiers are the caller's: see `modifiedBlock`. */
export function gainBlock(me: Creature, amount: number): number {
  if (me.hp <= 0 || me.fight.outcome !== undefined) return 0;
  const { anyBlockScale } = Mod;
  const gained = roundDown(
    me.modifiers & anyBlockScale.bit ? amount * anyBlockScale.multiply(me, undefined) : amount,
  );
  if (gained === 0) return 0;
  me.block = lesser(MOST_BLOCK, me.block + gained);
  if (me.events & On.gainedBlock.bit) On.gainedBlock.tell(me, gained);
  return gained;
}

export function heal(me: Creature, amount: number): void {
  if (me.hp <= 0) return;
  me.hp = Math.min(me.maxHp, me.hp + roundDown(amount));
  fire(me, On.hpChanged, undefined);
}

export function gainMaxHp(me: Creature, amount: number): void {
  me.maxHp += amount;
  heal(me, amount);
}

/** HP above the new maximum is lost as any other. */
export function loseMaxHp(me: Creature, amount: number): void {
  const left = me.maxHp - amount;
  if (me.hp > left) loseHp(me, me.hp - left);
  me.maxHp = Math.max(1, left);
  me.hp = lesser(me.hp, me.maxHp);
  if (me.hp > 0) fire(me, On.hpChanged, undefined);
}

/** One blow to several. Nobody answers it until all are hit, and then those that it killed die. */
export function sweep<Target extends Creature>(
  targets: readonly Target[],
  blow: (target: Target, landed?: Hit[]) => void,
): void {
  if (targets.length === 1) return blow(targets[0]!);
  const landed: Hit[] = [];
  for (const target of targets) blow(target, landed);
  for (const hit of landed) answer(hit);
  for (const { killed, target } of landed) if (killed) kill(target!);
}

/** Damage that is no attack: Block stops it, and Strength and Vulnerable don't change it. */
export function damage(target: Creature | undefined, amount: number, source?: Creature, card?: Card): void {
  if (target === undefined) return;
  const total = roundDown(amount);
  if (isFoe(target) && source !== undefined && isQuiet(source, target, total)) landQuietly(target, total);
  else land(target, total, newHit(source, target, false, card));
}

export function damageAll(fight: Fight, amount: number, source?: Creature): void {
  sweep(livingFoes(fight), (foe, landed) => land(foe, roundDown(amount), newHit(source, foe, false), landed));
}

export function damageRandom(fight: Fight, amount: number, source?: Creature): Foe | undefined {
  const foe = randomFoe(fight);
  damage(foe, amount, source);
  return foe;
}

export function loseHp(target: Creature | undefined, amount: number, source?: Creature, card?: Card): void {
  if (target === undefined) return;
  const hit = newHit(source, target, false, card);
  hit.blockable = false;
  land(target, roundDown(amount), hit);
}

const replaceLoss = (_: number, lost: number, hit: Hit): number => (hit.lost = Math.max(0, lost));

const LOSING = anyOf(Mod.loss, Mod.lastLoss);

function modifyLoss(target: Creature, dealer: Creature | undefined, hit: Hit): void {
  fold(target, Mod.loss, hit, 0, replaceLoss);
  if (hit.lost > 0 && dealer !== undefined) fold(dealer, Mod.inflictedLoss, hit, 0, replaceLoss);
  if (hit.lost > 0) fold(target, Mod.lastLoss, hit, 0, replaceLoss);
}

function absorbWithOsty(osty: Osty, hit: Hit): void {
  hit.absorbed = lesser(hit.lost, osty.hp);
  if (hit.absorbed > 0) loseHp(osty, hit.absorbed);
  hit.lost -= hit.absorbed;
}

/** Block stops what it can. Gives the rest. */
function pastBlock(shield: Creature, total: number): number {
  const blocked = lesser(shield.block, total);
  shield.block -= blocked;
  return total - blocked;
}

export function countLoss({ tally }: Hero, lost: number): void {
  tally.wounds++;
  tally.hpLost += lost;
}

export function countHit(hero: Hero, foe: Foe): void {
  foe.struck += 1 << (8 * hero.uid);
}

/** Takes what got past Block off the target's HP. Gives whether that killed it. */
function wound(target: Creature, dealer: Creature | undefined, hit: Hit): boolean {
  if (isHero(target) && target.osty !== undefined && hit.attack) absorbWithOsty(target.osty, hit);
  if (
    hit.lost > 0 &&
    (target.modifiers & LOSING || (dealer !== undefined && dealer.modifiers & Mod.inflictedLoss.bit))
  )
    modifyLoss(target, dealer, hit);
  const lost = lesser(hit.lost, target.hp);
  if (lost === 0) return false;
  target.hp -= lost;
  if (isHero(target)) countLoss(target, lost);
  const isKilled = target.hp === 0;
  if (isOsty(target)) fire(target.owner, On.ostyLost, lost);
  else if (isHero(target) && !isKilled) fire(target, On.hpChanged, undefined);
  return isKilled;
}

const dealerOf = ({ source }: Hit): Creature | undefined => (isOsty(source) ? source.owner : source);

/** The traits of the dealer, and of a target that survived, hear of a hit. */
function answer(hit: Hit): void {
  const dealer = dealerOf(hit);
  const target = hit.target!;
  if (dealer !== undefined) {
    if (dealer.events & On.dealt.bit) On.dealt.tell(dealer, hit);
    if (target.fight.partner !== undefined && isHero(dealer)) fireAlly(dealer, On.allyDealt, hit);
  }
  if (target.hp > 0 && target.events & On.damaged.bit) On.damaged.tell(target, hit);
}

/** `landed` is a `sweep`'s. */
export function land(target: Creature, amount: number, hit: Hit, landed?: Hit[]): void {
  if (target.hp <= 0 || target.fight.outcome !== undefined) return;
  const total = capped(target, amount, hit);
  const dealer = dealerOf(hit);
  hit.lost = hit.blockable ? pastBlock(isOsty(target) ? target.owner : target, total) : total;
  hit.blocked = total - hit.lost;
  hit.killed = hit.lost > 0 && wound(target, dealer, hit);
  if (isHero(dealer) && isFoe(target) && hit.attack) countHit(dealer, target);
  if (landed !== undefined) return void landed.push(hit);
  answer(hit);
  if (hit.killed) kill(target);
}

const TAKER_EVENTS = anyOf(On.attacked, On.damaged, On.hpChanged);
const TAKER_MODIFIERS = Mod.takeCap.bit | LOSING;

/** The target survives this damage, and no trait, ally or Osty has a part in how it lands. */
export function isQuiet(source: Creature, target: Creature, amount: number): boolean {
  const { fight } = target;
  const hooks =
    (source.events & On.dealt.bit) |
    (source.modifiers & Mod.inflictedLoss.bit) |
    (target.events & TAKER_EVENTS) |
    (target.modifiers & TAKER_MODIFIERS);
  if (hooks !== 0 || amount >= target.hp + target.block) return false;
  return fight.outcome === undefined && fight.partner === undefined && fight.hero.osty === undefined;
}

/** All that `land` would do to HP and Block where `isQuiet` holds. Gives what got past Block. */
export function landQuietly(target: Creature, amount: number): number {
  const lost = pastBlock(target, amount);
  target.hp -= lost;
  return lost;
}
