import type { Decision, Gist, Option } from '#shared/decision';
import { labelOf } from '#shared/option-words';
import { type Action, type Board, findMove } from '#shared/move';
import type { Card, ShopItem, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { cardName, firstMove, ranked, sum, toDecision } from './board';
import type { PlanContext } from './context';
import { pickRating, removalRating } from './ratings/cards';
import { deckOf } from './ratings/deck';
import { ratePotion } from './ratings/potions';
import { goldPrice } from './ratings/prices';
import { rateRelic } from './ratings/relics';

interface Ware {
  item: ShopItem;
  name: string;
  /** Its worth in HP, less that of its price. */
  gain: number;
  removes?: Card;
}

/** Bounds the search for the best basket to 2^10 of them. */
const mostWaresCombined = 10;

/** One decision for the whole visit: the best basket around each ware, or nothing. */
export function decideShop(board: Board, { memory }: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const wares = (snapshot.shop?.items ?? [])
    .filter(({ key }) => findMove(board.moves, { kind: 'buy', item: key }))
    .map((item) => appraise(item, snapshot));
  const leave = firstMove(board, 'close', 'proceed');

  const promised = wares.filter(({ item }) => memory.room.basket?.includes(item.key));
  if (promised.length > 0) return { options: [basketOption(promised, memory.room.picks?.[0])], plain: true };

  const good = ranked(wares, ({ gain }) => gain)
    .filter(({ gain }) => gain > 0)
    .slice(0, mostWaresCombined);
  const baskets = wares
    .filter((ware) => fits([ware], snapshot))
    .map((ware) =>
      bestBasket(
        [ware],
        good.filter((other) => other !== ware),
        snapshot,
      ),
    )
    .map((basket) => wares.filter((ware) => basket.includes(ware)));
  return toDecision([
    ...(leave
      ? [
          {
            option: { label: t('tactician.shop.nothing'), steps: [leave.action], wholeVisit: true },
            score: 0,
          },
        ]
      : []),
    ...baskets.map((basket) => ({ option: basketOption(basket), score: basketGain(basket) })),
  ]);
}

function appraise(item: ShopItem, snapshot: Snapshot): Ware {
  const deck = deckOf(snapshot);
  // Gold is worth less the more there is of it, and little in the last act.
  const plenty = (snapshot.run?.gold ?? 0) > 350 || deck.act >= 3;
  const cost = item.price * goldPrice * (plenty ? 0.5 : 1);
  switch (item.kind) {
    case 'card':
      return { item, name: cardName(item.card), gain: 1.2 * pickRating(item.card, deck) - cost };
    case 'relic':
      return { item, name: item.relic.name, gain: rateRelic(item.relic) - cost };
    case 'potion':
      return { item, name: item.potion.name, gain: 0.35 * ratePotion(item.potion) - cost };
    case 'other':
      return { item, name: item.other.name, gain: 1 - cost };
    case 'removal': {
      const [removes] = ranked(snapshot.run?.deck ?? [], (card) => removalRating(card, deck));
      if (!removes) return { item, name: t('tactician.shop.removeAny'), gain: 10 - cost };
      const name = t('tactician.shop.remove', { card: cardName(removes) });
      return { item, name, removes, gain: removalRating(removes, deck) - cost };
    }
  }
}

const countOf = (basket: Ware[], kind: ShopItem['kind']): number =>
  sum(basket, ({ item }) => Number(item.kind === kind));

function fits(basket: Ware[], { run = {} }: Snapshot): boolean {
  const freeSlots = (run.potionSlots ?? Infinity) - (run.potions?.length ?? 0);
  const affordable = basket.length === 1 || sum(basket, ({ item }) => item.price) <= (run.gold ?? 0);
  return affordable && countOf(basket, 'potion') <= Math.max(0, freeSlots) && countOf(basket, 'other') <= 1;
}

/** Cards are rated one by one, so each further card counts for less. */
function basketGain(basket: Ware[]): number {
  return sum(basket, ({ gain }) => gain) - Math.max(0, countOf(basket, 'card') - 1) ** 2;
}

function bestBasket(basket: Ware[], [next, ...rest]: Ware[], snapshot: Snapshot): Ware[] {
  if (!next) return basket;
  const without = bestBasket(basket, rest, snapshot);
  if (!fits([...basket, next], snapshot)) return without;
  const including = bestBasket([...basket, next], rest, snapshot);
  return basketGain(including) > basketGain(without) ? including : without;
}

function basketOption(basket: Ware[], removes?: string): Option {
  // The removal opens a selection, so it goes last.
  const wares = ranked(basket, ({ item }) => -Number(item.kind === 'removal'));
  const steps = wares.map(({ item }): Action => ({ kind: 'buy', item: item.key }));
  const card = wares.at(-1)?.removes;
  if (card) steps.push({ kind: 'selectCard', card: removes ?? card.key });
  const gist: Gist = {
    kind: 'basket',
    items: wares.map(({ name }) => name),
    gold: sum(wares, ({ item }) => item.price),
  };
  return {
    label: labelOf(gist),
    gist,
    steps,
    wholeVisit: true,
  };
}
