import { z } from 'zod';
import type { Notice } from '../notice';
import type { Usage } from '../usage';
import { command, noInput, returns } from './define';

export const presetId = z.enum([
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

const id = z.string().max(100);
const name = z.string().trim().max(200);
const pasted = z.string().max(4000);
const price = z.number().min(0).max(100_000);

/** US dollars for a million tokens. */
export const pricesSchema = z.object({ prompt: price, completion: price, cached: price.optional() });
export type Prices = z.infer<typeof pricesSchema>;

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
  /** The checks of Test that it has passed since it was last edited. */
  verified: z.array(z.enum(['chat', 'play'])),
});
export type SavedModel = z.infer<typeof savedModel>;
export type Check = SavedModel['verified'][number];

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
  /** Makes room under each cap that is reached or nearly so. */
  'models.raiseBudget': command(noInput),
  'models.resetSpending': command(noInput),
  /** From the mod's settings file, or one that the player picks. Answers what was imported and left out. */
  'models.import': command(z.object({ pick: z.boolean() }), returns<Notice[]>()),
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
  prices?: Prices;
  /** Counts against the budget but has no price, so the money cap is off for it. */
  unpriced: boolean;
}

export interface ModelsState {
  /** The play model has passed its test. */
  ready: boolean;
  /** The name of the model that each role uses. */
  inUse: Partial<Record<z.infer<typeof role>, string>>;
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
  canPickFile: boolean;
}
