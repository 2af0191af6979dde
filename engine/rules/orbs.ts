import { damage, damageAll, gainBlock } from './damage';
import { canBeHit, doubt, randomFoe, type Fight, type FightOrb, type Foe } from './fight';
import { gainEnergy } from './resources';
import { amountOf, fire } from './traits';

const freshOrbs: readonly FightOrb[] = [
  { id: 'LIGHTNING_ORB', passive: 3, evoke: 8 },
  { id: 'FROST_ORB', passive: 2, evoke: 5 },
  { id: 'DARK_ORB', passive: 6, evoke: 6 },
  { id: 'PLASMA_ORB', passive: 1, evoke: 2 },
  { id: 'GLASS_ORB', passive: 4, evoke: 8 },
];

export function freshOrb(id: string): FightOrb | undefined {
  return freshOrbs.find((orb) => orb.id === id);
}

function focused(fight: Fight, value: number): number {
  return Math.max(0, value + amountOf(fight.player, 'FOCUS_POWER'));
}

/** Without an id, the orb is a random one. */
export function channel(fight: Fight, id: string | undefined, count = 1): void {
  for (let left = count; left > 0; left--) channelOne(fight, id);
}

export function orbKinds(fight: Fight): number {
  return new Set(fight.orbs.map(({ id }) => id)).size;
}

function channelOne(fight: Fight, id: string | undefined): void {
  if (id === undefined) doubt(fight, 'random', { id: 'ORB' });
  const orb =
    id === undefined ? freshOrbs[fight.setting.dealer?.random(freshOrbs.length) ?? 0] : freshOrb(id);
  if (!orb) return;
  fight.orbSlots ||= 1;
  if (fight.orbs.length >= fight.orbSlots) evoke(fight, 1);
  fight.orbs = [...fight.orbs, { ...orb }];
  fire(fight, fight.player, 'channelled', undefined);
}

/** For the orb just channelled: those in a state show their bonus already. */
export function strengthenLightning(fight: Fight, bonus: number): void {
  const orb = fight.orbs.at(-1);
  if (orb?.id !== 'LIGHTNING_ORB') return;
  fight.orbs = [
    ...fight.orbs.slice(0, -1),
    { ...orb, passive: orb.passive + bonus, evoke: orb.evoke + bonus },
  ];
}

export function changeOrbSlots(fight: Fight, change: number): void {
  fight.orbSlots = Math.max(0, Math.min(10, fight.orbSlots + change));
  fight.orbs = fight.orbs.slice(0, fight.orbSlots);
}

export function evoke(fight: Fight, times: number, index = 0): void {
  const orb = fight.orbs[index];
  if (!orb || times <= 0) return;
  fight.orbs = fight.orbs.filter((other) => other !== orb);
  for (let left = times; left > 0; left--) evokeOnce(fight, orb);
}

function evokeOnce(fight: Fight, orb: FightOrb): void {
  switch (orb.id) {
    case 'LIGHTNING_ORB': {
      const foe = randomFoe(fight, orb);
      damage(fight, foe, focused(fight, orb.evoke));
      if (foe) fire(fight, fight.player, 'evokedLightning', foe);
      return;
    }
    case 'FROST_ORB':
      return gainBlock(fight, fight.player, focused(fight, orb.evoke));
    case 'DARK_ORB':
      return damage(fight, fight.enemies.filter(canBeHit).sort((a, b) => a.hp - b.hp)[0], orb.evoke);
    case 'PLASMA_ORB':
      return gainEnergy(fight, orb.evoke);
    case 'GLASS_ORB':
      return damageAll(fight, 2 * focused(fight, orb.passive));
  }
}

export function triggerPassive(fight: Fight, index: number, target?: Foe): void {
  const orb = fight.orbs[index];
  if (!orb) return;
  const value = focused(fight, orb.passive);
  const become = (changed: FightOrb): void => {
    fight.orbs = fight.orbs.map((other) => (other === orb ? changed : other));
  };
  switch (orb.id) {
    case 'LIGHTNING_ORB':
      return damage(fight, target ?? randomFoe(fight, orb), value);
    case 'FROST_ORB':
      return gainBlock(fight, fight.player, value);
    case 'DARK_ORB':
      return become({ ...orb, evoke: orb.evoke + value });
    case 'PLASMA_ORB':
      return gainEnergy(fight, orb.passive);
    case 'GLASS_ORB':
      if (value === 0) return;
      become({ ...orb, passive: Math.max(0, orb.passive - 1) });
      return damageAll(fight, value);
  }
}
