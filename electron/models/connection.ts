import type { PresetId } from '#shared/contract/models';
import { type Preset, presets } from '#shared/presets';
import type { Core } from '../core/feature';
import { ProviderFault } from './fault';

const MAX_RESPONSE_BYTES = 32_000_000;

/** The way to one endpoint. */
export interface Connection {
  baseUrl: string;
  preset: Preset;
  key: string;
  /** Follows no redirect, which could carry the key away, and reads no endless response. */
  fetch: typeof fetch;
  redact(text: string): string;
}

/** The body ends with the signal by itself, as Node's `fetch` can lose a signal to garbage collection. */
function bounded(response: Response, connection: Connection, signal?: AbortSignal): Response {
  let bytes = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MAX_RESPONSE_BYTES) throw new ProviderFault('tooLarge', connection);
      stream.enqueue(chunk);
    },
  });
  const { status, headers } = response;
  return new Response(response.body?.pipeThrough(meter, { signal }), { status, headers: [...headers] });
}

export function connectionTo(core: Core, preset: PresetId, baseUrl: string, key: string): Connection {
  const connection: Connection = {
    baseUrl,
    key,
    preset: presets[preset],
    async fetch(url, init) {
      // Node hands a redirect back, and Electron fails with an error that names it.
      const response = await core.host.fetch(url, { ...init, redirect: 'manual' });
      const { status } = response;
      if (status < 300 || status >= 400) return bounded(response, connection, init?.signal ?? undefined);
      await response.body?.cancel();
      throw new ProviderFault('redirect', connection, { status });
    },
    redact: (text) => core.redactor.redact(text),
  };
  return connection;
}
