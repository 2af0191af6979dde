import { ChartColumn } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CardHabit, RunStatistics } from '#shared/review';
import { percent, winsText } from '#shared/review-words';
import { t } from '#shared/text';
import {
  Columns,
  EmptyState,
  formatNumber,
  Meter,
  NoticeView,
  Section,
  Segmented,
  Spinner,
  Stack,
  Stats,
  useLanguage,
  usePanel,
  useQuery,
} from '../ui';
import { AddButtons, type Importer } from './add-runs';

/** The figures are asked for again this many times while runs are being judged. */
const REFRESHES = 10;

export function JudgingProgress(): ReactNode {
  const { judged, total } = usePanel((state) => state.review);
  if (judged >= total) return null;
  return (
    <Meter
      tone="accent"
      label={t('review.judging')}
      value={judged}
      max={total}
      text={t('review.progress', { done: judged, total })}
    />
  );
}

function Wins({ characters }: Pick<RunStatistics, 'characters'>): ReactNode {
  return (
    <Section title={t('review.wins')}>
      {characters.map(({ character, ascensions, ...count }) => (
        <Stack key={character.id} tight className="character-wins">
          <Meter
            tone="good"
            label={character.name}
            value={count.wins}
            max={count.runs}
            text={winsText(count)}
          />
          <ul className="ascension-wins plain-list">
            {ascensions.map(({ ascension, wins, runs }) => (
              <li key={ascension} className={wins > 0 ? 'won' : undefined}>
                <span className="muted">{t('review.ascension', { ascension })}</span>
                {`${wins}/${runs}`}
              </li>
            ))}
          </ul>
        </Stack>
      ))}
    </Section>
  );
}

function Habits({ title, habits }: { title: string; habits: CardHabit[] }): ReactNode {
  return (
    <Section title={title} description={habits.length === 0 && t('review.habits.none')}>
      {habits.length > 0 && (
        <table className="table habits">
          <thead>
            <tr>
              {(['card', 'offered', 'you', 'tactician'] as const).map((column) => (
                <th key={column}>{t(`review.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {habits.map(({ card, offered, taken, favoured }) => (
              <tr key={card.id}>
                <td>{card.name}</td>
                <td>{offered}</td>
                <td>{percent(taken / offered)}</td>
                <td>{percent(favoured / offered)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Section>
  );
}

function Figures({ statistics }: { statistics: RunStatistics }): ReactNode {
  const { runs, wins, abandoned, characters, killers, overtaken, overlooked } = statistics;
  return (
    <>
      <div className="section">
        <Stats
          items={[
            [t('review.runs'), formatNumber(runs)],
            [t('review.won'), formatNumber(wins)],
            [t('runs.abandoned'), formatNumber(abandoned)],
            [t('review.winRate'), percent(wins / runs)],
          ]}
        />
      </div>
      <Wins characters={characters} />
      {killers.length > 0 && (
        <Section title={t('review.killers')}>
          {killers.map(({ killer, ...counts }) => (
            <Meter
              key={killer.id}
              tone="bad"
              label={killer.name}
              value={counts.deaths}
              max={killers[0]!.deaths}
              text={t('review.deaths', counts)}
            />
          ))}
        </Section>
      )}
      <Columns min={340}>
        <Habits title={t('review.overtaken')} habits={overtaken} />
        <Habits title={t('review.overlooked')} habits={overlooked} />
      </Columns>
    </>
  );
}

export function StatisticsView({ importer }: { importer: Importer }): ReactNode {
  const [party, setParty] = useState<'solo' | 'coop'>('solo');
  const language = useLanguage();
  const stage = usePanel(
    ({ review: { judged, total } }) => `${total} ${Math.floor((REFRESHES * judged) / total)}`,
  );
  const { value: statistics, notice } = useQuery(
    'review.statistics',
    { coop: party === 'coop' },
    `${language} ${stage}`,
  );
  return (
    <>
      <Segmented
        label={t('review.runs')}
        hideLabel
        value={party}
        options={(['solo', 'coop'] as const).map((value) => ({ value, label: t(`review.${value}`) }))}
        onChange={setParty}
      />
      <JudgingProgress />
      <NoticeView notice={notice} />
      {!statistics ? (
        !notice && <Spinner />
      ) : statistics.runs > 0 ? (
        <Figures statistics={statistics} />
      ) : (
        <EmptyState
          icon={ChartColumn}
          title={t('review.statistics.none')}
          text={t('review.statistics.noneText')}
        >
          <AddButtons importer={importer} />
        </EmptyState>
      )}
    </>
  );
}
