import { doubt, type Fight, type Fighter, type Trait } from './fight';
import type { Events, Hooks } from './rule';

export function traitOf(fighter: Fighter, id: string): Trait | undefined {
  for (const trait of fighter.traits) if (trait.rule.id === id) return trait;
  return undefined;
}

/** A power's amount or a relic's counter; 0 without it. */
export function amountOf(fighter: Fighter, id: string): number {
  return traitOf(fighter, id)?.amount ?? 0;
}

export function has(fighter: Fighter, id: string): boolean {
  return traitOf(fighter, id) !== undefined;
}

export function powersOf(fighter: Fighter): Trait[] {
  return fighter.traits.filter((trait) => trait.rule.kind === 'power');
}

export function debuffsOf(fighter: Fighter): Trait[] {
  return powersOf(fighter).filter(({ rule, amount }) => rule.debuff || amount < 0);
}

/** Triggers nothing. A power goes at 0, while a relic stays. */
export function setAmount(fight: Fight, fighter: Fighter, id: string, amount: number): void {
  const old = traitOf(fighter, id);
  const rule = old?.rule ?? fight.setting.rule(id);
  if (amount === 0 && rule.kind !== 'relic' && !rule.stays) {
    if (old) remove(fighter, id);
  } else if (old) {
    fighter.traits = fighter.traits.map((trait) => (trait === old ? { rule, amount } : trait));
  } else {
    fighter.traits = [...fighter.traits, { rule, amount }];
  }
}

export function addAmount(fight: Fight, fighter: Fighter, id: string, change: number): void {
  setAmount(fight, fighter, id, amountOf(fighter, id) + change);
}

export function remove(fighter: Fighter, id: string): void {
  fighter.traits = fighter.traits.filter((trait) => trait.rule.id !== id);
}

export function fire<Event extends keyof Events>(
  fight: Fight,
  fighter: Fighter,
  event: Event,
  detail: Events[Event],
): void {
  for (const trait of fighter.traits) {
    const hooks: Hooks = trait.rule;
    hooks[event]?.(fight, fighter, trait.amount, detail);
  }
}

/** For an event that may happen any number of times. */
export function mayFire(fight: Fight, event: keyof Events, cause: { id: string; name?: string }): void {
  if (fight.player.traits.some(({ rule }) => rule[event])) doubt(fight, 'hidden', cause);
}

/** The player or a potion gives a power, with all that follows from it. */
export function applyPower(fight: Fight, target: Fighter, id: string, amount: number): void {
  if (amount === 0 || target.hp <= 0) return;
  const rule = fight.setting.rule(id);
  if ((rule.debuff || amount < 0) && has(target, 'ARTIFACT_POWER')) {
    addAmount(fight, target, 'ARTIFACT_POWER', -1);
    return;
  }
  addAmount(fight, target, id, amount);
  if (id === 'DOOM_POWER') fight.tally.dooms++;
  rule.stacked?.(fight, target, amountOf(target, id), amount);
  if (target.info && fight.playersTurn) fire(fight, fight.player, 'applied', { id, target, amount });
}
