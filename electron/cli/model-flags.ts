import type { Prices } from '#shared/contract/models';
import { noticeText } from '#shared/notice';
import { waitText } from '#shared/usage';
import { createCore } from '../core/core';
import type { Core } from '../core/feature';
import type { Model, Models } from '../models/model';
import { createModels } from '../models/service';
import type { Host } from '../platform/host';
import { inlinePlanner } from '../play/planner';
import { sampleQuestion } from '../play/prompt/sample';
import { asUsage, progress } from './usage';

/** Shorter waits would only fill the terminal. */
const NOTABLE_WAIT_MS = 3000;

export interface ModelFlags {
  baseUrl?: string;
  maxRequests?: number;
  maxTokens?: number;
  /** Infinity is no cap. */
  maxDollars?: number;
  price?: Prices;
}

/** The core and the models for one command, with the panel's notices and waits printed as they come. */
export function openModels(host: Host, flags: ModelFlags): { core: Core; models: Models } {
  const core = createCore(host);
  const models = createModels(core, () => sampleQuestion(inlinePlanner));
  const printed = new Set<unknown>();
  const printNews = (): void => {
    const { notices, models: status } = core.panel.state;
    for (const notice of notices) {
      if (!printed.has(noticeText(notice))) progress(notice);
      printed.add(noticeText(notice));
    }
    for (const wait of status.waiting.filter(({ until }) => until - Date.now() > NOTABLE_WAIT_MS)) {
      if (!printed.has(wait)) progress(waitText(wait, Date.now()));
      printed.add(wait);
    }
  };
  printNews();
  core.panel.listen(printNews);
  models.limit({ requests: flags.maxRequests, tokens: flags.maxTokens, dollars: flags.maxDollars });
  if (flags.price) models.setPrices(flags.price);
  return { core, models };
}

export function namedModel(models: Models, name: string, { baseUrl }: ModelFlags): Model {
  const apiKey = process.env.SPIREMATE_API_KEY;
  return asUsage(() =>
    baseUrl === undefined ? models.saved(name) : models.at({ baseUrl, model: name, apiKey }),
  );
}
