import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { PracticeMod } from '../mod';
import { actionRequest, type Payload, ModRefusal } from '../frame';
import { parseBody, routes } from './routes';
import { blankScreenshot } from './screenshot';

const bodyLimit = 16_000;

function checkOrigin({ headers }: IncomingMessage, port: number): void {
  const { origin, host = '', 'sec-fetch-site': site = 'none' } = headers;
  const isLocal = new RegExp(`^(127\\.0\\.0\\.1|localhost|\\[::1\\])(:${port})?$`, 'i').test(host);
  if (origin === undefined && isLocal && (site === 'none' || site === 'same-origin')) return;
  throw new ModRefusal('untrusted_origin', 'Requests from a browser or for another host are refused.');
}

async function readBody(request: IncomingMessage): Promise<unknown> {
  if (request.method !== 'POST') return undefined;
  if (!(Number(request.headers['content-length']) <= bodyLimit)) {
    throw new ModRefusal('invalid_request', `A body needs a Content-Length of at most ${bodyLimit}.`);
  }
  return json(request).catch(() => {
    throw new ModRefusal('invalid_request', 'The body is not JSON.');
  });
}

export function requestListener(mod: PracticeMod): RequestListener {
  let requests = 0;
  let inFlight: string | undefined;

  const envelope = (content: Payload): string =>
    JSON.stringify({ ok: !content.error, request_id: `req_${++requests}`, ...content });

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    checkOrigin(request, mod.port);
    const { pathname, searchParams: query } = new URL(request.url!, 'http://127.0.0.1');
    const name = `${request.method} ${pathname}`;
    const body = await readBody(request);
    const reply = (data: () => unknown): Promise<void> =>
      mod.faults.deliver(pathname, response, async () => envelope({ data: (await data()) ?? null }));

    if (name === 'GET /events/stream') return mod.events.open(response);
    if (name === 'GET /vision/screenshot') {
      return response.setHeader('Content-Type', 'image/jpeg').end(blankScreenshot());
    }
    if (name === 'GET /diagnostics') {
      const text = `Practice game\nscreen: ${mod.game.state().screen}\nrefused actions: ${mod.refused.length}\n`;
      return response.setHeader('Content-Type', 'text/plain; charset=utf-8').end(text);
    }
    if (name === 'POST /action') {
      const action = parseBody(actionRequest, body);
      if (inFlight) {
        const details = { in_flight_action: inFlight };
        mod.refuse(action, new ModRefusal('action_in_flight', 'Another action is running.', details));
      }
      inFlight = action.action;
      return reply(() => mod.act(action)).finally(() => (inFlight = undefined));
    }
    const route = routes[name];
    if (route) return reply(() => route(mod, { body, query, headers: request.headers }));
    throw new ModRefusal(name.startsWith('GET /data/') ? 'collection_not_found' : 'not_found', `No ${name}.`);
  }

  return (request, response) => {
    if (Date.now() < mod.downUntil) return void response.destroy();
    response.setHeader('Content-Type', 'application/json; charset=utf-8');
    handle(request, response).catch((thrown: unknown) => {
      const error = ModRefusal.from(thrown);
      response.statusCode = error.status;
      response.end(envelope({ error }));
    });
  };
}
