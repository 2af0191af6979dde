import { assumedPrices, type ModelFields, type Prices, type Pricing } from '#shared/contract/models';
import { noUsage, type Usage } from '#shared/usage';
import type { WireUsage } from './reply-stream';

type Tokens = Pick<Usage, 'promptTokens' | 'completionTokens' | 'cachedTokens'>;

/** The prices for where the player has entered none. */
export function foundPricing(localServer: boolean, reported?: Prices, listed?: Prices): Pricing {
  if (localServer) return { prompt: 0, completion: 0, source: 'local' };
  if (reported) return { ...reported, source: 'endpoint' };
  return listed ? { ...listed, source: 'list' } : { ...assumedPrices, source: 'assumed' };
}

/** Each price that the player entered wins. */
export function withEnteredPrices(found: Pricing, entered: ModelFields): Pricing {
  const { promptPrice, completionPrice, cachedPrice } = entered;
  return {
    prompt: promptPrice ?? found.prompt,
    completion: completionPrice ?? found.completion,
    cached: cachedPrice ?? (promptPrice === null ? found.cached : undefined),
    source: promptPrice !== null && completionPrice !== null ? 'player' : found.source,
  };
}

function priced(tokens: Tokens, { prompt, completion, cached = prompt, source }: Pricing): Usage {
  const { promptTokens, completionTokens, cachedTokens } = tokens;
  const cost =
    ((promptTokens - cachedTokens) * prompt + cachedTokens * cached + completionTokens * completion) / 1e6;
  return { ...noUsage, ...tokens, requests: 1, cost, unpriced: Number(source === 'assumed') };
}

export function estimatedUsage(promptTokens: number, completionTokens: number, pricing: Pricing): Usage {
  return { ...priced({ promptTokens, completionTokens, cachedTokens: 0 }, pricing), unreported: 1 };
}

/** Nothing where the reply had no real counts. */
export function reportedUsage(wire: WireUsage | undefined, pricing: Pricing): Usage | undefined {
  if (!wire) return undefined;
  const { total_tokens = 0, cost } = wire;
  const output = wire.completion_tokens ?? wire.output_tokens ?? 0;
  const promptTokens = wire.prompt_tokens ?? wire.input_tokens ?? total_tokens - output;
  if (promptTokens <= 0) return undefined;
  const cached =
    wire.prompt_tokens_details?.cached_tokens ?? wire.prompt_cache_hit_tokens ?? wire.cached_tokens ?? 0;
  // Gemini counts thinking in the total only.
  const completionTokens = Math.max(output, total_tokens - promptTokens);
  const usage = priced(
    { promptTokens, completionTokens, cachedTokens: Math.min(cached, promptTokens) },
    pricing,
  );
  return cost && pricing.source !== 'player' ? { ...usage, cost, unpriced: 0 } : usage;
}
