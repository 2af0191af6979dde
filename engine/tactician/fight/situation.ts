import type { Snapshot } from '#shared/snapshot';
import type { Fight } from '../../game/fight';
import { Random } from '../../game/random';
import { type ObservedFight, observeFight } from '../../observe';
import { orderOf, type PlanContext } from '../context';
import { shippedNets } from '../learned/nets';
import type { FightStakes } from '../run/stakes';
import { stakesOf } from '../run/standpoint';
import { Judge } from '../search/judge';
import { type Thinking, thinking } from '../search/weigh-turn';

/** The weight of later turns under an order to attack or to defend. */
const FORESIGHT = { attack: 6, defend: 0.15 };

/** A board of more cards in hand and enemies than any real one gets one narrow look. */
const MOST_THINGS = 30;
const GLANCE: Thinking = {
  ...thinking.quick,
  width: 1,
  sampleWidth: 0,
  lines: 1,
  mostSamples: 1,
  outcomeWorlds: 2,
};

/** All that planning on a real board starts from. */
export interface Situation {
  snapshot: Snapshot;
  context: PlanContext;
  observed: ObservedFight;
  stakes: FightStakes;
  judge: Judge;
  effort: Thinking;
  /** Seeded by the board, so that the same state gives the same answer. */
  random: Random;
  sample: (random?: Random) => Fight;
}

export function situationOf(snapshot: Snapshot, context: PlanContext): Situation | undefined {
  const { combat, run } = snapshot;
  const observed = observeFight(snapshot, {
    partner: context.partner,
    memory: context.memory.fight?.sightings,
  });
  if (!combat || !observed) return undefined;
  const stakes = stakesOf(snapshot, context);
  const stance = orderOf(context, 'stance')?.stance;
  const judge = new Judge(shippedNets().fight, stakes, stance && FORESIGHT[stance]);
  const random = Random.from(`${run?.floor} ${combat.turn} ${combat.player.energy} ${combat.hand.length}`);
  const sample = (dice = random): Fight => Object.assign(observed.sample(dice), { selector: judge.selector });
  return {
    snapshot,
    context,
    observed,
    stakes,
    judge,
    effort:
      combat.hand.length + combat.enemies.length > MOST_THINGS
        ? GLANCE
        : thinking[context.effort ?? 'normal'],
    random,
    sample,
  };
}
