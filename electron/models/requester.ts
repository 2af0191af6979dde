import type { ModelFields, PresetId, Pricing, ThinkingLevel } from '#shared/contract/models';
import { modelName } from '#shared/model-roles';
import { isLocalAddress } from '#shared/pasted';
import { type Preset, presets, type RequestFeature } from '#shared/presets';
import { noUsage, type Usage } from '#shared/usage';
import type { Core } from '../core/feature';
import { Backoff } from './backoff';
import { Completion, type ReplyDeadlines } from './completion';
import { type Connection, connectionTo } from './connection';
import { ProviderFault } from './fault';
import type { RequestOptions } from './model';
import type { LearnedFacts, ModelMemory } from './model-memory';
import { throttled, unlessAborted } from './pause';
import { listedFacts } from './price-list';
import { estimatedUsage, foundPricing, reportedUsage, withEnteredPrices } from './pricing';
import type { ProviderWaits } from './provider-waits';
import {
  type LackedFeatures,
  levelSent,
  OUTPUT_CAP,
  refusedFeature,
  suspectedFeature,
  tuningFields,
  windowNamedIn,
} from './quirks';
import type { ModelReply } from './reply-reader';
import { type AskingMode, withoutSystemRole } from './request-body';
import type { Reservation, SpendingBook } from './spending-book';
import {
  type FittedRequest,
  measure,
  MOST_TOKENS_PER_BYTE,
  USUAL_TOKENS_PER_BYTE,
  type WindowRoom,
} from './window-fit';

const SHOW_EVERY_MS = 50;
const USUAL_WINDOW = 32_768;
const TIMEOUT_SECONDS = { hosted: 60, local: 120 };
/** Many models think in silence, so the first text is waited for this many time-outs. */
const FIRST_WAIT: Record<ThinkingLevel, number> = { off: 1, low: 2, auto: 2, medium: 3, high: 5 };
/** In a shorter prompt, the template's own tokens would skew the ratio. */
const TELLING_BYTES = 1000;

/** A model with all that is needed to reach it. */
export interface ModelSpec extends ModelFields {
  id: string;
  preset: PresetId;
  baseUrl: string;
  endpointName: string;
  verified: boolean;
  key(): Promise<string>;
}

export interface RequestServices {
  core: Core;
  spending: SpendingBook;
  memory: ModelMemory;
  waits: ProviderWaits;
  /** The waits before each new try after a passing fault. */
  backoffMs: readonly number[];
  /** The player is running Test, and wants a wrong address named at once and every format tried. */
  verifying?: boolean;
}

export interface RequestPlan {
  level: ThinkingLevel;
  /** The level is Spiremate's default, not the player's wish. */
  levelOptional: boolean;
  /** A request of this very shape has worked before, so an unexplained refusal is about its text. */
  proven?(asking: AskingMode): boolean;
  /** The last reply ran into the output cap. */
  roomier?: boolean;
  /** Absent for chat. */
  asking?(lacks: LackedFeatures): AskingMode;
  fit(room: WindowRoom, asking: AskingMode): FittedRequest;
  /** The text that is shown while the reply arrives. */
  shown: 'text' | 'thinking';
}

/** A request that has its share of the budget. */
interface ReservedRequest {
  fitted: FittedRequest;
  reservation: Reservation;
  body: object;
  level: ThinkingLevel;
}

/** Gets one whole reply from a model: within its window and the budget, around its quirks, through passing faults. */
export class Requester {
  readonly preset: Preset;
  readonly local: boolean;
  /** A local-server preset that still points at a local server. */
  private readonly localServer: boolean;

  constructor(
    private readonly spec: ModelSpec,
    private readonly services: RequestServices,
  ) {
    this.preset = presets[spec.preset];
    this.local = isLocalAddress(spec.baseUrl);
    this.localServer = this.local && this.preset.local === true;
  }

  get learned(): LearnedFacts {
    return this.services.memory.of(this.spec);
  }

  /** The prices that hold where the player enters none. */
  get foundPricing(): Pricing {
    return foundPricing(this.localServer, this.learned.prices, listedFacts(this.spec).prices);
  }

  get pricing(): Pricing {
    return withEnteredPrices(this.foundPricing, this.spec);
  }

  /** A local server loads a window of its own choosing, whatever the model could hold. */
  get foundWindow(): number | undefined {
    return (
      this.learned.contextWindow ?? (this.localServer ? undefined : listedFacts(this.spec).contextWindow)
    );
  }

  learn(news: LearnedFacts): void {
    this.services.memory.learn(this.spec, news);
  }

  async ask(plan: RequestPlan, options: RequestOptions): Promise<{ reply: ModelReply; asking: AskingMode }> {
    const { spec } = this;
    const { core, memory, waits, backoffMs, verifying } = this.services;
    const connection = connectionTo(core, spec.preset, spec.baseUrl, await spec.key());
    /** Apart from those that were only guessed at, which are tried again once the format changes. */
    const known = new Set([...(this.preset.lacks ?? []), ...(this.learned.lacks ?? [])]);
    const guessed = new Set<RequestFeature>();
    const backoff = new Backoff(backoffMs, verifying ? this.timeoutMs : undefined);
    let refits = 0;

    for (;;) {
      await unlessAborted(memory.refresh(spec, connection, this.local), options.signal);
      const lacks = new Set([...known, ...guessed]);
      const asking = plan.asking?.(lacks) ?? 'json';
      const request = await this.reserve(plan, lacks, asking, options.signal);
      const firstMs = this.timeoutMs * FIRST_WAIT[levelSent(plan.level, lacks)] * (backoff.timedOut ? 2 : 1);
      try {
        const reply = await this.send(
          connection,
          request,
          { firstMs, silenceMs: this.timeoutMs },
          plan,
          options,
        );
        // Only a request that worked shows that the right part was left out.
        this.learn({ lacks: [...lacks] });
        if (this.localServer) memory.doubtUnlessLoaded(spec);
        return { reply, asking };
      } catch (error) {
        if (!(error instanceof ProviderFault)) throw error;
        core.log.info(`${spec.model}: ${error.kind} fault, ${error.notice.code ?? 'no status'}`);
        const refused = this.refused(error, request.body, plan, lacks, asking);
        const contextWindow = windowNamedIn(error);
        if (refused) {
          if (refused.feature === asking) guessed.clear();
          (refused.named || refused.feature === asking ? known : guessed).add(refused.feature);
        } else if (contextWindow && refits++ < 2) {
          // First the window may be wrong, then the estimate of the prompt.
          const windowKnown = contextWindow >= this.room(plan, lacks).contextWindow;
          this.learn(windowKnown ? { tokensPerByte: MOST_TOKENS_PER_BYTE } : { contextWindow });
        } else {
          // A local server that failed may come back with another window.
          if (this.local) memory.doubt(spec);
          await waits.wait(modelName(spec), error, backoff.waitAfter(error), options.signal);
        }
      }
    }
  }

  private get timeoutMs(): number {
    return 1000 * (this.spec.timeoutSeconds ?? TIMEOUT_SECONDS[this.localServer ? 'local' : 'hosted']);
  }

  /** The part of the request to leave out next, and whether the error named it. */
  private refused(
    fault: ProviderFault,
    sent: object,
    plan: RequestPlan,
    lacks: LackedFeatures,
    asking: AskingMode,
  ): { feature: RequestFeature; named: boolean } | undefined {
    const level = levelSent(plan.level, lacks);
    const named = refusedFeature(fault, sent, level, asking);
    const leeway = { levelOptional: plan.levelOptional, anyFormat: this.services.verifying === true };
    const feature =
      named ?? (plan.proven?.(asking) ? undefined : suspectedFeature(fault, sent, level, asking, leeway));
    if (!feature || lacks.has(feature)) return undefined;
    // A format that the player chose is not given up.
    if (feature === asking && plan.asking?.(new Set([...lacks, feature])) === asking) return undefined;
    return { feature, named: named !== undefined };
  }

  private room({ level, roomier }: RequestPlan, lacks: LackedFeatures): WindowRoom {
    const { contextWindow: reported, tokensPerByte = USUAL_TOKENS_PER_BYTE } = this.learned;
    const stated = this.spec.contextWindow ?? this.foundWindow ?? this.preset.contextWindow ?? USUAL_WINDOW;
    const wanted = OUTPUT_CAP[levelSent(level, lacks)] * (roomier ? 2 : 1);
    return {
      contextWindow: Math.min(stated, reported ?? Infinity),
      tokensPerByte,
      wanted: lacks.has('largeCap') ? OUTPUT_CAP.off : wanted,
    };
  }

  private async reserve(
    plan: RequestPlan,
    lacks: LackedFeatures,
    asking: AskingMode,
    signal: AbortSignal,
  ): Promise<ReservedRequest> {
    const fitted = plan.fit(this.room(plan, lacks), asking);
    const { promptTokens, outputCap } = fitted;
    const { spec, pricing, localServer: local } = this;
    const claim = { model: modelName(spec), promptTokens, outputCap, pricing, local };
    const reservation = await this.services.spending.reserve(claim, signal);
    const body = {
      model: this.spec.model,
      ...(lacks.has('systemRole') ? withoutSystemRole(fitted.body) : fitted.body),
      ...(asking === 'schema' && this.preset.schemaFields),
      ...tuningFields(this.preset, lacks, plan.level, reservation.outputCap),
    };
    return { fitted, reservation, body, level: levelSent(plan.level, lacks) };
  }

  private async send(
    connection: Connection,
    request: ReservedRequest,
    deadlines: ReplyDeadlines,
    plan: RequestPlan,
    { signal, onText, onUsage }: RequestOptions,
  ): Promise<ModelReply> {
    const completion = new Completion(connection);
    let shown = '';
    const show = throttled(SHOW_EVERY_MS, () => {
      const text = completion.stream.reply[plan.shown];
      if (text !== shown) onText?.((shown = text));
    });
    try {
      return await completion.run(request.body, deadlines, signal, show.soon);
    } finally {
      const usage = this.usageOf(completion, request);
      request.reservation.settle(usage);
      show.finish();
      if (usage.requests > 0) onUsage?.(usage);
    }
  }

  private usageOf(
    { stream, reached, ended }: Completion,
    { fitted, reservation, level }: ReservedRequest,
  ): Usage {
    const { usage: wire, finish } = stream;
    const { pricing } = this;
    // Some servers report running counts, and a model works on after the client has gone.
    const whole = ended || finish !== '';
    if (reached === 'nothing') return noUsage;
    if (reached === 'endpoint') return reportedUsage(wire, pricing) ?? { ...noUsage, requests: 1 };
    if (!whole) return estimatedUsage(fitted.promptTokens, reservation.outputCap, pricing);
    // Older KoboldCPP builds report these same counts for every request.
    const dummy =
      this.spec.preset === 'koboldcpp' && wire?.prompt_tokens === 100 && wire.completion_tokens === 100;
    const usage = dummy ? undefined : reportedUsage(wire, pricing);
    if (usage) this.learnTokenRatio(fitted, usage.promptTokens);
    // Thinking that was never shown may have used the whole cap.
    const unseen = finish === 'length' || (level !== 'off' && level !== 'auto' && !stream.reply.thinking);
    const written = Math.ceil(Buffer.byteLength(stream.output) * USUAL_TOKENS_PER_BYTE);
    const outputTokens = unseen ? Math.max(written, reservation.outputCap) : written;
    return usage ?? estimatedUsage(fitted.promptTokens, outputTokens, pricing);
  }

  private learnTokenRatio({ body }: FittedRequest, promptTokens: number): void {
    const { bytes, screenshots } = measure(body);
    const ratio = Math.ceil((promptTokens / bytes) * 10.5) / 10;
    const assumed = this.learned.tokensPerByte ?? USUAL_TOKENS_PER_BYTE;
    if (bytes > TELLING_BYTES && screenshots === 0 && ratio > assumed)
      this.learn({ tokensPerByte: Math.min(ratio, MOST_TOKENS_PER_BYTE) });
  }
}
