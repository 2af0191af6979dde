/** One spelling for both games: `Pommel Strike` and `POMMEL_STRIKE` are the same card. */
export function plainId(id: string): string {
  return id
    .toUpperCase()
    .replaceAll("'", '')
    .replace(/[^A-Z0-9]+/g, '_');
}

export function idSet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

/** A value for each id, from lists of the ids that share one. */
export function idTable<Value>(rows: [Value, string][]): Map<string, Value> {
  return new Map(rows.flatMap(([value, list]) => [...idSet(list)].map((id) => [id, value] as const)));
}
