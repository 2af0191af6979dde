import { Download, Scale, Trash2, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeComparison, givenUpPoints } from '#shared/arena-verdict';
import type { ArenaGroup, EntrantStanding } from '#shared/contract/arena';
import { t } from '#shared/text';
import { characterName } from '../board';
import { call } from '../store';
import {
  Badge,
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
  Stack,
  Stats,
  Tile,
} from '../ui';

const known = (value: number | null, format: (value: number) => string): string =>
  value === null ? '–' : format(value);

function Entrant({ standing }: { standing: EntrantStanding }): ReactNode {
  const { name, ranked, runs, wins, floors, hpLost, givenUp, requests, shuffled } = standing;
  const ofPlay = [
    [t('arena.floors'), formatNumber(floors)],
    [t('arena.hpLost'), formatNumber(hpLost)],
  ] as const;
  const ofModel = [
    [t('arena.usable'), known(standing.usableReplyRate, formatPercent)],
    [t('arena.steppedIn'), known(standing.stepInRate, formatPercent)],
    [t('arena.tokens'), known(standing.tokensPerRun, formatCompact)],
    [t('arena.cost'), known(standing.costPerRun, formatCost)],
    [t('arena.seconds'), known(standing.secondsPerDecision, (seconds) => seconds.toFixed(2))],
  ] as const;
  return (
    <Tile className="stack tight">
      <Row justify="between">
        <h3>{name}</h3>
        {!ranked && <Badge tone="warn">{t('arena.unranked')}</Badge>}
      </Row>
      {ranked ? (
        <Meter label={t('arena.wins')} value={wins} max={runs} text={`${wins} / ${runs}`} tone="good" />
      ) : (
        <p className="muted">{t('arena.unrankedText')}</p>
      )}
      <Stats items={[...(ranked ? ofPlay : []), ...(requests > 0 ? ofModel : [])]} />
      {givenUp && ranked && (
        <p>{t('arena.givenUpText', { picks: givenUp.picks, ...givenUpPoints(givenUp) })}</p>
      )}
      {shuffled && ranked && (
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

function GroupResults({ group: { conditions, standings, comparisons } }: { group: ArenaGroup }): ReactNode {
  // An unranked model's own tile says why it is compared with nobody.
  const compared = comparisons.filter(({ undecided }) => undecided !== 'tacticianPlayed');
  return (
    <Stack>
      <p className="hint">
        {[
          t('arena.acts', { count: conditions.acts }),
          conditions.character && characterName(conditions.character),
          t(`arena.effort.${conditions.effort}`),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {compared.map((comparison, at) => {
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
    </Stack>
  );
}

export function ArenaResults({ groups }: { groups: ArenaGroup[] }): ReactNode {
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
      {groups.map((group) => {
        const { simulator, acts, character, effort } = group.conditions;
        const key = `${simulator} ${acts} ${character} ${effort}`;
        return group.outdated ? (
          <Disclosure key={key} title={t('arena.outdated', { simulator })} defaultOpen={group === groups[0]}>
            <p className="muted">{t('arena.outdatedText')}</p>
            <GroupResults group={group} />
          </Disclosure>
        ) : (
          <GroupResults key={key} group={group} />
        );
      })}
    </Section>
  );
}
