// Teaches the fight's net and the deck's net by self-play, a round of climbs at a time.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { writeFileSync } from 'atomically';
import { Random } from '#engine/game/random';
import { deckNames } from '#engine/tactician/learned/deck-inputs';
import { fightNames } from '#engine/tactician/learned/fight-inputs';
import { Net } from '#engine/tactician/learned/net';
import { Learner, type LearnerState, type Sample, saveNet } from './learner';
import type { SelfPlayResult, SelfPlayTask } from './self-play';
import { Workers } from './workers';

export interface TrainingOptions {
  seed: string;
  /** It stops once this many have been played, earlier sittings included. */
  rounds: number;
  /** Where its progress is kept. */
  folder: string;
  threads?: number;
}

const WEIGHTS_FILE = resolve(import.meta.dirname, '../../engine/tactician/learned/weights.json');
const TASKS = 4;
const CLIMBS = 40;
const ROUNDS_BETWEEN_SAVES = 10;

/** `passes` is how often a sample is learned from, and `memory` how many of the latest are kept for that. */
const PLANS = {
  fight: {
    inputs: fightNames.names,
    width: 48,
    depth: 16,
    rate: 0.12,
    decay: 0.02,
    passes: 3,
    memory: 600_000,
  },
  deck: {
    inputs: deckNames.names,
    width: 48,
    depth: 16,
    rate: 0.12,
    decay: 0.05,
    passes: 5,
    memory: 400_000,
  },
};
const NAMES = ['fight', 'deck'] as const;

interface Progress {
  version: 1;
  round: number;
  learners: Record<keyof typeof PLANS, LearnerState>;
}

export async function trainFights({ seed, rounds, folder, threads }: TrainingOptions): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const file = join(folder, 'fights.bin');
  const saved = existsSync(file) ? (deserialize(readFileSync(file)) as Progress) : undefined;
  const [fight, deck] = NAMES.map((name) => {
    const { inputs, width, depth, decay } = PLANS[name];
    if (saved) return Learner.resume(inputs, decay, saved.learners[name]);
    const learner = new Learner(new Net(inputs, width, depth), decay);
    learner.randomize(Random.from(`${seed} ${name}`));
    return learner;
  }) as [Learner, Learner];
  const learners = { fight, deck };
  const memories: Record<keyof typeof PLANS, Sample[]> = { fight: [], deck: [] };
  const weights = (): SelfPlayTask['weights'] => ({
    fight: saveNet(fight.average),
    deck: saveNet(deck.average),
  });
  const workers = await Workers.start<SelfPlayTask, SelfPlayResult>(
    resolve(import.meta.dirname, 'self-play.ts'),
    threads,
  );

  for (let round = (saved?.round ?? 0) + 1; round <= rounds; round++) {
    const current = weights();
    const results = await workers.run(
      Array.from({ length: TASKS }, (_, task) => ({
        weights: current,
        seeds: Array.from({ length: CLIMBS }, (_, climb) => `${seed} ${round} ${task} ${climb}`),
      })),
    );
    const random = Random.from(`${seed} ${round}`);
    const errors = NAMES.map((name) => {
      const { rate, passes, memory } = PLANS[name];
      const fresh = results.flatMap((result) => result[name]);
      const error = mean(fresh.map((sample) => learners[name].errorOn(sample)));
      // Early samples come from poor play, so the memory grows with the rounds.
      memories[name] = memories[name].concat(fresh).slice(-Math.min(memory, fresh.length * (1 + round / 3)));
      const recalled = Array.from({ length: fresh.length * (passes - 1) }, () =>
        random.pick(memories[name])!,
      );
      learners[name].study(random.shuffle(fresh.concat(recalled)), rate, random, round);
      return `${name} error ${error.toFixed(4)}`;
    });
    const cost = Math.exp(mean(results.flatMap(({ costs }) => costs))) - 10;
    console.log(`Round ${round}: a fight costs ${cost.toFixed(2)} HP, ${errors.join(', ')}`);
    if (round % ROUNDS_BETWEEN_SAVES !== 0 && round !== rounds) continue;
    const progress: Progress = { version: 1, round, learners: { fight: fight.state(), deck: deck.state() } };
    writeFileSync(file, serialize(progress));
    writeFileSync(WEIGHTS_FILE, JSON.stringify({ version: 1, ...weights() }));
  }
  await workers.close();
}

function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}
