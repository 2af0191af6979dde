// The hits of a card's attack and of an enemy's. Each hit gives 1 if it got past Block, and otherwise 0.
import { attackDamage, isModified, newHit } from './amounts';
import { type Card, Quirk } from './card';
import type { Creature, Foe, Hero } from './creature';
import { countHit, countLoss, isQuiet, land, landQuietly, sweep } from './damage';
import { isFatal } from './death';
import type { CardPlay, Effect } from './effect';
import { livingFoes, randomFoe } from './fight';
import { type Hit, On } from './hooks';

function landAttack(source: Creature, target: Creature, amount: number, card?: Card, landed?: Hit[]): Hit {
  const hit = newHit(source, target, true, card);
  if (target.events & On.attacked.bit) On.attacked.tell(target, hit);
  land(target, amount, hit, landed);
  return hit;
}

/** After all hits of an attack, of which `wounding` got past Block. */
export function endAttack(source: Creature, wounding: number): void {
  if (source.events & On.attackDone.bit) On.attackDone.tell(source, wounding);
}

export function hitFoe(
  play: CardPlay,
  source: Creature,
  foe: Foe | undefined,
  base: number,
  landed?: Hit[],
): number {
  if (foe === undefined || foe.hp <= 0) return 0;
  const { hero, card } = play;
  const isHelped = source !== hero || (card !== undefined && (card.quirks & Quirk.inAmounts) !== 0);
  const amount = isHelped || isModified(source, foe, base) ? attackDamage(source, foe, base, card) : base;
  if (!isQuiet(source, foe, amount)) return landOnFoe(play, source, foe, amount, landed);
  countHit(hero, foe);
  play.dealt += amount;
  play.hits++;
  return landQuietly(foe, amount) > 0 ? 1 : 0;
}

function landOnFoe(
  play: CardPlay,
  source: Creature,
  foe: Foe,
  amount: number,
  landed: Hit[] | undefined,
): number {
  const counts = isFatal(foe);
  const { hp } = foe;
  const { blocked, lost } = landAttack(source, foe, amount, play.card, landed);
  play.dealt += blocked + lost;
  play.hits++;
  // The Waterfall Giant is killed, though it stands again at once.
  if (foe.hp <= 0 || lost >= hp) {
    play.kills++;
    if (counts) play.fatalities++;
  }
  return lost > 0 ? 1 : 0;
}

function hitAll(play: CardPlay, source: Creature, base: number): number {
  let wounding = 0;
  sweep(
    livingFoes(source.fight),
    (foe, landed) => void (wounding += hitFoe(play, source, foe, base, landed)),
  );
  return wounding;
}

/** One attack of a card, with all its hits. */
export function strike(
  play: CardPlay,
  source: Creature | undefined,
  to: Effect['to'],
  base: number,
  times = 1,
): void {
  if (source === undefined) return;
  const { hero } = play;
  const { fight } = hero;
  const spreads = to === 'all' || (play.target === undefined && play.card?.def.spreads?.(hero) === true);
  let wounding = 0;
  for (let left = times; left > 0 && source.hp > 0 && fight.outcome === undefined; left--) {
    if (spreads) wounding += hitAll(play, source, base);
    else wounding += hitFoe(play, source, to === 'random' ? randomFoe(fight) : play.target, base);
  }
  if (source !== hero) hero.tally.ostyAttacks++;
  endAttack(source, wounding);
}

function hitHero(foe: Foe, hero: Hero, base: number, landed?: Hit[]): number {
  if (hero.hp <= 0) return 0;
  const amount = isModified(foe, hero, base) ? attackDamage(foe, hero, base, undefined) : base;
  if (!isQuiet(foe, hero, amount)) return landAttack(foe, hero, amount, undefined, landed).lost > 0 ? 1 : 0;
  const lost = landQuietly(hero, amount);
  if (lost === 0) return 0;
  countLoss(hero, lost);
  return 1;
}

function hitParty(foe: Foe, base: number): number {
  let wounding = 0;
  sweep(foe.fight.heroes, (hero, landed) => void (wounding += hitHero(foe, hero, base, landed)));
  return wounding;
}

/** One attack of an enemy, with all its hits. */
export function attackHeroes(foe: Foe, base: number, times: number): void {
  const { fight } = foe;
  let wounding = 0;
  for (let left = times; left > 0 && foe.hp > 0 && fight.outcome === undefined; left--)
    wounding += fight.partner === undefined ? hitHero(foe, fight.hero, base) : hitParty(foe, base);
  endAttack(foe, wounding);
}
