import type { Board } from '#shared/move';
import { firstMove, ranked } from '../board';
import { bestOf } from './aims';
import { rulesOf } from './legal';
import { finish, type Line } from './line';
import { extend, startOf } from './opening';
import { nodeBudget, search } from './search';
import type { Situation } from './situation';

const lastResortBudget = 3 * nodeBudget;
const mostSingleMoves = 20;

type Find = (withPotions: boolean, budget: number) => Line[];

/** Where every line dies, looks harder and spends the potions that were to be held. */
function surviveIfPossible(find: Find, { holdPotions }: Situation): Line[] {
  const lines = find(!holdPotions, nodeBudget);
  return lines.every(({ dies }) => dies) ? find(true, lastResortBudget) : lines;
}

/** Whole turns. The one hard rule: none that dies while another survives. */
export function wholeTurns(board: Board, situation: Situation): Line[] {
  const canEnd = firstMove(board, 'endTurn') !== undefined;
  const find: Find = (withPotions, budget) =>
    search(startOf(situation.root), situation, rulesOf(board, situation, withPotions), budget)
      .filter(({ plays }) => canEnd || plays.length > 0)
      .map((line) => heedMod(line, board));
  const lines = surviveIfPossible(find, situation);
  const surviving = lines.filter(({ dies }) => !dies);
  if (surviving.length === 0) return lines;
  const win = bestOf(surviving, ({ wins }) => Number(wins));
  const dragsOn = (line: Line): boolean =>
    !line.wins && line.hpLost >= win.hpLost && line.potions >= win.potions;
  return win.wins ? surviving.filter((line) => !dragsOn(line)) : surviving;
}

/** For each Move the best turn that starts with it, the best first. */
export function turnsByFirstMove(board: Board, situation: Situation): Line[] {
  const start = startOf(situation.root);
  const ending = firstMove(board, 'endTurn') ? [heedMod(finish(start, situation), board)] : [];
  const find: Find = (withPotions, budget) => {
    const { first = [], allows } = rulesOf(board, situation, withPotions);
    const lines = first.map((play) =>
      bestOf(search(extend(start, play, situation), situation, { allows }, budget / first.length)),
    );
    return [...ranked(lines, ({ score }) => score).slice(0, mostSingleMoves), ...ending];
  };
  return ranked(surviveIfPossible(find, situation), ({ score }) => score);
}

/** Where the engine is unsure, the mod may know of a death that it doesn't. */
function heedMod(line: Line, { snapshot }: Board): Line {
  const overlooked = snapshot.combat?.endingTurnKills && line.doubts.length > 0 && !line.dies && !line.wins;
  if (!overlooked || line.plays.length > 0) return line;
  return { ...line, dies: true, hpLost: line.fight.player.hp, score: -Infinity };
}
