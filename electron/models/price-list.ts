import {
  calcPrice,
  findProvider,
  type ModelPrice,
  type PriceCalculationResult,
} from '@pydantic/genai-prices';
import type { Prices } from '#shared/contract/models';
import type { ModelAddress } from './model-memory';

export interface ListedFacts {
  prices?: Prices;
  contextWindow?: number;
}

/** Higher tiers begin far above the size of Spiremate's prompts. */
const baseOf = (price: ModelPrice[string]): number | undefined =>
  typeof price === 'object' ? price.base : price;

const bareId = (id: string): string => id.slice(id.lastIndexOf('/') + 1).toLowerCase();

/** The endpoint's own entry, else that of the model's maker, else OpenRouter's, which lists the most. */
function entryFor({ baseUrl, model }: ModelAddress): PriceCalculationResult {
  const own = calcPrice({}, model, { providerApiUrl: baseUrl });
  if (own) return own;
  const provider = findProvider({ providerId: 'openrouter' });
  const resold = provider?.models.find(({ id }) => bareId(id) === bareId(model));
  const other = calcPrice({}, bareId(model)) ?? (resold ? calcPrice({}, resold.id, { provider }) : null);
  // That a model is free in one place says nothing about another.
  return baseOf(other?.model_price.output_mtok) ? other : null;
}

/** What the offline price list says of a model at this hour. */
export function listedFacts(address: ModelAddress): ListedFacts {
  const entry = entryFor(address);
  const { input_mtok, output_mtok, cache_read_mtok } = entry?.model_price ?? {};
  const [prompt, completion, cached] = [input_mtok, output_mtok, cache_read_mtok].map(baseOf);
  return {
    prices: prompt === undefined || completion === undefined ? undefined : { prompt, completion, cached },
    contextWindow: entry?.model.context_window,
  };
}
