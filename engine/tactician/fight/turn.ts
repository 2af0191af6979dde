import type { Decision, Option } from '#shared/decision';
import type { Action, Board } from '#shared/move';
import { t } from '#shared/text';
import { asOption, firstMove } from '../board';
import type { PlanContext } from '../context';
import { type Aim, alternatives, bestOf, type Offer, pursue } from './aims';
import { allyOf } from './ally';
import { turnsByFirstMove, wholeTurns } from './candidates';
import { describeLine } from './labels';
import { actionFor } from './legal';
import type { Line } from './line';
import { strayTarget } from './opening';
import { fightKind, type Situation, situationOf } from './situation';

const mostLines = 5;
/** An alternative within this many HP of the favourite is worth asking about. */
const closeCall = { monster: 1.5, elite: 5, boss: 6 };
/** A line that now loses this much more HP than it promised is a new trade-off. */
const brokenPromise = 3;

export function decideTurn(board: Board, context: PlanContext): Decision | undefined {
  const move = firstMove(board, 'playCard', 'endTurn');
  if (!move) return undefined;
  const situation = situationOf(board.snapshot, context);
  if (situation) situation.ally = allyOf(board.snapshot, context, situation);
  const decision =
    situation && (context.cardByCard ? singleMoves(board, situation) : turns(board, context, situation));
  return decision?.options.length ? decision : { options: [asOption(move)], plain: true };
}

function turns(board: Board, context: PlanContext, situation: Situation): Decision | undefined {
  const lines = wholeTurns(board, situation);
  if (lines.length === 0) return undefined;
  const favourite = bestOf(lines);
  const flawless = favourite.wins && favourite.potions === 0 && favourite.hpLost <= 0;
  const rivals = flawless ? [] : alternatives(lines, favourite);
  const margin = closeCall[fightKind(board.snapshot, context)];
  const close = rivals.filter(({ line }) => !line.dies && favourite.score - line.score < margin);

  const carried = carryOn(lines, close, context, situation);
  const first = carried ?? { line: favourite };
  const offers: Offer[] = [
    first,
    ...[{ line: favourite }, ...rivals].filter(({ line }) => line !== first.line),
  ];
  const options = offers.slice(0, mostLines).map(({ line, aim }) => lineOption(line, aim, board, situation));
  if (firstMove(board, 'playCard'))
    options.push({ label: t('tactician.cardByCard'), steps: [], aim: 'cardByCard' });
  return { options, plain: carried !== undefined || close.length === 0 };
}

/** The line that goes on with what was chosen earlier in this turn, unless the trade-off has changed. */
function carryOn(
  lines: Line[],
  close: Offer[],
  { memory }: PlanContext,
  situation: Situation,
): Offer | undefined {
  const chosen = memory.fight?.chosen;
  const favourite = bestOf(lines);
  if (!chosen || chosen.aim === 'cardByCard' || favourite.wins) return undefined;
  const { aim } = chosen;
  const pursued = aim ? pursue(aim, lines, favourite) : favourite;
  // An order outranks the aim that was chosen before it.
  const overruled =
    situation.stance !== undefined ||
    pursued.price - favourite.price >= strayTarget - 1 ||
    (aim === 'potion' && pursued.potions === 0);
  if (overruled) return { line: favourite };

  const worse = situation.root.player.hp - pursued.hpLost <= chosen.hpAfter - brokenPromise;
  const newKill =
    pursued.hpLost > 0 && close.some(({ line }) => line.kills > Math.max(pursued.kills, chosen.kills));
  return worse || newKill ? undefined : { line: pursued, aim };
}

function lineOption(line: Line, aim: Aim | undefined, board: Board, situation: Situation): Option {
  const steps: Action[] = line.plays.slice(0, line.foreseen).map((play) => actionFor(play, board, situation));
  const over =
    line.fight.tally.over || line.fight.player.hp <= 0 || line.fight.enemies.every(({ hp }) => hp <= 0);
  if (steps.length === 0 || (line.foreseen === Infinity && !over)) steps.push({ kind: 'endTurn' });
  return {
    ...describeLine(line, board.snapshot.combat!),
    steps,
    aim,
    why: t(`tactician.aim.${aim ?? (line.wins ? 'win' : 'balance')}`),
  };
}

function singleMoves(board: Board, situation: Situation): Decision {
  const options = turnsByFirstMove(board, situation).map((line): Option => ({
    ...describeLine(line, board.snapshot.combat!, 1),
    steps: [line.plays[0] ? actionFor(line.plays[0], board, situation) : { kind: 'endTurn' }],
  }));
  return { options, plain: options.length === 1 };
}
