import type { ReactNode } from 'react';
import type { ModelFields, SavedModel } from '#shared/contract/models';
import { t } from '#shared/text';
import { Columns, formatNumber, NumberField, Select, Stack, Switch, TextField, usePanel } from '../ui';
import { save } from './edits';

const LEVELS = ['auto', 'off', 'low', 'medium', 'high'] as const;
const FORMATS = ['schema', 'tool', 'json'] as const;
const PRICES = ['prompt', 'cached', 'completion'] as const;

export function ModelAdvanced({ model }: { model: SavedModel }): ReactNode {
  const facts = usePanel(({ models }) => models.facts[model.id]);
  const change = (patch: Partial<ModelFields>): void => save('models.edit', { id: model.id, patch });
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
        onChange={(thinking) => change({ thinking })}
      />
      <Select
        label={t('settings.format')}
        value={model.format ?? 'auto'}
        options={[
          { value: 'auto', label: found(facts?.format && t(`settings.format.${facts.format}`)) },
          ...FORMATS.map((value) => ({ value, label: t(`settings.format.${value}`) })),
        ]}
        onChange={(format) => change({ format: format === 'auto' ? null : format })}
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
      <Stack tight>
        <Columns min={90}>
          {PRICES.map((kind) => (
            <NumberField
              key={kind}
              label={t(`settings.price.${kind}`)}
              value={model[`${kind}Price`]}
              placeholder={facts?.prices?.[kind]?.toString()}
              max={100_000}
              onCommit={(price) => change({ [`${kind}Price`]: price ?? null })}
            />
          ))}
        </Columns>
        <p className="hint">{t(facts?.unpriced ? 'settings.price.missing' : 'settings.price.hint')}</p>
      </Stack>
      <Switch
        label={t('settings.vision')}
        hint={t('settings.vision.hint')}
        checked={model.vision}
        onChange={(vision) => change({ vision })}
      />
    </>
  );
}
