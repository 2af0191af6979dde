import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readBody } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';

export interface SeenRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: { model: string; messages: { role: string; content: unknown }[]; [field: string]: unknown };
  /** The text of all its messages. */
  prompt: string;
  /** It asks for a choice, not for chat. */
  decision: boolean;
  /** The client went away before the reply was over. */
  cancelled: boolean;
}

/** One reply. With nothing set: choice 1 in the format that was asked for, or a line of chat. */
export interface ScriptedReply {
  choice?: number;
  reason?: string;
  /** The content, exactly. */
  text?: string;
  thinking?: string;
  /** Null leaves it out. */
  finish?: string | null;
  usage?: object | null;
  /** The stream's chunks, exactly. */
  chunks?: unknown[];
  /** A plain HTTP reply: an object is sent as JSON. */
  status?: number;
  body?: unknown;
  headers?: Record<string, string>;
  /** Before the reply starts. */
  delayMs?: number;
  /** Awaited before the last chunks, so that a test can look at a reply in progress. */
  until?: Promise<unknown>;
  /** After the first chunks, cuts the connection, goes silent, or ends the response with no `[DONE]`. */
  fault?: 'drop' | 'stall' | 'end';
}

type Script = ScriptedReply | ((request: SeenRequest) => ScriptedReply | Promise<ScriptedReply>);

export interface ModelServer {
  /** The base address, ending in /v1. */
  url: string;
  model: string;
  /** Every request for a completion. */
  requests: SeenRequest[];
  /** Every GET, such as the model list. */
  reads: Pick<SeenRequest, 'path' | 'headers'>[];
  /** JSON that GET answers with, by path. */
  pages: Record<string, unknown>;
  /** The body of the 404 for any other path. */
  notFound: unknown;
  /** Queues replies for the next requests. */
  next(...replies: Script[]): void;
  /** Sets the reply for when the queue is empty. */
  always(reply: Script): void;
  close(): Promise<void>;
}

export const deltaChunk = (delta: object, finish: string | null = null): object => ({
  choices: [{ index: 0, delta, finish_reason: finish }],
});

function halves(text: string): string[] {
  const middle = Math.ceil(text.length / 2);
  return text ? [text.slice(0, middle), text.slice(middle)] : [];
}

function chunksOf(request: SeenRequest, reply: ScriptedReply): [opening: unknown[], closing: unknown[]] {
  if (reply.chunks) return [reply.chunks, []];
  const { choice = 1, reason = 'It is the safest line.', thinking = 'Weighing the options.' } = reply;
  const text =
    reply.text ?? (request.decision ? JSON.stringify({ reason, choice }) : 'Take the **safe** line.');
  const byTool = reply.text === undefined && request.body.tools !== undefined;
  const pieces = halves(text).map((piece, index) => {
    if (!byTool) return deltaChunk({ content: piece });
    const call =
      index === 0
        ? { id: 'call_1', type: 'function', function: { name: 'choose', arguments: piece } }
        : { function: { arguments: piece } };
    return deltaChunk({ tool_calls: [{ index: 0, ...call }] });
  });
  const prompt_tokens = Math.ceil(request.prompt.length / 4);
  const {
    finish = byTool ? 'tool_calls' : 'stop',
    usage = { prompt_tokens, completion_tokens: 20, total_tokens: prompt_tokens + 20 },
  } = reply;
  return [
    [...halves(thinking).map((piece) => deltaChunk({ reasoning_content: piece })), ...pieces.slice(0, 1)],
    [...pieces.slice(1), deltaChunk({}, finish), ...(usage ? [{ choices: [], usage }] : [])],
  ];
}

function sendPlain(response: ServerResponse, { status = 200, body = '', headers }: ScriptedReply): void {
  const json = typeof body !== 'string';
  response.writeHead(status, { 'content-type': json ? 'application/json' : 'text/html', ...headers });
  response.end(json ? JSON.stringify(body) : body);
}

async function send(response: ServerResponse, request: SeenRequest, reply: ScriptedReply): Promise<void> {
  if (reply.delayMs) await delay(reply.delayMs, undefined, { ref: false });
  if (reply.status ?? reply.body) return sendPlain(response, reply);
  const [opening, closing] = chunksOf(request, reply);
  const events = (chunks: unknown[]): string =>
    chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('');
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(`: open\n\n${events(opening)}`, () => reply.fault === 'drop' && response.destroy());
  await reply.until;
  if (reply.fault === 'end') response.end();
  if (!reply.fault) response.end(`${events(closing)}data: [DONE]\n\n`);
}

/** A scriptable OpenAI-compatible endpoint on a free loopback port. */
export async function startModelServer(usual: Script = {}): Promise<ModelServer> {
  const model = 'mock-model';
  const queue: Script[] = [];
  const requests: SeenRequest[] = [];
  const reads: ModelServer['reads'] = [];
  const pages: ModelServer['pages'] = { '/v1/models': { object: 'list', data: [{ id: model }] } };

  const server = createServer((incoming, response) => {
    const { url: path = '', headers } = incoming;
    if (incoming.method === 'GET') reads.push({ path, headers });
    if (incoming.method === 'GET' || !path.endsWith('/chat/completions')) {
      return sendPlain(
        response,
        path in pages ? { body: pages[path] } : { status: 404, body: handle.notFound },
      );
    }
    const answer = async (): Promise<void> => {
      const body = JSON.parse(await readBody(incoming)) as SeenRequest['body'];
      const prompt = body.messages
        .flatMap(({ content }) =>
          typeof content === 'string'
            ? content
            : (content as { text?: string }[]).map((part) => part.text ?? ''),
        )
        .join('\n');
      const decision = body.tools !== undefined || prompt.includes('"choice":<');
      const request = { path, headers, body, prompt, decision, cancelled: false };
      requests.push(request);
      response.on('close', () => (request.cancelled = !response.writableEnded));
      const script = queue.shift() ?? usual;
      await send(response, request, typeof script === 'function' ? await script(request) : script);
    };
    answer().catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const handle: ModelServer = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    model,
    requests,
    reads,
    pages,
    notFound: { error: 'Not found' },
    next: (...replies) => void queue.push(...replies),
    always: (reply) => void (usual = reply),
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return handle;
}
