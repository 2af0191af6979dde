import { Flag, Hourglass, Skull, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunSummary } from '#shared/contract/runs';
import { t } from '#shared/text';
import { totalTokens } from '#shared/usage';
import { Badge, formatCompact, formatCost } from '../ui';

const looks = {
  victory: { tone: 'good', icon: Trophy },
  defeat: { tone: 'bad', icon: Skull },
  ended: { tone: 'neutral', icon: Flag },
  unfinished: { tone: 'info', icon: Hourglass },
} as const;

export function RunBadges({ run }: { run: RunSummary }): ReactNode {
  const outcome = run.outcome ?? 'unfinished';
  return (
    <>
      <Badge {...looks[outcome]}>{t(`runs.${outcome}`)}</Badge>
      {run.seat === 'teammate' && <Badge tone="mate">{t('runs.teammate')}</Badge>}
      {run.practice && <Badge>{t('runs.practice')}</Badge>}
    </>
  );
}

export function runTitle({ characterName, character, ascension }: RunSummary): string {
  const name = characterName ?? character ?? t('runs.run');
  return ascension ? t('runs.atAscension', { name, ascension }) : name;
}

export function whoPlayed({ models }: RunSummary): string {
  return models.join(', ') || t('runs.noModel');
}

/** Money where every request had a price, else tokens. */
export function spending({ usage }: RunSummary): string {
  const about = usage.unreported > 0 ? '≈' : '';
  if (usage.requests === 0) return t('runs.free');
  return (
    about +
    (usage.unpriced > 0
      ? t('runs.tokenCount', { tokens: formatCompact(totalTokens(usage)) })
      : formatCost(usage.cost))
  );
}
