import { z } from 'zod';
import type { TalkMessage } from '#shared/contract/talk';
import { type Order, orderSchema } from '#shared/orders';
import type { Panel } from '../../platform/panel';
import type { Journal } from '../../runs/journal';
import { VersionedFile } from '../../storage/versioned-file';
import { sameOrder } from '../orders';

const MESSAGES_KEPT = 100;

const savedTalk = z.object({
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

/** What the player and one seat have said in a run. It is kept in the run's folder. */
export class TalkLog {
  messages: TalkMessage[] = [];
  private nextId = 1;
  private run?: { journal: Journal; file?: VersionedFile<z.infer<typeof savedTalk>> };
  /** Outside a run: the first message that joins the next one as it starts. */
  private carriedFrom?: number = 0;

  constructor(
    private readonly fileName: string,
    private readonly panel: Panel,
    private readonly changed: () => void,
  ) {}

  find(id: number): TalkMessage | undefined {
    return this.messages.find((message) => message.id === id);
  }

  add(message: Omit<TalkMessage, 'id'>): number {
    const id = this.nextId++;
    this.messages = [...this.messages, { ...message, id }].slice(-MESSAGES_KEPT);
    if (!message.streaming) this.save();
    this.changed();
    return id;
  }

  /** A message that is left with nothing to show goes. */
  edit(id: number, patch: Partial<TalkMessage>): void {
    this.messages = this.messages
      .map((message) => (message.id === id ? { ...message, ...patch } : message))
      .filter(({ text, streaming, failure }) => text || streaming || failure);
    if (!this.find(id)?.streaming) this.save();
    this.changed();
  }

  /** Takes that kind of button off every message. */
  withdraw(buttons: 'undoable' | 'suggestions'): void {
    if (!this.messages.some((message) => message[buttons])) return;
    this.messages = this.messages.map((message) => ({ ...message, [buttons]: undefined }));
    this.changed();
  }

  /** A line whose order no longer stands is kept from a model, and so are the replies to it. */
  heard(standing: Order[]): TalkMessage[] {
    let stands = true;
    return this.said().filter(({ from, orders = [] }) => {
      if (from === 'player')
        stands = orders.every((given) => standing.some((order) => sameOrder(order, given)));
      return stands;
    });
  }

  follow(journal: Journal | undefined): void {
    if (!journal) return void (this.carriedFrom ??= this.nextId);
    const { carriedFrom = Infinity } = this;
    this.carriedFrom = undefined;
    if (journal.id === this.run?.journal.id) return void (this.run.journal = journal);
    const carried = this.messages.filter(({ id }) => id >= carriedFrom);
    const path = journal.pathOf(this.fileName);
    const file = path ? new VersionedFile(path, savedTalk, this.panel) : undefined;
    // Ids below 0 mark lines that an outside agent has had before.
    const kept = (file?.read().messages ?? []).map((line, at, all) => ({ ...line, id: at - all.length - 1 }));
    this.run = { journal, file };
    this.messages = [...kept, ...carried].slice(-MESSAGES_KEPT);
    if (carried.length > 0) this.save();
    this.changed();
  }

  clear(): void {
    this.messages = [];
    this.run = undefined;
    this.carriedFrom = 0;
  }

  private said(): TalkMessage[] {
    return this.messages.filter(({ text, streaming }) => text && !streaming);
  }

  private save(): void {
    if (this.carriedFrom !== undefined || !this.run?.journal.folder()) return;
    const messages = this.said().map(({ from, text, orders }) => ({ from, text, orders }));
    this.run.file?.change(() => ({ messages }));
  }
}
