// What an act holds: its map, its bosses, and the encounter, event or ancient that comes next.
import { rulebook } from '../content';
import type { ActId } from '../fight';
import type { Random } from '../random';
import { ASCENSION } from './ascension';
import { hasCard, owns } from './belongings';
import { encounterPool } from './catalogue';
import { bell } from './chance';
import { ROOM_EVENTS } from './events';
import { ANCIENTS } from './events/ancients';
import { newMap, type ActMap } from './map';
import type { RoomKind, Run, UnknownOdds } from './state';

interface ActRules {
  /** Alone. Co-op has one fewer. */
  rows: number;
  easyFights: number;
  rests: (random: Random) => number;
}

const FIRST_ACT: ActRules = { rows: 15, easyFights: 3, rests: (random) => bell(random, 7, 6, 7) };
const ACTS: Record<ActId, ActRules> = {
  OVERGROWTH: FIRST_ACT,
  UNDERDOCKS: FIRST_ACT,
  HIVE: { rows: 14, easyFights: 2, rests: (random) => bell(random, 6, 6, 7) },
  GLORY: { rows: 13, easyFights: 2, rests: (random) => 5 + random.int(2) },
};

export const ACT_IDS: readonly (readonly ActId[])[] = [['OVERGROWTH', 'UNDERDOCKS'], ['HIVE'], ['GLORY']];
export const BASE_UNKNOWN_ODDS: UnknownOdds = { monster: 0.1, treasure: 0.02, shop: 0.03 };

const anyone = (run: Run, test: typeof owns, id: string): boolean =>
  run.climbers.some(({ player }) => test(player, id));
const bossCount = (run: Run): number =>
  run.act === ACT_IDS.length && run.ascension >= ASCENSION.twoBosses ? 2 : 1;

export function drawMap(run: Run): ActMap {
  const { rows, rests } = ACTS[run.actId];
  const plan = {
    rows: rows - (run.climbers.length > 1 ? 1 : 0),
    rests: rests(run.random),
    elites: run.ascension >= ASCENSION.moreElites ? 8 : 5,
    unknowns: bell(run.random, 12, 10, 14) - (run.act > 1 ? 1 : 0),
    bosses: bossCount(run),
    oneChest: run.act === 2 && anyone(run, hasCard, 'SPOILS_MAP'),
  };
  return newMap(plan, run.random);
}

export const drawBosses = (run: Run): string[] =>
  run.random.sample(encounterPool(run.actId, 'boss'), bossCount(run));

/** Darv takes the place of an act's own ancient now and then, but never twice in a run. */
export function drawAncient(run: Run): string {
  const darv = [0, 1 / 8, 1 / 14][run.act - 1]!;
  if (!run.eventsMet.includes('DARV') && run.random.chance(darv)) return 'DARV';
  return run.random.pick(
    Object.keys(ANCIENTS).filter((id) => id !== 'DARV' && ANCIENTS[id]!.acts.includes(run.act)),
  )!;
}

const tagsOf = (encounter: string): readonly string[] => [
  encounter,
  ...(rulebook.encounters.find(encounter)?.tags ?? []),
];

/** The encounters that the next fight of this kind may be. A pool is used up before any comes again. */
export function nextEncounters(run: Run, room: 'monster' | 'elite'): readonly string[] {
  const elites = encounterPool(run.actId, 'elite');
  const met = run.encountersMet.filter((id) => elites.includes(id) === (room === 'elite'));
  const pool =
    room === 'elite'
      ? elites
      : encounterPool(run.actId, met.length < ACTS[run.actId].easyFights ? 'weak' : 'normal');
  const fromPool = met.filter((id) => pool.includes(id));
  const thisRound = fromPool.slice(fromPool.length - (fromPool.length % pool.length));
  const left = pool.filter((id) => !thisRound.includes(id));
  const last = tagsOf(met.at(-1) ?? '');
  const different = left.filter((id) => !tagsOf(id).some((tag) => last.includes(tag)));
  return different.length > 0 ? different : left;
}

/** Events come in a shuffled order, once in a run. One whose conditions fail goes to the back. */
export function drawEvent(run: Run): string {
  if (run.act === 3 && anyone(run, hasCard, 'LANTERN_KEY')) return 'WAR_HISTORIAN_REPY';
  const ofAct = Object.keys(ROOM_EVENTS).filter((id) =>
    ROOM_EVENTS[id]!.acts.some((act) => act === run.act || act === run.actId),
  );
  const holds = (id: string): boolean =>
    run.climbers.every(({ player }) => ROOM_EVENTS[id]!.needs?.(player, run) ?? true);
  const unmet = ofAct.filter((id) => !run.eventsMet.includes(id));
  for (const id of run.random.sample(unmet, unmet.length)) {
    if (run.eventsPassed.includes(id)) continue;
    if (holds(id)) return id;
    run.eventsPassed = [...run.eventsPassed, id];
  }
  return unmet.find(holds) ?? run.random.pick(ofAct.filter(holds))!;
}

/** A kind that doesn't come grows likelier, and one that comes starts again. Call it before leaving the last room. */
export function drawUnknownRoom(run: Run, node: number): RoomKind {
  if (
    (run.act === 2 && anyone(run, owns, 'GOLDEN_COMPASS')) ||
    (run.act === 3 && anyone(run, hasCard, 'LANTERN_KEY'))
  )
    return 'event';
  const nearShop = run.room === 'shop' || run.map[node]!.next.every((next) => run.map[next]!.kind === 'shop');
  const barred = { monster: anyone(run, owns, 'JUZU_BRACELET'), treasure: false, shop: nearShop };
  const odds = { ...run.unknownOdds };
  let roll = run.random.fraction();
  let room: RoomKind = 'event';
  for (const kind of ['monster', 'treasure', 'shop'] as const) {
    if (barred[kind]) continue;
    roll -= odds[kind];
    if (room === 'event' && roll < 0) room = kind;
    odds[kind] = (room === kind ? 0 : odds[kind]) + BASE_UNKNOWN_ODDS[kind];
  }
  run.unknownOdds = odds;
  return room;
}
