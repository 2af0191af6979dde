import type { Action } from '#shared/move';
import { Problem } from '#shared/notice';
import type { Combat, Run, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import type { Observation } from '../game';
import { EnemyKeys, keyPile } from '../keys';
import { parsePayload, toObservation } from '../observation';
import { idFromName } from '../screen-text';
import { moveIf, orWaiting, type ScreenReading, waiting } from '../screen-reading';
import { SelectionSource, selectionPurpose } from '../selection-purpose';
import { startMove } from './commands';
import { fightMoves, potionMoves, toCombat } from './fight';
import { characterId, CHARACTERS } from './ids';
import { seedCode } from './json';
import { CHOICE_SCREENS } from './screens';
import { EMPTY_SLOT, toCard, toPotion, toRelic } from './things';
import { stateSchema, type WireGame } from './wire';

/** The mod's buttons. `return` is left out: it only closes the map again. */
const BUTTONS: [command: string, action: Action][] = [
  ['confirm', { kind: 'confirm' }],
  ['proceed', { kind: 'proceed' }],
  ['skip', { kind: 'skip' }],
  ['cancel', { kind: 'skip' }],
  ['leave', { kind: 'close' }],
];

/** The parts of the mod's own message that are read without checking it first. */
export interface RawState {
  error?: string;
  ready_for_command?: boolean;
  game_state?: {
    choice_list?: string[];
    combat_state?: { draw_pile?: unknown[]; monsters?: { intent?: string; is_gone?: boolean }[] };
  };
}

export function readState(
  raw: unknown,
  enemyKeys = new EnemyKeys(),
  source = new SelectionSource(),
): Observation {
  const detail = (raw as RawState | null)?.error;
  if (typeof detail === 'string') throw new Problem({ message: { key: 'games.unreadable' }, detail });
  const {
    game_state: game,
    available_commands: commands,
    ready_for_command,
  } = parsePayload(stateSchema, raw);
  const fight = game?.screen_type === 'GAME_OVER' ? undefined : game?.combat_state;
  if (!fight) enemyKeys.reset();
  const combat = game && fight && toCombat(game, fight, enemyKeys);
  const reading = orWaiting(game ? runScreen(game, commands, combat) : menuScreen(commands));
  const { moves, ...shown }: ScreenReading = ready_for_command
    ? reading
    : { ...reading, waitingFor: 'game', moves: [] };
  const snapshot: Snapshot = { game: 'sts1', ...shown, run: game && toRun(game), combat };
  const { selection } = snapshot;
  if (selection?.purpose === 'unknown') {
    // The mod gives no prompt, and its flags are off on a grid for several cards.
    selection.source ??= source.id;
    const inHand = game?.screen_type === 'HAND_SELECT';
    selection.purpose = selectionPurpose({ source: selection.source, prompt: source.words, inHand });
  }
  source.see(snapshot);
  return toObservation(hideDrawOrder(raw as RawState), snapshot, moves);
}

/** The mod lists the draw pile in its true order, which a player can't see. */
function hideDrawOrder(raw: RawState): RawState {
  const combat = raw.game_state?.combat_state;
  if (!combat?.draw_pile) return raw;
  const draw_pile = combat.draw_pile
    .map((card) => JSON.stringify(card))
    .sort()
    .map((card) => JSON.parse(card) as unknown);
  return { ...raw, game_state: { ...raw.game_state, combat_state: { ...combat, draw_pile } } };
}

function toRun(game: WireGame): Run {
  const character = characterId(game.class);
  const known = CHARACTERS.find((id) => id === character);
  return {
    character,
    characterName: known && t(`mods.character.${known}`),
    seed: game.seed === undefined ? undefined : seedCode(game.seed),
    ascension: game.ascension_level,
    act: game.act,
    floor: game.floor,
    hp: game.current_hp,
    maxHp: game.max_hp,
    gold: game.gold,
    boss: game.act_boss === undefined ? undefined : { id: idFromName(game.act_boss), name: game.act_boss },
    deck: keyPile(game.deck.map(toCard)),
    relics: game.relics.map(toRelic),
    potions: game.potions.flatMap((potion, slot) =>
      potion.id === EMPTY_SLOT ? [] : { ...toPotion(potion, game), slot },
    ),
    potionSlots: game.potions.length,
  };
}

function menuScreen(commands: string[]): ScreenReading {
  if (!commands.includes('start')) return waiting('transition');
  const characters = CHARACTERS.map((id) => ({ id, name: t(`mods.character.${id}`), locked: false }));
  return {
    screen: 'menu',
    lobby: { coop: false, characters },
    moves: CHARACTERS.map((character, index) => ({ ...startMove({ character }), index })),
  };
}

function runScreen(game: WireGame, commands: string[], combat: Combat | undefined): ScreenReading {
  if (game.screen_type === 'GAME_OVER')
    return { screen: 'gameOver', outcome: game.screen_state.victory ? 'victory' : 'defeat', moves: [] };
  const potions = commands.includes('potion') ? potionMoves(game, combat) : [];
  if (combat && commands.includes('end'))
    return { screen: 'combat', moves: [...fightMoves(combat), ...potions] };

  const reading = CHOICE_SCREENS.get(game.screen_type)?.(game);
  if (!reading) {
    if (game.screen_type !== 'NONE') return { screen: 'unknown', moves: [] };
    return game.is_screen_up ? waiting('playerMenu', 'player') : waiting('transition');
  }
  const moves = [
    ...(commands.includes('choose') ? reading.moves : []),
    ...BUTTONS.flatMap(([button, action]) => moveIf(commands.includes(button), action, button.toUpperCase())),
  ];
  return {
    ...reading,
    moves: moves.length > 0 && reading.screen !== 'selection' ? [...moves, ...potions] : moves,
  };
}
