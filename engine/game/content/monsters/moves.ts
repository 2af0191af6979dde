// The vocabulary of monsters' moves.
import { type Destination, type MovePart, movePart, type Scaled } from '../../fight';

export const attacks = (amount: Scaled, times: Scaled = 1): MovePart =>
  movePart('attack', 'attack', { amount, times });
export const guards = (amount: Scaled): MovePart => movePart('block', 'defend', { amount });
export const gains = (id: string, amount: Scaled): MovePart => movePart('buff', 'buff', { id, amount });
export const inflicts = (id: string, amount: Scaled): MovePart =>
  movePart('debuff', 'debuff', { id, amount });
export const adds = (id: string, amount: Scaled, pile: Destination = 'discard'): MovePart =>
  movePart('cards', 'status', { id, amount, pile });
export const acts = (intent: MovePart['intent'], run: MovePart['run'], amount: Scaled = 0): MovePart =>
  movePart('special', intent, { run, amount });
