import type { CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { AgentView, CallRecord } from '#shared/contract/connect';
import type { DecisionRecord } from '#shared/journal';
import { noticeText, Problem, toNotice } from '#shared/notice';
import { exec } from './exec';
import { AgentDriver, CallRefused, type AgentServices } from './agent-driver';
import { inspect, screenshot } from './inspect';
import { PlayTools } from './play-tools';
import { type ScriptMemory, Sts } from './sts';
import { TeamChannel } from './team-channel';
import { mendAct } from './arguments';
import { DOCUMENTATION, type ToolName, TOOLS } from './tools';
import type { ToolReply } from './view';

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

export const asJson = (view: ToolReply): CallToolResult => ({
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
  readonly driver: AgentDriver;
  private readonly play: PlayTools;
  private readonly team: TeamChannel;
  private readonly scriptMemory: ScriptMemory = {};
  private readonly metrics = { calls: 0, bytesIn: 0, bytesOut: 0, images: 0 };

  constructor(
    private readonly services: AgentServices,
    readonly identity: Identity,
    private readonly register: Register,
  ) {
    this.driver = new AgentDriver(services, identity.seat, () => register.changed());
    this.team = new TeamChannel(this.driver);
    this.play = new PlayTools(this.driver, this.team);
    register.join(this);
  }

  view(): AgentView {
    const { id, identity, driver, metrics } = this;
    const status = driver.paused ? 'paused' : driver.driving ? 'driving' : 'watching';
    return { id, ...identity, status, calls: metrics.calls, tokens: this.tokens };
  }

  /** Frees the Seat. A later call joins again. */
  disconnect(): void {
    this.driver.stop();
    this.driver.release();
    this.register.leave(this);
  }

  async call(tool: ToolName, args: unknown, cancel: AbortSignal): Promise<CallToolResult> {
    const { core, seats } = this.services;
    const seat = seats.get(this.identity.seat);
    const played: string[] = [];
    const onDecision = ({ chooser, options, choice }: DecisionRecord): void => {
      if (chooser === 'agent') played.push(options[choice - 1] ?? '');
    };
    this.register.join(this);
    seat?.on('decision', onDecision);
    const { view, result } = await this.dispatch(tool, args ?? {}, cancel).catch((error) => {
      if (!(error instanceof CallRefused || error instanceof Problem || error instanceof z.ZodError))
        core.log.error(`The ${tool} tool failed`, error);
      return { view: { error: core.redactor.redact(explain(error)) } as ToolReply, result: undefined };
    });
    seat?.off('decision', onDecision);

    if (cancel.aborted) this.play.forget();
    const news = cancel.aborted ? {} : this.team.news();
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
  ): Promise<{ view?: ToolReply; result?: CallToolResult }> {
    switch (tool) {
      case 'observe':
        return { view: await this.play.observe(TOOLS.observe.input.parse(args).mode, cancel) };
      case 'act': {
        const input = TOOLS.act.input.parse(mendAct(args));
        return {
          view: await this.play.act(input.action, input.args ?? {}, input.revision ?? undefined, cancel),
        };
      }
      case 'inspect': {
        const { kind, query } = TOOLS.inspect.input.parse(args);
        if (kind === 'screenshot') return this.dispatch(kind, {}, cancel);
        if (kind === 'metrics') return { view: { ...this.metrics, estimatedTokens: this.tokens } };
        return { view: await inspect(this.driver.seat, kind, query?.trim() ?? '', this.play.lastMap) };
      }
      case 'screenshot':
        return { result: { content: [asImage(await screenshot(this.driver.seat))] } };
      case 'documentation': {
        const mod = this.services.seats.get(this.identity.seat)?.game.info.modName;
        return { result: asText(mod ? `${DOCUMENTATION}\n\nThe connected mod is ${mod}.` : DOCUMENTATION) };
      }
      case 'exec': {
        const sts = new Sts(this.driver, this.team, this.scriptMemory);
        const { text, error } = await exec(this.driver, sts, TOOLS.exec.input.parse(args).code, cancel);
        const content = [...asText(text).content, ...sts.screenshots.map(asImage)];
        return { view: { error }, result: { content, ...(error !== undefined && { isError: true }) } };
      }
    }
  }
}

export function explain(error: unknown): string {
  if (error instanceof z.ZodError) return z.prettifyError(error);
  return error instanceof CallRefused ? error.message : noticeText(toNotice(error));
}
