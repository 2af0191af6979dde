import type { AnswerFormat, ThinkingLevel } from '#shared/contract/models';
import type { Preset, RequestFeature, ThinkingDialect } from '#shared/presets';
import type { Fault } from './fault';
import type { Asking } from './request-body';

export type Lacks = ReadonlySet<RequestFeature>;
type Effort = Exclude<ThinkingLevel, 'auto'>;

/** Room for the answer and the thinking before it. */
export const OUTPUT_CAP: Record<ThinkingLevel, number> = {
  off: 2048,
  low: 4096,
  medium: 8192,
  high: 16_384,
  auto: 8192,
};
/** The smallest thinking budget that Anthropic takes. */
const LEAST_BUDGET = 1024;

const switchOf = (level: Effort): object => ({
  thinking: { type: level === 'off' ? 'disabled' : 'enabled' },
});
const effortOf = (level: Effort): string => (level === 'off' ? 'none' : level);

const dialects: Record<ThinkingDialect, (level: Effort, budget: number) => object> = {
  effort: (level) => ({ reasoning_effort: effortOf(level) }),
  type: switchOf,
  typeAndEffort: (level) => ({
    ...switchOf(level),
    ...(level !== 'off' && { reasoning_effort: level === 'low' ? 'low' : 'high' }),
  }),
  reasoning: (level) => ({ reasoning: { effort: effortOf(level) } }),
  enable: (level, budget) =>
    level === 'off' ? { enable_thinking: false } : { enable_thinking: true, thinking_budget: budget },
  template: (level) => ({
    chat_template_kwargs: { enable_thinking: level !== 'off', thinking: level !== 'off' },
  }),
  budget: (level, budget) =>
    level === 'off' || budget < LEAST_BUDGET
      ? switchOf('off')
      : { thinking: { type: 'enabled', budget_tokens: budget } },
};

/** The fields for streaming, the output cap and the thinking level, as this endpoint takes them. */
export function tuningFields(preset: Preset, lacks: Lacks, level: ThinkingLevel, outputCap: number): object {
  const budget = Math.floor(outputCap / 2);
  const alwaysThinks = level === 'off' && lacks.has('thinkingOff');
  // A model with no off switch can still be asked for little effort.
  const dialect = alwaysThinks && preset.thinking === 'type' ? 'effort' : preset.thinking;
  const thinking =
    level === 'auto' || lacks.has('thinking') ? {} : dialects[dialect](alwaysThinks ? 'low' : level, budget);
  const apart = preset.capExcludesThinking && 'thinking_budget' in thinking;
  const stream = !lacks.has('stream');
  return {
    stream,
    ...(stream && !lacks.has('streamUsage') && { stream_options: { include_usage: true } }),
    [lacks.has('maxTokens') ? 'max_completion_tokens' : 'max_tokens']: apart ? outputCap - budget : outputCap,
    ...thinking,
  };
}

export const formatOf = (asking: Asking): AnswerFormat =>
  asking === 'forcedTool' ? 'tool' : asking === 'jsonMode' ? 'json' : asking;

function firstHandled(ways: Asking[], lacks: Lacks): Asking {
  const handled = (way: Asking): boolean =>
    way === 'json' || !(lacks.has(way) || (way === 'forcedTool' && lacks.has('tool')));
  return ways.find(handled) ?? 'json';
}

export const usualAsking = (preferred: AnswerFormat, lacks: Lacks): Asking =>
  firstHandled([preferred, 'schema', 'tool'], lacks);

export const constrainedAsking = (lacks: Lacks): Asking =>
  firstHandled(['schema', 'forcedTool', 'jsonMode', 'tool'], lacks);

const NAMED_BY: Partial<Record<Asking, RegExp>> = {
  tool: /tool|function.?call|jinja/i,
  forcedTool: /tool|function.?call|jinja/i,
  schema: /response.format|schema|grammar|structured|guided|requested parameters/i,
  jsonMode: /response.format|json/i,
};
const THINKING_FIELDS = [
  'reasoning_effort',
  'reasoning',
  'thinking',
  'enable_thinking',
  'chat_template_kwargs',
];

export const setsThinking = (sent: object): boolean => THINKING_FIELDS.some((field) => field in sent);

/** It objects to something in the request, without saying what. */
export const vague = ({ notice: { detail = '' } }: Fault): boolean =>
  /param|argument|field|support|(bad|invalid).request|参数|^HTTP 4/i.test(detail);

/** The part of the request that an error complains of, if the request can do without it. */
export function refusedFeature(
  fault: Fault,
  sent: object,
  level: ThinkingLevel,
  asking: Asking,
): RequestFeature | undefined {
  const { kind, said } = fault;
  // An overflow may count the output cap. Where it names no window to fit, a small cap is worth a try.
  if (
    kind === 'context' &&
    !windowNamedIn(fault) &&
    'max_tokens' in sent &&
    Number(sent.max_tokens) > OUTPUT_CAP.off
  )
    return 'largeCap';
  // Some servers refuse a field with a 404 or a 500.
  const aboutAField =
    ['address', 'model', 'server'].includes(kind) &&
    /support|require|not allowed|unrecogni[sz]ed/i.test(said);
  if (kind !== 'request' && !aboutAField) return undefined;
  if (asking !== 'json' && NAMED_BY[asking]?.test(said)) return asking;
  if ('stream_options' in sent && /stream_options|include_usage/.test(said)) return 'streamUsage';
  if (/\bstream(ing)?\b/i.test(said) && /support|allowed|verified/i.test(said)) return 'stream';
  if (/system.{0,3}(role|message|prompt)|developer instruction|roles must alternate/i.test(said))
    return 'systemRole';
  if (/max.(completion.|output.)?tokens/i.test(said)) {
    return 'max_tokens' in sent && /max_completion_tokens/.test(said) ? 'maxTokens' : 'largeCap';
  }
  if (!setsThinking(sent) || !/reasoning|think|effort|budget|chat_template/i.test(said)) return undefined;
  const unknownField =
    /unknown (param|field|name)|unrecogni[sz]ed|unsupported param|extra|does not support think/i.test(said);
  return level === 'off' && !unknownField ? 'thinkingOff' : 'thinking';
}

/** The window that an overflow error names. */
export function windowNamedIn({ kind, said }: Fault): number | undefined {
  const named =
    /(?:n_ctx|context (?:length|size|window)(?: is| of)?(?: only)?|token limit|tokens >)\W{1,4}(\d{3,8})/i.exec(
      said,
    );
  return kind === 'context' && named ? Number(named[1]) : undefined;
}
