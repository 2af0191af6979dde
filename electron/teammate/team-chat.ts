import { join } from 'node:path';
import { z } from 'zod';
import { type Order, orderSchema } from '#shared/orders';
import { stillHeard } from '../play/orders';
import { VersionedFile } from '../storage/versioned-file';
import type { TeamMessage, TeammateSettings } from '#shared/contract/teammate';
import { toNotice } from '#shared/notice';
import type { Screen, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import type { Seat } from '../play/seat';
import type { Core } from '../core/feature';
import type { ChatMessage, Model } from '../models/model';
import { banterPrompt, type Moment, replyPrompt, type Scene } from './chat-prompt';
import { readOrders } from '#engine/orders/read-orders';
import { mergeOrders } from '#engine/orders/standing-orders';

const MESSAGES_KEPT = 100;
const TURNS_FOR_REPLY = 12;
const LINES_FOR_DECISIONS = 6;
const LINE_LENGTH = 240;
const AFTER_FIGHT: Screen[] = ['rewards', 'cardReward', 'map', 'event', 'gameOver'];

const savedChat = z.object({
  messages: z
    .array(
      z.object({
        from: z.enum(['player', 'teammate']),
        text: z.string(),
        orders: z.array(orderSchema).optional(),
      }),
    )
    .default([]),
});

/** The teammate that is being talked to. */
export interface Listener {
  seat: Seat;
  paused: boolean;
  snapshot?: Snapshot;
  player(): Snapshot | undefined;
  goAhead(): void;
}

/** Talk with the teammate. It gives orders, and never sends a Move or resumes play. */
export class TeamChat {
  messages: TeamMessage[] = [];
  private nextId = 1;
  private replying?: AbortController;
  private fighting = false;
  /** The run that the messages belong to. Those from before a run join it as it starts. */
  private run?: { id: string; file?: VersionedFile<z.infer<typeof savedChat>> };

  constructor(
    private readonly core: Core,
    private readonly model: () => Model | undefined,
    private readonly changed: () => void,
  ) {
    core.settings.subscribe(() => model() ?? this.stop());
  }

  /** Recent talk, for the teammate's decisions. */
  recent(orders: Order[]): string[] {
    return this.heard(orders)
      .slice(-LINES_FOR_DECISIONS)
      .map(({ from, text }) => `${from === 'player' ? 'Partner' : 'You'}: ${text.slice(0, LINE_LENGTH)}`);
  }

  playerSays(text: string, listener: Listener): void {
    const { seat } = listener;
    const reading = readOrders(text, listener.snapshot);
    const before = seat.orders;
    this.add({ from: 'player', text, orders: reading.orders });
    if (reading.direction === 'goAhead') listener.goAhead();
    seat.setOrders(mergeOrders(seat.orders, reading));
    if (this.settings.driver === 'agent' || this.reply(listener)) return;
    const understood = reading.orders.length > 0 || seat.orders.length < before.length;
    this.teammateSays(
      t(understood ? (listener.paused ? 'teammate.ack.paused' : 'teammate.ack.done') : 'teammate.ack.none'),
    );
  }

  /** Asks again for the reply that failed. */
  retry(listener: Listener): void {
    if (!this.messages.some(({ failure }) => failure) || !this.model()) return;
    this.messages = this.messages.filter(({ failure }) => !failure);
    this.reply(listener);
  }

  teammateSays(text: string): void {
    this.add({ from: 'teammate', text });
  }

  /** Says a line as a fight starts or ends, if the player asked for that. */
  see(listener: Listener): void {
    this.followRun(listener.seat);
    const screen = listener.snapshot?.screen;
    const starts = !this.fighting && screen === 'combat';
    const ends = this.fighting && screen !== undefined && AFTER_FIGHT.includes(screen);
    if (!starts && !ends) return;
    this.fighting = starts;
    const { banter } = this.settings;
    const model = this.model();
    if (banter === 'off' || !model || listener.paused || this.replying) return;
    const moment: Moment = starts ? 'start' : 'end';
    void this.speak(model, banterPrompt(sceneOf(listener), banter, moment), listener, false);
  }

  stop(): void {
    this.replying?.abort();
  }

  clear(): void {
    this.messages = [];
    this.run = undefined;
    this.fighting = false;
  }

  private get settings(): TeammateSettings {
    return this.core.settings.get().teammate;
  }

  /** Whether there is a model to answer. */
  private reply(listener: Listener): boolean {
    const model = this.model();
    if (model)
      void this.speak(
        model,
        replyPrompt(sceneOf(listener), this.history(listener.seat.orders)),
        listener,
        true,
      );
    return model !== undefined;
  }

  private said(): TeamMessage[] {
    return this.messages.filter(({ text, streaming }) => text && !streaming);
  }

  /** A line whose order no longer stands is kept from the model, and so is the reply to it. */
  private heard(orders: Order[]): TeamMessage[] {
    const said = this.said();
    const stands = (line: TeamMessage | undefined): boolean => !line || stillHeard(line, orders);
    return said.filter((line, at) => stands(line) && (line.from === 'player' || stands(said[at - 1])));
  }

  private followRun({ journal }: Seat): void {
    if (!journal || journal.id === this.run?.id) return;
    const carried = this.run ? [] : this.messages;
    const path = journal.folder();
    const file = path
      ? new VersionedFile(join(path, 'team-chat.json'), savedChat, this.core.panel)
      : undefined;
    // Ids below 0 mark lines that an outside agent has had before.
    const kept = (file?.read().messages ?? []).map((line, at, all) => ({ ...line, id: at - all.length - 1 }));
    this.run = { id: journal.id, file };
    this.messages = [...kept, ...carried].slice(-MESSAGES_KEPT);
    if (carried.length > 0) this.save();
    this.changed();
  }

  private save(): void {
    const messages = this.said().map(({ from, text, orders }) => ({ from, text, orders }));
    this.run?.file?.change(() => ({ messages }));
  }

  private history(orders: Order[]): ChatMessage[] {
    const turns = this.heard(orders).slice(-TURNS_FOR_REPLY);
    return turns
      .slice(turns.findIndex(({ from }) => from === 'player'))
      .map(({ from, text }) => ({ role: from === 'player' ? 'user' : 'assistant', text }));
  }

  /** A line that nobody asked for fails silently, as when the budget is spent. */
  private async speak(
    model: Model,
    prompt: ChatMessage[],
    { seat }: Listener,
    asked: boolean,
  ): Promise<void> {
    this.stop();
    const replying = (this.replying = new AbortController());
    const id = this.add({ from: 'teammate', text: '', streaming: true });
    let end: Partial<TeamMessage> = {};
    try {
      const text = await model.chat(prompt, {
        signal: replying.signal,
        onText: (partial) => this.edit(id, { text: partial }),
        onUsage: (usage) => seat.spend(usage, model.name),
      });
      end = { text: text.trim() };
    } catch (error) {
      if (asked && !replying.signal.aborted) end = { failure: toNotice(error) };
    }
    if (this.replying === replying) this.replying = undefined;
    this.edit(id, { ...end, streaming: false });
    this.save();
  }

  private add(message: Omit<TeamMessage, 'id'>): number {
    this.messages = [...this.messages, { ...message, id: this.nextId }].slice(-MESSAGES_KEPT);
    if (!message.streaming) this.save();
    this.changed();
    return this.nextId++;
  }

  private edit(id: number, patch: Partial<TeamMessage>): void {
    this.messages = this.messages
      .map((message) => (message.id === id ? { ...message, ...patch } : message))
      .filter(({ text, streaming, failure }) => text || streaming || failure);
    this.changed();
  }
}

const sceneOf = (listener: Listener): Scene => ({
  own: listener.snapshot,
  player: listener.player(),
  orders: listener.seat.orders,
  paused: listener.paused,
});
