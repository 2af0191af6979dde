import { z } from 'zod';
import { type Endpoint, role as roles, type Role } from '#shared/contract/models';
import { endpointName, modelName } from '#shared/model-roles';
import { type Notice, noticeText, Problem, toNotice } from '#shared/notice';
import { hostedPreset, isLocalAddress, mendAddress, mendKey } from '#shared/pasted';
import type { MessageKey, Params } from '#shared/text';
import { isObject } from '../mods/install/files';
import { dataFolders, thisMachine } from '../mods/install/install';
import { modSetting, parseModSettings } from '../mods/install/mod-settings';
import type { KeyStore } from './key-store';
import type { SavedModels } from './saved-models';

const text = z.string().trim().catch('');
const id = text.transform((value) => value.toLowerCase());
/** People who edit the file by hand put quotes around numbers and switches. */
const whole = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodType<number | null> =>
  z.coerce.number().int().min(least).max(most).nullable().catch(null);
const flag = (usual: boolean): z.ZodType<boolean> => z.boolean().or(z.stringbool()).catch(usual);
const positive = whole(1);
const fields = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.infer<z.ZodObject<Shape>>> =>
  z.preprocess(
    (json) =>
      isObject(json) && Object.fromEntries(Object.keys(shape).map((name) => [name, modSetting(json, name)])),
    z.object(shape),
  );
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.array(item.nullable().catch(null)).transform((items) => items.filter((each) => each !== null));

const setupSchema = fields({
  endpoints: listOf(fields({ id, name: text, baseUrl: text, apiKey: text, enabled: flag(true) })),
  models: listOf(
    fields({
      id,
      endpointId: id,
      model: text,
      displayName: text,
      supportsVision: flag(false),
      contextWindow: whole(512, 100_000_000),
    }),
  ).catch([]),
  conversationModelId: id,
  playModelId: id,
  maxSessionTokens: positive,
  maxSessionRequests: positive,
  llmRequestTimeoutSeconds: positive,
});
type ModSetup = z.infer<typeof setupSchema>;

export const modSettingsPath = (): string => dataFolders(thisMachine()).modSettings;

export interface ModFile {
  name: string;
  bytes: Uint8Array;
}

function setupIn({ name, bytes }: ModFile): ModSetup {
  try {
    return setupSchema.parse(parseModSettings(bytes));
  } catch (error) {
    const detail = error instanceof Problem ? noticeText(error.notice) : undefined;
    throw new Problem({ message: { key: 'models.import.unreadable', params: { path: name } }, detail });
  }
}

/** One import of the mod's endpoints, keys, models and roles. It only reads the mod's file. */
export class ModImport {
  private readonly mod: ModSetup;
  private readonly changes: Notice[] = [];
  private readonly added: string[] = [];
  /** Ours, by the mod's. */
  private readonly modelIds = new Map<string, string>();
  /** The mod may have several keys for one address, and each gets an endpoint. */
  private readonly matched = new Set<string>();

  constructor(
    file: ModFile,
    private readonly saved: SavedModels,
    private readonly keys: KeyStore,
  ) {
    this.mod = setupIn(file);
  }

  /** Answers all that changed and all that was left out, a notice each. */
  async run(): Promise<Notice[]> {
    const { mod, saved, added } = this;
    const before = roles.options.map((role) => saved.inRole(role)?.id);
    for (const endpoint of mod.endpoints.filter(({ enabled }) => enabled)) {
      await this.importEndpoint(endpoint).catch((error: unknown) =>
        this.say(
          'models.import.skipped',
          { name: endpoint.name || endpoint.id },
          noticeText(toNotice(error)),
        ),
      );
    }
    this.importRoles();
    for (const [index, role] of roles.options.entries()) {
      const model = saved.inRole(role);
      if (model && model.id !== before[index])
        this.say(`models.import.role.${role}`, { name: modelName(model) });
    }
    if (mod.maxSessionRequests ?? mod.maxSessionTokens) this.say('models.import.caps');
    const params = { count: added.length, names: added.join(', ') };
    const key = added.length > 0 ? 'models.import.done' : 'models.import.nothing';
    return [{ message: { key, params } }, ...this.changes];
  }

  private say(key: MessageKey, params?: Params, detail?: string): void {
    this.changes.push({ message: { key, params }, detail });
  }

  private async importEndpoint(given: ModSetup['endpoints'][number]): Promise<void> {
    const { mod, saved } = this;
    const address = mendAddress(given.baseUrl);
    const key = mendKey(given.apiKey);
    const placeholder =
      !key && !isLocalAddress(address) && (given.id === 'default' || hostedPreset(address) !== 'custom');
    if (placeholder) return;
    const endpoint = await this.endpointFor(address, given.name, key);
    this.matched.add(endpoint.id);
    for (const model of mod.models.filter((each) => each.endpointId === given.id && each.model)) {
      const known = saved.all.models.find(
        (each) => each.endpoint === endpoint.id && each.model === model.model,
      );
      const settings = {
        model: model.model,
        name: model.displayName === model.model ? '' : model.displayName,
        vision: model.supportsVision,
        contextWindow: model.contextWindow,
        timeoutSeconds: mod.llmRequestTimeoutSeconds && Math.min(mod.llmRequestTimeoutSeconds, 3600),
      };
      this.modelIds.set(model.id, known?.id ?? saved.add(endpoint.id, settings));
      if (!known) this.added.push(modelName(settings));
    }
  }

  /** A key that the player entered here is never written over. */
  private async endpointFor(baseUrl: string, name: string, key: string): Promise<Endpoint> {
    const { saved, keys } = this;
    const modKeys = this.mod.endpoints.map(({ apiKey }) => apiKey);
    const withoutVersion = (address: string): string => address.replace(/\/v1$/, '');
    const here = saved.all.endpoints.filter(
      (each) => withoutVersion(each.baseUrl) === withoutVersion(baseUrl),
    );
    const ours = await Promise.all(here.map((each) => keys.get(each).catch(() => '')));
    const same = here[ours.indexOf(key)];
    if (same) return same;
    const index = here.findIndex(
      (each, at) => !this.matched.has(each.id) && !(ours[at] && modKeys.includes(ours[at])),
    );
    const known = here[index];
    const endpoint =
      known ?? saved.addEndpoint(hostedPreset(baseUrl), baseUrl, name.slice(0, 200) || undefined);
    if (!key) return endpoint;
    const params = { name: endpointName(endpoint) };
    if (ours[index] && !keys.isImported(endpoint)) {
      this.say('models.import.keyKept', params);
      return endpoint;
    }
    await keys.set(endpoint, key, { imported: true });
    if (known) {
      saved.unverifyAt(known.id);
      this.say('models.import.keyChanged', params);
    }
    return endpoint;
  }

  /** The mod plays with its chat model where it names no other. */
  private importRoles(): void {
    const chat = this.modelIds.get(this.mod.conversationModelId);
    const play = this.modelIds.get(this.mod.playModelId) ?? chat;
    const assign = (role: Role, model: string | undefined): void => this.saved.assign(role, model);
    if (chat) assign('chat', chat);
    if (play) assign('play', play === this.saved.all.roles.chat ? undefined : play);
  }
}
