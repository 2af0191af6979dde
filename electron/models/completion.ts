import { createParser } from 'eventsource-parser';
import { z } from 'zod';
import { jsonIn } from '../storage/json-in';
import { Fault, networkFault, providerFault } from './fault';
import type { Reply } from './reply-reader';
import type { Target } from './target';
import { splitThinking } from './thinking';

const MAX_REPLY_CHARACTERS = 500_000;
/** A reply that keeps trickling in is given up after this many time-outs. */
const TIMEOUTS_IN_ALL = 10;
/** The wait for the usage, from a server that leaves a finished stream open. */
const AFTER_FINISH_MS = 3000;

/** Providers send null, or another type, for what they lack. */
const loose = <Type extends z.ZodType>(type: Type): z.ZodCatch<z.ZodOptional<Type>> =>
  type.optional().catch(undefined);
const text = loose(z.string());
const count = loose(z.number().min(0).max(Number.MAX_SAFE_INTEGER));

const usageSchema = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  input_tokens: count,
  output_tokens: count,
  total_tokens: count,
  prompt_tokens_details: loose(z.object({ cached_tokens: count })),
  prompt_cache_hit_tokens: count,
  cached_tokens: count,
  cost: count,
});
export type WireUsage = z.infer<typeof usageSchema>;

const callSchema = z.object({
  index: count,
  id: text,
  function: loose(z.object({ name: text, arguments: z.unknown().optional() })),
});

const deltaSchema = z.object({
  content: loose(z.union([z.string(), z.array(z.object({ text }))])),
  reasoning_content: text,
  reasoning: text,
  tool_calls: loose(z.array(callSchema)),
});

const choiceSchema = z.object({
  delta: loose(deltaSchema),
  message: loose(deltaSchema),
  finish_reason: text,
  usage: loose(usageSchema),
  error: z.unknown().optional(),
});

const chunkSchema = z.object({
  choices: loose(z.array(choiceSchema)),
  usage: loose(usageSchema),
  error: z.unknown().optional(),
});

/** One request and what has come back for it, which is kept after a fault so that it can be counted. */
export class Completion {
  usage?: WireUsage;
  /** The provider may have worked on it, and so may charge for it. */
  billable = false;
  private content = '';
  private reasoning = '';
  private calls: (Reply['calls'][number] & { id?: string; index?: number })[] = [];
  private finish = '';

  constructor(private readonly target: Target) {}

  get reply(): Reply {
    const { text, thinking } = splitThinking(this.content);
    return { text, thinking: (this.reasoning + thinking).trim(), calls: this.calls, finish: this.finish };
  }

  /** Everything the model wrote. */
  get output(): string {
    return this.reasoning + this.content + this.calls.map((call) => call.arguments).join('');
  }

  /** Sends once. Throws a Fault unless the reply came to its end, or the signal's reason. */
  async run(body: object, timeoutMs: number, signal: AbortSignal, onProgress: () => void): Promise<Reply> {
    const request = new AbortController();
    const abort = (): void => request.abort();
    let silence = setTimeout(abort, timeoutMs);
    const deadline = setTimeout(abort, timeoutMs * TIMEOUTS_IN_ALL);
    signal.addEventListener('abort', abort);
    try {
      signal.throwIfAborted();
      await this.read(await this.send(body, request.signal), () => {
        clearTimeout(silence);
        silence = setTimeout(abort, this.finish ? AFTER_FINISH_MS : timeoutMs);
        onProgress();
      });
      signal.throwIfAborted();
      if (!this.finish) throw new Fault('dropped', this.target);
      return this.reply;
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Fault) throw error;
      if (this.finish) return this.reply;
      if (request.signal.aborted) throw new Fault('timeout', this.target);
      const fault = networkFault(this.target, error);
      this.billable = fault.kind === 'dropped' || this.output !== '';
      throw fault;
    } finally {
      clearTimeout(silence);
      clearTimeout(deadline);
      signal.removeEventListener('abort', abort);
      abort();
    }
  }

  private async send(body: object, signal: AbortSignal): Promise<Response> {
    const { OpenAI, APIError } = await import('openai');
    const { baseUrl, key, fetch } = this.target;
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
    this.billable = true;
    try {
      return await client.post('/chat/completions', { body, signal }).asResponse();
    } catch (error) {
      if (!(error instanceof APIError) || !error.status) throw error;
      this.billable = false;
      const said: unknown = error.error ?? error.message.replace(/^\d+ (status code \(no body\))?/, '');
      throw providerFault(this.target, said, error.status as number, error.headers as Headers);
    }
  }

  /** Takes an event stream, or the whole reply at once from a server that doesn't stream. */
  private async read(response: Response, onProgress: () => void): Promise<void> {
    const events: string[] = [];
    const parser = createParser({ onEvent: ({ data }) => events.push(data) });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let whole: string | undefined = '';
    for (let done = false; !done;) {
      const piece = await reader?.read();
      done = piece?.done ?? true;
      const received = piece?.value ?? '\n\n';
      parser.feed(received);
      whole = events.length > 0 || whole === undefined ? undefined : whole + received;
      const before = this.output.length;
      for (const data of events.splice(0)) {
        done ||= data.trim() === '[DONE]';
        if (data.trim() && data.trim() !== '[DONE]') this.take(jsonIn(data));
      }
      if (this.output.length > before || (this.finish && piece?.value?.includes('data:'))) onProgress();
    }
    if (whole !== undefined) this.takeWhole(whole.trim());
  }

  private takeWhole(body: string): void {
    const json = jsonIn(body);
    if (chunkSchema.safeParse(json).data?.choices?.length) {
      this.take(json);
      this.finish ||= 'stop';
    } else if (json || !/^($|[:{]|data|event)/.test(body)) {
      // Not the start of a reply that broke off: an error, or some other program's greeting.
      this.billable = false;
      throw providerFault(this.target, json ?? body, json ? undefined : 404);
    }
  }

  private take(json: unknown): void {
    const chunk = chunkSchema.safeParse(json).data;
    // Going on after a lost chunk could change what the reply says.
    if (!chunk) throw new Fault('dropped', this.target);
    const choice = chunk.choices?.[0];
    this.usage = chunk.usage ?? choice?.usage ?? this.usage;
    const error = chunk.error ?? choice?.error;
    if (error || /error/.test(choice?.finish_reason ?? '')) {
      const fault = providerFault(this.target, error ?? choice?.finish_reason);
      const unexplained = fault.kind === 'request' && !fault.refusal.status;
      throw unexplained ? new Fault('server', this.target, fault.refusal) : fault;
    }
    const {
      content = '',
      reasoning_content,
      reasoning,
      tool_calls = [],
    } = choice?.delta ?? choice?.message ?? {};
    this.content += typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('');
    this.reasoning += reasoning_content || reasoning || '';
    for (const call of tool_calls) this.takeCall(call);
    this.finish = choice?.finish_reason || this.finish;
    if (this.output.length > MAX_REPLY_CHARACTERS) throw new Fault('tooLarge', this.target);
  }

  private takeCall({ index, id, function: called }: z.infer<typeof callSchema>): void {
    let call = this.calls.findLast((known) => index === undefined || known.index === index);
    if (!call || (id && call.id && id !== call.id)) {
      call = { id, index, name: '', arguments: '' };
      this.calls.push(call);
    }
    const given = called?.arguments ?? '';
    call.name ||= called?.name ?? '';
    call.arguments += typeof given === 'string' ? given : JSON.stringify(given);
  }
}
