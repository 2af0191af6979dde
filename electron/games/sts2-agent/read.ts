import type { Snapshot, WaitingFor } from '#shared/snapshot';
import type { Observation } from '../game';
import { parsePayload, toObservation } from '../observation';
import { Catalogue } from './catalogue';
import { combatMoves, readCombat } from './combat';
import { Items } from './items';
import { Memory } from './memory';
import { cardsView, lobbyScreen, mainMenu, modalScreen, playerMenu, unlockScreen } from './menus';
import { bundleScreen, rewardScreen, selectionScreen } from './offers';
import type { Draft, Reading, ScreenPart } from './reading';
import { chestScreen, eventScreen, mapScreen, restScreen, shopScreen, sphereScreen } from './rooms';
import { potionMoves, readMap, readPartners, readRun } from './run';
import { stateSchema, type WireState } from './wire';

const PLAYER_MENUS = `PAUSE_MENU SETTINGS COMPENDIUM CARD_LIBRARY RELIC_COLLECTION POTION_LAB BESTIARY STATS
  RUN_HISTORY CAPSTONE_SELECTION TIMELINE PATCH_NOTES FEEDBACK CARD_PILE CARD_INSPECT RELIC_INSPECT
  MULTIPLAYER_LOBBY`.split(/\s+/);

const SCREENS = new Map<string, (reading: Reading) => ScreenPart>([
  ['MAIN_MENU', mainMenu],
  ['CHARACTER_SELECT', lobbyScreen],
  ['MULTIPLAYER_LOAD', lobbyScreen],
  ['MAP', mapScreen],
  ['COMBAT', ({ state }) => ({ screen: state.combat ? 'combat' : 'transition' })],
  ['EVENT', eventScreen],
  ['SHOP', shopScreen],
  ['FAKE_MERCHANT', shopScreen],
  ['REST', restScreen],
  ['REWARD', rewardScreen],
  ['CHEST', chestScreen],
  ['CARD_SELECTION', selectionScreen],
  ['BUNDLE_SELECTION', bundleScreen],
  ['CRYSTAL_SPHERE', sphereScreen],
  ['MODAL', modalScreen],
  ['UNLOCK', unlockScreen],
  ['CARDS_VIEW', cardsView],
  ['GAME_OVER', () => ({ screen: 'transition' })],
  ...PLAYER_MENUS.map((name) => [name, playerMenu] as const),
]);

export function read(raw: unknown): Observation {
  return interpret(raw, parsePayload(stateSchema, raw), new Catalogue(), new Memory());
}

export function interpret(raw: unknown, state: WireState, catalogue: Catalogue, memory: Memory): Observation {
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
  const blocked = snapshot.waitingFor === 'player' || memory.hasVoted(snapshot);
  const moves = blocked ? [] : offered(screen === 'combat' && combat ? combatMoves(reading, combat) : drafts);
  // Potions alone never move the game on, so they are offered only beside a Move that does.
  if (moves.length > 0 && screen !== 'modal') moves.push(...offered(potionMoves(state, combat?.enemies)));
  if (!outcome) snapshot.waitingFor ??= waitingFor(snapshot, moves.length > 0);

  const observation = toObservation(raw, snapshot, moves);
  memory.saw(observation);
  return observation;
}

function readScreen(reading: Reading): ScreenPart {
  const { game_over, screen, available_actions } = reading.state;
  // A death can still be reported as a fight. Leaving this screen early loses unlocks, so it has no Moves.
  if (game_over) return { screen: 'gameOver', outcome: game_over.is_victory ? 'victory' : 'defeat' };
  const reader = SCREENS.get(screen === 'MAP' && available_actions.includes('end_turn') ? 'COMBAT' : screen);
  return reader?.(reading) ?? unknownScreen();
}

function unknownScreen(): ScreenPart {
  return { screen: 'unknown', moves: [{ action: { kind: 'proceed' }, request: { action: 'proceed' } }] };
}

function waitingFor({ screen, map, partners, lobby }: Snapshot, canMove: boolean): WaitingFor | undefined {
  const coop = partners !== undefined || lobby?.coop;
  // A vote can still be changed, so the map keeps its Moves.
  if (coop && screen === 'map' && map?.vote) return 'partner';
  if (canMove) return undefined;
  return coop && screen !== 'unknown' ? 'partner' : 'game';
}
