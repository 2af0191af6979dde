import type { ModelFields, PresetId, Prices, ThinkingLevel } from '#shared/contract/models';
import { isLocalAddress } from '#shared/pasted';
import { type Preset, presets, type RequestFeature } from '#shared/presets';
import { noUsage, type Usage } from '#shared/usage';
import type { Core } from '../core/feature';
import { Backoff } from './backoff';
import { Completion } from './completion';
import { Fault } from './fault';
import type { Knowledge, Learned } from './knowledge';
import type { Grant, Ledger } from './ledger';
import type { RequestOptions } from './model';
import { unlessAborted } from './pause';
import { estimatedUsage, reportedUsage } from './pricing';
import {
  formatOf,
  type Lacks,
  OUTPUT_CAP,
  refusedFeature,
  setsThinking,
  tuningFields,
  vague,
  windowNamedIn,
} from './quirks';
import type { Reply } from './reply-reader';
import { type Asking, withoutSystemRole } from './request-body';
import { type Target, targetOf } from './target';
import { type Fitted, measure, MOST_TOKENS_PER_BYTE, type Room, USUAL_TOKENS_PER_BYTE } from './window-fit';

const USUAL_WINDOW = 32_768;
const TIMEOUT_SECONDS = { hosted: 60, local: 120 };
/** In a shorter prompt, the template's own tokens would skew the ratio. */
const TELLING_BYTES = 1000;

/** A model with all that is needed to reach it. */
export interface ModelSpec extends ModelFields {
  id: string;
  preset: PresetId;
  baseUrl: string;
  verified: boolean;
  key(): Promise<string>;
}

export interface Facilities {
  core: Core;
  ledger: Ledger;
  knowledge: Knowledge;
  /** The waits before each new try after a passing fault. */
  backoffMs: readonly number[];
  /** The player is running Test, and wants a wrong address named at once and every format tried. */
  verifying?: boolean;
}

export interface Job {
  level: ThinkingLevel;
  /** The level is Spiremate's default, not the player's wish. */
  levelOptional: boolean;
  /** The last reply ran into the output cap. */
  roomier?: boolean;
  /** Absent for chat. */
  asking?(lacks: Lacks): Asking;
  fit(room: Room, asking: Asking): Fitted;
  /** The text that is shown while the reply arrives. */
  shown: 'text' | 'thinking';
}

/** A request that has its share of the budget. */
interface Prepared {
  fitted: Fitted;
  grant: Grant;
  body: object;
}

/** Gets one whole reply from a model: within its window and the budget, around its quirks, through passing faults. */
export class Requester {
  readonly preset: Preset;
  readonly local: boolean;

  constructor(
    private readonly spec: ModelSpec,
    private readonly facilities: Facilities,
  ) {
    this.preset = presets[spec.preset];
    this.local = isLocalAddress(spec.baseUrl);
  }

  get learned(): Learned {
    return this.facilities.knowledge.of(this.spec);
  }

  /** A local-server preset that still points at a local server. */
  get localServer(): boolean {
    return this.local && this.preset.local === true;
  }

  get prices(): Prices | undefined {
    const { promptPrice, completionPrice, cachedPrice } = this.spec;
    const listed = this.learned.prices;
    const prompt = promptPrice ?? listed?.prompt;
    const completion = completionPrice ?? listed?.completion;
    if (prompt === undefined || completion === undefined) return undefined;
    return { prompt, completion, cached: cachedPrice ?? (promptPrice === null ? listed?.cached : undefined) };
  }

  learn(news: Learned): void {
    this.facilities.knowledge.learn(this.spec, news);
  }

  async ask(job: Job, options: RequestOptions): Promise<{ reply: Reply; asking: Asking }> {
    const { core, knowledge, backoffMs, verifying } = this.facilities;
    const target = targetOf(core, this.spec.preset, this.spec.baseUrl, await this.spec.key());
    const lacks = new Set([...(this.preset.lacks ?? []), ...(this.learned.lacks ?? [])]);
    const backoff = new Backoff(backoffMs, verifying ? this.timeoutMs : undefined);
    let refits = 0;

    for (;;) {
      await unlessAborted(knowledge.refresh(this.spec, target, this.local), options.signal);
      const asking = job.asking?.(lacks) ?? 'json';
      const request = await this.prepare(job, lacks, asking, options.signal);
      try {
        const reply = await this.send(target, request, job, options);
        // Only a request that worked shows that the right part was left out.
        this.learn({ lacks: [...lacks] });
        return { reply, asking };
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        core.log.info(`${this.spec.model}: ${error.kind} fault, status ${error.refusal.status ?? 'none'}`);
        const refused = this.refused(error, request.body, job, lacks, asking);
        const contextWindow = windowNamedIn(error);
        if (refused) lacks.add(refused);
        else if (contextWindow && refits++ < 2) {
          // First the window may be wrong, then the estimate of the prompt.
          const known = contextWindow >= this.room(job, lacks).contextWindow;
          this.learn(known ? { tokensPerByte: MOST_TOKENS_PER_BYTE } : { contextWindow });
        } else {
          // A local server that failed may come back with another window.
          if (this.local) knowledge.doubt(this.spec);
          await backoff.after(error, options.signal);
        }
      }
    }
  }

  private get timeoutMs(): number {
    return 1000 * (this.spec.timeoutSeconds ?? TIMEOUT_SECONDS[this.localServer ? 'local' : 'hosted']);
  }

  private refused(
    fault: Fault,
    sent: object,
    job: Job,
    lacks: Lacks,
    asking: Asking,
  ): RequestFeature | undefined {
    const level = lacks.has('thinkingOff') ? 'low' : job.level;
    let feature = refusedFeature(fault, sent, level, asking);
    if (!feature && fault.kind === 'request') {
      // The error names nothing, so what the player didn't ask for is the suspect.
      const untried = this.facilities.verifying || (vague(fault) && formatOf(asking) !== this.learned.format);
      if (job.levelOptional && setsThinking(sent)) feature = 'thinking';
      else if (asking !== 'json' && untried) feature = asking;
    }
    if (!feature || lacks.has(feature)) return undefined;
    // A format that the player chose is not given up.
    return feature === asking && job.asking?.(new Set([...lacks, feature])) === asking ? undefined : feature;
  }

  private room({ level, roomier }: Job, lacks: Lacks): Room {
    const { contextWindow: reported, tokensPerByte = USUAL_TOKENS_PER_BYTE } = this.learned;
    const stated = this.spec.contextWindow ?? reported ?? this.preset.contextWindow ?? USUAL_WINDOW;
    const thinksAnyway = level === 'off' && lacks.has('thinkingOff');
    const wanted = OUTPUT_CAP[thinksAnyway ? 'low' : level] * (roomier ? 2 : 1);
    return {
      contextWindow: Math.min(stated, reported ?? Infinity),
      tokensPerByte,
      wanted: lacks.has('largeCap') ? OUTPUT_CAP.off : wanted,
    };
  }

  private async prepare(job: Job, lacks: Lacks, asking: Asking, signal: AbortSignal): Promise<Prepared> {
    const fitted = job.fit(this.room(job, lacks), asking);
    const { promptTokens, outputCap } = fitted;
    const claim = { promptTokens, outputCap, prices: this.prices, local: this.localServer };
    const grant = await this.facilities.ledger.reserve(claim, signal);
    const body = {
      model: this.spec.model,
      ...(lacks.has('systemRole') ? withoutSystemRole(fitted.body) : fitted.body),
      ...(asking === 'schema' && this.preset.schemaFields),
      ...tuningFields(this.preset, lacks, job.level, grant.outputCap),
    };
    return { fitted, grant, body };
  }

  private async send(
    target: Target,
    { fitted, grant, body }: Prepared,
    job: Job,
    options: RequestOptions,
  ): Promise<Reply> {
    const { signal, onText, onUsage } = options;
    const completion = new Completion(target);
    let shown = '';
    const show = (): void => {
      const text = completion.reply[job.shown];
      if (text !== shown) onText?.((shown = text));
    };
    try {
      return await completion.run(body, this.timeoutMs, signal, show);
    } finally {
      const usage = this.usageOf(completion, fitted);
      grant.settle(usage);
      onUsage?.(usage);
    }
  }

  private usageOf({ usage: wire, billable, output }: Completion, { body, promptTokens }: Fitted): Usage {
    // Older KoboldCPP builds report these same counts for every request.
    const dummy =
      this.spec.preset === 'koboldcpp' && wire?.prompt_tokens === 100 && wire.completion_tokens === 100;
    const usage = dummy ? undefined : reportedUsage(wire, this.prices);
    if (!usage) {
      const outputTokens = Math.ceil(Buffer.byteLength(output) * USUAL_TOKENS_PER_BYTE);
      return billable ? estimatedUsage(promptTokens, outputTokens, this.prices) : { ...noUsage, requests: 1 };
    }
    const { bytes, screenshots } = measure(body);
    const ratio = Math.ceil((usage.promptTokens / bytes) * 10.5) / 10;
    if (
      bytes > TELLING_BYTES &&
      screenshots === 0 &&
      ratio > (this.learned.tokensPerByte ?? USUAL_TOKENS_PER_BYTE)
    ) {
      this.learn({ tokensPerByte: Math.min(ratio, MOST_TOKENS_PER_BYTE) });
    }
    return usage;
  }
}
