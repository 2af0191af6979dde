// Judges a board of a journalled fight, where the journal holds no estimate for it.
import { mean, sumBy } from 'es-toolkit';
import type { NamedPlay } from '#shared/decision';
import type { Action } from '#shared/move';
import { optionWords } from '#shared/option-words';
import { enemyName, type Snapshot } from '#shared/snapshot';
import { type Fight, type FightAction, Kind, kindOf, legalActions, takeAction } from '../game/fight';
import { Random } from '../game/random';
import { type ObservedFight, observeFight } from '../observe';
import { playsTo } from '../tactician/fight/plays';
import { shippedNets } from '../tactician/learned/nets';
import { newMemory } from '../tactician/memory';
import { stakesOf } from '../tactician/run/standpoint';
import { Judge } from '../tactician/search/judge';
import { playFight } from '../tactician/search/play-fight';
import { bestNode, pathTo, searchTurn, type TurnNode } from '../tactician/search/turn-search';
import { TRIES } from './expected-fight';
import type { Judgement } from './verdict';

const WORLDS = 6;
const RULES = { width: 6, tollOf: (): number => 0 };
/** How far the learned value of a state is taken to be off, in HP. */
export const VALUE_ERROR = 1.5;

export interface JudgedPlay extends Judgement {
  better: string;
  rough: boolean;
}

const stakesIn = (snapshot: Snapshot): ReturnType<typeof stakesOf> =>
  stakesOf(snapshot, { memory: newMemory() });

function lineText(snapshot: Snapshot, observed: ObservedFight, first: Fight, line: TurnNode): string {
  const enemies = snapshot.combat?.enemies ?? [];
  const plays = playsTo(line.reveal ?? line).map(({ thing, target }): NamedPlay => {
    const foe = enemies.length > 1 ? first.foes.find(({ uid }) => uid === target) : undefined;
    return {
      name: observed.nameOf(thing),
      target: foe && enemyName(enemies, observed.enemyKeyOf(foe) ?? ''),
    };
  });
  return optionWords({ label: '', gist: { kind: 'turn', plays } }).action;
}

/**
 * Finds the best turn in one sampled world, then compares its first play with the one that was made in others, each
 * followed by its best ending. Undefined where the simulator can't make that play.
 */
export function judgePlay(snapshot: Snapshot, action: Action): JudgedPlay | undefined {
  const observed = snapshot.partners?.length ? undefined : observeFight(snapshot);
  if (!observed) return undefined;
  const stakes = stakesIn(snapshot);
  const judge = new Judge(shippedNets().fight, stakes);
  const random = Random.from(snapshot.run?.floor ?? 0);
  const sample = (): Fight => Object.assign(observed.sample(random), { selector: judge.selector });
  const first = sample();
  const made = observed.fightActionOf(first, action);
  if (made === undefined || !legalActions(first).includes(made)) return undefined;
  const line = bestNode(searchTurn(first, judge, RULES));
  const best = pathTo(line)[0]?.action;
  function valueAfter(world: Fight, play: FightAction | undefined): number {
    if (play === undefined || kindOf(play) === Kind.endTurn) return judge.valueOfEnding(world);
    const fight = world.clone();
    takeAction(fight, play);
    return bestNode(searchTurn(fight, judge, RULES)).value;
  }
  const isBest = best === undefined ? action.kind === 'endTurn' : best === made;
  const gaps = isBest
    ? [0]
    : Array.from({ length: WORLDS }, sample).map(
        (world) => valueAfter(world, best) - valueAfter(world, made),
      );
  const gap = mean(gaps);
  const spread = sumBy(gaps, (one) => (one - gap) ** 2) / (WORLDS * (WORLDS - 1));
  judge.valueOfEnding(line.fight);
  const chance = (1 - judge.risk) * stakes.chanceAfter(Math.max(1, judge.hpLeft));
  return {
    better: lineText(snapshot, observed, first, line),
    chance,
    cost: Math.min(chance, Math.max(0, gap) * stakes.chancePerHp),
    error: Math.sqrt(spread + VALUE_ERROR ** 2) * stakes.chancePerHp,
    // A play just before the turn's end may have fallen between two reads of the game.
    rough: observed.unknown.length > 0 || action.kind === 'endTurn',
  };
}

/** How often the fast policy wins the fight from this board. */
export function winChanceOn(snapshot: Snapshot): number | undefined {
  const observed = observeFight(snapshot);
  if (!observed) return undefined;
  const stakes = stakesIn(snapshot);
  const random = Random.from(snapshot.run?.floor ?? 0);
  const fights = Array.from({ length: TRIES }, () => observed.sample(random));
  for (const fight of fights) playFight(fight, stakes, random);
  return fights.filter(({ outcome }) => outcome === 'won').length / TRIES;
}
