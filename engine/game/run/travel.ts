// Moving the party: up the map, into a room, and on to the next act.
import { Random } from '../random';
import {
  ACT_IDS,
  BASE_UNKNOWN_ODDS,
  drawAncient,
  drawBosses,
  drawEvent,
  drawMap,
  drawUnknownRoom,
  nextEncounters,
} from './acts';
import { ASCENSION } from './ascension';
import { counterOf, owns, setCounter } from './belongings';
import { EVENTS } from './events';
import { restoreHp } from './gains';
import { page } from './outcomes';
import { cardsInUnknownRoom } from './quests';
import { askRelics } from './relics/standing';
import { openChest } from './rooms/chest';
import { openRestSite } from './rooms/options';
import { openShop } from './rooms/shop';
import { schedule, type Climber, type RoomKind, type Run, type ScreenOf, type ScreenRules } from './state';

const FLIGHTS = 3;

/** Each floor and each act has luck of its own, so two ways of playing one seed meet much the same rooms. */
function reseed(run: Run, place: string): void {
  run.random = Random.from(`${run.seed} ${place}`);
}

/** Winged Boots reach the whole of the next row. */
export function reachableNodes({ map, path }: Run, { player }: Climber): readonly number[] {
  const here = map[path.at(-1)!]!;
  if (!owns(player, 'WINGED_BOOTS') || counterOf(player, 'WINGED_BOOTS') >= FLIGHTS) return here.next;
  return map.flatMap(({ row }, node) => (row === here.row + 1 ? [node] : []));
}

export function openEvent(run: Run, id: string): void {
  run.event = id;
  run.eventsMet = [...run.eventsMet, id];
  for (const climber of run.climbers) schedule(climber, [EVENTS[id]!.opens ?? page('INITIAL')]);
}

export function openRoom(run: Run): void {
  const { room, climbers } = run;
  switch (room) {
    case 'ancient':
      return openEvent(run, drawAncient(run));
    case 'event':
      return openEvent(run, drawEvent(run));
    case 'shop':
      return climbers.forEach((climber) => openShop(run, climber));
    case 'rest':
      return climbers.forEach((climber) => openRestSite(run, climber));
    case 'treasure':
      return openChest(run);
    default: {
      const isSecondBoss = run.bosses.length > 1 && run.path.at(-1) === run.map.length - 1;
      const encounter =
        room === 'boss' ? run.bosses[isSecondBoss ? 1 : 0]! : run.random.pick(nextEncounters(run, room))!;
      if (room !== 'boss') run.encountersMet = [...run.encountersMet, encounter];
      for (const climber of climbers) schedule(climber, [{ kind: 'battle', encounter }]);
    }
  }
}

/** Leaves each player with only the way on, of which the last boss has none. */
export function clearAgendas(run: Run): void {
  const goesOn = run.map[run.path.at(-1)!]!.next.length > 0;
  for (const climber of run.climbers) {
    climber.agenda = goesOn ? [{ kind: 'map' }] : [];
    climber.vote = undefined;
  }
}

function enterNode(run: Run, node: number): void {
  run.floor++;
  reseed(run, `floor ${run.floor}`);
  const { kind } = run.map[node]!;
  const room: RoomKind = kind === 'unknown' ? drawUnknownRoom(run, node) : kind;
  run.room = room;
  run.event = undefined;
  run.path = [...run.path, node];
  clearAgendas(run);
  openRoom(run);
  for (const climber of run.climbers)
    schedule(climber, [
      ...(kind === 'unknown' ? cardsInUnknownRoom(climber.player) : []),
      ...askRelics(run, climber, (rules, holding) => rules.enterRoom?.(holding)),
    ]);
}

/** Sets the act's name, map and bosses, and forgets what held only for the act before. */
export function layOutAct(
  run: Run,
  act: number,
  actId = Random.from(`${run.seed} name`).pick(ACT_IDS[act - 1]!)!,
): void {
  reseed(run, `act ${act}`);
  run.act = act;
  run.actId = actId;
  run.bosses = drawBosses(run);
  run.map = drawMap(run);
  run.path = run.encountersMet = run.eventsPassed = run.marked = [];
  run.unknownOdds = BASE_UNKNOWN_ODDS;
}

/** The act's ancient heals the party, and makes an offer. */
export function enterAct(run: Run, act: number): void {
  layOutAct(run, act);
  const share = run.ascension >= ASCENSION.wearyHealing ? 0.8 : 1;
  for (const { player } of run.climbers) restoreHp(player, (player.maxHp - player.hp) * share);
  enterNode(run, 0);
}

export const MAP: ScreenRules<ScreenOf<'map'>> = {
  actions: (run, climber) => reachableNodes(run, climber).map((node) => ({ kind: 'travel', node })),
  act(run, { player }, _screen, action) {
    if (action.kind !== 'travel') return;
    if (!run.map[run.path.at(-1)!]!.next.includes(action.node))
      setCounter(player, 'WINGED_BOOTS', counterOf(player, 'WINGED_BOOTS') + 1);
    enterNode(run, action.node);
  },
};
