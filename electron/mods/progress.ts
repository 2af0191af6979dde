/** How far a Move has got, for mods that don't say when it is done. */
import { isDeepStrictEqual } from 'node:util';
import { type Board, findMove, type Move } from '#shared/move';
import type { Combat, Snapshot } from '#shared/snapshot';

const cardsInPiles = ({ hand, draw, discard, exhaust }: Combat): number =>
  hand.length + (draw.count ?? 0) + (discard.count ?? 0) + (exhaust.count ?? 0);

/** Whether `now` is a state on the way to the result of `move`. */
export function isUnderWay({ action }: Move, before: Snapshot, { snapshot: now, moves }: Board): boolean {
  // The map can show for a moment between a fight and its rewards.
  if (before.combat && !now.combat && now.screen === 'map') return true;
  if (now.waitingFor || now.screen !== before.screen) return false;
  if (action.kind === 'travel') return true;
  // What a choice gives or costs comes before the next page.
  if (action.kind === 'eventOption' || action.kind === 'restOption')
    return isDeepStrictEqual([now.event, now.rest], [before.event, before.rest]);
  // After the last pick a grid closes, or asks to confirm.
  if (action.kind === 'selectCard' && now.selection)
    return now.selection.picked >= (now.selection.max ?? Infinity) && !findMove(moves, { kind: 'confirm' });
  if (!before.combat || !now.combat) return false;
  if (action.kind === 'endTurn') return now.combat.turn === before.combat.turn;
  if (action.kind !== 'playCard') return false;
  // A card is in no pile while it resolves. A power never comes back.
  const card = before.combat.hand.find(({ key }) => key === action.card);
  return card?.type !== 'power' && cardsInPiles(now.combat) < cardsInPiles(before.combat);
}

/** Whether `now` shows the last thing that `move` does, so that one read of it is enough. */
export function isComplete({ action }: Move, before: Snapshot, now: Snapshot): boolean {
  switch (action.kind) {
    case 'playCard':
      return now.screen === 'combat' && !now.partners && wasDiscarded(action.card, before.combat, now.combat);
    case 'claimReward':
      return now.screen === 'cardReward' || wasPocketed(before, now);
    case 'proceed':
      return now.screen === 'map' && now.run?.act === before.run?.act;
    default:
      return false;
  }
}

/** A card is discarded after all its effects. An exhausted card, an empty hand or a kill may set off more. */
function wasDiscarded(key: string, before?: Combat, now?: Combat): boolean {
  if (!before || !now) return false;
  const name = before.hand.find((card) => card.key === key)?.name;
  const copies = ({ discard }: Combat): number | undefined =>
    discard.cards?.filter((card) => card.name === name).length ?? discard.count;
  const living = ({ enemies }: Combat): number => enemies.filter(({ alive }) => alive).length;
  return (
    copies(now) === (copies(before) ?? NaN) + 1 &&
    now.hand.length > 0 &&
    cardsInPiles(now) === cardsInPiles(before) &&
    now.exhaust.count === before.exhaust.count &&
    living(now) === living(before)
  );
}

/** A reward's row goes on the click, and gold or a potion arrives after it. A relic may still open a screen. */
function wasPocketed(before: Snapshot, now: Snapshot): boolean {
  const gained =
    (now.run?.gold ?? 0) > (before.run?.gold ?? 0) ||
    (now.run?.potions?.length ?? 0) > (before.run?.potions?.length ?? 0);
  const sameRelics = now.run?.relics?.length === before.run?.relics?.length;
  return gained && sameRelics && now.rewards?.length === (before.rewards?.length ?? 0) - 1;
}
