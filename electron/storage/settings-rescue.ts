import { jsonrepair } from 'jsonrepair';
import { z } from 'zod';
import { caps, modelDefaults } from '#shared/contract/models';
import { type Settings, settingsSchema } from '#shared/settings';
import { jsonIn } from './json-in';
import { type FieldPath, isHolder, salvage, type Salvaged } from './salvage';

/** A cap that can't be read allows nothing, since any other guess could be more than the player set. */
const NOTHING_ALLOWED = { ...Object.fromEntries(caps.map((cap) => [cap, 0])), countLocal: false };

/** What keeps an endpoint or a model listed although one of its fields is bad. */
const HARMLESS: Record<string, Record<PropertyKey, unknown>> = {
  'models.endpoints': { preset: 'custom', baseUrl: '' },
  'models.models': { ...modelDefaults, verified: [] },
};

const listing = z.looseObject({
  endpoints: z.array(z.looseObject({ id: z.unknown() })).default([]),
  models: z.array(z.looseObject({ endpoint: z.unknown() })),
});

/** The section as a whole is bad if it is no object, or if a model names an endpoint that isn't listed. */
function withoutOrphans(section: unknown): object {
  const { data } = listing.safeParse(section);
  if (!data) return { budget: NOTHING_ALLOWED };
  const models = data.models.filter(({ endpoint }) => data.endpoints.some(({ id }) => id === endpoint));
  return { ...data, models };
}

function standIn(path: FieldPath, bad: unknown): unknown {
  const name = path.join('.');
  if (name === 'models') return withoutOrphans(bad);
  if (name === 'models.budget') return NOTHING_ALLOWED;
  if (name === 'models.budget.countLocal') return true;
  if (name.startsWith('models.budget.')) {
    const quoted = /^\s*\$?(\d+(?:\.\d{1,2})?)\s*$/.exec(typeof bad === 'string' ? bad : '');
    const amount = Number(quoted?.[1] ?? 0);
    return path.at(-1) === 'dollars' ? amount : Math.floor(amount);
  }
  if (name === 'connect.forbidden' && typeof bad === 'string') return [bad];
  return path.length === 4 ? HARMLESS[path.slice(0, 2).join('.')]?.[path[3]!] : undefined;
}

function repaired(text: string): Record<string, unknown> {
  let json: unknown;
  try {
    // A file that was cut off may end in part of a number.
    json = jsonIn(jsonrepair(text.replace(/,[^,{}]*$/, '')));
  } catch {
    json = undefined;
  }
  const settings = isHolder(json) && !Array.isArray(json) ? json : {};
  const models = isHolder(settings.models) ? settings.models : {};
  const budget = isHolder(models.budget) ? models.budget : {};
  // Repair writes null, which is no cap, where a value was missing.
  const stated = Object.entries(budget).filter(
    ([name, value]) =>
      value !== null || new RegExp(`"${caps.find((cap) => cap === name)}"\\s*:\\s*null`).test(text),
  );
  return {
    ...settings,
    models: { ...models, budget: { ...NOTHING_ALLOWED, ...Object.fromEntries(stated) } },
  };
}

/** All that is valid in a settings file, with no cap looser than the player may have set it. */
export function rescueSettings(
  json: Record<string, unknown> | undefined,
  text: string,
): Salvaged<Settings> | undefined {
  return salvage(settingsSchema, json ?? repaired(text), standIn);
}
