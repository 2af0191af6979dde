import type { Order } from '#shared/orders';
import type { Snapshot } from '#shared/snapshot';

function roomOf({ map }: Snapshot): string | undefined {
  return map?.nodes.find(({ row, col }) => row === map.current?.row && col === map.current.col)?.room;
}

/** Whether an order still applies after the game went from `before` to `now`. */
export function stillApplies(order: Order, before: Snapshot, now: Snapshot): boolean {
  const fightOver = before.combat !== undefined && now.combat === undefined;
  const lives = ({ enemy }: { enemy: string }): boolean =>
    now.combat?.enemies.some(({ key, alive }) => alive && key === enemy) ?? false;
  switch (order.kind) {
    case 'target':
    case 'spare':
      return lives(order);
    case 'killOrder':
      return order.enemies.some(lives);
    case 'stance':
    case 'vulnerableFirst':
    case 'wait':
      return !fightOver;
    case 'route': {
      const arrived = now.run?.floor !== before.run?.floor && (roomOf(now) ?? now.screen) === order.room;
      return !arrived && now.run?.act === before.run?.act;
    }
    case 'holdPotions':
    case 'avoid':
    case 'saveGold':
    case 'theme':
    case 'lead':
    case 'firstAtChests':
      return true;
  }
}

/** "Wait for me" holds a fight's turn until the partner has ended theirs. Not every mod shows that to both. */
export function toldToWait(
  orders: Order[],
  { screen, partners = [] }: Snapshot,
  partner?: Snapshot,
): boolean {
  if (screen !== 'combat' || !orders.some(({ kind }) => kind === 'wait')) return false;
  const stillPlaying = partner?.combat !== undefined && partner.waitingFor !== 'partner';
  return partners.some(
    ({ alive, endedTurn }) => alive && (endedTurn === undefined ? stillPlaying : !endedTurn),
  );
}
