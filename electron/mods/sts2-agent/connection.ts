import type { Ability, GameInfo } from '#shared/contract/games';
import type { Move } from '#shared/move';
import { Problem } from '#shared/notice';
import type { Fact, FactKind, Game, ModHealth, Observation, Sent, ModDiagnostics } from '../game';
import { mismatch, parsePayload, toObservation } from '../observation';
import { type ModClient, ModError } from './client';
import { Cues } from './cues';
import { readDiagnostics } from './diagnostics';
import { Library } from './library';
import { Memory } from './memory';
import { interpret } from './read';
import { missingSections } from './screens';
import { actionReplySchema, healthSchema, stateSchema, type WireHealth } from './wire';

/** As long as the mod's own client waits. */
const ACTION_TIMEOUT_MS = 75_000;
/** Far below the 16,000 bytes that the mod takes in a request. */
const MAX_REASON_LENGTH = 500;
const MAX_SUBMENU_DEPTH = 4;

export class AgentConnection implements Game {
  readonly info: GameInfo;
  readonly modAutoplay?: Game['modAutoplay'];
  readonly switchMcp?: Game['switchMcp'];
  readonly withSetup?: Game['withSetup'];
  readonly library: Library;
  private readonly memory = new Memory();
  private readonly cues: Cues;
  private fingerprint?: string;

  constructor(
    private readonly client: ModClient,
    health: WireHealth,
  ) {
    this.info = describe(client.url, health);
    this.memory.isTeammate = this.info.role === 'teammate';
    this.cues = new Cues(client);
    this.library = new Library(client, `${health.game_version} ${health.mod_version} ${health.practice}`);
    const control = async (path: string, running: boolean): Promise<void> => {
      await client.call(path, { body: { running } });
    };
    if (health.play_running != null) {
      this.modAutoplay = {
        running: async () => (await this.health()).autoplay,
        pause: () => control('/session/control', false),
      };
    }
    if (health.mcp_enabled != null) this.switchMcp = (running) => control('/mcp/control', running);
    if (health.practice)
      this.withSetup = (move, { seed, acts }) => ({ ...move, request: { action: 'embark', seed, acts } });
  }

  async observe(signal?: AbortSignal): Promise<Observation> {
    this.cues.reading();
    try {
      return await this.interpret(await this.client.call('/state', { signal }), signal);
    } catch (error) {
      if (!(error instanceof ModError)) throw error;
      if (error.code !== 'state_unavailable')
        throw error.status >= 500 ? mismatch(this.info, error.reason) : error;
      return toObservation(null, { game: 'sts2', screen: 'transition', waitingFor: 'game' }, []);
    }
  }

  async send(move: Move, reason?: string): Promise<Sent> {
    const remember = this.memory.sending(move);
    const reply = await this.act(withReason(move.request, reason));
    this.cues.hurry();
    if (reply.status === 'refused') return reply;
    remember();
    if (reply.status === 'unknown') return reply;
    // The next read reports a state that is at fault.
    return { status: 'accepted', observation: await this.interpret(reply.state).catch(() => undefined) };
  }

  changed(signal: AbortSignal): Promise<void> {
    return this.cues.next(signal);
  }

  close(): void {
    this.cues.close();
    this.client.close();
  }

  async health(signal?: AbortSignal): Promise<ModHealth> {
    const raw = await this.client.call('/health', { signal });
    const health = parsePayload(healthSchema, raw);
    const { companion, dual_launch_outcome: outcome, compatibility } = health;
    const features = compatibility?.missing_members?.map(({ feature, member }) => feature ?? member ?? '');
    return {
      processId: health.process_id ?? undefined,
      autoplay: health.play_running ?? false,
      broken: [...new Set(features)],
      mcpUrl: (health.mcp_enabled && (health.mcp_url ?? `${this.info.url}/mcp`)) || undefined,
      teammate: companion?.api_port
        ? { url: `http://127.0.0.1:${companion.api_port}`, processId: companion.process_id ?? undefined }
        : undefined,
      teammateExited: health.companion_process_exited ?? undefined,
      launch: outcome
        ? {
            outcome:
              outcome === 'InProgress' ? 'inProgress' : outcome === 'Succeeded' ? 'succeeded' : 'failed',
            text: health.dual_status ?? undefined,
          }
        : undefined,
      raw,
    };
  }

  async inviteTeammate(run: 'new' | 'saved'): Promise<Sent> {
    const action = run === 'new' ? 'invite_ai_teammate' : 'continue_ai_teammate';
    // It is offered on the root menu only.
    for (let depth = 0; depth < MAX_SUBMENU_DEPTH; depth++) {
      const board = await this.observe().catch(() => undefined);
      const back =
        board?.snapshot.screen === 'menu' && board.moves.find((move) => move.action.kind === 'close');
      if (!back) break;
      await this.send(back);
    }
    const reply = await this.act({ action });
    return reply.status === 'accepted' ? { status: 'accepted' } : reply;
  }

  async lookUp(query: string, kind?: FactKind): Promise<Fact[]> {
    return (await this.library.catalogue()).search(query, kind);
  }

  async diagnostics(signal: AbortSignal): Promise<ModDiagnostics | undefined> {
    const { status, bytes } = await this.client.bytes('/diagnostics', { signal });
    return status === 200 ? readDiagnostics(bytes.toString()) : undefined;
  }

  async screenshot(): Promise<Uint8Array> {
    const { status, bytes } = await this.client.bytes('/vision/screenshot');
    if (status !== 200)
      throw new Problem({ message: { key: 'games.noScreenshot' }, detail: `HTTP ${status}` });
    return bytes;
  }

  private async act(
    body: unknown,
  ): Promise<Exclude<Sent, { status: 'accepted' }> | { status: 'accepted'; state: unknown }> {
    try {
      const reply = await this.client.get(actionReplySchema, '/action', {
        body,
        timeoutMs: ACTION_TIMEOUT_MS,
      });
      if (reply.status === 'failed') return { status: 'refused', reason: reply.message ?? reply.status };
      return { status: 'accepted', state: reply.state };
    } catch (error) {
      // A 500 can come from building the reply, after the action has run.
      if (!(error instanceof ModError) || error.status === 500) return { status: 'unknown' };
      const busy = error.code === 'action_in_flight' || error.code === 'state_unavailable';
      return { status: 'refused', reason: error.reason, busy };
    }
  }

  private async interpret(raw: unknown, signal?: AbortSignal): Promise<Observation> {
    const state = parsePayload(stateSchema, raw);
    await this.checkSections(missingSections(state), signal);
    const observation = interpret(raw, state, await this.library.catalogue(state), this.memory);
    if (observation.fingerprint !== this.fingerprint) this.cues.hurry();
    this.fingerprint = observation.fingerprint;
    return observation;
  }

  /** A newer mod leaves out a section that it can't read, which looks like a transition or an empty room. */
  private async checkSections(missing: string[], signal?: AbortSignal): Promise<void> {
    if (missing.length === 0) return;
    const { compatibility } = await this.client.get(healthSchema, '/health', { signal });
    const plain = (name: string): string => name.toLowerCase().replaceAll('_', '');
    const broken = missing.filter((name) =>
      compatibility?.state_builder_faults?.some(
        ({ section, active }) => active && plain(section ?? '') === plain(name),
      ),
    );
    if (broken.length > 0) throw mismatch(this.info, broken.join(', '));
  }
}

function withReason(request: unknown, reason: string | undefined): unknown {
  if (!reason) return request;
  // By whole characters: half of an emoji is no valid text.
  const decision_reason = Array.from(reason).slice(0, MAX_REASON_LENGTH).join('');
  return { ...(request as object), client_context: { decision_reason } };
}

function describe(url: string, health: WireHealth): GameInfo {
  const practice = health.practice ?? false;
  const extras: Ability[] = practice ? ['seed'] : ['screenshot', 'invite'];
  return {
    mod: 'sts2-agent',
    modName: 'STS2 AI Agent',
    url,
    practice,
    abilities: [
      'startRun',
      'continueRun',
      'ascension',
      'modes',
      'coop',
      'deck',
      'quietReads',
      'leaveGameOver',
      ...extras,
    ],
    modVersion: health.mod_version ?? undefined,
    gameVersion: health.game_version ?? undefined,
    processId: health.process_id ?? undefined,
    role: health.instance_role === 'companion' ? 'teammate' : 'player',
  };
}
