import { join } from 'node:path';
import { z } from 'zod';
import type { Budget } from '#shared/contract/models';
import { noUsage } from '#shared/usage';
import type { Core } from '../core/feature';
import { type FieldPath, salvage } from '../storage/salvage';
import { VersionedFile } from '../storage/versioned-file';

const amount = z.number().min(0);
const usageSchema = z.object({
  requests: amount,
  promptTokens: amount,
  completionTokens: amount,
  cachedTokens: amount,
  unreported: amount,
  cost: amount,
  unpriced: amount,
});

const fileSchema = z.object({
  since: z.string().optional(),
  spent: usageSchema.default(noUsage),
  spentLocally: usageSchema.default(noUsage),
  /** The most that each request in flight can use. Its process holds a lock that is named after the id. */
  holds: z.array(z.object({ id: z.string().regex(/^[\w-]+$/), most: usageSchema })).default([]),
});
export type SavedSpending = z.infer<typeof fileSchema>;

function usedUp({ requests, tokens, dollars }: Budget): Record<string, number> {
  return { ...noUsage, requests: requests ?? 0, promptTokens: tokens ?? 0, cost: dollars ?? 0 };
}

/** Spending that can't be read counts as its whole cap, since any other guess could be too low. */
export function openSpendingFile({ host, panel, settings }: Core): VersionedFile<SavedSpending> {
  function standIn([column, figure]: FieldPath): unknown {
    if (column !== 'spent') return column === 'spentLocally' && figure ? 0 : undefined;
    const whole = usedUp(settings.get().models.budget);
    const assumed =
      figure === 'completionTokens' ? whole.promptTokens : figure ? whole[String(figure)] : whole;
    if (assumed) panel.report({ message: { key: 'models.spendingLost' }, next: 'raiseBudget' });
    return assumed;
  }
  return new VersionedFile(join(host.home, 'spending.json'), fileSchema, panel, {
    rescue: (json) => salvage(fileSchema, json ?? { spent: null }, standIn),
  });
}
