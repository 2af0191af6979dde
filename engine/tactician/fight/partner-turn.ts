// Who goes first in a turn that was planned for both hands. The partner may play otherwise, so no play of theirs is
// relied on before it has been made.
import { once } from 'es-toolkit';
import { actorOf, type Fight, takeAction } from '../../game/fight';
import { bestNode, searchTurn, type TurnRules } from '../search/turn-search';
import { actionFor, isCard, PARTNER, type PlannedPlay } from './plays';
import type { Situation } from './situation';

/** Waiting for the partner must gain this much HP. */
const WORTH_WAITING = 1;
/** A line that costs this much more HP than another if the partner doesn't do their part waits for them. */
const MOST_RELIANCE = 2;

export interface TurnOrder {
  /** How many of this character's plays can be made now. The turn is planned again after them. */
  ownNow: number;
  /** The partner's plays that should come before this character's. */
  partnerFirst: PlannedPlay[];
}

const AT_ONCE: TurnOrder = { ownNow: Infinity, partnerFirst: [] };

function valueOfOrder(plays: readonly PlannedPlay[], world: Fight, { judge }: Situation): number {
  const fight = world.clone();
  for (const play of plays) {
    const action = actionFor(fight, play);
    if (action !== undefined) takeAction(fight, action);
  }
  return judge.valueOfEnding(fight);
}

/** The best that this character can do if the partner plays nothing. */
function valueUnaided(
  world: Fight,
  { tollOf }: Omit<TurnRules, 'width'>,
  { judge, effort }: Situation,
): number {
  const rules: TurnRules = {
    width: effort.sampleWidth + 1,
    tollOf: (fight, action, plays) => (actorOf(action) === PARTNER ? Infinity : tollOf(fight, action, plays)),
  };
  return bestNode(searchTurn(world, judge, rules)).value;
}

/** The least count, from 0 to `most`, whose order is nearly as good as any. */
function leastEnough(most: number, valueAt: (count: number) => number): number {
  const values = Array.from({ length: most + 1 }, (_, count) => valueAt(count));
  return values.findIndex((value) => value > Math.max(...values) - WORTH_WAITING);
}

export type TurnOrderer = (plays: readonly PlannedPlay[]) => TurnOrder;

/** For the lines of one turn. */
export function turnOrderer(
  world: Fight,
  rules: Omit<TurnRules, 'width'>,
  situation: Situation,
): TurnOrderer {
  const unaided = once(() => valueUnaided(world, rules, situation));
  const valueOf = (...parts: PlannedPlay[][]): number => valueOfOrder(parts.flat(), world, situation);
  return (plays) => {
    const own = plays.filter(({ byPartner }) => !byPartner);
    const theirs = plays.filter(
      ({ byPartner, thing }) => byPartner && isCard(thing) && world.heroes[PARTNER]!.hand.includes(thing),
    );
    if (theirs.length === 0) return AT_ONCE;
    // Such as a Bash of theirs.
    const lead = leastEnough(theirs.length, (count) =>
      valueOf(theirs.slice(0, count), own, theirs.slice(count)),
    );
    if (lead > 0) return { ...AT_ONCE, partnerFirst: theirs.slice(0, lead) };
    if (unaided() - valueOf(own) < MOST_RELIANCE) return AT_ONCE;
    // The line counts on them, so only what helps their plays, such as a Bash of its own, comes before.
    const opening = leastEnough(own.length, (count) =>
      valueOf(own.slice(0, count), theirs, own.slice(count)),
    );
    return opening > 0 ? { ...AT_ONCE, ownNow: opening } : { ...AT_ONCE, partnerFirst: theirs };
  };
}
