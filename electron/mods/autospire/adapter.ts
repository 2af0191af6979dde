import type { GameInfo } from '#shared/contract/games';
import type { Move } from '#shared/move';

import type { Adapter, Game, ModHealth, Observation, Sent } from '../game';
import { GameHttp } from '../http';
import { mismatch } from '../observation';
import { Settling, TIMING, type Timing } from '../settling';
import { CHARACTERS, StateReader } from './reader';
import { resultSchema } from './wire';

const FIRST_PORT = 8765;
const PORT_COUNT = 10;
const BUSY = /^(Not in play phase|Proceed button not available)/;
/** In reply deadlines. On a game build that it doesn't fit, the mod reports `loading` for ever. */
const LOADING_LIMIT = 3;

function recognises(raw: unknown): boolean {
  return typeof raw === 'object' && raw !== null && 'Phase' in raw && 'WaitingForInput' in raw;
}

export async function connect(url: string, signal?: AbortSignal, timing = TIMING): Promise<Game | undefined> {
  if (!url.startsWith('http:')) return undefined;
  // The mod registers this host name only.
  const http = new GameHttp(url.replace('//127.0.0.1', '//localhost'));
  const reply = await http.json('/state', { signal, timeoutMs: timing.replyMs }).catch(() => undefined);
  if (recognises(reply?.json)) return new AutoSpireGame(url, http, timing);
  http.close();
  return undefined;
}

export const autospire: Adapter = {
  recognises,
  read: (raw) => new StateReader().read(raw),
  candidates: async () =>
    Array.from({ length: PORT_COUNT }, (_, offset) => `http://127.0.0.1:${FIRST_PORT + offset}`),
  connect,
};

class AutoSpireGame implements Game {
  readonly info: GameInfo;
  private readonly reader = new StateReader();
  private readonly settling: Settling;
  private loadingSince?: number;

  constructor(
    url: string,
    private readonly http: GameHttp,
    private readonly timing: Timing,
  ) {
    this.info = {
      mod: 'autospire',
      modName: 'autoSpire',
      url,
      practice: false,
      characters: [...CHARACTERS],
      abilities: ['startRun', 'continueRun', 'coop', 'deck', 'quietReads'],
    };
    this.settling = new Settling((signal) => this.read(signal), timing);
  }

  observe(signal?: AbortSignal): Promise<Observation> {
    return this.settling.observe(signal);
  }

  changed(signal: AbortSignal): Promise<void> {
    return this.settling.changed(signal);
  }

  async health(signal?: AbortSignal): Promise<ModHealth> {
    const { status } = await this.http.bytes('/state', { signal, timeoutMs: this.timing.replyMs });
    return { autoplay: false, broken: [], raw: { status } };
  }

  close(): void {
    this.http.close();
  }

  async send(move: Move): Promise<Sent> {
    const reply = await this.http
      .json('/action', { body: move.request, timeoutMs: this.timing.replyMs })
      .catch(() => undefined);
    const result = resultSchema.safeParse(reply?.json).data;
    if (result?.Success === false) {
      const reason = result.Error ?? '';
      return { status: 'refused', reason, busy: BUSY.test(reason) };
    }
    this.reader.note(move);
    this.settling.note(move);
    return { status: result ? 'accepted' : 'unknown' };
  }

  private async read(signal?: AbortSignal): Promise<Observation> {
    const { json } = await this.http.json('/state', { signal, timeoutMs: this.timing.replyMs });
    const observation = this.reader.read(json);
    const loading = observation.snapshot.screen === 'transition';
    this.loadingSince = loading ? (this.loadingSince ?? Date.now()) : undefined;
    if (Date.now() - (this.loadingSince ?? Infinity) > LOADING_LIMIT * this.timing.replyMs)
      throw mismatch(this.info, 'Phase: loading');
    return observation;
  }
}
