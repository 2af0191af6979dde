import { existsSync } from 'node:fs';
import {
  type Endpoint,
  modelDefaults,
  type ModelFacts,
  type ModelFields,
  type modelsCommands,
  role,
  type SavedModel,
} from '#shared/contract/models';
import { endpointName, modelName } from '#shared/model-roles';
import { type Notice, Problem, toNotice } from '#shared/notice';
import { hostedPreset, mendAddress, mendKey } from '#shared/pasted';
import type { Core, Feature } from '../core/feature';
import { readBytes } from '../mods/install/files';
import { addressThatAnswers, modelIds } from './catalogue';
import { type Connection, connectionTo } from './connection';
import { EndpointModel } from './endpoint-model';
import { KeyStore } from './key-store';
import { type ModFile, ModImport, modSettingsPath } from './mod-import';
import type { Models } from './model';
import { ModelMemory } from './model-memory';
import { ProviderWaits } from './provider-waits';
import type { ModelSpec } from './requester';
import { SavedModels } from './saved-models';
import { SpendingBook } from './spending-book';
import { type SampleQuestion, Verifier } from './verifier';

const BACKOFF_MS = [1000, 2000, 4000, 8000];
/** A local server may have to load its model first. */
const COLD_START_SECONDS = 300;

async function installedModFile(): Promise<ModFile> {
  const path = modSettingsPath();
  const bytes = await readBytes(path);
  if (!bytes) throw new Problem({ message: { key: 'models.import.missing', params: { path } } });
  return { name: path, bytes };
}

export function createModels(
  core: Core,
  sampleQuestion: SampleQuestion,
  backoffMs: readonly number[] = BACKOFF_MS,
): Feature<typeof modelsCommands> & Models {
  const saved = new SavedModels(core.settings);
  const keys = new KeyStore(core);
  const spending = new SpendingBook(core, publish);
  const memory = new ModelMemory(core, publish);
  const verifier = new Verifier(sampleQuestion, publish);
  const waits = new ProviderWaits(publish);
  const services = { core, spending, memory, waits, backoffMs };
  /** From `--price`. */
  let givenPrices: Partial<ModelFields> = {};

  function specOf(model: SavedModel): ModelSpec {
    const endpoint = saved.endpoint(model.endpoint);
    const { preset, baseUrl } = endpoint;
    return {
      ...model,
      ...givenPrices,
      preset,
      baseUrl,
      endpointName: endpointName(endpoint),
      verified: model.verified.includes('play'),
      key: () => keys.get(endpoint),
    };
  }

  const open = (model: SavedModel): EndpointModel => new EndpointModel(specOf(model), services);

  function factsOf(model: SavedModel): ModelFacts {
    const { learned, foundWindow, foundPricing, pricing } = open(model).requester;
    return {
      format: learned.format,
      contextWindow: foundWindow,
      foundPricing,
      unpriced: pricing.source === 'assumed',
    };
  }

  function publish(): void {
    const { endpoints, models } = saved.all;
    const inUse = role.options.flatMap((each) => {
      const model = saved.inRole(each);
      return model ? [[each, modelName(model)] as const] : [];
    });
    const statuses = endpoints.flatMap((endpoint) => {
      const status = keys.status(endpoint);
      return status ? [[endpoint.id, status] as const] : [];
    });
    core.panel.publish('models', {
      ...spending.view(),
      ready: saved.inRole('play')?.verified.includes('play') ?? false,
      inUse: Object.fromEntries(inUse),
      keys: Object.fromEntries(statuses),
      keyring: keys.hasKeyring,
      facts: Object.fromEntries(models.map((model) => [model.id, factsOf(model)])),
      tests: verifier.results,
      canImport: existsSync(modSettingsPath()),
      waiting: waits.current,
    });
  }

  function cancelTestsAt(endpoint: string): void {
    for (const model of saved.all.models) if (model.endpoint === endpoint) verifier.cancel(model.id);
  }

  async function connect(endpoint: Endpoint): Promise<Connection> {
    if (!endpoint.baseUrl) throw new Problem({ message: { key: 'models.address.empty' } });
    return connectionTo(core, endpoint.preset, endpoint.baseUrl, await keys.get(endpoint));
  }

  function moveEndpoint(id: string, baseUrl: string): void {
    if (baseUrl === saved.endpoint(id).baseUrl) return;
    saved.editEndpoint(id, { baseUrl });
    cancelTestsAt(id);
  }

  /** Whether the address was a near miss, and has been put right. */
  async function mendedAfter(failure: Notice, endpoint: Endpoint): Promise<boolean> {
    const baseUrl = await connect(endpoint).then(
      (connection) => addressThatAnswers(connection, failure),
      () => undefined,
    );
    const unchanged = saved.all.endpoints.some(
      (each) => each.id === endpoint.id && each.baseUrl === endpoint.baseUrl,
    );
    if (!baseUrl || !unchanged) return false;
    moveEndpoint(endpoint.id, baseUrl);
    return true;
  }

  async function list(id: string): Promise<string[]> {
    const endpoint = saved.endpoint(id);
    try {
      return await modelIds(await connect(endpoint));
    } catch (error) {
      if (!(await mendedAfter(toNotice(error), endpoint))) throw error;
      return modelIds(await connect(saved.endpoint(id)));
    }
  }

  async function testOnce(id: string): Promise<void> {
    const spec = specOf(saved.model(id));
    memory.forget(spec);
    const timeoutSeconds = open(saved.model(id)).local
      ? Math.max(spec.timeoutSeconds ?? 0, COLD_START_SECONDS)
      : spec.timeoutSeconds;
    const passed = await verifier.run(
      new EndpointModel({ ...spec, timeoutSeconds }, { ...services, verifying: true }),
    );
    if (passed) saved.verify(id, passed);
  }

  async function test(id: string): Promise<void> {
    const endpoint = saved.endpoint(saved.model(id).endpoint);
    await testOnce(id);
    const chat = verifier.results[id]?.chat;
    if (chat?.status === 'failed' && (await mendedAfter(chat.notice, endpoint))) await testOnce(id);
  }

  const unsubscribe = core.settings.subscribe(publish);
  void keys.opened.then(publish);
  publish();

  return {
    forRole(wanted) {
      const model = saved.inRole(wanted);
      return model && open(model);
    },
    saved(idOrName) {
      const { models } = saved.all;
      const wanted = idOrName.trim().toLowerCase();
      const matches = (['id', 'name', 'model'] as const).map((field) =>
        models.filter((model) => model[field].toLowerCase() === wanted),
      );
      const [model, another] = matches.find((found) => wanted && found.length > 0) ?? [];
      if (model && !another) return open(model);
      const key = another
        ? 'models.saved.several'
        : models.length > 0
          ? 'models.saved.unknown'
          : 'models.saved.none';
      throw new Problem({
        message: { key, params: { name: idOrName, names: models.map(modelName).join(', ') } },
      });
    },
    list: () => saved.all.models.map(open),
    at(given) {
      const key = mendKey(given.apiKey ?? '');
      if (key) core.redactor.hide(key);
      const baseUrl = mendAddress(given.baseUrl);
      const model = given.model.trim();
      const spec = {
        ...modelDefaults,
        ...givenPrices,
        endpointName: new URL(baseUrl).host,
        id: `${model}@${baseUrl}`,
        model,
        baseUrl,
        preset: hostedPreset(baseUrl),
        verified: false,
      };
      return new EndpointModel({ ...spec, key: () => Promise.resolve(key) }, services);
    },
    limit: (caps) => spending.limitCommand(caps),
    setPrices({ prompt, completion }) {
      givenPrices = { promptPrice: prompt, completionPrice: completion, cachedPrice: null };
    },
    close() {
      unsubscribe();
      verifier.close();
    },
    handlers: {
      'models.addEndpoint': ({ preset }) => saved.addEndpoint(preset).id,
      'models.editEndpoint'({ id, name, baseUrl }) {
        if (baseUrl !== undefined) moveEndpoint(id, mendAddress(baseUrl, saved.endpoint(id).baseUrl));
        if (name !== undefined) saved.editEndpoint(id, { name });
      },
      'models.removeEndpoint'({ id }) {
        cancelTestsAt(id);
        keys.remove(id);
        saved.removeEndpoint(id);
      },
      async 'models.setKey'({ id, key: pasted, baseUrl }) {
        const key = mendKey(pasted);
        const endpoint = saved.endpoint(id);
        if (
          !endpoint.baseUrl ||
          (baseUrl !== undefined && mendAddress(baseUrl, endpoint.baseUrl) !== endpoint.baseUrl)
        ) {
          throw new Problem({ message: { key: 'models.address.empty' } });
        }
        if (key && key === (await keys.get(endpoint).catch(() => ''))) return;
        cancelTestsAt(id);
        if (key) await keys.set(endpoint, key);
        else keys.remove(id);
        saved.unverifyAt(id);
      },
      'models.list': ({ id }) => list(id),
      'models.add'({ endpoint, model }) {
        // A second entry, such as one that thinks harder, is fine once the first can be told from it.
        if (saved.all.models.some((each) => each.endpoint === endpoint && each.model === model && !each.name))
          throw new Problem({ message: { key: 'models.duplicate', params: { model } } });
        return saved.add(endpoint, { model });
      },
      'models.edit'({ id, patch }) {
        if (!saved.edit(id, patch)) return;
        verifier.cancel(id);
        // What worked before the change proves nothing now.
        memory.learn(specOf(saved.model(id)), { format: undefined, ...(patch.thinking && { lacks: [] }) });
      },
      'models.remove'({ id }) {
        verifier.cancel(id);
        saved.remove(id);
      },
      'models.assign': (input) => saved.assign(input.role, input.id),
      'models.test': ({ id }) => test(id),
      'models.cancelTest': ({ id }) => verifier.cancel(id),
      'models.setBudget': (patch) =>
        core.settings.update('models', ({ budget }) => ({ budget: { ...budget, ...patch } })),
      'models.raiseBudget': ({ cap, to }) => spending.raise(cap, to),
      'models.resetSpending': () => spending.reset(),
      async 'models.import'({ picked }) {
        const file = picked
          ? { name: picked.name, bytes: Buffer.from(picked.base64, 'base64') }
          : await installedModFile();
        const notices = await new ModImport(file, saved, keys).run();
        publish();
        return notices;
      },
    },
  };
}
