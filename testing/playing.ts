import * as rules from '#engine/rules/index';
import { scene, type Scene } from './fights';

type Result = rules.Numbers & { certain: boolean; fight: rules.Fight };

/** Plays cards by id on the first enemy; `end` ends the turn. */
export function after(setup: Scene, ...moves: string[]): Result {
  const fight = rules.fightFrom(scene(setup))!;
  for (const move of moves) {
    if (move === 'end') rules.endTurn(fight);
    else
      rules.takeStep(
        fight,
        rules.cardSteps(fight).find((step) => step.card?.id === move)!,
      );
  }
  return { ...rules.numbersOf(fight), certain: rules.isCertain(fight), fight };
}

/** Plays the whole hand in order. */
export function playing(setup: Scene, ...more: string[]): Result {
  return after(setup, ...(setup.hand ?? []).map(({ id }) => id), ...more);
}
