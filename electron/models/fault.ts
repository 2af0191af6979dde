import { Problem } from '#shared/notice';
import type { Preset } from '#shared/presets';
import type { Target } from './target';

const PASSING = ['rate', 'server', 'dropped', 'timeout', 'unreachable'] as const;

export type Cause =
  | (typeof PASSING)[number]
  | 'address'
  | 'page'
  | 'redirect'
  | 'key'
  | 'credit'
  | 'model'
  | 'context'
  | 'request'
  | 'tooLarge';

/** What a provider sent with an error. */
export interface Refusal {
  status?: number;
  body?: unknown;
  retryAfterMs?: number;
}

const DETAIL_LENGTH = 500;
/** Local servers get dummy keys like `x`. Hiding one would garble the provider's words. */
const LEAST_SECRET_LENGTH = 4;

function wordsOf(body: unknown, depth = 0): string {
  if (typeof body === 'string') return body;
  if (typeof body !== 'object' || !body || depth > 4) return '';
  const { error, message, msg, detail, 0: first } = body as Record<string, unknown>;
  const words = [error, message, msg, detail, first].map((part) => wordsOf(part, depth + 1)).find(Boolean);
  return words ?? JSON.stringify(body);
}

function everything(body: unknown): string {
  return (typeof body === 'string' ? body : (JSON.stringify(body) ?? '')).slice(0, 8000);
}

/** A request that failed, with the provider's own words. */
export class Fault extends Problem {
  /** The whole error body, codes included. */
  readonly said: string;

  constructor(
    readonly kind: Cause,
    target: Target,
    readonly refusal: Refusal = {},
  ) {
    const { addresses } = target.preset;
    const others = addresses.filter((address) => address !== target.baseUrl).join(', ');
    const elsewhere = (kind === 'key' || kind === 'credit') && addresses.length > 1;
    const hide = (text: string): string =>
      target.redact(target.key.length >= LEAST_SECRET_LENGTH ? text.replaceAll(target.key, '[key]') : text);
    const words = wordsOf(refusal.body).trim();
    const detail = hide(isWebPage(words) ? '' : words).slice(0, DETAIL_LENGTH);
    super({
      message: {
        key: elsewhere ? `models.fault.${kind}Elsewhere` : `models.fault.${kind}`,
        params: { address: target.baseUrl, others },
      },
      detail: detail || (refusal.status ? `HTTP ${refusal.status}` : undefined),
      next: kind === 'credit' || PASSING.some((cause) => cause === kind) ? 'resume' : 'openSettings',
    });
    this.said = hide(everything(refusal.body));
  }

  /** The same request may work a little later. */
  get passing(): boolean {
    return PASSING.some((cause) => cause === this.kind);
  }
}

const isWebPage = (text: string): boolean => /^\s*<(!doctype|html|head|body|\?xml)/i.test(text);

const NO_CREDIT =
  /(\b|_)balance(\b|_)|arrearage|spend(ing)?.(limit|cap)|usage.limit|recharge|(insufficient|more|no|out of|prepayment) credit|exceeded_current_quota|"1113"|limit: 0\b|PerDay|余额|欠费/i;
const OVERFLOW =
  /context.(length|size|window|limit)|maximum context|(prompt|input).{0,40}(too long|exceed)|model token limit|range of input length|max_seq_len|n_ctx/i;
const NO_MODEL =
  /model.{0,120}(not.(found|exist|available|loaded)|n't exist)|(unknown|invalid|unsupported|not a valid|no such).model|no models? loaded|模型不存在/i;

function causeOf({ status, body, retryAfterMs }: Refusal, preset: Preset): Cause {
  const said = everything(body);
  const serverSide = status !== undefined && (status >= 500 || status === 408 || status === 409);
  if (status === 402) return retryAfterMs === undefined ? 'credit' : 'rate';
  if (isWebPage(said)) return serverSide ? 'server' : status === 429 ? 'rate' : 'page';
  if (!serverSide && NO_CREDIT.test(said)) return 'credit';
  const toldToWait = retryAfterMs !== undefined && !/insufficient|billing/i.test(said);
  const throttled =
    preset.quotaMeansRate || toldToWait || /rate.?limit|RESOURCE_EXHAUSTED|aliyun|per.?min/i.test(said);
  if (!serverSide && !throttled && /quota|billing/i.test(said)) return 'credit';
  if (status === 429) return 'rate';
  if (status === 401) return 'key';
  if (status === 413 || OVERFLOW.test(said)) return 'context';
  if (serverSide) return 'server';
  if (NO_MODEL.test(said)) return 'model';
  if (status === 403 || /api.?key|unauthori[sz]ed|authenticat/i.test(said)) return 'key';
  if (status === 404 || status === 405 || /unexpected endpoint|no such route/i.test(said)) return 'address';
  return /overloaded|rate.?limit/i.test(said) ? 'rate' : 'request';
}

function delayOf(headers: Headers | undefined, body: unknown): number | undefined {
  const given =
    headers?.get('retry-after') ?? /(?:retryDelay":"|retry in )([\d.]+)s/i.exec(everything(body))?.[1];
  if (!given) return undefined;
  const ms = Number.isNaN(Number(given)) ? Date.parse(given) - Date.now() : Number(given) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

/** Judges by the body as well as the status: providers send the same status for unlike things. */
export function providerFault(target: Target, body: unknown, status?: number, headers?: Headers): Fault {
  const code = Number(/"(?:code|status)":"?([45]\d\d)\b/.exec(everything(body))?.[1]);
  const refusal = { status: status ?? (code || undefined), body, retryAfterMs: delayOf(headers, body) };
  return new Fault(causeOf(refusal, target.preset), target, refusal);
}

export function networkFault(target: Target, error: unknown): Fault {
  let root = error;
  while (root instanceof Error && root.cause) root = root.cause;
  const body = root instanceof Error ? root.message || (root as NodeJS.ErrnoException).code : String(root);
  if (/redirect/i.test(body ?? '')) return new Fault('redirect', target);
  return new Fault(
    /closed|reset|terminated|EMPTY_RESPONSE|INCOMPLETE/i.test(body ?? '') ? 'dropped' : 'unreachable',
    target,
    { body },
  );
}
