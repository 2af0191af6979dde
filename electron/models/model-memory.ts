import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { answerFormat, pricesSchema, thinkingLevel } from '#shared/contract/models';
import { requestFeatures } from '#shared/presets';
import type { Core } from '../core/feature';
import { VersionedFile } from '../storage/versioned-file';
import { describeModel } from './catalogue';
import type { Connection } from './connection';

const MODELS_KEPT = 200;
/** A local server may be started again with another window. */
const LOCAL_FRESH_MS = 60_000;
const HOSTED_FRESH_MS = 6 * 3_600_000;

const learnedSchema = z.object({
  format: answerFormat.optional(),
  /** The thinking level at which that format worked. */
  level: thinkingLevel.optional(),
  lacks: z.array(z.enum(requestFeatures)).optional(),
  /** It has been seen to think without being asked. */
  thinks: z.boolean().optional(),
  tokensPerByte: z.number().positive().optional(),
  contextWindow: z.int().positive().optional(),
  prices: pricesSchema.optional(),
});
export type LearnedFacts = z.infer<typeof learnedSchema>;

const fileSchema = z.object({ models: z.record(z.string(), learnedSchema).default({}) });

export interface ModelAddress {
  baseUrl: string;
  model: string;
}

const keyOf = ({ baseUrl, model }: ModelAddress): string => `${baseUrl} ${model}`;

/** What endpoints have reported about their models, and what trying has shown. */
export class ModelMemory {
  private readonly file: VersionedFile<z.infer<typeof fileSchema>>;
  /** Models whose window was read while they were loaded. */
  private readonly loaded = new Set<string>();
  private readonly asked = new Map<string, { at: number; done: Promise<void> }>();

  constructor(
    core: Core,
    private readonly onChange: () => void,
  ) {
    this.file = new VersionedFile(join(core.host.home, 'learned.json'), fileSchema, core.panel);
  }

  of(address: ModelAddress): LearnedFacts {
    return this.file.read().models[keyOf(address)] ?? {};
  }

  learn(address: ModelAddress, news: LearnedFacts): void {
    const known = this.of(address);
    const merged = JSON.parse(JSON.stringify({ ...known, ...news })) as LearnedFacts;
    if (!isDeepStrictEqual(known, merged)) this.save(address, merged);
  }

  /** Prices are kept, so that the money cap holds even if the endpoint can't list them this time. */
  forget(address: ModelAddress): void {
    this.asked.delete(keyOf(address));
    this.save(address, { prices: this.of(address).prices });
  }

  /** Reads the window and prices from the endpoint, unless that was done lately. */
  refresh(address: ModelAddress, connection: Connection, local: boolean): Promise<void> {
    let asked = this.asked.get(keyOf(address));
    if (!asked || Date.now() - asked.at > (local ? LOCAL_FRESH_MS : HOSTED_FRESH_MS)) {
      const done = describeModel(connection, address.model).then(({ loaded, ...reported }) => {
        if (loaded) this.loaded.add(keyOf(address));
        else this.loaded.delete(keyOf(address));
        this.learn(address, reported);
      });
      asked = { at: Date.now(), done };
      this.asked.set(keyOf(address), asked);
    }
    return asked.done;
  }

  /** A server that loads a model on demand can tell its true window only after a request. */
  doubtUnlessLoaded(address: ModelAddress): void {
    if (!this.loaded.has(keyOf(address))) this.doubt(address);
  }

  /** Makes the next request ask the endpoint again. */
  doubt(address: ModelAddress): void {
    this.asked.delete(keyOf(address));
  }

  private save(address: ModelAddress, learned: LearnedFacts): void {
    const key = keyOf(address);
    this.file.change(({ models }) => {
      const others = Object.entries(models).filter(([other]) => other !== key);
      return { models: Object.fromEntries([...others.slice(-MODELS_KEPT), [key, learned]]) };
    });
    this.onChange();
  }
}
