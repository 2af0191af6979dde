import type { ShopItem } from '#shared/snapshot';
import { distinctKeys } from '../keys';
import { named } from './items';
import { aimed, beltIsFull, type Draft, option, type Reading, type ScreenPart, simple } from './reading';

const proceed = simple({ kind: 'proceed' }, 'proceed');

export function mapScreen({ state: { map, in_combat } }: Reading): ScreenPart {
  // A vote cast during a fight hides End Turn and freezes every player.
  if (in_combat) return { screen: 'playerMenu', waitingFor: 'player' };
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
  const moves = event.is_finished
    ? [option({ kind: 'proceed' }, 'choose_event_option', 0)]
    : listed.flatMap(({ is_locked, index }, place) =>
        is_locked
          ? []
          : option({ kind: 'eventOption', option: ids[place] ?? '' }, 'choose_event_option', index),
      );
  return {
    screen: 'event',
    event: { ...named(event.event_id, event.title, event.description), options },
    moves: [...moves, proceed],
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

export function shopScreen({ state, items }: Reading): ScreenPart {
  const { shop } = state;
  const close = simple({ kind: 'close' }, 'close_shop_inventory');
  // The fake merchant's shelf is not reported.
  if (!shop) return { screen: 'shop', shop: { open: false, items: [] }, moves: [close, proceed] };

  const stock: ShopItem[] = [];
  const buys: Draft[] = [];
  const shelve = (
    item: ShopItem,
    buyable: boolean | null | undefined,
    name: string,
    index?: number,
  ): void => {
    const key =
      distinctKeys([...stock.map(({ key }) => key.replace(/#\d+$/, '')), item.key]).at(-1) ?? item.key;
    const action = { kind: 'buy', item: key } as const;
    stock.push({ ...item, key });
    if (buyable) buys.push(index === undefined ? simple(action, name) : option(action, name, index));
  };
  const inStock = <Item extends { is_stocked?: boolean | null }>(shelf?: Item[] | null): Item[] =>
    shelf?.filter(({ is_stocked }) => is_stocked !== false) ?? [];

  for (const offer of inStock(shop.cards)) {
    const card = { ...items.card(offer), key: `${offer.card_id}${offer.upgraded ? '+' : ''}` };
    const item = { kind: 'card', key: `card:${card.key}`, price: offer.price ?? 0, card } as const;
    shelve(item, offer.enough_gold, 'buy_card', offer.index);
  }
  for (const offer of inStock(shop.relics)) {
    const relic = items.relic(offer);
    const item = { kind: 'relic', key: `relic:${relic.id}`, price: offer.price ?? 0, relic } as const;
    shelve(item, offer.enough_gold, 'buy_relic', offer.index);
  }
  for (const offer of inStock(shop.potions)) {
    const potion = items.potion(offer);
    const item = { kind: 'potion', key: `potion:${potion.id}`, price: offer.price ?? 0, potion } as const;
    shelve(item, offer.enough_gold && !beltIsFull(state), 'buy_potion', offer.index);
  }
  for (const offer of shop.blitz_entries?.filter(({ status }) => status === 'available') ?? []) {
    const other = named(offer.entry_type, offer.name, offer.description);
    shelve(
      { kind: 'other', key: `blitz:${offer.index}`, price: 0, other },
      true,
      'buy_blitz_entry',
      offer.index,
    );
  }
  const removal = shop.card_removal;
  if (removal && removal.available !== false && !removal.used) {
    shelve(
      { kind: 'removal', key: 'removal', price: removal.price ?? 0 },
      removal.enough_gold,
      'remove_card_at_shop',
    );
  }
  const open = shop.is_open ?? false;
  return {
    screen: 'shop',
    shop: { open, items: open || stock.some(({ kind }) => kind !== 'removal') ? stock : undefined },
    moves: [...buys, simple({ kind: 'open' }, 'open_shop_inventory'), close, ...(open ? [] : [proceed])],
  };
}

export function sphereScreen({ state: { crystal_sphere: sphere } }: Reading): ScreenPart {
  if (!sphere) return { screen: 'transition' };
  const hidden = (sphere.hidden_cells ?? []).map(([x, y]) => ({ x, y }));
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
      items: (sphere.items ?? []).map(({ is_good, ...place }) => ({ ...place, good: is_good ?? undefined })),
    },
    moves: [...(sphere.divinations_left === 0 ? [] : divinations), proceed],
  };
}
