import { Play } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Advice, SeatView } from '#shared/contract/play';
import type { Option } from '#shared/decision';
import { marginOf, outlookText } from '#shared/insight-words';
import { t } from '#shared/text';
import { activityText, OptionLabel } from '../board';
import { keepTogether } from '../board/option-label';
import { Badge, Button, call, IconButton, Row, Spinner } from '../ui';
import { DrawNote, EnemyForecasts } from './insight';
import { usePressGuard } from './press-guard';

/** More Options than this wait behind a button, unless that would hide one short row, as of a card reward. */
const FIRST_SHOWN = 3;

export function recommended(advice: Advice | undefined): Option | undefined {
  return advice?.options[advice.choice - 1];
}

/** The best Option of each sort is always shown: resting beside the upgrades, and skipping beside the cards. */
function sortOf({ steps: [step], outcome }: Option): string {
  if (outcome || !step) return 'turn';
  return 'option' in step ? step.option : step.kind;
}

export interface ShownAdvice {
  advice?: Advice;
  /** It was for the board before this one. */
  stale: boolean;
  /** The rows on show, each with its place in the advice. */
  rows: [index: number, option: Option][];
  /** How many rows the button adds or takes away. */
  extra: number;
  expanded: boolean;
  toggle(): void;
}

/** Between two boards the last advice stays, held, so that its buttons keep their place and the focus. */
export function useShownAdvice({ advice: fresh, snapshot, driver }: SeatView): ShownAdvice {
  const [kept, setKept] = useState(fresh);
  const [expanded, setExpanded] = useState(false);
  const over = driver !== 'advice' || !snapshot?.run || snapshot.screen === 'gameOver';
  const advice = fresh ?? (over ? undefined : kept);
  if (advice !== kept) setKept(advice);
  const all = [...(advice?.options ?? []).entries()].filter(([, { steps }]) => steps.length > 0);
  const first = all.filter(
    ([, option], place) =>
      place < FIRST_SHOWN ||
      (all.length === FIRST_SHOWN + 1 && !option.outcome) ||
      option === recommended(advice) ||
      all.findIndex(([, other]) => sortOf(other) === sortOf(option)) === place,
  );
  return {
    advice,
    stale: !fresh,
    rows: expanded ? all : first,
    extra: all.length - first.length,
    expanded,
    toggle: () => setExpanded(!expanded),
  };
}

function OptionText({
  option,
  advice,
  brief,
}: {
  option: Option;
  advice: Advice;
  brief?: boolean;
}): ReactNode {
  const isBest = option === recommended(advice);
  const margin = marginOf(option, advice.options);
  const outlook = outlookText(option, advice.insight?.runChance);
  const badge = margin && (
    <Badge
      tone={margin.close ? 'warn' : margin.leads ? 'good' : 'neutral'}
      title={t(option.estimate?.fight ? 'insight.margin.fightHint' : 'insight.margin.runHint')}
    >
      {margin.text}
    </Badge>
  );
  const death = option.outcome?.dies && <Badge tone="bad">{t('playTab.dies')}</Badge>;
  if (brief && !isBest)
    return (
      <div className="option-brief" title={`${option.label}\n${option.why ?? ''}`}>
        <OptionLabel option={option} /> {death || badge}
      </div>
    );
  return (
    <div className="option-text">
      <OptionLabel option={option} />
      {isBest && advice.model && advice.reason && <p className="option-reason">{advice.reason}</p>}
      {option.why && <p className="option-reason">{keepTogether(option.why)}</p>}
      {(margin ?? outlook ?? death) && (
        <p className="option-figures">
          {death}
          {badge}
          {outlook}
        </p>
      )}
    </div>
  );
}

interface OptionRowsProps {
  view: SeatView;
  shown: ShownAdvice;
  /** For the mini view: only the recommended Option has its reason. */
  brief?: boolean;
  /** The place of the Option that has the pointer or the focus, for the board to mark. */
  onPoint?: (index: number | undefined) => void;
}

/** The Options in the tactician's order, each with a button that plays it. A model's answer moves the mark, never the rows. */
export function OptionRows({ view: { seat, revision }, shown, brief, onPoint }: OptionRowsProps): ReactNode {
  const { advice, stale, rows } = shown;
  const best = recommended(advice);
  const { held, press } = usePressGuard(
    JSON.stringify([stale, advice?.choice, advice?.options.map(({ label }) => label)]),
  );
  const list = useRef<HTMLDivElement>(null);
  const focusedRow = useRef(-1);
  useLayoutEffect(() => {
    // The focused row has gone with a shorter list.
    if (focusedRow.current >= rows.length && document.activeElement === document.body)
      list.current?.querySelector('button')?.focus();
  }, [rows.length]);
  return (
    <div
      ref={list}
      className={`option-rows ${stale ? 'stale' : ''}`}
      onPointerLeave={() => onPoint?.(undefined)}
    >
      {rows.map(([index, option], place) => (
        <div
          key={place}
          className={`option ${option === best ? 'best' : ''}`}
          onPointerMove={() => onPoint?.(index)}
        >
          {option === best && <span className="sr-only">{t('playTab.recommended')}</span>}
          {option.route && !brief && <span className="route-number">{index + 1}</span>}
          <OptionText option={option} advice={advice!} brief={brief} />
          <IconButton
            icon={Play}
            label={t('playTab.playThis', { label: option.label })}
            variant="default"
            size="small"
            aria-disabled={held || stale}
            onFocus={() => {
              focusedRow.current = place;
              onPoint?.(index);
            }}
            onBlur={({ relatedTarget }) => {
              if (relatedTarget) focusedRow.current = -1;
              onPoint?.(undefined);
            }}
            onClick={() =>
              stale || press(() => call('play.choose', { seat, revision, list: 'options', index }))
            }
          />
        </div>
      ))}
    </div>
  );
}

/** The Options, who advises, and what the game doesn't show of a fight. */
export function AdviceList({ view, shown, onPoint }: Omit<OptionRowsProps, 'brief'>): ReactNode {
  const { advice, extra, expanded } = shown;
  const thinking = view.activity.kind === 'thinking';
  return (
    <div className="advice" role="group" aria-label={t('playTab.advice')}>
      <OptionRows view={view} shown={shown} onPoint={onPoint} />
      <Row className="hint advice-by">
        {thinking && <Spinner />}
        {!advice || thinking
          ? activityText(view)
          : advice.model && t('playTab.adviceBy', { name: advice.model })}
        {extra > 0 && (
          <Button size="small" variant="ghost" aria-expanded={expanded} onClick={() => shown.toggle()}>
            {expanded ? t('insight.fewerOptions') : t('insight.moreOptions', { count: extra })}
          </Button>
        )}
      </Row>
      <DrawNote draw={advice?.choice === 1 ? advice.insight?.draw : undefined} />
      <EnemyForecasts enemies={advice?.insight?.enemies} />
    </div>
  );
}

/** Every legal Move, for a play that no Option has. */
export function SingleMoves({ view: { moves, seat, revision } }: { view: SeatView }): ReactNode {
  const { held, press } = usePressGuard();
  return (
    <Row className="single-moves">
      {moves.map((label, index) => (
        <Button
          key={index}
          size="small"
          aria-disabled={held}
          onClick={() => press(() => call('play.choose', { seat, revision, list: 'moves', index }))}
        >
          {label}
        </Button>
      ))}
    </Row>
  );
}
