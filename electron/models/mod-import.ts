import { statSync } from 'node:fs';
import { z } from 'zod';
import type { Endpoint } from '#shared/contract/models';
import { type Notice, noticeText, Problem, toNotice } from '#shared/notice';
import { hostedPreset, isLocalAddress, mendAddress, mendKey } from '#shared/pasted';
import { parseJson } from '../platform/json';
import { withoutComments } from '../storage/json-in';
import type { SettingsStore } from '../storage/settings-store';
import { dataFolders, thisMachine } from '../mods/install/install';
import { readText } from '../platform/text-file';
import type { KeyStore } from './key-store';
import type { SavedModels } from './saved-models';

const MAX_BYTES = 1_000_000;

const text = z.string().trim().catch('');
const id = text.transform((value) => value.toLowerCase());
/** People who edit the file by hand put quotes around numbers and switches. */
const whole = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodType<number | null> =>
  z.coerce.number().int().min(least).max(most).nullable().catch(null);
const flag = (usual: boolean): z.ZodType<boolean> => z.boolean().or(z.stringbool()).catch(usual);
const positive = whole(1);
const listOf = <Item extends z.ZodObject>(item: Item): z.ZodType<z.infer<Item>[]> =>
  z.array(item.nullable().catch(null)).transform((items) => items.filter((each) => each !== null));

const modSettings = z.object({
  endpoints: listOf(z.object({ id, name: text, baseUrl: text, apiKey: text, enabled: flag(true) })),
  models: listOf(
    z.object({
      id,
      endpointId: id,
      model: text,
      displayName: text,
      supportsVision: flag(false),
      contextWindow: whole(512, 100_000_000),
    }),
  ).catch([]),
  conversationModelId: id,
  playModelId: id,
  maxSessionTokens: positive,
  maxSessionRequests: positive,
  llmRequestTimeoutSeconds: positive,
});
type ModSettings = z.infer<typeof modSettings>;

export const modSettingsPath = (): string => dataFolders(thisMachine()).modSettings;

function readModSettings(path: string): ModSettings {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) throw new Problem({ message: { key: 'models.import.missing', params: { path } } });
  try {
    if (size > MAX_BYTES) throw new RangeError();
    return modSettings.parse(parseJson(withoutComments(readText(path))));
  } catch (error) {
    const detail = error instanceof Problem ? noticeText(error.notice) : undefined;
    throw new Problem({ message: { key: 'models.import.unreadable', params: { path } }, detail });
  }
}

/** Copies the mod's endpoints, keys, models, roles and caps. What is already saved is not changed. */
export async function importModSettings(
  path: string,
  saved: SavedModels,
  keys: KeyStore,
  settings: SettingsStore,
): Promise<Notice[]> {
  const mod = readModSettings(path);
  const wasEmpty = saved.all.models.length === 0;
  const skipped: Notice[] = [];
  const modelIds = new Map<string, string>();
  let count = 0;

  const endpointFor = async (baseUrl: string, name: string, key: string): Promise<Endpoint> => {
    for (const endpoint of saved.all.endpoints.filter((each) => each.baseUrl === baseUrl)) {
      if ((await keys.get(endpoint).catch(() => key)) === key) return endpoint;
    }
    const endpoint = saved.addEndpoint(hostedPreset(baseUrl), baseUrl, name.slice(0, 200) || undefined);
    if (key) await keys.set(endpoint, key);
    return endpoint;
  };

  for (const { id: endpointId, name, baseUrl, apiKey, enabled } of mod.endpoints) {
    try {
      const address = mendAddress(baseUrl);
      const key = mendKey(apiKey);
      const placeholder =
        !key && !isLocalAddress(address) && (endpointId === 'default' || hostedPreset(address) !== 'custom');
      if (!enabled || placeholder) continue;
      const endpoint = await endpointFor(address, name, key);
      for (const model of mod.models.filter((each) => each.endpointId === endpointId && each.model)) {
        const known = saved.all.models.find(
          (each) => each.endpoint === endpoint.id && each.model === model.model,
        );
        const fields = {
          model: model.model,
          name: model.displayName === model.model ? '' : model.displayName,
          vision: model.supportsVision,
          contextWindow: model.contextWindow,
          timeoutSeconds: mod.llmRequestTimeoutSeconds && Math.min(mod.llmRequestTimeoutSeconds, 3600),
        };
        modelIds.set(model.id, known?.id ?? saved.add(endpoint.id, fields));
        if (!known) count++;
      }
    } catch (error) {
      skipped.push({
        message: { key: 'models.import.skipped', params: { name: name || endpointId } },
        detail: noticeText(toNotice(error)),
      });
    }
  }

  if (wasEmpty && count > 0) {
    saved.assign('chat', modelIds.get(mod.conversationModelId));
    saved.assign('play', modelIds.get(mod.playModelId));
    // The mod's caps are taken only where they are tighter.
    settings.update('models', ({ budget }) => {
      const tighter = (ours: number | null, theirs: number | null): number | null =>
        theirs ? Math.min(ours ?? theirs, theirs) : ours;
      return {
        budget: {
          ...budget,
          requests: tighter(budget.requests, mod.maxSessionRequests),
          tokens: tighter(budget.tokens, mod.maxSessionTokens),
        },
      };
    });
  }
  return [
    {
      message:
        count > 0 ? { key: 'models.import.done', params: { count } } : { key: 'models.import.nothing' },
    },
    ...skipped,
  ];
}
