/** A kind, a player, an index and a target, packed in one integer. */
export type FightAction = number;

/** The index is a place in the hand, on the belt, or among the cards of the open selection. */
export const Kind = {
  card: 0,
  endTurn: 1,
  potion: 2,
  pick: 3,
  confirm: 4,
  discardPotion: 5,
  start: 6,
} as const;

/** A target is otherwise a place in `fight.foes`. */
export const NO_TARGET = 63;
export const ALLY = 62;

export function fightAction(kind: number, hero: number, index = 0, target = NO_TARGET): FightAction {
  return kind | (hero << 3) | (target << 4) | (index << 10);
}

export const kindOf = (action: FightAction): number => action & 7;
export const actorOf = (action: FightAction): number => (action >> 3) & 1;
export const targetOf = (action: FightAction): number => (action >> 4) & 63;
export const indexOf = (action: FightAction): number => action >> 10;
