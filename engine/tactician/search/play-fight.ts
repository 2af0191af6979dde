import { apply, type Fight, fightAction, Kind, legalActions, questionOf } from '../../game/fight';
import type { Random } from '../../game/random';
import type { Net } from '../learned/net';
import { shippedNets } from '../learned/nets';
import { FAST_WIDTH, resample } from './fast-policy';
import { Judge, type Stakes } from './judge';
import { actionsTo, bestNode, searchTurn } from './turn-search';
import { type Thinking, weighTurn } from './weigh-turn';

/** After this many plans the fight is a stalemate. */
const MOST_PLANS = 1500;

const noToll = (): number => 0;

/**
 * Plays a simulated fight to its end, knowing no more than the players would. Without `effort` it is the fast
 * policy: one narrow search in one world. A fight that never ends is left open.
 */
export function playFight(
  fight: Fight,
  stakes: Stakes,
  random: Random,
  effort?: Thinking,
  net: Net = shippedNets().fight,
): void {
  const judge = new Judge(net, stakes);
  for (let question = questionOf(fight); question; question = questionOf(fight)) {
    const { hero, cards } = question;
    const { picked } = fight.suspension!;
    const wanted = judge.selector(fight.heroes[hero]!, question);
    const next = cards.findIndex((card, at) => card === wanted[picked.length] && !picked.includes(at));
    apply(fight, next < 0 ? fightAction(Kind.confirm, hero) : fightAction(Kind.pick, hero, next));
  }
  fight.selector = judge.selector;
  const sample = (dice: Random): Fight => resample(fight, dice);
  const fastLine = (): { actions: number[]; whole: boolean } => {
    const best = bestNode(searchTurn(sample(random), judge, { width: FAST_WIDTH, tollOf: noToll }));
    return { actions: actionsTo(best.reveal ?? best), whole: !best.reveal };
  };
  for (let left = MOST_PLANS; left > 0 && !fight.outcome; left--) {
    const { actions, whole } = effort
      ? weighTurn({ sample, tollOf: noToll }, judge, effort, random)[0]!
      : fastLine();
    const { round } = fight;
    const endings = whole ? fight.heroes.map(({ uid }) => fightAction(Kind.endTurn, uid)) : [];
    for (const action of [...actions, ...endings]) {
      if (fight.round !== round) break;
      if (legalActions(fight).includes(action)) apply(fight, action);
    }
  }
  fight.selector = undefined;
}
