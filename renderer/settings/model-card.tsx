import { Check, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Check as TestCheck, type CheckResult, checks, type SavedModel } from '#shared/contract/models';
import { modelInRole, modelName } from '#shared/model-roles';
import { t } from '#shared/text';
import {
  Badge,
  Button,
  call,
  Disclosure,
  formatDuration,
  IconButton,
  NoticeView,
  openTab,
  Row,
  showFailure,
  type ChecklistRow,
  Steps,
  usePanel,
} from '../ui';
import { afterEdits, edit } from './edits';
import { ModelAdvanced } from './model-advanced';
import { AssumedPrice } from './model-prices';
import { confirmModelRemoval } from './removal';

const marks: Record<CheckResult['status'], ChecklistRow['status']> = {
  waiting: 'todo',
  running: 'busy',
  skipped: 'todo',
  passed: 'done',
  failed: 'failed',
};

function stepOf(check: TestCheck, result: CheckResult): ChecklistRow {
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

function VerifiedMark({ verified }: Pick<SavedModel, 'verified'>): ReactNode {
  if (verified.length === checks.length) {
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
  const player = usePanel(({ settings }) => modelInRole(settings.models, 'play'));
  const passed = checks.every((check) => test?.[check].status === 'passed');
  const failed = checks.some((check) => test?.[check].status === 'failed');
  const running = checks.some((check) => test?.[check].status === 'running');

  async function remove(): Promise<void> {
    if (await confirmModelRemoval(model)) await edit('models.remove', { id });
  }

  return (
    <div className="settings-model" role="group" aria-label={name}>
      <div className="settings-line">
        <strong className="grow truncate" title={model.model}>
          {name}
        </strong>
        <VerifiedMark verified={verified} />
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
      {test && <Steps steps={checks.map((check) => stepOf(check, test[check]))} />}
      {passed && player?.id === id && (
        <Row>
          <Button size="small" variant="primary" onClick={() => openTab('play')}>
            {t('settings.goPlay')}
          </Button>
        </Row>
      )}
      {verified.includes('play') && !player?.verified.includes('play') && (
        <Row>
          <Button size="small" onClick={() => edit('models.assign', { role: 'play', id })}>
            {t('settings.playWithThis')}
          </Button>
        </Row>
      )}
      {!running && !failed && <AssumedPrice model={model} />}
      <Disclosure title={t('settings.advanced')}>
        <ModelAdvanced model={model} />
      </Disclosure>
    </div>
  );
}
