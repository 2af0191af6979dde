import type { CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { AgentView, CallRecord } from '#shared/contract/connect';
import type { DecisionRecord } from '#shared/journal';
import { noticeText, Problem, toNotice } from '#shared/notice';
import { Helm, Refusal, type Venue } from './helm';
import { inspect, screenshot } from './inspect';
import type { Offer } from './offer';
import { PlayTools } from './play-tools';
import { runScript } from './script';
import { SCRIPT_LIMITS } from './script-limits';
import { Sts } from './sts';
import { DOCUMENTATION, type ToolName, TOOLS } from './tools';
import type { View } from './view';

export type Identity = Pick<AgentView, 'name' | 'seat' | 'transport'>;

/** Carries out one client's tool calls. */
export interface Toolbox {
  call(tool: ToolName, args: unknown, cancel: AbortSignal): Promise<CallToolResult>;
}

/** Where the agents that are connected, and their calls, are listed. */
export interface Register {
  join(agent: Agent): void;
  leave(agent: Agent): void;
  changed(): void;
  record(call: Omit<CallRecord, 'id' | 'at'>): void;
}

const BYTES_PER_TOKEN = 4;

const asText = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

const asImage = (jpeg: Uint8Array): CallToolResult['content'][number] => ({
  type: 'image',
  mimeType: 'image/jpeg',
  data: Buffer.from(jpeg).toString('base64'),
});

export const asJson = (view: View): CallToolResult => ({
  ...asText(JSON.stringify(view)),
  ...(view.error !== undefined && { isError: true }),
});

/** A call's words, such as `wiki Bash`. */
const gist = (args: unknown): string =>
  Object.values(args ?? {})
    .filter((value) => typeof value === 'string')
    .join(' ');

let agents = 0;

/** One outside agent: its hold on a Seat, what it has been told, and what that cost. */
export class Agent implements Toolbox {
  readonly id: number = ++agents;
  readonly helm: Helm;
  private readonly play: PlayTools;
  private readonly scriptMemory: { offer?: Offer; say(text: unknown): unknown };
  private readonly metrics = { calls: 0, bytesIn: 0, bytesOut: 0, images: 0 };

  constructor(
    private readonly venue: Venue,
    readonly identity: Identity,
    private readonly register: Register,
  ) {
    this.helm = new Helm(venue, identity.seat, () => register.changed());
    this.play = new PlayTools(this.helm);
    this.scriptMemory = { say: (text) => this.play.say(text) };
    register.join(this);
  }

  view(): AgentView {
    const { id, identity, helm, metrics } = this;
    const status = helm.paused ? 'paused' : helm.driving ? 'driving' : 'watching';
    return { id, ...identity, status, calls: metrics.calls, tokens: this.tokens };
  }

  /** Frees the Seat. A later call joins again. */
  disconnect(): void {
    this.helm.stop();
    this.helm.release();
    this.register.leave(this);
  }

  async call(tool: ToolName, args: unknown, cancel: AbortSignal): Promise<CallToolResult> {
    const { core, tables } = this.venue;
    const pilot = tables.get(this.identity.seat)?.pilot;
    const played: string[] = [];
    const onDecision = ({ chooser, options, choice }: DecisionRecord): void => {
      if (chooser === 'agent') played.push(options[choice - 1] ?? '');
    };
    this.register.join(this);
    pilot?.on('decision', onDecision);
    const { view, result } = await this.dispatch(tool, args ?? {}, cancel).catch((error) => {
      if (!(error instanceof Refusal || error instanceof Problem || error instanceof z.ZodError))
        core.log.error(`The ${tool} tool failed`, error);
      return { view: { error: core.redactor.redact(explain(error)) } as View, result: undefined };
    });
    pilot?.off('decision', onDecision);

    if (cancel.aborted) this.play.forget();
    const news = cancel.aborted ? {} : this.play.teamNews();
    const told = asJson({ ...view, ...news });
    const reply = result
      ? { ...result, content: [...result.content, ...(news.chat || news.orders ? asJson(news).content : [])] }
      : told;
    const asked = JSON.stringify(args ?? {});
    this.count(asked, reply);
    const failure = typeof view?.error === 'string' ? view.error : undefined;
    const text = core.redactor.redact(failure ?? (played.join('; ') || gist(args))).slice(0, 300);
    this.register.record({ agent: this.identity.name, tool, text, failed: failure !== undefined });
    return reply;
  }

  private get tokens(): number {
    return Math.ceil((this.metrics.bytesIn + this.metrics.bytesOut) / BYTES_PER_TOKEN);
  }

  private count(asked: string, { content }: CallToolResult): void {
    this.metrics.calls++;
    this.metrics.bytesIn += Buffer.byteLength(asked);
    for (const part of content) {
      if (part.type === 'text') this.metrics.bytesOut += Buffer.byteLength(part.text);
      else this.metrics.images++;
    }
  }

  /** A `view` is sent as JSON, unless there is a ready `result`. */
  private async dispatch(
    tool: ToolName,
    args: unknown,
    cancel: AbortSignal,
  ): Promise<{ view?: View; result?: CallToolResult }> {
    switch (tool) {
      case 'observe':
        return { view: await this.play.observe(TOOLS.observe.input.parse(args).mode, cancel) };
      case 'act': {
        const input = TOOLS.act.input.parse(args);
        return {
          view: await this.play.act(input.action, input.args ?? {}, input.revision ?? undefined, cancel),
        };
      }
      case 'inspect': {
        const { kind, query } = TOOLS.inspect.input.parse(args);
        if (kind === 'screenshot') return this.dispatch(kind, {}, cancel);
        if (kind === 'metrics') return { view: { ...this.metrics, estimatedTokens: this.tokens } };
        return { view: await inspect(this.helm.table, kind, query?.trim() ?? '') };
      }
      case 'screenshot':
        return { result: { content: [asImage(await screenshot(this.helm.table))] } };
      case 'documentation': {
        const mod = this.venue.tables.get(this.identity.seat)?.game.info.modName;
        return { result: asText(mod ? `${DOCUMENTATION}\n\nThe connected mod is ${mod}.` : DOCUMENTATION) };
      }
      case 'exec':
        return this.exec(TOOLS.exec.input.parse(args).code, cancel);
    }
  }

  private async exec(code: string, cancel: AbortSignal): Promise<{ view: View; result: CallToolResult }> {
    const { helm } = this;
    const sts = new Sts(helm, this.scriptMemory);
    const lines: string[] = [];
    // Pause stops even a script that has not acted yet.
    const seat = this.venue.tables.get(helm.seatName)?.seat;
    let paused = false;
    const pause = (): void => {
      paused = true;
      helm.stop();
    };
    seat?.on('pause', pause);
    const ending = await helm
      .run(async (signal) => {
        const host = {
          call: (method: string, args: unknown[]) => sts.call(method, args, signal),
          print: (text: string) => lines.push(text),
        };
        return { error: await runScript(this.venue.core.host.bundles, code, host, signal) };
      }, cancel)
      .finally(() => seat?.off('pause', pause));
    const stopped = paused
      ? 'The player paused the script.'
      : 'The script ran out of time. Read the state before you act again.';
    const error = ending ? ending.error : stopped;
    const output = lines.join('\n');
    const { outputLength } = SCRIPT_LIMITS;
    const cut = output.length > outputLength && `[Output was cut at ${outputLength} characters.]`;
    const text = [output.slice(0, outputLength), cut, error].filter(Boolean).join('\n') || 'Done.';
    const content = [...asText(text).content, ...sts.screenshots.map(asImage)];
    return { view: { error }, result: { content, ...(error !== undefined && { isError: true }) } };
  }
}

export function explain(error: unknown): string {
  if (error instanceof z.ZodError) return z.prettifyError(error);
  return error instanceof Refusal ? error.message : noticeText(toNotice(error));
}
