import { ORDER_ROOMS, type Order, THEMES } from '#shared/orders';
import { type Enemy, enemyName, type Snapshot } from '#shared/snapshot';
import { livingEnemies } from './words';

export function orderedEnemy(enemy: Enemy, all: readonly Enemy[]): { enemy: string; name: string } {
  return { enemy: enemy.key, name: enemyName(all, enemy.key) ?? enemy.name };
}

/**
 * The closed list of orders on this board, for a model to pick from. Each kill order names one enemy:
 * `joinKillOrders` makes one of several. Without a teammate, there is nobody to wait for or to follow.
 */
export function possibleOrders(snapshot: Snapshot | undefined, { coop }: { coop: boolean }): Order[] {
  const living = livingEnemies(snapshot);
  const enemies = living.map((enemy) => orderedEnemy(enemy, living));
  const betweenPartners = (['player', 'teammate'] as const).flatMap((who): Order[] => [
    { kind: 'lead', who },
    { kind: 'firstAtChests', who },
  ]);
  return [
    ...enemies.flatMap((enemy): Order[] => [
      { kind: 'target', ...enemy },
      { kind: 'spare', ...enemy },
      ...(enemies.length > 1 ? [{ kind: 'killOrder' as const, enemies: [enemy] }] : []),
    ]),
    { kind: 'stance', stance: 'attack' },
    { kind: 'stance', stance: 'defend' },
    { kind: 'vulnerableFirst' },
    { kind: 'holdPotions' },
    { kind: 'saveGold' },
    ...ORDER_ROOMS.flatMap((room): Order[] => [
      { kind: 'route', room },
      { kind: 'avoid', room },
    ]),
    ...THEMES.map((theme): Order => ({ kind: 'theme', theme })),
    ...(coop ? [{ kind: 'wait' as const }, ...betweenPartners] : []),
  ];
}

/** Makes one kill order of several, in the order given. */
export function joinKillOrders(orders: readonly Order[]): Order[] {
  const enemies = orders.flatMap((order) => (order.kind === 'killOrder' ? order.enemies : []));
  const others = orders.filter(({ kind }) => kind !== 'killOrder');
  const distinct = [...new Map(enemies.map((enemy) => [enemy.enemy, enemy])).values()];
  return distinct.length > 0 ? [...others, { kind: 'killOrder', enemies: distinct }] : others;
}
