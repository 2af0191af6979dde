import type { z } from 'zod';

export type FieldPath = readonly PropertyKey[];

/** What takes the place of a bad value. With nothing, the value is left out and its default applies. */
export type StandIn = (path: FieldPath, bad: unknown) => unknown;

export interface Salvaged<Content> {
  content: Content;
  /** Such as `play.pace`. */
  badFields: string[];
}

type Holder = Record<PropertyKey, unknown>;

export const isHolder = (value: unknown): value is Holder => typeof value === 'object' && value !== null;

function valueAt(json: unknown, path: FieldPath): unknown {
  return path.reduce((holder, step) => (isHolder(holder) ? holder[step] : undefined), json);
}

/** Keeps all of `json` that is valid, changing it in place. Nothing if no part of it can be kept. */
export function salvage<Content>(
  schema: z.ZodType<Content>,
  json: unknown,
  standIn: StandIn = () => undefined,
): Salvaged<Content> | undefined {
  const badFields = new Set<string>();
  const replaced = new Set<string>();
  for (let firstPass = true; ; firstPass = false) {
    const { data, error } = schema.safeParse(json);
    if (!error) return { content: data, badFields: [...badFields] };
    const lists = new Set<unknown[]>();
    const paths = error.issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path],
    );
    // What holds a bad value may be fine without it, so the innermost values go first.
    const depth = paths.reduce((deepest, { length }) => Math.max(deepest, length), 0);
    if (firstPass) for (const path of paths) badFields.add(path.join('.'));
    const innermost = paths.filter(({ length }) => length === depth);
    for (const [name, path] of new Map(innermost.map((each) => [each.join('.'), each]))) {
      const substitute = replaced.has(name) ? undefined : standIn(path, valueAt(json, path));
      replaced.add(name);
      // A field that is needed and has no stand-in takes what holds it along.
      const isMissing = substitute === undefined && valueAt(json, path) === undefined;
      const target = isMissing ? path.slice(0, -1) : path;
      const step = target.at(-1);
      if (step === undefined) return undefined;
      const holder = valueAt(json, target.slice(0, -1));
      if (!isHolder(holder)) continue;
      if (substitute === undefined) delete holder[step];
      else holder[step] = substitute;
      if (Array.isArray(holder)) lists.add(holder);
    }
    // Only now, as closing the gaps moves what the other paths point at.
    for (const list of lists) {
      const kept = list.filter(() => true);
      if (kept.length < list.length) replaced.clear();
      list.length = kept.length;
      Object.assign(list, kept);
    }
  }
}
