import { Download, Scale, Trash2, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeComparison } from '#shared/arena-verdict';
import type { ArenaReport, Standing } from '#shared/contract/arena';
import { t } from '#shared/text';
import { call } from '../store';
import {
  Button,
  confirm,
  Disclosure,
  download,
  formatCompact,
  formatCost,
  formatNumber,
  formatPercent,
  IconButton,
  Meter,
  Row,
  Section,
  Stats,
  Tile,
} from '../ui';

const known = (value: number | null, format: (value: number) => string): string =>
  value === null ? '–' : format(value);

function Entrant({ standing }: { standing: Standing }): ReactNode {
  const { name, runs, wins, floors, hpLost, requests, shuffled } = standing;
  const ofModel = [
    [t('arena.usable'), known(standing.usableReplyRate, formatPercent)],
    [t('arena.steppedIn'), known(standing.stepInRate, formatPercent)],
    [t('arena.tokens'), known(standing.tokensPerRun, formatCompact)],
    [t('arena.cost'), known(standing.costPerRun, formatCost)],
    [t('arena.seconds'), known(standing.secondsPerDecision, (seconds) => seconds.toFixed(2))],
  ] as const;
  return (
    <Tile className="stack tight">
      <h3>{name}</h3>
      <Meter label={t('arena.wins')} value={wins} max={runs} text={`${wins} / ${runs}`} tone="good" />
      <Stats
        items={[
          [t('arena.floors'), formatNumber(floors)],
          [t('arena.hpLost'), formatNumber(hpLost)],
          ...(requests > 0 ? ofModel : []),
        ]}
      />
      {shuffled && (
        <p className="hint">
          {t('arena.shuffled', {
            decisions: shuffled.decisions,
            favourite: formatPercent(shuffled.favouriteRate),
            first: formatPercent(shuffled.firstListedRate),
            steppedIn: formatPercent(shuffled.stepInRate),
          })}
        </p>
      )}
    </Tile>
  );
}

async function clear(): Promise<void> {
  const question = {
    title: t('arena.clear'),
    text: t('arena.clearConfirm'),
    action: t('arena.clear'),
    danger: true,
  };
  if (await confirm(question)) await call('arena.clear');
}

export function ArenaResults({ report: { standings, comparisons } }: { report: ArenaReport }): ReactNode {
  return (
    <Section
      title={t('arena.results')}
      icon={Trophy}
      actions={
        <Row>
          <Button
            size="small"
            icon={Download}
            onClick={async () => download('spiremate-arena.csv', await call('arena.csv'))}
          >
            {t('arena.export')}
          </Button>
          <IconButton icon={Trash2} label={t('arena.clear')} onClick={clear} />
        </Row>
      }
    >
      {comparisons.map((comparison, at) => {
        const { verdict, figures } = describeComparison(comparison);
        return (
          <Disclosure
            key={at}
            title={
              <>
                {comparison.better === null ? <Scale /> : <Trophy />} {verdict}
              </>
            }
          >
            <p className="hint">{figures}</p>
          </Disclosure>
        );
      })}
      {standings.map((standing, at) => (
        <Entrant key={at} standing={standing} />
      ))}
    </Section>
  );
}
