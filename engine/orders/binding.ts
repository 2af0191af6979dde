// Whether an Option goes against an order, for whoever picks in the tactician's place.
import type { Option } from '#shared/decision';
import type { Action } from '#shared/move';
import type { Order } from '#shared/orders';
import type { Card, Snapshot } from '#shared/snapshot';
import { livingEnemies } from './words';

export const appliesVulnerable = ({ vars, text = '' }: Card): boolean =>
  vars?.VulnerablePower !== undefined || /\b(?:apply|applies)\b[^.]*\bVulnerable|给予[^。]*易伤/i.test(text);

const targetOf = (step: Action): string | undefined => ('target' in step ? step.target : undefined);

function attacksBeforeVulnerable([first]: Action[], { combat }: Snapshot): boolean {
  if (first?.kind !== 'playCard' || !combat) return false;
  const card = combat.hand.find(({ key }) => key === first.card);
  const enemy = combat.enemies.find(({ key }) => key === first.target);
  if (card?.type !== 'attack' || !enemy || appliesVulnerable(card)) return false;
  const isVulnerable = enemy.powers?.some(({ id }) => /^vulnerable/i.test(id));
  return !isVulnerable && combat.hand.some((other) => other.playable !== false && appliesVulnerable(other));
}

function breaks(
  { steps, outcome, gist }: Option,
  order: Order,
  snapshot: Snapshot,
  orders: readonly Order[],
): boolean {
  const living = livingEnemies(snapshot).map(({ key }) => key);
  const aimedAt = steps.flatMap((step) => targetOf(step) ?? []).filter((key) => living.includes(key));
  // Once the wanted enemy is dead, the rest of the turn is free.
  const strays = (wanted: string | undefined): boolean =>
    wanted !== undefined &&
    living.includes(wanted) &&
    (outcome?.kills ? aimedAt.slice(0, 1) : aimedAt).some((key) => key !== wanted);
  const rooms = gist?.kind === 'route' ? gist.rooms : undefined;
  switch (order.kind) {
    case 'target':
      return strays(order.enemy);
    case 'killOrder':
      return (
        !orders.some(({ kind }) => kind === 'target') &&
        strays(order.enemies.find(({ enemy }) => living.includes(enemy))?.enemy)
      );
    case 'spare':
      return aimedAt.includes(order.enemy) && (outcome?.kills ?? 0) < living.length - 1;
    case 'vulnerableFirst':
      return attacksBeforeVulnerable(steps, snapshot);
    case 'holdPotions':
      return steps.some(({ kind }) => kind === 'usePotion');
    case 'saveGold':
      return steps.some(({ kind }) => kind === 'buy');
    case 'route':
      return rooms !== undefined && !rooms.includes(order.room);
    case 'avoid':
      return rooms?.[0] === order.room;
    default:
      return false;
  }
}

export function ordersBrokenBy(option: Option, orders: readonly Order[], snapshot: Snapshot): Order[] {
  return orders.filter((order) => breaks(option, order, snapshot, orders));
}

/** The favourite, which breaks an order only to stay alive or for want of another way, and all that break no other. */
export function keepingOrders(options: Option[], orders: readonly Order[], snapshot: Snapshot): Option[] {
  const excused = options[0] ? ordersBrokenBy(options[0], orders, snapshot) : [];
  return options.filter((option) =>
    ordersBrokenBy(option, orders, snapshot).every((order) => excused.includes(order)),
  );
}
