import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { totalTokens, type Usage } from '#shared/usage';
import { formatCost, formatNumber, Stats } from '../ui';

/** Requests, tokens and money. A provider that reports no usage is never shown as free. */
export function UsageStats({ usage }: { usage: Usage }): ReactNode {
  const { requests, unreported, unpriced, cost } = usage;
  const tokens = (count: number): string => {
    if (unreported === 0) return formatNumber(count);
    return unreported === requests ? t('board.usage.unknown') : `≈${formatNumber(count)}`;
  };
  const about = unpriced + unreported > 0 ? '≈' : '';
  const money = unpriced > 0 && cost === 0 ? t('board.usage.unknown') : about + formatCost(cost);
  return (
    <Stats
      items={[
        [t('board.usage.requests'), formatNumber(requests)],
        [t('board.usage.prompt'), tokens(usage.promptTokens)],
        [t('board.usage.completion'), tokens(usage.completionTokens)],
        [t('board.usage.total'), tokens(totalTokens(usage))],
        [t('board.usage.cost'), money],
      ]}
    />
  );
}
