import { z } from 'zod';
import { flag, list, name, number, text } from '../wire-fields';

const named = { id: z.string(), name, description: text };
const index = z.int();

const pileCard = z.object({ name, description: text, cost: text, star_cost: text });
const card = pileCard.extend({
  id: z.string(),
  index,
  type: text,
  rarity: text,
  is_upgraded: flag,
  target_type: text,
  can_play: flag,
  keywords: list(z.object({ name: text, description: text })),
});

const power = z.object({ ...named, amount: number, type: text });
const creature = { hp: z.number(), max_hp: z.number(), block: z.number().default(0), status: list(power) };
const offeredRelic = z.object({ ...named, index, rarity: text });

const player = z.object({
  ...creature,
  character: text,
  gold: number,
  relics: list(z.object({ ...named, counter: number })),
  potions: list(z.object({ ...named, slot: index, target_type: text, can_use_in_combat: flag })),
  max_potion_slots: number,
  energy: number,
  max_energy: number,
  stars: number,
  hand: z.array(card).optional(),
  draw_pile: list(pileCard),
  discard_pile: list(pileCard),
  exhaust_pile: list(pileCard),
  orbs: z.array(z.object({ ...named, passive_val: z.number(), evoke_val: z.number() })).optional(),
  orb_slots: number,
  pets: z.array(z.object({ ...creature, id: z.string(), name })).optional(),
});

const enemy = z.object({
  ...creature,
  entity_id: z.string(),
  combat_id: z.int(),
  name,
  intents: z.array(z.object({ type: text, label: text })).optional(),
});

const battle = z.object({ round: number, turn: text, is_play_phase: flag, enemies: list(enemy) });

const point = z.object({ col: z.int(), row: z.int() });
const votes = list(
  z.object({ is_local: flag, voted: flag, vote_col: number, vote_row: number, vote_option: number }),
);

const boss = z.object({ id: text, name: text });

const map = z.object({
  current_position: point.nullish(),
  visited: list(point),
  next_options: list(point.extend({ index, type: text })),
  nodes: list(point.extend({ type: text, children: list(z.tuple([z.int(), z.int()])) })),
  boss: boss.nullish(),
  bosses: list(boss),
  votes,
});

const event = z.object({
  event_id: z.string(),
  event_name: name,
  body: text,
  in_dialogue: flag,
  is_shared: flag,
  options: list(
    z.object({
      index,
      title: name,
      description: text,
      is_locked: flag,
      is_proceed: flag,
      relic_description: text,
    }),
  ),
  votes,
});

const potionOffer = { potion_id: text, potion_name: name, potion_description: text };

const shopItem = z.object({
  ...potionOffer,
  index,
  category: z.string(),
  price: z.number(),
  is_stocked: flag,
  can_afford: flag,
  card_id: text,
  card_name: name,
  card_type: text,
  card_cost: text,
  card_star_cost: text,
  card_rarity: text,
  card_description: text,
  relic_id: text,
  relic_name: name,
  relic_description: text,
});
const shop = z.object({ items: list(shopItem), error: text, inventory_open: flag });

const selection = z.object({
  screen_type: text,
  mode: text,
  prompt: text,
  cards: list(card),
  selected_cards: list(z.unknown()),
  preview_showing: flag,
  can_confirm: flag,
  can_cancel: flag,
});

const cell = z.object({ x: z.int(), y: z.int() });

const menuOption = z.union([
  z.string().transform((option) => ({ name: option, enabled: true })),
  z.object({ name: z.string(), enabled: z.boolean() }),
]);

export const stateSchema = z.object({
  state_type: z.string(),
  run: z.object({ act: number, floor: number, ascension: number }).nullish(),
  player: player.nullish(),
  battle: battle.nullish(),
  map: map.nullish(),
  event: event.nullish(),
  shop: shop.nullish(),
  fake_merchant: z.object({ shop, inventory_open: flag }).nullish(),
  hand_select: selection.nullish(),
  card_select: selection.nullish(),
  rewards: z
    .object({
      items: list(z.object({ ...potionOffer, index, type: z.string(), description: name })),
      can_proceed: flag,
    })
    .nullish(),
  card_reward: z.object({ cards: list(card), can_skip: flag }).nullish(),
  rest_site: z
    .object({ options: list(z.object({ ...named, index, is_enabled: flag })), can_proceed: flag })
    .nullish(),
  treasure: z
    .object({
      relics: list(offeredRelic),
      can_proceed: flag,
      is_bidding_phase: flag,
      bids: list(z.object({ is_local: flag, vote_relic_index: z.unknown().optional() })),
    })
    .nullish(),
  relic_select: z.object({ relics: list(offeredRelic), can_skip: flag }).nullish(),
  bundle_select: z
    .object({
      bundles: list(z.object({ index, cards: list(card) })),
      preview_showing: flag,
      can_confirm: flag,
      can_cancel: flag,
    })
    .nullish(),
  crystal_sphere: z
    .object({
      grid_width: z.int(),
      grid_height: z.int(),
      clickable_cells: list(cell),
      revealed_items: list(cell.extend({ width: z.int(), height: z.int(), is_good: flag })),
      tool: text,
      can_use_big_tool: flag,
      can_use_small_tool: flag,
      divinations_left_text: text,
      can_proceed: flag,
    })
    .nullish(),
  overlay: z.object({ screen_type: text }).nullish(),

  menu_screen: text,
  message: text,
  body: text,
  options: list(menuOption),
  blocked_options: list(z.object({ name: text })),
  characters: list(z.object({ ...named, locked: flag })),
  lobby: z
    .object({
      ascension: number,
      max_ascension: number,
      players: list(z.object({ is_local: flag, is_ready: flag, character_id: text })),
    })
    .nullish(),

  players: list(
    z.object({
      ...creature,
      character: name,
      is_local: flag,
      is_alive: flag,
      is_ready_to_end_turn: flag,
    }),
  ),
});

const oldWares = z.object({
  items: z.tuple([z.object({ cost: z.number(), price: z.undefined().optional() })], z.unknown()),
});
const ownPlayer = z.object({ player: z.object({ hp: z.number() }) });

/** Up to 0.3.3 a shop's wares have a `cost`, and before 0.3.2 each screen holds the `player`. */
export function isOldLayout(raw: unknown): boolean {
  if (typeof raw !== 'object' || raw === null) return false;
  const marks = 'player' in raw ? [oldWares] : [oldWares, ownPlayer];
  return Object.values(raw).some((section) => marks.some((mark) => mark.safeParse(section).success));
}

export const replySchema = z.object({ status: z.string().nullish(), error: z.string().nullish() });

const wikiText = z.object({ description: text }).nullish();
export const wikiSchema = z.object({
  results: list(
    z.object({ ...named, item_type: z.enum(['card', 'relic']), base: wikiText, upgraded: wikiText }),
  ),
});

export type State = z.output<typeof stateSchema>;
export type StatePart<Name extends keyof State> = NonNullable<State[Name]>;
export type WirePlayer = z.output<typeof player>;
export type WireBattle = z.output<typeof battle>;
export type WireCard = z.output<typeof card>;
export type WirePileCard = z.output<typeof pileCard>;
export type WireRelic = z.output<typeof offeredRelic>;
export type WireShopItem = z.output<typeof shopItem>;
export type WireSelection = z.output<typeof selection>;
