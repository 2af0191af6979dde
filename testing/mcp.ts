import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Client, type ClientOptions, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { SeatName } from '#shared/contract/play';
import { singleMove } from '../electron/play/find-again';
import type { Planner } from '../electron/play/planner';
import type { Seat } from '../electron/play/seat';
import type { SeatOptions } from '../electron/play/seat-options';
import { Seats } from '../electron/play/seats';
import { createCore } from '../electron/core/core';
import type { Core } from '../electron/core/feature';
import type { ActionRequest } from '../electron/practice/frame';
import { connectGame, readState } from '../electron/mods/adapters';
import type { Game } from '../electron/mods/game';
import type { AgentServices } from '../electron/mcp/agent-driver';
import { type Connect, createConnect } from '../electron/mcp/service';
import { nodeHost } from '../electron/wiring/node-host';
import { type Practice, type PracticeOptions, startPractice } from '../electron/practice/server';
import { unkeptJournals } from '../electron/runs/run-store';
import { TestAgent } from './mcp-agent';
import { barePlanner } from './planner';

/** Starts a run as the player would, then runs console commands. `finish` plays the open fight out. */
export async function prepareRun(practice: Practice, commands: string[]): Promise<void> {
  await practice.act({ action: 'open_character_select' });
  await practice.act({ action: 'embark' });
  for (const command of commands) {
    if (command !== 'finish') await practice.console(command);
    while (command === 'finish' && practice.state().screen === 'COMBAT') {
      await practice.act(readState(practice.state()).moves[0]?.request as ActionRequest);
    }
  }
}

/** The tactician without its search: in a fight, each card and the turn's end is an Option. */
export const hastyPlanner: Planner = {
  ...barePlanner,
  async decide(board, ...rest) {
    if (board.snapshot.screen !== 'combat') return barePlanner.decide(board, ...rest);
    const moves = board.moves.filter(({ action }) => action.kind === 'playCard' || action.kind === 'endTurn');
    return { options: moves.map(singleMove), plain: true };
  },
};

/** The panel's Seats and MCP server on a port of their own, run from source. */
export class McpRig {
  readonly home: string = mkdtempSync(join(tmpdir(), 'spiremate-'));
  readonly core: Core = createCore({ ...nodeHost(this.home, this.home), locale: 'en', gameAddresses: [] });
  readonly seats: Seats = new Seats(this.core, {
    planner: barePlanner,
    journals: unkeptJournals,
    owner: 'panel',
  });
  readonly connect: Connect;
  private readonly opened: { close(): unknown }[] = [];

  constructor(services: Pick<AgentServices, 'team' | 'deadlineMs'> = {}) {
    const sources = [
      createRequire(import.meta.url).resolve('tsx/cjs'),
      resolve(import.meta.dirname, '../electron/mcp/script-worker.ts'),
    ];
    writeFileSync(
      join(this.home, 'script-worker.cjs'),
      sources.map((path) => `require(${JSON.stringify(path)});`).join('\n'),
    );
    this.connect = createConnect({ core: this.core, seats: this.seats, ...services });
  }

  get url(): string {
    return this.core.panel.state.connect.url ?? '';
  }

  async start(): Promise<this> {
    this.core.settings.update('connect', { enabled: true, port: 0 });
    await this.connect.start();
    return this;
  }

  async headers(): Promise<Record<string, string>> {
    const { text } = await this.connect.handlers['connect.config']({
      client: 'cursor',
      transport: 'http',
      seat: 'player',
      profile: 'tools',
    });
    return (JSON.parse(text) as { mcpServers: { spiremate: { headers: Record<string, string> } } }).mcpServers
      .spiremate.headers;
  }

  /** A practice game at its main menu. */
  async practice(options: PracticeOptions = { seed: 'MCP' }): Promise<Practice> {
    const practice = await startPractice({ acts: 1, ...options });
    this.opened.push(practice);
    return practice;
  }

  async seat(game: string | Game, name: SeatName = 'player', options?: Partial<SeatOptions>): Promise<Seat> {
    const connected = typeof game === 'string' ? await connectGame(game) : game;
    this.opened.push(connected);
    return this.seats.open(name, connected, { model: () => undefined, ...options });
  }

  async agent(query = '', options?: ClientOptions): Promise<TestAgent> {
    const client = new Client({ name: 'test agent', version: '1' }, options);
    await client.connect(
      new StreamableHTTPClientTransport(new URL(this.url + query), {
        requestInit: { headers: await this.headers() },
      }),
    );
    this.opened.push(client);
    return new TestAgent(client);
  }

  async close(): Promise<void> {
    await Promise.all([this.seats.close('player'), this.seats.close('teammate')]);
    for (const part of this.opened.toReversed()) await part.close();
    await this.connect.close?.();
    rmSync(this.home, { recursive: true, force: true });
  }
}
