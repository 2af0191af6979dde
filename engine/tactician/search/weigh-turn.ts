// Judges this turn's lines by what follows them, over the same sampled worlds for all.
import { clamp, mean } from 'es-toolkit';
import {
  actorOf,
  type Fight,
  type FightAction,
  Kind,
  kindOf,
  legalActions,
  passTurn,
  takeAction,
} from '../../game/fight';
import type { Random } from '../../game/random';
import { withoutPotions } from './fast-policy';
import type { Judge } from './judge';
import { actionsTo, bestNode, searchTurn, type TurnNode, type TurnRules } from './turn-search';

/** How long to think. It is a count of states, not a clock, so any machine gives the same answer. */
export interface Thinking {
  /** Of the search for this turn's lines, and of the searches within a sampled world. */
  width: number;
  sampleWidth: number;
  /** How many of the best lines are sampled. */
  lines: number;
  /** Turns played after this one, before the net has its say. */
  horizon: number;
  leastSamples: number;
  mostSamples: number;
  /** How many worlds a line's outcome is checked in. */
  outcomeWorlds: number;
  /** For an ordinary fight at no risk, and for one in which all is at stake. */
  steps: readonly [least: number, most: number];
}

export const thinking = {
  quick: {
    width: 7,
    sampleWidth: 1,
    lines: 3,
    horizon: 0,
    leastSamples: 2,
    mostSamples: 4,
    outcomeWorlds: 3,
    steps: [100, 500],
  },
  normal: {
    width: 32,
    sampleWidth: 2,
    lines: 8,
    horizon: 1,
    leastSamples: 4,
    mostSamples: 96,
    outcomeWorlds: 10,
    steps: [600, 7000],
  },
} satisfies Record<string, Thinking>;

/** A way to play the turn, as far as it can be chosen now. */
export interface TurnLine {
  /** Up to and with the first play that reveals something. */
  actions: FightAction[];
  /** The turn is over after them. */
  whole: boolean;
  toll: number;
  /** How the turn would go on in one world. */
  example: TurnNode;
  value: number;
  /** The standard error of its distance from the best line. */
  error: number;
  /** Expected, at the end of the fight. */
  hpLeft: number;
  risk: number;
}

const FIGURES = ['value', 'hpLeft', 'risk'] as const;
type Verdict = Pick<TurnLine, (typeof FIGURES)[number]>;

interface Trial {
  line: TurnLine;
  /** For each world: as this turn ends, and at the horizon. */
  near: Verdict[];
  far: Verdict[];
}

export interface TurnProblem extends Omit<TurnRules, 'width'> {
  /** A world that agrees with all that the player knows. */
  sample(random: Random): Fight;
  /** Each first play is a line of its own, as is ending the turn. */
  singly?: boolean;
  /** Nodes that are to be weighed besides the best. */
  alsoWeigh?(nodes: readonly TurnNode[]): TurnNode[];
}

/** The net's word at the end of this turn counts as much as this many worlds played on. */
const NET_WEIGHT = 6;
/** A line is given up once it trails by this many standard errors, and this much. */
const DOUBT = { errors: 1.8, value: 0.15 };
/** A play before a draw is made knowing less, which a few samples may not show. */
const BLIND_PLAY = 0.1;
/** Lines that the net puts this far behind, as a share of what is at stake, aren't sampled. */
const HOPELESS = 0.5;

/** One line for each way to start the turn, with its best ending in this world. The best comes first. */
function linesOf(nodes: readonly TurnNode[]): Map<TurnNode, TurnNode> {
  const endings = new Map<TurnNode, TurnNode>();
  for (const node of nodes.toSorted((a, b) => b.value - a.value))
    if (!endings.has(node.reveal ?? node)) endings.set(node.reveal ?? node, node);
  return endings;
}

function firstPlays(nodes: readonly TurnNode[]): TurnLine[] {
  return nodes
    .filter(({ plays, action }) => plays === 0 || (plays === 1 && actorOf(action) === 0))
    .map((start) => lineOf(start, start, start.plays === 0));
}

function lineOf(start: TurnNode, example: TurnNode, whole: boolean): TurnLine {
  return {
    actions: actionsTo(start),
    whole,
    toll: start.toll + (whole ? 0 : BLIND_PLAY * (start.plays - 1)),
    example,
    value: example.value,
    error: 0,
    hpLeft: 0,
    risk: 0,
  };
}

function candidates(
  nodes: readonly TurnNode[],
  problem: TurnProblem,
  count: number,
  stake: number,
): TurnLine[] {
  const endings = linesOf(nodes);
  const starts = [...endings.keys()];
  const least = endings.get(starts[0]!)!.value - Math.max(4, HOPELESS * stake);
  const sure = starts.filter(({ reveal }) => !reveal);
  const gambles = starts.filter(({ reveal }) => reveal);
  const chosen = new Set([
    ...sure.slice(0, 1),
    ...sure.slice(0, count).filter(({ value }) => value >= least),
    ...gambles.slice(0, Math.ceil(count / 2)),
    // Drawing first keeps the most choices open, which one world doesn't show.
    ...gambles
      .filter(({ plays, action }) => plays === 1 && kindOf(action) === Kind.card)
      .slice(0, Math.ceil(count / 2)),
    ...(problem.alsoWeigh?.(nodes) ?? []).map((node) => node.reveal ?? node),
  ]);
  return [...chosen].map((start) => lineOf(start, endings.get(start)!, !start.reveal));
}

function playOut(trial: Trial, world: Fight, judge: Judge, { tollOf }: TurnProblem, effort: Thinking): void {
  const { line, near, far } = trial;
  let fight = world.clone();
  let { toll } = line;
  for (const action of line.actions) if (legalActions(fight).includes(action)) takeAction(fight, action);
  if (!line.whole && !fight.outcome) {
    const played = line.actions.length;
    const rest: TurnRules['tollOf'] = (state, action, plays) => tollOf(state, action, played + plays);
    const best = bestNode(searchTurn(fight, judge, { width: effort.sampleWidth + 1, tollOf: rest }));
    fight = best.fight;
    toll += best.toll;
  }
  const verdict = (): Verdict => ({
    value: judge.valueOfEnding(fight) - toll,
    hpLeft: judge.hpLeft,
    risk: judge.risk,
  });
  near.push(verdict());
  if (effort.horizon === 0 || fight.outcome) return void far.push(near.at(-1)!);
  for (let left = effort.horizon; left > 0 && !fight.outcome; left--) {
    passTurn(fight);
    if (fight.outcome) break;
    const best = laterTurn(fight, judge, effort.sampleWidth, tollOf);
    fight = best.fight;
    toll += best.toll;
  }
  far.push(verdict());
}

/** Potions are looked at only where the turn would otherwise be the last. */
function laterTurn(fight: Fight, judge: Judge, width: number, tollOf: TurnRules['tollOf']): TurnNode {
  const best = bestNode(searchTurn(fight, judge, { width, tollOf: withoutPotions }));
  if (!fight.hero.potions.some(Boolean)) return best;
  judge.valueOfEnding(best.fight);
  if (judge.risk < 0.9) return best;
  const potionsAllowed: TurnRules['tollOf'] = (state, action, plays) =>
    kindOf(action) === Kind.potion ? tollOf(state, action, plays) : 0;
  return bestNode(searchTurn(fight, judge, { width, tollOf: potionsAllowed }));
}

/** Sets each line's figures by their distance from the leader's, in the worlds that both have met. */
function compare(trials: readonly Trial[], leader: Trial): void {
  for (const figure of FIGURES) {
    const level = mean(leader.far.map((verdict) => verdict[figure]));
    for (const { line, near, far } of trials) {
      const trust = far.length / (far.length + NET_WEIGHT);
      const gaps = far.map(
        (_, at) =>
          trust * (far[at]![figure] - leader.far[at]![figure]) +
          (1 - trust) * (near[at]![figure] - leader.near[at]![figure]),
      );
      const gap = mean(gaps);
      line[figure] = figure === 'risk' ? clamp(level + gap, 0, 1) : level + gap;
      if (figure === 'value')
        line.error = Math.sqrt(mean(gaps.map((one) => (one - gap) ** 2)) / Math.max(1, gaps.length - 1));
    }
  }
}

/** The best line comes first. */
export function weighTurn(problem: TurnProblem, judge: Judge, effort: Thinking, random: Random): TurnLine[] {
  const sample = (): Fight => Object.assign(problem.sample(random), { selector: judge.selector });
  const root = sample();
  const nodes = searchTurn(root, judge, { ...problem, width: effort.width });
  judge.valueOfEnding(bestNode(nodes).fight);
  const stake = root.hero.hp - judge.hpLeft + judge.stakes.death * Math.min(judge.risk, 0.3);
  const [least, most] = effort.steps;
  const budget = judge.steps + least + (most - least) * clamp(stake / 60, 0, 1);

  const trials = (problem.singly ? firstPlays(nodes) : candidates(nodes, problem, effort.lines, stake)).map(
    (line): Trial => ({
      line,
      near: [],
      far: [],
    }),
  );
  let racing = trials;
  for (let count = 1; count <= effort.mostSamples; count++) {
    const world = sample();
    for (const trial of racing) playOut(trial, world, judge, problem, effort);
    if (count < effort.leastSamples && judge.steps < budget) continue;
    compare(racing, racing[0]!);
    racing = racing.toSorted((a, b) => b.line.value - a.line.value);
    compare(trials, racing[0]!);
    const best = racing[0]!.line.value;
    // Few samples understate the error.
    const errors = DOUBT.errors * (1 + 3 / count);
    racing = racing.filter(
      ({ line }, place) =>
        place === 0 || (line.error > 0 && best - line.value < errors * line.error + DOUBT.value),
    );
    if (racing.length === 1 || judge.steps >= budget) break;
  }
  const favourite = racing[0]!.line;
  const others = trials.map(({ line }) => line).filter((line) => line !== favourite);
  for (const line of others) line.value = Math.min(line.value, favourite.value);
  return [favourite, ...others.sort((a, b) => b.value - a.value)];
}
