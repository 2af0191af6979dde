import { z } from 'zod';
import type { Connection } from './connection';
import { ProviderFault, providerFault } from './fault';
import type { ModelReply } from './reply-reader';
import { splitThinking } from './thinking';

const MAX_REPLY_CHARACTERS = 500_000;
/** Only the first call is acted on. */
const MAX_CALLS = 100;

/** Providers send null, or another type, for what they lack. */
const loose = <Type extends z.ZodType>(type: Type): z.ZodCatch<z.ZodOptional<Type>> =>
  type.optional().catch(undefined);
const firstOf = <Item extends z.ZodType>(most: number, item: Item): z.ZodType<z.infer<Item>[]> =>
  z.preprocess((list) => (Array.isArray(list) ? list.slice(0, most) : list), z.array(item));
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
  tool_calls: loose(firstOf(MAX_CALLS, callSchema)),
});

const choiceSchema = z.object({
  delta: loose(deltaSchema),
  message: loose(deltaSchema),
  finish_reason: text,
  usage: loose(usageSchema),
  error: z.unknown().optional(),
});

const chunkSchema = z.object({
  choices: loose(firstOf(1, choiceSchema)),
  usage: loose(usageSchema),
  error: z.unknown().optional(),
});

export const isWholeReply = (json: unknown): boolean => !!chunkSchema.safeParse(json).data?.choices?.length;

/** A reply, put together chunk by chunk. Each chunk costs time only for its own size. */
export class ReplyStream {
  usage?: WireUsage;
  /** Empty until the server marks the reply's end. */
  finish = '';
  /** The characters that the model has written. */
  size = 0;
  private content = '';
  private reasoning = '';
  private readonly calls: (ModelReply['calls'][number] & { id?: string; index?: number })[] = [];

  constructor(private readonly connection: Connection) {}

  get reply(): ModelReply {
    const { text, thinking } = splitThinking(this.content);
    return { text, thinking: (this.reasoning + thinking).trim(), calls: this.calls, finish: this.finish };
  }

  /** Everything the model wrote. */
  get output(): string {
    return this.reasoning + this.content + this.calls.map((call) => call.arguments).join('');
  }

  take(json: unknown): void {
    const { connection } = this;
    const chunk = chunkSchema.safeParse(json).data;
    // Going on after a lost chunk could change what the reply says.
    if (!chunk) throw new ProviderFault('dropped', connection);
    const choice = chunk.choices?.[0];
    this.usage = chunk.usage ?? choice?.usage ?? this.usage;
    const error = chunk.error ?? choice?.error;
    if (error || /error/.test(choice?.finish_reason ?? '')) {
      const fault = providerFault(connection, error ?? choice?.finish_reason);
      const unexplained = fault.kind === 'request' && !fault.response.status;
      throw unexplained ? new ProviderFault('server', connection, fault.response) : fault;
    }
    const {
      content = '',
      reasoning_content,
      reasoning,
      tool_calls = [],
    } = choice?.delta ?? choice?.message ?? {};
    const written = typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('');
    this.content += this.counted(written);
    this.reasoning += this.counted(reasoning_content || reasoning || '');
    for (const call of tool_calls) this.takeCall(call);
    this.finish = choice?.finish_reason || this.finish;
  }

  private counted(piece: string): string {
    this.size += piece.length;
    if (this.size > MAX_REPLY_CHARACTERS) throw new ProviderFault('tooLarge', this.connection);
    return piece;
  }

  private takeCall({ index, id, function: called }: z.infer<typeof callSchema>): void {
    const given = called?.arguments ?? '';
    const written = this.counted(typeof given === 'string' ? given : JSON.stringify(given));
    let call = this.calls.findLast((known) => index === undefined || known.index === index);
    if (!call || (id && call.id && id !== call.id)) {
      if (this.calls.length === MAX_CALLS) return;
      call = { id, index, name: '', arguments: '' };
      this.calls.push(call);
    }
    call.name ||= called?.name ?? '';
    call.arguments += written;
  }
}
