import type { ChatEntry, ChatState } from '#shared/contract/chat';
import type { Core } from '../core/feature';
import { Conversation } from './conversation';

const PAGE = 200;

/** What the Chat tab has in view: a conversation, under the one that it follows. Only the player changes which. */
export class Transcript {
  current?: Conversation;
  private previous?: Conversation;
  private shown = PAGE;

  constructor(private readonly core: Core) {}

  /** With no id, the view is emptied for a new conversation. */
  open(id?: string): void {
    const conversation = (each?: string): Conversation | undefined =>
      each ? new Conversation(each, this.core) : undefined;
    this.current = conversation(id);
    this.previous = conversation(this.current?.follows);
    this.shown = PAGE;
  }

  showMore(): void {
    this.shown += PAGE;
  }

  get messages(): ChatEntry[] {
    const own = this.current?.messages ?? [];
    return own.length > 0 ? [...(this.previous?.messages ?? []), ...own] : [];
  }

  view(): Pick<ChatState, 'id' | 'messages' | 'earlier' | 'hidden'> {
    const all = this.messages;
    const messages = all.slice(-this.shown);
    const earlier = Math.max(0, messages.length - (this.current?.messages.length ?? 0));
    return { id: this.current?.id, messages, earlier, hidden: all.length - messages.length };
  }

  /** A question is stored with the run that it was asked in, so that deleting the run deletes it. */
  ask(question: ChatEntry, runId: string | undefined): void {
    const inView = this.current?.messages.length ? this.current : undefined;
    if (inView && inView.runId === runId && !inView.full) return inView.ask(question);
    this.previous = inView;
    this.current = Conversation.begin(runId, this.core);
    this.current.ask(question, inView?.id);
  }
}
