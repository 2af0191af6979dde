// What the fight's net is told of a fight between two rounds. It answers with the HP that the rest will cost.
import { clamp, sumBy } from 'es-toolkit';
import { rulebook } from '../../game';
import {
  amountOf,
  blockKept,
  type Card,
  energyKept,
  type Hero,
  livingHeroes,
  maxEnergyOf,
  Mod,
  orbIds,
  passiveOf,
  STUNNED,
} from '../../game/fight';
import { characterIds } from '../../game/player';
import { CardInputs, type CardTotals, perTurn } from './card-inputs';
import { nextThreat, raceCost, turnsToKill, usualThreat } from './foe-outlook';
import { InputNames, type Inputs } from './net';

export const fightNames = new InputNames();

const general = fightNames.addEach('fight', [
  'bias',
  'tough',
  'deadly',
  'elite',
  'boss',
  'act',
  'round',
  'race',
  'leak',
  'turns',
  'lastTurn',
  'pace',
  'guard',
  'next',
  'nextLeak',
  'foeHp',
  'foes',
  'block',
  'kept',
  'energy',
  'stars',
  'manyStars',
  'osty',
  'ostyAlive',
  'orbSlots',
  'dark',
  'exhausted',
  'junkNext',
  'drawPile',
  'stunned',
  'deadline',
  'overdue',
]);
export const fightCards = new CardInputs(fightNames);
const characterRows: Record<string, number> = fightNames.addEach('character', characterIds);
const orbRows = fightNames.addEach('orb', orbIds);

/** By a trait's serial. */
const heroTraitRows: number[] = [];
const foeTraitRows: number[] = [];
for (const { id, serial } of rulebook.powers.all) {
  heroTraitRows[serial] = fightNames.add(`power:${id}`);
  foeTraitRows[serial] = fightNames.add(`foePower:${id}`);
}
for (const { id, trait } of rulebook.relics.all)
  if (trait.events || trait.modifiers) heroTraitRows[trait.serial] = fightNames.add(`relic:${id}`);

/** By a monster's serial. Its rows are for its being there, its HP, its Strength, and then the move just made. */
const foeRows: number[] = [];
for (const { id, serial, moves } of rulebook.monsters.all) {
  foeRows[serial] = fightNames.add(`foe:${id}`);
  fightNames.add(`foe:${id}.hp`);
  fightNames.add(`foe:${id}.strength`);
  for (const move of moves.keys()) fightNames.add(`foe:${id}.${move}`);
}

/** A Power in the discard pile is a shuffle away, so it counts for less than one that is still to be drawn. */
const PASSED_DISCOUNT = 0.3;

export const passedPowers = ({ discard }: Hero): Card[] => discard.filter(({ type }) => type === 'power');

/** The part that stays the same while the cards in play do. */
export function writeDeck(inputs: Inputs, hero: Hero): CardTotals {
  const { ascension, kind, act } = hero.fight.setting;
  inputs.set(general.bias);
  inputs.set(general.tough, Number(ascension >= 8));
  inputs.set(general.deadly, Number(ascension >= 9));
  inputs.set(general.act, Math.min(act, 3) / 2 - 1);
  if (kind !== 'monster') inputs.set(general[kind]);
  inputs.set(characterRows[hero.character.id]);
  for (const { trait } of hero.relics) inputs.set(heroTraitRows[trait.serial], 0.7);
  const cards = hero.hand.concat(hero.draw, hero.discard);
  fightCards.writeCards(inputs, passedPowers(hero), -PASSED_DISCOUNT * CardInputs.shareIn(cards.length));
  return fightCards.write(inputs, cards);
}

const LOGS = Float64Array.from({ length: 128 }, (_, amount) => Math.log1p(amount));

/** Doubling an amount adds about the same each time. */
function dampened(amount: number): number {
  const size = LOGS[Math.min(127, Math.abs(amount))]!;
  return amount < 0 ? -size : size;
}

const isCapped = (hero: Hero): boolean => (hero.modifiers & Mod.takeCap.bit) !== 0;

/** The rest of what a cap spares would have been blocked, or never dealt. */
const SPARED_SHARE = 0.7;

/**
 * The HP that a cap on damage, such as Intangible, saves in the next turn. The net meets too few to learn it, and takes
 * a turn without damage for one in which the enemy grows. So it answers for a fight without the cap.
 */
export function sparedByCap(hero: Hero): number {
  if (!isCapped(hero)) return 0;
  return SPARED_SHARE * sumBy(hero.fight.foes, (foe) => nextThreat(foe, undefined) - nextThreat(foe, hero));
}

const turns: number[] = [];
const threats: number[] = [];

function writeFoes(inputs: Inputs, hero: Hero, pace: number, guard: number): void {
  const { foes } = hero.fight;
  let allTurns = 0;
  let allThreats = 0;
  let next = 0;
  let hp = 0;
  for (let at = 0; at < foes.length; at++) {
    const foe = foes[at]!;
    allTurns += turns[at] = turnsToKill(foe, pace);
    allThreats += threats[at] = foe.hp > 0 ? usualThreat(foe) : 0;
    next += nextThreat(foe, isCapped(hero) ? undefined : hero);
    hp += Math.min(foe.hp, 1500);
  }
  for (let at = 0; at < foes.length; at++) {
    const foe = foes[at]!;
    const row = foeRows[foe.def.serial];
    if (row !== undefined) {
      inputs.set(row, 0.7);
      inputs.set(row + 1, Math.sqrt(foe.hp / foe.maxHp));
      inputs.set(row + 2, clamp(amountOf(foe, 'STRENGTH'), -10, 30) / 8);
      if (foe.move.index < foe.def.moves.size) inputs.set(row + 3 + foe.move.index, 0.7);
    }
    if (foe.move === STUNNED) inputs.set(general.stunned);
    // A Sandpit kills as it runs out, which is too sharp a rule to be learned from its amount.
    const left = amountOf(foe, 'SANDPIT');
    if (left > 0) {
      inputs.set(general.deadline, 2 / left ** 2);
      inputs.set(general.overdue, clamp(Math.log((turns[at]! + 1) / left), 0, 2));
    }
    const weight = 0.25 + (0.35 * turns[at]!) / (allTurns + 0.01);
    for (const { trait, amount } of foe.powers)
      inputs.set(foeTraitRows[trait.serial], weight * dampened(amount));
  }
  const race = raceCost(foes, turns, threats);
  inputs.set(general.race, 0.7 * Math.log1p(race) - 2.5);
  inputs.set(general.leak, Math.min(2, allThreats / (guard + 6)) - 1);
  inputs.set(general.turns, Math.log(allTurns + 0.3) - 1);
  inputs.set(general.lastTurn, Math.max(0, 1.6 - allTurns));
  inputs.set(general.next, Math.min(3, next / 25));
  inputs.set(general.nextLeak, Math.log1p(Math.max(0, next - 0.7 * guard - (hero.osty?.hp ?? 0))) / 2);
  inputs.set(general.foeHp, Math.log1p(hp / livingHeroes(hero.fight).length) / 2 - 2);
  inputs.set(general.foes, (foes.length - 1) / 3);
}

export function writeBoard(inputs: Inputs, hero: Hero, totals: CardTotals): void {
  const { powers, orbs, draw } = hero;
  for (let at = 0; at < powers.length; at++)
    inputs.set(heroTraitRows[powers[at]!.trait.serial], 0.7 * dampened(powers[at]!.amount));
  const energy = maxEnergyOf(hero);
  let pace =
    3 + perTurn(totals, totals.damage + totals.lingering + totals.hits * amountOf(hero, 'STRENGTH'), energy);
  let guard =
    amountOf(hero, 'PLATING') +
    perTurn(totals, totals.block + totals.blocks * amountOf(hero, 'DEXTERITY'), energy);
  for (const orb of orbs) {
    inputs.set(orbRows[orb.id], 0.4);
    if (orb.id === 'FROST') guard += passiveOf(hero, orb);
    else if (orb.id !== 'PLASMA') pace += passiveOf(hero, orb);
    if (orb.id === 'DARK') inputs.set(general.dark, Math.min(3, orb.evoke / 30));
  }
  pace = Math.max(3, pace);
  guard = Math.max(0, guard);
  writeFoes(inputs, hero, pace, guard);
  inputs.set(general.pace, Math.log(pace / 20));
  inputs.set(general.guard, Math.log1p(guard) - 2.3);
  inputs.set(general.round, Math.log(hero.fight.round) - 1);
  inputs.set(general.block, Math.sqrt(blockKept(hero) / 20));
  inputs.set(general.kept, hero.hand.length / 3);
  inputs.set(general.energy, Math.min(6, energy + energyKept(hero) - 3) / 2);
  inputs.set(general.stars, dampened(hero.stars) / 2);
  inputs.set(general.manyStars, Math.min(20, hero.stars) / 10);
  inputs.set(general.osty, Math.sqrt(Math.min(100, hero.osty?.hp ?? 0) / 12));
  inputs.set(general.ostyAlive, hero.osty?.hp ? 0.5 : 0);
  inputs.set(general.orbSlots, hero.orbSlots / 4);
  inputs.set(general.exhausted, Math.min(20, hero.exhaust.length) / 10);
  inputs.set(general.drawPile, Math.min(20, draw.length) / 10 - 1);
  let junk = 0;
  for (let at = 0; at < draw.length; at++)
    if (draw[at]!.type === 'status' || draw[at]!.type === 'curse') junk++;
  inputs.set(general.junkNext, (3 * junk) / Math.max(5, draw.length));
}
