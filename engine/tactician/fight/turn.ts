import { uniqBy } from 'es-toolkit';
import type { Decision, Estimate, Gist, NamedPlay, Option } from '#shared/decision';
import type { Board } from '#shared/move';
import { labelOf } from '#shared/option-words';
import { t } from '#shared/text';
import { type Fight, livingFoes } from '../../game/fight';
import { asOption, firstMove } from '../board';
import { orderOf, type PlanContext } from '../context';
import { weighTurn } from '../search/weigh-turn';
import { aimedNodes, bestWith, type LineAim, lineAims, pursues } from './aims';
import { foresee, type ForeseenLine } from './foresee';
import { foeName } from './outcome';
import { turnOrderer } from './partner-turn';
import { isCard, type PlannedPlay } from './plays';
import { reasonFor } from './reasons';
import { rulesOfTurn } from './rules-of-turn';
import { type Situation, situationOf } from './situation';

const MOST_LINES = 5;
/** Lines that differ in no aim fill the list up to this many. */
const LEAST_LINES = 3;
const MOST_SINGLE_MOVES = 20;
/** In HP: how near a rival must come to be a close call, where all is known and where not. */
const CLOSE_CALL = { known: 0.3, unknown: 2.5 };
/** A line that now loses this much more HP than it promised is a new trade-off. */
const BROKEN_PROMISE = 3;

interface Contender {
  line: ForeseenLine;
  aim?: LineAim;
}

export function decideTurn(board: Board, context: PlanContext): Decision | undefined {
  const move = firstMove(board, 'playCard', 'endTurn');
  if (!move) return undefined;
  const situation = situationOf(board.snapshot, context);
  if (!situation) return { options: [asOption(move)], plain: true };
  const worlds = Array.from({ length: situation.effort.outcomeWorlds }, () => situation.sample());
  const lines = linesOn(board, worlds, situation);
  if (lines.length === 0) return { options: [asOption(move)], plain: true };
  if (!context.cardByCard) return wholeTurns(board, lines, worlds[0]!, situation);
  const options = lines
    .slice(0, MOST_SINGLE_MOVES)
    .map((line) => optionOf({ line }, lines, worlds[0]!, situation, 1));
  return { options, plain: options.length === 1 };
}

/** The best first. The one hard rule for a whole turn: none that dies while another survives. */
function linesOn(board: Board, worlds: readonly Fight[], situation: Situation): ForeseenLine[] {
  const { judge, effort, random, sample, context, snapshot, observed } = situation;
  const canEnd = firstMove(board, 'endTurn') !== undefined;
  const find = (desperate: boolean): ForeseenLine[] => {
    const rules = rulesOfTurn(board, situation, desperate);
    const problem = { ...rules, sample, singly: context.cardByCard, alsoWeigh: aimedNodes };
    const width = effort.width * worlds[0]!.heroes.length * (desperate ? 3 : 1);
    const orderTurn = turnOrderer(worlds[0]!, rules, situation);
    return weighTurn(problem, judge, { ...effort, width }, random)
      .map((line) => foresee(line, worlds, rules, orderTurn, situation))
      .filter(({ steps }) => canEnd || steps[0]!.kind !== 'endTurn');
  };
  // Where something is unknown, the mod may know of a death that the simulator doesn't.
  const isFatalPass = ({ plays }: ForeseenLine): boolean =>
    plays.length === 0 && snapshot.combat!.endingTurnKills === true && observed.unknown.length > 0;
  const isDeath = (line: ForeseenLine): boolean =>
    isFatalPass(line) || (line.outcome.dies && line.line.risk > 0.98);
  let lines = find(false);
  if (lines.every(isDeath)) lines = find(true);
  return context.cardByCard || lines.every(isDeath) ? lines : lines.filter((line) => !isDeath(line));
}

function wholeTurns(board: Board, lines: ForeseenLine[], root: Fight, situation: Situation): Decision {
  const favourite = lines[0]!;
  const flawless = favourite.outcome.wins && favourite.figures.potions === 0 && favourite.outcome.hpLost <= 0;
  const rivals = flawless ? [] : rivalsOf(lines);
  const carried = carryOn(lines, root, situation);
  const contenders = uniqBy(
    [...(carried ? [carried] : []), { line: favourite }, ...rivals],
    ({ line }) => line,
  );
  const ranked = contenders.map(({ line }) => line).sort((a, b) => b.line.value - a.line.value);
  const options = uniqBy(
    contenders.map((contender) => optionOf(contender, ranked, root, situation)),
    ({ label }) => label,
  ).slice(0, MOST_LINES);
  const restsOnUnknown =
    situation.observed.unknown.length > 0 || root.foes.some((foe) => !situation.observed.onPattern(foe));
  const margin = CLOSE_CALL[restsOnUnknown ? 'unknown' : 'known'];
  for (const option of carried ? [] : options.slice(1))
    if (option.aim && !option.outcome!.dies && option.estimate!.fight!.hpBehind < margin) option.close = true;
  if (firstMove(board, 'playCard'))
    options.push({ label: t('tactician.cardByCard'), steps: [], aim: 'cardByCard' });
  return { options, plain: !options.some(({ close }) => close) };
}

/** The lines that give up something of the favourite for something else, and then the next best. */
function rivalsOf(lines: ForeseenLine[]): Contender[] {
  const [favourite] = lines as [ForeseenLine];
  const aimed = lineAims
    .map((aim) => ({ aim, line: bestWith(aim, lines) }))
    .filter(({ aim, line }) => pursues(aim, line.figures, favourite.figures))
    .filter(({ aim, line }) => aim !== 'potion' || line.line.hpLeft > favourite.line.hpLeft + 2);
  const rivals: Contender[] = uniqBy(aimed, ({ line }) => line);
  const endOf = ({ outcome }: ForeseenLine): string => JSON.stringify([outcome.hpLost, outcome.enemies]);
  // The same plays in a worse order are no alternative.
  const playsOf = ({ plays }: ForeseenLine): string =>
    plays
      .map(({ thing, target }) => `${isCard(thing) ? thing.def.id : thing.id} ${target}`)
      .sort()
      .join();
  for (const line of lines) {
    const isNew = ![favourite, ...rivals.map((rival) => rival.line)].some(
      (other) => endOf(other) === endOf(line) || playsOf(other) === playsOf(line),
    );
    if (isNew && rivals.length + 1 < LEAST_LINES) rivals.push({ line });
  }
  return rivals.sort((a, b) => b.line.line.value - a.line.line.value);
}

/** The line that goes on with what was chosen earlier in this turn, unless the trade-off has changed. */
function carryOn(lines: ForeseenLine[], root: Fight, { context }: Situation): Contender | undefined {
  const chosen = context.memory.fight?.chosen;
  const [favourite] = lines as [ForeseenLine];
  if (!chosen || chosen.aim === 'cardByCard' || favourite.outcome.wins) return undefined;
  const { aim } = chosen;
  // An order outranks the aim that was chosen before it.
  if (!aim || orderOf(context, 'stance')) return { line: favourite };
  const line = bestWith(aim, lines);
  if (line === favourite)
    return { line, aim: aim === 'potion' && line.figures.potions === 0 ? undefined : aim };
  return root.hero.hp - line.outcome.hpLost <= chosen.hpAfter - BROKEN_PROMISE ? undefined : { line, aim };
}

function estimateOf(
  { line }: ForeseenLine,
  best: ForeseenLine,
  root: Fight,
  { stakes }: Situation,
): Estimate {
  const gap = best.line.value - line.value;
  const hpCost = root.hero.hp - Math.max(0, line.hpLeft);
  const bestChance = stakes.chanceAfter(Math.max(1, best.line.hpLeft)) * (1 - best.line.risk);
  const behind = Math.min(bestChance, gap * stakes.chancePerHp);
  return {
    runChance: bestChance - behind,
    behind,
    error: line.error * stakes.chancePerHp,
    fight: { hpBehind: gap, winChance: 1 - line.risk, hpCost },
  };
}

/** `ranked` has the best line first. Only the first `chosen` plays are part of the Option. */
function optionOf(
  { line, aim }: Contender,
  ranked: ForeseenLine[],
  root: Fight,
  situation: Situation,
  chosen = Infinity,
): Option {
  const several = livingFoes(root).length > 1;
  const named = ({ thing, target }: PlannedPlay): NamedPlay => {
    const foe = root.foes.find(({ uid }) => uid === target);
    return {
      name: situation.observed.nameOf(thing),
      target: several && foe ? foeName(situation, foe) : undefined,
      onPartner: target === 'partner' || undefined,
    };
  };
  const plays = line.plays.map(named);
  const gist: Gist = { kind: 'turn', plays: plays.slice(0, chosen), later: plays.slice(chosen) };
  return {
    label: labelOf(gist, line.outcome),
    gist,
    outcome: line.outcome,
    steps: line.steps.slice(0, chosen),
    aim,
    why: reasonFor(line, ranked[line === ranked[0] ? 1 : 0], root, situation),
    estimate: estimateOf(line, ranked[0]!, root, situation),
    ...(line.partnerFirst.length > 0 && { partnerFirst: line.partnerFirst.map(named) }),
  };
}
