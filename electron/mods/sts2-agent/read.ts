import type { Snapshot, WaitingFor } from '#shared/snapshot';
import type { Observation } from '../game';
import { parsePayload, toObservation } from '../observation';
import { afterRunStep } from './after-run';
import { ModCatalogue } from './catalogue';
import { combatMoves, readCombat } from './combat';
import { Items } from './items';
import { Memory } from './memory';
import type { Draft } from './reading';
import { potionMoves, readMap, readPartners, readRun } from './run';
import { readScreen } from './screens';
import { stateSchema, type WireState } from './wire';

export function read(raw: unknown): Observation {
  return interpret(raw, parsePayload(stateSchema, raw), new ModCatalogue(), new Memory(0));
}

export function interpret(
  raw: unknown,
  state: WireState,
  catalogue: ModCatalogue,
  memory: Memory,
): Observation {
  const reading = { state, memory, items: new Items(catalogue, state.run?.deck ?? []) };
  const { moves: drafts = [], ...part } = readScreen(reading);
  const fighting =
    part.screen === 'combat' || (state.in_combat && !part.outcome && !part.rewards && !part.cards);
  const snapshot: Snapshot = {
    game: 'sts2',
    profile: state.native_profile_id ?? undefined,
    ...part,
    run: readRun(reading),
    combat: fighting ? readCombat(reading) : undefined,
    map: readMap(state),
    partners: readPartners(reading),
  };
  const offered = (moves: Draft[]): Draft[] =>
    moves.filter(({ request }) => state.available_actions.includes(request.action));

  const { screen, combat, outcome } = snapshot;
  if (memory.isLeftOver(snapshot)) snapshot.waitingFor = 'game';
  const blocked =
    snapshot.waitingFor === 'player' || snapshot.waitingFor === 'game' || memory.hasVoted(snapshot);
  const moves = blocked ? [] : offered(screen === 'combat' && combat ? combatMoves(reading, combat) : drafts);
  // Potions alone never move the game on, so they are offered only beside a Move that does.
  if (moves.length > 0 && screen !== 'modal') moves.push(...offered(potionMoves(state, combat?.enemies)));
  if (!outcome) snapshot.waitingFor ??= waitingFor(snapshot, moves.length > 0, memory);

  const observation = toObservation(raw, snapshot, moves, afterRunStep(state));
  memory.saw(observation);
  return observation;
}

function waitingFor(
  { screen, map, partners, lobby, combat }: Snapshot,
  canMove: boolean,
  memory: Memory,
): WaitingFor | undefined {
  const coop = partners !== undefined || lobby?.coop;
  // A vote can still be changed, so the map keeps its Moves.
  if (coop && screen === 'map' && map?.vote) return 'partner';
  if (canMove) return undefined;
  if (combat && !combat.endedTurn && memory.playIsResolving) return 'game';
  return coop && screen !== 'unknown' ? 'partner' : 'game';
}
