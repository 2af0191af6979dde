// A prediction is one action, played in many of the worlds that a Snapshot may be.
import type { Prediction } from '#shared/decision';
import type { Action } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import {
  allCards,
  apply,
  creatureOf,
  type Fight,
  gainMaxHp,
  heal,
  type Hero,
  indexOf,
  Kind,
  kindOf,
  legalActions,
  questionOf,
} from '../game/fight';
import { Random } from '../game/random';
import { fightActionOf } from './fight/actions';
import { type FightBoard, readBoard, sampleBoard } from './fight/board';
import { hidesMove } from './fight/enemies';
import { workingRelics } from './player';
import { agreesWithPreview } from './preview-check';
import { isUnfilled, numbersIn } from './text/numbers';
import { observeRelic } from './things/relics';
import { isGuessed } from './things/standing';
import { unknownIn } from './unknown';

type Numbers = Omit<Prediction, 'certain'>;

/**
 * So many worlds have the likeliest of every secret, and give the numbers. As many again are sampled freely, and
 * each other possibility gets one, however unlikely it is.
 */
const WORLDS = 20;

/** The game shows a won fight only once these have acted, in this order. */
const afterVictory: Readonly<Record<string, (hero: Hero, size: number) => void>> = {
  MEAT_ON_THE_BONE: (hero, size) => heal(hero, hero.hp <= hero.maxHp / 2 ? size : 0),
  BURNING_BLOOD: heal,
  BLACK_BLOOD: heal,
  CHOSEN_CHEESE: gainMaxHp,
};

function collectVictory(hero: Hero, { game, run }: Snapshot): void {
  for (const [id, act] of Object.entries(afterVictory)) {
    const relic = workingRelics(run).find((one) => one.id === id);
    if (!relic) continue;
    const text = relic.text && !isUnfilled(relic.text) ? relic.text : '';
    const sizeIn = (wording: string): number | undefined => numbersIn(wording.replace(/\d+ ?%/, '')).at(-1);
    act(hero, sizeIn(text) ?? sizeIn(observeRelic(relic, game).def.text![0])!);
  }
}

interface Played {
  numbers: Numbers;
  /** It rests on a rule that is a guess, or on a selection. */
  isDoubtful: boolean;
}

function numbersOf(fight: Fight, { enemies }: FightBoard, { combat }: Snapshot): Numbers {
  const { hp, block } = fight.hero;
  const enemyHp = combat!.enemies.map((shown) => {
    const uid = enemies.find(({ enemy }) => enemy === shown)?.foe.uid;
    // Minions leave with their leader.
    return uid === undefined || fight.outcome === 'won' ? 0 : (creatureOf(fight, uid)?.hp ?? 0);
  });
  return { hp, block, enemyHp };
}

const areSame = (a: Numbers, b: Numbers): boolean =>
  a.hp === b.hp && a.block === b.block && a.enemyHp.every((hp, at) => hp === b.enemyHp[at]);

function playOut(
  board: FightBoard,
  snapshot: Snapshot,
  action: Action,
  fight: Fight,
  random: Random,
): Played | undefined {
  const chosen = fightActionOf(board, fight, action);
  if (chosen === undefined) return undefined;
  const { hand, potions, turn } = fight.hero;
  const used =
    kindOf(chosen) === Kind.card
      ? hand[indexOf(chosen)]
      : kindOf(chosen) === Kind.potion
        ? potions[indexOf(chosen)]
        : undefined;
  const holdsGuess = hand.some(
    (card) => isGuessed(card) && (card.type === 'status' || card.type === 'curse' || card.held.length > 0),
  );
  const mayPlayGuess = allCards(fight.hero).some(isGuessed);
  if (action.kind === 'endTurn') for (const hero of fight.heroes) hero.done = true;
  apply(fight, chosen);
  // The game stops at a selection, unless there is nothing to choose between.
  const atSelection = questionOf(fight) ? numbersOf(fight, board, snapshot) : undefined;
  while (questionOf(fight)) apply(fight, random.pick(legalActions(fight))!);
  if (fight.outcome === 'won') collectVictory(fight.hero, snapshot);
  const numbers = numbersOf(fight, board, snapshot);
  const isDoubtful =
    (used !== undefined && isGuessed(used)) ||
    (fight.autoPlays > 0 && mayPlayGuess) ||
    (fight.hero.turn > turn && holdsGuess) ||
    (atSelection !== undefined && !areSame(atSelection, numbers));
  return { numbers: action.kind === 'endTurn' ? numbers : (atSelection ?? numbers), isDoubtful };
}

/** Whether something that we can't follow may act on any move. */
function hasBlindSpot(snapshot: Snapshot, { fight }: FightBoard): boolean {
  const { game, run, combat } = snapshot;
  const { powers, pets, arrows, melody } = combat!.player;
  return (
    !powers ||
    (arrows ?? melody) !== undefined ||
    (!pets && fight.hero.osty !== undefined) ||
    workingRelics(run).some((relic) => isGuessed(observeRelic(relic, game).def)) ||
    unknownIn(snapshot).some(({ kind }) => kind === 'power' || kind === 'orb' || kind === 'enchantment')
  );
}

/** Whether the enemies' turn may bring what no intent shows. */
function hidesEnemyTurn({ partners = [] }: Snapshot, { enemies }: FightBoard): boolean {
  // A partner who is still playing may change what the enemies do.
  if (partners.some(({ alive, endedTurn }) => alive && !endedTurn)) return true;
  // Some mods don't list a beaten enemy that will return.
  if (enemies.length === 0) return true;
  return enemies.some(hidesMove);
}

/** More actions than any real board has. Each is then played in one world, and none is certain. */
const MOST_ACTIONS = 200;

function worldsOf(board: FightBoard, random: Random): Fight[] {
  const several = (of: FightBoard): Fight[] => Array.from({ length: WORLDS }, () => sampleBoard(of, random));
  return [
    ...several({ ...board, secrets: [] }),
    ...several(board),
    ...board.secrets.flatMap((secret) =>
      secret.slice(1).map((possibility) => sampleBoard(board, random, possibility)),
    ),
  ];
}

/** Undefined outside a fight, and for an action that is no card, potion or end of turn in it. */
export function predictEach(snapshot: Snapshot, actions: readonly Action[]): (Prediction | undefined)[] {
  const board = readBoard(snapshot);
  if (!board) return actions.map(() => undefined);
  const random = Random.from(0);
  const isCrowded = actions.length > MOST_ACTIONS;
  const worlds = isCrowded ? [sampleBoard({ ...board, secrets: [] }, random)] : worldsOf(board, random);
  const isClear = !isCrowded && !hasBlindSpot(snapshot, board);
  return actions.map((action) => {
    const picks = random.clone();
    const endings = worlds.map((world) => playOut(board, snapshot, action, world.clone(), picks));
    if (!endings.every((ending) => ending !== undefined)) return undefined;
    const likeliest = endings.slice(0, WORLDS).map(({ numbers }) => numbers);
    const count = (numbers: Numbers): number => likeliest.filter((other) => areSame(other, numbers)).length;
    const commonest = likeliest.reduce((a, b) => (areSame(a, b) || count(a) >= count(b) ? a : b));
    const certain =
      isClear &&
      endings.every(({ numbers, isDoubtful }) => !isDoubtful && areSame(numbers, commonest)) &&
      !(action.kind === 'endTurn' && hidesEnemyTurn(snapshot, board)) &&
      agreesWithPreview(snapshot, action, commonest.enemyHp);
    return { certain, ...commonest };
  });
}

export function predict(snapshot: Snapshot, action: Action): Prediction | undefined {
  return predictEach(snapshot, [action])[0];
}
