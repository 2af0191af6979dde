import type { ReactNode } from 'react';
import type { ModelFields, SavedModel } from '#shared/contract/models';
import { t } from '#shared/text';
import { Columns, formatNumber, NumberField, Select, showFailure, Switch, TextField, usePanel } from '../ui';
import { edit } from './edits';
import { PriceFields } from './model-prices';

const LEVELS = ['auto', 'off', 'low', 'medium', 'high'] as const;
const FORMATS = ['schema', 'tool', 'json'] as const;

export function ModelAdvanced({ model }: { model: SavedModel }): ReactNode {
  const facts = usePanel(({ models }) => models.facts[model.id]);
  const change = (patch: Partial<ModelFields>): Promise<void> => edit('models.edit', { id: model.id, patch });
  const auto = t('settings.auto');
  const found = (value: string | undefined): string => (value ? t('settings.auto.found', { value }) : auto);

  return (
    <>
      <Columns min={140}>
        <TextField
          label={t('settings.model.id')}
          value={model.model}
          maxLength={200}
          onCommit={(id) => change({ model: id })}
        />
        <TextField
          label={t('settings.model.name')}
          value={model.name}
          placeholder={model.model}
          maxLength={200}
          onCommit={(name) => change({ name })}
        />
      </Columns>
      <Select
        label={t('settings.thinking')}
        value={model.thinking}
        options={LEVELS.map((value) => ({ value, label: t(`settings.thinking.${value}`) }))}
        onChange={(thinking) => change({ thinking }).catch(showFailure)}
      />
      <Select
        label={t('settings.format')}
        value={model.format ?? 'auto'}
        options={[
          { value: 'auto', label: found(facts?.format && t(`settings.format.${facts.format}`)) },
          ...FORMATS.map((value) => ({ value, label: t(`settings.format.${value}`) })),
        ]}
        onChange={(format) => change({ format: format === 'auto' ? null : format }).catch(showFailure)}
      />
      <Columns min={140}>
        <NumberField
          label={t('settings.contextWindow')}
          value={model.contextWindow}
          placeholder={found(facts?.contextWindow ? formatNumber(facts.contextWindow) : undefined)}
          integer
          min={512}
          max={100_000_000}
          onCommit={(size) => change({ contextWindow: size ?? null })}
        />
        <NumberField
          label={t('settings.timeout')}
          value={model.timeoutSeconds}
          placeholder={auto}
          min={1}
          max={3600}
          onCommit={(seconds) => change({ timeoutSeconds: seconds ?? null })}
        />
      </Columns>
      <PriceFields model={model} />
      <Switch
        label={t('settings.vision')}
        hint={t('settings.vision.hint')}
        checked={model.vision}
        onChange={(vision) => change({ vision }).catch(showFailure)}
      />
    </>
  );
}
