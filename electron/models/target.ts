import type { PresetId } from '#shared/contract/models';
import { type Preset, presets } from '#shared/presets';
import type { Core } from '../core/feature';
import { Fault } from './fault';

const MAX_RESPONSE_BYTES = 32_000_000;

/** Where requests go. */
export interface Target {
  baseUrl: string;
  preset: Preset;
  key: string;
  /** Follows no redirect, which could carry the key away, and reads no endless response. */
  fetch: typeof fetch;
  redact(text: string): string;
}

function bounded(response: Response, target: Target): Response {
  let bytes = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MAX_RESPONSE_BYTES) throw new Fault('tooLarge', target);
      stream.enqueue(chunk);
    },
  });
  const { status, headers } = response;
  return new Response(response.body?.pipeThrough(meter), { status, headers: [...headers] });
}

export function targetOf({ host, redactor }: Core, preset: PresetId, baseUrl: string, key: string): Target {
  const target: Target = {
    baseUrl,
    key,
    preset: presets[preset],
    fetch: async (url, init) => bounded(await host.fetch(url, { ...init, redirect: 'error' }), target),
    redact: (text) => redactor.redact(text),
  };
  return target;
}
