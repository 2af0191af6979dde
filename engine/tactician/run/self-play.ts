// The tactician playing a simulated run, with the same values as in a real game.
import type { Fight } from '../../game/fight';
import type { Player } from '../../game/player';
import { advance, type Climber, reachableNodes, type Run, screenOf } from '../../game/run';
import { expectedLosses } from '../learned/expected-loss';
import { Appraiser, takeActions } from './appraiser';
import { RunModel } from './chance';
import { type Path, pathFinder } from './paths';
import { bestActions } from './policy';
import { type FightStakes, stakesFor } from './stakes';
import type { Tuning } from './tuning';

export interface SelfPlay {
  /** Plays a fight to its end. The stakes are worked out only if they are asked for. */
  fights: (fight: Fight, stakes: () => FightStakes) => void;
  samples: number;
  tuning?: Tuning;
  /** Called on the map, with the chance that the model gives the first player. */
  onMap?: (run: Run, chance: number) => void;
}

/** A fight that its player leaves open is lost. */
export function playRun(run: Run, { fights, samples, tuning, onMap }: SelfPlay): void {
  const models = new Map<Climber, RunModel>();
  let mapped: Run['map'] | undefined;
  let pathsFrom: (node: number) => readonly Path<number>[];
  let planned: Path<number> | undefined;

  const modelOf = (climber: Climber, rooms?: RunModel['rooms']): RunModel => {
    const { ascension, act, actId, floor, lastAct, bosses } = run;
    const partner = run.climbers.find((other) => other !== climber)?.player;
    return new RunModel({ ascension, act, actId, floor, lastAct, bosses, rooms, partner }, tuning);
  };
  const bestRoute = (climber: Climber): { path: Path<number>; chance: number } | undefined => {
    const { map } = run;
    if (mapped !== map)
      pathsFrom = pathFinder(
        (node) => map[node]!.next,
        (node) => map[node]!.kind,
      );
    mapped = map;
    const paths = reachableNodes(run, climber).flatMap(pathsFrom);
    return paths.length > 0 ? modelOf(climber).bestPath(climber.player, paths) : undefined;
  };
  const modelHere = (climber: Climber): RunModel => {
    if (models.get(climber)?.where.floor !== run.floor || run.climbers.length > 1) {
      const follows = mapped === run.map && planned?.nodes[0] === run.path.at(-1);
      const rooms = follows ? planned!.rooms.slice(1) : (bestRoute(climber)?.path.rooms ?? []);
      models.set(climber, modelOf(climber, rooms));
    }
    return models.get(climber)!;
  };
  const stakesIn = ({ setting }: Fight, player: Player): FightStakes =>
    stakesFor(modelHere(run.climbers[0]!), player, expectedLosses(player, run.ascension)(setting.encounter!));

  while (!run.result) {
    const { fight } = run;
    if (fight) {
      fights(fight, () => stakesIn(fight, run.climbers[0]!.player));
      fight.outcome ??= 'lost';
      advance(run);
      continue;
    }
    const player = run.climbers.findIndex(
      (one) => !one.vote && (screenOf(run, one)?.kind ?? 'battle') !== 'battle',
    );
    const climber = run.climbers[player]!;
    const screen = screenOf(run, climber)!;
    if (screen.kind !== 'map') {
      const appraiser = new Appraiser(modelHere(climber), run, climber, samples);
      takeActions(run, player, bestActions(appraiser, screen));
      continue;
    }
    const isPlanned = mapped === run.map && planned?.nodes[0] === run.path.at(-1);
    if (isPlanned && !onMap && reachableNodes(run, climber).length === 1)
      planned = { nodes: planned!.nodes.slice(1), rooms: planned!.rooms.slice(1) };
    else {
      const { path, chance } = bestRoute(climber)!;
      if (player === 0) onMap?.(run, chance);
      planned = path;
    }
    takeActions(run, player, [{ kind: 'travel', node: planned.nodes[0]! }]);
  }
}
