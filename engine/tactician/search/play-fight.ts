import { apply, type Fight, fightAction, Kind, legalActions, questionOf, takeAction } from '../../game/fight';
import type { Random } from '../../game/random';
import type { Net } from '../learned/net';
import { shippedNets } from '../learned/nets';
import { FAST_WIDTH, resample } from './fast-policy';
import { Judge, type Stakes } from './judge';
import { actionsTo, bestNode, searchTurn, type TurnRules } from './turn-search';
import { type Thinking, type TurnLine, weighTurn } from './weigh-turn';

/** A turn of more plans than this is a loop, and a fight of more turns a stalemate. */
const MOST_PLANS = 200;
const MOST_TURNS = 200;

const noToll = (): number => 0;

export interface Policy {
  judge: Judge;
  tollOf: TurnRules['tollOf'];
  random: Random;
  /** Without it, the fast policy: one narrow search in one world. */
  effort?: Thinking;
}

function nextLine(
  fight: Fight,
  { judge, tollOf, random, effort }: Policy,
): Pick<TurnLine, 'actions' | 'whole'> {
  if (effort)
    return weighTurn({ sample: (dice) => resample(fight, dice), tollOf }, judge, effort, random)[0]!;
  const best = bestNode(searchTurn(resample(fight, random), judge, { width: FAST_WIDTH, tollOf }));
  return { actions: actionsTo(best.reveal ?? best), whole: !best.reveal };
}

/** Plays the cards of one turn, knowing no more than the players would. `fight` must have the judge's selector. */
export function playCards(fight: Fight, policy: Policy): void {
  for (let left = MOST_PLANS; left > 0 && !fight.outcome; left--) {
    const { actions, whole } = nextLine(fight, policy);
    for (const action of actions) if (legalActions(fight).includes(action)) takeAction(fight, action);
    if (whole) return;
  }
}

/** Plays a simulated fight to its end. One that never ends is left open. */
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
  for (let left = MOST_TURNS; left > 0 && !fight.outcome; left--) {
    playCards(fight, { judge, tollOf: noToll, random, effort });
    // This passes the turn, or gives a victory its rewards.
    for (const hero of fight.heroes) hero.done = true;
    apply(fight, fightAction(Kind.endTurn, 0));
  }
  fight.selector = undefined;
}
