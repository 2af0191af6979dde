import type { Order, OrderRoom, Theme } from '#shared/orders';
import type { Enemy } from '#shared/snapshot';
import type { ReadClause } from './clauses';
import { orderedEnemy } from './possible-orders';
import type { Word } from './word';

/** The orders that a clause's words bring to mind, both ways where it could be either. */
export function likelyOrders({ role, words }: ReadClause, living: Enemy[]): Order[] {
  const refuses = words.some(({ tag }) => /^(?:not|no|wont|stop|leave|avoid|except|alone)$/.test(tag));
  const speaksOfEnemy = words.some(({ tag, isPronoun }) => tag === 'enemy' && !isPronoun);
  const aboutEnemy = (enemy: Enemy): Order[] => {
    const kinds =
      role === 'claim'
        ? (['spare'] as const)
        : refuses
          ? (['spare', 'target'] as const)
          : (['target'] as const);
    return kinds.map((kind) => ({ kind, ...orderedEnemy(enemy, living) }));
  };
  const attacks = words.some(({ tag }) => /^(?:hit|attack|focus)$/.test(tag));
  const aboutWord = ({ tag, value, enemies }: Word): Order[] => {
    if (tag === 'enemy')
      return speaksOfEnemy || attacks ? (enemies!.length > 0 ? enemies! : living).flatMap(aboutEnemy) : [];
    if (role === 'claim') return [];
    if (tag === 'room') return [{ kind: refuses ? 'avoid' : 'route', room: value as OrderRoom }];
    if (tag === 'theme') return [{ kind: 'theme', theme: value as Theme }];
    if ((tag === 'hit' || tag === 'focus') && !speaksOfEnemy) return living.flatMap(aboutEnemy);
    if (tag === 'defend' || tag === 'offence' || (tag === 'attack' && !speaksOfEnemy))
      return [{ kind: 'stance', stance: (tag === 'defend') === refuses ? 'attack' : 'defend' }];
    return Object.hasOwn(ORDER_OF_TAG, tag) ? [ORDER_OF_TAG[tag]!] : [];
  };
  return words.flatMap(aboutWord);
}

const ORDER_OF_TAG: Record<string, Order> = {
  potion: { kind: 'holdPotions' },
  gold: { kind: 'saveGold' },
  vulnerable: { kind: 'vulnerableFirst' },
  wait: { kind: 'wait' },
  lead: { kind: 'lead', who: 'teammate' },
};
