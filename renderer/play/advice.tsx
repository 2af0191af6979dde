import { Play } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Advice, SeatView } from '#shared/contract/play';
import type { Option } from '#shared/decision';
import { t } from '#shared/text';
import { activityText, OptionLabel } from '../board';
import { Badge, Button, call, Disclosure, IconButton, Row, Spinner } from '../ui';
import { usePressGuard } from './press-guard';

export function recommended(advice: Advice | undefined): Option | undefined {
  return advice?.options[advice.choice - 1];
}

function adviser({ model }: Advice): string {
  return t('playTab.adviceBy', { name: model ?? t('board.chooser.tactician') });
}

export function OptionText({ option, reason }: { option: Option; reason?: string }): ReactNode {
  return (
    <div className="grow">
      <OptionLabel option={option} /> {option.outcome?.dies && <Badge tone="bad">{t('playTab.dies')}</Badge>}
      <p className="hint">{reason ?? option.why}</p>
    </div>
  );
}

/** Between two boards the last advice stays, held, so that its buttons keep their place and the focus. */
function useShownAdvice({ advice, snapshot, driver }: SeatView): { advice?: Advice; stale: boolean } {
  const [kept, setKept] = useState(advice);
  const over = driver !== 'advice' || !snapshot?.run || snapshot.screen === 'gameOver';
  const shown = advice ?? (over ? undefined : kept);
  if (shown !== kept) setKept(shown);
  return { advice: shown, stale: !advice };
}

/**
 * The Options in the tactician's order, each with a button that plays it. A model's answer moves the mark,
 * never the rows. `bestOnly` is for the mini view.
 */
export function OptionRows({ view, bestOnly }: { view: SeatView; bestOnly?: boolean }): ReactNode {
  const { seat, revision } = view;
  const { advice, stale } = useShownAdvice(view);
  const best = recommended(advice);
  const options = [...(advice?.options ?? []).entries()].filter(([, option]) =>
    bestOnly ? option === best : option.steps.length > 0,
  );
  const { held, press } = usePressGuard(
    JSON.stringify([stale, advice?.choice, options.map(([, { label }]) => label)]),
  );
  const rows = useRef<HTMLDivElement>(null);
  const focusedRow = useRef(-1);
  useLayoutEffect(() => {
    // The focused row has gone with a shorter list.
    if (focusedRow.current >= options.length && document.activeElement === document.body)
      rows.current?.querySelector('button')?.focus();
  }, [options.length]);
  return (
    <div ref={rows} className={`option-rows ${stale ? 'stale' : ''}`}>
      {options.map(([index, option], place) => (
        <div key={place} className={`option ${option === best ? 'best' : ''}`}>
          {option === best && <span className="sr-only">{t('playTab.recommended')}</span>}
          <OptionText option={option} reason={option === best ? advice?.reason : undefined} />
          <IconButton
            icon={Play}
            label={t('playTab.playThis', { label: option.label })}
            variant="default"
            size="small"
            aria-disabled={held || stale}
            onFocus={() => (focusedRow.current = place)}
            onBlur={({ relatedTarget }) => relatedTarget && (focusedRow.current = -1)}
            onClick={() =>
              stale || press(() => call('play.choose', { seat, revision, list: 'options', index }))
            }
          />
        </div>
      ))}
    </div>
  );
}

/** Who advises, the Options, and the single Moves. */
export function AdviceList({ view }: { view: SeatView }): ReactNode {
  const { advice, moves, seat, revision, activity } = view;
  const { held, press } = usePressGuard();
  return (
    <div className="advice" role="group" aria-label={t('playTab.advice')}>
      <Row className="hint">
        {activity.kind === 'thinking' && <Spinner />}
        {advice && activity.kind !== 'thinking' ? adviser(advice) : activityText(view)}
      </Row>
      <OptionRows view={view} />
      <Disclosure title={t('playTab.allMoves', { count: moves.length })}>
        <Row>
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
      </Disclosure>
    </div>
  );
}
