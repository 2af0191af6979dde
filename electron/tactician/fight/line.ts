import {
  amountOf,
  cloneFight,
  type Doubt,
  endTurn,
  type Fight,
  has,
  incomingDamage,
  outcomeOf,
  type Step,
  takeStep,
  unseenCard,
} from '../../rules';
import { ratePotion } from '../ratings/potions';
import { costOfRest } from './outlook';
import { worthOfPiles } from './piles';
import type { Situation } from './situation';

/** A step, or a Block potion thrown to the partner. */
export type Play = Step & { forAlly?: boolean };

/** Some plays from the start of the search. */
export interface Opening {
  fight: Fight;
  plays: readonly Play[];
  /** How many plays can be made before the real state must be read again. */
  foreseen: number;
  /** In HP: what the engine doesn't show, such as an early draw. */
  bonus: number;
  /** In HP: potions spent and orders broken. */
  price: number;
  /** The damage that unmodelled powers may add to each later turn. */
  offence: number;
  potions: number;
  /** Cards that nobody has seen came into the hand. */
  draws: boolean;
}

/** An Opening, and what ending the turn after it leads to. */
export interface Line extends Opening {
  /** The fight as the next turn starts. */
  end: Fight;
  score: number;
  hpLost: number;
  damage: number;
  kills: number;
  wins: boolean;
  dies: boolean;
  doubts: readonly Doubt[];
}

const death = -1000;
const victory = 1;
const allyDeath = 150;
const strayTarget = 25;
const playPrice = 0.02;
const unseenCardWorth = 2.3;

export function startOf({ root }: Situation): Opening {
  return {
    fight: root,
    plays: [],
    foreseen: Infinity,
    bonus: 0,
    price: 0,
    offence: 0,
    potions: 0,
    draws: false,
  };
}

function unseenIn({ hand }: Fight): number {
  let count = 0;
  for (const card of hand) if (card === unseenCard) count++;
  return count;
}

export function extend(opening: Opening, play: Play, situation: Situation): Opening {
  const before = opening.fight;
  const fight = cloneFight(before);
  if (play.forAlly && play.potion) {
    fight.potions = fight.potions.toSpliced(fight.potions.indexOf(play.potion), 1);
    fight.tally.blockGiven += play.potion.effects[0]!.amount;
  } else takeStep(fight, play);

  const plays = [...opening.plays, play];
  const { card, potion, target } = play;
  const source = card ?? potion;
  const surprises = fight.reveal || fight.doubts.length > before.doubts.length || !source.modelled;
  const drawn = Math.max(0, unseenIn(fight) - unseenIn(before));
  let { bonus, price, offence } = opening;
  price += playPrice;
  // The earlier a card is drawn, the more energy is left to choose with.
  if (!situation.looping) bonus += Math.min(drawn, 4) * 0.3 * Math.min(fight.energy, 3);
  const opaque =
    !source.modelled ||
    source.effects.some(({ op }) => op === 'later' || op === 'choose' || op === 'special');
  if (potion) {
    price += situation.potionPrice * ratePotion(potion);
    if (!potion.modelled || potion.effects.some(({ op, id }) => op === 'fetch' || (op === 'create' && !id)))
      bonus += 6;
    else if (opaque && surprises) bonus += Math.min(fight.energy, 3);
  } else if (card.type === 'power') {
    if (fight.player.traits === before.player.traits)
      offence += 3 * Math.max(1, before.energy - fight.energy);
  } else if (
    opaque &&
    (surprises || source.effects.some(({ op }) => op === 'later')) &&
    !situation.looping &&
    card.type !== 'status' &&
    card.type !== 'curse'
  ) {
    bonus += source.effects.length > 1 ? 0.7 : 0.7 + 1.8 * Math.max(0, before.energy - fight.energy);
  }
  if (target !== undefined) {
    const ordered = situation.target === undefined ? undefined : before.enemies[situation.target];
    if (ordered && ordered.hp > 0 && ordered.info.hittable && target !== situation.target)
      price += strayTarget;
    const exposes =
      amountOf(fight.enemies[target]!, 'VULNERABLE_POWER') >
      amountOf(before.enemies[target]!, 'VULNERABLE_POWER');
    // The partner may attack at any moment.
    if (exposes && situation.ally?.damage) price += 0.05 * opening.plays.length;
  }
  return {
    fight,
    plays,
    foreseen: surprises ? Math.min(opening.foreseen, plays.length) : opening.foreseen,
    bonus,
    price,
    offence,
    potions: opening.potions + (potion ? 1 : 0),
    draws: opening.draws || drawn > 0,
  };
}

export function finish(opening: Opening, situation: Situation): Line {
  const { fight } = opening;
  const { root, ally, stance } = situation;
  const end = cloneFight(fight);
  if (!outcomeOf(end)) endTurn(end);
  const outcome = outcomeOf(end);
  let damage = 0;
  let kills = 0;
  root.enemies.forEach(({ hp }, index) => {
    const left = end.enemies[index]!.hp;
    damage += Math.max(0, hp - left);
    if (hp > 0 && left <= 0) kills++;
  });
  const hpLost = root.player.hp - Math.max(0, end.player.hp);

  let score: number;
  if (outcome === 'lost') score = hope(opening, damage);
  else {
    score = worthOf(opening, end, situation);
    if (ally?.kills.length) score = 0.02 * score + 0.98 * worthAfterAllyKills(opening, situation);
    score += 0.01 * damage - opening.price;
    if (stance === 'attack') score += 1.5 * damage;
    if (stance === 'defend') score -= 5 * hpLost;
  }
  const { plays, foreseen, bonus, price, offence, potions, draws } = opening;
  const wins = outcome === 'won';
  const dies = outcome === 'lost';
  return {
    fight,
    plays,
    foreseen,
    bonus,
    price,
    offence,
    potions,
    draws,
    end,
    score,
    hpLost,
    damage,
    kills,
    wins,
    dies,
    doubts: end.doubts,
  };
}

/** Among lines that seem to die, the best leaves the most to luck and the least damage unblocked. */
function hope({ fight, bonus, plays }: Opening, damage: number): number {
  if (fight.player.hp <= 0) return 2 * death;
  const margin = Math.min(0, fight.player.hp + fight.player.block - incomingDamage(fight));
  return death + 20 * bonus + margin + 0.05 * damage - playPrice * plays.length;
}

function worthAfterAllyKills(opening: Opening, situation: Situation): number {
  const fight = cloneFight(opening.fight);
  for (const index of situation.ally!.kills) fight.enemies[index]!.hp = 0;
  const end = cloneFight(fight);
  if (!outcomeOf(end)) endTurn(end);
  return worthOf({ ...opening, fight }, end, situation);
}

function worthOf({ fight, bonus, offence }: Opening, end: Fight, situation: Situation): number {
  const { hp, maxHp } = end.player;
  const { root } = situation;
  // A Fairy in a Bottle is spent by the enemies' turn, not by a play.
  const lasting =
    2.5 * (maxHp - root.player.maxHp) - 40 * Math.max(0, fight.potions.length - end.potions.length);
  if (outcomeOf(end) === 'won') return comfort(hp, maxHp) + lasting + victory + (outcomeOf(fight) ? 0.5 : 0);

  const unplayed = situation.looping ? 0 : Math.min(0.8 * unseenIn(fight), fight.energy) * unseenCardWorth;
  const extras = {
    offence,
    stored: allyBoost(fight, situation),
    assets: worthOfPiles(fight) - situation.piles,
  };
  const rest = costOfRest(end, situation, extras) - bonus - unplayed;
  return (
    0.25 * comfort(hp, maxHp) + 0.75 * comfort(hp - rest / 0.75, maxHp) + lasting - allyHarm(fight, situation)
  );
}

/** HP counts for more as it runs out. */
function comfort(hp: number, maxHp: number): number {
  const low = 0.4 * maxHp;
  const short = Math.max(0, low - hp);
  return hp - (short < low ? (0.6 * short * short) / low : 0.6 * low + 1.2 * (short - low));
}

/** Vulnerable adds half to the attacks that the partner has yet to make. */
function allyBoost(fight: Fight, { ally }: Situation): number {
  return ally?.damage && fight.enemies.some((foe) => foe.hp > 0 && has(foe, 'VULNERABLE_POWER'))
    ? ally.damage / 2
    : 0;
}

function allyHarm(fight: Fight, { ally }: Situation): number {
  if (!ally) return 0;
  const loss = Math.max(0, incomingDamage(fight) - ally.block - fight.tally.blockGiven);
  return 0.8 * loss + (loss >= ally.hp ? allyDeath : 0);
}
