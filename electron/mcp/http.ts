import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isOwnOrigin, isToken } from '../platform/token';
import { z } from 'zod';
import { profileName } from '#shared/contract/connect';
import { type SeatName, seatName } from '#shared/contract/play';
import { parseJson } from '../platform/json';
import { type Agent, explain, type Identity } from './agent';
import { HttpSessions } from './http-sessions';

const MAX_BODY_BYTES = 1_000_000;

export interface HttpServices {
  token: string;
  newAgent(identity: Identity): Agent;
  health(): object;
  /** Starts or pauses the panel's own play in a Seat, and gives its status. */
  control(seat: SeatName, running: boolean): Promise<object>;
}

export interface HttpServer {
  port: number;
  close(): Promise<void>;
}

class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const routeSchema = z.object({ seat: seatName.default('player'), profile: profileName.default('tools') });
const controlSchema = z.object({ running: z.boolean() });
const CONTROLS = new Map<string, SeatName>([
  ['POST /session/control', 'player'],
  ['POST /teammate/control', 'teammate'],
]);

function guard(request: IncomingMessage, token: string): void {
  const { authorization = '' } = request.headers;
  if (!isOwnOrigin(request)) {
    throw new HttpError(403, 'untrusted_origin', 'Only programs on this computer may call, and no web page.');
  }
  if (!isToken(authorization.replace(/^bearer\s+/i, '').trim(), token)) {
    throw new HttpError(
      401,
      'unauthorized',
      'Send the token of the Connect tab as "Authorization: Bearer <token>".',
    );
  }
}

async function readBody(request: IncomingMessage): Promise<unknown> {
  if (request.method !== 'POST') return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES)
      throw new HttpError(413, 'invalid_request', `A body may have ${MAX_BODY_BYTES} bytes.`);
    chunks.push(chunk);
  }
  return parseJson(new TextDecoder().decode(Buffer.concat(chunks)));
}

/** In the envelope that the STS2 AI Agent mod uses. */
function reply(response: ServerResponse, status: number, content: object): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(status, { 'Content-Type': 'application/json' });
  response.end(JSON.stringify({ ok: status === 200, request_id: randomUUID(), ...content }));
}

/** Serves MCP and the control routes on loopback. */
export async function listen(port: number, services: HttpServices): Promise<HttpServer> {
  const sessions = new HttpSessions((identity) => services.newAgent(identity));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    guard(request, services.token);
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
    const route = `${request.method} ${pathname}`;
    const body = await readBody(request);
    const seat = CONTROLS.get(route);
    if (pathname === '/mcp') {
      const known = await sessions.handle(
        request,
        response,
        body,
        routeSchema.parse(Object.fromEntries(searchParams)),
      );
      if (!known) throw new HttpError(404, 'not_found', 'The session has ended. Connect again.');
    } else if (route === 'GET /health') {
      reply(response, 200, { data: services.health() });
    } else if (seat) {
      const data = await services.control(seat, controlSchema.parse(body).running).catch((error) => {
        throw new HttpError(
          409,
          seat === 'player' ? 'session_not_ready' : 'teammate_control_failed',
          explain(error),
        );
      });
      reply(response, 200, { data });
    } else {
      throw new HttpError(404, 'not_found', 'There is no such route.');
    }
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error) => {
      const { status, code, message } =
        error instanceof HttpError ? error : new HttpError(400, 'invalid_request', explain(error));
      request.resume();
      reply(response, status, { error: { code, message, retryable: status === 409 } });
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      sessions.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
