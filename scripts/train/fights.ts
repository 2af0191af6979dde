// Teaches the fight's net and the deck's net by self-play, a round of climbs at a time.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { writeFileSync } from 'atomically';
import { mean } from 'es-toolkit';
import { Random } from '#engine/game/random';
import { deckNames } from '#engine/tactician/learned/deck-inputs';
import { fightNames } from '#engine/tactician/learned/fight-inputs';
import { Net } from '#engine/tactician/learned/net';
import { Learner, type LearnerState, saveNet } from './learner';
import { renumber, type Samples } from './samples';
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

/** `recall` is how many earlier samples go with each new one, and `memory` how many rounds those may come from. */
const PLANS = {
  fight: { inputs: fightNames.names, width: 112, depth: 24, rate: 0.12, decay: 0.15, recall: 5, memory: 100 },
  deck: { inputs: deckNames.names, width: 96, depth: 24, rate: 0.12, decay: 0.4, recall: 8, memory: 300 },
};
const NAMES = ['fight', 'deck'] as const;

interface Progress {
  version: 1;
  round: number;
  learners: Record<keyof typeof PLANS, LearnerState>;
}

/** One round's samples for one net. */
interface Recorded {
  version: 1;
  inputs: readonly string[];
  batches: Samples[];
}

/** The first round that is still learned from. Early ones come from poor play, so they are soon let go. */
function oldestKept(name: keyof typeof PLANS, round: number): number {
  return Math.max(1, round - PLANS[name].memory + 1, Math.floor(round / 3));
}

function recall(folder: string, name: keyof typeof PLANS, round: number): Map<number, Samples[]> {
  const memory = new Map<number, Samples[]>();
  for (let kept = oldestKept(name, round); kept <= round; kept++) {
    const file = join(folder, `${name}-${kept}.bin`);
    // An earlier sitting may have had a shorter memory.
    if (!existsSync(file)) continue;
    const { inputs, batches } = deserialize(readFileSync(file)) as Recorded;
    for (const samples of batches) renumber(samples, inputs, PLANS[name].inputs);
    memory.set(kept, batches);
  }
  return memory;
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
  const memories = {
    fight: recall(folder, 'fight', saved?.round ?? 0),
    deck: recall(folder, 'deck', saved?.round ?? 0),
  };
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
      const plan = PLANS[name];
      const batches = results.map((result) => result[name]);
      const error = learners[name].errorOn(batches[0]!);
      const recorded: Recorded = { version: 1, inputs: plan.inputs, batches };
      writeFileSync(join(folder, `${name}-${round}.bin`), serialize(recorded));
      memories[name].set(round, batches);
      learners[name].study(batches, [...memories[name].values()].flat(), plan.recall, plan.rate, random);
      learners[name].endRound(round);
      return `${name} error ${error.toFixed(4)}`;
    });
    const cost = Math.exp(mean(results.flatMap(({ costs }) => costs))) - 10;
    console.log(`Round ${round}: a fight costs ${cost.toFixed(2)} HP, ${errors.join(', ')}`);
    const progress: Progress = { version: 1, round, learners: { fight: fight.state(), deck: deck.state() } };
    writeFileSync(file, serialize(progress));
    writeFileSync(WEIGHTS_FILE, JSON.stringify({ version: 1, ...weights() }));
    for (const name of NAMES)
      for (const old of memories[name].keys()) {
        if (old >= oldestKept(name, round)) break;
        memories[name].delete(old);
        rmSync(join(folder, `${name}-${old}.bin`));
      }
  }
  await workers.close();
}
