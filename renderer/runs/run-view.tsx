import { ArrowLeft, ChevronLeft, ChevronRight, Download, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { RunDetail } from '#shared/contract/runs';
import type { DecisionWithBoard } from '#shared/journal';
import { t } from '#shared/text';
import { BoardView, UsageStats } from '../board';
import { call } from '../store';
import {
  Button,
  Columns,
  confirm,
  Disclosure,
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

function DecisionMade({ decision }: { decision: DecisionWithBoard }): ReactNode {
  const { options, choice, chooser, model, reason, thinking, moves, ms, snapshot } = decision;
  return (
    <>
      <ol className="run-options">
        {options.map((label, at) => (
          <li key={at} className={at + 1 === choice ? 'chosen' : ''} aria-current={at + 1 === choice}>
            {label}
          </li>
        ))}
      </ol>
      <p>
        <strong>{chooser === 'model' ? model : t(`runs.by.${chooser}`)}</strong>
        <span className="muted">{[reason, formatDuration(ms)].map((part) => part && ` · ${part}`)}</span>
      </p>
      {moves.map(({ label, predicted, actual }, at) => {
        if (!predicted || !actual) return null;
        const [expected, got] = [predicted, actual].map(({ hp, block, enemyHp }) =>
          t('runs.board', { hp, block, enemies: enemyHp.join(', ') }),
        );
        return (
          <p key={at} className="hint">
            {t('runs.missed', { label, expected: expected!, got: got! })}
          </p>
        );
      })}
      {thinking && (
        <Disclosure title={t('runs.thinking')}>
          <p className="muted run-thinking">{thinking}</p>
        </Disclosure>
      )}
      {snapshot && <BoardView snapshot={snapshot} />}
    </>
  );
}

function Replay({ detail: { summary, floors, decisions } }: { detail: RunDetail }): ReactNode {
  const steps = useMemo(() => decisions.filter(({ chooser }) => chooser !== 'routine'), [decisions]);
  const [at, setAt] = useState(0);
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
      <Columns min={300}>
        <FloorChart
          {...chart}
          title={t('runs.hp')}
          tone="bad"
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
          {decision && <DecisionMade decision={decision} />}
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
        </>
      ) : (
        !notice && <Spinner />
      )}
    </Page>
  );
}
