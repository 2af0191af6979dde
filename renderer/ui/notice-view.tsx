import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NextStep, Notice } from '#shared/notice';
import { render, t } from '#shared/text';
import { offeredRaise } from '#shared/usage';
import { call } from '../store';
import { openDiagnostics, openTab } from '../view';
import { Button, IconButton } from './buttons';

type StepActions = Partial<Record<NextStep, () => unknown>>;

const WORKSHOP_URL = 'https://steamcommunity.com/sharedfiles/filedetails/?id=3796486050';

/** The steps that mean the same wherever the notice came from. Going on needs a seat, or the view's own way. */
export const nextSteps = {
  openSettings: () => openTab('settings', 'models'),
  raiseBudget: () => openTab('settings', 'budget'),
  pauseModAutoplay: () => call('games.pauseModAutoplay'),
  openWorkshop: () => window.open(WORKSHOP_URL, '_blank', 'noreferrer'),
  startPractice: () => call('games.startPractice'),
  openDiagnostics,
} satisfies StepActions;

/** A stopped seat's buttons act on that seat, and only while it is still stopped. */
function seatSteps({ for: target }: Notice): StepActions {
  if (!target) return {};
  const resume = (): Promise<void> => call('play.resume', target);
  return { resume, goOnAnyway: resume, pauseModAutoplay: resume };
}

const icons = { bad: CircleAlert, warn: TriangleAlert, info: Info, good: CircleCheck };

interface CalloutProps {
  tone?: keyof typeof icons;
  actions?: ReactNode;
  onDismiss?: () => void;
  children: ReactNode;
}

/** A remark that stands out. For a Notice, use NoticeView. */
export function Callout({ tone = 'info', actions, onDismiss, children }: CalloutProps): ReactNode {
  const Icon = icons[tone];
  return (
    <div className={`callout tone-${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon />
      <div className="callout-body">
        <div>{children}</div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {onDismiss && <IconButton icon={X} label={t('ui.dismiss')} size="small" onClick={onDismiss} />}
    </div>
  );
}

interface NoticeViewProps extends Partial<CalloutProps> {
  /** Without one nothing is shown. */
  notice: Notice | undefined;
  /** Replaces what a next step does. With a `resume`, a spent budget can be raised and play resumed in one click. */
  steps?: StepActions;
}

/** Says what happened and offers the next step. An error, the default tone, also offers diagnostics. */
export function NoticeView({ notice, tone = 'bad', steps, actions, onDismiss }: NoticeViewProps): ReactNode {
  if (!notice) return null;
  const actionOf: StepActions = { ...nextSteps, ...seatSteps(notice), ...steps };
  const offered = new Set<NextStep>(notice.next && actionOf[notice.next] && [notice.next]);
  if (tone === 'bad') offered.add('openDiagnostics');
  const raise = offeredRaise(notice);
  const resume = raise && actionOf.resume;
  const buttons = [...offered].map((step) => (
    <Button
      key={step}
      size="small"
      variant={step === notice.next && !resume ? 'default' : 'ghost'}
      onClick={actionOf[step]}
    >
      {t(`ui.next.${step}`)}
    </Button>
  ));
  return (
    <Callout
      tone={tone}
      onDismiss={onDismiss}
      actions={
        (actions || buttons.length > 0) && (
          <>
            {actions}
            {resume && (
              <Button size="small" onClick={() => call('models.raiseBudget', raise).then(resume)}>
                {t('ui.raiseAndResume')}
              </Button>
            )}
            {buttons}
          </>
        )
      }
    >
      <p>{render(notice.message)}</p>
      {notice.detail && <p className="callout-detail">{notice.detail}</p>}
    </Callout>
  );
}
