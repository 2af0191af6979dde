import type { Prediction } from '#shared/decision';
import type { PlayedMove } from '#shared/journal';
import type { Action } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';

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
  const enemyHp = (before.combat?.enemies ?? []).map(
    ({ key }) => combat.enemies.find((enemy) => enemy.key === key && enemy.alive)?.hp ?? 0,
  );
  const boardAgrees =
    block === predicted.block && enemyHp.every((value, at) => value === predicted.enemyHp[at]);
  return hp === predicted.hp && (action.kind === 'endTurn' || boardAgrees)
    ? undefined
    : { hp, block, enemyHp };
}
