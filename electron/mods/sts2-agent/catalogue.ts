import type { Fact, FactKind } from '../game';
import { plainText } from '../markup';
import type { WireEntry } from './wire';

export type Collection = FactKind | 'character';

export const COLLECTIONS: readonly Collection[] = [
  'card',
  'relic',
  'potion',
  'power',
  'monster',
  'event',
  'character',
];

const MAX_FACTS = 10;

/** The mod's `/data` for one game version and language. */
export class ModCatalogue {
  private readonly collections = new Map<Collection, Map<string, WireEntry>>();

  add(collection: Collection, entries: readonly WireEntry[]): void {
    this.collections.set(collection, new Map(entries.map((entry) => [entry.id, entry])));
  }

  has(collection: Collection): boolean {
    return this.collections.has(collection);
  }

  get(collection: Collection, id: string): WireEntry | undefined {
    return this.collections.get(collection)?.get(id);
  }

  /** A reward row gives nothing but the name. */
  named(collection: Collection, name: string): WireEntry | undefined {
    return this.entries(collection).find((entry) => entry.name === name);
  }

  /** By id or name, exact matches first. */
  search(query: string, only?: FactKind): Fact[] {
    const wanted = fold(query);
    const kinds = only ? [only] : COLLECTIONS.filter((kind) => kind !== 'character');
    return kinds
      .flatMap((kind) =>
        this.entries(kind).map((entry) => ({ kind, entry, names: [fold(entry.id), fold(entry.name ?? '')] })),
      )
      .filter(({ names }) => names.some((name) => name.includes(wanted)))
      .sort((a, b) => Number(b.names.includes(wanted)) - Number(a.names.includes(wanted)))
      .slice(0, MAX_FACTS)
      .map(({ kind, entry }) => ({
        kind,
        id: entry.id,
        name: entry.name ?? entry.id,
        text: describe(entry),
      }));
  }

  entries(collection: Collection): WireEntry[] {
    return [...(this.collections.get(collection)?.values() ?? [])];
  }
}

const fold = (name: string): string => name.trim().toLowerCase().replaceAll('_', ' ');

function describe(entry: WireEntry): string | undefined {
  const { description, upgrade, cost, min_hp, max_hp } = entry;
  const upgraded = upgrade?.description !== description && upgrade?.description;
  const parts = [
    (entry.is_x_cost && '(X⚡)') || (cost != null && cost >= 0 && `(${cost}⚡)`),
    description,
    upgraded && `+: ${upgraded}`,
    min_hp != null && `HP ${min_hp}-${max_hp ?? min_hp}.`,
    entry.moves?.map(({ name }) => name).join(', '),
    ...(entry.options ?? []).map((option) => `| ${option.title ?? ''}: ${option.description ?? ''}`),
  ];
  return plainText(parts.filter(Boolean).join(' '));
}
