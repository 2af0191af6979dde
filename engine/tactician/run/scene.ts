import type { Player } from '../../game/player';
import { runAt } from '../../game/run';
import { Appraiser } from './appraiser';
import { RunModel } from './chance';
import type { Whereabouts } from './whereabouts';

/** How often luck is tried for one choice. */
export const SAMPLES = { quick: 6, normal: 48 };

/**
 * Values choices for a player who need be in no simulated run: `after([gainRelic(id)]).chance`, `after([upgrade(1)])`,
 * or `of(withCards(player, [card]))`. `event` must be given where an outcome turns one of its pages.
 */
export function appraiserAt(
  player: Player,
  place: Whereabouts | RunModel,
  samples = SAMPLES.quick,
  event?: string,
): Appraiser {
  const model = place instanceof RunModel ? place : new RunModel(place);
  const { act, actId, floor, ascension } = model.where;
  const run = runAt({
    seed: 0,
    players: [player],
    act,
    actId,
    floor,
    ascension,
    event,
    room: 'event',
    path: [0],
  });
  return new Appraiser(model, run, run.climbers[0]!, samples);
}
