import { createHash } from 'node:crypto';
import type { Card } from '#shared/snapshot';

export type UnkeyedCard = Omit<Card, 'key'>;

const variantOf = ({ cost, starCost, text, keywords, enchantment, affliction }: UnkeyedCard): string =>
  JSON.stringify([cost, starCost, text, keywords, enchantment?.id, affliction?.id]);

/**
 * Keys one list of cards (a hand, a deck, an offer): `BASH`, `BASH+`. Numbers change during a turn, so they
 * count only where copies differ: the dearest keeps the plain key and the others get a suffix.
 */
export function keyCards(cards: readonly UnkeyedCard[]): Card[] {
  const entries = cards.map((card) => ({
    card,
    key: card.upgraded ? `${card.id}+` : card.id,
    variant: variantOf(card),
  }));
  const plainVariants = new Map<string, string>();
  for (const { key, variant } of entries) {
    if (variant > (plainVariants.get(key) ?? '')) plainVariants.set(key, variant);
  }
  return entries.map(({ card, key, variant }) => ({
    ...card,
    key: variant === plainVariants.get(key) ? key : `${key}~${digest(variant).slice(0, 4)}`,
  }));
}

/** A pile, keyed and sorted so that its order tells nothing. */
export function keyPile(cards: readonly UnkeyedCard[]): Card[] {
  return keyCards(cards).sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
}

/** Makes repeated names distinct by their order: `gold`, `card`, `card#2`. */
export function distinctKeys(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => numbered(name, counts));
}

function numbered(name: string, counts: Map<string, number>): string {
  const count = (counts.get(name) ?? 0) + 1;
  counts.set(name, count);
  return count === 1 ? name : `${name}#${count}`;
}

export function digest(text: string): string {
  return createHash('sha1').update(text).digest('base64url');
}

export interface ListedEnemy {
  id: string;
  hp: number;
  maxHp: number;
}

/** Follows enemies through a fight, for a mod that lists them by place only. Keep one for each connection. */
export class EnemyKeys {
  private known: (ListedEnemy & { key: string })[] = [];
  private counts = new Map<string, number>();
  private target?: string;

  /** Call it between fights. */
  reset(): void {
    this.known = [];
    this.counts = new Map();
    this.target = undefined;
  }

  /** Of two enemies that look alike, the one that a Move was aimed at is the one that goes. */
  aimAt(key: string | undefined): void {
    this.target = key;
  }

  /** The keys of `enemies`, in their order. */
  assign(enemies: readonly ListedEnemy[]): string[] {
    const keys: (string | undefined)[] = enemies.map(() => undefined);
    for (const id of new Set(enemies.map((enemy) => enemy.id))) {
      const before = this.known.filter((enemy) => enemy.id === id);
      const now = enemies.flatMap((enemy, place) => (enemy.id === id ? [{ ...enemy, place }] : []));
      if (this.wasReplaced(before, now)) now.pop();
      const pairs = before.flatMap((old, oldRank) =>
        now.map((enemy, rank) => ({
          key: old.key,
          place: enemy.place,
          unlikeness:
            (old.maxHp === enemy.maxHp ? 0 : 1e4) +
            (before.length === now.length
              ? 1e3 * Math.abs(oldRank - rank)
              : Math.abs(old.hp - enemy.hp) +
                (old.key === this.target && now.length < before.length ? 0.5 : 0)),
        })),
      );
      for (const { key, place } of pairs.sort((a, b) => a.unlikeness - b.unlikeness)) {
        if (keys[place] === undefined && !keys.includes(key)) keys[place] = key;
      }
    }
    if (enemies.length > 0) {
      this.known = enemies.map(({ id, hp, maxHp }, place) => ({
        id,
        hp,
        maxHp,
        key: (keys[place] ??= numbered(id, this.counts)),
      }));
    }
    return keys as string[];
  }

  /** One of several namesakes was killed, and a fresh one has joined at the end, as Axebots do. */
  private wasReplaced(before: typeof this.known, now: readonly ListedEnemy[]): boolean {
    const unhurt = (enemies: readonly ListedEnemy[]): number =>
      enemies.filter(({ hp, maxHp }) => hp === maxHp).length;
    const aimedAt = before.some(({ key }) => key === this.target);
    return (
      aimedAt &&
      before.length > 1 &&
      now.length === before.length &&
      unhurt(now.slice(-1)) > 0 &&
      unhurt(now) > unhurt(before)
    );
  }
}
