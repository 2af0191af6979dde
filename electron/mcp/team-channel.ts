import { orderForModel } from '#shared/orders';
import { type AgentDriver, CallRefused } from './agent-driver';
import type { ToolReply } from './view';

const MAX_CHAT_LENGTH = 2000;

/** The team chat and the standing orders, as one agent hears and answers them. */
export class TeamChannel {
  private readChatId = -1;

  constructor(private readonly driver: AgentDriver) {}

  /** Unread chat and standing orders, which go with every result. */
  news(): ToolReply {
    const lines = this.unread();
    this.readChatId = lines.at(-1)?.id ?? this.readChatId;
    const orders = this.driver.services.seats.get(this.driver.seatName)?.orders ?? [];
    return {
      chat: lines.length > 0 ? lines.map(({ text }) => text) : undefined,
      orders: orders.length > 0 ? orders.map(orderForModel) : undefined,
    };
  }

  unread(): { id: number; text: string }[] {
    const chat = this.driver.seatName === 'teammate' ? (this.driver.services.team?.chat() ?? []) : [];
    return chat.filter(({ id, from }) => from === 'player' && id > this.readChatId);
  }

  say(text: unknown): ToolReply {
    const { team } = this.driver.services;
    if (this.driver.seatName !== 'teammate' || !team)
      throw new CallRefused('Only the teammate has a team chat.');
    if (typeof text !== 'string' || !text.trim() || text.length > MAX_CHAT_LENGTH) {
      throw new CallRefused(`say takes args {text}, of 1 to ${MAX_CHAT_LENGTH} characters.`);
    }
    team.say(text.trim());
    return { said: true };
  }
}
