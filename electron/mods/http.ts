import { Agent, type IncomingMessage, request } from 'node:http';
import { Problem } from '#shared/notice';
import { parseJson } from '../platform/json';

/** The largest real reply, a mod's card data, is about 1 MB. */
export const MAX_REPLY_BYTES = 16 * 1024 * 1024;
const DEFAULT_TIMEOUT_MS = 10_000;
/** Shorter than any server's own limit, so that a Move is not written to a socket that is being closed. */
const IDLE_SOCKET_MS = 4000;

export interface HttpOptions {
  /** Sent as JSON in a POST. Without it the request is a GET. */
  body?: unknown;
  /** For the whole exchange. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** Talks to one mod over kept connections, never through a proxy. Failures are Problems; an abort throws its reason. */
export class GameHttp {
  private readonly agent = new Agent({ keepAlive: true, noDelay: true, timeout: IDLE_SOCKET_MS });

  /** `url` has no path, such as `http://127.0.0.1:8080`. */
  constructor(readonly url: string) {}

  /** Any status is a reply. `json` is undefined for an empty body. */
  async json(path: string, options?: HttpOptions): Promise<{ status: number; json: unknown }> {
    const { status, bytes } = await this.bytes(path, options);
    return { status, json: bytes.length > 0 ? parseJson(new TextDecoder().decode(bytes)) : undefined };
  }

  async bytes(path: string, options: HttpOptions = {}): Promise<{ status: number; bytes: Buffer }> {
    const { body, signal, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
    signal?.throwIfAborted();
    const exchange = new AbortController();
    const abort = (): void => exchange.abort();
    const deadline = setTimeout(abort, timeoutMs);
    signal?.addEventListener('abort', abort);
    try {
      const response = await this.open(path, exchange.signal, body);
      return { status: response.statusCode ?? 0, bytes: await this.readBody(response) };
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof Problem) throw error;
      const key = exchange.signal.aborted ? 'games.noAnswer' : 'games.unreachable';
      throw new Problem({ message: { key, params: { url: this.url } } });
    } finally {
      clearTimeout(deadline);
      signal?.removeEventListener('abort', abort);
    }
  }

  /** Resolves when the headers are in, with no deadline: for a stream. */
  open(path: string, signal: AbortSignal, body?: unknown): Promise<IncomingMessage> {
    const text = body === undefined ? undefined : JSON.stringify(body);
    const post = text && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'Content-Length': Buffer.byteLength(text) },
    };
    return new Promise((resolve, reject) => {
      request(this.url + path, { agent: this.agent, signal, ...post }, resolve)
        .on('error', reject)
        .end(text);
    });
  }

  close(): void {
    this.agent.destroy();
  }

  private async readBody(response: IncomingMessage): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) {
        const params = { url: this.url, megabytes: MAX_REPLY_BYTES / 2 ** 20 };
        throw new Problem({ message: { key: 'games.replyTooLarge', params } });
      }
      chunks.push(chunk);
    }
    return Buffer.concat(chunks, size);
  }
}
