import type { Preset } from '#shared/presets';

/** The same request may work a little later. */
export const PASSING_CAUSES = ['rate', 'server', 'dropped', 'timeout', 'unreachable'] as const;

/** `request` and `denied` are the unexplained ones: about what was sent, and about who sent it. */
export type FaultCause =
  | (typeof PASSING_CAUSES)[number]
  | 'address'
  | 'gameMod'
  | 'page'
  | 'redirect'
  | 'key'
  | 'region'
  | 'credit'
  | 'model'
  | 'context'
  | 'filtered'
  | 'generation'
  | 'request'
  | 'denied'
  | 'tooLarge';

/** An error as it is judged. */
export interface ErrorEvidence {
  status?: number;
  /** The whole body, codes included. */
  said: string;
  /** Its message alone. */
  words: string;
  toldToWait: boolean;
}

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

const GAME_MOD = /"code":"not_found","message":"Route not found\."/;
const FAILED_GENERATION = /json_validate_failed|tool_use_failed|output_parse_failed|failed_generation/;
const FILTERED = anyOf(
  /content.?(filter|policy|management|moderation)|data.?inspection|invalid_prompt|prohibited.content/,
  /(was|been) flagged|inappropriate content|sensitive.(content|word|info)|exists risk|high risk|"1301"|敏感/,
);
const REGION = anyOf(
  /unsupported.(country|region|location)|(country|region|territory|location).{0,30}not (supported|allowed)/,
  /(not (available|supported|allowed)|unavailable|blocked) (in|from) (your|this) (country|region|location)/,
  /(地区|区域).{0,12}(不支持|不可用|限制)|不支持.{0,8}(地区|区域)/,
);
/** Unmistakable under any status. */
const NO_BALANCE = anyOf(
  /(insufficient|no|out of).(account.)?(balance|credit|funds)|balance.{0,20}(insufficient|too low|not enough|exhausted)/,
  /arrearage|余额不足|额度不足|欠费/,
);
const NO_CREDIT = anyOf(
  /(\b|_)balance(\b|_)|spend(ing)?.(limit|cap)|usage.limit|recharge|(more|prepayment) credit/,
  /exceeded_current_quota|"1113"|limit: 0\b|PerDay|余额/,
);
/** With 401 or 403 these can't mean "slow down". */
const SPENT = /credit|quota|billing|payment|key limit|额度/i;
const THROTTLED = /rate.?limit|RESOURCE_EXHAUSTED|aliyun|per.?min/i;
const BAD_KEY = /api.?key|\b(key|token)\b|unauthori[sz]ed|authenticat|credential|密钥|令牌/i;
const OVERFLOW = anyOf(
  /context.(length|size|window|limit)|maximum context|(prompt|input).{0,40}(too long|exceed)/,
  /model token limit|range of input length|max_seq_len|n_ctx/,
);
/** Unmistakable under any status. */
const UNKNOWN_MODEL = anyOf(
  /model_not_found|model.{0,120}(not.exist|n't exist)|(unknown|invalid|unsupported|not a valid|no such).model/,
  /no available channel|无可用渠道|模型不存在/,
);
const NO_MODEL = /model.{0,120}not.(found|available|loaded)|no models? loaded/i;
const NO_ROUTE = /unexpected endpoint|no such route/i;
const PLAIN_NOT_FOUND = /^$|^\{|not.?found|route|\burl\b|path|cannot (get|post)|not allowed/i;

export const isWebPage = (text: string): boolean => /^\s*<(!doctype|html|head|body|\?xml)/i.test(text);

function byStatusAlone(status: number | undefined): 'rate' | 'timeout' | 'server' | undefined {
  if (status === 429) return 'rate';
  // A gateway gave up waiting, while the model may have worked on.
  if (status === 504 || status === 524) return 'timeout';
  return status && (status >= 500 || status === 408 || status === 409) ? 'server' : undefined;
}

/** Judges by the body as well as the status: providers send the same status for unlike things. */
export function causeOf({ status, said, words, toldToWait }: ErrorEvidence, preset: Preset): FaultCause {
  const passing = byStatusAlone(status);
  if (isWebPage(said)) return passing ?? 'page';
  if (GAME_MOD.test(said)) return 'gameMod';
  // These two quote the prompt or the reply, in which any other word could stand.
  if (FAILED_GENERATION.test(said)) return 'generation';
  if (FILTERED.test(said)) return 'filtered';
  if (status === 402) return toldToWait ? 'rate' : 'credit';
  if (NO_BALANCE.test(said)) return 'credit';
  if (REGION.test(said)) return 'region';
  if (UNKNOWN_MODEL.test(said)) return 'model';
  if (passing && passing !== 'rate') return OVERFLOW.test(said) ? 'context' : passing;

  const forbidden = status === 401 || status === 403;
  if (NO_CREDIT.test(said) || (forbidden && SPENT.test(said))) return 'credit';
  const throttled =
    preset.quotaMeansRate || THROTTLED.test(said) || (toldToWait && !/insufficient|billing/i.test(said));
  if (!throttled && /quota|billing/i.test(said)) return 'credit';
  if (passing) return passing;
  if (status === 401) return 'key';
  if (status === 413 || OVERFLOW.test(said)) return 'context';
  if (NO_MODEL.test(said) || (status === 404 && /\bmodel\b/i.test(words))) return 'model';
  if (/overloaded|rate.?limit/i.test(said)) return 'rate';
  if (status === 403) return BAD_KEY.test(said) ? 'key' : 'denied';
  if (/api.?key|unauthori[sz]ed|authenticat/i.test(said)) return 'key';
  if (status === 404 || status === 405) return PLAIN_NOT_FOUND.test(words) ? 'address' : 'denied';
  return NO_ROUTE.test(said) ? 'address' : 'request';
}
