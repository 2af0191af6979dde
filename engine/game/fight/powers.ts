import type { Card } from './card';
import { type Creature, isFoe, isHero } from './creature';
import { fold } from './dispatch';
import { coopScale } from './fight';
import { type Application, Held, Mod, On, type Qualities, type Trait } from './hooks';
import { appended, without } from './lists';

export function powerOf({ powers }: Creature, id: string): Held | undefined {
  for (let at = 0; at < powers.length; at++) if (powers[at]!.trait.id === id) return powers[at];
  return undefined;
}

/** 0 without the power. */
export function amountOf(creature: Creature | undefined, id: string): number {
  return creature === undefined ? 0 : (powerOf(creature, id)?.amount ?? 0);
}

export function has(creature: Creature | undefined, id: string): boolean {
  return creature !== undefined && powerOf(creature, id) !== undefined;
}

/** Those that the game shows. */
export function shownPowers({ powers }: Creature): Held[] {
  return powers.filter(({ trait }) => !trait.hidden);
}

export function traitsOf({ powers, relics }: Creature): Held[] {
  return [...powers, ...relics];
}

export function isDebuff(trait: Trait, amount: number): boolean {
  return trait.signed ? amount < 0 : trait.debuff === true;
}

export function debuffsOf(creature: Creature): Held[] {
  return shownPowers(creature).filter(({ trait, amount }) => isDebuff(trait, amount));
}

function listenTo(me: Creature, trait: Trait): void {
  me.events |= trait.events;
  me.modifiers |= trait.modifiers;
  me.powerHooks |= trait.events | trait.modifiers;
  me.qualities |= trait.qualities;
  if (isFoe(me)) me.fight.foeEvents |= trait.events;
  if (trait.asks) me.fight.mayAsk = true;
}

/** Puts a power on a creature and triggers nothing. */
export function attach(me: Creature, trait: Trait, amount: number): Held {
  const held = new Held(trait, amount);
  me.powers = appended(me.powers, held);
  listenTo(me, trait);
  return held;
}

export function removeHeld(me: Creature, held: Held): void {
  if (held.gone) return;
  const kept = (me.powers = without(me.powers, held));
  me.events = me.relicIndex.events;
  me.modifiers = me.relicIndex.modifiers;
  me.powerHooks = me.qualities = 0;
  for (let at = 0; at < kept.length; at++) listenTo(me, kept[at]!.trait);
  if (held.trait.events & On.removed.bit) On.removed.ask(me, held, undefined);
  held.gone = true;
}

export function removePower(me: Creature, id: string): void {
  const held = powerOf(me, id);
  if (held) removeHeld(me, held);
}

/** Changes a power's amount and triggers nothing. It goes once nothing is left of it. */
export function shift(me: Creature, held: Held, change: number): void {
  const amount = (held.amount += change);
  if (amount <= 0 && !held.trait.stays && (amount === 0 || !held.trait.signed)) removeHeld(me, held);
}

/** The same by id, adding the power if need be. Artifact doesn't stop it. */
export function addAmount(me: Creature, id: string, change: number): void {
  if (change === 0) return;
  shift(me, powerOf(me, id) ?? attach(me, me.fight.setting.rulebook.powers.get(id), 0), change);
}

const replaceAmount = (_: number, amount: number, application: Application): number =>
  (application.amount = amount);

/** What co-op, the source and the target make of the amount. */
function settledAmount(application: Application): number {
  const { power, source, target, amount } = application;
  const { fight } = target;
  if (power.inCoop && isFoe(target) && fight.partner !== undefined && !isHero(source))
    application.amount = Math.floor(power.inCoop(amount, coopScale(fight)));
  if (source) fold(source, Mod.appliedAmount, application, 0, replaceAmount);
  fold(target, Mod.receivedAmount, application, 0, replaceAmount);
  return application.amount;
}

/** The power that the source would add to. One read from a mod names no applier, and takes anyone's. */
function stackOf({ powers }: Creature, id: string, source: Creature | undefined): Held | undefined {
  return powers.find(
    ({ trait, from }) => trait.id === id && (!trait.perApplier || from < 0 || from === source?.uid),
  );
}

function attachApplied(target: Creature, power: Trait, source: Creature | undefined): Held {
  const held = attach(target, power, 0);
  if (power.debuff === true && isHero(target)) held.fresh = true;
  if (source !== undefined) held.from = source.uid;
  return held;
}

/** Gives a power, with all that follows from it. Undefined if nothing was given. */
export function applyPower(
  target: Creature,
  id: string,
  offered: number,
  source?: Creature,
  card?: Card,
): Held | undefined {
  const { fight, hp, modifiers } = target;
  if (offered === 0 || hp <= 0 || fight.outcome !== undefined) return undefined;
  const old = fight.partner === undefined ? powerOf(target, id) : stackOf(target, id, source);
  const power = old === undefined ? fight.setting.rulebook.powers.get(id) : old.trait;
  if (old !== undefined && power.single) return old;
  const isAltered =
    modifiers & Mod.receivedAmount.bit ||
    (source !== undefined && source.modifiers & Mod.appliedAmount.bit) ||
    fight.partner !== undefined;
  const amount = isAltered ? settledAmount({ power, source, target, amount: offered, card }) : offered;
  if (amount === 0) return undefined;

  const held = old === undefined || power.instanced ? attachApplied(target, power, source) : old;
  if (held.raisedBy !== fight.plays) {
    held.raisedBy = fight.plays;
    held.before = held.amount;
  }
  shift(target, held, amount);
  if (id === 'DOOM' && isHero(source)) source.tally.dooms++;
  if (power.events & On.stacked.bit) On.stacked.ask(target, held, amount);
  if (source !== undefined && source.events & On.applied.bit)
    On.applied.tell(source, { power, source, target, amount });
  return held;
}

/** Lets the powers go that fade at this time. */
export function fade(me: Creature, wholly: Qualities['fades'], byOne: Qualities['fades']): void {
  const { powers } = me;
  for (let at = 0; at < powers.length; at++) {
    const held = powers[at]!;
    const { fades } = held.trait;
    if (fades === undefined) continue;
    if (fades === wholly) removeHeld(me, held);
    else if (fades !== byOne || held.amount <= 0) continue;
    else if (held.fresh && byOne === 'oneARound') held.fresh = false;
    else shift(me, held, -1);
  }
}
