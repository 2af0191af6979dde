import type { Prices } from '#shared/contract/models';
import { noUsage, type Usage } from '#shared/usage';
import type { WireUsage } from './completion';

type Tokens = Pick<Usage, 'promptTokens' | 'completionTokens' | 'cachedTokens'>;

function priced(tokens: Tokens, prices: Prices | undefined): Usage {
  if (!prices) return { ...noUsage, ...tokens, requests: 1, unpriced: 1 };
  const { promptTokens, completionTokens, cachedTokens } = tokens;
  const { prompt, completion, cached = prompt } = prices;
  const cost =
    ((promptTokens - cachedTokens) * prompt + cachedTokens * cached + completionTokens * completion) / 1e6;
  return { ...noUsage, ...tokens, requests: 1, cost };
}

export function estimatedUsage(promptTokens: number, completionTokens: number, prices?: Prices): Usage {
  return { ...priced({ promptTokens, completionTokens, cachedTokens: 0 }, prices), unreported: 1 };
}

/** Nothing where the reply had no real counts. */
export function reportedUsage(wire: WireUsage | undefined, prices?: Prices): Usage | undefined {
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
    prices,
  );
  return cost ? { ...usage, cost, unpriced: 0 } : usage;
}
