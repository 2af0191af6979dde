import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isOwnOrigin, isToken } from '../platform/token';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import type { Bridge, PanelEvent, PanelState } from '#shared/contract/index';
import { readPageFile } from '../wiring/page-files';

export const MAX_CALL_BYTES = 1_000_000;
/** A page this far behind is dropped; it reconnects and gets the whole state. */
const MAX_UNSENT_BYTES = 16_000_000;

const callSchema = z.object({ name: z.string(), input: z.unknown().optional() });

export interface BrowserServer {
  /** Holds the token. */
  url: string;
  close(): void;
}

/** The second transport: the panel for a browser on this machine. Every path starts with the token. */
export async function servePanel(
  bundles: string,
  bridge: Bridge,
  state: PanelState,
  onLocale: (locale: string) => void,
): Promise<BrowserServer> {
  const root = `/${randomBytes(24).toString('base64url')}/`;
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;

  const admitted = (request: IncomingMessage): boolean =>
    isOwnOrigin(request) && isToken(request.url?.slice(0, root.length) ?? '', root);

  function streamEvents(response: ServerResponse): void {
    const write = (event: PanelEvent): void => {
      if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
      else response.write(`data: ${JSON.stringify(event)}\n\n`);
    };
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    write({ name: 'panel.changed', payload: state });
    response.on('close', bridge.listen(write));
  }

  async function answerCall(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!(Number(request.headers['content-length']) <= MAX_CALL_BYTES))
      return refuse(response, 413, `A command states its length, of at most ${MAX_CALL_BYTES} bytes.`);
    const { name, input } = callSchema.parse(await json(request));
    const reply = JSON.stringify(await bridge.call(name, input));
    response.writeHead(200, { 'content-type': 'application/json' }).end(reply);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!admitted(request)) return refuse(response, 403, 'Open the whole address that Spiremate printed.');
    const [path = ''] = (request.url ?? '').slice(root.length).split('?');
    if (request.method === 'POST' && path === 'call') return answerCall(request, response);
    if (path === 'events') return streamEvents(response);
    const [locale] = /^[a-z-]+/i.exec(request.headers['accept-language'] ?? '') ?? [];
    if (path === '' && locale) onLocale(locale);
    const file = await readPageFile(bundles, path);
    if (!file) return refuse(response, 404, 'Not found.');
    response.writeHead(200, file.headers).end(file.body);
  }

  server.on('request', (request, response) => {
    answer(request, response).catch(() =>
      refuse(response, 400, 'A command is JSON with a name and an input.'),
    );
  });
  return {
    url: `http://127.0.0.1:${port}${root}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function refuse(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain' }).end(text);
}
