// Rough figures on an enemy, which give the fight's net a sound start and serve enemies that it has never met.
import { meanBy } from 'es-toolkit';
import {
  amountOf,
  type Creature,
  type Foe,
  livingHeroes,
  type MonsterDef,
  nextBranches,
  Quality,
  threatOf,
  weightOf,
} from '../../game/fight';

/** What its next move is expected to deal. */
export function nextThreat(foe: Foe, target: Creature | undefined): number {
  const known = foe.acted ? foe.queued : foe.move;
  if (known) return threatOf(foe, target, known);
  let total = 0;
  let weights = 0;
  for (const branch of nextBranches(foe)) {
    const weight = weightOf(foe, branch);
    if (weight > 0) total += weight * threatOf(foe, target, branch.move);
    weights += weight;
  }
  return weights > 0 ? total / weights : 0;
}

interface Habit {
  damage: number;
  hits: number;
}

const habits = new WeakMap<MonsterDef, Habit>();

function habitOf(foe: Foe): Habit {
  let habit = habits.get(foe.def);
  if (!habit) {
    const moves = [...foe.def.moves.values()];
    habit = {
      damage: meanBy(moves, ({ attack }) => (attack ? attack.amount.base * attack.times.base : 0)),
      hits: meanBy(moves, ({ attack }) => (attack ? attack.times.base : 0)),
    };
    habits.set(foe.def, habit);
  }
  return habit;
}

/** What it deals in an average turn. */
export function usualThreat(foe: Foe): number {
  const { damage, hits } = habitOf(foe);
  return Math.max(1.5, damage + hits * amountOf(foe, 'STRENGTH'));
}

/** Some enemies have HP that is never meant to run out. */
const MOST_HP = 1500;

/** The turns that a player who deals `pace` a turn needs for it. Each living player takes on an equal part. */
export function turnsToKill(foe: Foe, pace: number): number {
  if (foe.hp <= 0) return 0;
  const players = livingHeroes(foe.fight).length;
  const hp = Math.max(0, Math.min(foe.hp, MOST_HP * players) + foe.block - amountOf(foe, 'DOOM')) / players;
  const rate = pace + (0.8 * amountOf(foe, 'POISON')) / players;
  const exposed = Math.min(hp / 3, 0.35 * pace * amountOf(foe, 'VULNERABLE'));
  return (hp - exposed) / rate + 0.3;
}

const order: number[] = [];

/** The damage that the enemies get in, before Block, if they are killed in the best order. */
export function raceCost(foes: readonly Foe[], turns: readonly number[], threats: readonly number[]): number {
  if (foes.length === 1) return turns[0]! * threats[0]!;
  let leaderTurns = 0;
  let allThreats = 0;
  for (let at = 0; at < foes.length; at++) {
    let place = at;
    for (
      ;
      place > 0 && threats[at]! * turns[order[place - 1]!]! > threats[order[place - 1]!]! * turns[at]!;
      place--
    )
      order[place] = order[place - 1]!;
    order[place] = at;
    allThreats += threats[at]!;
    if ((foes[at]!.qualities & Quality.minion) === 0) leaderTurns += turns[at]!;
  }
  let elapsed = 0;
  let cost = 0;
  for (let place = 0; place < foes.length; place++)
    cost += threats[order[place]!]! * (elapsed += turns[order[place]!]!);
  return Math.min(cost, leaderTurns * allThreats);
}
