import { z } from 'zod';
import { type Prices, pricesSchema } from '#shared/contract/models';
import type { Notice } from '#shared/notice';
import { isLocalAddress } from '#shared/pasted';
import { jsonIn } from '../storage/json-in';
import { networkFault, providerFault } from './fault';
import type { Connection } from './connection';

const LIST_TIMEOUT_MS = 15_000;
const PROBE_TIMEOUT_MS = 3000;
const MAX_PAGES = 50;

const size = z.int().min(256);
const maybeSize = size.optional().catch(undefined);
const perToken = z
  .union([z.string(), z.number()])
  .transform((price) => Number((Number(price) * 1e6).toPrecision(10)));

const listedModel = z.object({
  id: z.string().transform((id) => id.replace(/^models\/(?=gem)/, '')),
  created: z.number().catch(0),
  context_length: maybeSize,
  context_window: maybeSize,
  max_model_len: maybeSize,
  // Anthropic
  created_at: z.string().transform(Date.parse).pipe(z.number()).catch(0),
  max_input_tokens: maybeSize,
  // llama.cpp: the window of a loaded model, and how its router would start one that isn't.
  meta: z.object({ n_ctx: maybeSize }).optional().catch(undefined),
  status: z
    .object({ args: z.array(z.string()) })
    .optional()
    .catch(undefined),
  pricing: z
    .object({ prompt: perToken, completion: perToken, input_cache_read: perToken.optional() })
    .transform(({ input_cache_read: cached, ...prices }): Prices => ({ ...prices, cached }))
    .pipe(pricesSchema)
    .optional()
    .catch(undefined),
});
type ListedModel = z.infer<typeof listedModel>;

const listPage = z.preprocess(
  (body) => (Array.isArray(body) ? { data: body } : body),
  z.object({
    data: z.array(listedModel).nullable(),
    has_more: z.boolean().catch(false),
    last_id: z.string().catch(''),
  }),
);

function listedWindow(model: ListedModel): number | undefined {
  const args = model.status?.args.join(' ') ?? '';
  const started = maybeSize.parse(Number(/ (?:-c|--ctx-size) (\d+)/.exec(` ${args}`)?.[1]));
  const { meta, max_model_len, max_input_tokens, context_length, context_window } = model;
  return meta?.n_ctx ?? started ?? max_model_len ?? max_input_tokens ?? context_length ?? context_window;
}

/** What an endpoint says about a model. */
export interface ReportedFacts {
  contextWindow?: number;
  prices?: Prices;
  /** A local server told the window of a model that it has loaded, which may be less than was asked for. */
  loaded: boolean;
}

const llamaWindow = (json: unknown): number | undefined =>
  z.object({ default_generation_settings: z.object({ n_ctx: size }) }).safeParse(json).data
    ?.default_generation_settings.n_ctx;

/** How each local server tells the window that it has loaded, by path from its root. */
const loadedWindow: Record<string, (json: unknown, model: string) => number | undefined> = {
  // llama.cpp
  '/props': llamaWindow,
  // Its router has no window of its own, and answers for a model that is named.
  '/props?model=MODEL&autoload=false': llamaWindow,
  // KoboldCPP
  '/api/extra/true_max_context_length': (json) => z.object({ value: size }).safeParse(json).data?.value,
  // Ollama
  '/api/ps': (json, model) =>
    z
      .object({ models: z.array(z.object({ name: z.string(), context_length: maybeSize })) })
      .safeParse(json)
      .data?.models.find(({ name }) => name === model || name === `${model}:latest`)?.context_length,
  // LM Studio
  '/api/v1/models': (json, model) => {
    const instance = z.object({ id: z.string(), config: z.object({ context_length: maybeSize }) });
    return z
      .object({ models: z.array(z.object({ key: z.string(), loaded_instances: z.array(instance) })) })
      .safeParse(json)
      .data?.models.flatMap(({ key, loaded_instances }) =>
        loaded_instances.filter(({ id }) => [key, id].includes(model)),
      )[0]?.config.context_length;
  },
};

async function getJson(connection: Connection, url: string, timeoutMs: number): Promise<unknown> {
  const { key, preset, fetch } = connection;
  const headers: Record<string, string> = preset.anthropicHeaders
    ? { 'x-api-key': key, 'anthropic-version': '2023-06-01' }
    : { ...(key && { authorization: `Bearer ${key}` }) };
  try {
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(timeoutMs) });
    const text = await response.text();
    const body = jsonIn(text) ?? text;
    if (!response.ok) throw providerFault(connection, body, response.status, response.headers);
    return body;
  } catch (error) {
    throw networkFault(connection, error);
  }
}

async function listModels(connection: Connection, timeoutMs = LIST_TIMEOUT_MS): Promise<ListedModel[]> {
  const models = new Map<string, ListedModel>();
  let query = '';
  for (let page = 0; page < MAX_PAGES; page++) {
    const body = await getJson(connection, `${connection.baseUrl}/models${query}`, timeoutMs);
    const { data: listed } = listPage.safeParse(body);
    if (!listed) throw providerFault(connection, body);
    const before = models.size;
    for (const model of listed.data ?? []) models.set(model.id, model);
    if (!listed.has_more || !listed.last_id || models.size === before) break;
    query = `?limit=1000&after_id=${encodeURIComponent(listed.last_id)}`;
  }
  return [...models.values()];
}

const NOT_FOR_CHAT = /embed|rerank|tts|whisper|transcribe|audio|realtime|image|dall-e|sora|moderation/i;

/** The newest first. Those that can't chat go last rather than out, since a name is only a hint. */
export async function modelIds(connection: Connection): Promise<string[]> {
  const rank = (id: string): number => Number(NOT_FOR_CHAT.test(id));
  return (await listModels(connection))
    .sort(
      (a, b) =>
        rank(a.id) - rank(b.id) ||
        b.created - a.created ||
        b.created_at - a.created_at ||
        a.id.localeCompare(b.id),
    )
    .map(({ id }) => id);
}

/** Asks only what costs nothing. An endpoint that doesn't answer reports nothing. */
export async function describeModel(connection: Connection, model: string): Promise<ReportedFacts> {
  const local = isLocalAddress(connection.baseUrl);
  const root = connection.baseUrl.replace(/\/v1$/, '');
  const [models, ...windows] = await Promise.all([
    listModels(connection, local ? PROBE_TIMEOUT_MS : LIST_TIMEOUT_MS).catch(() => []),
    ...Object.entries(local ? loadedWindow : {}).map(async ([path, read]) =>
      read(
        await getJson(
          connection,
          root + path.replace('MODEL', encodeURIComponent(model)),
          PROBE_TIMEOUT_MS,
        ).catch(() => undefined),
        model,
      ),
    ),
  ]);
  const listed = models.find(({ id }) => id === model);
  const contextWindow = windows.find(Boolean) ?? (listed && listedWindow(listed));
  const loaded = windows.some(Boolean) || !!(listed?.meta?.n_ctx ?? listed?.max_model_len);
  return {
    ...(contextWindow && { contextWindow }),
    ...(listed?.pricing && { prices: listed.pricing }),
    loaded,
  };
}

/** What the player may have meant: the same address with or without `/v1`, or a local server's other port. */
function neighbours({ baseUrl, preset, key }: Connection): string[] {
  // A key stays with its port.
  if (preset.addresses.includes(baseUrl))
    return preset.local && !key ? preset.addresses.filter((address) => address !== baseUrl) : [];
  return [baseUrl.endsWith('/v1') ? baseUrl.slice(0, -'/v1'.length) : `${baseUrl}/v1`];
}

/** Where a model API answers instead, after a fault that says there is none at this address. */
export async function addressThatAnswers(
  connection: Connection,
  { message }: Notice,
): Promise<string | undefined> {
  if (!['address', 'page', 'gameMod', 'unreachable'].some((kind) => message.key === `models.fault.${kind}`))
    return undefined;
  for (const baseUrl of neighbours(connection)) {
    const models = await listModels({ ...connection, baseUrl }, PROBE_TIMEOUT_MS).catch(() => undefined);
    if (models) return baseUrl;
  }
  return undefined;
}
