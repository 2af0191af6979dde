import type { CallToolResult } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { SeatName } from '#shared/contract/play';
import type { Effort } from '#shared/decision';
import { ownerOf } from '../play/game-lock';
import { mendAddress } from '../mods/address';
import { oneAtATime } from '../platform/one-at-a-time';
import type { Host } from '../platform/host';
import { VERSION } from '../platform/version';
import { asJson, explain, type Toolbox } from './agent';
import { openLink } from './link';
import type { ToolName } from './tools';

export interface StdioChoices {
  /** An address, `auto` or `practice`. */
  game: string;
  seat: SeatName;
  /** A running panel goes by its own setting. */
  effort?: Effort;
  /** These three are for the practice game's run. */
  seed?: string;
  acts?: number;
  character?: string;
}

export interface Backend extends Toolbox {
  close(): Promise<void>;
}

/**
 * The tools behind `spiremate mcp`. Clients start it long before they play, so it takes no game until the
 * first call, and at each call goes through the panel if one is running by then.
 */
export class StdioToolbox implements Backend {
  private panel?: Backend;
  private own?: Backend;
  private readonly inTurn = oneAtATime();

  constructor(
    private readonly host: Host,
    private readonly choices: StdioChoices,
    private readonly client: string,
  ) {}

  async call(tool: ToolName, args: unknown, cancel: AbortSignal): Promise<CallToolResult> {
    try {
      return await (await this.inTurn(() => this.backend())).call(tool, args, cancel);
    } catch (error) {
      return asJson({ error: explain(error) });
    }
  }

  /** Shows this client in a running panel before its first call. */
  announce(): void {
    void this.inTurn(() => this.reachPanel()).catch(() => undefined);
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      await Promise.all([this.panel?.close(), this.own?.close()]);
    });
  }

  private async backend(): Promise<Backend> {
    const panel = await this.reachPanel();
    if (!panel)
      return (this.own ??= (await import('./standalone')).standalone(this.host, this.choices, this.client));
    await this.own?.close();
    this.own = undefined;
    return panel;
  }

  private async reachPanel(): Promise<Backend | undefined> {
    const { game, seat } = this.choices;
    const panelHasGame =
      game === 'auto' || (game !== 'practice' && ownerOf(mendAddress(game))?.name === 'panel');
    if (!panelHasGame) return undefined;
    const socket = this.panel ? undefined : await openLink(this.host.home, seat);
    if (!socket) return this.panel;
    const { Client } = await import('@modelcontextprotocol/client');
    const client = new Client({ name: this.client, version: VERSION });
    socket.on('error', () => socket.destroy()).on('close', () => (this.panel = undefined));
    // This transport is plain JSON lines, and serves either end.
    await client.connect(new StdioServerTransport(socket, socket));
    return (this.panel = {
      call: (name, args, signal) =>
        client.callTool({ name, arguments: args as Record<string, unknown> }, { signal }),
      close: async () => void socket.destroy(),
    });
  }
}
