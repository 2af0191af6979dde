import type { Socket } from 'node:net';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import type { Agent } from './agent';
import { createServer } from './server';

/** The panel's end of a link from `spiremate mcp`, which has chosen the profile itself. */
export async function serveSocket(socket: Socket, newAgent: (name: string) => Agent): Promise<void> {
  let agent: Agent | undefined;
  const server = createServer(['tools', 'code'], (name) => (agent ??= newAgent(name)));
  server.onclose = () => agent?.disconnect();
  await server.connect(new StdioServerTransport(socket, socket));
}
