import type { Board, Move } from '#shared/move';
import type { Reward } from '#shared/snapshot';
import { beltIsFull, firstMove, movesOf } from './board';
import type { RunMemory } from './memory';
import { claimMove, decideReward } from './loot';

/** The next step that needs no decision. It never ends a turn or picks a card, a relic or a path. */
export function routineMove(board: Board, memory: RunMemory): Move | undefined {
  const { snapshot } = board;
  switch (snapshot.screen) {
    case 'modal':
      return snapshot.modal?.harmless ? firstMove(board, 'confirm', 'proceed', 'close', 'skip') : undefined;
    case 'menu':
      return firstMove(board, 'open');
    case 'rewards':
      return collect(board, memory);
    case 'chest':
    case 'relicSelect':
      return firstMove(board, 'takeRelic') ? undefined : firstMove(board, 'open', 'proceed');
    case 'rest':
      return firstMove(board, 'restOption') ? undefined : firstMove(board, 'proceed');
    case 'crystalSphere':
      return firstMove(board, 'divine') ? undefined : firstMove(board, 'proceed');
    case 'bundle':
      return firstMove(board, 'confirm');
    case 'event':
      return loneContinue(board);
    case 'shop':
      return shopStep(board, memory);
    case 'selection':
      return selectionIsFull(board) ? firstMove(board, 'confirm') : undefined;
    case 'transition':
    case 'unknown':
      return firstMove(board, 'proceed');
    default:
      return undefined;
  }
}

function collect(board: Board, memory: RunMemory): Move | undefined {
  const rewards = board.snapshot.rewards ?? [];
  const ofKind = (wanted: Reward['kind']): Reward[] => rewards.filter(({ kind }) => kind === wanted);
  const cards = ofKind('card');
  const { listed = cards.length, settled = 0 } = memory.room.cardRewards ?? {};
  const unopened = listed > settled ? cards.slice(settled - listed) : [];
  const potions = beltIsFull(board.snapshot) ? [] : ofKind('potion');
  const claim = (wanted: Reward[]): Move | undefined =>
    wanted.flatMap((reward) => claimMove(board, reward) ?? [])[0];

  const loot = claim([...ofKind('gold'), ...potions]);
  // Relics come before cards, since a relic may change which card is best.
  if (loot || decideReward(board, { memory })) return loot;
  return claim(unopened) ?? firstMove(board, 'proceed', 'skip');
}

function loneContinue(board: Board): Move | undefined {
  const [move, ...others] = movesOf(board, 'eventOption');
  if (!move) return firstMove(board, 'proceed');
  const options = board.snapshot.event?.options ?? [];
  const option = options.find(({ id }) => id === move.action.option);
  const lone =
    others.length === 0 && !firstMove(board, 'proceed') && (option?.proceeds || options.length === 1);
  return lone && !option?.kills && !option?.locked ? move : undefined;
}

function shopStep(board: Board, { room: { basket } }: RunMemory): Move | undefined {
  const open = firstMove(board, 'open');
  if (open && basket?.length !== 0) return open;
  const wanted = movesOf(board, 'buy').some(({ action }) => basket?.includes(action.item) ?? true);
  return wanted ? undefined : firstMove(board, 'close', 'proceed');
}

function selectionIsFull(board: Board): boolean {
  const { picked = 0, min = 1, max = Math.max(min, 1) } = board.snapshot.selection ?? {};
  return picked >= max || !firstMove(board, 'selectCard');
}
