import { isDeepStrictEqual } from 'node:util';
import type { Order } from '#shared/orders';
import type { Screen, Snapshot } from '#shared/snapshot';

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

/** Rooms in which each player acts alone, so that waiting blocks nobody. */
const OWN_ROOMS: Screen[] = ['rewards', 'cardReward', 'shop', 'rest'];

/** The partner has left this floor's room for the map. */
export const hasMovedOn = (partner: Snapshot, { run }: Snapshot): boolean =>
  partner.screen === 'map' && partner.run?.floor === run?.floor;

/** "Wait for me" holds a turn until the partner has ended theirs, and a room until they have left it. */
export function toldToWait(orders: Order[], snapshot: Snapshot, partner?: Snapshot): boolean {
  const { screen } = snapshot;
  if (!orders.some(({ kind }) => kind === 'wait')) return false;
  if (screen !== 'combat')
    return partner !== undefined && OWN_ROOMS.includes(screen) && !hasMovedOn(partner, snapshot);
  return partnerIsPlaying(snapshot, partner);
}

/** In a fight: the partner lives, and has not ended this turn. */
export function partnerIsPlaying({ partners, combat }: Snapshot, partner?: Snapshot): boolean {
  // Not every mod shows an ended turn to both players.
  const ended =
    (partner?.combat?.endedTurn ?? partner?.waitingFor === 'partner') &&
    partner?.combat?.turn === combat?.turn;
  const playing = partner !== undefined && !ended;
  return (
    partners?.some(({ alive, endedTurn }) => alive && (endedTurn === undefined ? playing : !endedTurn)) ??
    playing
  );
}

export const sameOrder = (a: Order, b: Order): boolean => isDeepStrictEqual(a, b);
