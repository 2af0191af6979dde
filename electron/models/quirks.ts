import type { AnswerFormat, ThinkingLevel } from '#shared/contract/models';
import type { Preset, RequestFeature, ThinkingDialect } from '#shared/presets';
import type { ProviderFault } from './fault';
import type { AskingMode } from './request-body';

export type LackedFeatures = ReadonlySet<RequestFeature>;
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
/** The smallest that SiliconFlow takes. */
const LEAST_SEPARATE_BUDGET = 128;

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
  enable: (level) => ({ enable_thinking: level !== 'off' }),
  template: (level) => ({
    chat_template_kwargs: { enable_thinking: level !== 'off', thinking: level !== 'off' },
  }),
  budget: (level, budget) =>
    level === 'off' || budget < LEAST_BUDGET
      ? switchOf('off')
      : { thinking: { type: 'enabled', budget_tokens: budget } },
  adaptive: (level) =>
    level === 'off' ? switchOf('off') : { thinking: { type: 'adaptive' }, output_config: { effort: level } },
};

/** A model with no off switch can still be asked for little effort, in some dialects by other fields. */
const WITHOUT_OFF_SWITCH: Partial<Record<ThinkingDialect, ThinkingDialect>> = {
  type: 'effort',
  budget: 'adaptive',
};

/** The level that is asked for, once a model has refused to stop thinking. */
export const levelSent = (level: ThinkingLevel, lacks: LackedFeatures): ThinkingLevel =>
  level === 'off' && lacks.has('thinkingOff') ? 'low' : level;

function thinkingFields(
  preset: Preset,
  lacks: LackedFeatures,
  wanted: ThinkingLevel,
  budget: number,
): object {
  const level = levelSent(wanted, lacks);
  if (level === 'auto' || lacks.has('thinking')) return {};
  const substitute = level !== wanted || lacks.has('thinkingBudget');
  return dialects[(substitute && WITHOUT_OFF_SWITCH[preset.thinking]) || preset.thinking](level, budget);
}

/** The fields for streaming, the output cap and the thinking level, as this endpoint takes them. */
export function tuningFields(
  preset: Preset,
  lacks: LackedFeatures,
  level: ThinkingLevel,
  outputCap: number,
): object {
  const budget = Math.max(LEAST_SEPARATE_BUDGET, Math.floor(outputCap / 2));
  // Sent at every level, since a model may think by default or ignore the switch.
  const apart = preset.capExcludesThinking && !lacks.has('thinkingBudget');
  const stream = !lacks.has('stream');
  return {
    stream,
    ...(stream && !lacks.has('streamUsage') && { stream_options: { include_usage: true } }),
    [lacks.has('maxTokens') ? 'max_completion_tokens' : 'max_tokens']: apart ? outputCap - budget : outputCap,
    ...thinkingFields(preset, lacks, level, budget),
    ...(apart && { thinking_budget: budget }),
  };
}

export const formatOf = (asking: AskingMode): AnswerFormat =>
  asking === 'forcedTool' ? 'tool' : asking === 'jsonMode' ? 'json' : asking;

function firstHandled(ways: AskingMode[], lacks: LackedFeatures): AskingMode {
  const handled = (way: AskingMode): boolean =>
    way === 'json' || !(lacks.has(way) || (way === 'forcedTool' && lacks.has('tool')));
  return ways.find(handled) ?? 'json';
}

export const usualAsking = (preferred: AnswerFormat, lacks: LackedFeatures): AskingMode =>
  firstHandled([preferred, 'schema', 'tool'], lacks);

export const constrainedAsking = (lacks: LackedFeatures): AskingMode =>
  firstHandled(['schema', 'forcedTool', 'jsonMode', 'tool'], lacks);

const NAMED_BY: Partial<Record<AskingMode, RegExp>> = {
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

const setsThinking = (sent: object): boolean => THINKING_FIELDS.some((field) => field in sent);

/** It objects to something in the request, without saying what. */
const vague = ({ notice: { detail = '' } }: ProviderFault): boolean =>
  /param|argument|field|support|(bad|invalid).request|参数|^HTTP 4/i.test(detail);

/** The part of the request that an error complains of, if the request can do without it. */
export function refusedFeature(
  fault: ProviderFault,
  sent: object,
  level: ThinkingLevel,
  asking: AskingMode,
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
    ['address', 'model', 'server', 'denied'].includes(kind) &&
    /support|require|not allowed|unrecogni[sz]ed/i.test(said);
  if (kind !== 'request' && !aboutAField) return undefined;
  if (asking !== 'json' && NAMED_BY[asking]?.test(said)) return asking;
  if ('stream_options' in sent && /stream_options|include_usage/.test(said)) return 'streamUsage';
  if (/\bstream(ing)?\b/i.test(said) && /support|allowed|verified/i.test(said)) return 'stream';
  if (/system.{0,3}(role|message|prompt)|developer instruction|roles must alternate/i.test(said))
    return 'systemRole';
  if (/budget|adaptive/i.test(said) && /"(budget_tokens|thinking_budget)":/.test(JSON.stringify(sent)))
    return 'thinkingBudget';
  if (/max.(completion.|output.)?tokens/i.test(said)) {
    return 'max_tokens' in sent && /max_completion_tokens/.test(said) ? 'maxTokens' : 'largeCap';
  }
  if (
    !setsThinking(sent) ||
    !/reasoning|think|effort|budget|chat_template|output_config|思考|推理/i.test(said)
  )
    return undefined;
  const unknownField =
    /unknown (param|field|name)|unrecogni[sz]ed|unsupported param|extra|does not support think/i.test(said);
  return level === 'off' && !unknownField ? 'thinkingOff' : 'thinking';
}

/**
 * What to give up next where an error names nothing, least loss first. `levelOptional` says that the level
 * is Spiremate's default, and `anyFormat` that formats are worth trying whatever the error's words.
 */
export function suspectedFeature(
  fault: ProviderFault,
  sent: object,
  level: ThinkingLevel,
  asking: AskingMode,
  { levelOptional, anyFormat }: { levelOptional: boolean; anyFormat: boolean },
): RequestFeature | undefined {
  if (fault.kind !== 'request') return undefined;
  if (setsThinking(sent) && level === 'off') return 'thinkingOff';
  if (setsThinking(sent) && levelOptional) return 'thinking';
  if ('thinking_budget' in sent && vague(fault)) return 'thinkingBudget';
  return asking !== 'json' && (anyFormat || vague(fault)) ? asking : undefined;
}

/** The window that an overflow error names. */
export function windowNamedIn({ kind, said }: ProviderFault): number | undefined {
  const named =
    /(?:n_ctx|context (?:length|size|window)(?: is| of)?(?: only)?|token limit|tokens >)\W{1,4}(\d{3,8})/i.exec(
      said,
    );
  return kind === 'context' && named ? Number(named[1]) : undefined;
}
