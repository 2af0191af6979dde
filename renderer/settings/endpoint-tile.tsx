import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Endpoint } from '#shared/contract/models';
import { endpointName } from '#shared/model-roles';
import { t } from '#shared/text';
import { Badge, Disclosure, IconButton, TextField, Tile, usePanel } from '../ui';
import { AddModel } from './add-model';
import { ConnectionFields } from './connection-fields';
import { edit } from './edits';
import { ModelCard } from './model-card';
import { confirmEndpointRemoval } from './removal';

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
  const [typedModel, setTypedModel] = useState('');

  function changed(modelNamed?: string): void {
    setRevision((count) => count + 1);
    if (modelNamed) setTypedModel(modelNamed);
  }

  async function remove(): Promise<void> {
    if ((models.length === 0 && !key) || (await confirmEndpointRemoval(id, name)))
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
              onCommit={(text) => edit('models.editEndpoint', { id, name: text })}
            />
          )}
        </Disclosure>
        {models.map((model) => (
          <ModelCard key={model.id} model={model} />
        ))}
        <AddModel
          endpoint={id}
          added={models.map(({ model }) => model)}
          revision={revision}
          typed={typedModel}
          onType={setTypedModel}
        />
      </Tile>
    </div>
  );
}
