import type { Action } from '#shared/move';
import type { MapNode, Reward, RoomKind, Selection, ShopItem } from '#shared/snapshot';
import { t } from '#shared/text';
import { markPicks } from '../grid-picks';
import { distinctKeys, keyCards } from '../keys';
import type { MoveDraft } from '../observation';
import { idFromName, optionKills } from '../screen-text';
import { moveIf, type ScreenReading } from '../screen-reading';
import { cardId } from './ids';
import { canTakePotion, toCard, toPotion, toRelic } from './things';
import type { WireGame } from './wire';

const ROOMS: Record<string, RoomKind> = { M: 'monster', E: 'elite', R: 'rest', T: 'treasure', $: 'shop' };
const REST_OPTIONS = ['rest', 'smith', 'dig', 'lift', 'toke', 'recall'] as const;
const BOSS_COLUMN = 3;

/** What a selection is for, by the name of the game's action that opened it. */
const ACTION_PURPOSES: [Selection['purpose'], RegExp][] = [
  ['drawNext', /ToTopOfDeck/],
  ['putBack', /PutOnDeck|PutOnBottomOfDeck|Setup|Forethought/],
  ['copy', /DualWield|Nightmare/],
  ['retain', /RetainCards/],
  ['play', /Omniscience/],
  ['gain', /ToHand|Exhume|Seek|Meditate/],
  ['discard', /Discard|GamblingChip|Scry/],
  ['exhaust', /Exhaust|Recycle/],
  ['upgrade', /Armaments/],
];

function choose(index: number, action: Action, label?: string): MoveDraft {
  return { action, label, index, request: `CHOOSE ${index}` };
}

function event({ screen_state: screen, choice_list, current_hp }: WireGame): ScreenReading {
  // The wheel and the matching game have choices but no buttons.
  const buttons = screen.options.some(({ disabled }) => !disabled)
    ? screen.options
    : choice_list.map((label, choice_index) => ({ label, text: '', disabled: false, choice_index }));
  const ids = distinctKeys(buttons.map(({ label }) => idFromName(label)));
  const options = buttons.map(({ label, text, disabled }, place) => ({
    id: ids[place]!,
    name: label,
    text: text.replace(/^\[[^\]]*\]\s*/, '') || undefined,
    locked: disabled ?? undefined,
    kills: optionKills(text, current_hp),
  }));
  const name = screen.event_name ?? screen.event_id;
  return {
    screen: 'event',
    event: { id: idFromName(screen.event_id), name, text: screen.body_text, options },
    moves: buttons.flatMap(({ choice_index }, place) =>
      choice_index === undefined ? [] : choose(choice_index, { kind: 'eventOption', option: ids[place]! }),
    ),
  };
}

/** The boss is not among the mod's nodes, so one is added above the top row. */
function map({ map: points, screen_state: screen, room_phase }: WireGame): ScreenReading {
  const top = points.reduce((row, { y }) => Math.max(row, y), 0);
  const boss = { row: top + 1, col: BOSS_COLUMN };
  const nodes = points.map(({ x, y, symbol = '', children }): MapNode => ({
    row: y,
    col: x,
    room: ROOMS[symbol] ?? 'unknown',
    children: y === top ? [boss] : children.map((child) => ({ row: child.y, col: child.x })),
  }));
  const here = nodes.find(({ row, col }) => row === screen.current_node?.y && col === screen.current_node.x);
  const current = here && { row: here.row, col: here.col };
  const shown = {
    screen: 'map' as const,
    map: { nodes: [...nodes, { ...boss, room: 'boss' as const }], current },
  };
  // The player is looking at the map from a room that isn't finished.
  if (room_phase !== 'COMPLETE') return { ...shown, waitingFor: 'player', moves: [] };
  const next = screen.boss_available ? [boss] : screen.next_nodes.map(({ x, y }) => ({ row: y, col: x }));
  return { ...shown, moves: next.map((node, index) => choose(index, { kind: 'travel', ...node })) };
}

function rewards(game: WireGame): ScreenReading {
  const offers = game.screen_state.rewards.map(({ reward_type: type, gold, relic, potion }): Reward => {
    if (relic) return { key: 'relic', kind: 'relic', name: relic.name, relic: toRelic(relic) };
    if (potion) return { key: 'potion', kind: 'potion', name: potion.name, potion: toPotion(potion, game) };
    if (gold !== undefined) return { key: 'gold', kind: 'gold', name: t('mods.reward.gold', { gold }) };
    if (type === 'CARD') return { key: 'card', kind: 'card', name: t('mods.reward.card') };
    const known = type === 'EMERALD_KEY' || type === 'SAPPHIRE_KEY';
    return { key: type, kind: 'other', name: known ? t(`mods.reward.${type}`) : type };
  });
  const keys = distinctKeys(offers.map(({ key }) => key));
  return {
    screen: 'rewards',
    rewards: offers.map((offer, place) => ({ ...offer, key: keys[place]! })),
    moves: offers.flatMap(({ potion }, index) =>
      potion && !canTakePotion(game) ? [] : choose(index, { kind: 'claimReward', reward: keys[index]! }),
    ),
  };
}

/** In a fight this screen is a card's or potion's choice, and adds nothing to the deck. */
function cardReward({ screen_state: screen, room_phase }: WireGame): ScreenReading {
  const cards = keyCards(screen.cards.map(toCard));
  const kind = room_phase === 'COMBAT' ? 'selectCard' : 'takeCard';
  const moves = cards.map(({ key }, index) => choose(index, { kind, card: key }));
  if (kind === 'selectCard')
    return { screen: 'selection', selection: { purpose: 'gain', min: 1, max: 1, picked: 0, cards }, moves };
  if (screen.bowl_available)
    moves.push(choose(cards.length, { kind: 'other', option: 'bowl' }, t('mods.bowl')));
  return { screen: 'cardReward', cards, moves };
}

function bossReward({ screen_state: screen }: WireGame): ScreenReading {
  const relics = screen.relics.map(toRelic);
  return {
    screen: 'relicSelect',
    relics,
    moves: relics.map(({ id }, index) => choose(index, { kind: 'takeRelic', relic: id })),
  };
}

function rest({ choice_list }: WireGame): ScreenReading {
  const options = choice_list.map((choice) => {
    const known = REST_OPTIONS.find((option) => option === choice);
    const [name, text] = known ? [t(`mods.rest.${known}`), t(`mods.rest.${known}.text`)] : [choice];
    return { id: idFromName(choice), name, text, enabled: true };
  });
  return {
    screen: 'rest',
    rest: options,
    moves: options.map(({ id }, index) => choose(index, { kind: 'restOption', option: id })),
  };
}

/** The mod numbers only what is affordable: removal, cards, relics, potions. */
function shop(game: WireGame): ScreenReading {
  const screen = game.screen_state;
  const stock: ShopItem[] = [
    ...(screen.purge_available
      ? [{ key: 'removal', kind: 'removal' as const, price: screen.purge_cost ?? 0 }]
      : []),
    ...keyCards(screen.cards.map(toCard)).map((card, place): ShopItem => {
      return { key: card.key, kind: 'card', card, price: screen.cards[place]?.price ?? 0 };
    }),
    ...screen.relics.map((wire): ShopItem => {
      const relic = toRelic(wire);
      return { key: relic.id, kind: 'relic', relic, price: wire.price ?? 0 };
    }),
    ...screen.potions.map((wire): ShopItem => {
      const potion = toPotion(wire, game);
      return { key: potion.id, kind: 'potion', potion, price: wire.price ?? 0 };
    }),
  ];
  const keys = distinctKeys(stock.map(({ key }) => key));
  const items = stock.map((item, place) => ({ ...item, key: keys[place]! }));
  const moves = items
    .filter(({ price }) => price <= game.gold)
    .flatMap(({ key, kind }, index) =>
      kind === 'potion' && !canTakePotion(game) ? [] : choose(index, { kind: 'buy', item: key }),
    );
  return { screen: 'shop', shop: { open: true, items }, moves };
}

function purposeOf({ screen_state: screen, current_action = '' }: WireGame): Selection['purpose'] {
  if (screen.for_purge) return 'remove';
  if (screen.for_upgrade) return 'upgrade';
  if (screen.for_transform) return 'transform';
  return ACTION_PURPOSES.find(([, pattern]) => pattern.test(current_action))?.[0] ?? 'unknown';
}

/** Serves the grid and the hand. On a grid, picked cards stay listed, and a second click would unselect them. */
function selection(game: WireGame): ScreenReading {
  const screen = game.screen_state;
  const offered = [...screen.cards, ...screen.hand];
  const cards = keyCards(offered.map(toCard));
  const count = Math.min(screen.num_cards ?? screen.max_cards ?? 1, cards.length + screen.selected.length);
  const picked = screen.confirm_up ? count : screen.selected_cards.length + screen.selected.length;
  const played = game.combat_state?.card_in_play;
  const min = screen.any_number || screen.can_pick_zero ? 0 : count;
  const picks = offered.flatMap(({ uuid }, place) =>
    screen.selected_cards.some((card) => card.uuid === uuid) ? place : [],
  );
  return {
    screen: 'selection',
    selection: {
      purpose: purposeOf(game),
      source: played && cardId(played.id),
      min,
      max: count,
      picked,
      cards: markPicks(cards, picks),
    },
    moves: cards.flatMap(({ key }, index) =>
      picked >= count || picks.includes(index) ? [] : choose(index, { kind: 'selectCard', card: key }),
    ),
  };
}

const open = ({ choice_list }: WireGame): MoveDraft[] => moveIf(choice_list[0], { kind: 'open' }, 'CHOOSE 0');

/** Each screen type with the Moves of its choice list. */
export const CHOICE_SCREENS = new Map<string, (game: WireGame) => ScreenReading>([
  ['EVENT', event],
  ['MAP', map],
  ['COMBAT_REWARD', rewards],
  ['COMPLETE', rewards],
  ['CARD_REWARD', cardReward],
  ['BOSS_REWARD', bossReward],
  ['CHEST', (game) => ({ screen: 'chest', moves: open(game) })],
  ['REST', rest],
  ['SHOP_ROOM', (game) => ({ screen: 'shop', shop: { open: false }, moves: open(game) })],
  ['SHOP_SCREEN', shop],
  ['GRID', selection],
  ['HAND_SELECT', selection],
]);
