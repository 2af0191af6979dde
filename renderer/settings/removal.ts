// Asks before a model, an endpoint or a key goes, and says what that changes.
import { type ModelsSettings, role, type SavedModel } from '#shared/contract/models';
import { modelInRole, modelName, withModels } from '#shared/model-roles';
import { t } from '#shared/text';
import { confirm, usePanel } from '../ui';

const current = (): ModelsSettings => usePanel.getState().settings.models;

const ask = (title: string, sentences: string[]): Promise<boolean> =>
  confirm({ title, text: sentences.join(' '), action: t('settings.remove'), danger: true });

function listed(names: string[]): string {
  return new Intl.ListFormat(usePanel.getState().language).format(names);
}

/** A sentence for each model that takes over a role. */
function successions(goes: (model: SavedModel) => boolean): string[] {
  const before = current();
  const after = withModels(
    before,
    before.models.filter((model) => !goes(model)),
  );
  if (before.models.length > 0 && after.models.length === 0) return [t('settings.remove.noneLeft')];
  return after.models.flatMap((heir) => {
    const taken = role.options.filter(
      (each) => modelInRole(after, each) === heir && modelInRole(before, each) !== heir,
    );
    if (taken.length === 0) return [];
    const params = { name: modelName(heir), roles: listed(taken.map((each) => t(`settings.duty.${each}`))) };
    return t(
      heir.verified.includes('play') ? 'settings.remove.heir' : 'settings.remove.heirUntested',
      params,
    );
  });
}

export function confirmModelRemoval(model: SavedModel): Promise<boolean> {
  const title = t('settings.remove.named', { name: modelName(model) });
  return ask(title, [...successions(({ id }) => id === model.id), t('settings.model.remove')]);
}

export function confirmEndpointRemoval(id: string, name: string): Promise<boolean> {
  const title = t('settings.remove.named', { name });
  return ask(title, [t('settings.endpoint.remove'), ...successions(({ endpoint }) => endpoint === id)]);
}

export function confirmKeyRemoval(id: string): Promise<boolean> {
  const inUse = new Set(role.options.map((each) => modelInRole(current(), each)));
  const names = [...inUse].flatMap((model) => (model?.endpoint === id ? modelName(model) : []));
  const effect = names.length > 0 ? [t('settings.key.remove.inUse', { names: listed(names) })] : [];
  return ask(t('settings.key.remove'), [...effect, t('settings.key.remove.text')]);
}
