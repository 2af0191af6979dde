import type { Snapshot } from './snapshot';

export type GameMode = 'standard' | 'blitz' | 'dread' | 'custom';

/**
 * What a Move does, free of indices, so that it can be found again in a later state.
 * `card`, `target`, `reward` and `item` are keys; `potion`, `relic` and `option` are ids.
 */
export type Action =
  | { kind: 'playCard'; card: string; target?: string }
  | { kind: 'endTurn' }
  | { kind: 'usePotion'; potion: string; target?: string }
  | { kind: 'discardPotion'; potion: string }
  | { kind: 'travel'; row: number; col: number }
  | { kind: 'claimReward'; reward: string }
  | { kind: 'takeCard'; card: string }
  | { kind: 'takeRelic'; relic: string }
  | { kind: 'takeBundle'; bundle: number }
  | { kind: 'selectCard'; card: string }
  | { kind: 'eventOption'; option: string }
  | { kind: 'restOption'; option: string; target?: string }
  | { kind: 'buy'; item: string }
  | { kind: 'divine'; x: number; y: number; tool: 'big' | 'small' }
  /** A choice with no shape of its own, such as a card reward's alternative. */
  | { kind: 'other'; option: string }
  /** A chest or a shop's shelf. */
  | { kind: 'open' }
  | { kind: 'close' }
  | { kind: 'confirm' }
  /** Declines an offer, or cancels a selection or a dialog. */
  | { kind: 'skip' }
  /** Leaves the room or goes on with a dialogue. */
  | { kind: 'proceed' }
  | { kind: 'continueRun' }
  | { kind: 'newRun'; mode: GameMode }
  | { kind: 'selectCharacter'; character: string }
  | { kind: 'ascension'; change: 1 | -1 }
  | { kind: 'embark' };

/** One legal action. Only an adapter makes one, and nothing else can be sent. */
export interface Move {
  action: Action;
  label: string;
  /** The place of its card, potion slot, reward or option, as the game lists them. */
  index?: number;
  /** Exactly what the mod is sent. */
  request: unknown;
}

/** A state and what can be done in it. */
export interface Board {
  snapshot: Snapshot;
  moves: Move[];
}

/** Equal for interchangeable actions. */
export function actionKey(action: Action): string {
  return Object.entries(action)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${value}`)
    .sort()
    .join(' ');
}

export function findMove(moves: readonly Move[], action: Action): Move | undefined {
  const key = actionKey(action);
  return moves.find((move) => move.action.kind === action.kind && actionKey(move.action) === key);
}
