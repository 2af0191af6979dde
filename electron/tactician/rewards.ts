import type { Option } from '#shared/decision';
import { type Board, findMove } from '#shared/move';
import { asOption } from './board';

/** What is left to decide on a reward screen. */
export function rewardOptions(board: Board): Option[] {
  return (board.snapshot.rewards ?? [])
    .filter(({ kind }) => kind === 'relic' || kind === 'removal' || kind === 'other')
    .flatMap(({ key }) => findMove(board.moves, { kind: 'claimReward', reward: key }) ?? [])
    .slice(0, 1)
    .map((move) => asOption(move));
}
