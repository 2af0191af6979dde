// A worker: plays one simulated run for each task.
import { parentPort } from 'node:worker_threads';
import type { Effort } from '#shared/decision';
import type { CharacterId } from '#engine/game/player';
import { Random } from '#engine/game/random';
import { newRun } from '#engine/game/run/index';
import { SAMPLES } from '#engine/tactician/run/scene';
import { playRun } from '#engine/tactician/run/self-play';
import { playFight } from '#engine/tactician/search/play-fight';
import { thinking } from '#engine/tactician/search/weigh-turn';

export interface StrengthTask {
  seed: string;
  characters: CharacterId[];
  ascension: number;
  effort: Effort;
}

export interface StrengthResult {
  won: boolean;
  act: number;
}

parentPort!.on('message', ({ seed, characters, ascension, effort }: StrengthTask) => {
  const run = newRun({ seed, characters, ascension });
  const random = Random.from(`${seed} thoughts`);
  playRun(run, {
    samples: SAMPLES[effort],
    fights: (fight, stakes) => playFight(fight, stakes(), random, thinking[effort]),
  });
  parentPort!.postMessage({ won: run.result === 'victory', act: run.act } satisfies StrengthResult);
});
