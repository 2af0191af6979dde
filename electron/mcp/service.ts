import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { z } from 'zod';
import type { connectCommands, ConnectState } from '#shared/contract/connect';
import type { SeatName } from '#shared/contract/play';
import type { Feature } from '../core/feature';
import { oneAtATime } from '../platform/one-at-a-time';
import { VersionedFile } from '../storage/versioned-file';
import type { Agent, Identity, Register } from './agent';
import { clientConfig } from './configs';
import { control, health } from './control';
import type { AgentServices } from './agent-driver';
import type { HttpServer } from './http';
import { serveLink } from './link';

const CALLS_KEPT = 50;

export interface Connect extends Feature<typeof connectCommands> {
  /** Opens the link for `spiremate mcp`, and the HTTP server if it is switched on. Resolves once they listen. */
  start(): Promise<void>;
}

/** The Connect tab: serves the panel's Seats to outside agents. The MCP library loads with the first of them. */
export function createConnect(services: AgentServices): Connect {
  const { core, seats } = services;
  const { host, panel, settings, log } = core;
  const tokenFile = new VersionedFile(
    join(host.home, 'connect.json'),
    z.object({ token: z.string().default('') }),
    panel,
  );
  const agents = new Set<Agent>();
  const stops: (() => void)[] = [];
  let state: ConnectState = { agents: [], calls: [] };
  let server: (HttpServer & { token: string }) | undefined;
  const inTurn = oneAtATime();
  let serving = false;

  function publish(change: Partial<ConnectState> = {}): void {
    state = { ...state, ...change, agents: [...agents].map((agent) => agent.view()) };
    panel.publish('connect', state);
  }

  const register: Register = {
    join: (agent) => agents.has(agent) || (agents.add(agent) && publish()),
    leave: (agent) => agents.delete(agent) && publish(),
    changed: () => publish(),
    record(call) {
      const record = { ...call, id: (state.calls[0]?.id ?? 0) + 1, at: Date.now() };
      publish({ calls: [record, ...state.calls].slice(0, CALLS_KEPT) });
    },
  };

  function token(renew = false): string {
    const saved = renew ? '' : tokenFile.read().token.trim();
    const secret = saved || tokenFile.change(() => ({ token: randomBytes(24).toString('hex') })).token;
    core.redactor.hide(secret);
    return secret;
  }

  async function agentMaker(): Promise<(identity: Identity) => Agent> {
    const { Agent } = await import('./agent');
    return (identity) => new Agent(services, identity, register);
  }

  async function accept(socket: Socket, seat: SeatName): Promise<void> {
    const [{ serveSocket }, newAgent] = await Promise.all([import('./link-session'), agentMaker()]);
    await serveSocket(socket, (name) => newAgent({ name, seat, transport: 'stdio' }));
  }

  /** Brings the HTTP server in line with the settings. */
  async function apply(): Promise<void> {
    const { enabled, port } = settings.get().connect;
    const wanted = serving && enabled;
    if (wanted ? server?.port === port && server.token === token() : !server && !state.notice) return;
    await server?.close();
    server = undefined;
    publish({ url: undefined, notice: undefined });
    if (!wanted) return;
    try {
      const [{ listen }, newAgent] = await Promise.all([import('./http'), agentMaker()]);
      const routes = {
        token: token(),
        newAgent,
        health: () => health(services, state.url),
        control: control.bind(null, services),
      };
      server = { ...(await listen(port, routes)), token: routes.token };
      publish({ url: `http://127.0.0.1:${server.port}/mcp` });
      if (port === 0) settings.update('connect', { port: server.port });
    } catch (error) {
      publish({
        notice: {
          message: { key: 'connect.cannotListen', params: { port } },
          detail: (error as Error).message,
        },
      });
    }
  }

  const applyInTurn = (): Promise<void> => inTurn(apply);

  async function refresh(): Promise<void> {
    const game = seats.get('player')?.game;
    const status = game?.switchMcp && (await game.health?.().catch(() => undefined));
    publish({ modMcp: status && { url: status.mcpUrl } });
  }

  // An agent's status is its seat's.
  seats.on('open', (_name, seat) =>
    seat.on('change', () => {
      if ([...agents].some((agent, at) => agent.view().status !== state.agents[at]?.status)) publish();
    }),
  );
  publish();
  return {
    handlers: {
      'connect.config': (request) =>
        clientConfig(request, host, settings.get().connect.port, request.transport === 'http' ? token() : ''),
      async 'connect.newToken'() {
        token(true);
        await applyInTurn();
      },
      'connect.pause': ({ id, paused }) =>
        [...agents].find((agent) => agent.id === id)?.driver.setPaused(paused),
      'connect.refresh': refresh,
      async 'connect.switchModMcp'({ running }) {
        await seats.need('player').game.switchMcp?.(running);
        await refresh();
      },
    },
    async start() {
      serving = true;
      stops.push(settings.subscribe(() => void applyInTurn()));
      const failed = (error: unknown): void => log.error('The link for spiremate mcp failed', error);
      for (const seat of ['player', 'teammate'] as const) {
        await serveLink(host.home, seat, (socket) => void accept(socket, seat).catch(failed)).then(
          (stop) => (serving ? stops.push(stop) : stop()),
          failed,
        );
      }
      await applyInTurn();
    },
    async close() {
      serving = false;
      for (const stop of stops.splice(0)) stop();
      for (const agent of agents) agent.disconnect();
      await applyInTurn();
    },
  };
}
