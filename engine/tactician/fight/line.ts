import {
  cloneFight,
  type Doubt,
  endTurn,
  type Fight,
  type Foe,
  has,
  incomingDamage,
  outcomeOf,
} from '../../rules';
import { type Opening, playPrice, unseenIn } from './opening';
import { costOfRest } from './outlook';
import type { Situation } from './situation';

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
/** An enemy that flees takes its loot with it. */
const escapePrice = 10;
/** An unseen card that there is energy for is worth this much, and more while attacks are unblocked. */
const unseenCardWorth = { calm: 1.1, threatened: 2.3 };

/** Whether an enemy that was still alive as the turn ended leaves the fight by itself. */
export function flees({ hp, info, stunned }: Foe): boolean {
  return hp > 0 && !stunned && (info.intents?.some(({ kind }) => kind === 'escape') ?? false);
}

export function finish(opening: Opening, situation: Situation): Line {
  const { fight } = opening;
  const { root, ally, stance } = situation;
  const end = cloneFight(fight);
  if (!outcomeOf(end)) endTurn(end);
  const outcome = outcomeOf(end);
  let damage = 0;
  let kills = 0;
  let escapes = 0;
  root.enemies.forEach(({ hp }, index) => {
    const foe = fight.enemies[index]!;
    const left = flees(foe) ? foe.hp : end.enemies[index]!.hp;
    if (flees(foe)) escapes++;
    damage += Math.max(0, hp - left);
    if (hp > 0 && left <= 0) kills++;
  });
  const hpLost = root.player.hp - Math.max(0, end.player.hp);

  let score: number;
  if (outcome === 'lost') score = hope(opening, damage);
  else {
    score = worthOf(opening, end, situation);
    if (ally?.kills.length) score = 0.02 * score + 0.98 * worthAfterAllyKills(opening, situation);
    score += 0.01 * damage - opening.price - escapePrice * escapes;
    if (stance === 'attack') score += 1.5 * damage;
    if (stance === 'defend') score -= 5 * hpLost;
  }
  const { plays, foreseen, bonus, price, offence, piles, potions, draws } = opening;
  const wins = outcome === 'won';
  const dies = outcome === 'lost';
  return {
    fight,
    plays,
    foreseen,
    bonus,
    price,
    offence,
    piles,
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

function worthOf({ fight, bonus, offence, piles }: Opening, end: Fight, situation: Situation): number {
  const { hp, maxHp } = end.player;
  const { root } = situation;
  // A Fairy in a Bottle is spent by the enemies' turn, not by a play.
  const lasting =
    2.5 * (maxHp - root.player.maxHp) - 40 * Math.max(0, fight.potions.length - end.potions.length);
  if (outcomeOf(end) === 'won') return comfort(hp, maxHp) + lasting + victory + (outcomeOf(fight) ? 0.5 : 0);

  const each = unseenCardWorth[fight.player.hp - hp > 2 ? 'threatened' : 'calm'];
  const unplayed = situation.looping ? 0 : Math.min(0.8 * unseenIn(fight), fight.energy) * each;
  const extras = {
    offence,
    stored: allyBoost(fight, situation),
    assets: piles,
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
