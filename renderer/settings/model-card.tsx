import { Check, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckResult, SavedModel } from '#shared/contract/models';
import { t } from '#shared/text';
import {
  Badge,
  Button,
  call,
  confirm,
  Disclosure,
  formatDuration,
  IconButton,
  NoticeView,
  openTab,
  Row,
  showFailure,
  type Step,
  Steps,
  usePanel,
} from '../ui';
import { afterEdits, edit } from './edits';
import { ModelAdvanced } from './model-advanced';

const CHECKS = ['chat', 'play'] as const;

const marks: Record<CheckResult['status'], Step['status']> = {
  waiting: 'todo',
  running: 'busy',
  skipped: 'todo',
  passed: 'done',
  failed: 'failed',
};

export const modelName = ({ name, model }: SavedModel): string => name || model;

function stepOf(check: (typeof CHECKS)[number], result: CheckResult): Step {
  const label = t(`settings.test.${check}`);
  const notice = result.status === 'failed' ? result.notice : undefined;
  return {
    label: result.status === 'passed' ? `${label} · ${formatDuration(result.ms)}` : label,
    status: marks[result.status],
    hint: result.status === 'skipped' && t('settings.test.skipped'),
    action: (
      <NoticeView
        notice={notice && { ...notice, next: notice.next === 'raiseBudget' ? notice.next : undefined }}
      />
    ),
  };
}

function Mark({ verified }: Pick<SavedModel, 'verified'>): ReactNode {
  if (verified.length === CHECKS.length) {
    return (
      <Badge tone="good" icon={Check}>
        {t('settings.verified')}
      </Badge>
    );
  }
  const [only] = verified;
  return (
    <Badge tone={only ? 'warn' : 'neutral'}>
      {t(only ? `settings.verified.${only}` : 'settings.unverified')}
    </Badge>
  );
}

export function ModelCard({ model }: { model: SavedModel }): ReactNode {
  const { id, verified } = model;
  const name = modelName(model);
  const test = usePanel(({ models }) => models.tests[id]);
  const playsReady = usePanel(({ models }) => models.ready && models.inUse.play === name);
  const running = CHECKS.some((check) => test?.[check].status === 'running');

  async function remove(): Promise<void> {
    const title = t('settings.remove.named', { name });
    const question = { title, text: t('settings.model.remove'), action: t('settings.remove'), danger: true };
    if (await confirm(question)) await edit('models.remove', { id });
  }

  return (
    <div className="settings-model" role="group" aria-label={name}>
      <div className="settings-line">
        <strong className="grow truncate" title={model.model}>
          {name}
        </strong>
        <Mark verified={verified} />
        <Button
          size="small"
          variant={running || verified.length > 0 ? 'default' : 'primary'}
          onClick={() =>
            running
              ? call('models.cancelTest', { id })
              : void afterEdits('models.test', { id }).catch(showFailure)
          }
        >
          {t(running ? 'ui.cancel' : 'settings.test')}
        </Button>
        <IconButton
          icon={Trash2}
          size="small"
          label={t('settings.remove.named', { name })}
          onClick={remove}
        />
      </div>
      {test && <Steps steps={CHECKS.map((check) => stepOf(check, test[check]))} />}
      {test && playsReady && !running && (
        <Row>
          <Button size="small" variant="primary" onClick={() => openTab('play')}>
            {t('settings.goPlay')}
          </Button>
        </Row>
      )}
      <Disclosure title={t('settings.advanced')}>
        <ModelAdvanced model={model} />
      </Disclosure>
    </div>
  );
}
