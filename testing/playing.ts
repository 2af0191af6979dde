import type { Action } from '#shared/move';
import { apply, type Fight, firstPicks, legalActions } from '#engine/game/fight/index';
import { Random } from '#engine/game/random';
import { observeFight, predict } from '#engine/observe/index';
import { scene, type Scene } from './fights';

const WORLDS = 40;

interface Result {
  hp: number;
  block: number;
  enemyHp: number[];
  /** Every world agrees, and so does `predict` of the first move. */
  certain: boolean;
  /** The first world. */
  fight: Fight;
}

/** Plays cards by key on the first enemy, in many worlds; `end` ends the turn. A selection takes its first cards. */
export function after(setup: Scene, ...moves: string[]): Result {
  const snapshot = scene(setup);
  const observed = observeFight(snapshot)!;
  const actions = moves.map((card): Action =>
    card === 'end' ? { kind: 'endTurn' } : { kind: 'playCard', card },
  );
  const random = Random.from(1);
  const worlds = Array.from({ length: WORLDS }, () => {
    const fight = observed.sample(random);
    fight.selector = firstPicks;
    for (const action of actions) {
      const chosen = observed.fightActionOf(fight, action)!;
      if (!legalActions(fight).includes(chosen)) throw new Error(`${JSON.stringify(action)} is not legal`);
      apply(fight, chosen);
    }
    const { hp, block } = fight.hero;
    const hpOf = (key: string): number => fight.foes.find((foe) => observed.enemyKeyOf(foe) === key)?.hp ?? 0;
    return { numbers: { hp, block, enemyHp: snapshot.combat!.enemies.map(({ key }) => hpOf(key)) }, fight };
  });
  const agree = new Set(worlds.map(({ numbers }) => JSON.stringify(numbers))).size === 1;
  const certain = agree && actions.slice(0, 1).every((action) => predict(snapshot, action)!.certain);
  return { ...worlds[0]!.numbers, certain, fight: worlds[0]!.fight };
}

/** Plays the whole hand in order. */
export function playing(setup: Scene, ...more: string[]): Result {
  return after(setup, ...(setup.hand ?? []).map(({ key }) => key), ...more);
}
