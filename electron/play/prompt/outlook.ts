// What the tactician knows beyond the board, for a decision's request, Chat and outside agents alike.
import type { Decision, Option } from '#shared/decision';
import { insightLines, optionNotes } from '#shared/insight-words';
import { type Order, orderForModel } from '#shared/orders';
import type { Snapshot } from '#shared/snapshot';
import { ordersBrokenBy } from '#engine/orders/binding';
import { floorsToBoss, type RunMemory } from '#engine/tactician/memory';
import { inline, oneLine } from './items';

/** The rooms that are left of the planned route. */
function pathAhead(snapshot: Snapshot, memory: RunMemory): string {
  const floors = floorsToBoss(memory, snapshot);
  if (snapshot.combat || snapshot.screen === 'map' || !floors) return '';
  const rooms = memory.routeRooms?.filter((room) => room !== 'boss');
  return inline(
    'Path ahead',
    rooms && [...rooms.slice(Math.max(0, rooms.length - floors + 1)), 'boss'].join(', '),
  );
}

/** The enemies' next moves, the draw that matters, the fights ahead and the path to them. */
export function outlookLines(
  snapshot: Snapshot,
  decision: Pick<Decision, 'insight'>,
  memory: RunMemory,
): string[] {
  return [...insightLines(decision).map((line) => oneLine(line)), pathAhead(snapshot, memory)].filter(
    Boolean,
  );
}

/** An Option with its reason, value and risk, and any order that it goes against. */
export function optionLine(
  option: Option,
  options: Option[],
  orders: Order[],
  snapshot: Snapshot,
  notesOn: typeof optionNotes = optionNotes,
): string {
  const broken = ordersBrokenBy(option, orders, snapshot).map(
    (order) => `against the order to ${orderForModel(order)}`,
  );
  const notes = [notesOn(option, options), ...broken].filter(Boolean).join('; ');
  return oneLine(notes ? `${option.label} (${notes})` : option.label);
}
