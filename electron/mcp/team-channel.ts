import { orderForModel } from '#shared/orders';
import { type Helm, Refusal } from './helm';
import type { View } from './view';

const MAX_CHAT_LENGTH = 2000;

/** The team chat and the standing orders, as one agent hears and answers them. */
export class TeamChannel {
  private readChatId = -1;

  constructor(private readonly helm: Helm) {}

  /** Unread chat and standing orders, which go with every result. */
  news(): View {
    const lines = this.unread();
    this.readChatId = lines.at(-1)?.id ?? this.readChatId;
    const orders = this.helm.venue.tables.get(this.helm.seatName)?.pilot.orders ?? [];
    return {
      chat: lines.length > 0 ? lines.map(({ text }) => text) : undefined,
      orders: orders.length > 0 ? orders.map(orderForModel) : undefined,
    };
  }

  unread(): { id: number; text: string }[] {
    const chat = this.helm.seatName === 'teammate' ? (this.helm.venue.team?.chat() ?? []) : [];
    return chat.filter(({ id, from }) => from === 'player' && id > this.readChatId);
  }

  say(text: unknown): View {
    const { team } = this.helm.venue;
    if (this.helm.seatName !== 'teammate' || !team) throw new Refusal('Only the teammate has a team chat.');
    if (typeof text !== 'string' || !text.trim() || text.length > MAX_CHAT_LENGTH) {
      throw new Refusal(`say takes args {text}, of 1 to ${MAX_CHAT_LENGTH} characters.`);
    }
    team.say(text.trim());
    return { said: true };
  }
}
