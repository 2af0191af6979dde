import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CostlyDecision, RunReview, Sureness } from '#shared/review';
import {
  causeText,
  decisionPlace,
  endingText,
  judgedText,
  percent,
  costText,
  sentences,
} from '#shared/review-words';
import { render, t } from '#shared/text';
import { Badge, Button, Columns, Row, Section, Spinner, Stack, Tile } from '../ui';
import { FloorChart } from './floor-chart';

/** A decision by its number, or the first on a floor. */
export type ReplayStart = { decision?: number; floor?: number };

/** The chart is as high as the best chance, so that a long shot's ups and downs show too. */
const LOWEST_SCALE = 0.01;

const surenessTones = { sure: 'accent', likely: 'info', unsure: 'neutral' } as const;

function SurenessBadge({ sureness }: { sureness: Sureness }): ReactNode {
  return <Badge tone={surenessTones[sureness]}>{t(`review.${sureness}`)}</Badge>;
}

export function Costly({
  decision,
  onShow,
}: {
  decision: CostlyDecision;
  onShow?: (place: ReplayStart) => void;
}): ReactNode {
  const { taken, better, sureness } = decision;
  return (
    <Tile>
      <Row justify="between">
        <strong>{decisionPlace(decision)}</strong>
        <strong className="review-cost numeric">{costText(decision)}</strong>
      </Row>
      <dl className="review-pair">
        <dt>{t('review.chosen')}</dt>
        <dd>{taken}</dd>
        <dt>{t('review.better')}</dt>
        <dd className="better">{better}</dd>
      </dl>
      <Row justify="between">
        <SurenessBadge sureness={sureness} />
        {onShow && (
          <Button size="small" icon={ArrowRight} onClick={() => onShow(decision)}>
            {t(decision.decision === undefined ? 'review.showFloor' : 'review.showBoard')}
          </Button>
        )}
      </Row>
    </Tile>
  );
}

interface ReviewSummaryProps {
  review: RunReview;
  refining: boolean;
  onShow: (place: ReplayStart) => void;
}

export function ReviewSummary({ review, refining, onShow }: ReviewSummaryProps): ReactNode {
  const { chances, costliest, caveats, judged } = review;
  const cause = refining ? undefined : causeText(review);
  const peak = chances.slice(0, -1).toSorted((a, b) => b.chance - a.chance)[0];
  const [pointed, setPointed] = useState<number>();
  return (
    <Columns min={380}>
      <Stack>
        <Section title={endingText(review)}>
          {cause && (
            <Stack tight>
              <Row>
                <strong>{cause.title}</strong>
                <SurenessBadge sureness={review.cause!.sureness} />
              </Row>
              <p className="muted">{cause.text}</p>
            </Stack>
          )}
          {refining ? (
            <Row>
              <Spinner />
              <span className="muted">{t('review.judgingPlays')}</span>
            </Row>
          ) : (
            <p className="hint">{sentences([judgedText(review), ...caveats.map(render)])}</p>
          )}
        </Section>
        {chances.length > 1 && (
          <FloorChart
            tall
            title={t('review.chance')}
            tone="info"
            format={percent}
            bars={chances.map(({ floor, chance }) => ({
              floor,
              value: chance,
              ceiling: Math.max(LOWEST_SCALE, peak?.chance ?? 0, chances.at(-1)!.chance),
              marked: costliest.some((one) => one.floor === floor),
            }))}
            selected={pointed ?? peak?.floor}
            onPoint={setPointed}
            onSelect={(floor) => onShow({ floor })}
          />
        )}
      </Stack>
      {judged > 0 && (
        <Section
          title={t('review.costliest')}
          description={t(costliest.length > 0 ? 'review.costliest.hint' : 'review.costliest.none')}
        >
          {costliest.map((decision, at) => (
            <Costly key={at} decision={decision} onShow={onShow} />
          ))}
        </Section>
      )}
    </Columns>
  );
}
