import type { z } from 'zod';
import { Problem } from '#shared/notice';
import { GameHttp, type HttpOptions } from '../http';
import { parsePayload } from '../observation';
import { envelopeSchema } from './wire';

/** A failure that the mod itself reported. */
export class ModError extends Problem {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly reason: string,
  ) {
    super({ message: { key: 'games.modRefused' }, detail: reason });
  }
}

/** The mod's routes, without their envelope. */
export class ModClient extends GameHttp {
  async call(path: string, options?: HttpOptions): Promise<unknown> {
    const { status, json } = await this.json(path, options);
    const { ok, data, error } = parsePayload(envelopeSchema, json);
    if (ok) return data;
    throw new ModError(status, error?.code ?? '', error?.message || error?.code || `HTTP ${status}`);
  }

  async get<Schema extends z.ZodType>(
    schema: Schema,
    path: string,
    options?: HttpOptions,
  ): Promise<z.output<Schema>> {
    return parsePayload(schema, await this.call(path, options));
  }
}
