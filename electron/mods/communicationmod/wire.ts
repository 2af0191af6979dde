import { z } from 'zod';
import { flag, list, name, number, text } from '../wire-fields';

const named = { id: z.string(), name };
const price = { price: number };

const card = z.object({
  ...named,
  ...price,
  uuid: z.string().optional(),
  type: text,
  rarity: text,
  cost: z.number(),
  upgrades: z.number().default(0),
  misc: number,
  has_target: flag,
  exhausts: flag,
  ethereal: flag,
  is_playable: flag,
});
const relic = z.object({ ...named, ...price, counter: number });
const potion = z.object({ ...named, ...price, can_use: flag, can_discard: flag, requires_target: flag });

const creature = z.object({
  current_hp: z.number(),
  max_hp: z.number(),
  block: z.number(),
  powers: list(z.object({ ...named, amount: number })),
});

const monster = creature.extend({
  ...named,
  is_gone: flag,
  half_dead: flag,
  intent: z.string(),
  move_base_damage: number,
  move_adjusted_damage: number,
  move_hits: number,
});

const point = z.object({ x: z.int(), y: z.int() });

/** The fields of every screen type in one object: no two use a name differently. */
const screen = z.object({
  event_id: name,
  event_name: text,
  body_text: text,
  options: list(z.object({ text: z.string(), label: name, disabled: flag, choice_index: number })),
  current_node: point.optional(),
  next_nodes: list(point),
  boss_available: flag,
  rewards: list(
    z.object({ reward_type: z.string(), gold: number, relic: relic.optional(), potion: potion.optional() }),
  ),
  cards: list(card),
  relics: list(relic),
  potions: list(potion),
  bowl_available: flag,
  purge_available: flag,
  purge_cost: number,
  selected_cards: list(card),
  num_cards: number,
  any_number: flag,
  for_upgrade: flag,
  for_transform: flag,
  for_purge: flag,
  confirm_up: flag,
  hand: list(card),
  selected: list(card),
  max_cards: number,
  can_pick_zero: flag,
  victory: flag,
});

const combat = z.object({
  turn: z.number(),
  card_in_play: card.optional(),
  hand: list(card),
  draw_pile: list(card),
  discard_pile: list(card),
  exhaust_pile: list(card),
  monsters: list(monster),
  player: creature.extend({
    energy: z.number(),
    orbs: list(z.object({ id: text, name, evoke_amount: z.number(), passive_amount: z.number() })),
  }),
});

const game = z.object({
  screen_type: z.string(),
  screen_state: screen,
  is_screen_up: flag,
  room_phase: text,
  room_type: text,
  current_action: text,
  class: z.string(),
  ascension_level: number,
  seed: z.union([z.string().regex(/^-?\d{1,20}$/), z.number()]).optional(),
  act: number,
  act_boss: text,
  floor: number,
  current_hp: z.number(),
  max_hp: z.number(),
  gold: z.number(),
  deck: list(card),
  relics: list(relic),
  potions: list(potion),
  map: list(point.extend({ symbol: text, children: list(point) })),
  choice_list: list(z.string()),
  combat_state: combat.optional(),
});

export const stateSchema = z.object({
  available_commands: z.array(z.string()),
  ready_for_command: z.boolean(),
  game_state: game.optional(),
});

export type WireGame = z.output<typeof game>;
export type WireCombat = z.output<typeof combat>;
export type WireCard = z.output<typeof card>;
export type WireRelic = z.output<typeof relic>;
export type WirePotion = z.output<typeof potion>;
export type WireCreature = z.output<typeof creature>;
export type WireMonster = z.output<typeof monster>;
