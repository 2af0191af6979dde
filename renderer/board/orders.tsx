import {
  Ban,
  Coins,
  Compass,
  Gem,
  HeartCrack,
  Layers,
  ListOrdered,
  Crosshair,
  FlaskConical,
  Hand,
  type LucideIcon,
  Shield,
  Swords,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { SeatName } from '#shared/contract/play';
import { type Order, orderLabel } from '#shared/orders';
import { enemyName, type Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { Button, send, usePanel } from '../ui';
import { roomIcons } from './map-view';

const icons: Record<Exclude<Order['kind'], 'route' | 'stance'>, LucideIcon> = {
  target: Crosshair,
  spare: Ban,
  killOrder: ListOrdered,
  vulnerableFirst: HeartCrack,
  wait: Hand,
  holdPotions: FlaskConical,
  avoid: Ban,
  saveGold: Coins,
  theme: Layers,
  lead: Compass,
  firstAtChests: Gem,
};

export function orderIcon(order: Order): LucideIcon {
  if (order.kind === 'route') return roomIcons[order.room];
  if (order.kind === 'stance') return order.stance === 'attack' ? Swords : Shield;
  return icons[order.kind];
}

function quickOrders(seat: SeatName, snapshot: Snapshot | undefined): Order[] {
  const enemies = snapshot?.combat?.enemies.filter(({ alive }) => alive) ?? [];
  const targets = enemies.map(({ key, name }): Order => ({
    kind: 'target',
    enemy: key,
    name: enemyName(enemies, key) ?? name,
  }));
  return [
    { kind: 'stance', stance: 'attack' },
    { kind: 'stance', stance: 'defend' },
    { kind: 'holdPotions' },
    ...(seat === 'teammate' ? [{ kind: 'wait' } as const] : []),
    ...(['shop', 'rest', 'elite'] as const).map((room): Order => ({ kind: 'route', room })),
    ...(targets.length > 1 ? targets : []),
  ];
}

/** The standing orders, each removable, and buttons that give more with no request. */
export function Orders({ seat, standingOnly }: { seat: SeatName; standingOnly?: boolean }): ReactNode {
  const view = usePanel((state) => state.play[seat]);
  const standing = view?.orders ?? [];
  const offered = standingOnly ? [] : quickOrders(seat, view?.snapshot);
  // By their words, so that a button keeps its place and the focus when its order is given.
  const all = new Map([...offered, ...standing].map((order) => [orderLabel(order), order]));
  if (!view || all.size === 0) return null;
  return (
    <div className="orders row" role="group" aria-label={t('board.orders')}>
      {[...all].map(([text, order]) => {
        const given = standing.includes(order);
        return (
          <Button
            key={text}
            size="small"
            icon={orderIcon(order)}
            aria-pressed={given}
            onClick={() =>
              send(given ? 'play.dropOrder' : 'play.order', { seat, revision: view.revision, order })
            }
          >
            {text}
            {given && <X />}
          </Button>
        );
      })}
    </div>
  );
}
