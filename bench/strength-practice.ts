// Whole runs through the practice game's protocol, the adapter and the seat, as a real game is played.
import type { CharacterId } from '#engine/game/player';
import { Random } from '#engine/game/random';
import { playPracticeRun } from '../electron/arena/practice-run';
import { atEffort, inlinePlanner, type Planner } from '../electron/play/planner';

export interface PracticeResult {
  won: boolean;
  floors: number;
  /** The decisions that the default setting would put to a model, in fights and outside them. */
  askedInFights: number;
  askedOutside: number;
  /** The chance of winning that the picks gave up, by the tactician's own estimates. */
  givenUp: number;
}

/** With `atRandom`, it takes the favourite or any close Option, each as likely as the next. */
export async function practiceRun(
  seed: string,
  character: CharacterId,
  atRandom: boolean,
): Promise<PracticeResult> {
  const random = Random.from(seed);
  const tally = { askedInFights: 0, askedOutside: 0, givenUp: 0 };
  const quick = atEffort(inlinePlanner, 'quick');
  const planner: Planner = {
    ...quick,
    async decide(board, context) {
      const decision = await quick.decide(board, context);
      if (!decision || decision.plain) return decision;
      tally[board.snapshot.combat ? 'askedInFights' : 'askedOutside']++;
      const offered = decision.options.filter(({ close }, at) => at === 0 || close);
      const picked = atRandom ? random.pick(offered)! : offered[0]!;
      tally.givenUp += picked.estimate?.behind ?? 0;
      return { options: [picked], plain: true };
    },
  };
  const { outcome, floor } = await playPracticeRun(seed, { setup: { character }, planner });
  return { won: outcome === 'victory', floors: floor, ...tally };
}
