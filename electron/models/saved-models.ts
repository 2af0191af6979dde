import { randomUUID } from 'node:crypto';
import {
  type Check,
  type Endpoint,
  modelDefaults,
  type ModelFields,
  type ModelsSettings,
  type PresetId,
  type SavedModel,
} from '#shared/contract/models';
import { Problem } from '#shared/notice';
import { hostedPreset, mendAddress } from '#shared/pasted';
import { presets } from '#shared/presets';
import type { SettingsStore } from '../storage/settings-store';
import type { Role } from './model';

function found<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((each) => each.id === id);
  if (!item) throw new Problem({ message: { key: 'models.gone' } });
  return item;
}

function changed<Item extends { id: string }>(
  items: Item[],
  id: string,
  change: (item: Item) => Partial<Item>,
): Item[] {
  return items.map((item) => (item.id === id ? { ...item, ...change(item) } : item));
}

/** Without roles that name a removed model. The chat role, which the others fall back on, is never left empty. */
function withModels({ roles }: ModelsSettings, models: SavedModel[]): Partial<ModelsSettings> {
  const kept = Object.entries(roles).filter(([, id]) => models.some((model) => model.id === id));
  return { models, roles: { ...(models[0] && { chat: models[0].id }), ...Object.fromEntries(kept) } };
}

/** The endpoints, models and roles in the settings. */
export class SavedModels {
  constructor(private readonly settings: SettingsStore) {}

  get all(): ModelsSettings {
    return this.settings.get().models;
  }

  endpoint(id: string): Endpoint {
    return found(this.all.endpoints, id);
  }

  model(id: string): SavedModel {
    return found(this.all.models, id);
  }

  inRole(role: Role): SavedModel | undefined {
    const { models, roles } = this.all;
    return models.find(({ id }) => id === (roles[role] ?? roles.chat));
  }

  addEndpoint(
    preset: PresetId,
    baseUrl = presets[preset].addresses[0] ?? '',
    name = presets[preset].name,
  ): Endpoint {
    const endpoint = { id: randomUUID(), preset, name, baseUrl };
    this.settings.update('models', ({ endpoints }) => ({ endpoints: [...endpoints, endpoint] }));
    return endpoint;
  }

  editEndpoint(id: string, edit: { name?: string; baseUrl?: string }): void {
    const before = this.endpoint(id);
    const baseUrl = edit.baseUrl === undefined ? before.baseUrl : mendAddress(edit.baseUrl);
    const recognised = baseUrl ? hostedPreset(baseUrl) : 'custom';
    const preset = recognised === 'custom' ? before.preset : recognised;
    const name =
      edit.name ?? (before.name === presets[before.preset].name ? presets[preset].name : before.name);
    this.settings.update('models', ({ endpoints }) => ({
      endpoints: changed(endpoints, id, () => ({ name, baseUrl, preset })),
    }));
    if (baseUrl !== before.baseUrl) this.unverifyAt(id);
  }

  removeEndpoint(id: string): void {
    this.settings.update('models', (saved) => ({
      endpoints: saved.endpoints.filter((endpoint) => endpoint.id !== id),
      ...withModels(
        saved,
        saved.models.filter(({ endpoint }) => endpoint !== id),
      ),
    }));
  }

  add(endpoint: string, fields: Partial<ModelFields> & { model: string }): string {
    if (!this.endpoint(endpoint).baseUrl) throw new Problem({ message: { key: 'models.address.empty' } });
    const model = { ...modelDefaults, ...fields, id: randomUUID(), endpoint, verified: [] };
    this.settings.update('models', (saved) => withModels(saved, [...saved.models, model]));
    return model.id;
  }

  /** Whether anything changed. */
  edit(id: string, patch: Partial<ModelFields>): boolean {
    const before = this.model(id);
    const edits = Object.entries(patch).filter(
      ([field, value]) => value !== undefined && value !== before[field as keyof ModelFields],
    );
    if (edits.length > 0) this.change(id, { ...Object.fromEntries(edits), verified: [] });
    return edits.length > 0;
  }

  remove(id: string): void {
    this.settings.update('models', (saved) =>
      withModels(
        saved,
        saved.models.filter((model) => model.id !== id),
      ),
    );
  }

  assign(role: Role, id: string | undefined): void {
    if (id) this.model(id);
    this.settings.update('models', (saved) =>
      withModels({ ...saved, roles: { ...saved.roles, [role]: id } }, saved.models),
    );
  }

  verify(id: string, verified: Check[]): void {
    this.change(id, { verified });
  }

  unverifyAt(endpoint: string): void {
    this.settings.update('models', ({ models }) => ({
      models: models.map((model) => (model.endpoint === endpoint ? { ...model, verified: [] } : model)),
    }));
  }

  private change(id: string, patch: Partial<SavedModel>): void {
    this.settings.update('models', ({ models }) => ({ models: changed(models, id, () => patch) }));
  }
}
