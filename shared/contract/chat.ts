import { z } from 'zod';
import type { Notice } from '../notice';
import { command, noInput, returns } from './define';

const attachments = z.object({ state: z.boolean(), screenshot: z.boolean() });
export type Attachments = z.infer<typeof attachments>;

export const chatEntry = z.object({
  role: z.enum(['user', 'assistant']),
  text: z.string(),
  at: z.iso.datetime({ offset: true }),
  model: z.string().optional(),
  /** What went with the question that this answers. */
  attached: attachments.optional(),
  /** The player stopped the reply before its end. */
  stopped: z.boolean().optional(),
});
export type ChatEntry = z.infer<typeof chatEntry>;

/** The path of a conversation's file in the home folder. */
export const conversationId = z.string().regex(/^(chats\/|runs\/[\w-]{1,100}\/)?chat(-\d{1,20})?\.json$/);

export interface ConversationListing {
  id: string;
  /** How its first question begins. */
  title: string;
  /** Of its last message. */
  at: string;
  count: number;
  inRun: boolean;
}

export const chatCommands = {
  /** Answers once the question is taken. The reply comes through the state. */
  'chat.send': command(z.object({ text: z.string().trim().min(1).max(8000), attach: attachments })),
  /** Asks the last question again. */
  'chat.retry': command(z.object({ attach: attachments })),
  'chat.stop': command(noInput),
  'chat.list': command(noInput, returns<ConversationListing[]>()),
  /** Brings a conversation into view, or with no id makes room for a new one. */
  'chat.open': command(z.object({ id: conversationId.optional() })),
  'chat.delete': command(noInput),
  'chat.showMore': command(noInput),
  /** Reads the conversation again, since its run may have been deleted. */
  'chat.refresh': command(noInput),
};

export interface ChatState {
  id?: string;
  /** The newest messages in view. */
  messages: ChatEntry[];
  /** How many of them, at the start, belong to the conversation that this one follows. */
  earlier: number;
  /** How many older ones are left out. */
  hidden: number;
  answering: boolean;
  /** Why the last question has no reply. */
  notice?: Notice;
}

export interface ChatEvents {
  /** The reply so far. */
  'chat.text': { text: string };
}
