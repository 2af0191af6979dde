import type { CapRaise, ProviderWait } from './contract/models';
import type { Notice } from './notice';
import { t } from './text';

/** What requests to a model used. */
export interface Usage {
  requests: number;
  promptTokens: number;
  completionTokens: number;
  cachedTokens: number;
  /** Requests whose reply had no usage: the token counts hold an estimate for them. */
  unreported: number;
  /** In US dollars. */
  cost: number;
  /** Requests whose model has no known price. They cost the assumed one, or nothing if 0.1.0 counted them. */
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

/** US dollars. A fraction of a cent stays visible. */
export function formatCost(dollars: number): string {
  return `$${dollars.toFixed(dollars > 0 && dollars < 0.01 ? 4 : 2)}`;
}

/** The raise that a notice about a full cap shows to the player, if it shows one. */
export function offeredRaise(notice: Notice | undefined): CapRaise | undefined {
  const { cap, to } = notice?.message.params ?? {};
  return notice?.next === 'raiseBudget' && cap ? ({ cap, to } as CapRaise) : undefined;
}

export function waitText({ model, rateLimited, until }: ProviderWait, now: number): string {
  const seconds = Math.max(1, Math.ceil((until - now) / 1000));
  return t(rateLimited ? 'models.wait.rate' : 'models.wait.fault', { model, seconds });
}
