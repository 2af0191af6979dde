import { sumBy } from 'es-toolkit';
import type { Decision, Gist, Option } from '#shared/decision';
import { type Action, type Board, findMove } from '#shared/move';
import { labelOf } from '#shared/option-words';
import type { Card, ShopItem, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import type { Player } from '../game/player';
import { isUnknown, observePotion } from '../observe';
import { cardName, firstMove, ranked } from './board';
import { orderOf, type PlanContext } from './context';
import type { Appraiser } from './run/appraiser';
import { bestBaskets, type PricedWare } from './run/baskets';
import { bestEdits } from './run/edits';
import { valueRelic } from './run/event-options';
import { shownAs, valueCards } from './run/offers';
import { removable, withPotion } from './run/policy';
import { appraiserOn, type Candidate, COMMAND, verdictOn } from './run/verdict';

interface ShelvedWare extends PricedWare {
  item: ShopItem;
  guessed?: boolean;
  removes?: Card;
}

/** One decision for the whole visit: the best basket around each ware, or nothing. */
export function decideShop(board: Board, context: PlanContext): Decision | undefined {
  const { snapshot } = board;
  const { basket: promised = [], picks } = context.memory.room;
  const appraiser = appraiserOn(snapshot, context);
  const shelf = (snapshot.shop?.items ?? [])
    .filter(({ key }) => findMove(board.moves, { kind: 'buy', item: key }))
    .map((item): ShelvedWare => {
      const kind = item.kind === 'potion' ? 'potion' : item.kind === 'other' ? 'pick' : 'goods';
      return { item, kind, price: item.price, ...valueItem(appraiser, item, snapshot, context) };
    });
  const left = shelf.filter(({ item }) => promised.includes(item.key));
  if (left.length > 0) return { options: [basketOption(left, picks?.[0])], plain: true };

  // A mod that doesn't report gold still lists only what can be paid for.
  const gold = snapshot.run?.gold ?? Math.max(0, ...shelf.map(({ price }) => price));
  const leave = firstMove(board, 'close', 'proceed');
  const saving = orderOf(context, 'saveGold') !== undefined;
  const candidates = bestBaskets(appraiser, shelf, gold).flatMap(({ wares, chance, lean }): Candidate[] => {
    const candidate = {
      appraisal: {
        chance,
        error: Math.hypot(...wares.map(({ appraisal }) => appraisal.error)),
        ends: [after(appraiser.player, wares)],
      },
      guessed: wares.some(({ guessed }) => guessed),
      lean: lean + (saving && wares.every(({ price }) => price === 0) ? COMMAND : 0),
    };
    if (wares.length > 0) return [{ ...candidate, option: basketOption(wares) }];
    if (!leave) return [];
    const why = t('reason.run.keepsGold', { gold });
    const option = { label: t('tactician.shop.nothing'), steps: [leave.action], wholeVisit: true, why };
    return [{ ...candidate, option }];
  });
  return verdictOn(appraiser, candidates);
}

function valueItem(
  appraiser: Appraiser,
  item: ShopItem,
  snapshot: Snapshot,
  context: PlanContext,
): Omit<ShelvedWare, 'item' | 'kind' | 'price'> {
  const { model, player } = appraiser;
  switch (item.kind) {
    case 'card':
      return { name: cardName(item.card), ...valueCards(appraiser, [item.card], snapshot, context) };
    case 'relic':
      return { name: item.relic.name, ...valueRelic(appraiser, item.relic, snapshot) };
    case 'potion': {
      const potion = observePotion(item.potion, snapshot.game);
      return {
        name: item.potion.name,
        appraisal: appraiser.of(withPotion(player, potion)),
        guessed: isUnknown(potion),
      };
    }
    case 'other': {
      const appraisal = { ...appraiser.of(player), chance: model.chanceWith(player, { cards: 1 }) };
      return { name: item.other.name, appraisal, guessed: true };
    }
    case 'removal': {
      const [best] = bestEdits(appraiser, { does: 'remove' }, removable(player));
      const removes = best && shownAs(best.items[0]!, snapshot);
      const name = removes
        ? t('tactician.shop.remove', { card: cardName(removes) })
        : t('tactician.shop.removeAny');
      return { name, removes, appraisal: best?.appraisal ?? appraiser.of(player) };
    }
  }
}

/** The player with every ware's changes together, for the reason that is given. */
function after(player: Player, wares: readonly ShelvedWare[]): Player {
  const joined = <Item>(list: (owner: Player) => readonly Item[]): Item[] => {
    const items = [...list(player)];
    for (const { appraisal } of wares) {
      const gained = [...list(appraisal.ends[0]!)];
      for (const item of list(player)) {
        const holder = gained.includes(item) ? gained : items;
        if (holder.includes(item)) holder.splice(holder.indexOf(item), 1);
      }
      items.push(...gained);
    }
    return items;
  };
  const gain = (part: 'hp' | 'maxHp' | 'gold'): number =>
    player[part] + sumBy(wares, ({ appraisal }) => appraisal.ends[0]![part] - player[part]);
  return {
    ...player,
    deck: joined(({ deck }) => deck),
    relics: joined(({ relics }) => relics),
    potions: joined(({ potions }) => potions),
    hp: gain('hp'),
    maxHp: gain('maxHp'),
    gold: Math.max(0, gain('gold') - sumBy(wares, ({ price }) => price)),
  };
}

/** A relic may make the rest cheaper or better, so it comes first. The removal opens a selection, so it goes last. */
const BUYING_ORDER: readonly ShopItem['kind'][] = ['relic', 'card', 'potion', 'other', 'removal'];

function basketOption(basket: readonly ShelvedWare[], removes?: string): Option {
  const byName = basket.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const wares = ranked(byName, ({ item }) => -BUYING_ORDER.indexOf(item.kind));
  const steps = wares.map(({ item }): Action => ({ kind: 'buy', item: item.key }));
  const card = wares.at(-1)?.removes;
  if (card) steps.push({ kind: 'selectCard', card: removes ?? card.key });
  const gist: Gist = {
    kind: 'basket',
    items: wares.map(({ name }) => name),
    gold: sumBy(wares, ({ price }) => price),
  };
  return { label: labelOf(gist), gist, steps, wholeVisit: true };
}
