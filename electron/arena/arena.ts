import { meanBy, sum } from 'es-toolkit';
import type { ArenaConditions, ArenaEstimate, ArenaProgress } from '#shared/contract/arena';
import { Problem, toNotice } from '#shared/notice';
import { render, t } from '#shared/text';
import { addUsage, noUsage } from '#shared/usage';
import { turnOf } from '../play/places';
import { atEffort, type Planner } from '../play/planner';
import type { Core } from '../core/feature';
import type { Model } from '../models/model';
import { requestBody } from '../models/request-body';
import type { RunStore } from '../runs/run-store';
import { characterIds } from '#engine/game/player';
import { newMemory } from '#engine/tactician/memory';
import { sameConditions, usualConditions } from './conditions';
import { describeEntrant, type Entrant, entrantId, withDistinctNames } from './entrants';
import { playPracticeRun } from './practice-run';
import {
  type ArenaFiles,
  type EntrantResults,
  openArenaFiles,
  type RunResult,
  type SavedDecision,
} from './results';
import { askShuffled, pickDecisions, questionFor } from './saved-decisions';
import { momentsOf } from './statistics';

/** At ascension 0 every fair player wins, which tells none apart. */
const ASCENSION = 10;
/** For the estimate alone. */
const CHARACTERS_PER_TOKEN = 3.3;
const REPLY_TOKENS = 60;

const seedName = (index: number): string => `ARENA${index + 1}`;

const distinct = (models: Model[]): Model[] => [
  ...new Map(models.map((model) => [entrantId(model), model])).values(),
];

function stoppedAt(entrant: Entrant, error: unknown): Problem {
  const { message, ...notice } = toNotice(error);
  const model = entrant
    ? [entrant.name, entrant.endpointName].filter(Boolean).join(' · ')
    : t('arena.tactician');
  // There is no play to resume here.
  const next = notice.next === 'resume' ? undefined : notice.next;
  return new Problem({
    ...notice,
    next,
    message: { key: 'arena.stoppedAt', params: { model, problem: render(message) } },
  });
}

/** Has models and the tactician play the same practice seeds, and keeps the results. */
export class Arena {
  private readonly files: ArenaFiles;
  private sample?: SavedDecision[];

  constructor(
    private readonly core: Core,
    private readonly runs: RunStore,
    private readonly planner: Planner,
    private readonly conditions: ArenaConditions = usualConditions,
  ) {
    this.files = openArenaFiles(core);
  }

  /** All that is kept, under the names that these saved models have now. */
  results(saved: Model[]): EntrantResults[] {
    const today = new Map(saved.map((model) => [entrantId(model), describeEntrant(model, this.core)]));
    return this.files.results.read().entrants.map((kept) => ({ ...kept, ...today.get(kept.id) }));
  }

  resultsOfContest(models: Model[], seeds: number): EntrantResults[] {
    const ids = [undefined, ...models].map(entrantId);
    const names = new Set(Array.from({ length: seeds }, (_, index) => seedName(index)));
    return withDistinctNames(
      this.results(models)
        .filter(({ id, conditions }) => ids.includes(id) && sameConditions(conditions, this.conditions))
        .map((entrant) => ({ ...entrant, runs: entrant.runs.filter(({ seed }) => names.has(seed)) })),
    );
  }

  clear(): void {
    this.files.results.change(() => ({ entrants: [] }));
    this.files.decisions.change(() => ({ decisions: [] }));
  }

  /** From the requests that one practice run would make. Thinking comes on top. */
  async estimate(models: Model[], seeds: number, signal?: AbortSignal): Promise<ArenaEstimate> {
    const sample = await this.sampleRun(signal);
    const promptTokens =
      (meanBy(sample, (saved) => JSON.stringify(requestBody(questionFor(saved))).length) || 0) /
      CHARACTERS_PER_TOKEN;
    const shuffled = (await this.decisions(signal)).length;
    const parts = distinct(models).map((model) => {
      const requests =
        this.seedsLeft(model, seeds).length * sample.length + (this.kept(model)?.shuffled ? 0 : shuffled);
      const each =
        model.prices && (promptTokens * model.prices.prompt + REPLY_TOKENS * model.prices.completion) / 1e6;
      return { requests, cost: requests === 0 ? 0 : requests * (each ?? NaN) };
    });
    const requests = sum(parts.map((part) => part.requests));
    const cost = sum(parts.map((part) => part.cost));
    return {
      requests,
      tokens: Math.round(requests * (promptTokens + REPLY_TOKENS)),
      cost: Number.isNaN(cost) ? null : cost,
    };
  }

  /** Plays what is not yet kept. A fault or a cap stops every entrant; what was finished stays. */
  async run(
    models: Model[],
    seeds: number,
    signal: AbortSignal,
    onProgress: (progress: ArenaProgress) => void,
  ): Promise<void> {
    const entrants: Entrant[] = [undefined, ...distinct(models)];
    const steps = (entrant: Entrant): number =>
      this.seedsLeft(entrant, seeds).length + (entrant && !this.kept(entrant)?.shuffled ? 1 : 0);
    const progress = { done: 0, total: sum(entrants.map(steps)) };
    onProgress({ ...progress });
    const decisions = models.length > 0 ? await this.decisions(signal) : [];
    const failed = new AbortController();
    const either = AbortSignal.any([signal, failed.signal]);
    const stepDone = (): void => onProgress({ ...progress, done: ++progress.done });
    // Local models share one machine's memory, so they take turns.
    const lanes = [
      ...entrants.filter((entrant) => !entrant?.local).map((entrant) => [entrant]),
      entrants.filter((entrant) => entrant?.local),
    ];
    await Promise.all(
      lanes.map(async (lane) => {
        for (const entrant of lane) {
          if (either.aborted || steps(entrant) === 0) continue;
          await this.enter(entrant, seeds, decisions, either, stepDone).catch((error: unknown) =>
            failed.abort(stoppedAt(entrant, error)),
          );
        }
      }),
    );
    either.throwIfAborted();
  }

  private async enter(
    model: Entrant,
    seeds: number,
    decisions: SavedDecision[],
    signal: AbortSignal,
    stepDone: () => void,
  ): Promise<void> {
    // The warm-up keeps loading the model out of its times.
    if (model?.local) {
      const { usage } = await askShuffled(model, decisions.slice(0, 1), signal);
      this.keep(model, ({ warmUp = noUsage }) => ({ warmUp: addUsage(warmUp, usage) }));
    }
    for (const index of this.seedsLeft(model, seeds)) {
      const result = await this.playSeed(model, index, signal);
      this.keep(model, ({ runs }) => ({
        runs: [...runs.filter(({ seed }) => seed !== result.seed), result],
      }));
      stepDone();
    }
    if (!model || this.kept(model)?.shuffled) return;
    const shuffled = await askShuffled(model, decisions, signal);
    this.keep(model, () => ({ shuffled }));
    stepDone();
  }

  private async playSeed(
    model: Entrant,
    index: number,
    signal?: AbortSignal,
    tradeOffs?: SavedDecision[],
  ): Promise<RunResult> {
    const answers = { decisions: 0, steppedIn: 0, replies: 0, unusableReplies: 0, ms: 0, usage: noUsage };
    const givenUp: number[] = [];
    let lastTurn: string | undefined;
    let memory = (): SavedDecision['memory'] => newMemory();
    const character = this.conditions.character ?? characterIds[index % characterIds.length]!;
    const { outcome, floor, hpLost } = await playPracticeRun(seedName(index), {
      setup: { character, ascension: ASCENSION, acts: this.conditions.acts },
      signal,
      planner: atEffort(this.planner, this.conditions.effort),
      model: () => model,
      tolerant: true,
      asksEveryChoice: true,
      prepare: (seat) => void (memory = () => seat.journal?.memory ?? newMemory()),
      onUsage: (usage) => (answers.usage = addUsage(answers.usage, usage)),
      onPick(
        { model: asked, choice, chooser, unusable, unusableReplies = 0, ms = 0 },
        { snapshot },
        decision,
      ) {
        const options = decision.options.filter(({ aim }) => aim !== 'cardByCard');
        const goesOn = decision.plain && snapshot.screen === 'combat' && turnOf(snapshot) === lastTurn;
        if (!goesOn && options.length > 1) {
          tradeOffs?.push({ snapshot, options, insight: decision.insight, memory: memory() });
          lastTurn = turnOf(snapshot);
        }
        const behind = decision.options[choice - 1]?.estimate?.behind;
        if (chooser === 'model' && behind !== undefined) givenUp.push(behind);
        if (!asked) return;
        answers.decisions++;
        answers.steppedIn += Number(chooser === 'fallback');
        answers.unusableReplies += unusableReplies;
        answers.replies += unusableReplies + Number(!unusable);
        answers.ms += ms;
      },
    });
    return {
      seed: seedName(index),
      character,
      won: outcome === 'victory',
      floor,
      hpLost,
      ...answers,
      givenUp: momentsOf(givenUp),
    };
  }

  /** The trade-offs of one run by the tactician. */
  private async sampleRun(signal?: AbortSignal): Promise<SavedDecision[]> {
    if (this.sample) return this.sample;
    const tradeOffs: SavedDecision[] = [];
    await this.playSeed(undefined, 0, signal, tradeOffs);
    return (this.sample = tradeOffs);
  }

  private async decisions(signal?: AbortSignal): Promise<SavedDecision[]> {
    const { decisions } = this.files.decisions.read();
    const met = this.results([]).some(
      ({ shuffled, conditions }) => shuffled && conditions.simulator === this.conditions.simulator,
    );
    if (decisions.length > 0 && met) return decisions;
    const picked = await pickDecisions(this.runs, await this.sampleRun(signal));
    return this.files.decisions.change(() => ({ decisions: picked })).decisions;
  }

  private kept(entrant: Entrant, among = this.files.results.read().entrants): EntrantResults | undefined {
    const wanted = entrantId(entrant);
    return among.find(({ id, conditions }) => id === wanted && sameConditions(conditions, this.conditions));
  }

  private seedsLeft(entrant: Entrant, seeds: number): number[] {
    const played = new Set(this.kept(entrant)?.runs.map(({ seed }) => seed));
    return Array.from({ length: seeds }, (_, index) => index).filter((index) => !played.has(seedName(index)));
  }

  private keep(entrant: Entrant, change: (results: EntrantResults) => Partial<EntrantResults>): void {
    const described = describeEntrant(entrant, this.core);
    this.files.results.change(({ entrants }) => {
      const kept = this.kept(entrant, entrants);
      const before = { conditions: this.conditions, runs: [], ...kept, ...described };
      const after = { ...before, ...change(before) };
      return {
        entrants: kept ? entrants.map((each) => (each === kept ? after : each)) : [...entrants, after],
      };
    });
  }
}
