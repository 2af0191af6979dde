import {
  CLIENT_INFO_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type Tool,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { McpProfile } from '#shared/contract/connect';
import { VERSION } from '../platform/version';
import { asJson, type Toolbox } from './agent';
import { PAST_LIMITS, pastLimits } from './arguments';
import { INSTRUCTIONS, PROFILE_TOOLS, type ToolName, TOOLS } from './tools';

const clientInfo = z.object({ name: z.string() });

function listing(name: ToolName): Tool {
  const { description, input } = TOOLS[name];
  const { properties, required } = z.toJSONSchema(input, {
    io: 'input',
    // Null is taken for absent, but not worth advertising.
    override: ({ jsonSchema }) => {
      const [plain] = jsonSchema.anyOf ?? [];
      if (plain) Object.assign(jsonSchema, { anyOf: undefined }, plain);
    },
  });
  const readOnly = name !== 'act' && name !== 'exec' && name !== 'observe';
  const inputSchema = { type: 'object', properties, required } as Tool['inputSchema'];
  return { name, description, inputSchema, ...(readOnly && { annotations: { readOnlyHint: true } }) };
}

/** An MCP server for one client. `toolboxFor` is given the client's name on connecting and with each call. */
export function createServer(
  profiles: [McpProfile, ...McpProfile[]],
  toolboxFor: (client: string) => Toolbox,
): Server {
  const names = profiles.flatMap((profile) => PROFILE_TOOLS[profile]);
  const server = new Server(
    { name: 'spiremate', version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS[profiles[0]] },
  );
  const toolbox = (info: unknown = server.getClientVersion()): Toolbox =>
    toolboxFor(clientInfo.safeParse(info).data?.name.slice(0, 60) || 'MCP client');
  server.oninitialized = () => void toolbox();
  server.setRequestHandler('tools/list', () => ({ tools: names.map(listing) }));
  server.setRequestHandler('tools/call', ({ params }, { mcpReq }) => {
    const name = names.find((known) => known === params.name);
    if (!name) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `The tools are ${names.join(', ')}.`);
    if (pastLimits(params.arguments)) return asJson({ error: PAST_LIMITS });
    const envelope: Record<string, unknown> | undefined = mcpReq.envelope;
    return toolbox(envelope?.[CLIENT_INFO_META_KEY]).call(name, params.arguments, mcpReq.signal);
  });
  return server;
}
