import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Option } from '#shared/decision';
import { addUsage, noUsage } from '#shared/usage';
import { overrule } from '../play/find-again';
import { buildQuestion } from '../play/prompt/question';
import type { Model, Question } from '../models/model';
import type { RunStore } from '../runs/run-store';
import { newMemory } from '#engine/tactician/memory';
import type { SavedDecision, ShuffledResult } from './results';

const DECISIONS_KEPT = 20;
const OWN_RUNS_READ = 5;

function spread<Item>(items: Item[], count: number): Item[] {
  const taken = Math.min(count, items.length);
  return Array.from({ length: taken }, (_, at) => items[Math.floor((at * items.length) / taken)]!);
}

async function ownDecisions(store: RunStore): Promise<SavedDecision[]> {
  const runs = (await store.list()).runs.toSorted((a, b) => Number(a.practice) - Number(b.practice));
  const saved: SavedDecision[] = [];
  for (const { id } of runs.slice(0, OWN_RUNS_READ)) {
    let memory = newMemory();
    for await (const entry of store.entries(id)) {
      if (entry.type !== 'decision') continue;
      const { snapshot, tradeOff: options = [] } = entry;
      if (snapshot && options.length > 1) saved.push({ snapshot, options, memory });
      memory = entry.memory ?? memory;
    }
  }
  return saved;
}

/** Up to half from the player's own runs, real games first, and the rest from practice. */
export async function pickDecisions(
  store: RunStore,
  fromPractice: SavedDecision[],
): Promise<SavedDecision[]> {
  const own = spread(await ownDecisions(store), DECISIONS_KEPT / 2);
  return [...own, ...spread(fromPractice, DECISIONS_KEPT - own.length)];
}

/** The same order for every model. */
function shuffle(options: Option[], seed: number): Option[] {
  const random = xoroshiro128plus(seed);
  random.jump();
  const left = [...options];
  return options.flatMap(() => left.splice(uniformInt(random, 0, left.length - 1), 1));
}

export function questionFor({ snapshot, options, insight, memory }: SavedDecision): Question {
  return buildQuestion(
    { snapshot, moves: [] },
    { options, insight, plain: false },
    { memory, orders: [] },
    { notes: '', talk: [], shuffled: true },
  );
}

/** Asks with the Options in another order, so that always answering 1 no longer plays like the tactician. */
export async function askShuffled(
  model: Model,
  decisions: SavedDecision[],
  signal: AbortSignal,
): Promise<ShuffledResult> {
  const result = {
    decisions: decisions.length,
    steppedIn: 0,
    replies: 0,
    unusableReplies: 0,
    ms: 0,
    usage: noUsage,
    favourite: 0,
    firstListed: 0,
  };
  for (const [at, saved] of decisions.entries()) {
    const options = shuffle(saved.options, at + 1);
    const started = performance.now();
    const { choice = 0, unusableReplies } = await model.choose(questionFor({ ...saved, options }), {
      signal,
      onUsage: (usage) => (result.usage = addUsage(result.usage, usage)),
    });
    const option = options[choice - 1];
    result.ms += performance.now() - started;
    result.unusableReplies += unusableReplies;
    result.replies += unusableReplies + (option ? 1 : 0);
    if (!option || overrule(option, options)) result.steppedIn++;
    if (option === saved.options[0]) result.favourite++;
    if (choice === 1) result.firstListed++;
  }
  return result;
}
