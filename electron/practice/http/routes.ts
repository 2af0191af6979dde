import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import { faultSchema } from '../faults';
import type { PracticeMod } from '../mod';
import { type Payload, ModRefusal } from '../frame';
import { collections } from './data';

export interface Call {
  body: unknown;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
}

export function parseBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const { data, error } = schema.safeParse(body);
  if (error) throw new ModRefusal('invalid_request', z.prettifyError(error));
  return data;
}

const running = ({ body }: Call): boolean => parseBody(z.object({ running: z.boolean() }), body).running;

const takesIndex = /^(choose|claim|select|buy)_|_potion$|^play_card$/;

function descriptors(mod: PracticeMod): Payload[] {
  return mod.game.state().available_actions.map((name) => ({
    name,
    requires_index: takesIndex.test(name),
    requires_target: false,
    requires_coordinates: name === 'crystal_clear_cell',
    requires_tool: name === 'crystal_set_tool',
  }));
}

function decisions({ accepted }: PracticeMod, { query }: Call): Payload[] {
  const limit = Math.min(200, Math.max(1, Number(query.get('limit')) || 50));
  const first = Math.max(0, accepted.length - limit);
  return accepted.slice(first).map(({ request, runId, at }, index) => ({
    id: first + index + 1,
    timestamp: at,
    source: 'http_api',
    action: request.action,
    reason: request.client_context?.decision_reason ?? null,
    run_id: runId,
    requests_spent: 0,
    total_tokens: null,
  }));
}

async function controlTeammate(mod: PracticeMod, call: Call): Promise<unknown> {
  if (mod.role !== 'human') throw new ModRefusal('not_host', 'Only the host controls a teammate.');
  const companion = mod.inviter?.companion;
  const body = JSON.stringify({ running: running(call) });
  const url = `http://127.0.0.1:${companion?.api_port}/session/control`;
  const reply = companion && (await fetch(url, { method: 'POST', body }).catch(() => undefined));
  if (!reply?.ok) throw new ModRefusal('teammate_control_failed', 'No teammate of the mod took that.');
  const { data } = (await reply.json()) as { data: Payload };
  return { ...data, companion_auto_play: data.play_running };
}

function checkSession({ role, options: { sessionToken } }: PracticeMod, { headers }: Call): void {
  if (role === 'companion' && sessionToken && headers['x-sts2-companion-session'] === sessionToken) return;
  throw new ModRefusal('companion_session_required', "This route needs the teammate's session token.");
}

const buttons = z.object({ button: z.enum(['load', 'pause', 'resume', 'quit']) });
export type Button = z.infer<typeof buttons>['button'];

/** The player's clicks for which the mod has no action. */
export function click({ game }: PracticeMod, button: Button): void {
  if (button === 'load') game.loadCoopRun();
  else if (button === 'pause') game.open('PAUSE_MENU');
  else if (button === 'resume') game.resume();
  else game.loadMainMenu();
}

function unavailable(what: string): never {
  throw new ModRefusal('unavailable', `The practice game has no ${what}.`);
}

/** Every route that answers with the JSON envelope, but for `POST /action`. */
export const routes: Record<string, (mod: PracticeMod, call: Call) => unknown> = {
  'GET /health': (mod) => mod.health(),
  'GET /state': (mod) => mod.state(),
  'GET /actions/available': (mod) => ({ screen: mod.state().screen, actions: descriptors(mod) }),
  'GET /decision-snapshot': (mod) => ({ state: mod.state().agent_view, available_actions: descriptors(mod) }),
  'GET /decisions': decisions,
  ...Object.fromEntries(Object.entries(collections).map(([name, list]) => [`GET /data/${name}`, list])),
  'POST /session/control': (mod, call) => mod.control(running(call)),
  'POST /teammate/control': controlTeammate,
  'POST /companion/control': (mod, call) => {
    checkSession(mod, call);
    return mod.control(running(call));
  },
  'POST /companion/message': (mod, call) => {
    checkSession(mod, call);
    throw new ModRefusal('companion_not_ready', 'The practice game has no model to answer with.');
  },
  'POST /mcp/control': (mod, call) => ({ mcp_enabled: (mod.mcpEnabled = running(call)) }),
  'POST /mcp': (mod) => {
    if (!mod.mcpEnabled) throw new ModRefusal('mcp_disabled', 'MCP is off.');
    unavailable('MCP tools of its own');
  },
  'GET /strategy': () => unavailable('strategy store'),
  'POST /strategy': () => unavailable('strategy store'),

  // The real mod has none of these.
  'GET /practice/log': ({ accepted, refused, habits: { lapses } }) => ({ accepted, refused, lapses }),
  'POST /practice/click': (mod, { body }) => click(mod, parseBody(buttons, body).button),
  'POST /practice/console': (mod, { body }) =>
    mod.game.command(parseBody(z.object({ command: z.string() }), body).command),
  'POST /practice/fault': (mod, { body }) => mod.fault(parseBody(faultSchema, body)),
};
