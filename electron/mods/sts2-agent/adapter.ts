import { readdir, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import type { Adapter } from '../game';
import { ModClient } from './client';
import { AgentConnection } from './connection';
import { read } from './read';
import { healthSchema } from './wire';

const USUAL_PORTS = Array.from({ length: 33 }, (_, offset) => 8080 + offset);
const PROBE_TIMEOUT_MS = 2000;
const instanceSchema = z.object({ process_id: z.int().positive(), api_port: z.int().min(1).max(65_535) });

/** The ports that running games announce. A crash leaves its file behind. */
export async function announcedPorts(folder: string): Promise<number[]> {
  const names = await readdir(folder).catch(() => []);
  const ports = await Promise.allSettled(
    names
      .filter((name) => /^sts2-ai-agent-instance-\d+\.json$/.test(name))
      .map(async (name) => {
        const text = new TextDecoder().decode(await readFile(join(folder, name)));
        const instance = instanceSchema.parse(JSON.parse(text));
        process.kill(instance.process_id, 0);
        return instance.api_port;
      }),
  );
  return ports.flatMap((port) => (port.status === 'fulfilled' ? port.value : []));
}

export const sts2Agent: Adapter = {
  recognises: (raw) =>
    typeof raw === 'object' && raw !== null && 'screen' in raw && 'available_actions' in raw,
  read,

  async candidates() {
    const ports = new Set([...(await announcedPorts(tmpdir())), ...USUAL_PORTS]);
    return [...ports].map((port) => `http://127.0.0.1:${port}`);
  },

  async connect(url, signal) {
    if (!url.startsWith('http:')) return undefined;
    const client = new ModClient(url);
    try {
      const probe = { signal, timeoutMs: PROBE_TIMEOUT_MS };
      const game = new AgentConnection(client, await client.get(healthSchema, '/health', probe));
      game.info.characters = await game.library.characters(probe);
      return game;
    } catch {
      client.close();
      return undefined;
    }
  },
};
