// Which saved model fills which role. The window uses this too, to say what a removal would change.
import {
  type Check,
  checks,
  type Endpoint,
  type ModelsSettings,
  type Role,
  type SavedModel,
} from './contract/models';
import { t } from './text';

export const modelName = ({ name, model }: Pick<SavedModel, 'name' | 'model'>): string => name || model;

export function endpointName({ name, baseUrl }: Pick<Endpoint, 'name' | 'baseUrl'>): string {
  return name || (baseUrl ? new URL(baseUrl).host : t('settings.endpoint.new'));
}

export function modelInRole({ models, roles }: ModelsSettings, role: Role): SavedModel | undefined {
  return models.find(({ id }) => id === (roles[role] ?? roles.chat));
}

/** The check of Test that a role relies on. */
export const checkFor = (role: Role): Check => (role === 'chat' ? 'chat' : 'play');

/**
 * The settings with these models. The chat role, which the others fall back on, is never left empty: while
 * nobody has chosen its model and that one hasn't passed Test, it goes to the model that has passed the most.
 */
export function withModels(settings: ModelsSettings, models: SavedModel[]): ModelsSettings {
  const kept = Object.entries(settings.roles).filter(([, id]) => models.some((model) => model.id === id));
  const roles: ModelsSettings['roles'] = Object.fromEntries(kept);
  const holder = models.find(({ id }) => id === roles.chat);
  if (holder && !settings.chatRoleOpen) return { ...settings, models, roles };
  const [best] = [...(holder ? [holder] : []), ...models].sort(
    (a, b) => b.verified.length - a.verified.length,
  );
  const chatRoleOpen = best !== undefined && best.verified.length < checks.length;
  return { ...settings, models, roles: { ...roles, ...(best && { chat: best.id }) }, chatRoleOpen };
}
