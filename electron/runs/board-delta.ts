import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '#shared/snapshot';

/** The large parts of a Snapshot that seldom change between two decisions. */
const PARTS = { deck: 'run', relics: 'run', nodes: 'map' } as const;

export type Unchanged = keyof typeof PARTS;

function partOf(snapshot: Snapshot | undefined, name: Unchanged): unknown {
  return (snapshot?.[PARTS[name]] as Record<string, unknown> | undefined)?.[name];
}

function withPart(snapshot: Snapshot, name: Unchanged, value: unknown): Snapshot {
  return { ...snapshot, [PARTS[name]]: { ...snapshot[PARTS[name]], [name]: value } };
}

export function leaveOutUnchanged(
  snapshot: Snapshot,
  last?: Snapshot,
): { snapshot: Snapshot; unchanged: Unchanged[] } {
  const unchanged = (Object.keys(PARTS) as Unchanged[]).filter(
    (name) => partOf(snapshot, name) && isDeepStrictEqual(partOf(snapshot, name), partOf(last, name)),
  );
  return { snapshot: unchanged.reduce((slim, name) => withPart(slim, name, undefined), snapshot), unchanged };
}

export function restoreUnchanged(snapshot: Snapshot, unchanged: Unchanged[], last?: Snapshot): Snapshot {
  return unchanged.reduce((whole, name) => withPart(whole, name, partOf(last, name) ?? []), snapshot);
}
