import type { Decision, Option } from '#shared/decision';
import type { Action, Board } from '#shared/move';
import { t } from '#shared/text';
import { asOption, firstMove, ranked } from '../board';
import { orderOf, type PlanContext } from '../context';
import { type Aim, alternatives, bestOf, pursue } from './aims';
import { allyOf } from './ally';
import { isSure, lineLabel, outcomeLabel, playsLabel } from './labels';
import { actionFor, rulesOf } from './legal';
import { finish, type Line } from './line';
import { extend, startOf } from './opening';
import { nodeBudget, search } from './search';
import { fightKind, type Situation, situationOf } from './situation';

const mostLines = 5;
const mostSingleMoves = 20;
/** An alternative within this many HP of the favourite is worth asking about. */
const closeCall = { monster: 1.5, elite: 5, boss: 6 };
/** A line that now loses this much more HP than it promised is a new trade-off. */
const brokenPromise = 3;

export function decideTurn(board: Board, context: PlanContext): Decision | undefined {
  const fallback = firstMove(board, 'playCard', 'endTurn');
  const situation = fallback && situationOf(board.snapshot, context);
  if (!situation) return fallback && { options: [asOption(fallback)], plain: true };
  situation.ally = allyOf(board.snapshot, context, situation);
  if (context.cardByCard) return singleMoves(board, context, situation);

  const lines = viableLines(board, context, situation);
  if (lines.length === 0) return { options: [asOption(fallback)], plain: true };
  const favourite = bestOf(lines);
  const rivals =
    favourite.wins && favourite.potions === 0 && favourite.hpLost <= 0 ? [] : alternatives(lines, favourite);
  const margin = closeCall[fightKind(board.snapshot, context)];
  const close = favourite.dies ? [] : rivals.filter(({ line }) => favourite.score - line.score < margin);

  let offered: { line: Line; aim?: Aim }[] = [{ line: favourite }, ...rivals];
  let plain = close.length === 0;
  const chosen = context.memory.fight?.chosen;
  if (chosen && !favourite.wins) {
    // A standing order outranks the aim that was chosen before it.
    const aim = chosen.aim === 'cardByCard' || isOrdered(context) ? undefined : chosen.aim;
    const line = aim ? pursue(aim, lines, favourite) : favourite;
    const worse = situation.root.player.hp - line.hpLost <= chosen.hpAfter - brokenPromise;
    const newKill = close.some(
      (rival) => rival.line.kills > Math.max(line.kills, chosen.kills) && line.hpLost > 0,
    );
    if (!worse && !newKill) {
      offered = [{ line, aim }, ...offered.filter((other) => other.line !== line)];
      plain = true;
    }
  }
  const options = offered.slice(0, mostLines).map(({ line, aim }) => lineOption(line, aim, board, situation));
  if (firstMove(board, 'playCard'))
    options.push({ label: t('tactician.cardByCard'), steps: [], aim: 'cardByCard' });
  return { options, plain };
}

function isOrdered({ orders }: PlanContext): boolean {
  return orders.some(({ kind }) => kind === 'stance' || kind === 'target' || kind === 'holdPotions');
}

/** The one hard rule: no line that dies while another survives, even if that takes a potion held back. */
function viableLines(board: Board, context: PlanContext, situation: Situation): Line[] {
  const canEnd = firstMove(board, 'endTurn') !== undefined;
  const find = (withPotions: boolean): Line[] =>
    search(startOf(situation.root), situation, rulesOf(board, situation, withPotions))
      .map((line) => heedMod(line, board))
      .filter(({ plays }) => canEnd || plays.length > 0);
  const holding = orderOf(context, 'holdPotions') !== undefined;
  let lines = find(!holding);
  if (holding && lines.every(({ dies }) => dies)) lines = find(true);
  const surviving = lines.filter(({ dies }) => !dies);
  if (surviving.length === 0) return lines;
  const win = bestOf(surviving, ({ wins }) => Number(wins));
  const dragsOn = (line: Line): boolean =>
    !line.wins && line.hpLost >= win.hpLost && line.potions >= win.potions;
  return win.wins ? surviving.filter((line) => !dragsOn(line)) : surviving;
}

/** The mod may know of a death that the engine doesn't. */
function heedMod(line: Line, { snapshot }: Board): Line {
  if (line.plays.length > 0 || line.dies || line.wins || !snapshot.combat?.endingTurnKills) return line;
  if (line.doubts.length === 0) return line;
  return { ...line, dies: true, hpLost: line.fight.player.hp, score: -Infinity };
}

function outcomeOf(line: Line): Option['outcome'] {
  return { hpLost: line.hpLost, kills: line.kills, certain: isSure(line), dies: line.dies };
}

function lineOption(line: Line, aim: Aim | undefined, board: Board, situation: Situation): Option {
  const steps: Action[] = line.plays.slice(0, line.foreseen).map((play) => actionFor(play, board, situation));
  const over =
    line.fight.tally.over || line.fight.player.hp <= 0 || line.fight.enemies.every(({ hp }) => hp <= 0);
  if (steps.length === 0 || (line.foreseen === Infinity && !over)) steps.push({ kind: 'endTurn' });
  return {
    label: lineLabel(line, board.snapshot.combat!),
    steps,
    aim,
    why: t(`tactician.aim.${aim ?? (line.wins ? 'win' : 'balance')}`),
    outcome: outcomeOf(line),
  };
}

/** Each Move by itself, with the outcome of the best turn that starts with it. */
function singleMoves(board: Board, context: PlanContext, situation: Situation): Decision | undefined {
  const combat = board.snapshot.combat!;
  const { first = [], ...later } = rulesOf(board, situation, !orderOf(context, 'holdPotions'));
  const start = startOf(situation.root);
  const budget = nodeBudget / Math.max(1, first.length);
  const lines = first.map((play) => bestOf(search(extend(start, play, situation), situation, later, budget)));
  const ending = firstMove(board, 'endTurn') ? [heedMod(finish(start, situation), board)] : [];
  const best = ranked(lines, ({ score }) => score).slice(0, mostSingleMoves);
  const options = ranked([...best, ...ending], ({ score }) => score).map((line): Option => {
    const [play, ...rest] = line.plays;
    const then = rest.length > 0 ? ` ${t('tactician.line.then', { plays: playsLabel(rest, combat) })}` : '';
    return {
      label: `${playsLabel(line.plays.slice(0, 1), combat)}${then}: ${outcomeLabel(line, combat)}`,
      steps: [play ? actionFor(play, board, situation) : { kind: 'endTurn' }],
      outcome: outcomeOf(line),
    };
  });
  return options.length > 0 ? { options, plain: options.length === 1 } : undefined;
}
