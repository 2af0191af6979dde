import { Problem } from '#shared/notice';
import { jsonIn } from '../storage/json-in';
import type { Connection } from './connection';
import { causeOf, type FaultCause, isWebPage, PASSING_CAUSES } from './fault-cause';

/** What a provider sent with an error. */
export interface ErrorResponse {
  status?: number;
  body?: unknown;
  retryAfterMs?: number;
}

const DETAIL_LENGTH = 500;
const JUDGED_LENGTH = 8000;
/** Local servers get dummy keys like `x`. Hiding one would garble the provider's words. */
const LEAST_SECRET_LENGTH = 4;
/** An identifier such as `model_not_found` or `1113`, in which no sentence fits. */
const ERROR_CODE = /"(?:code|type)":"?([a-z]{1,20}(?:[_.][a-z]{1,20}){1,5}|\d{4,6})[",}]/i;

/** A gateway's own message is followed by that of the provider behind it. */
function wordsOf(body: unknown, depth = 0): string {
  const json = typeof body === 'string' && /^\s*[[{]/.test(body) ? (jsonIn(body) ?? body) : body;
  if (typeof json === 'string') return json.trim();
  if (typeof json !== 'object' || !json || depth > 6) return '';
  const { error, message, msg, detail, metadata, 0: first } = json as Record<string, unknown>;
  const own = [error, message, msg, detail, first].map((part) => wordsOf(part, depth + 1)).find(Boolean);
  const behind = wordsOf((metadata as { raw?: unknown } | null | undefined)?.raw, depth + 1);
  return [own, behind].filter(Boolean).join(': ') || JSON.stringify(json);
}

function everything(body: unknown): string {
  return (typeof body === 'string' ? body : (JSON.stringify(body) ?? '')).slice(0, JUDGED_LENGTH);
}

const isPassing = (kind: FaultCause): boolean => PASSING_CAUSES.some((cause) => cause === kind);

/** A request that failed. The provider's words may quote the prompt, so they stand only in `detail`. */
export class ProviderFault extends Problem {
  /** The whole error body, codes included. */
  readonly said: string;

  constructor(
    readonly kind: FaultCause,
    connection: Connection,
    readonly response: ErrorResponse = {},
  ) {
    const { preset, baseUrl, key } = connection;
    const others = preset.addresses.filter((address) => address !== baseUrl).join(', ');
    const elsewhere = (kind === 'key' || kind === 'credit') && !preset.local && preset.addresses.length > 1;
    const hide = (text: string): string =>
      connection.redact(key.length >= LEAST_SECRET_LENGTH ? text.replaceAll(key, '[key]') : text);
    const said = hide(everything(response.body));
    const words = wordsOf(response.body).slice(0, JUDGED_LENGTH);
    const status = response.status && `HTTP ${response.status}`;
    super({
      message: {
        key: elsewhere ? `models.fault.${kind}Elsewhere` : `models.fault.${kind}`,
        params: { address: baseUrl, others },
      },
      detail: hide(isWebPage(words) ? '' : words).slice(0, DETAIL_LENGTH) || status || undefined,
      code: [status, ERROR_CODE.exec(said)?.[1]].filter(Boolean).join(' ') || undefined,
      next: kind === 'credit' || isPassing(kind) ? 'resume' : 'openSettings',
    });
    this.said = said;
  }

  /** The same request may work a little later. */
  get passing(): boolean {
    return isPassing(this.kind);
  }

  /** The model may have worked on the request, so the provider may charge for it. */
  get maybeServed(): boolean {
    return ['timeout', 'dropped', 'generation', 'tooLarge'].includes(this.kind);
  }
}

function delayOf(headers: Headers | undefined, said: string): number | undefined {
  const header = headers?.get('retry-after');
  if (!header) {
    const [, minutes = 0, seconds] =
      /(?:retryDelay":"|(?:retry|try again) (?:in|after) )(?:(\d+)m)?(\d+(?:\.\d+)?) ?s/i.exec(said) ?? [];
    return seconds ? (Number(minutes) * 60 + Number(seconds)) * 1000 : undefined;
  }
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

export function providerFault(
  connection: Connection,
  body: unknown,
  httpStatus?: number,
  headers?: Headers,
): ProviderFault {
  const said = everything(body);
  const status = httpStatus ?? (Number(/"(?:code|status)":"?([45]\d\d)\b/.exec(said)?.[1]) || undefined);
  const retryAfterMs = delayOf(headers, said);
  const evidence = { status, said, words: wordsOf(body), toldToWait: retryAfterMs !== undefined };
  return new ProviderFault(causeOf(evidence, connection.preset), connection, { status, body, retryAfterMs });
}

/** Node's and Chromium's words for what happens to a connection that had been made. */
const SILENT = /(headers|body) timeout|read ETIMEDOUT|ERR_TIMED_OUT/i;
const BROKEN = /closed|reset|terminated|EPIPE|EMPTY_RESPONSE|INCOMPLETE|NETWORK_CHANGED|HTTP2|QUIC/i;

export function networkFault(connection: Connection, error: unknown): ProviderFault {
  let root = error;
  while (root instanceof Error && root.cause) root = root.cause;
  if (root instanceof ProviderFault) return root;
  const body =
    (root instanceof Error ? root.message || (root as NodeJS.ErrnoException).code : String(root)) ?? '';
  if (/redirect/i.test(body)) return new ProviderFault('redirect', connection);
  const kind = SILENT.test(body) ? 'timeout' : BROKEN.test(body) ? 'dropped' : 'unreachable';
  return new ProviderFault(kind, connection, { body });
}
