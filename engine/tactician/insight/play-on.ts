import type { Fight } from '../../game/fight';
import { FAST_WIDTH, withoutPotions } from '../search/fast-policy';
import type { Judge } from '../search/judge';
import { bestNode, searchTurn } from '../search/turn-search';

/** The state after the fast policy has played the rest of this turn's cards. */
export function playOn(fight: Fight, judge: Judge): Fight {
  return fight.outcome
    ? fight
    : bestNode(searchTurn(fight, judge, { width: FAST_WIDTH, tollOf: withoutPotions })).fight;
}
