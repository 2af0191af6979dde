import type { Action } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';

/** Whether the enemies' HP that we predict after a card fits the game's own damage previews, where it gave any. */
export function agreesWithPreview({ combat }: Snapshot, action: Action, enemyHp: readonly number[]): boolean {
  if (action.kind !== 'playCard' || !combat) return true;
  const previews = combat.hand.find(({ key }) => key === action.card)?.previews ?? [];
  return combat.enemies.every(({ key, hp, block }, place) => {
    const preview = previews.find(({ enemy }) => enemy === key);
    if (!preview || (action.target ?? key) !== key) return true;
    const { perHit, hits, afterBlock } = preview;
    const left = enemyHp[place] ?? hp;
    if (hits !== undefined)
      return left === Math.max(0, hp - (afterBlock ?? Math.max(0, perHit * hits - block)));
    // The game gives no count of hits for most cards, so any whole number of them will do.
    return left === hp || (perHit > 0 && (left === 0 || (hp - left + block) % perHit === 0));
  });
}
