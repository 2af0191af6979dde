import { ArrowLeft, ChevronLeft, ChevronRight, Download, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { RunDetail } from '#shared/contract/runs';
import { t } from '#shared/text';
import { BoardView, UsageStats } from '../board';
import { DecisionRow } from '../board/decision-row';
import { Markdown } from '../chat/markdown';
import { call } from '../store';
import {
  Button,
  Columns,
  confirm,
  download,
  formatCompact,
  formatCost,
  formatDateTime,
  formatDuration,
  IconButton,
  NoticeView,
  Page,
  Row,
  Section,
  Spinner,
  useQuery,
} from '../ui';
import { FloorChart } from './floor-chart';
import { RunBadges, runTitle, whoPlayed } from './run-facts';

function Replay({ detail: { summary, floors, decisions } }: { detail: RunDetail }): ReactNode {
  const steps = useMemo(() => decisions.filter(({ chooser }) => chooser !== 'routine'), [decisions]);
  const [at, setAt] = useState(0);
  const [detailed, setDetailed] = useState(true);
  const step = steps[at];
  const { value: decision, notice } = useQuery('runs.decision', {
    id: summary.id,
    number: step?.number ?? 1,
  });
  const priced = summary.usage.unpriced === 0;
  const chart = {
    selected: step?.floor,
    onSelect: (floor: number) =>
      setAt(
        Math.max(
          0,
          steps.findIndex((other) => (other.floor ?? 0) >= floor),
        ),
      ),
  };

  return (
    <>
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
          {decision && (
            <Columns min={380}>
              {decision.snapshot && <BoardView snapshot={decision.snapshot} />}
              <div>
                <DecisionRow record={decision} open={detailed} onClick={() => setDetailed(!detailed)} />
              </div>
            </Columns>
          )}
        </Section>
      )}
    </>
  );
}

export function RunView({ id, onBack }: { id: string; onBack: () => void }): ReactNode {
  const { value: detail, notice } = useQuery('runs.open', { id });

  async function remove(): Promise<void> {
    if (
      !(await confirm({
        title: t('runs.deleteTitle'),
        text: t('runs.deleteText'),
        action: t('runs.delete'),
        danger: true,
      }))
    )
      return;
    await call('runs.delete', { id });
    onBack();
  }

  return (
    <Page wide>
      <Row justify="between">
        <Button variant="ghost" icon={ArrowLeft} onClick={onBack} autoFocus>
          {t('runs.all')}
        </Button>
        <Row>
          <Button
            size="small"
            icon={Download}
            onClick={async () => download(`spiremate-run-${id}.jsonl`, await call('runs.export', { id }))}
          >
            {t('runs.export')}
          </Button>
          <IconButton icon={Trash2} label={t('runs.delete')} onClick={remove} />
        </Row>
      </Row>
      <NoticeView notice={notice} />
      {detail ? (
        <>
          <Section
            title={runTitle(detail.summary)}
            actions={
              <Row>
                <RunBadges run={detail.summary} />
              </Row>
            }
            description={[
              formatDateTime(detail.summary.startedAt),
              formatDuration(detail.summary.ms),
              whoPlayed(detail.summary),
              detail.summary.seed,
            ]
              .filter(Boolean)
              .join(' · ')}
          >
            {detail.summary.usage.requests > 0 && <UsageStats usage={detail.summary.usage} />}
          </Section>
          <Replay detail={detail} />
          {detail.chat.length > 0 && (
            <Section title={t('chat.conversation')}>
              {detail.chat.map(({ role, text }, at) =>
                role === 'user' ? (
                  <p key={at} className="bubble own">
                    {text}
                  </p>
                ) : (
                  <div key={at} className="bubble">
                    <Markdown text={text} />
                  </div>
                ),
              )}
            </Section>
          )}
        </>
      ) : (
        !notice && <Spinner />
      )}
    </Page>
  );
}
