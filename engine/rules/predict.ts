import type { Prediction } from '#shared/decision';
import type { Action } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import { agreesWithPreview } from '../observe/preview-check';
import { cloneFight, doubt, isCertain, numbersOf, outcomeOf, type Fight, type Numbers } from './fight';
import { fightFrom } from './from-snapshot';
import { takeStep, type Step } from './play';
import { collectVictory, endTurn } from './turn';

/** Undefined if the action is no card or potion of this fight. */
export function stepOf(fight: Fight, action: Action): Step | undefined {
  if (action.kind !== 'playCard' && action.kind !== 'usePotion') return undefined;
  const index = fight.enemies.findIndex((foe) => foe.info.key === action.target);
  const target = index < 0 ? undefined : index;
  if (action.kind === 'playCard') {
    const card = fight.hand.find(({ key }) => key === action.card);
    return card && { card, target };
  }
  const potion = fight.potions.find(({ id }) => id === action.potion);
  return potion && { potion, target };
}

/** A step that is aimed at a player comes without a target: take that from the Move. */
export function actionOf(fight: Fight, step: Step): Action {
  const target = step.target === undefined ? undefined : fight.enemies[step.target]?.info.key;
  return step.card
    ? { kind: 'playCard', card: step.card.key, target }
    : { kind: 'usePotion', potion: step.potion.id, target };
}

const areSame = (a: Numbers, b: Numbers): boolean => JSON.stringify(a) === JSON.stringify(b);

/** No text says which of two powers acts first as a turn starts, so numbers that depend on it are doubted. */
function endTurnInAnyOrder(fight: Fight): void {
  const { traits } = fight.player;
  const starters = traits.filter(({ rule }) => rule.kind === 'power' && rule.turnStart);
  const other = cloneFight(fight);
  endTurn(fight);
  if (starters.length < 2) return;
  other.player.traits = traits.map(
    (trait) => starters[starters.length - 1 - starters.indexOf(trait)] ?? trait,
  );
  endTurn(other);
  if (!areSame(numbersOf(fight), numbersOf(other))) doubt(fight, 'hidden', starters[0]!.rule);
}

/** The fight after one action; for ending the turn, as the next turn starts. */
export function fightAfter(snapshot: Snapshot, action: Action): Fight | undefined {
  const fight = fightFrom(snapshot);
  if (!fight) return undefined;
  const step = stepOf(fight, action);
  const isGift = action.kind === 'usePotion' && snapshot.partners?.some(({ key }) => key === action.target);
  if (step)
    takeStep(fight, isGift && step.potion ? { ...step, potion: { ...step.potion, effects: [] } } : step);
  else if (action.kind !== 'endTurn' && action.kind !== 'discardPotion') return undefined;
  if (action.kind === 'endTurn' || fight.tally.over) endTurnInAnyOrder(fight);
  for (const { key, name, alive, endedTurn } of snapshot.partners ?? []) {
    // A partner who is still playing may change what the enemies do.
    if (action.kind === 'endTurn' && alive && !endedTurn) doubt(fight, 'hidden', { id: key, name });
  }
  if (outcomeOf(fight) === 'won') collectVictory(fight);
  return fight;
}

export function predict(snapshot: Snapshot, action: Action): Prediction | undefined {
  const fight = fightAfter(snapshot, action);
  if (!fight) return undefined;
  const numbers = numbersOf(fight);
  const atChoice = fight.atChoice ?? numbers;
  // The game stops at a selection, unless there is nothing to choose between.
  const certain =
    isCertain(fight) && areSame(numbers, atChoice) && agreesWithPreview(snapshot, action, atChoice.enemyHp);
  return { certain, ...(action.kind === 'endTurn' ? numbers : atChoice) };
}
