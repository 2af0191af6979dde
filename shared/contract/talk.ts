import { z } from 'zod';
import type { Notice } from '../notice';
import type { Order } from '../orders';
import { command } from './define';

/** A line of the team chat or of Steer. In Steer, `teammate` is whoever plays for the player. */
export interface TalkMessage {
  id: number;
  from: 'player' | 'teammate';
  text: string;
  /** What the player's line was read as. */
  orders?: Order[];
  /** It confirms the latest change to the orders, which can still be taken back. */
  undoable?: boolean;
  /** The likely orders of a doubtful line, as buttons. */
  suggestions?: Order[];
  streaming?: boolean;
  failure?: Notice;
}

/** A button under a message: Undo, trying a failed reply again, or a suggestion by its place. */
export const talkButton = z.object({
  message: z.int(),
  button: z.union([z.enum(['undo', 'retry']), z.int().min(0)]),
});
export type TalkButton = z.infer<typeof talkButton>;

export const steerCommands = {
  'steer.press': command(talkButton),
};
