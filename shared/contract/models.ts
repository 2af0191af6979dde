import { z } from 'zod';
import type { Notice } from '../notice';
import type { Usage } from '../usage';
import { command, noInput, returns } from './define';

const presetId = z.enum([
  'deepseek',
  'openai',
  'openrouter',
  'qwen',
  'kimi',
  'glm',
  'siliconflow',
  'gemini',
  'anthropic',
  'ollama',
  'lmstudio',
  'koboldcpp',
  'llamacpp',
  'vllm',
  'custom',
]);
export type PresetId = z.infer<typeof presetId>;

export const answerFormat = z.enum(['schema', 'tool', 'json']);
export type AnswerFormat = z.infer<typeof answerFormat>;

/** `auto` is little or no thinking in play, and the model's own default in chat. */
export const thinkingLevel = z.enum(['auto', 'off', 'low', 'medium', 'high']);
export type ThinkingLevel = z.infer<typeof thinkingLevel>;

export const role = z.enum(['chat', 'play', 'teammate']);
export type Role = z.infer<typeof role>;

/** The parts of Test. */
export const checks = ['chat', 'play'] as const;
export type Check = (typeof checks)[number];

const id = z.string().max(100);
const name = z.string().trim().max(200);
const pasted = z.string().max(4000);
export const MOST_PRICE = 100_000;
const price = z.number().min(0).max(MOST_PRICE);

/** US dollars for a million tokens. */
export const pricesSchema = z.object({ prompt: price, completion: price, cached: price.optional() });
export type Prices = z.infer<typeof pricesSchema>;

export interface Pricing extends Prices {
  /** `list` is the offline price list, and `local` a local server, which is free. */
  source: 'player' | 'endpoint' | 'list' | 'local' | 'assumed';
}

/** For a model whose price nobody knows: that of a large hosted one. */
export const assumedPrices = { prompt: 5, completion: 25 };

const endpointSchema = z.object({
  id,
  preset: presetId,
  name: name.default(''),
  baseUrl: z.literal('').or(z.url({ protocol: /^https?$/ })),
});
export type Endpoint = z.infer<typeof endpointSchema>;

/** What the player can edit. Null leaves a value to the endpoint or its preset. */
const modelFields = z.object({
  model: name.min(1),
  name,
  thinking: thinkingLevel,
  vision: z.boolean(),
  format: answerFormat.nullable(),
  contextWindow: z.int().min(512).max(100_000_000).nullable(),
  timeoutSeconds: z.number().min(1).max(3600).nullable(),
  promptPrice: price.nullable(),
  completionPrice: price.nullable(),
  cachedPrice: price.nullable(),
});
export type ModelFields = z.infer<typeof modelFields>;

/** The fields that can change what a model answers. */
export const answerFields = ['model', 'thinking', 'vision', 'format', 'contextWindow'] as const;

export const modelDefaults: Omit<ModelFields, 'model'> = {
  name: '',
  thinking: 'auto',
  vision: false,
  format: null,
  contextWindow: null,
  timeoutSeconds: null,
  promptPrice: null,
  completionPrice: null,
  cachedPrice: null,
};

const savedModel = modelFields.extend({
  id,
  endpoint: id,
  /** The checks of Test that it has passed since one of its `answerFields` was last edited. */
  verified: z.array(z.enum(checks)),
});
export type SavedModel = z.infer<typeof savedModel>;

/** Null is no cap. */
const budgetSchema = z.object({
  requests: z.int().min(0).nullable(),
  tokens: z.int().min(0).nullable(),
  dollars: z.number().min(0).nullable(),
  /** Whether the local-server presets count too. */
  countLocal: z.boolean(),
});
export type Budget = z.infer<typeof budgetSchema>;

export const caps = ['requests', 'tokens', 'dollars'] as const;
export type Cap = (typeof caps)[number];

export const defaultBudget = { requests: 2000, tokens: 3_000_000, dollars: 5, countLocal: false };

export const modelsSettings = z
  .object({
    endpoints: z.array(endpointSchema).max(100).default([]),
    models: z.array(savedModel).max(500).default([]),
    roles: z.partialRecord(role, id).default({}),
    /** Nobody chose the chat model and it hasn't passed Test, so a model that passes takes its place. */
    chatRoleOpen: z.boolean().optional(),
    budget: budgetSchema
      .partial()
      .transform((saved): Budget => ({ ...defaultBudget, ...saved }))
      .prefault({}),
  })
  .refine(
    ({ endpoints, models }) => models.every((model) => endpoints.some(({ id }) => id === model.endpoint)),
    'A model names an endpoint that is not listed',
  );
export type ModelsSettings = z.infer<typeof modelsSettings>;

const capRaise = z.object({ cap: z.enum(caps), to: z.number().min(0) });
export type CapRaise = z.infer<typeof capRaise>;

/** Of a file that the player picks to import. The mod's own is a few thousand. */
export const MAX_IMPORT_BYTES = 500_000;

export const modelsCommands = {
  /** Answers the new endpoint's id. */
  'models.addEndpoint': command(z.object({ preset: presetId }), returns<string>()),
  'models.editEndpoint': command(z.object({ id, name: name.optional(), baseUrl: pasted.optional() })),
  'models.removeEndpoint': command(z.object({ id })),
  /** An empty key removes the saved one. `baseUrl` is an address that was typed with the key. */
  'models.setKey': command(z.object({ id, key: pasted, baseUrl: pasted.optional() })),
  'models.list': command(z.object({ id }), returns<string[]>()),
  /** Answers the new model's id. */
  'models.add': command(z.object({ endpoint: id, model: name.min(1) }), returns<string>()),
  'models.edit': command(z.object({ id, patch: modelFields.partial() })),
  'models.remove': command(z.object({ id })),
  'models.assign': command(z.object({ role, id: id.optional() })),
  /** Answers when the test is over; its progress and result are in the state. */
  'models.test': command(z.object({ id })),
  'models.cancelTest': command(z.object({ id })),
  'models.setBudget': command(budgetSchema.partial()),
  /** Takes what a notice offered: see `offeredRaise`. It never lowers a cap. */
  'models.raiseBudget': command(capRaise),
  'models.resetSpending': command(noInput),
  /** From the mod's settings file, or one that the player picks. Answers what was imported and left out. */
  'models.import': command(
    z.object({
      picked: z
        .object({ name: z.string().max(1000), base64: z.string().max(MAX_IMPORT_BYTES * 1.5) })
        .optional(),
    }),
    returns<Notice[]>(),
  ),
};

export interface KeyStatus {
  /** `locked`: in a keyring that can't be opened from here. `otherHost`: entered for another address. */
  place: 'keyring' | 'file' | 'locked' | 'otherHost';
  /** The last four characters of a long key. */
  ending: string;
}

export type CheckResult =
  | { status: 'waiting' | 'running' | 'skipped' }
  | { status: 'passed'; ms: number }
  | { status: 'failed'; notice: Notice };

/** What the endpoint reported or trying showed. */
export interface ModelFacts {
  format?: AnswerFormat;
  contextWindow?: number;
  /** What holds where the player enters no price. */
  foundPricing: Pricing;
  /** It counts at the assumed prices. */
  unpriced: boolean;
}

/** A request that will be tried again. */
export interface ProviderWait {
  model: string;
  rateLimited: boolean;
  /** In milliseconds since 1970. */
  until: number;
}

export interface ModelsState {
  /** The play model has passed its test. */
  ready: boolean;
  /** The name of the model that each role uses. */
  inUse: Partial<Record<Role, string>>;
  /** What counts against `settings.models.budget`. */
  spent: Usage;
  /** By local servers that the budget leaves out. */
  spentLocally: Usage;
  /** When spending was last reset. */
  since?: string;
  /** The cap that is nearest to being reached. */
  nearestCap?: { cap: Cap; used: number; limit: number };
  /** By endpoint id. */
  keys: Record<string, KeyStatus>;
  keyring: boolean;
  /** By model id. */
  facts: Record<string, ModelFacts>;
  tests: Record<string, Record<Check, CheckResult>>;
  /** The mod's settings file is on this machine. */
  canImport: boolean;
  waiting: ProviderWait[];
}
