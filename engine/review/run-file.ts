// Reads the game's `.run` format. A part that is absent or has a new shape is left out, and the rest is kept.
import { z } from 'zod';
import { sumBy } from 'es-toolkit';
import { Problem } from '#shared/notice';
import type { Ending } from '#shared/review';
import type { RoomKind } from '#shared/snapshot';

export const NEWEST_SCHEMA = 10;

/** Each is several times the largest in real files. */
const RUN_LIMITS = { floors: 500, players: 32, entries: 2000 } as const;

const optional = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  schema.optional().catch(undefined);

const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  optional(z.array(optional(item))).transform((items = []) => items.filter((one) => one !== undefined));

const text = z.string().max(200);
/** `BASH` for `CARD.BASH`. */
const id = text.transform((full) => full.slice(full.indexOf('.') + 1));
const cause = optional(id.refine((bare) => bare !== 'NONE'));
const amount = optional(z.number().min(0).max(1e9));
/** A Steam id is rounded as it is parsed. It stays distinct enough to tell players apart, and is never shown. */
const playerId = optional(z.union([z.number(), text]).transform(Number));

const card = z
  .object({
    id,
    current_upgrade_level: amount,
    floor_added_to_deck: amount,
    enchantment: optional(z.object({ id, amount })),
  })
  .transform(({ id: cardId, current_upgrade_level = 0, floor_added_to_deck, enchantment }) => ({
    id: cardId,
    upgraded: current_upgrade_level > 0,
    floor: floor_added_to_deck,
    enchantment,
  }));

const picked = z.boolean().catch(false);

const floorStats = z.object({
  player_id: playerId,
  current_hp: amount,
  max_hp: amount,
  current_gold: amount,
  damage_taken: amount,
  card_choices: listOf(z.object({ card, was_picked: picked })),
  relic_choices: listOf(z.object({ choice: id, was_picked: picked })),
  potion_choices: listOf(z.object({ choice: id, was_picked: picked })),
  ancient_choice: listOf(z.object({ title: z.object({ key: text }), was_chosen: picked })),
  rest_site_choices: listOf(text),
  cards_gained: listOf(card),
  cards_removed: listOf(card),
  cards_transformed: listOf(z.object({ original_card: card, final_card: card })),
  cards_enchanted: listOf(z.object({ card })),
  upgraded_cards: listOf(id),
  downgraded_cards: listOf(id),
  relics_removed: listOf(id),
  potion_used: listOf(id),
  potion_discarded: listOf(id),
});

const mapPoint = z.object({
  map_point_type: optional(text),
  rooms: listOf(z.object({ room_type: optional(text), model_id: optional(id), turns_taken: amount })),
  player_stats: listOf(floorStats),
});

const belongings = z.object({
  deck: listOf(card),
  relics: listOf(z.object({ id, floor_added_to_deck: amount })),
  potions: listOf(z.object({ id })),
  max_potion_slot_count: optional(z.int().min(0).max(100)),
});

const details = z.object({
  schema_version: amount,
  build_id: optional(text),
  game_mode: optional(text),
  acts: listOf(id),
  seed: optional(z.union([text, z.number()]).transform(String)),
  start_time: optional(z.number().min(0).max(1e11)),
  run_time: amount,
  was_abandoned: picked,
  killed_by_encounter: cause,
  killed_by_event: cause,
});

/** Without these a run would be listed as something that it wasn't. */
const essentials = z.object({
  win: z.boolean(),
  ascension: z.int().min(0).max(1000).default(0),
  players: z.array(z.object({ id: playerId, character: id })).min(1),
  map_point_history: z.array(z.array(z.unknown())),
});

export type FileCard = { id: string } & Partial<z.infer<typeof card>>;
export type FloorStats = z.infer<typeof floorStats>;
export type FinalBelongings = z.infer<typeof belongings>;

/** What a list shows of a run. */
export interface RunHead {
  /** Unix seconds. */
  startTime?: number;
  seconds?: number;
  seed?: string;
  ascension: number;
  outcome: Ending;
  floor: number;
  players: { id?: number; character: string }[];
  killer?: string;
  mode?: 'daily' | 'custom';
}

export interface FileFloor {
  floor: number;
  act: number;
  room: RoomKind;
  event?: string;
  fight?: { encounter?: string; turns: number };
  /** In the order of the run's players. */
  stats: FloorStats[];
}

export interface RunFile extends RunHead {
  schema?: number;
  build?: string;
  acts: string[];
  floors: FileFloor[];
  /** Each player's, at the end. */
  belongings: FinalBelongings[];
}

const ROOMS = new Map<string | undefined, RoomKind>([
  ['monster', 'monster'],
  ['elite', 'elite'],
  ['boss', 'boss'],
  ['rest_site', 'rest'],
  ['shop', 'shop'],
  ['treasure', 'treasure'],
]);
const isFight = (room?: RoomKind): boolean => room === 'monster' || room === 'elite' || room === 'boss';

function refusal(json: unknown, error: z.ZodError): Problem {
  const has = (field: string): boolean => typeof json === 'object' && json !== null && field in json;
  if (has('floor_reached')) return new Problem({ message: { key: 'review.file.firstGame' } });
  if (!has('players') && !has('map_point_history'))
    return new Problem({ message: { key: 'review.file.notRun' } });
  if (has('rng') && !has('win')) return new Problem({ message: { key: 'review.file.unfinished' } });
  const field = error.issues[0]!.path.join('.');
  return new Problem({ message: { key: 'review.file.badField', params: { field } } });
}

function requireWithin(what: keyof typeof RUN_LIMITS, count: number): void {
  if (count > RUN_LIMITS[what])
    throw new Problem({ message: { key: `review.file.most.${what}`, params: { limit: RUN_LIMITS[what] } } });
}

function longestList(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  let longest = Array.isArray(value) ? value.length : 0;
  for (const part of Object.values(value)) longest = Math.max(longest, longestList(part));
  return longest;
}

/** Throws a Problem that says why it is no run that can be read. */
export function readRunHead(json: unknown): RunHead {
  const { data, error } = essentials.safeParse(json);
  if (error) throw refusal(json, error);
  const { win, ascension, players, map_point_history: acts } = data;
  const floor = sumBy(acts, (act) => act.length);
  requireWithin('floors', floor);
  requireWithin('players', players.length);
  const more = details.parse(json);
  const outcome = win ? 'victory' : more.was_abandoned ? 'abandoned' : 'defeat';
  return {
    startTime: more.start_time,
    seconds: more.run_time,
    seed: more.seed,
    ascension,
    outcome,
    floor,
    players,
    killer: outcome === 'defeat' ? (more.killed_by_encounter ?? more.killed_by_event) : undefined,
    mode: (['daily', 'custom'] as const).find((mode) => mode === more.game_mode),
  };
}

function readFloor(point: unknown, { players }: RunHead): Omit<FileFloor, 'floor' | 'act'> {
  const { map_point_type: type, rooms, player_stats: all } = mapPoint.catch(mapPoint.parse({})).parse(point);
  const fight = rooms.find(({ room_type }) => isFight(ROOMS.get(room_type)));
  return {
    room: type === 'ancient' ? type : (ROOMS.get(rooms[0]?.room_type ?? type) ?? 'unknown'),
    event: rooms.find(({ room_type }) => room_type === 'event')?.model_id,
    fight: fight && { encounter: fight.model_id, turns: fight.turns_taken ?? 0 },
    stats: players.map((player, at) => {
      // Ids that were edited away leave the order.
      const own = all.filter(({ player_id }) => player_id === player.id);
      return (own.length === 1 ? own[0] : all[at]) ?? floorStats.parse({});
    }),
  };
}

export function readRunFile(json: unknown): RunFile {
  const head = readRunHead(json);
  const { players, map_point_history: history } = json as {
    players: unknown[];
    map_point_history: unknown[][];
  };
  requireWithin('entries', longestList([players, history]));
  const { schema_version: schema, build_id: build, acts } = details.parse(json);
  const floors = history
    .flatMap((points, act) => points.map((point) => ({ point, act: act + 1 })))
    .map(({ point, act }, at) => ({ floor: at + 1, act, ...readFloor(point, head) }));
  return { ...head, schema, build, acts, floors, belongings: players.map((one) => belongings.parse(one)) };
}
