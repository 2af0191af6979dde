// A worker: the teammate fights beside a partner who plays the first playable card.
import { parentPort } from 'node:worker_threads';
import {
  actorOf,
  apply,
  type Fight,
  type FightAction,
  fightAction,
  Kind,
  kindOf,
  legalActions,
} from '#engine/game/fight/index';
import { newFight } from '#engine/game/index';
import { Random } from '#engine/game/random';
import { PARTNER } from '#engine/tactician/fight/plays';
import { PARTNER_PLAY } from '#engine/tactician/fight/rules-of-turn';
import { shippedNets } from '#engine/tactician/learned/nets';
import { resample } from '#engine/tactician/search/fast-policy';
import { Judge } from '#engine/tactician/search/judge';
import { thinking, type TurnProblem, weighTurn } from '#engine/tactician/search/weigh-turn';
import { savedFights } from '../testing/saved-fights';

export interface PartnerTask {
  seed: number;
  /** Otherwise the teammate plans as if it had no partner. */
  together: boolean;
}

const HP = 50;
const MOST_ACTIONS = 1000;

function problemOf(fight: Fight, together: boolean): TurnProblem {
  return {
    sample(random) {
      const world = resample(fight, random);
      if (!together) world.heroes = world.heroes.slice(0, 1);
      return world;
    },
    tollOf: (_, action) => (actorOf(action) === PARTNER ? PARTNER_PLAY : 0),
    reveals: (_, action, noticed) => noticed && actorOf(action) !== PARTNER,
  };
}

function wins(index: number, { seed, together }: PartnerTask): boolean {
  const { encounter, act, player } = savedFights[index]!;
  const peers = savedFights.filter((other) => other.act === act && other.encounter.tier === encounter.tier);
  const random = Random.from(`partner ${index} ${seed}`);
  const players = [player, random.pick(peers)!.player].map((one) => ({ ...one, hp: HP }));
  const judge = new Judge(shippedNets().fight, { hp: 0.3, death: 150, potion: 0, lasting: 0 });
  const fight = newFight({ players, encounter, act, ascension: 0, random, selector: judge.selector });
  const take = (action: FightAction): unknown => legalActions(fight).includes(action) && apply(fight, action);
  for (let left = MOST_ACTIONS; left > 0 && !fight.outcome; left--) {
    if (fight.heroes[0]!.done) {
      apply(
        fight,
        legalActions(fight).find((action) => kindOf(action) !== Kind.potion)!,
      );
      continue;
    }
    const { actions, whole } = weighTurn(problemOf(fight, together), judge, thinking.quick, random)[0]!;
    const { round } = fight;
    const own = actions.filter((action) => actorOf(action) !== PARTNER);
    for (const action of whole ? [...own, fightAction(Kind.endTurn, 0)] : own)
      if (fight.round === round) take(action);
  }
  return fight.outcome === 'won';
}

parentPort!.on('message', (task: PartnerTask) =>
  parentPort!.postMessage(savedFights.map((_, index) => wins(index, task))),
);
