import { z } from 'zod';
import { type Prices, pricesSchema } from '#shared/contract/models';
import { isLocalAddress } from '#shared/pasted';
import { jsonIn } from '../storage/json-in';
import { Fault, networkFault, providerFault } from './fault';
import type { Target } from './target';

const LIST_TIMEOUT_MS = 15_000;
const PROBE_TIMEOUT_MS = 3000;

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
  pricing: z
    .object({ prompt: perToken, completion: perToken, input_cache_read: perToken.optional() })
    .transform(({ input_cache_read: cached, ...prices }): Prices => ({ ...prices, cached }))
    .pipe(pricesSchema)
    .optional()
    .catch(undefined),
});
const listing = z.union([z.array(listedModel), z.object({ data: z.array(listedModel).nullable() })]);

/** What an endpoint says about a model. */
export interface Reported {
  contextWindow?: number;
  prices?: Prices;
}

/** How each local server tells the window that it has loaded, by path from its root. */
const loadedWindow: Record<string, (json: unknown, model: string) => number | undefined> = {
  // llama.cpp
  '/props': (json) =>
    z.object({ default_generation_settings: z.object({ n_ctx: size }) }).safeParse(json).data
      ?.default_generation_settings.n_ctx,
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

async function getJson(target: Target, url: string, timeoutMs: number): Promise<unknown> {
  const { key, preset, fetch } = target;
  const headers: Record<string, string> = preset.anthropicHeaders
    ? { 'x-api-key': key, 'anthropic-version': '2023-06-01' }
    : { ...(key && { authorization: `Bearer ${key}` }) };
  try {
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(timeoutMs) });
    const text = await response.text();
    const body = jsonIn(text) ?? text;
    if (!response.ok) throw providerFault(target, body, response.status, response.headers);
    return body;
  } catch (error) {
    throw error instanceof Fault ? error : networkFault(target, error);
  }
}

async function listModels(
  target: Target,
  timeoutMs = LIST_TIMEOUT_MS,
): Promise<z.infer<typeof listedModel>[]> {
  const body = await getJson(target, `${target.baseUrl}/models`, timeoutMs);
  const { data } = listing.safeParse(body);
  if (!data) throw providerFault(target, body);
  return Array.isArray(data) ? data : (data.data ?? []);
}

const NOT_FOR_CHAT = /embed|rerank|tts|whisper|transcribe|audio|realtime|image|dall-e|sora|moderation/i;

/** The newest first. Those that can't chat go last rather than out, since a name is only a hint. */
export async function modelIds(target: Target): Promise<string[]> {
  const rank = (id: string): number => Number(NOT_FOR_CHAT.test(id));
  return (await listModels(target))
    .sort((a, b) => rank(a.id) - rank(b.id) || b.created - a.created || a.id.localeCompare(b.id))
    .map(({ id }) => id);
}

/** Asks only what costs nothing. An endpoint that doesn't answer reports nothing. */
export async function describeModel(target: Target, model: string): Promise<Reported> {
  const local = isLocalAddress(target.baseUrl);
  const root = target.baseUrl.replace(/\/v1$/, '');
  const [models, ...windows] = await Promise.all([
    listModels(target, local ? PROBE_TIMEOUT_MS : LIST_TIMEOUT_MS).catch(() => []),
    ...Object.entries(local ? loadedWindow : {}).map(async ([path, read]) =>
      read(await getJson(target, root + path, PROBE_TIMEOUT_MS).catch(() => undefined), model),
    ),
  ]);
  const listed = models.find(({ id }) => id === model);
  const contextWindow =
    windows.find(Boolean) ?? listed?.max_model_len ?? listed?.context_length ?? listed?.context_window;
  return { ...(contextWindow && { contextWindow }), ...(listed?.pricing && { prices: listed.pricing }) };
}
