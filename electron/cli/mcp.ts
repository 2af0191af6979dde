import { once } from 'node:events';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { McpProfile } from '#shared/contract/connect';
import { mendAddress } from '../mods/address';
import type { Host } from '../platform/host';
import { createServer } from '../mcp/server';
import { type StdioChoices, StdioToolbox } from '../mcp/stdio-toolbox';
import { asUsage, EXIT, progress, usageError } from './usage';

export interface McpFlags extends StdioChoices {
  profile: McpProfile;
}

/** Serves MCP on stdio until the client goes. */
export async function mcp(host: Host, flags: McpFlags): Promise<number> {
  const { game, seed, seat, profile } = flags;
  if (game !== 'auto' && game !== 'practice') asUsage(() => mendAddress(game));
  if (game !== 'practice' && seed !== undefined) throw usageError('connect.seedNeedsPractice');
  const flag = (['acts', 'character'] as const).find((name) => flags[name] !== undefined);
  if (game !== 'practice' && flag) throw usageError('practice.flagNeedsPractice', { flag: `--${flag}` });
  if (game === 'practice' && seat === 'teammate') throw usageError('connect.teammateNeedsPanel');

  let toolbox: StdioToolbox | undefined;
  const toolboxFor = (client: string): StdioToolbox => {
    if (!toolbox) (toolbox = new StdioToolbox(host, flags, client)).announce();
    return toolbox;
  };
  const server = serveStdio(() => createServer([profile], toolboxFor), {
    onerror: ({ message }) => progress(message.slice(0, 200)),
  });
  const ending = await Promise.race([
    ...[once(process.stdin, 'end'), once(process, 'SIGINT'), once(process, 'SIGTERM')].map((event) =>
      event.then(() => EXIT.finished),
    ),
    // The SDK stops reading after a message past its size limit, and the client would wait for ever.
    once(process.stdin, 'pause').then(() => (process.stdin.readableEnded ? EXIT.finished : EXIT.stopped)),
  ]);
  await server.close();
  await toolbox?.close();
  process.stdin.destroy();
  return ending;
}
