import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Advice, SeatView } from '#shared/contract/play';
import type { Option } from '#shared/decision';
import { t } from '#shared/text';
import { activityText, OptionLabel } from '../board';
import { Badge, Button, call, Disclosure, IconButton, Row, send, Spinner } from '../ui';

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

/** The recommended Option first, then the others and the single Moves. Each has a button that plays it. */
export function AdviceList({ view }: { view: SeatView }): ReactNode {
  const { advice, moves, revision, activity } = view;
  const best = recommended(advice);
  const options = [...(advice?.options ?? []).entries()]
    .filter(([, { steps }]) => steps.length > 0)
    .sort(([, a], [, b]) => Number(b === best) - Number(a === best));
  return (
    <div className="advice" role="group" aria-label={t('playTab.advice')}>
      <Row className="hint">
        {activity.kind === 'thinking' && <Spinner />}
        {advice && activity.kind !== 'thinking' ? adviser(advice) : activityText(view)}
      </Row>
      {options.map(([index, option], place) => (
        <div key={place} className={`option ${option === best ? 'best' : ''}`}>
          <OptionText option={option} reason={option === best ? advice?.reason : undefined} />
          <IconButton
            icon={Play}
            label={t('playTab.playThis', { label: option.label })}
            variant="default"
            size="small"
            onClick={() => send('play.choose', { revision, list: 'options', index })}
          />
        </div>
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
