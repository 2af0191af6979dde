import { z } from 'zod';

type Nullish<Schema extends z.ZodType> = z.ZodOptional<z.ZodNullable<Schema>>;

// Only what the adapter uses is described, and only what it can't do without is required.
const text = z.string().nullish();
const number = z.number().nullish();
const flag = z.boolean().nullish();
const index = z.number();
const list = <Item extends z.ZodType>(item: Item): Nullish<z.ZodArray<Item>> => z.array(item).nullish();
const section = <Shape extends z.ZodRawShape>(shape: Shape): Nullish<z.ZodObject<Shape>> =>
  z.object(shape).nullish();

const point = z.object({ row: z.number(), col: z.number() });
const targeting = { requires_target: flag, target_index_space: text, valid_target_indices: list(index) };
const dynamicValue = z.object({
  name: z.string(),
  base_value: number,
  current_value: number,
  enchanted_value: number,
});

const card = z.object({
  index,
  card_id: text,
  name: text,
  upgraded: flag,
  card_type: text,
  rarity: text,
  target_type: text,
  energy_cost: number,
  star_cost: number,
  costs_x: flag,
  star_costs_x: flag,
  rules_text: text,
  resolved_rules_text: text,
  dynamic_values: list(dynamicValue),
});

const power = z.object({
  power_id: z.string(),
  name: text,
  amount: number,
  display_amount: number,
  is_debuff: flag,
  description: text,
});
const creature = z.object({ current_hp: z.number(), max_hp: z.number(), block: number, powers: list(power) });
const relic = z.object({ index, relic_id: text, name: text, description: text, rarity: text, stack: number });

const potion = z.object({
  index,
  potion_id: text,
  name: text,
  description: text,
  rarity: text,
  target_type: text,
});

const player = creature.extend({
  player_id: z.string(),
  is_local: flag,
  is_connected: flag,
  character_id: text,
  character_name: text,
  is_alive: flag,
  energy: number,
});

const combat = z.object({
  player: creature.extend({
    energy: z.number(),
    stars: number,
    orb_capacity: number,
    orbs: list(z.object({ orb_id: z.string(), name: text, passive_value: number, evoke_value: number })),
    pets: list(creature.extend({ pet_id: z.string(), name: text })),
    arrows: list(z.object({ status: text, available: flag, destroy_after_impaled: flag })),
    melody: section({
      wah_played: flag,
      cho_played: flag,
      ki_played: flag,
      melodies_this_turn: number,
      melody_cards_this_turn: number,
    }),
    cards_played_this_turn: number,
    attacks_played_this_turn: number,
    skills_played_this_turn: number,
  }),
  players: list(player),
  hand: z.array(
    card.extend({
      ...targeting,
      playable: flag,
      combat_card_id: z.union([z.number(), z.string()]).nullish(),
    }),
  ),
  enemies: z.array(
    creature.extend({
      index,
      enemy_id: z.string(),
      name: text,
      is_alive: flag,
      is_hittable: flag,
      move_id: text,
      intents: list(z.object({ intent_type: text, damage: number, hits: number, status_card_count: number })),
    }),
  ),
  end_turn_will_kill_player: flag,
  action_readiness: section({ local_ready_to_end_turn: flag }),
});

const run = z.object({
  character_id: text,
  character_name: text,
  ascension: number,
  floor: number,
  game_mode: text,
  act_id: text,
  boss_id: text,
  current_hp: number,
  max_hp: number,
  gold: number,
  max_energy: number,
  deck: list(card),
  relics: list(relic.extend({ is_melted: flag })),
  potions: list(potion.extend({ ...targeting, can_use: flag, can_discard: flag })),
  players: list(player),
});

const mapNode = point.extend({ node_type: text, visited: flag, children: list(point) });
const forSale = { price: number, is_stocked: flag, enough_gold: flag };
const pile = list(z.object({ line: z.string(), card_ids: list(z.string()), mods: list(z.string()) }));
const preview = z.object({ enemy: index, per_hit: z.number(), hits: number, after_block: number });

export const stateSchema = z.object({
  screen: z.string(),
  available_actions: z.array(z.string()),
  native_profile_id: number,
  run_id: text,
  in_combat: flag,
  turn: number,
  combat: combat.nullish(),
  run: run.nullish(),
  map: section({
    is_open: flag,
    is_travel_enabled: flag,
    is_traveling: flag,
    current_node: point.nullish(),
    nodes: list(mapNode),
    available_nodes: list(mapNode.extend({ index })),
    local_vote: point.nullish(),
    player_votes: list(z.object({ player_id: z.string(), coord: point.nullish() })),
  }),
  selection: section({
    kind: text,
    prompt: text,
    min_select: number,
    max_select: number,
    selected_count: number,
    cards: z.array(card.extend({ selected: flag })),
  }),
  reward: section({
    pending_card_choice: flag,
    can_proceed: flag,
    rewards: list(z.object({ index, reward_type: text, description: text, claimable: flag })),
    card_options: list(card),
  }),
  bundles: list(z.object({ index, cards: z.array(card) })),
  event: section({
    event_id: text,
    title: text,
    description: text,
    is_finished: flag,
    options: list(
      z.object({
        index,
        text_key: text,
        title: text,
        description: text,
        is_locked: flag,
        is_proceed: flag,
        will_kill_player: flag,
      }),
    ),
  }),
  rest: section({
    options: list(
      z.object({
        index,
        option_id: z.string(),
        title: text,
        description: text,
        is_enabled: flag,
        ...targeting,
      }),
    ),
  }),
  shop: section({
    is_open: flag,
    cards: list(card.extend(forSale)),
    relics: list(relic.extend(forSale)),
    potions: list(potion.extend(forSale)),
    card_removal: section({ price: number, available: flag, used: flag, enough_gold: flag }),
    blitz_entries: list(z.object({ index, entry_type: text, name: text, description: text, status: text })),
  }),
  chest: section({ relic_options: list(relic) }),
  crystal_sphere: section({
    divinations_left: number,
    grid_width: z.number(),
    grid_height: z.number(),
    hidden_cells: list(z.tuple([z.number(), z.number()])),
    items: list(
      z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number(), is_good: flag }),
    ),
  }),
  character_select: section({
    selected_character_id: text,
    mode: text,
    is_multiplayer: flag,
    local_ready: flag,
    is_waiting_for_players: flag,
    player_count: number,
    ascension: number,
    max_ascension: number,
    characters: list(z.object({ index, character_id: z.string(), name: text, is_locked: flag })),
  }),
  modal: section({ type_name: text, confirm_label: text, dismiss_label: text }),
  unlock: section({ unlock_type: text }),
  game_over: section({ is_victory: flag, phase: text, save_status: text }),
  timeline: section({
    back_enabled: flag,
    tutorial_open: flag,
    unlock_screen_open: flag,
    slots: list(z.object({ index, title: text, state: text })),
  }),
  // Its layout changes between versions, so a part that doesn't fit is left unknown.
  agent_view: section({
    combat: section({
      hand: list(z.object({ mods: list(z.string()), vs: list(preview).catch(undefined) })),
      draw: pile,
      discard: pile,
      exhaust: pile,
    }),
    run: section({ deck: pile }).catch(undefined),
  }).catch(undefined),
});

export const healthSchema = z.object({
  service: z.literal('sts2-ai-agent'),
  status: z.enum(['ready', 'degraded']),
  practice: flag,
  mod_version: text,
  game_version: text,
  process_id: number,
  instance_role: text,
  mcp_enabled: flag,
  mcp_url: text,
  play_running: flag,
  companion: section({ api_port: number, process_id: number }),
  companion_process_exited: flag,
  dual_launch_outcome: text,
  dual_status: text,
  compatibility: section({
    missing_members: list(z.object({ member: text, feature: text })),
    state_builder_faults: list(z.object({ section: text, active: flag })),
  }),
});

/** One collection of `/data`. */
export const dataSchema = z.array(
  z.object({
    id: z.string(),
    name: text,
    description: text,
    type: text,
    rarity: text,
    target: text,
    target_type: text,
    cost: number,
    is_x_cost: flag,
    star_cost: number,
    is_x_star_cost: flag,
    keywords: list(z.string()),
    vars: list(dynamicValue),
    upgrade: section({ description: text }),
    min_hp: number,
    max_hp: number,
    moves: list(z.object({ name: text })),
    options: list(z.object({ title: text, description: text })),
  }),
);

export const envelopeSchema = z.object({
  ok: z.boolean(),
  data: z.unknown().optional(),
  error: section({ code: z.string(), message: text }),
});

export const actionReplySchema = z.object({ status: text, message: text, state: z.unknown().optional() });

export type WireState = z.infer<typeof stateSchema>;
export type WireHealth = z.infer<typeof healthSchema>;
export type WireEntry = z.infer<typeof dataSchema>[number];
export type WireCard = z.infer<typeof card>;
export type WireRelic = z.infer<typeof relic>;
export type WirePotion = z.infer<typeof potion>;
export type WireCreature = z.infer<typeof creature>;
export type WirePile = z.infer<typeof pile>;
export type WireTargeting = z.infer<z.ZodObject<typeof targeting>>;
