import { Problem } from '#shared/notice';
import { isListening, mendAddress } from './address';
import { autospire } from './autospire/adapter';
import { communicationMod } from './communicationmod/adapter';
import type { Adapter, Game, Observation } from './game';
import { sts2Agent } from './sts2-agent/adapter';
import { sts2mcp } from './sts2mcp/adapter';

/** In order of preference. */
export const adapters: readonly Adapter[] = [sts2Agent, sts2mcp, autospire, communicationMod];

/** Reads a saved state of any supported mod. */
export function readState(raw: unknown): Observation {
  const adapter = adapters.find((candidate) => candidate.recognises(raw));
  if (!adapter) throw new Problem({ message: { key: 'games.unknownState' } });
  return adapter.read(raw);
}

/** Connects to whichever mod answers at a typed address, or throws a Problem that says what is there. */
export async function connectGame(address: string, signal?: AbortSignal): Promise<Game> {
  const url = mendAddress(address);
  for (const adapter of adapters) {
    const game = await adapter.connect(url, signal);
    if (game) return game;
    signal?.throwIfAborted();
  }
  const foreign = url.startsWith('http:') && (await isListening(url));
  throw new Problem({ message: { key: foreign ? 'games.foreign' : 'games.unreachable', params: { url } } });
}
