import type { TeamMessage, TeammateSettings } from '#shared/contract/teammate';
import { toNotice } from '#shared/notice';
import type { Screen, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import type { Table } from '../play/table';
import type { Core } from '../core/feature';
import type { ChatMessage, Model } from '../models/model';
import { banterPrompt, type Moment, replyPrompt, type Scene } from './chat-prompt';
import { readInstructions } from '#engine/orders/read-orders';

const MESSAGES_KEPT = 100;
const TURNS_FOR_REPLY = 12;
const LINES_FOR_DECISIONS = 6;
const LINE_LENGTH = 240;
const AFTER_FIGHT: Screen[] = ['rewards', 'cardReward', 'map', 'event', 'gameOver'];

/** The teammate that is being talked to. */
export interface Listener {
  table: Table;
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

  constructor(
    private readonly core: Core,
    private readonly model: () => Model | undefined,
    private readonly changed: () => void,
  ) {}

  /** Recent talk, for the teammate's decisions. */
  recent(): string[] {
    return this.said()
      .slice(-LINES_FOR_DECISIONS)
      .map(({ from, text }) => `${from === 'player' ? 'Partner' : 'You'}: ${text.slice(0, LINE_LENGTH)}`);
  }

  playerSays(text: string, listener: Listener): void {
    const { pilot } = listener.table;
    const { give, drop, direction } = readInstructions(text, listener.snapshot, pilot.orders);
    this.add({ from: 'player', text, orders: give });
    if (direction === 'goAhead') listener.goAhead();
    for (const kind of drop) pilot.dropOrder(kind);
    for (const order of give) pilot.order(order);
    if (this.settings.driver === 'agent') return;
    const model = this.model();
    if (model) return void this.speak(model, replyPrompt(sceneOf(listener), this.history()), listener, true);
    const understood = give.length > 0 || drop.length > 0;
    this.teammateSays(
      t(understood ? (listener.paused ? 'teammate.ack.paused' : 'teammate.ack.done') : 'teammate.ack.none'),
    );
  }

  teammateSays(text: string): void {
    this.add({ from: 'teammate', text });
  }

  /** Says a line as a fight starts or ends, if the player asked for that. */
  see(listener: Listener): void {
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
    this.fighting = false;
  }

  private get settings(): TeammateSettings {
    return this.core.settings.get().teammate;
  }

  private said(): TeamMessage[] {
    return this.messages.filter(({ text, streaming }) => text && !streaming);
  }

  private history(): ChatMessage[] {
    const turns = this.said().slice(-TURNS_FOR_REPLY);
    return turns
      .slice(turns.findIndex(({ from }) => from === 'player'))
      .map(({ from, text }) => ({ role: from === 'player' ? 'user' : 'assistant', text }));
  }

  /** A line that nobody asked for fails silently, as when the budget is spent. */
  private async speak(
    model: Model,
    prompt: ChatMessage[],
    { table }: Listener,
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
        onUsage: (usage) => table.spend(usage, model.name),
      });
      end = { text: text.trim() };
    } catch (error) {
      if (asked && !replying.signal.aborted) end = { failure: toNotice(error) };
    }
    if (this.replying === replying) this.replying = undefined;
    this.edit(id, { ...end, streaming: false });
  }

  private add(message: Omit<TeamMessage, 'id'>): number {
    this.messages = [...this.messages, { ...message, id: this.nextId }].slice(-MESSAGES_KEPT);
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
  orders: listener.table.pilot.orders,
  paused: listener.paused,
});
