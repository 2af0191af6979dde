// A rewards screen. The seat's routine steps use this too, so it leaves the nets unloaded.
import { sumBy } from 'es-toolkit';
import type { Decision } from '#shared/decision';
import { type Board, findMove, type Move } from '#shared/move';
import type { Potion, Reward } from '#shared/snapshot';
import { t } from '#shared/text';
import { observePotion } from '../observe';
import { asOption, beltIsFull, ranked } from './board';
import type { PlanContext } from './context';
import { potionWorth } from './run/potion-worth';

const prizeKinds: Reward['kind'][] = ['relic', 'removal', 'other'];
/** Two rewards may share a name, but one that is still listed after this many claims was declined. */
const mostClaims = 2;
const CLEARLY_BETTER = 1.1;

export function claimMove(board: Board, { key }: Reward): Move | undefined {
  return findMove(board.moves, { kind: 'claimReward', reward: key });
}

/** What a reward screen holds beyond gold, cards and potions that fit. */
export function decideReward(board: Board, { memory }: Pick<PlanContext, 'memory'>): Decision | undefined {
  const rewards = board.snapshot.rewards ?? [];
  const tries = (name: string): number => sumBy(memory.room.claimed ?? [], (other) => Number(other === name));
  const prizes = rewards.filter(({ kind, name }) => prizeKinds.includes(kind) && tries(name) < mostClaims);
  const [move] = ranked(prizes, ({ kind }) => Number(kind === 'relic')).flatMap(
    (prize) => claimMove(board, prize) ?? [],
  );
  return move ? { options: [asOption(move)], plain: true } : potionSwap(board, rewards);
}

/** With a full belt, a better potion takes the place of the weakest. Any other is left. */
function potionSwap(board: Board, rewards: Reward[]): Decision | undefined {
  const { snapshot } = board;
  if (!beltIsFull(snapshot)) return undefined;
  const worth = (potion: Potion): number => potionWorth(observePotion(potion, snapshot.game));
  const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name, 'en');
  const held = (snapshot.run?.potions ?? [])
    .filter(({ id }) => findMove(board.moves, { kind: 'discardPotion', potion: id }))
    .sort(byName);
  const [weakest] = ranked(held, (potion) => -worth(potion));
  const [best] = ranked(rewards.toSorted(byName), ({ potion }) => (potion ? worth(potion) : 0));
  if (!weakest || !best?.potion || worth(best.potion) < CLEARLY_BETTER * worth(weakest)) return undefined;
  const label = t('tactician.swapPotion', { old: weakest.name, new: best.potion.name });
  const drink = findMove(board.moves, { kind: 'usePotion', potion: weakest.id });
  const steps = [
    drink?.action ?? { kind: 'discardPotion', potion: weakest.id },
    { kind: 'claimReward', reward: best.key },
  ] as const;
  const why = t('reason.run.betterPotion', { times: (worth(best.potion) / worth(weakest)).toFixed(1) });
  return { options: [{ label, steps: [...steps], why }], plain: true };
}
