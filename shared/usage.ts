/** What requests to a model used. */
export interface Usage {
  requests: number;
  promptTokens: number;
  completionTokens: number;
  cachedTokens: number;
  /** Requests whose reply had no usage: the token counts hold an estimate for them. */
  unreported: number;
  /** In US dollars, for the requests whose model has a price. */
  cost: number;
  unpriced: number;
}

export const noUsage: Usage = {
  requests: 0,
  promptTokens: 0,
  completionTokens: 0,
  cachedTokens: 0,
  unreported: 0,
  cost: 0,
  unpriced: 0,
};

export function addUsage(a: Usage, b: Usage): Usage {
  const sum = { ...a };
  for (const field of Object.keys(noUsage) as (keyof Usage)[]) sum[field] += b[field];
  return sum;
}

export function totalTokens(usage: Usage): number {
  return usage.promptTokens + usage.completionTokens;
}
