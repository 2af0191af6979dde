import { z } from 'zod';
import type { Notice } from '../notice';
import { command, noInput } from './define';

const attachments = z.object({ state: z.boolean(), screenshot: z.boolean() });
export type Attachments = z.infer<typeof attachments>;

export const chatEntry = z.object({
  role: z.enum(['user', 'assistant']),
  text: z.string(),
  at: z.string(),
  model: z.string().optional(),
  /** What went with the question that this answers. */
  attached: attachments.optional(),
  /** The player stopped the reply before its end. */
  stopped: z.boolean().optional(),
});
export type ChatEntry = z.infer<typeof chatEntry>;

export const chatCommands = {
  /** Answers once the question is taken. The reply comes through the state. */
  'chat.send': command(z.object({ text: z.string().trim().min(1).max(8000), attach: attachments })),
  /** Asks the last question again. */
  'chat.retry': command(z.object({ attach: attachments })),
  'chat.stop': command(noInput),
  'chat.clear': command(noInput),
  /** Reads the conversation again, since its run may have been deleted. */
  'chat.refresh': command(noInput),
};

export interface ChatState {
  /** The newest part of the conversation. */
  messages: ChatEntry[];
  answering: boolean;
  /** Why the last question has no reply. */
  notice?: Notice;
}

export interface ChatEvents {
  /** The reply so far. */
  'chat.text': { text: string };
}
