import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

type Json = Record<string, unknown>;

/** A state of the STS2 AI Agent mod with only what a test needs. */
export const modState = (screen: string, actions: string[], sections: Json = {}): Json => ({
  screen,
  available_actions: actions,
  run: { character_id: 'IRONCLAD', character_name: 'Ironclad', floor: 3, current_hp: 50, max_hp: 80 },
  ...sections,
});

export class ModFailure {
  constructor(
    readonly status: number,
    readonly code: string,
  ) {}
}

/** A scripted STS2 AI Agent mod on a port of its own. A route gives `data`, a ModFailure, or `drop` to hang up. */
export class FakeMod {
  state: Json | ModFailure = modState('MAIN_MENU', ['open_character_select'], { run: null });
  health: Json = {
    service: 'sts2-ai-agent',
    status: 'ready',
    mod_version: '0.19.3',
    game_version: 'v0.111.1',
  };
  readonly requests: { path: string; body?: unknown }[] = [];
  readonly routes: Record<string, (body: Json) => unknown> = {
    '/health': () => this.health,
    '/state': () => this.state,
    '/action': () => ({ status: 'completed', state: this.state }),
  };
  readonly streams: ServerResponse[] = [];
  connections = 0;
  url = '';

  private readonly server = createServer((request, response) => {
    void (request.method === 'POST' ? json(request) : Promise.resolve(undefined)).then((body) =>
      this.answer(request.url ?? '', body as Json, response),
    );
  }).on('connection', () => this.connections++);

  async listen(port = 0): Promise<this> {
    await once(this.server.listen(port, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  bodies(path: string): unknown[] {
    return this.requests.filter((request) => request.path === path).map(({ body }) => body);
  }

  async close(): Promise<void> {
    if (!this.server.listening) return;
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  private answer(path: string, body: Json, response: ServerResponse): void {
    this.requests.push({ path, body });
    if (path === '/events/stream') {
      response.write(': stream opened\n\n');
      this.streams.push(response);
      return;
    }
    const data = this.routes[path]?.(body) ?? new ModFailure(404, 'not_found');
    if (data === 'drop') response.destroy();
    else if (data instanceof ModFailure) {
      response.writeHead(data.status).end(JSON.stringify({ ok: false, error: { code: data.code } }));
    } else response.end(JSON.stringify({ ok: true, data }));
  }
}
