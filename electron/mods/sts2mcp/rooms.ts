import type { Coordinates, MapNode, Reward, ShopItem } from '#shared/snapshot';
import { t } from '#shared/text';
import { roomKind } from '../enums';
import { withOptionIds } from '../event-ids';
import { distinctKeys, keyCards } from '../keys';
import type { MoveDraft } from '../observation';
import { optionKills } from '../screen-text';
import { moveIf, type ScreenReading } from '../screen-reading';
import type { CardReader } from './cards';
import { beltIsFull } from './player';
import type { StatePart, State, WireShopItem } from './wire';

const REWARD_KINDS: Record<string, Reward['kind']> = {
  gold: 'gold',
  card: 'card',
  potion: 'potion',
  relic: 'relic',
  card_removal: 'removal',
};

export const proceedIf = (offered: unknown): MoveDraft[] =>
  moveIf(offered, { kind: 'proceed' }, { action: 'proceed' });

const hasVoted = (votes: StatePart<'map'>['votes']): boolean =>
  votes.some(({ is_local, voted }) => is_local && voted);

const samePlace = (a: Coordinates, b: Coordinates): boolean => a.row === b.row && a.col === b.col;

/** `paths` is how many it has offered before. */
export function mapScreen(map: StatePart<'map'>, { player }: State, paths = 0): ScreenReading {
  const nodes = map.nodes.map(({ row, col, type, children }): MapNode => ({
    row,
    col,
    room: roomKind(type),
    children: children.map(([childCol, childRow]) => ({ row: childRow, col: childCol })),
    visited: map.visited.some((place) => samePlace(place, { row, col })),
  }));
  const { vote_row: row, vote_col: col } = map.votes.find(({ is_local }) => is_local) ?? {};
  const vote = row === undefined || col === undefined ? undefined : { row, col };
  const shown = { screen: 'map', map: { nodes, current: map.current_position ?? undefined, vote } } as const;
  // With a hand, the player is looking at the map during a fight.
  if (player?.hand) return { ...shown, waitingFor: 'player', moves: [] };
  // On the way to a room, whoever chose it, the map still offers the others.
  if (!vote && map.next_options.length < paths) return { ...shown, moves: [] };
  return {
    ...shown,
    waitingFor: vote && 'partner',
    moves: map.next_options.map(({ index, ...node }) => ({
      action: { kind: 'travel', row: node.row, col: node.col },
      index,
      request: { action: 'choose_map_node', index },
    })),
  };
}

export function eventScreen(
  event: StatePart<'event'>,
  { player }: State,
  page: number,
  choicesMade: number,
): ScreenReading {
  const titled = event.options.map((option) => ({
    name: option.title,
    text: option.description ?? option.relic_description,
    locked: option.is_locked ?? undefined,
    proceeds: option.is_proceed ?? undefined,
    kills: optionKills(option.description, player?.hp),
  }));
  const options = withOptionIds(event.event_id, titled, choicesMade);
  const vote = event.votes.find(({ is_local, voted }) => voted && !is_local)?.vote_option;
  const partnerVote = options[event.options.findIndex(({ index }) => index === vote)]?.id;
  const shown = {
    screen: 'event',
    event: {
      id: event.event_id,
      name: event.event_name,
      text: event.body,
      options,
      shared: event.is_shared ?? undefined,
      partnerVote,
    },
  } as const;
  if (event.in_dialogue)
    return {
      ...shown,
      event: { ...shown.event, page },
      moves: moveIf(true, { kind: 'proceed' }, { action: 'advance_dialogue' }),
    };
  if (hasVoted(event.votes)) return { ...shown, waitingFor: 'partner', moves: [] };
  const moves = event.options.flatMap(({ index, is_locked }, place) =>
    moveIf(
      !is_locked,
      { kind: 'eventOption', option: options[place]!.id },
      { action: 'choose_event_option', index },
      index,
    ),
  );
  return { ...shown, moves };
}

export function restScreen({ options, can_proceed }: StatePart<'rest_site'>): ScreenReading {
  return {
    screen: 'rest',
    rest: options.map(({ id, name, description, is_enabled }) => ({
      id,
      name,
      text: description,
      enabled: Boolean(is_enabled),
    })),
    moves: [
      ...options.flatMap(({ id, index, is_enabled }) =>
        moveIf(
          is_enabled,
          { kind: 'restOption', option: id },
          { action: 'choose_rest_option', index },
          index,
        ),
      ),
      ...proceedIf(can_proceed),
    ],
  };
}

/** A potion is not offered with a full belt: claiming it would report success, forever. */
export function rewardsScreen({ items, can_proceed }: StatePart<'rewards'>, state: State): ScreenReading {
  const keys = distinctKeys(items.map(({ type, potion_id }) => potion_id ?? type));
  const rewards = items.map(
    ({ type, description, potion_id, potion_name, potion_description }, place): Reward => ({
      key: keys[place]!,
      kind: REWARD_KINDS[type] ?? 'other',
      name: description,
      potion: potion_id ? { id: potion_id, name: potion_name, text: potion_description } : undefined,
    }),
  );
  const claims = items.flatMap(({ type, index }, place) =>
    moveIf(
      type !== 'potion' || !beltIsFull(state),
      { kind: 'claimReward', reward: keys[place]! },
      { action: 'claim_reward', index },
      index,
    ),
  );
  return { screen: 'rewards', rewards, moves: [...claims, ...proceedIf(can_proceed)] };
}

function toShopItem(item: WireShopItem, key: string, cards: CardReader): ShopItem {
  const offer = { key, price: item.price };
  if (item.card_id) {
    const card = cards.card({
      id: item.card_id,
      name: item.card_name,
      description: item.card_description,
      type: item.card_type,
      rarity: item.card_rarity,
      cost: item.card_cost,
      star_cost: item.card_star_cost,
    });
    return { ...offer, kind: 'card', card: keyCards([card])[0]! };
  }
  if (item.relic_id) {
    const relic = { id: item.relic_id, name: item.relic_name, text: item.relic_description };
    return { ...offer, kind: 'relic', relic };
  }
  if (item.potion_id) {
    const potion = { id: item.potion_id, name: item.potion_name, text: item.potion_description };
    return { ...offer, kind: 'potion', potion };
  }
  if (item.category === 'card_removal') return { ...offer, kind: 'removal' };
  return { ...offer, kind: 'other', other: { id: item.category, name: item.category } };
}

/**
 * Reading the state opens the shelf and `proceed` closes it, so `can_proceed` means nothing here. A fork for
 * newer games leaves it `closed` instead, and sells nothing until it is opened.
 */
export function shopScreen(
  shop: StatePart<'shop'>,
  state: State,
  cards: CardReader,
  closed: boolean,
): ScreenReading {
  if (closed)
    return {
      screen: 'shop',
      shop: { open: false },
      moves: [{ action: { kind: 'open' }, request: { action: 'shop_open' } }, ...proceedIf(true)],
    };
  if (shop.error) return { screen: 'shop', shop: { open: false }, moves: [] };
  const stock = shop.items.filter(({ is_stocked }) => is_stocked);
  const keys = distinctKeys(
    stock.map((item) => item.card_id ?? item.relic_id ?? item.potion_id ?? item.category),
  );
  const purchases = stock.flatMap(({ index, can_afford, category }, place) =>
    moveIf(
      can_afford && (category !== 'potion' || !beltIsFull(state)),
      { kind: 'buy', item: keys[place]! },
      { action: 'shop_purchase', index },
      index,
    ),
  );
  return {
    screen: 'shop',
    shop: { open: true, items: stock.map((item, place) => toShopItem(item, keys[place]!, cards)) },
    moves: [...purchases, ...proceedIf(true)],
  };
}

/** A click uses the tool in hand, so changing tools is a Move of its own. */
export function sphereScreen(sphere: StatePart<'crystal_sphere'>): ScreenReading {
  const tries = /\d+/.exec(sphere.divinations_left_text ?? '')?.[0];
  const playing = !sphere.can_proceed && tries !== '0';
  const moves = (['big', 'small'] as const).flatMap((tool): MoveDraft[] => {
    if (!playing || !sphere[`can_use_${tool}_tool`]) return [];
    if (sphere.tool === tool)
      return sphere.clickable_cells.map(({ x, y }) => ({
        action: { kind: 'divine', x, y, tool },
        request: { action: 'crystal_sphere_click_cell', x, y },
      }));
    const request = { action: 'crystal_sphere_set_tool', tool };
    return [{ action: { kind: 'other', option: tool }, label: t(`mods.tool.${tool}`), request }];
  });
  return {
    screen: 'crystalSphere',
    sphere: {
      triesLeft: tries === undefined ? undefined : Number(tries),
      width: sphere.grid_width,
      height: sphere.grid_height,
      hidden: sphere.clickable_cells,
      items: sphere.revealed_items.map(({ is_good, ...item }) => ({ ...item, good: is_good ?? undefined })),
    },
    moves: [
      ...moves,
      ...moveIf(sphere.can_proceed, { kind: 'proceed' }, { action: 'crystal_sphere_proceed' }),
    ],
  };
}
