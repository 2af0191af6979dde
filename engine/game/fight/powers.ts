import type { OwnedRelic } from '../player';
import { type Creature, isFoe, isHero } from './creature';
import { fold } from './dispatch';
import { coopScale } from './fight';
import { type Application, type Held, Mod, newHeld, On, type Qualities, type Trait } from './hooks';
import { appended, mapped, without } from './lists';
import { RelicIndex } from './relic-index';

export function powerOf({ powers }: Creature, id: string): Held | undefined {
  for (let at = 0; at < powers.length; at++) if (powers[at]!.trait.id === id) return powers[at];
  return undefined;
}

export function relicOf({ relics, relicIndex }: Creature, id: string): Held | undefined {
  const place = relicIndex.places.get(id);
  return place === undefined ? undefined : relics[place];
}

/** 0 without the power. */
export function amountOf(creature: Creature | undefined, id: string): number {
  return creature === undefined ? 0 : (powerOf(creature, id)?.amount ?? 0);
}

export function has(creature: Creature | undefined, id: string): boolean {
  return creature !== undefined && powerOf(creature, id) !== undefined;
}

export function hasRelic(creature: Creature | undefined, id: string): boolean {
  return creature !== undefined && relicOf(creature, id) !== undefined;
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
  me.qualities |= trait.qualities;
  if (isFoe(me)) me.fight.foeEvents |= trait.events;
  if (trait.asks) me.fight.mayAsk = true;
}

/** Puts a power on a creature and triggers nothing. */
export function attach(me: Creature, trait: Trait, amount: number): Held {
  const held = newHeld(trait, amount);
  me.powers = appended(me.powers, held);
  listenTo(me, trait);
  return held;
}

const indexes = new WeakMap<readonly OwnedRelic[], RelicIndex>();

const heldRelic = ({ def, counter }: OwnedRelic): Held => newHeld(def.trait, counter);

/** Gives a creature with no traits its relics. */
export function wearRelics(me: Creature, relics: readonly OwnedRelic[]): void {
  let index = indexes.get(relics);
  if (index === undefined) indexes.set(relics, (index = new RelicIndex(relics.map(({ def }) => def.trait))));
  me.relics = mapped(relics, heldRelic, undefined);
  me.relicIndex = index;
  me.events = index.events;
  me.modifiers = index.modifiers;
  if (index.asks) me.fight.mayAsk = true;
}

export function removeHeld(me: Creature, held: Held): void {
  if (held.gone) return;
  const kept = (me.powers = without(me.powers, held));
  me.events = me.relicIndex.events;
  me.modifiers = me.relicIndex.modifiers;
  me.qualities = 0;
  for (let at = 0; at < kept.length; at++) listenTo(me, kept[at]!.trait);
  On.removed.ask(me, held, undefined);
  held.gone = true;
}

export function removePower(me: Creature, id: string): void {
  const held = powerOf(me, id);
  if (held) removeHeld(me, held);
}

/** Changes a power's amount and triggers nothing. It goes once nothing is left of it. */
export function shift(me: Creature, held: Held, change: number): void {
  held.amount += change;
  const { signed, stays } = held.trait;
  if (!stays && (signed ? held.amount === 0 : held.amount <= 0)) removeHeld(me, held);
}

/** The same by id, adding the power if need be. Artifact doesn't stop it. */
export function addAmount(me: Creature, id: string, change: number): void {
  if (change === 0) return;
  shift(me, powerOf(me, id) ?? attach(me, me.fight.setting.rulebook.powers.get(id), 0), change);
}

const replaceAmount = (_: number, amount: number, application: Application): number =>
  (application.amount = amount);

/** What co-op, the source and the target make of the amount. */
function settleAmount(application: Application): void {
  const { power, source, target, amount } = application;
  const { fight } = target;
  if (power.inCoop && isFoe(target) && fight.heroes.length > 1 && !isHero(source))
    application.amount = Math.floor(power.inCoop(amount, coopScale(fight)));
  if (source) fold(source, Mod.appliedAmount, application, 0, replaceAmount);
  fold(target, Mod.receivedAmount, application, 0, replaceAmount);
}

function attachApplied({ power, source, target }: Application): Held {
  const held = attach(target, power, 0);
  held.fresh = isHero(target) && power.debuff === true;
  held.from = source === undefined ? -1 : source.uid;
  return held;
}

/** Gives a power, with all that follows from it. Undefined if nothing was given. */
export function applyPower(
  target: Creature,
  id: string,
  amount: number,
  source?: Creature,
): Held | undefined {
  const { fight } = target;
  if (amount === 0 || target.hp <= 0 || fight.outcome !== undefined) return undefined;
  const old = powerOf(target, id);
  const power = old === undefined ? fight.setting.rulebook.powers.get(id) : old.trait;
  if (old !== undefined && power.single) return old;
  const application: Application = { power, source, target, amount };
  const isAltered =
    target.modifiers & Mod.receivedAmount.bit ||
    (source !== undefined && source.modifiers & Mod.appliedAmount.bit);
  if (isAltered || fight.heroes.length > 1) settleAmount(application);
  if (application.amount === 0) return undefined;

  const held = old === undefined || power.instanced ? attachApplied(application) : old;
  if (held.raisedBy !== fight.plays) {
    held.raisedBy = fight.plays;
    held.before = held.amount;
  }
  shift(target, held, application.amount);
  if (id === 'DOOM' && isHero(source)) source.tally.dooms++;
  On.stacked.ask(target, held, application.amount);
  if (source !== undefined && source.events & On.applied.bit) On.applied.tell(source, application);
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
