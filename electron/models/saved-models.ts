import { randomUUID } from 'node:crypto';
import {
  answerFields,
  type Check,
  type Endpoint,
  modelDefaults,
  type ModelFields,
  type ModelsSettings,
  type PresetId,
  type Role,
  type SavedModel,
} from '#shared/contract/models';
import { modelInRole, withModels } from '#shared/model-roles';
import { Problem } from '#shared/notice';
import { hostedPreset } from '#shared/pasted';
import { presets } from '#shared/presets';
import type { SettingsStore } from '../storage/settings-store';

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

const hostOf = (baseUrl: string): string => baseUrl && new URL(baseUrl).hostname;

/** That a model was free says nothing of another id or host, and would switch the money cap off for it. */
function withoutFreePrice({ promptPrice, completionPrice }: SavedModel): Partial<SavedModel> {
  const free = promptPrice === 0 && completionPrice === 0;
  return free ? { promptPrice: null, completionPrice: null, cachedPrice: null } : {};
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
    return modelInRole(this.all, role);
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

  /** `baseUrl` is taken as it is. */
  editEndpoint(id: string, edit: { name?: string; baseUrl?: string }): void {
    const before = this.endpoint(id);
    const { baseUrl = before.baseUrl } = edit;
    const moved = hostOf(baseUrl) !== hostOf(before.baseUrl);
    const recognised = baseUrl ? hostedPreset(baseUrl) : 'custom';
    const preset = recognised === 'custom' ? before.preset : recognised;
    const name =
      edit.name ?? (before.name === presets[before.preset].name ? presets[preset].name : before.name);
    this.settings.update('models', ({ endpoints, models }) => ({
      endpoints: changed(endpoints, id, () => ({ name, baseUrl, preset })),
      models: models.map((model) =>
        moved && model.endpoint === id ? { ...model, ...withoutFreePrice(model) } : model,
      ),
    }));
    if (baseUrl !== before.baseUrl) this.unverifyAt(id);
  }

  removeEndpoint(id: string): void {
    this.settings.update('models', (saved) => ({
      ...withModels(
        saved,
        saved.models.filter(({ endpoint }) => endpoint !== id),
      ),
      endpoints: saved.endpoints.filter((endpoint) => endpoint.id !== id),
    }));
  }

  add(endpoint: string, fields: Partial<ModelFields> & { model: string }): string {
    if (!this.endpoint(endpoint).baseUrl) throw new Problem({ message: { key: 'models.address.empty' } });
    const model = { ...modelDefaults, ...fields, id: randomUUID(), endpoint, verified: [] };
    this.settings.update('models', (saved) => withModels(saved, [...saved.models, model]));
    return model.id;
  }

  /** Whether the model may now answer differently, and so needs another Test. */
  edit(id: string, patch: Partial<ModelFields>): boolean {
    const before = this.model(id);
    const edits = Object.entries(patch).filter(
      ([field, value]) => value !== undefined && value !== before[field as keyof ModelFields],
    );
    const anotherModel = edits.some(([field]) => field === 'model');
    const needsTest = edits.some(([field]) => answerFields.some((each) => each === field));
    if (edits.length > 0)
      this.change(id, {
        ...(anotherModel && withoutFreePrice(before)),
        ...Object.fromEntries(edits),
        ...(needsTest && { verified: [] }),
      });
    return needsTest;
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
    this.settings.update('models', (saved) => {
      const chatRoleOpen = saved.chatRoleOpen && role !== 'chat';
      return withModels({ ...saved, roles: { ...saved.roles, [role]: id }, chatRoleOpen }, saved.models);
    });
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
    this.settings.update('models', (saved) =>
      withModels(
        saved,
        changed(saved.models, id, () => patch),
      ),
    );
  }
}
