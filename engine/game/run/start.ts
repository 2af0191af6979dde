// Making a run: from its beginning, or at a given point from what is known of it.
import { newPlayer } from '..';
import type { ActId, Fight, Selector } from '../fight';
import type { CharacterId, Player } from '../player';
import { Random } from '../random';
import { ACT_IDS, BASE_UNKNOWN_ODDS } from './acts';
import { ASCENSION } from './ascension';
import { newCard } from './belongings';
import { EVENTS } from './events';
import type { ActMap } from './map';
import type { Outcome } from './outcomes';
import { advance } from './play';
import { LOWEST_RARE_BONUS } from './random-cards';
import { schedule, type Climber, type RoomKind, type Run, type Screen } from './state';
import { clearAgendas, enterAct, layOutAct, openEvent, openRoom } from './travel';

export interface RunSettings {
  seed: number | string;
  /** From 0 to 10. */
  ascension?: number;
  /** The run is won with this act's boss: 1 to 3. */
  acts?: number;
  /** Answers selections in fights at once, so that they never stop for one. */
  selector?: Selector;
}

function startingPlayer(id: CharacterId, ascension = 0): Player {
  const player = newPlayer(id);
  if (ascension >= ASCENSION.tightBelt) player.potions = player.potions.slice(1);
  if (ascension >= ASCENSION.cursedStart) player.deck = [...player.deck, newCard('ASCENDERS_BANE')];
  // Neow heals the party from nothing, so from ascension 2 it starts short of full.
  player.hp = 0;
  return player;
}

function requireWithin(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new RangeError(`A run's ${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

/** A run before its first act. */
function emptyRun(
  { seed, ascension = 0, acts = ACT_IDS.length, selector }: RunSettings,
  players: readonly Player[],
): Run {
  requireWithin('number of players', players.length, 1, 2);
  requireWithin('ascension', ascension, 0, 10);
  requireWithin('number of acts', acts, 1, ACT_IDS.length);
  return {
    seed: String(seed),
    random: Random.from(seed),
    ascension,
    lastAct: acts,
    selector,
    climbers: players.map((player) => ({
      player: { ...player },
      agenda: [],
      vote: undefined,
      potionChance: 0.4,
      rareBonus: LOWEST_RARE_BONUS,
      removalsBought: 0,
      relicsSeen: [],
      wax: [],
      stored: [],
    })),
    act: 1,
    actId: 'OVERGROWTH',
    floor: 0,
    map: [],
    path: [],
    bosses: [],
    room: 'ancient',
    event: undefined,
    fight: undefined,
    encountersMet: [],
    eventsMet: [],
    eventsPassed: [],
    unknownOdds: BASE_UNKNOWN_ODDS,
    chestsOpened: 0,
    marked: [],
    result: undefined,
  };
}

/** The party stands before Neow. */
export function newRun(settings: RunSettings & { characters: readonly CharacterId[] }): Run {
  const run = emptyRun(
    settings,
    settings.characters.map((id) => startingPlayer(id, settings.ascension)),
  );
  enterAct(run, 1);
  advance(run);
  return run;
}

type RunMemory = Pick<
  Run,
  'encountersMet' | 'eventsMet' | 'eventsPassed' | 'unknownOdds' | 'chestsOpened' | 'marked'
>;
type ClimberMemory = Omit<Climber, 'player' | 'agenda' | 'vote'>;

/** What is not given is drawn from the seed, or starts as in a new act. */
export interface RunParts extends RunSettings {
  players: readonly Player[];
  act: number;
  actId?: ActId;
  floor: number;
  map?: ActMap;
  /** The nodes entered in this act, or only the last. Without it, a node of the floor's row is taken. */
  path?: readonly number[];
  bosses?: readonly string[];
  /** The kind of room that the party is in, where the map doesn't tell. */
  room?: RoomKind;
  /** The room's event or ancient. */
  event?: string;
  /**
   * What the party faces. `room` opens the room or its event afresh. A list holds screens as they were
   * seen, or outcomes such as `page('LINGER')`, for the first player unless the party decides them
   * together. A fight's heroes must be `players`, with the same relics. By default the party is on the map.
   */
  facing?: 'room' | Fight | readonly (Screen | Outcome)[];
  memory?: Partial<RunMemory>;
  climbers?: readonly Partial<ClimberMemory>[];
}

/** The first floor of each act, alone. In co-op each act is a floor shorter. */
const FIRST_FLOORS = [1, 18, 34];

function nodeOfFloor({ act, floor, map, climbers, random }: Run): number {
  const first = FIRST_FLOORS[act - 1]! - (climbers.length > 1 ? act - 1 : 0);
  const row = Math.max(0, Math.min(floor - first, map.at(-1)!.row));
  return random.pick(map.flatMap((node, at) => (node.row === row ? [at] : []))) ?? 0;
}

export function runAt(parts: RunParts): Run {
  const { act, event, facing = [] } = parts;
  const run = emptyRun(parts, parts.players);
  requireWithin('act', act, 1, run.lastAct);
  if (event !== undefined && facing === 'room' && !Object.hasOwn(EVENTS, event))
    throw new RangeError(`There is no event ${event}.`);
  layOutAct(run, act, parts.actId);
  run.floor = parts.floor;
  run.map = parts.map ?? run.map;
  run.bosses = [...new Set([...(parts.bosses ?? []), ...run.bosses])].slice(0, run.bosses.length);
  run.path = parts.path?.length ? parts.path : [nodeOfFloor(run)];
  Object.assign(run, parts.memory);
  run.climbers.forEach((climber, at) => Object.assign(climber, parts.climbers?.[at]));
  const { kind } = run.map[run.path.at(-1)!]!;
  run.room = parts.room ?? (kind === 'unknown' || (event && kind !== 'ancient') ? 'event' : kind);
  run.event = event;
  clearAgendas(run);
  if (facing === 'room') {
    if (event === undefined) openRoom(run);
    else openEvent(run, event);
  } else if ('heroes' in facing) {
    run.fight = facing;
    for (const climber of run.climbers)
      schedule(climber, [{ kind: 'battle', encounter: facing.setting.encounter?.id ?? '' }]);
  } else {
    const together =
      EVENTS[event ?? '']?.shared || facing.some((step) => ['battle', 'fight', 'chest'].includes(step.kind));
    for (const climber of run.climbers.slice(0, together ? undefined : 1)) schedule(climber, facing);
  }
  advance(run);
  return run;
}
