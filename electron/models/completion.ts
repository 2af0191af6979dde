import { setImmediate as nextTurn } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { jsonIn } from '../storage/json-in';
import type { Connection } from './connection';
import { networkFault, ProviderFault, providerFault } from './fault';
import { isWebPage } from './fault-cause';
import type { ModelReply } from './reply-reader';
import { isWholeReply, ReplyStream } from './reply-stream';

/** A reply that keeps trickling in is given up after this many silences' time. */
const SILENCES_IN_ALL = 10;
/** The wait for the usage, from a server that leaves a finished stream open. */
const AFTER_FINISH_MS = 3000;
/** One event, or a reply that isn't streamed, is parsed in one go. */
const MAX_EVENT_CHARACTERS = 2_000_000;
const EVENTS_IN_A_TURN = 200;

export interface ReplyDeadlines {
  /** For the first text, before which a model may think in silence. */
  firstMs: number;
  /** Between pieces of text. */
  silenceMs: number;
}

/** One request and what has come back for it, which is kept after a fault so that it can be counted. */
export class Completion {
  readonly stream: ReplyStream;
  /** How far the request may have come. A provider charges only for what reached the model. */
  reached: 'nothing' | 'endpoint' | 'model' = 'nothing';
  /** The reply came to its end. */
  ended = false;

  constructor(private readonly connection: Connection) {
    this.stream = new ReplyStream(connection);
  }

  /** Sends once. Throws a ProviderFault unless the reply came to its end, or the signal's reason. */
  async run(
    body: object,
    deadlines: ReplyDeadlines,
    signal: AbortSignal,
    onProgress: () => void,
  ): Promise<ModelReply> {
    const { stream, connection } = this;
    const { firstMs, silenceMs } = deadlines;
    const request = new AbortController();
    const abort = (): void => request.abort();
    let silence = setTimeout(abort, firstMs);
    const deadline = setTimeout(abort, firstMs + silenceMs * SILENCES_IN_ALL);
    signal.addEventListener('abort', abort);
    try {
      signal.throwIfAborted();
      await this.read(await this.send(body, request.signal), request.signal, () => {
        clearTimeout(silence);
        silence = setTimeout(abort, stream.finish ? AFTER_FINISH_MS : silenceMs);
        onProgress();
      });
      if (!stream.finish && stream.size === 0) throw new ProviderFault('dropped', connection);
    } catch (error) {
      signal.throwIfAborted();
      // A connection that fails after the finish has lost only the usage.
      if (error instanceof ProviderFault || !stream.finish) throw this.faultOf(error, request.signal.aborted);
    } finally {
      clearTimeout(silence);
      clearTimeout(deadline);
      signal.removeEventListener('abort', abort);
      abort();
    }
    this.ended = true;
    signal.throwIfAborted();
    return stream.reply;
  }

  private faultOf(error: unknown, timedOut: boolean): ProviderFault {
    const { connection, stream } = this;
    const fault = timedOut ? new ProviderFault('timeout', connection) : networkFault(connection, error);
    if (!fault.maybeServed && stream.size === 0)
      this.reached = fault.kind === 'unreachable' ? 'nothing' : 'endpoint';
    return fault;
  }

  private async send(body: object, signal: AbortSignal): Promise<Response> {
    const { OpenAI, APIError } = await import('openai');
    const { baseUrl, key, fetch } = this.connection;
    const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
    // A malformed one would make the client throw.
    delete process.env.OPENAI_CUSTOM_HEADERS;
    const client = new OpenAI({
      baseURL: baseUrl,
      apiKey: 'unused',
      maxRetries: 0,
      timeout: 2 ** 31 - 1,
      logLevel: 'off',
      // Our headers replace the client's, which it fills from OPENAI_* variables.
      fetch: (url, init) => fetch(url, { ...init, headers }),
    });
    signal.throwIfAborted();
    this.reached = 'model';
    try {
      return await client.post('/chat/completions', { body, signal }).asResponse();
    } catch (error) {
      if (!(error instanceof APIError) || !error.status) throw error;
      const said: unknown = error.error ?? error.message.replace(/^\d+ (status code \(no body\))?/, '');
      throw providerFault(this.connection, said, error.status as number, error.headers as Headers);
    }
  }

  /** Takes an event stream, or the whole reply at once from a server that doesn't stream. */
  private async read(response: Response, signal: AbortSignal, onProgress: () => void): Promise<void> {
    const { stream } = this;
    const events: string[] = [];
    const parser = createParser({ onEvent: ({ data }) => events.push(data.trim()) });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let sinceEvent = '';
    let taken = 0;
    for (let done = false; !done;) {
      const piece = await reader?.read();
      done = piece?.done ?? true;
      const received = piece?.value ?? '\n\n';
      parser.feed(received);
      sinceEvent = events.length > 0 ? '' : sinceEvent + received;
      if (sinceEvent.length > MAX_EVENT_CHARACTERS) throw new ProviderFault('tooLarge', this.connection);
      const before = stream.size;
      for (const data of events.splice(0)) {
        if (++taken % EVENTS_IN_A_TURN === 0) await nextTurn(undefined, { signal });
        if (data === '[DONE]') {
          done = true;
          stream.finish ||= 'stop';
        } else if (data) stream.take(jsonIn(data));
      }
      if (stream.size > before || (stream.finish && received.includes('data:'))) onProgress();
    }
    if (taken === 0) this.takeWhole(sinceEvent.trim());
  }

  private takeWhole(body: string): void {
    const json = jsonIn(body);
    if (isWholeReply(json)) {
      this.stream.take(json);
      this.stream.finish ||= 'stop';
    } else if (json) throw providerFault(this.connection, json);
    else if (!/^($|[:{]|data|event)/.test(body)) {
      // Not the start of a reply that broke off, but some other program's greeting.
      throw new ProviderFault(isWebPage(body) ? 'page' : 'address', this.connection, { body });
    }
  }
}
