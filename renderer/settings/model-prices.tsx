import { type ReactNode, useState } from 'react';
import { MOST_PRICE, type SavedModel } from '#shared/contract/models';
import { t } from '#shared/text';
import { Button, Callout, Columns, NumberField, Stack, usePanel } from '../ui';
import { edit } from './edits';

const PRICES = ['prompt', 'cached', 'completion'] as const;

export function PriceFields({ model, autoFocus }: { model: SavedModel; autoFocus?: boolean }): ReactNode {
  const found = usePanel(({ models }) => models.facts[model.id]?.foundPricing);
  const entered = model.promptPrice !== null && model.completionPrice !== null;
  return (
    <Stack tight>
      <Columns min={90}>
        {PRICES.map((kind) => (
          <NumberField
            key={kind}
            label={t(`settings.price.${kind}`)}
            value={model[`${kind}Price`]}
            placeholder={found?.[kind]?.toString()}
            max={MOST_PRICE}
            autoFocus={autoFocus && kind === 'prompt'}
            onCommit={(price) =>
              edit('models.edit', { id: model.id, patch: { [`${kind}Price`]: price ?? null } })
            }
          />
        ))}
      </Columns>
      <p className="hint">
        {t('settings.price.hint')} {found && t(`settings.price.from.${entered ? 'player' : found.source}`)}
      </p>
    </Stack>
  );
}

/** Says that a model counts at the assumed price, with one click to correct that. */
export function AssumedPrice({ model }: { model: SavedModel }): ReactNode {
  const facts = usePanel(({ models }) => models.facts[model.id]);
  const [entering, setEntering] = useState(false);
  if (!facts?.unpriced) return null;
  if (entering) return <PriceFields model={model} autoFocus />;
  const free = { promptPrice: 0, completionPrice: 0, cachedPrice: null };
  return (
    <Callout
      actions={
        <>
          <Button size="small" onClick={() => setEntering(true)}>
            {t('settings.price.enter')}
          </Button>
          <Button size="small" onClick={() => edit('models.edit', { id: model.id, patch: free })}>
            {t('settings.price.free')}
          </Button>
        </>
      }
    >
      {t('settings.price.assumed', {
        prompt: model.promptPrice ?? facts.foundPricing.prompt,
        completion: model.completionPrice ?? facts.foundPricing.completion,
      })}
    </Callout>
  );
}
