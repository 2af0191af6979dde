import { createCore } from '../core/core';
import type { Core } from '../core/feature';
import type { Host } from '../platform/host';
import type { Model, Models } from '../models/model';
import { createModels } from '../models/service';
import { asUsage, progress } from './usage';
import { loadSampleQuestion } from '../play/prompt/load-sample';

export interface ModelFlags {
  baseUrl?: string;
  maxRequests?: number;
  maxTokens?: number;
}

/** The core and the models for one command, with the panel's notices printed as they come. */
export function openModels(
  host: Host,
  { maxRequests, maxTokens }: ModelFlags,
): { core: Core; models: Models } {
  const core = createCore(host);
  const printed = new Set<string>();
  const printNotices = (): void => {
    for (const notice of core.panel.state.notices) {
      if (!printed.has(notice.message.key)) progress(notice);
      printed.add(notice.message.key);
    }
  };
  const models = createModels(core, loadSampleQuestion);
  printNotices();
  core.panel.listen(printNotices);
  if (maxRequests !== undefined || maxTokens !== undefined)
    models.limit({ requests: maxRequests, tokens: maxTokens });
  return { core, models };
}

export function namedModel(models: Models, name: string, { baseUrl }: ModelFlags): Model {
  const apiKey = process.env.SPIREMATE_API_KEY;
  return asUsage(() =>
    baseUrl === undefined ? models.saved(name) : models.at({ baseUrl, model: name, apiKey }),
  );
}
