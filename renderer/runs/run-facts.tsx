import { Flag, Hourglass, Skull, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunSummary } from '#shared/contract/runs';
import { pastRunTitle, titleOf } from '#shared/review-words';
import type { ListedRun } from '#shared/run-list';
import { t } from '#shared/text';
import { totalTokens } from '#shared/usage';
import { characterName } from '../board';
import { Badge, formatCompact, formatCost, formatDateTime, formatDuration } from '../ui';

const looks = {
  victory: { tone: 'good', icon: Trophy },
  defeat: { tone: 'bad', icon: Skull },
  abandoned: { tone: 'neutral', icon: Flag },
  ended: { tone: 'neutral', icon: Flag },
  unfinished: { tone: 'info', icon: Hourglass },
} as const;

/** The game's file knows how a run ended, also where the journal doesn't. */
export function RunBadges({ run: { journal, past } }: { run: ListedRun }): ReactNode {
  const outcome = past?.outcome ?? journal?.outcome ?? 'unfinished';
  return (
    <>
      <Badge {...looks[outcome]}>{t(`runs.${outcome}`)}</Badge>
      {journal?.seat === 'teammate' && <Badge tone="mate">{t('runs.teammate')}</Badge>}
      {journal?.practice && <Badge>{t('runs.practice')}</Badge>}
      {past && past.party.length > 1 && <Badge tone="mate">{t('review.coop')}</Badge>}
      {past?.mode && <Badge>{t(`review.${past.mode}`)}</Badge>}
    </>
  );
}

export function runTitle({ journal, past }: ListedRun, player?: number): string {
  if (!journal) return pastRunTitle(past, player);
  const { character, characterName: shown = character, ascension } = journal;
  const known = character && characterName(character);
  return titleOf((known === character ? shown : known) ?? t('runs.run'), ascension);
}

export const joinFacts = (facts: (string | false | undefined)[]): string => facts.filter(Boolean).join(' · ');

export function whenPlayed({ journal, past }: ListedRun): string {
  const { startedAt, ms } = journal ? (past ?? journal) : past;
  return joinFacts([startedAt && formatDateTime(startedAt), ms !== undefined && formatDuration(ms)]);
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
