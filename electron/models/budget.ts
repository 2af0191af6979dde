// The arithmetic of caps.
import type { Cap, Pricing } from '#shared/contract/models';
import { totalTokens, type Usage } from '#shared/usage';
import { estimatedUsage } from './pricing';

const LEAST_RAISE: Record<Cap, number> = { requests: 50, tokens: 100_000, dollars: 0.25 };

/** The most that one request may use. */
export interface BudgetClaim {
  model: string;
  promptTokens: number;
  outputCap: number;
  pricing: Pricing;
  /** One of the local-server presets. */
  local: boolean;
}

export const usedOf = (cap: Cap, usage: Usage): number =>
  ({ requests: usage.requests, tokens: totalTokens(usage), dollars: usage.cost })[cap];

/** The output tokens that are left for a request, with this much left under a cap. */
export function outputRoom(cap: Cap, left: number, { promptTokens, pricing }: BudgetClaim): number {
  if (cap === 'requests') return left >= 1 ? Infinity : 0;
  if (cap === 'tokens') return left - promptTokens;
  if (pricing.prompt === 0 && pricing.completion === 0) return Infinity;
  const dollars = left - estimatedUsage(promptTokens, 0, pricing).cost;
  return dollars > 0 ? Math.floor(dollars / (pricing.completion / 1e6)) : 0;
}

/** Half as much again, and at least enough for the request that was refused. */
export function raisedLimit(cap: Cap, limit: number, used: number, claim: BudgetClaim): number {
  const needed = usedOf(cap, estimatedUsage(claim.promptTokens, claim.outputCap, claim.pricing));
  const raised = Math.max(Math.max(limit, used) + Math.max(limit / 2, LEAST_RAISE[cap]), used + needed);
  return cap === 'dollars' ? Math.ceil(raised * 100 - 1e-6) / 100 : Math.ceil(raised);
}
