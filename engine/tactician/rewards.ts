import type { Decision } from '#shared/decision';
import { type Board, findMove, type Move } from '#shared/move';
import type { Card, Reward } from '#shared/snapshot';
import { t } from '#shared/text';
import {
  asOption,
  beltIsFull,
  cardName,
  firstMove,
  listNames,
  movesOf,
  ranked,
  type Scored,
  sum,
  toDecision,
} from './board';
import type { PlanContext } from './context';
import { fills, pickRating } from './ratings/cards';
import { type DeckProfile, deckOf } from './ratings/deck';
import { ratePotion } from './ratings/potions';
import { rateRelic } from './ratings/relics';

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

/** With a full belt, a clearly better potion takes the place of the weakest. Any other is left. */
function potionSwap(board: Board, rewards: Reward[]): Decision | undefined {
  if (!beltIsFull(board.snapshot)) return undefined;
  const held = (board.snapshot.run?.potions ?? []).filter(({ id }) =>
    findMove(board.moves, { kind: 'discardPotion', potion: id }),
  );
  const [weakest] = ranked(held, (potion) => -ratePotion(potion));
  const [best] = ranked(rewards, ({ potion }) => (potion ? ratePotion(potion) : 0));
  if (!weakest || !best?.potion || ratePotion(best.potion) < ratePotion(weakest) + 3) return undefined;
  const label = t('tactician.swapPotion', { old: weakest.name, new: best.potion.name });
  const steps = [
    { kind: 'discardPotion', potion: weakest.id },
    { kind: 'claimReward', reward: best.key },
  ] as const;
  return { options: [{ label, steps: [...steps] }], plain: true };
}

function whyCard(card: Card, deck: DeckProfile): string | undefined {
  const needs = fills(card, deck).map((need) => t(`tactician.need.${need}`));
  return needs.length > 0 ? t('tactician.why.fills', { needs: needs.join(', ') }) : undefined;
}

export function decideCardReward(board: Board): Decision | undefined {
  const { snapshot } = board;
  const deck = deckOf(snapshot);
  const picks = movesOf(board, 'takeCard').map((move): Scored => {
    const card = snapshot.cards?.find(({ key }) => key === move.action.card);
    // A card made for one fight doesn't dilute the deck.
    const score = card ? pickRating(card, deck) + (snapshot.combat ? 10 : 0) : 0;
    return { option: asOption(move, card && whyCard(card, deck)), score };
  });
  const skip = firstMove(board, 'skip', 'proceed');
  const skips = skip ? [{ option: asOption(skip, t('tactician.why.lean')), score: 0 }] : [];
  const others = movesOf(board, 'other').map((move) => ({ option: asOption(move), score: -0.5 }));
  return toDecision([...picks, ...skips, ...others]);
}

export function decideRelic(board: Board): Decision | undefined {
  return toDecision(
    movesOf(board, 'takeRelic').map((move) => {
      const relic = board.snapshot.relics?.find(({ id }) => id === move.action.relic);
      return { option: asOption(move), score: rateRelic(relic ?? { id: move.action.relic }) };
    }),
  );
}

export function decideBundle(board: Board): Decision | undefined {
  const deck = deckOf(board.snapshot);
  return toDecision(
    movesOf(board, 'takeBundle').map(({ action, label }) => {
      const cards = board.snapshot.bundles?.[action.bundle] ?? [];
      const option = { label: listNames(cards.map(cardName)) || label, steps: [action] };
      return { option, score: sum(cards, (card) => pickRating(card, deck)) };
    }),
  );
}
