import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Endpoint } from '#shared/contract/models';
import { t } from '#shared/text';
import { Badge, confirm, Disclosure, IconButton, TextField, Tile, usePanel } from '../ui';
import { AddModel } from './add-model';
import { ConnectionFields } from './connection-fields';
import { edit, save } from './edits';
import { ModelCard } from './model-card';

export function endpointName({ name, baseUrl }: Endpoint): string {
  return name || (baseUrl ? new URL(baseUrl).host : t('settings.endpoint.new'));
}

export function EndpointTile({ endpoint, isNew }: { endpoint: Endpoint; isNew: boolean }): ReactNode {
  const { id } = endpoint;
  const name = endpointName(endpoint);
  const models = usePanel(
    useShallow(({ settings }) => settings.models.models.filter((model) => model.endpoint === id)),
  );
  const key = usePanel((state) => state.models.keys[id]);
  const keyUnusable = key?.place === 'locked' || key?.place === 'otherHost';
  const [startedEmpty] = useState(models.length === 0);
  /** Counts the changes after which the endpoint may list other models. */
  const [revision, setRevision] = useState(0);
  const changed = (): void => setRevision((count) => count + 1);

  async function remove(): Promise<void> {
    const title = t('settings.remove.named', { name });
    const question = {
      title,
      text: t('settings.endpoint.remove'),
      action: t('settings.remove'),
      danger: true,
    };
    if ((models.length === 0 && !key) || (await confirm(question)))
      await edit('models.removeEndpoint', { id });
  }

  return (
    <div role="group" aria-label={name}>
      <Tile className="settings-endpoint">
        <div className="settings-line">
          <h3 className="grow truncate">{name}</h3>
          {keyUnusable && <Badge tone="warn">{t('settings.key.needed')}</Badge>}
          <IconButton
            icon={Trash2}
            size="small"
            label={t('settings.remove.named', { name })}
            onClick={remove}
          />
        </div>
        <Disclosure title={t('settings.endpoint.connection')} defaultOpen={startedEmpty || keyUnusable}>
          <ConnectionFields endpoint={endpoint} autoFocus={isNew && startedEmpty} onSaved={changed} />
          {models.length > 0 && (
            <TextField
              label={t('settings.endpoint.name')}
              value={endpoint.name}
              placeholder={name}
              maxLength={200}
              onCommit={(text) => save('models.editEndpoint', { id, name: text })}
            />
          )}
        </Disclosure>
        {models.map((model) => (
          <ModelCard key={model.id} model={model} />
        ))}
        <AddModel endpoint={id} added={models.map(({ model }) => model)} revision={revision} />
      </Tile>
    </div>
  );
}
