import { existsSync } from 'node:fs';
import {
  modelDefaults,
  type ModelFacts,
  type modelsCommands,
  role,
  type SavedModel,
} from '#shared/contract/models';
import { Problem } from '#shared/notice';
import { hostedPreset, mendAddress, mendKey } from '#shared/pasted';
import type { Core, Feature } from '../core/feature';
import { modelIds } from './catalogue';
import { EndpointModel } from './endpoint-model';
import { KeyStore } from './key-store';
import { Knowledge } from './knowledge';
import { Ledger } from './ledger';
import { importModSettings, modSettingsPath } from './mod-import';
import type { Models } from './model';
import type { ModelSpec } from './requester';
import { SavedModels } from './saved-models';
import { targetOf } from './target';
import { type SampleQuestion, Verifier } from './verifier';

const BACKOFF_MS = [1000, 2000, 4000, 8000];
/** A local server may have to load its model first. */
const COLD_START_SECONDS = 300;

const nameOf = ({ name, model }: SavedModel): string => name || model;

export function createModels(
  core: Core,
  sampleQuestion: SampleQuestion,
  backoffMs: readonly number[] = BACKOFF_MS,
): Feature<typeof modelsCommands> & Models {
  const saved = new SavedModels(core.settings);
  const keys = new KeyStore(core);
  const ledger = new Ledger(core, publish);
  const knowledge = new Knowledge(core, publish);
  const verifier = new Verifier(sampleQuestion, publish);
  const facilities = { core, ledger, knowledge, backoffMs };

  function specOf(model: SavedModel): ModelSpec {
    const endpoint = saved.endpoint(model.endpoint);
    const { preset, baseUrl } = endpoint;
    return {
      ...model,
      preset,
      baseUrl,
      verified: model.verified.includes('play'),
      key: () => keys.get(endpoint),
    };
  }

  const open = (model: SavedModel): EndpointModel => new EndpointModel(specOf(model), facilities);

  function factsOf(model: SavedModel): ModelFacts {
    const { learned, prices, localServer } = open(model).requester;
    const { format, contextWindow } = learned;
    return { format, contextWindow, prices: learned.prices, unpriced: !prices && ledger.counts(localServer) };
  }

  function publish(): void {
    const { endpoints, models } = saved.all;
    const inUse = role.options.flatMap((each) => {
      const model = saved.inRole(each);
      return model ? [[each, nameOf(model)] as const] : [];
    });
    const statuses = endpoints.flatMap((endpoint) => {
      const status = keys.status(endpoint);
      return status ? [[endpoint.id, status] as const] : [];
    });
    core.panel.publish('models', {
      ...ledger.view(),
      ready: saved.inRole('play')?.verified.includes('play') ?? false,
      inUse: Object.fromEntries(inUse),
      keys: Object.fromEntries(statuses),
      keyring: keys.hasKeyring,
      facts: Object.fromEntries(models.map((model) => [model.id, factsOf(model)])),
      tests: verifier.results,
      canImport: existsSync(modSettingsPath()),
      canPickFile: core.host.pickPath !== undefined,
    });
  }

  function cancelTestsAt(endpoint: string): void {
    for (const model of saved.all.models) if (model.endpoint === endpoint) verifier.cancel(model.id);
  }

  async function test(id: string): Promise<void> {
    const spec = specOf(saved.model(id));
    knowledge.forget(spec);
    const timeoutSeconds = open(saved.model(id)).local
      ? Math.max(spec.timeoutSeconds ?? 0, COLD_START_SECONDS)
      : spec.timeoutSeconds;
    const passed = await verifier.run(
      new EndpointModel({ ...spec, timeoutSeconds }, { ...facilities, verifying: true }),
    );
    if (passed) saved.verify(id, passed);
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
        message: { key, params: { name: idOrName, names: models.map(nameOf).join(', ') } },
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
        id: `${model}@${baseUrl}`,
        model,
        baseUrl,
        preset: hostedPreset(baseUrl),
        verified: false,
      };
      return new EndpointModel({ ...spec, key: () => Promise.resolve(key) }, facilities);
    },
    limit: (caps) => ledger.limit(caps),
    close() {
      unsubscribe();
      verifier.close();
    },
    handlers: {
      'models.addEndpoint': ({ preset }) => saved.addEndpoint(preset).id,
      'models.editEndpoint'({ id, ...edit }) {
        const { baseUrl } = saved.endpoint(id);
        saved.editEndpoint(id, edit);
        if (saved.endpoint(id).baseUrl !== baseUrl) cancelTestsAt(id);
      },
      'models.removeEndpoint'({ id }) {
        cancelTestsAt(id);
        keys.remove(id);
        saved.removeEndpoint(id);
      },
      async 'models.setKey'({ id, key: pasted, baseUrl }) {
        const key = mendKey(pasted);
        const endpoint = saved.endpoint(id);
        if (!endpoint.baseUrl || (baseUrl !== undefined && mendAddress(baseUrl) !== endpoint.baseUrl)) {
          throw new Problem({ message: { key: 'models.address.empty' } });
        }
        cancelTestsAt(id);
        if (key) await keys.set(endpoint, key);
        else keys.remove(id);
        saved.unverifyAt(id);
      },
      async 'models.list'({ id }) {
        const endpoint = saved.endpoint(id);
        const target = targetOf(
          core,
          endpoint.preset,
          mendAddress(endpoint.baseUrl),
          await keys.get(endpoint),
        );
        return modelIds(target);
      },
      'models.add': ({ endpoint, model }) => saved.add(endpoint, { model }),
      'models.edit'({ id, patch }) {
        if (!saved.edit(id, patch)) return;
        verifier.cancel(id);
        if (patch.thinking) knowledge.learn(specOf(saved.model(id)), { lacks: [] });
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
      'models.raiseBudget': () => ledger.raise(),
      'models.resetSpending': () => ledger.reset(),
      async 'models.import'({ pick }) {
        const path = pick ? await core.host.pickPath?.('file') : modSettingsPath();
        const notices = path ? await importModSettings(path, saved, keys, core.settings) : [];
        publish();
        return notices;
      },
    },
  };
}
