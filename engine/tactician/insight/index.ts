// What the game doesn't show, for whoever reads the advice.
import type { Option } from '#shared/decision';
import type { EnemyOutlook, Insight } from '#shared/insight';
import { enemyName, type Snapshot } from '#shared/snapshot';
import { enemyForecast, unknownIn } from '../../observe';
import type { PlanContext } from '../context';
import { situationOf } from '../fight/situation';
import { standpointOf } from '../run/standpoint';
import { fightsAhead } from './fights-ahead';
import { keyDraw } from './key-draw';

function enemyOutlooks(snapshot: Snapshot, { memory }: PlanContext): EnemyOutlook[] {
  const { enemies } = snapshot.combat!;
  return enemyForecast(snapshot, memory.fight?.sightings)
    .filter(({ enemy }) => enemies.some(({ key, alive }) => alive && key === enemy))
    .map(({ enemy: key, confident, turns }) => ({
      key,
      name: enemyName(enemies, key)!,
      confident,
      turns: turns
        .filter((moves) => moves.length > 0)
        .map((moves) => moves.map(({ name, odds, intents }) => ({ name, odds, intents }))),
    }));
}

export function insightOn(snapshot: Snapshot, favourite: Option, context: PlanContext): Insight {
  const unknown = unknownIn(snapshot);
  if (snapshot.combat) {
    const situation = favourite.outcome && !favourite.outcome.wins && situationOf(snapshot, context);
    const draw = situation ? keyDraw(favourite.steps, situation) : undefined;
    return { enemies: enemyOutlooks(snapshot, context), draw, unknown };
  }
  const standpoint = standpointOf(snapshot, context);
  const route = favourite.gist?.kind === 'route' ? favourite.gist.rooms : undefined;
  return {
    // A route is no gain or loss on top of the run: it is the run.
    runChance: route ? undefined : standpoint.model.chance(standpoint.player),
    ahead: snapshot.game === 'sts2' ? fightsAhead(standpoint, route ?? standpoint.model.rooms) : [],
    unknown,
  };
}
