import { type Action, type Board, findMove, type Move } from '#shared/move';
import { type Enemy, enemyName, type Snapshot } from '#shared/snapshot';
import { moveLabel } from '../mods/labels';
import { fold } from './forbidden';
import { CallRefused } from './agent-driver';

export type Args = Record<string, unknown>;

interface NamedAction {
  name: string;
  /** The first kind that is on offer is meant. */
  kinds: Action['kind'][];
  /** The argument that holds a Move's `index`. */
  index?: string;
  aliases: string[];
}

const action = (names: string, kinds: Action['kind'][], index?: string): NamedAction => {
  const [name = '', ...aliases] = names.split(' ');
  return { name, kinds, index, aliases };
};

/** The names that users of STS2MCP know, each followed by its tool names. They work on every mod. */
const ACTIONS = [
  action('play_card combat_play_card', ['playCard'], 'card_index'),
  action('end_turn combat_end_turn', ['endTurn']),
  action('use_potion', ['usePotion'], 'slot'),
  action('discard_potion', ['discardPotion'], 'slot'),
  action('choose_map_node map_choose_node map_vote', ['travel'], 'index'),
  action('claim_reward rewards_claim', ['claimReward'], 'index'),
  action('select_card_reward rewards_pick_card', ['takeCard'], 'card_index'),
  action('choose_event_option event_choose_option', ['eventOption', 'proceed'], 'index'),
  action('choose_rest_option rest_choose_option', ['restOption'], 'index'),
  action('shop_purchase', ['buy'], 'index'),
  action('select_relic relic_select claim_treasure_relic treasure_claim_relic', ['takeRelic'], 'index'),
  action('select_card deck_select_card combat_select_card', ['selectCard'], 'index'),
  action('select_bundle bundle_select', ['takeBundle'], 'index'),
  action(
    'confirm_selection deck_confirm_selection combat_confirm_selection confirm_bundle_selection bundle_confirm_selection',
    ['confirm'],
  ),
  action(
    'cancel_selection deck_cancel_selection skip_card_reward rewards_skip_card skip_relic_selection relic_skip cancel_bundle_selection bundle_cancel_selection',
    ['skip'],
  ),
  action('proceed proceed_to_map advance_dialogue event_advance_dialogue crystal_sphere_proceed', [
    'proceed',
    'close',
  ]),
  action('crystal_sphere_click_cell', ['divine']),
  action('open', ['open']),
  action('undo_end_turn combat_undo_end_turn crystal_sphere_set_tool other', ['other']),
];

const INDEX_NAMES = [
  'index',
  'card_index',
  'node_index',
  'reward_index',
  'option_index',
  'item_index',
  'relic_index',
  'bundle_index',
  'slot',
];

export const actionName = (name: string): string => name.trim().toLowerCase().replace(/^mp_/, '');

export function wholeNumber(value: unknown, name: string): number {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (!Number.isInteger(number)) throw new CallRefused(`${name} must be a whole number.`);
  return number as number;
}

/** `NIBBIT_1`: the id and the enemy's place among the living of its kind. */
export function entityId(enemies: readonly Enemy[], enemy: Enemy): string {
  return `${enemy.id}_${enemies.filter(({ id, alive }) => alive && id === enemy.id).indexOf(enemy)}`;
}

const targetOf = ({ action }: Move): string | undefined => ('target' in action ? action.target : undefined);

/** Of the Moves for one card or potion, the one aimed at `target`. A lone target needs no naming. */
export function aimAt(moves: Move[], target: unknown, { snapshot }: Board): Move | undefined {
  if (!moves.some(targetOf)) return moves[0];
  if (typeof target !== 'string' && typeof target !== 'number') {
    if (moves.length === 1) return moves[0];
    const atSelf = moves.find((move) => !targetOf(move));
    if (!atSelf) throw new CallRefused('That needs a target.');
    return atSelf;
  }
  // The mod's own way to name a target comes first.
  const native = moves.find(
    ({ request }) => typeof target === 'string' && (request as Args | null)?.target === target.trim(),
  );
  if (native) return native;
  const enemies = snapshot.combat?.enemies ?? [];
  const named = (...names: (string | undefined)[]): boolean =>
    names.some((name) => name && fold(name) === fold(String(target)));
  const key =
    enemies.find(
      (enemy) =>
        enemy.alive && String(target).trim().toUpperCase() === entityId(enemies, enemy).toUpperCase(),
    )?.key ??
    enemies.find((enemy, place) => enemy.alive && named(String(place), enemyName(enemies, enemy.key)))?.key ??
    snapshot.partners?.find((partner) => named(partner.key, partner.name))?.key;
  return key === undefined ? undefined : moves.find((move) => targetOf(move) === key);
}

/** The Move that a named action means on this board. */
export function resolveAction(name: string, args: Args, board: Board): Move {
  const move = name === 'menu_select' ? menuMove(args, board) : namedMove(name, args, board);
  if (!move) throw new CallRefused(`${name} ${JSON.stringify(args).slice(0, 200)} is not legal now.`);
  return move;
}

function namedMove(name: string, args: Args, board: Board): Move | undefined {
  const named = ACTIONS.find((candidate) => candidate.name === name || candidate.aliases.includes(name));
  if (!named) throw new CallRefused(`There is no action “${name}”.`);
  const kind = named.kinds.find((wanted) => board.moves.some(({ action }) => action.kind === wanted));
  const moves = board.moves.filter(({ action }) => action.kind === kind);
  if (kind === 'divine') {
    const [x, y] = [wholeNumber(args.x, 'x'), wholeNumber(args.y, 'y')];
    return moves.find(
      ({ action: a }) => a.kind === 'divine' && a.x === x && a.y === y && a.tool === (args.tool ?? a.tool),
    );
  }
  if (kind === 'other') {
    const option = args.option ?? args.tool ?? named.name;
    return findMove(moves, { kind, option: typeof option === 'string' ? option : '' });
  }
  // Leaving a finished event is its first option.
  if (kind === 'proceed' && named.index) return board.snapshot.screen === 'event' ? moves[0] : undefined;
  if (!named.index || !kind) return moves[0];
  const index = wholeNumber(
    [named.index, ...INDEX_NAMES].map((key) => args[key]).find((value) => value != null),
    named.index,
  );
  return aimAt(
    moves.filter((move) => move.index === index),
    args.target ?? args.target_index,
    board,
  );
}

function menuNames(action: Action): string[] {
  switch (action.kind) {
    case 'continueRun':
      return ['continue'];
    case 'newRun':
      return action.mode === 'standard' ? ['standard', 'singleplayer'] : [action.mode];
    case 'selectCharacter':
      return [action.character];
    case 'embark':
      return ['embark', 'confirm'];
    case 'close':
      return ['back'];
    default:
      return [];
  }
}

function menuMove({ option }: Args, { moves, snapshot }: Board): Move | undefined {
  if (typeof option !== 'string' || snapshot.screen === 'shop') return undefined;
  return moves.find(({ action }) => menuNames(action).map(fold).includes(fold(option)));
}

/** What is legal, as the calls that would make it: `play_card card_index=0 target=NIBBIT_0|NIBBIT_1: Strike`. */
export function legalCalls(moves: readonly Move[], { snapshot }: Board): string[] {
  const enemies = snapshot.combat?.enemies ?? [];
  const calls = new Map<string, { label?: string; targets: string[] }>();
  for (const move of moves) {
    const [call, label] = callFor(move, snapshot);
    if (!call) continue;
    const targets = calls.get(call)?.targets ?? [];
    const enemy = enemies.find(({ key }) => key === targetOf(move));
    const target = enemy ? entityId(enemies, enemy) : targetOf(move);
    calls.set(call, { label, targets: target ? [...targets, target] : targets });
  }
  return [...calls].map(
    ([call, { label, targets }]) =>
      `${call}${targets.length > 0 ? ` target=${targets.join('|')}` : ''}${label ? `: ${label}` : ''}`,
  );
}

function callFor(move: Move, snapshot: Snapshot): [call?: string, label?: string] {
  const { action, index } = move;
  if (action.kind === 'divine') return [`crystal_sphere_click_cell x y tool=${action.tool}`];
  if (action.kind === 'other') return [`other option=${action.option}`, move.label];
  const [option] = snapshot.screen === 'shop' ? [] : menuNames(action);
  if (option) return [`menu_select option=${option}`];
  const named = ACTIONS.findLast(({ kinds }) => kinds.includes(action.kind));
  const label = targetOf(move) ? moveLabel({ ...action, target: undefined } as Action, snapshot) : move.label;
  return [named?.index ? `${named.name} ${named.index}=${index}` : named?.name, label];
}
