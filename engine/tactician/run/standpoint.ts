// From a real game's Snapshot to the player and the place that the run's model values.
import { sumBy } from 'es-toolkit';
import type { Coordinates, GameMap, MapNode, RoomKind, Snapshot } from '#shared/snapshot';
import { newPlayer } from '../../game';
import type { Card } from '../../game/fight';
import { characterIds, type Player } from '../../game/player';
import { actOf, encounterOf, observePlayer } from '../../observe';
import { characterOf } from '../../observe/player';
import { nodeAt, ranked, sameNode } from '../board';
import type { PlanContext } from '../context';
import { expectedLosses } from '../learned/expected-loss';
import { floorsToBoss, type RunMemory } from '../memory';
import { RunModel } from './chance';
import { withUsualFinds } from './losses';
import { type Path, pathFinder, upToBosses } from './paths';
import { type FightStakes, stakesFor } from './stakes';
import { shippedTuning } from './tuning';
import { ACTS, roomsAhead, usualPath, type Whereabouts } from './whereabouts';

export interface Standpoint {
  player: Player;
  model: RunModel;
}

/** A mod that doesn't report HP is taken to be somewhat hurt. */
const USUAL_HEALTH = 0.7;
/** What each floor is taken to have done to a deck that isn't listed. */
const UNLISTED = { cards: 0.45, removals: 0.08 };

const cardOrder = ({ def, upgraded, enchantment }: Card): string =>
  `${def.id} ${upgraded} ${enchantment?.id}`;

/** The deck is sorted, so that no value rests on its order. One that the mod doesn't list is taken to be usual. */
function playerIn(snapshot: Snapshot): Player {
  const { run, combat } = snapshot;
  const seen = observePlayer(snapshot) ?? newPlayer('IRONCLAD');
  const hp = run?.hp === undefined && !combat ? Math.round(USUAL_HEALTH * seen.maxHp) : seen.hp;
  const player = { ...seen, hp: Math.max(1, hp), maxHp: Math.max(1, hp, seen.maxHp) };
  const { deck } = newPlayer(characterIds.find((id) => id === seen.character.id) ?? 'IRONCLAD');
  const floor = run?.floor ?? 0;
  const basics = deck.filter((_, at) => at % 2 === 1 || at >= floor * UNLISTED.removals * 2);
  const relics = run?.relics ? 0 : floor * shippedTuning.relicsAFloor;
  const usual = withUsualFinds({ ...player, deck: basics }, floor * UNLISTED.cards, relics);
  const missing = seen.deck.length === 0 || run?.deckIsPartial ? usual.deck.slice(seen.deck.length) : [];
  return {
    ...usual,
    deck: [...seen.deck, ...missing].sort((a, b) => cardOrder(a).localeCompare(cardOrder(b), 'en')),
  };
}

/** A partner whose own game we don't see is taken to have a deck like ours. */
function partnerIn({ partners }: Snapshot, view: Snapshot | undefined, player: Player): Player | undefined {
  const seen = partners?.[0];
  if (!seen) return undefined;
  const partner = view?.run?.deck ? playerIn(view) : { ...player, character: characterOf(seen.character) };
  return seen.maxHp > 0 ? { ...partner, hp: Math.max(1, seen.hp), maxHp: seen.maxHp } : partner;
}

/** Every distinct path from each of the starts. */
export function pathsFrom(map: GameMap | undefined, starts: readonly Coordinates[]): Path<MapNode>[][] {
  const nodes = new Map(map?.nodes.map((node) => [`${node.row},${node.col}`, node]));
  const find = ({ row, col }: Coordinates): MapNode | undefined => nodes.get(`${row},${col}`);
  const from = pathFinder<MapNode>(
    ({ children = [], row }) =>
      children
        .flatMap((child) => find(child) ?? [])
        .filter((child) => child.row > row)
        .sort((a, b) => a.col - b.col),
    ({ room }) => room,
  );
  return starts.map(({ row, col }) => [...from(find({ row, col }) ?? { row, col, room: 'unknown' })]);
}

/** The route that was chosen, or else the best one, or else the usual rooms up to the boss. */
function roomsIn(
  snapshot: Snapshot,
  memory: RunMemory,
  player: Player,
  where: Whereabouts,
): readonly RoomKind[] {
  const { map, combat, run } = snapshot;
  const { act, ascension, bosses = [] } = where;
  const here = nodeAt(map, map?.current);
  const left = floorsToBoss(memory, snapshot);
  // In co-op each act is a floor shorter.
  const floor = where.floor + (where.partner && run?.floor !== undefined ? act : 0);
  if (combat?.kind === 'boss' || here?.room === 'boss' || left === 0) {
    const isFirst =
      bosses.length > 1
        ? encounterOf(snapshot)?.id === bosses[0]
        : roomsAhead({ ...where, floor }).length > 0;
    return isFirst && snapshot.game === 'sts2' ? upToBosses([], act, ascension).slice(1) : [];
  }
  const whole = (rooms: readonly RoomKind[]): RoomKind[] => upToBosses(rooms, act, ascension);
  const { route = [], routeRooms } = memory;
  const step = route.findIndex((node) => sameNode(node, map?.current));
  if (routeRooms && step >= 0) return whole(routeRooms.slice(step + 1));
  if (here?.children?.length) {
    const model = new RunModel(where);
    const paths = pathsFrom(map, here.children).flat();
    return whole(ranked(paths, ({ rooms }) => model.chance(player, whole(rooms)))[0]!.rooms);
  }
  if (left !== undefined) return whole((routeRooms ?? usualPath(act, 0)).slice(-left));
  const usual = roomsAhead({ ...where, floor });
  return usual.length === 0 && combat ? whole([]) : usual;
}

export function standpointOf(
  snapshot: Snapshot,
  context: Pick<PlanContext, 'memory' | 'partner'>,
): Standpoint {
  const { run } = snapshot;
  const player = playerIn(snapshot);
  const where: Whereabouts = {
    // The first game has twice as many levels.
    ascension: Math.min(10, Math.floor((run?.ascension ?? 0) / (snapshot.game === 'sts1' ? 2 : 1))),
    act: Math.min(ACTS, actOf(snapshot)),
    floor: run?.floor ?? 0,
    bosses: [run?.boss, run?.secondBoss].flatMap((boss) => boss?.id ?? []),
    partner: partnerIn(snapshot, context.partner, player),
  };
  return {
    player,
    model: new RunModel({ ...where, rooms: roomsIn(snapshot, context.memory, player, where) }),
  };
}

/** What the fight of this Snapshot puts at stake. */
export function stakesOf(snapshot: Snapshot, context: Pick<PlanContext, 'memory' | 'partner'>): FightStakes {
  const { player, model } = standpointOf(snapshot, context);
  const encounter = encounterOf(snapshot);
  const { normal } = model.prospect(player).acts[0]!.losses;
  const whole = encounter ? expectedLosses(player, model.where.ascension)(encounter) : normal;
  const enemies = snapshot.combat?.enemies ?? [];
  const total = sumBy(enemies, ({ maxHp }) => maxHp);
  const left = sumBy(enemies, ({ hp, alive }) => (alive ? hp : 0));
  return stakesFor(model, player, total > 0 ? (whole * left) / total : whole);
}
