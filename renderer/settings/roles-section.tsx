import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { role as allRoles, type Role } from '#shared/contract/models';
import { checkFor, endpointName, modelInRole, modelName } from '#shared/model-roles';
import { t } from '#shared/text';
import { Columns, Section, Select, usePanel } from '../ui';
import { save } from './edits';

export function RolesSection(): ReactNode {
  const saved = usePanel(({ settings }) => settings.models);
  const { models, endpoints, roles } = saved;
  if (models.length === 0) return null;
  const options = endpoints.flatMap((endpoint) =>
    models
      .filter((model) => model.endpoint === endpoint.id)
      .map((model) => ({
        value: model.id,
        label: endpoints.length > 1 ? `${modelName(model)} · ${endpointName(endpoint)}` : modelName(model),
      })),
  );
  const untested = (role: Role): boolean => !modelInRole(saved, role)?.verified.includes(checkFor(role));
  return (
    <Section title={t('settings.roles')} icon={Users}>
      <Columns min={200}>
        {allRoles.options.map((role) => (
          <Select
            key={role}
            label={t(`settings.role.${role}`)}
            hint={
              untested(role) &&
              t(role === 'teammate' ? 'settings.role.untestedTeammate' : 'settings.role.untested')
            }
            value={roles[role] ?? ''}
            options={role === 'chat' ? options : [{ value: '', label: t('settings.role.same') }, ...options]}
            onChange={(id) => save('models.assign', { role, id: id || undefined })}
          />
        ))}
      </Columns>
    </Section>
  );
}
