import { onTestFinished } from 'vitest';
import type { ModelFields, ModelsState, PresetId } from '#shared/contract/models';
import { type Notice, toNotice } from '#shared/notice';
import { createCore } from '../electron/core/core';
import type { Core } from '../electron/core/feature';
import type { Host } from '../electron/platform/host';
import type { Answer, Question, RequestOptions } from '../electron/models/model';
import { createModels } from '../electron/models/service';
import { type ModelServer, startModelServer } from './model-server';
import { tempHost } from './temp-host';
import { quickPlanner } from './planner';
import { sampleQuestion } from '../electron/play/prompt/sample';

export const question: Question = {
  system: 'Pick an option.',
  parts: [{ text: 'Options:\n1. Strike\n2. Defend\n3. Bash' }],
  optionCount: 3,
};

export const never = new AbortController().signal;

export interface OpenModels {
  core: Core;
  models: ReturnType<typeof createModels>;
  handlers: ReturnType<typeof createModels>['handlers'];
  state: () => ModelsState;
  choose: (asked?: Partial<Question>, options?: Partial<RequestOptions>) => Promise<Answer>;
}

/** The models service by itself, with short waits between tries. */
export function openModels(host: Host = tempHost()): OpenModels {
  const core = createCore(host);
  const models = createModels(core, () => sampleQuestion(quickPlanner), [1, 1]);
  return {
    core,
    models,
    handlers: models.handlers,
    state: () => core.panel.state.models,
    choose: (asked, options) =>
      models
        .forRole('play')!
        .choose({ ...question, ...asked }, { signal: new AbortController().signal, ...options }),
  };
}

/** A model server that closes when the test ends. */
export async function testServer(): Promise<ModelServer> {
  const server = await startModelServer();
  onTestFinished(() => server.close());
  return server;
}

interface SetUp extends Partial<ModelFields> {
  preset?: PresetId;
  key?: string;
  host?: Host;
}

/** One saved model. Whatever its preset, its address is the test's own server. */
export async function savedModel({ preset = 'custom', key, host, ...patch }: SetUp = {}): Promise<
  OpenModels & { server: ModelServer; endpoint: string; id: string }
> {
  const server = await testServer();
  const opened = openModels(host);
  const { handlers } = opened;
  const endpoint = await handlers['models.addEndpoint']({ preset });
  await handlers['models.editEndpoint']({ id: endpoint, baseUrl: server.url });
  if (key) await handlers['models.setKey']({ id: endpoint, key });
  const id = await handlers['models.add']({ endpoint, model: server.model });
  await handlers['models.edit']({ id, patch });
  return { ...opened, server, endpoint, id };
}

/** Why the work failed; nothing if it didn't. */
export async function noticeOf(work: Promise<unknown> | (() => unknown)): Promise<Notice | undefined> {
  try {
    await (typeof work === 'function' ? work() : work);
    return undefined;
  } catch (error) {
    return toNotice(error);
  }
}

/** By default a command would play for floors before its first request. */
export function askOften(core: Core): void {
  core.settings.update('play', { ask: 'everyCard' });
}
