import type { AnswerFormat, PresetId } from './contract/models';

/** Parts of a request that some endpoints refuse or ignore. */
export const requestFeatures = [
  'schema',
  'tool',
  'forcedTool',
  'jsonMode',
  'systemRole',
  'stream',
  'streamUsage',
  'maxTokens',
  'largeCap',
  'thinkingOff',
  'thinkingBudget',
  'thinking',
] as const;
export type RequestFeature = (typeof requestFeatures)[number];

/** Which fields set the thinking level. */
export type ThinkingDialect =
  'effort' | 'type' | 'typeAndEffort' | 'reasoning' | 'enable' | 'template' | 'budget' | 'adaptive';

export interface Preset {
  name: string;
  /** The usual address first, then those of other regions and plans, or a local server's other port. */
  addresses: string[];
  /** Where keys are made, for each address in turn. */
  keyPages?: string[];
  /** Hosts of its console and chat site, which get pasted in place of the API address. */
  sites?: string[];
  local?: boolean;
  /** The way of asking that is tried first. */
  format: AnswerFormat;
  thinking: ThinkingDialect;
  lacks?: RequestFeature[];
  /** Assumed until the endpoint reports its own. */
  contextWindow?: number;
  /** Its 429 speaks of quota and billing when it only means "slow down". */
  quotaMeansRate?: boolean;
  /** `max_tokens` does not cover thinking. */
  capExcludesThinking?: boolean;
  /** Sent with a JSON schema. */
  schemaFields?: object;
  /** Listing models takes Anthropic's own headers. */
  anthropicHeaders?: boolean;
}

const localServer = { local: true, format: 'schema', contextWindow: 4096 } as const;

export const presets: Record<PresetId, Preset> = {
  deepseek: {
    name: 'DeepSeek',
    addresses: ['https://api.deepseek.com'],
    keyPages: ['https://platform.deepseek.com/api_keys'],
    sites: ['deepseek.com', 'platform.deepseek.com', 'chat.deepseek.com', 'api-docs.deepseek.com'],
    format: 'tool',
    thinking: 'typeAndEffort',
    lacks: ['schema'],
  },
  openai: {
    name: 'OpenAI',
    addresses: ['https://api.openai.com/v1'],
    keyPages: ['https://platform.openai.com/api-keys'],
    sites: ['openai.com', 'platform.openai.com', 'chat.openai.com', 'chatgpt.com'],
    format: 'schema',
    thinking: 'effort',
    lacks: ['maxTokens'],
  },
  openrouter: {
    name: 'OpenRouter',
    addresses: ['https://openrouter.ai/api/v1'],
    keyPages: ['https://openrouter.ai/settings/keys'],
    sites: ['openrouter.ai'],
    format: 'tool',
    thinking: 'reasoning',
    schemaFields: { provider: { require_parameters: true } },
  },
  qwen: {
    name: 'Qwen',
    addresses: [
      'https://dashscope.aliyuncs.com/compatible-mode/v1',
      'https://dashscope-intl.aliyuncs.com/compatible-mode/v1',
    ],
    keyPages: ['https://bailian.console.aliyun.com/', 'https://modelstudio.console.alibabacloud.com/'],
    sites: ['bailian.console.aliyun.com', 'modelstudio.console.alibabacloud.com', 'chat.qwen.ai'],
    format: 'tool',
    thinking: 'enable',
    quotaMeansRate: true,
    capExcludesThinking: true,
  },
  kimi: {
    name: 'Kimi',
    addresses: ['https://api.moonshot.cn/v1', 'https://api.moonshot.ai/v1'],
    keyPages: ['https://platform.kimi.com/console/api-keys', 'https://platform.kimi.ai/console/api-keys'],
    sites: [
      'platform.moonshot.cn',
      'platform.moonshot.ai',
      'platform.kimi.ai',
      'platform.kimi.com',
      'kimi.com',
    ],
    format: 'tool',
    thinking: 'type',
  },
  glm: {
    name: 'GLM',
    addresses: [
      'https://open.bigmodel.cn/api/paas/v4',
      'https://api.z.ai/api/paas/v4',
      'https://api.z.ai/api/coding/paas/v4',
    ],
    keyPages: ['https://bigmodel.cn/usercenter/proj-mgmt/apikeys', 'https://z.ai/manage-apikey/apikey-list'],
    sites: ['bigmodel.cn', 'open.bigmodel.cn', 'z.ai', 'chat.z.ai', 'chatglm.cn'],
    format: 'tool',
    thinking: 'typeAndEffort',
    lacks: ['schema', 'forcedTool'],
  },
  siliconflow: {
    name: 'SiliconFlow',
    addresses: ['https://api.siliconflow.cn/v1', 'https://api.siliconflow.com/v1'],
    keyPages: ['https://cloud.siliconflow.cn/account/ak', 'https://cloud.siliconflow.com/account/ak'],
    sites: ['siliconflow.cn', 'cloud.siliconflow.cn', 'siliconflow.com', 'cloud.siliconflow.com'],
    format: 'tool',
    thinking: 'enable',
    capExcludesThinking: true,
  },
  gemini: {
    name: 'Gemini',
    addresses: ['https://generativelanguage.googleapis.com/v1beta/openai'],
    keyPages: ['https://aistudio.google.com/apikey'],
    sites: ['aistudio.google.com', 'gemini.google.com', 'ai.google.dev'],
    format: 'schema',
    thinking: 'effort',
    quotaMeansRate: true,
  },
  anthropic: {
    name: 'Anthropic',
    addresses: ['https://api.anthropic.com/v1'],
    keyPages: ['https://platform.claude.com/settings/keys'],
    sites: ['anthropic.com', 'console.anthropic.com', 'platform.claude.com', 'claude.ai'],
    format: 'tool',
    thinking: 'budget',
    lacks: ['schema', 'jsonMode'],
    anthropicHeaders: true,
  },
  ollama: {
    ...localServer,
    name: 'Ollama',
    addresses: ['http://localhost:11434/v1'],
    thinking: 'effort',
    lacks: ['forcedTool'],
  },
  lmstudio: {
    ...localServer,
    name: 'LM Studio',
    addresses: ['http://localhost:1234/v1'],
    thinking: 'effort',
    lacks: ['forcedTool', 'jsonMode'],
  },
  koboldcpp: {
    ...localServer,
    name: 'KoboldCPP',
    addresses: ['http://localhost:5001/v1'],
    thinking: 'effort',
  },
  llamacpp: {
    ...localServer,
    name: 'llama.cpp',
    addresses: ['http://localhost:8080/v1', 'http://localhost:9931/v1'],
    thinking: 'template',
  },
  vllm: { ...localServer, name: 'vLLM', addresses: ['http://localhost:8000/v1'], thinking: 'template' },
  custom: { name: '', addresses: [], format: 'tool', thinking: 'effort' },
};

export const presetIds = Object.keys(presets) as PresetId[];
