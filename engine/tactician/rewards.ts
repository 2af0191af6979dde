import type { Decision } from '#shared/decision';
import { type Board, findMove, type Move } from '#shared/move';
import type { Potion, Reward } from '#shared/snapshot';
import { t } from '#shared/text';
import { observePotion } from '../observe';
import { asOption, beltIsFull, cardName, firstMove, listNames, movesOf, ranked, sum } from './board';
import type { PlanContext } from './context';
import { fightPickRater } from './fight/selection';
import type { Appraiser } from './run/appraiser';
import { valueRelic } from './run/event-options';
import { valueCards } from './run/offers';
import { readOutcomes } from './run/option-text';
import { potionWorth } from './run/potion-worth';
import { appraiserOn, type Candidate, verdictOn } from './run/verdict';

const prizeKinds: Reward['kind'][] = ['relic', 'removal', 'other'];
/** Two rewards may share a name, but one that is still listed after this many claims was declined. */
const mostClaims = 2;

export function claimMove(board: Board, { key }: Reward): Move | undefined {
  return findMove(board.moves, { kind: 'claimReward', reward: key });
}

/** What a reward screen holds beyond gold, cards and potions that fit. */
export function decideReward(board: Board, { memory }: Pick<PlanContext, 'memory'>): Decision | undefined {
  const rewards = board.snapshot.rewards ?? [];
  const tries = (name: string): number => sum(memory.room.claimed ?? [], (other) => Number(other === name));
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
  const held = (snapshot.run?.potions ?? []).filter(({ id }) =>
    findMove(board.moves, { kind: 'discardPotion', potion: id }),
  );
  const [weakest] = ranked(held, (potion) => -worth(potion));
  const [best] = ranked(rewards, ({ potion }) => (potion ? worth(potion) : 0));
  if (!weakest || !best?.potion || worth(best.potion) <= worth(weakest)) return undefined;
  const label = t('tactician.swapPotion', { old: weakest.name, new: best.potion.name });
  const drink = findMove(board.moves, { kind: 'usePotion', potion: weakest.id });
  const steps = [
    drink?.action ?? { kind: 'discardPotion', potion: weakest.id },
    { kind: 'claimReward', reward: best.key },
  ] as const;
  return { options: [{ label, steps: [...steps] }], plain: true };
}

/** The first game offers the cards that are made for one fight as a reward. */
function decideCardForFight(board: Board, context: PlanContext): Decision | undefined {
  const { cards = [] } = board.snapshot;
  const selection = { purpose: 'gain', picked: 0, cards } as const;
  const rate = fightPickRater({ ...board.snapshot, selection }, context, 'gain');
  const moves = ranked(movesOf(board, 'takeCard'), ({ action }) => {
    const card = cards.find(({ key }) => key === action.card);
    return card ? rate(card) : 0;
  });
  const options = [...moves, ...movesOf(board, 'skip')].map((move) => asOption(move));
  return options.length > 0 ? { options, plain: true } : undefined;
}

/** What relics offer in place of the cards. */
function alternative(appraiser: Appraiser, id: string, label: string): Omit<Candidate, 'option'> {
  const { model, player } = appraiser;
  const haul = /reroll/i.test(id) ? { cards: 1 } : /sacrifice/i.test(id) ? { relics: 0.5 } : undefined;
  if (haul) return { appraisal: { ...appraiser.of(player), chance: model.chanceWith(player, haul) } };
  return { appraisal: appraiser.after(readOutcomes(label)), guessed: true };
}

export function decideCardReward(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  if (snapshot.combat) return decideCardForFight(board, context);
  const appraiser = appraiserOn(snapshot, context);
  const picks = movesOf(board, 'takeCard').map((move) => {
    const cards = snapshot.cards?.filter(({ key }) => key === move.action.card).slice(0, 1) ?? [];
    return { option: asOption(move), ...valueCards(appraiser, cards, snapshot, context) };
  });
  const skip = firstMove(board, 'skip', 'proceed');
  const others = movesOf(board, 'other').map((move) => ({
    option: asOption(move),
    ...alternative(appraiser, move.action.option, move.label),
  }));
  return verdictOn(appraiser, [
    ...picks,
    ...(skip ? [{ option: asOption(skip), appraisal: appraiser.of(appraiser.player) }] : []),
    ...others,
  ]);
}

export function decideRelic(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const appraiser = appraiserOn(snapshot, context);
  return verdictOn(
    appraiser,
    movesOf(board, 'takeRelic').map((move) => {
      const id = move.action.relic;
      const relic = snapshot.relics?.find((other) => other.id === id) ?? { id, name: move.label };
      return { option: asOption(move), ...valueRelic(appraiser, relic, snapshot) };
    }),
  );
}

export function decideBundle(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const appraiser = appraiserOn(snapshot, context);
  return verdictOn(
    appraiser,
    movesOf(board, 'takeBundle').map(({ action, label }) => {
      const cards = snapshot.bundles?.[action.bundle] ?? [];
      const option = { label: listNames(cards.map(cardName)) || label, steps: [action] };
      return { option, ...valueCards(appraiser, cards, snapshot, context) };
    }),
  );
}
