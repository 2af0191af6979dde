// Finds the distinct ways to play one turn, in one sampled world.
import {
  actorOf,
  costOf,
  type Creature,
  type Fight,
  type FightAction,
  type Held,
  type Hero,
  indexOf,
  Keyword,
  Kind,
  kindOf,
  legalActions,
  takeAction,
} from '../../game/fight';
import { hashOfCards } from '../learned/card-inputs';
import type { Judge } from './judge';

/** Some plays of a turn, and the state after them. */
export interface TurnNode {
  readonly fight: Fight;
  readonly parent: TurnNode | undefined;
  readonly action: FightAction;
  readonly plays: number;
  /** The first node on the way here whose play drew, rolled or asked for something. */
  reveal: TurnNode | undefined;
  /** What the way here costs beyond its state. */
  readonly toll: number;
  /** If the turn ends here. */
  value: number;
  /** The value with a guess at what can still be played. */
  promise: number;
}

export interface TurnRules {
  /** How many nodes of each length are played on from. */
  width: number;
  /** Cards and potions that are out of the question are Infinity. */
  tollOf: (fight: Fight, action: FightAction, plays: number) => number;
  /** Whether what follows a play must be planned anew. `noticed` says that it drew, rolled or asked. */
  reveals?: (fight: Fight, action: FightAction, noticed: boolean) => boolean;
}

/** Of two lines that come to the same, the shorter is better. It also ends a loop that gains nothing. */
const PLAY_TOLL = 0.01;
const MOST_PLAYS = 16;
/** The beam narrows where each of its nodes has more children than this. */
const USUAL_CHILDREN = 20;
/** More than any real hand has. Beyond it, the first cards are played first. */
const MOST_ACTIONS = 150;

const mix = (hash: number, value: number): number => {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
};

function hashOfTraits(traits: readonly Held[]): number {
  let hash = 0;
  for (let at = 0; at < traits.length; at++) {
    const { trait, amount, memo } = traits[at]!;
    hash = (hash + mix(mix(trait.serial + 1, amount << 10), memo)) | 0;
  }
  return hash;
}

function hashOfBody(start: number, { hp, block, powers, relics }: Creature): number {
  return mix(mix(start, hp + (block << 16)), (hashOfTraits(powers) + hashOfTraits(relics)) | 0);
}

function hashOf({ heroes, foes }: Fight): number {
  let hash = 1;
  for (let at = 0; at < heroes.length; at++) {
    const hero = heroes[at]!;
    hash = mix(hashOfBody(hash, hero), hashOfCards(hero.hand));
    hash = mix(
      hash,
      hero.energy + (hero.stars << 6) + (hero.draw.length << 13) + (hero.discard.length << 20),
    );
    hash = mix(hash, (hero.osty?.hp ?? 0) + (hero.orbSlots << 12) + (hero.exhaust.length << 16));
    for (const { id, evoke } of hero.orbs) hash = mix(hash, id.charCodeAt(0) + (evoke << 8));
    for (const potion of hero.potions) hash = mix(hash, potion ? 1 : 2);
  }
  for (let at = 0; at < foes.length; at++) hash = mix(hashOfBody(hash, foes[at]!), foes[at]!.uid);
  return hash >> 1;
}

/** In plays of one energy, what the hand could still do. */
function spareOf(hero: Hero): number {
  if (hero.done) return 0;
  let costs = 0;
  let free = 0;
  for (const card of hero.hand) {
    if (card.keywords & Keyword.unplayable) continue;
    const cost = costOf(hero, card);
    if (cost === 0) free++;
    else if (cost <= hero.energy) costs += cost;
  }
  return Math.min(hero.energy, costs) + 0.5 * free + 0.1 * Math.min(hero.energy, costs - hero.energy, 5);
}

function spareIn({ hero, partner }: Fight): number {
  return spareOf(hero) + (partner === undefined ? 0 : spareOf(partner));
}

/** The same card stands earlier in the hand. */
function isRepeat(fight: Fight, action: FightAction): boolean {
  if (kindOf(action) !== Kind.card) return false;
  const { hand } = fight.heroes[actorOf(action)]!;
  return hand.indexOf(hand[indexOf(action)]!) < indexOf(action);
}

function cardsSeen({ hero, partner }: Fight): number {
  return hero.tally.drawn + (partner?.tally.drawn ?? 0);
}

/** Takes an action, and says whether that showed the players something that they couldn't have known. */
export function actAndNotice(fight: Fight, action: FightAction, judge: Judge): boolean {
  const dice = fight.random.state;
  const seen = cardsSeen(fight);
  const selections = judge.selections;
  const { tally, draw } = fight.heroes[actorOf(action)]!;
  const created = tally.created;
  const drawPile = draw.length;
  takeAction(fight, action);
  const hero = fight.heroes[actorOf(action)]!;
  const tookFromPile = hero.draw.length < drawPile || fight.autoPlays > 0;
  // A new card has no key in the game's state yet, so a play of it can't be named in advance.
  const made = tally.created > created;
  return (
    tookFromPile ||
    made ||
    fight.random.state !== dice ||
    cardsSeen(fight) > seen ||
    judge.selections > selections
  );
}

/** Every distinct node that a beam search reaches. The first is the root. `root` must have the judge's selector. */
export function searchTurn(root: Fight, judge: Judge, { width, tollOf, reveals }: TurnRules): TurnNode[] {
  const value = judge.valueOfEnding(root);
  const start: TurnNode = {
    fight: root,
    parent: undefined,
    action: 0,
    plays: 0,
    reveal: undefined,
    toll: 0,
    value,
    promise: value,
  };
  const nodes = [start];
  const reached = new Set<number>().add(hashOf(root));
  let beam = [start];
  /** What a play of one energy gains, judged by the first plays. */
  let rate = 0.3;
  for (let plays = 1; plays <= MOST_PLAYS && beam.length > 0; plays++) {
    const children: TurnNode[] = [];
    for (const parent of beam) {
      if (children.length >= width * USUAL_CHILDREN) break;
      const actions = legalActions(parent.fight);
      for (const action of actions.length > MOST_ACTIONS ? actions.slice(0, MOST_ACTIONS) : actions) {
        if (kindOf(action) === Kind.endTurn || isRepeat(parent.fight, action)) continue;
        const toll = parent.toll + PLAY_TOLL + tollOf(parent.fight, action, parent.plays);
        if (toll === Infinity) continue;
        const fight = parent.fight.clone();
        const noticed = actAndNotice(fight, action, judge);
        if (reached.size === reached.add(hashOf(fight)).size) continue;
        const node: TurnNode = {
          fight,
          parent,
          action,
          plays,
          reveal: parent.reveal,
          toll,
          value: judge.valueOfEnding(fight) - toll,
          promise: 0,
        };
        if (reveals?.(parent.fight, action, noticed) ?? noticed) node.reveal ??= node;
        nodes.push(node);
        if (!fight.outcome) children.push(node);
      }
    }
    if (plays === 1) rate += gainRate(start, children);
    beam = [];
    for (const node of children) {
      const spare = spareIn(node.fight);
      node.promise = node.value + rate * spare;
      if (spare > 0 || mayDrink(node.fight)) beam.push(node);
    }
    beam.sort((a, b) => b.promise - a.promise);
    if (beam.length > width) beam.length = width;
  }
  return nodes;
}

const mayDrink = ({ heroes }: Fight): boolean =>
  heroes.some(({ done, potions }) => !done && potions.some(Boolean));

function gainRate(start: TurnNode, firsts: readonly TurnNode[]): number {
  const spare = spareIn(start.fight);
  let gain = 0;
  let spent = 1;
  for (const node of firsts) {
    if (node.value <= start.value || kindOf(node.action) !== Kind.card) continue;
    gain += Math.min(node.value - start.value, 40);
    spent += Math.max(0.5, spare - spareIn(node.fight));
  }
  return gain / spent;
}

export function bestNode(nodes: readonly TurnNode[]): TurnNode {
  let best = nodes[0]!;
  for (const node of nodes) if (node.value > best.value) best = node;
  return best;
}

/** The nodes on the way to one, without the root. */
export function pathTo(node: TurnNode): TurnNode[] {
  const path: TurnNode[] = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

export function actionsTo(node: TurnNode): FightAction[] {
  return pathTo(node).map(({ action }) => action);
}
