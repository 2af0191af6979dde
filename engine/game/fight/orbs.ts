import type { Foe, Hero } from './creature';
import { damage, damageAll, gainBlock } from './damage';
import { fire, sum } from './dispatch';
import { livingFoes, randomFoe } from './fight';
import { Mod, On } from './hooks';
import { gainEnergy } from './resources';

export const orbIds = ['LIGHTNING', 'FROST', 'DARK', 'PLASMA', 'GLASS'] as const;
export type OrbId = (typeof orbIds)[number];

/** Its numbers are before Focus. A Dark orb's `evoke` is all that it has gathered. */
export interface Orb {
  readonly id: OrbId;
  readonly passive: number;
  readonly evoke: number;
}

const MOST_SLOTS = 10;

export const freshOrbs: Record<OrbId, Orb> = {
  LIGHTNING: { id: 'LIGHTNING', passive: 3, evoke: 8 },
  FROST: { id: 'FROST', passive: 2, evoke: 5 },
  DARK: { id: 'DARK', passive: 6, evoke: 6 },
  PLASMA: { id: 'PLASMA', passive: 1, evoke: 2 },
  GLASS: { id: 'GLASS', passive: 4, evoke: 8 },
};

function focused(hero: Hero, orb: Orb, value: number): number {
  return orb.id === 'PLASMA' ? value : Math.max(0, value + sum(hero, Mod.orbBonus, orb));
}

export function passiveOf(hero: Hero, orb: Orb): number {
  return focused(hero, orb, orb.passive);
}

export function evokeOf(hero: Hero, orb: Orb): number {
  if (orb.id === 'GLASS') return 2 * passiveOf(hero, orb);
  return orb.id === 'DARK' ? orb.evoke : focused(hero, orb, orb.evoke);
}

export function orbKinds({ orbs }: Hero): number {
  return new Set(orbs.map(({ id }) => id)).size;
}

/** Without an id, each orb is a random one. */
export function channel(hero: Hero, id: OrbId | undefined, count = 1): void {
  for (let left = count; left > 0 && !hero.fight.outcome; left--) {
    const orb = freshOrbs[id ?? hero.fight.random.pick(orbIds)!];
    if (hero.character.orbSlots === 0) hero.orbSlots ||= 1;
    if (hero.orbSlots === 0) return;
    if (hero.orbs.length >= hero.orbSlots) evoke(hero, 1);
    hero.orbs = [...hero.orbs, orb];
    if (orb.id === 'LIGHTNING') hero.tally.lightnings++;
    fire(hero, On.channelled, orb);
  }
}

export function changeOrbSlots(hero: Hero, change: number): void {
  hero.orbSlots = Math.max(0, Math.min(MOST_SLOTS, hero.orbSlots + change));
  hero.orbs = hero.orbs.slice(0, hero.orbSlots);
}

export function evoke(hero: Hero, times: number, index = 0): void {
  const orb = hero.orbs[index];
  if (!orb || times <= 0) return;
  hero.orbs = hero.orbs.toSpliced(index, 1);
  for (let left = times; left > 0; left--) {
    const foe = work(hero, orb, evokeOf(hero, orb));
    if (foe && orb.id === 'LIGHTNING') fire(hero, On.evokedLightning, foe);
  }
}

/** Does what an orb does, and gives the one enemy that it hit. */
function work(hero: Hero, { id }: Orb, value: number, target?: Foe): Foe | undefined {
  const { fight } = hero;
  if (id === 'FROST') {
    gainBlock(hero, value);
    fire(hero, On.frostGaveBlock, value);
  } else if (id === 'PLASMA') gainEnergy(hero, value);
  else if (id === 'GLASS') damageAll(fight, value, hero);
  else {
    const foe =
      id === 'DARK' ? livingFoes(fight).toSorted((a, b) => a.hp - b.hp)[0] : (target ?? randomFoe(fight));
    damage(foe, value, hero);
    return foe;
  }
  return undefined;
}

export function triggerPassive(hero: Hero, index: number, target?: Foe): void {
  const orb = hero.orbs[index];
  if (!orb) return;
  const { id, passive, evoke: gathered } = orb;
  const value = passiveOf(hero, orb);
  if (id === 'DARK') {
    hero.orbs = hero.orbs.with(index, { id, passive, evoke: gathered + value });
    return;
  }
  if (id === 'GLASS') {
    if (value === 0) return;
    hero.orbs = hero.orbs.with(index, { id, passive: Math.max(0, passive - 1), evoke: gathered });
  }
  work(hero, orb, value, target);
}

/** Plasma works as the turn starts, and every other orb as it ends. */
export function triggerOrbs(hero: Hero, starting: boolean): void {
  for (let at = 0; at < hero.orbs.length; at++) {
    if ((hero.orbs[at]!.id === 'PLASMA') !== starting) continue;
    for (let left = 1 + sum(hero, Mod.orbRepeats, at); left > 0; left--) triggerPassive(hero, at);
  }
}
