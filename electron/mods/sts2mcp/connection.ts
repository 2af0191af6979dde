import type { GameInfo } from '#shared/contract/games';
import type { Move } from '#shared/move';
import { Problem } from '#shared/notice';
import type { Fact, FactKind, Game, ModHealth, Observation, Sent } from '../game';
import { GameHttp, type HttpOptions } from '../http';
import { mismatch, parsePayload } from '../observation';
import { oneAtATime } from '../../platform/one-at-a-time';
import { Settling, TIMING, type Timing } from '../settling';
import { CHARACTERS } from './player';
import { StateReader } from './reader';
import { replySchema, wikiSchema } from './wire';

const WRONG_ROUTE = 409;
const GREETING = /Hello from STS2 MCP v([\w.-]+)/;
const BUSY =
  /^(Not in play phase|Player actions are currently disabled|Cannot end turn while|No proceed button|Rest site room is not open|Shop inventory not ready)/;
/** A longer gap between reads means that nobody was watching. */
const LOOKED_AWAY_MS = 10_000;

interface Reply {
  status: number;
  json: unknown;
}

export async function connect(url: string, signal?: AbortSignal, timing = TIMING): Promise<Game | undefined> {
  if (!url.startsWith('http:')) return undefined;
  const http = new GameHttp(url);
  const greeting = await http.bytes('/', { signal, timeoutMs: timing.replyMs }).catch(() => undefined);
  const version = GREETING.exec(greeting?.bytes.toString() ?? '')?.[1];
  if (version) return new Sts2mcpGame(http, version, timing);
  http.close();
  return undefined;
}

class Sts2mcpGame implements Game {
  readonly info: GameInfo;
  private readonly reader = new StateReader();
  private readonly settling: Settling;
  private coop = false;
  private readonly inTurn = oneAtATime();
  private lastPlayedAt = 0;

  constructor(
    private readonly http: GameHttp,
    modVersion: string,
    private readonly timing: Timing,
  ) {
    this.info = {
      mod: 'sts2mcp',
      modName: 'STS2MCP',
      modVersion,
      url: http.url,
      practice: false,
      characters: CHARACTERS.map(({ id }) => id),
      abilities: ['startRun', 'continueRun', 'coop'],
    };
    this.settling = new Settling((signal) => this.read(signal), timing);
  }

  observe(signal?: AbortSignal): Promise<Observation> {
    return this.settling.observe(signal);
  }

  changed(signal: AbortSignal): Promise<void> {
    return this.settling.changed(signal);
  }

  async send(move: Move): Promise<Sent> {
    const sent = await this.play({ body: move.request }).then(toSent, (): Sent => ({ status: 'unknown' }));
    if (sent.status === 'refused') this.reader.noteRefusal(move, sent.reason);
    else {
      this.reader.note(move);
      this.settling.note(move);
    }
    return sent;
  }

  /** Unlike a read, this has no side effects. */
  async health(signal?: AbortSignal): Promise<ModHealth> {
    return { autoplay: false, broken: [], raw: (await this.request('/', { signal })).json };
  }

  /** The wiki knows the cards and relics that this profile has discovered. */
  async lookUp(query: string, kind?: FactKind): Promise<Fact[]> {
    if (!query.trim() || (kind && kind !== 'card' && kind !== 'relic')) return [];
    const search = new URLSearchParams({ query, item_type: kind ?? 'all' });
    const { results } = parsePayload(wikiSchema, await this.referenceRoute(`wiki?${search.toString()}`));
    return results.map(({ item_type, id, name, description, base, upgraded }) => ({
      kind: item_type,
      id,
      name,
      text: [description ?? base?.description, upgraded?.description].filter(Boolean).join(` ${name}+: `),
    }));
  }

  /** Without the mod's file paths, which name the player. */
  async reference(kind: 'profile' | 'compendium'): Promise<unknown> {
    const text = JSON.stringify(await this.referenceRoute(kind), (key, value: unknown) =>
      key.endsWith('path') || key.endsWith('_root') ? undefined : value,
    );
    return JSON.parse(text) as unknown;
  }

  close(): void {
    this.http.close();
  }

  private async read(signal?: AbortSignal): Promise<Observation> {
    if (Date.now() - this.lastPlayedAt > LOOKED_AWAY_MS) this.reader.lookedAway();
    const reply = await this.play({ signal });
    if (reply.status === 200) return this.reader.read(reply.json);
    throw mismatch(this.info, errorOf(reply) ?? '');
  }

  private async referenceRoute(route: string): Promise<unknown> {
    const reply = await this.request(`/api/v1/${route}`, {});
    if (reply.status === 404) throw new Problem({ message: { key: 'mods.noReference' } });
    const detail = errorOf(reply);
    if (detail) throw new Problem({ message: { key: 'mods.lookUpFailed' }, detail });
    return reply.json;
  }

  /** The mod turns a request on the wrong route away unread, so trying the other one sends nothing twice. */
  private async play(options: HttpOptions): Promise<Reply> {
    const attempt = (coop: boolean): Promise<Reply> =>
      this.request(`/api/v1/${coop ? 'multiplayer' : 'singleplayer'}`, options);
    this.lastPlayedAt = Date.now();
    const { coop } = this;
    const reply = await attempt(coop);
    if (reply.status !== WRONG_ROUTE) return reply;
    this.coop = !coop;
    return attempt(!coop);
  }

  /** One at a time: the mod drops requests when too many wait for one frame. */
  private request(path: string, options: HttpOptions): Promise<Reply> {
    return this.inTurn(() => this.http.json(path, { ...options, timeoutMs: this.timing.replyMs }));
  }
}

function errorOf({ status, json }: Reply): string | undefined {
  return replySchema.safeParse(json).data?.error ?? (status === 200 ? undefined : `HTTP ${status}`);
}

function toSent(reply: Reply): Sent {
  // An exception may have come after the action took effect.
  if (reply.status >= 500) return { status: 'unknown' };
  const reason = errorOf(reply);
  return reason === undefined
    ? { status: 'accepted' }
    : { status: 'refused', reason, busy: BUSY.test(reason) };
}
