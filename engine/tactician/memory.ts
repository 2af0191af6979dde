import type { Option } from '#shared/decision';
import type { Action, Board } from '#shared/move';
import type { Coordinates, RoomKind, Screen, Snapshot } from '#shared/snapshot';
import { type FightSightings, noteSighting } from '../observe';
import { currentHp, health, movesOf, nodeAt, sameNode } from './board';

/** What a run remembers between decisions. Plain JSON, kept in the journal. */
export interface RunMemory {
  route?: Coordinates[];
  /** The kinds of its rooms, for mods that show the map only while it is open. */
  routeRooms?: RoomKind[];
  /** How things stood when the route was chosen. It is `forced` until it has met a fork. */
  routeBasis?: { act?: number; health: number; gold: number; forced: boolean; detour?: boolean };
  bossFloor?: number;
  /** The kind of the current room, for mods that don't tell an elite from a monster in a fight. */
  roomKind?: RoomKind;
  room: RoomMemory;
  fight?: FightMemory;
  /** One line for each recent fight, the latest last. */
  fights: string[];
  /** The model's reason for its latest addition to the deck. */
  plan?: string;
  /** What ended this run. */
  ending?: string;
  /** What ended the previous run on this seed. */
  lastAttempt?: string;
}

/** Forgotten on leaving the floor. */
interface RoomMemory {
  floor?: number;
  /** A skipped card reward may stay listed, so they are counted. */
  cardRewards?: { listed: number; settled: number; open: boolean };
  /** The shop items still to buy. Empty once the visit is over. */
  basket?: string[];
  /** The names of the rewards claimed, since one that is declined may stay listed. */
  claimed?: string[];
  /** Cards already chosen for a selection that is about to open. */
  picks?: string[];
}

interface FightMemory {
  enemies: string;
  kind?: string;
  startHp: number;
  hp: number;
  turn: number;
  potions: number;
  /** Cards played in this turn. */
  plays: number;
  /** What the enemies have shown so far. */
  sightings?: FightSightings;
  /** What was chosen for this turn, and the HP that it promised to leave. */
  chosen?: { aim: Option['aim']; hpAfter: number; kills: number };
}

const fightsKept = 3;
const longestPlan = 160;
/** Screens that may come and go in the middle of a fight or of its rewards. */
const interludes: Screen[] = ['selection', 'modal', 'playerMenu', 'transition', 'unknown'];

export function newMemory(lastAttempt?: RunMemory): RunMemory {
  return { room: {}, fights: [], ...(lastAttempt?.ending && { lastAttempt: lastAttempt.ending }) };
}

export function afterChoice(memory: RunMemory, board: Board, option: Option, reason?: string): RunMemory {
  const { snapshot } = board;
  const { steps, route, outcome, aim, gist } = option;
  let next = afterSeeing(memory, snapshot);
  const forced = movesOf(board, 'travel').length < 2;
  if (route && (!continues(route, next.route) || (!forced && routeIsStale(next, snapshot)))) {
    const routeBasis = {
      act: snapshot.run?.act,
      health: health(snapshot),
      gold: snapshot.run?.gold ?? 0,
      forced,
      detour: option.detour,
    };
    next = { ...next, route, routeRooms: gist?.kind === 'route' ? gist.rooms : undefined, routeBasis };
  }
  if (option.wholeVisit) {
    next = withRoom(next, { basket: steps.flatMap((step) => (step.kind === 'buy' ? [step.item] : [])) });
  }
  const picks = steps.flatMap((step) => (step.kind === 'selectCard' ? [step.card] : []));
  if (picks.length > 0) next = withRoom(next, { picks });
  if (next.fight && outcome) {
    const chosen = { aim, hpAfter: next.fight.hp - outcome.hpLost, kills: outcome.kills };
    next = { ...next, fight: { ...next.fight, chosen } };
  }
  if (reason && !snapshot.combat && steps.some(({ kind }) => kind === 'takeCard' || kind === 'takeBundle')) {
    next = { ...next, plan: reason.slice(0, longestPlan) };
  }
  return next;
}

export function afterSeeing(memory: RunMemory, snapshot: Snapshot): RunMemory {
  const next = noteBoss(noteRoom(noteEnemies(noteFight(memory, snapshot), snapshot), snapshot), snapshot);
  const act = snapshot.run?.act;
  const outdated = next.route && act !== undefined && act !== next.routeBasis?.act;
  return outdated
    ? { ...next, route: undefined, routeRooms: undefined, routeBasis: undefined, bossFloor: undefined }
    : next;
}

/** Whether so much has changed that the route is worth choosing again. */
export function routeIsStale({ routeBasis }: RunMemory, snapshot: Snapshot): boolean {
  if (!routeBasis || routeBasis.forced) return true;
  const richer = (snapshot.run?.gold ?? 0) - routeBasis.gold;
  return Math.abs(health(snapshot) - routeBasis.health) >= 0.2 || Math.abs(richer) >= 150;
}

export function floorsToBoss(memory: RunMemory, snapshot: Snapshot): number | undefined {
  const { bossFloor } = noteBoss(memory, snapshot);
  const floor = snapshot.run?.floor;
  return bossFloor !== undefined && floor !== undefined && bossFloor >= floor ? bossFloor - floor : undefined;
}

/** Some mods show the map only while it is open. */
function noteBoss(memory: RunMemory, { map, run }: Snapshot): RunMemory {
  const boss = map?.nodes.find(({ room }) => room === 'boss');
  if (!boss || !map?.current || run?.floor === undefined) return memory;
  const bossFloor = run.floor + boss.row - map.current.row;
  return bossFloor === memory.bossFloor ? memory : { ...memory, bossFloor };
}

function continues(route: Coordinates[], planned: Coordinates[] = []): boolean {
  return route.every((node, index) => sameNode(node, planned.at(index - route.length)));
}

function withRoom(memory: RunMemory, change: RoomMemory): RunMemory {
  return { ...memory, room: { ...memory.room, ...change } };
}

/** For a Move that is being sent, before what it leads to is seen. */
export function afterMove(memory: RunMemory, before: Snapshot, action: Action): RunMemory {
  const { room, fight } = memory;
  switch (action.kind) {
    case 'travel':
      return {
        ...memory,
        room: { floor: room.floor },

        roomKind: nodeAt(before.map, action)?.room,
      };
    case 'buy':
      // Free picks, as in a blitz shop, are chosen one at a time.
      if (before.shop?.items?.some(({ key, kind }) => key === action.item && kind === 'other')) {
        return withRoom(memory, { basket: undefined });
      }
      return room.basket
        ? withRoom(memory, { basket: room.basket.filter((key) => key !== action.item) })
        : memory;
    case 'claimReward': {
      const reward = before.rewards?.find(({ key }) => key === action.reward);
      return reward ? withRoom(memory, { claimed: [...(room.claimed ?? []), reward.name] }) : memory;
    }
    case 'close':
      return before.screen === 'shop' ? withRoom(memory, { basket: [] }) : memory;
    case 'selectCard':
      return room.picks?.includes(action.card)
        ? withRoom(memory, { picks: room.picks.toSpliced(room.picks.indexOf(action.card), 1) })
        : memory;
    case 'usePotion':
      if (!fight) return memory;
      return {
        ...memory,
        fight: { ...fight, potions: fight.potions + 1, chosen: withoutPotionAim(fight.chosen) },
      };
    case 'playCard':
      return fight ? { ...memory, fight: { ...fight, plays: fight.plays + 1 } } : memory;
    default:
      return memory;
  }
}

function withoutPotionAim(chosen: FightMemory['chosen']): FightMemory['chosen'] {
  return chosen?.aim === 'potion' ? { ...chosen, aim: undefined } : chosen;
}

function noteRoom(memory: RunMemory, snapshot: Snapshot): RunMemory {
  const { screen, run } = snapshot;
  if (run?.floor !== undefined && run.floor !== memory.room.floor) {
    return noteRoom({ ...memory, room: { floor: run.floor } }, snapshot);
  }
  if (interludes.includes(screen)) return memory;
  const known = memory.room.cardRewards;
  const { listed = 0, settled = 0, open = false } = known ?? {};
  if (screen === 'cardReward') {
    return open ? memory : withRoom(memory, { cardRewards: { listed, settled, open: true } });
  }
  if (screen === 'rewards') {
    const rows = snapshot.rewards?.filter(({ kind }) => kind === 'card').length ?? 0;
    if (!open && rows <= listed) return memory;
    const cardRewards = { listed: Math.max(listed, rows), settled: settled + Number(open), open: false };
    return withRoom(memory, { cardRewards });
  }
  // A look at the map leaves the rewards as they were.
  return known && screen !== 'map' ? withRoom(memory, { cardRewards: undefined }) : memory;
}

function noteFight(memory: RunMemory, snapshot: Snapshot): RunMemory {
  const { combat, screen } = snapshot;
  const { fight } = memory;
  if (combat && screen !== 'gameOver') {
    const { turn, kind } = combat;
    const { hp } = combat.player;
    if (!fight || turn < fight.turn) {
      const enemies = [...new Set(combat.enemies.map(({ name }) => name))].join(', ');
      return enemies
        ? { ...memory, fight: { enemies, kind, startHp: hp, hp, turn, potions: 0, plays: 0 } }
        : memory;
    }
    if (turn === fight.turn && hp === fight.hp) return memory;
    return {
      ...memory,
      fight: { ...fight, turn, hp, ...(turn > fight.turn && { plays: 0, chosen: undefined }) },
    };
  }
  if (fight && screen !== 'combat' && !interludes.includes(screen)) {
    const line = fightLine(fight, currentHp(snapshot) ?? fight.hp);
    const fights = [...memory.fights, line].slice(-fightsKept);
    return { ...noteEnding(memory, snapshot, line), fight: undefined, fights };
  }
  return noteEnding(memory, snapshot);
}

function noteEnemies(memory: RunMemory, snapshot: Snapshot): RunMemory {
  const { fight } = memory;
  const sightings = fight && noteSighting(fight.sightings, snapshot);
  return fight && sightings !== fight.sightings ? { ...memory, fight: { ...fight, sightings } } : memory;
}

function noteEnding(memory: RunMemory, { screen, outcome, run }: Snapshot, fight?: string): RunMemory {
  if (screen !== 'gameOver' || memory.ending) return memory;
  const floor = run?.floor ?? memory.room.floor;
  const where = floor === undefined ? '' : ` on floor ${floor}`;
  return { ...memory, ending: `${outcome ?? 'ended'}${where}${fight ? `, ${fight}` : ''}` };
}

function fightLine({ enemies, kind, startHp, turn, potions }: FightMemory, hp: number): string {
  const rank = kind && kind !== 'monster' ? ` (${kind})` : '';
  return `${enemies}${rank}: ${turn} turns, HP ${startHp}→${hp}${potions ? `, potions used: ${potions}` : ''}`;
}
