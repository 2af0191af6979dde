import type { CrystalSphere, ShopItem } from '#shared/snapshot';
import { distinctKeys } from '../keys';
import { named } from './items';
import { playerMenu } from './menus';
import { aimed, beltIsFull, type Draft, option, type Reading, type ScreenPart, simple } from './reading';
import type { WireState } from './wire';

export const proceed: Draft = simple({ kind: 'proceed' }, 'proceed');

export function mapScreen({ state: { map, in_combat }, memory }: Reading): ScreenPart {
  // A vote cast during a fight hides End Turn and freezes every player.
  if (in_combat) return playerMenu();
  // The player is looking at the map from a room that can't be left yet.
  if (map?.is_travel_enabled === false && !map.is_traveling && memory.playerHadTheFloor) return playerMenu();
  return {
    screen: 'map',
    moves: map?.available_nodes?.map(({ row, col, index }) =>
      option({ kind: 'travel', row, col }, 'choose_map_node', index),
    ),
  };
}

export function eventScreen({ state: { event } }: Reading): ScreenPart {
  if (!event) return { screen: 'transition' };
  const listed = event.options ?? [];
  const ids = distinctKeys(listed.map(({ text_key, index }) => text_key || String(index)));
  const options = listed.map((choice, place) => ({
    ...named(ids[place], choice.title, choice.description),
    locked: choice.is_locked ?? undefined,
    kills: choice.will_kill_player ?? undefined,
    proceeds: choice.is_proceed ?? undefined,
  }));
  const choices = listed.flatMap(({ is_locked, index }, place) =>
    is_locked ? [] : option({ kind: 'eventOption', option: ids[place] ?? '' }, 'choose_event_option', index),
  );
  const moves = event.is_finished
    ? [option({ kind: 'proceed' }, 'choose_event_option', 0)]
    : [...choices, proceed];
  return {
    screen: 'event',
    event: { ...named(event.event_id, event.title, event.description), options },
    moves,
  };
}

export function restScreen({ state }: Reading): ScreenPart {
  const options = state.rest?.options ?? [];
  const moves = options
    .filter(({ is_enabled }) => is_enabled)
    .flatMap((choice) =>
      aimed(
        option({ kind: 'restOption', option: choice.option_id }, 'choose_rest_option', choice.index),
        choice,
        state,
      ),
    );
  return {
    screen: 'rest',
    rest: options.map((choice) => ({
      ...named(choice.option_id, choice.title, choice.description),
      enabled: choice.is_enabled ?? false,
    })),
    moves: [...moves, proceed],
  };
}

export function chestScreen({ state: { chest }, items }: Reading): ScreenPart {
  const relics = chest?.relic_options ?? [];
  const takes = relics.map(({ relic_id, index }) =>
    option({ kind: 'takeRelic', relic: relic_id ?? '' }, 'choose_treasure_relic', index),
  );
  return {
    screen: 'chest',
    relics: relics.map((relic) => items.relic(relic)),
    moves: [simple({ kind: 'open' }, 'open_chest'), ...takes, proceed],
  };
}

interface Shelf {
  item: ShopItem;
  stocked: boolean;
  buyable: boolean | null | undefined;
  request: Draft['request'];
}

/** Every place in the shop in one sequence, sold or not. */
function shelvesOf(shop: NonNullable<WireState['shop']>, { state, items }: Reading): Shelf[] {
  const sale = (
    action: string,
    offer: { index: number; is_stocked?: boolean | null; enough_gold?: boolean | null },
    item: ShopItem,
  ): Shelf => ({
    item,
    stocked: offer.is_stocked !== false,
    buyable: offer.enough_gold && !(item.kind === 'potion' && beltIsFull(state)),
    request: { action, option_index: offer.index },
  });
  const removal = shop.card_removal;
  return [
    ...(shop.cards ?? []).map((offer) => {
      const card = items.cards([offer])[0]!;
      return sale('buy_card', offer, {
        kind: 'card',
        key: `card:${card.key}`,
        price: offer.price ?? 0,
        card,
      });
    }),
    ...(shop.relics ?? []).map((offer) =>
      sale('buy_relic', offer, {
        kind: 'relic',
        key: `relic:${offer.relic_id}`,
        price: offer.price ?? 0,
        relic: items.relic(offer),
      }),
    ),
    ...(shop.potions ?? []).map((offer) =>
      sale('buy_potion', offer, {
        kind: 'potion',
        key: `potion:${offer.potion_id}`,
        price: offer.price ?? 0,
        potion: items.potion(offer),
      }),
    ),
    ...(shop.blitz_entries ?? []).map(({ index, status, entry_type, name, description }) =>
      sale(
        'buy_blitz_entry',
        { index, is_stocked: status === 'available', enough_gold: true },
        { kind: 'other', key: `blitz:${index}`, price: 0, other: named(entry_type, name, description) },
      ),
    ),
    ...(removal ? [removal] : []).map(({ price, available, used, enough_gold }): Shelf => ({
      item: { kind: 'removal', key: 'removal', price: price ?? 0 },
      stocked: available !== false && !used,
      buyable: enough_gold,
      request: { action: 'remove_card_at_shop' },
    })),
  ];
}

export function shopScreen(reading: Reading): ScreenPart {
  const { shop } = reading.state;
  const close = simple({ kind: 'close' }, 'close_shop_inventory');
  const openShelf = simple({ kind: 'open' }, 'open_shop_inventory');
  // The fake merchant's wares are reported only while the shelf is open.
  if (!shop) return { screen: 'shop', shop: { open: false }, moves: [openShelf, close, proceed] };

  const shelves = shelvesOf(shop, reading);
  const keys = distinctKeys(shelves.map(({ item }) => item.key));
  const stock = shelves.flatMap(({ item, stocked }, place) =>
    stocked ? { ...item, key: keys[place] ?? item.key } : [],
  );
  const buys = shelves.flatMap(({ stocked, buyable, request }, index): Draft | [] =>
    stocked && buyable ? { action: { kind: 'buy', item: keys[index] ?? '' }, index, request } : [],
  );
  const open = shop.is_open ?? false;
  return {
    screen: 'shop',
    shop: { open, items: open || stock.some(({ kind }) => kind !== 'removal') ? stock : undefined },
    moves: [...buys, openShelf, close, ...(open ? [] : [proceed])],
  };
}

export function sphereScreen({ state: { crystal_sphere: sphere } }: Reading): ScreenPart {
  if (!sphere) return { screen: 'transition' };
  const hidden = (sphere.hidden_cells ?? []).map(([x, y]) => ({ x, y }));
  // The mod also lists the items that a player can't see yet.
  const isInSight = ({ x, y, width, height }: CrystalSphere['items'][number]): boolean =>
    hidden.filter((cell) => cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height).length <
    width * height;
  const divinations = (['big', 'small'] as const).flatMap((tool) =>
    hidden.map<Draft>(({ x, y }) => ({
      action: { kind: 'divine', x, y, tool },
      request: { action: 'crystal_clear_cell', x, y, tool },
    })),
  );
  return {
    screen: 'crystalSphere',
    sphere: {
      triesLeft: sphere.divinations_left ?? undefined,
      width: sphere.grid_width,
      height: sphere.grid_height,
      hidden,
      items: (sphere.items ?? [])
        .filter(isInSight)
        .map(({ is_good, ...place }) => ({ ...place, good: is_good ?? undefined })),
    },
    moves: [...(sphere.divinations_left === 0 ? [] : divinations), proceed],
  };
}
