import { cardPayload, cardRarity } from '../content/cards';
import { rollCards, rollPotions, rollRelics } from '../content/loot';
import { nameOf } from '../content/names';
import { potions } from '../content/potions';
import { gainRelic, relics } from '../content/relics';
import type { Hero } from '../run/run';
import { chosen, type Handler, indexed, type Payload, Refusal } from '../view';
import { changeDeck } from './selection';

interface Ware {
  price: number;
  payload: Payload;
  sold?: boolean;
  give(): void;
}

const prices: Record<'card' | 'relic' | 'potion', Record<string, number>> = {
  card: { Common: 50, Uncommon: 75, Rare: 150 },
  relic: { Common: 160, Uncommon: 210, Rare: 260 },
  potion: { Common: 50, Uncommon: 75, Rare: 100 },
};

function stock(hero: Hero): Record<keyof typeof prices, Ware[]> {
  const price = (kind: keyof typeof prices, rarity: string, share = 1): number =>
    Math.round((prices[kind][rarity]! * share * hero.dice.int(95, 105)) / 100);
  const sale = hero.dice.int(0, 4);
  return {
    card: rollCards(hero, 5).map((card, index) => ({
      price: price('card', cardRarity(card.id), index === sale ? 0.5 : 1),
      payload: { category: 'character', ...cardPayload(card), on_sale: index === sale },
      give: () => hero.addCard(card.id),
    })),
    relic: rollRelics([hero], hero.dice, 3).map((id) => {
      const rarity = relics[id]!;
      const payload = { relic_id: id, name: nameOf(id), rarity };
      return { price: price('relic', rarity), payload, give: () => gainRelic(hero, id) };
    }),
    potion: rollPotions(hero, 3).map((id) => {
      const { rarity, usage } = potions[id]!;
      const payload = { potion_id: id, name: nameOf(id), rarity, usage };
      return { price: price('potion', rarity), payload, give: () => hero.addPotion(id) };
    }),
  };
}

export function openShop(hero: Hero): void {
  const { player } = hero;
  const wares = stock(hero);
  const removal: Ware = {
    price: 75 + 25 * player.removals,
    payload: {},
    give() {
      player.removals++;
      changeDeck(hero, 'remove');
    },
  };
  let open = false;

  const affordable = (ware: Ware): boolean => !ware.sold && ware.price <= player.gold;
  const buy = (ware: Ware): void => {
    if (ware.sold) throw new Refusal('invalid_target', 'That is sold out.');
    if (!affordable(ware)) throw new Refusal('invalid_action', 'That costs too much.');
    player.gold -= ware.price;
    ware.sold = true;
    ware.give();
  };
  const buyFrom = (shelf: Ware[]): Handler | false =>
    shelf.some(affordable) && ((request) => buy(chosen(request, shelf)));
  const list = (shelf: Ware[], fits = true): Payload[] =>
    indexed(shelf, (ware) => ({
      ...ware.payload,
      price: ware.sold ? 0 : ware.price,
      is_stocked: !ware.sold,
      enough_gold: fits && affordable(ware),
    }));

  if (hero.has('MEAL_TICKET')) hero.heal(15);
  hero.open(() => ({
    screen: 'SHOP',
    actions: open
      ? {
          close_shop_inventory: () => void (open = false),
          buy_card: buyFrom(wares.card),
          buy_relic: buyFrom(wares.relic),
          buy_potion: !hero.beltIsFull && buyFrom(wares.potion),
          remove_card_at_shop: affordable(removal) && (() => buy(removal)),
        }
      : { open_shop_inventory: () => void (open = true), proceed: hero.close },
    sections: {
      shop: {
        is_open: open,
        can_open: !open,
        can_close: open,
        cards: list(wares.card),
        relics: list(wares.relic),
        potions: list(wares.potion, !hero.beltIsFull),
        card_removal: {
          price: removal.price,
          available: !removal.sold,
          used: !!removal.sold,
          enough_gold: removal.price <= player.gold,
        },
        is_blitz: false,
        blitz_choices_remaining: null,
        blitz_entries: [],
      },
    },
  }));
}

/** The mod can't read this merchant's shelf, so there is nothing to do but leave. */
export function openFakeMerchant(hero: Hero): void {
  hero.open(() => ({ screen: 'FAKE_MERCHANT', actions: { proceed: hero.close }, sections: {} }));
}
