import { join } from 'node:path';
import type { ClientConfig, ConfigRequest } from '#shared/contract/connect';
import { Problem } from '#shared/notice';
import type { Host } from '../platform/host';
import { appImage, isPortable } from '../platform/self-unpacking';

type Server =
  | { url: string; headers: Record<string, string> }
  | { command: string; args: string[]; env: Record<string, string> };

const FILES: Record<ConfigRequest['client'], string> = {
  claude: '.mcp.json',
  cursor: '~/.cursor/mcp.json',
  codex: '~/.codex/config.toml',
  opencode: '~/.config/opencode/opencode.json',
};

/** The text to paste into a client's settings. */
export function clientConfig(request: ConfigRequest, host: Host, port: number, token: string): ClientConfig {
  const name = request.seat === 'player' ? 'spiremate' : 'spiremate-teammate';
  const write = (secret: string): string =>
    format(request.client, name, describe(request, host, port, secret));
  return { file: FILES[request.client], text: write(token), preview: write('••••••••') };
}

function describe(
  { transport, seat, profile }: ConfigRequest,
  host: Host,
  port: number,
  token: string,
): Server {
  const choices = Object.entries({ seat, profile }).filter(
    ([, value]) => value !== 'player' && value !== 'tools',
  );
  if (transport === 'http') {
    const url = new URL(`http://127.0.0.1:${port}/mcp`);
    url.search = new URLSearchParams(choices).toString();
    return { url: url.href, headers: { Authorization: `Bearer ${token}` } };
  }
  if (appImage() || isPortable()) throw new Problem({ message: { key: 'core.noStdioWhenPortable' } });
  return {
    command: process.execPath,
    args: [join(host.bundles, 'cli.cjs'), 'mcp', ...choices.flatMap(([flag, value]) => [`--${flag}`, value])],
    env: { SPIREMATE_HOME: host.home, ...(process.versions.electron && { ELECTRON_RUN_AS_NODE: '1' }) },
  };
}

function format(client: ConfigRequest['client'], name: string, server: Server): string {
  const json = (config: object): string => JSON.stringify(config, undefined, 2);
  const remote = 'url' in server;
  switch (client) {
    case 'claude':
      return json({ mcpServers: { [name]: { type: remote ? 'http' : 'stdio', ...server } } });
    case 'cursor':
      return json({ mcpServers: { [name]: server } });
    case 'opencode': {
      const entry = remote
        ? { type: 'remote', ...server, oauth: false }
        : { type: 'local', command: [server.command, ...server.args], environment: server.env };
      return json({ mcp: { servers: { [name]: entry } } });
    }
    case 'codex':
      return [
        `[mcp_servers.${name}]`,
        ...tomlPairs(remote ? { url: server.url, http_headers: server.headers } : server),
      ].join('\n');
  }
}

/** JSON's strings and arrays are TOML's too. */
function tomlPairs(seat: object): string[] {
  return Object.entries(seat).map(([key, value]) => {
    const isTable = typeof value === 'object' && !Array.isArray(value);
    return `${key} = ${isTable ? `{ ${tomlPairs(value as object).join(', ')} }` : JSON.stringify(value)}`;
  });
}
