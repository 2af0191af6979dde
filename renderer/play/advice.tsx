import type { ReactNode } from 'react';
import type { Advice, SeatView } from '#shared/contract/play';
import type { Option } from '#shared/decision';
import { t } from '#shared/text';
import { activityText, OptionLabel } from '../board';
import { Badge, Button, call, Disclosure, Row, send, Spinner } from '../ui';

export function recommended(advice: Advice | undefined): Option | undefined {
  return advice?.options[advice.choice - 1];
}

export function adviser({ model }: Advice): string {
  return t('playTab.adviceBy', { name: model ?? t('board.chooser.tactician') });
}

export function OptionText({
  option: { label, outcome, why },
  reason,
}: {
  option: Option;
  reason?: string;
}): ReactNode {
  return (
    <>
      <OptionLabel label={label} />
      {outcome?.dies && <Badge tone="bad">{t('playTab.dies')}</Badge>}
      {(reason ?? why) && <span className="option-why hint">{reason ?? why}</span>}
    </>
  );
}

/** The recommended Option first, then the others and the single Moves. A click plays one. */
export function AdviceList({ view }: { view: SeatView }): ReactNode {
  const { advice, moves, revision, activity } = view;
  const best = recommended(advice);
  const options = [...(advice?.options ?? []).entries()]
    .filter(([, { steps }]) => steps.length > 0)
    .sort(([, a], [, b]) => Number(b === best) - Number(a === best));
  return (
    <div className="advice" role="group" aria-label={t('playTab.advice')}>
      <Row justify="between" className="hint">
        <Row>
          {activity.kind === 'thinking' && <Spinner />}
          {advice && activity.kind !== 'thinking' ? adviser(advice) : activityText(view)}
        </Row>
        {advice && t('playTab.clickToPlay')}
      </Row>
      {options.map(([index, option], place) => (
        <button
          key={place}
          type="button"
          className={`option ${option === best ? 'best' : ''}`}
          onClick={() => send('play.choose', { revision, list: 'options', index })}
        >
          <OptionText option={option} reason={option === best ? advice?.reason : undefined} />
        </button>
      ))}
      <Disclosure title={t('playTab.allMoves', { count: moves.length })}>
        <Row>
          {moves.map((label, index) => (
            <Button
              key={index}
              size="small"
              onClick={() => call('play.choose', { revision, list: 'moves', index })}
            >
              {label}
            </Button>
          ))}
        </Row>
      </Disclosure>
    </div>
  );
}
