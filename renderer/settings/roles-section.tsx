import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { Columns, Section, Select, usePanel } from '../ui';
import { save } from './edits';
import { endpointName } from './endpoint-tile';
import { modelName } from './model-card';

const ROLES = ['chat', 'play', 'teammate'] as const;

export function RolesSection(): ReactNode {
  const { models, endpoints, roles } = usePanel(({ settings }) => settings.models);
  if (models.length === 0) return null;
  const options = endpoints.flatMap((endpoint) =>
    models
      .filter((model) => model.endpoint === endpoint.id)
      .map((model) => ({
        value: model.id,
        label: endpoints.length > 1 ? `${modelName(model)} · ${endpointName(endpoint)}` : modelName(model),
      })),
  );
  return (
    <Section title={t('settings.roles')} icon={Users}>
      <Columns min={200}>
        {ROLES.map((role) => (
          <Select
            key={role}
            label={t(`settings.role.${role}`)}
            value={roles[role] ?? ''}
            options={role === 'chat' ? options : [{ value: '', label: t('settings.role.same') }, ...options]}
            onChange={(id) => save('models.assign', { role, id: id || undefined })}
          />
        ))}
      </Columns>
    </Section>
  );
}
