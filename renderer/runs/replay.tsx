import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { RunDetail } from '#shared/contract/runs';
import type { CostlyDecision } from '#shared/review';
import { t } from '#shared/text';
import { BoardView } from '../board';
import { DecisionRow } from '../board/decision-row';
import { Deck } from '../board/deck';
import {
  Columns,
  Disclosure,
  formatCompact,
  formatCost,
  IconButton,
  NoticeView,
  Section,
  Stack,
  useQuery,
} from '../ui';
import { FloorChart } from './floor-chart';
import { Costly, type ReplayStart } from './summary';

interface ReplayProps {
  detail: RunDetail;
  start: ReplayStart;
  costliest?: CostlyDecision[];
}

export function Replay({ detail, start, costliest = [] }: ReplayProps): ReactNode {
  const { summary, floors, decisions } = detail;
  const steps = useMemo(() => decisions.filter(({ chooser }) => chooser !== 'routine'), [decisions]);
  const placeOf = ({ decision, floor = 0 }: ReplayStart): number =>
    Math.max(
      0,
      steps.findIndex((step) =>
        decision === undefined ? (step.floor ?? 0) >= floor : step.number >= decision,
      ),
    );
  const [at, setAt] = useState(() => placeOf(start));
  const [detailed, setDetailed] = useState(true);
  const step = steps[at];
  const { value: decision, notice } = useQuery('runs.decision', {
    id: summary.id,
    number: step?.number ?? 1,
  });
  const costly = costliest.find((one) => one.decision === step?.number);
  const priced = summary.usage.unpriced === 0;
  const chart = { selected: step?.floor, onSelect: (floor: number) => setAt(placeOf({ floor })) };

  return (
    <>
      {step && (
        <Section title={t('runs.decisionOf', { number: at + 1, total: steps.length })}>
          <div className="run-stepper">
            <IconButton
              icon={ChevronLeft}
              label={t('runs.previous')}
              disabled={at === 0}
              onClick={() => setAt(at - 1)}
            />
            <input
              type="range"
              // A jump from the summary lands here, wherever that was scrolled to.
              autoFocus={start.floor !== undefined}
              aria-label={t('runs.decision')}
              min={1}
              max={steps.length}
              value={at + 1}
              onChange={(event) => setAt(event.target.valueAsNumber - 1)}
            />
            <IconButton
              icon={ChevronRight}
              label={t('runs.next')}
              disabled={at === steps.length - 1}
              onClick={() => setAt(at + 1)}
            />
          </div>
          <NoticeView notice={notice} />
          {costly && <Costly decision={costly} />}
          {decision && (
            <Columns min={380}>
              {decision.snapshot && <BoardView snapshot={decision.snapshot} />}
              <Stack>
                <DecisionRow record={decision} open={detailed} onClick={() => setDetailed(!detailed)} />
                {decision.snapshot?.run && (
                  <Disclosure title={t('review.deckAndRelics')} defaultOpen>
                    <Deck run={decision.snapshot.run} />
                  </Disclosure>
                )}
              </Stack>
            </Columns>
          )}
        </Section>
      )}
      <Columns min={180}>
        <FloorChart
          {...chart}
          title={t('runs.hp')}
          tone="good"
          format={String}
          bars={floors.flatMap(({ floor, hp, maxHp }) =>
            hp === undefined ? [] : [{ floor, value: hp, ceiling: maxHp }],
          )}
        />
        {summary.usage.requests > 0 && (
          <FloorChart
            {...chart}
            title={t(priced ? 'runs.cost' : 'runs.tokens')}
            tone="accent"
            format={priced ? formatCost : formatCompact}
            bars={floors.map(({ floor, cost, tokens }) => ({ floor, value: priced ? cost : tokens }))}
          />
        )}
      </Columns>
    </>
  );
}
