import { isDeepStrictEqual } from 'node:util';
import type { Prediction } from '#shared/decision';
import type { PlayedMove } from '#shared/journal';
import type { Action } from '#shared/move';
import type { Enemy, Snapshot } from '#shared/snapshot';

/** What really happened, if it is not what was predicted and can be told from `after`. */
export function mismatch(
  action: Action,
  predicted: Prediction,
  before: Snapshot,
  after: Snapshot,
): PlayedMove['actual'] {
  const { combat } = after;
  // The end of a fight heals and clears block, and a selection holds the rest of a card back.
  if (!combat || after.screen !== 'combat' || after.waitingFor) return undefined;
  const { hp, block } = combat.player;
  const enemyHp = hpAfter(before.combat?.enemies ?? [], combat.enemies, predicted.enemyHp);
  const boardAgrees =
    block === predicted.block && enemyHp.every((value, at) => value === predicted.enemyHp[at]);
  return hp === predicted.hp && (action.kind === 'endTurn' || boardAgrees)
    ? undefined
    : { hp, block, enemyHp };
}

/**
 * The HP that each enemy of `before` has now. Keys are a guess where a mod lists enemies by place only, so
 * namesakes are first paired as predicted, and a miss is one that no pairing explains.
 */
function hpAfter(before: Enemy[], after: Enemy[], predicted: number[]): number[] {
  const unpaired = new Set(after.filter(({ alive }) => alive));
  const pair = (old: Enemy, fits: (enemy: Enemy) => boolean): number | undefined => {
    const found = [...unpaired].find((enemy) => enemy.id === old.id && fits(enemy));
    if (found) unpaired.delete(found);
    return found?.hp;
  };
  return before
    .map((old, at) => (old.alive ? pair(old, ({ hp }) => hp === predicted[at]) : 0))
    .map((hp, at) => {
      const old = before[at]!;
      const survived = (enemy: Enemy): boolean => predicted[at] !== 0 || !replaces(enemy, old);
      return hp ?? pair(old, (enemy) => enemy.key === old.key && survived(enemy));
    })
    .map((hp, at) => hp ?? pair(before[at]!, (enemy) => !replaces(enemy, before[at]!)) ?? 0);
}

/** A fresh enemy of the same kind, as when an Axebot's Stock sends in the next. */
function replaces(enemy: Enemy, old: Enemy): boolean {
  const amounts = ({ powers = [] }: Enemy): unknown => powers.map(({ id, amount }) => [id, amount]);
  return (
    enemy.hp === enemy.maxHp && (enemy.hp !== old.hp || !isDeepStrictEqual(amounts(enemy), amounts(old)))
  );
}
