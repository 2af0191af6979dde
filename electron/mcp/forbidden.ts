import type { Action } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import { moveLabel } from '../mods/labels';

/** These only decline or move on, so a game can always go on. */
const ALWAYS_ALLOWED: Action['kind'][] = ['endTurn', 'proceed', 'skip', 'close', 'confirm', 'open'];

/** Equal for `Secret Portal`, `SECRET_PORTAL` and `SecretPortal`. */
export const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+]/gu, '');

/** Whether an action names something that the player forbade. In a forbidden event, only leaving is allowed. */
export function isForbidden(names: readonly string[], action: Action, snapshot: Snapshot): boolean {
  const terms = names.map(fold).filter(Boolean);
  if (terms.length === 0 || ALWAYS_ALLOWED.includes(action.kind)) return false;
  const mentions = (...texts: string[]): boolean =>
    texts.some((text) => terms.some((term) => fold(text).includes(term)));
  const { event } = snapshot;
  if (action.kind === 'eventOption' && event && mentions(event.id, event.name)) {
    const leave = event.options.find(({ proceeds }) => proceeds) ?? event.options.at(-1);
    return action.option !== leave?.id;
  }
  const untargeted = { ...action, target: undefined };
  const ids = Object.entries(untargeted).flatMap(([name, id]) =>
    name !== 'kind' && typeof id === 'string' ? id : [],
  );
  return mentions(moveLabel(untargeted, snapshot), ...ids);
}
