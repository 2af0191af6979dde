import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Cap } from '#shared/contract/models';
import { modelName } from '#shared/model-roles';
import { t } from '#shared/text';
import { totalTokens, type Usage } from '#shared/usage';
import {
  Button,
  confirm,
  formatCost,
  formatDateTime,
  formatNumber,
  Meter,
  NumberField,
  Section,
  Stack,
  Switch,
  usePanel,
} from '../ui';
import { edit, save } from './edits';

function spentOn(cap: Cap, spent: Usage): { value: number; text: string } {
  const { requests, cost, unreported, unpriced } = spent;
  if (cap === 'requests') return { value: requests, text: formatNumber(requests) };
  const about = unreported > 0 ? '≈' : '';
  if (cap === 'tokens') return { value: totalTokens(spent), text: about + formatNumber(totalTokens(spent)) };
  return { value: cost, text: (unpriced > 0 ? '≈' : about) + formatCost(cost) };
}

function CapRow({ cap }: { cap: Cap }): ReactNode {
  const limit = usePanel(({ settings }) => settings.models.budget[cap]);
  const { value, text } = spentOn(
    cap,
    usePanel(({ models }) => models.spent),
  );
  return (
    <div className="settings-cap">
      <Meter
        label={t(`settings.budget.${cap}`)}
        value={limit === null ? 0 : value}
        max={limit ?? 1}
        text={text}
      />
      <span className="muted" aria-hidden>
        /
      </span>
      <NumberField
        label={t(`settings.cap.${cap}`)}
        hideLabel
        value={limit}
        placeholder={t('settings.cap.none')}
        integer={cap !== 'dollars'}
        decimals={cap === 'dollars' ? 2 : 0}
        onCommit={(next) => edit('models.setBudget', { [cap]: next ?? null })}
      />
    </div>
  );
}

async function reset(): Promise<void> {
  const title = t('settings.budget.reset');
  if (await confirm({ title, text: t('settings.budget.reset.text'), action: title }))
    await edit('models.resetSpending');
}

export function BudgetSection(): ReactNode {
  const { models, budget } = usePanel(({ settings }) => settings.models);
  const { spent, spentLocally, since, facts } = usePanel((state) => state.models);
  const unpriced = models.filter(({ id }) => facts[id]?.unpriced).map(modelName);
  const notes = [
    since && t('settings.budget.since', { when: formatDateTime(since) }),
    spent.cachedTokens > 0 && t('settings.budget.cached', { tokens: formatNumber(spent.cachedTokens) }),
    spent.unreported > 0 && t('settings.budget.unreported', { count: spent.unreported }),
    unpriced.length > 0 && t('settings.budget.unpriced', { names: unpriced.join(', ') }),
    spentLocally.requests > 0 && t('settings.budget.local', { count: spentLocally.requests }),
  ].filter(Boolean);

  return (
    <Section
      id="budget"
      title={t('settings.budget')}
      icon={Wallet}
      description={t('settings.budget.text')}
      actions={
        <Button
          size="small"
          variant="ghost"
          disabled={spent.requests + spentLocally.requests === 0}
          onClick={reset}
        >
          {t('settings.budget.reset')}
        </Button>
      }
    >
      <Stack tight>
        <CapRow cap="requests" />
        <CapRow cap="tokens" />
        <CapRow cap="dollars" />
      </Stack>
      {notes.length > 0 && <p className="hint">{notes.join(' ')}</p>}
      <Switch
        label={t('settings.budget.countLocal')}
        hint={t('settings.budget.countLocal.hint')}
        checked={budget.countLocal}
        onChange={(countLocal) => save('models.setBudget', { countLocal })}
      />
    </Section>
  );
}
