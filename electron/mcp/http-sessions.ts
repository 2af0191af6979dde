import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { NodeStreamableHTTPServerTransport, toNodeHandler, toWebRequest } from '@modelcontextprotocol/node';
import { createMcpHandler, isLegacyRequest } from '@modelcontextprotocol/server';
import type { McpProfile } from '#shared/contract/connect';
import type { SeatName } from '#shared/contract/play';
import type { Agent, Identity } from './agent';
import { createServer } from './server';

/** A client that holds no stream open can't be seen to leave, so silence counts as leaving. */
const SILENCE_MS = 5 * 60_000;
/** Past this, the session that was used longest ago is dropped. */
const MAX_SESSIONS = 64;

interface Session {
  transport?: NodeStreamableHTTPServerTransport;
  agent?: Agent;
  streams: number;
  silence?: NodeJS.Timeout;
}

export interface SessionScope {
  seat: SeatName;
  profile: McpProfile;
}

/** The clients of the HTTP server: by session id, or by name in the protocol's revisions that have no sessions. */
export class HttpSessions {
  private readonly sessions = new Map<string, Session>();

  constructor(private readonly newAgent: (identity: Identity) => Agent) {}

  /** Resolves to false for a session that is not known. */
  async handle(
    request: IncomingMessage,
    response: ServerResponse,
    body: unknown,
    scope: SessionScope,
  ): Promise<boolean> {
    const id = request.headers['mcp-session-id'];
    if (typeof id !== 'string') {
      const sessionful = await isLegacyRequest(await toWebRequest(request, body), body);
      await (sessionful
        ? this.open(request, response, body, scope)
        : this.serveOnce(request, response, body, scope));
      return true;
    }
    const session = this.sessions.get(id);
    if (!session?.transport) return false;
    this.touch(id, session);
    if (request.method === 'GET') {
      session.streams++;
      response.on('close', () => --session.streams === 0 && session.agent?.disconnect());
    }
    await session.transport.handleRequest(request, response, body);
    return true;
  }

  close(): void {
    for (const id of this.sessions.keys()) this.drop(id);
  }

  private async open(
    request: IncomingMessage,
    response: ServerResponse,
    body: unknown,
    { seat, profile }: SessionScope,
  ): Promise<void> {
    const session: Session = { streams: 0 };
    session.transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: true,
      onsessioninitialized: (id) => this.touch(id, session),
      onsessionclosed: (id) => this.drop(id),
    });
    const server = createServer(
      [profile],
      (name) => (session.agent ??= this.newAgent({ name, seat, transport: 'http' })),
    );
    await server.connect(session.transport);
    await session.transport.handleRequest(request, response, body);
  }

  private async serveOnce(
    request: IncomingMessage,
    response: ServerResponse,
    body: unknown,
    { seat, profile }: SessionScope,
  ): Promise<void> {
    const agentFor = (name: string): Agent => {
      const id = `${seat} ${profile} ${name}`;
      const session = this.sessions.get(id) ?? { streams: 0 };
      this.touch(id, session);
      return (session.agent ??= this.newAgent({ name, seat, transport: 'http' }));
    };
    await toNodeHandler(createMcpHandler(() => createServer([profile], agentFor), { legacy: 'reject' }))(
      request,
      response,
      body,
    );
  }

  private touch(id: string, session: Session): void {
    this.sessions.delete(id);
    this.sessions.set(id, session);
    clearTimeout(session.silence);
    session.silence = setTimeout(
      () => session.streams === 0 && session.agent?.disconnect(),
      SILENCE_MS,
    ).unref();
    const [oldest] = this.sessions.keys();
    if (oldest && this.sessions.size > MAX_SESSIONS) this.drop(oldest);
  }

  private drop(id: string): void {
    const session = this.sessions.get(id);
    this.sessions.delete(id);
    clearTimeout(session?.silence);
    session?.agent?.disconnect();
    void session?.transport?.close();
  }
}
