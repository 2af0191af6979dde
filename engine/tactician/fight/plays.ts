// A turn's plays by what they are, not by their places, so that they can be made again in another world.
import {
  actorOf,
  ALLY,
  type Card,
  type Fight,
  type FightAction,
  indexOf,
  Kind,
  kindOf,
  legalActions,
  type PotionDef,
  targetOf,
} from '../../game/fight';
import { pathTo, type TurnNode } from '../search/turn-search';

/** The partner, where there is one, is the other player of an observed fight. */
export const PARTNER = 1;

export interface PlannedPlay {
  byPartner: boolean;
  thing: Card | PotionDef;
  /** An enemy's `uid`, or the partner. */
  target: number | 'partner' | undefined;
}

export const isCard = (thing: Card | PotionDef): thing is Card => 'def' in thing;

export function playOf(fight: Fight, action: FightAction): PlannedPlay {
  const { hand, potions } = fight.heroes[actorOf(action)]!;
  return {
    byPartner: actorOf(action) === PARTNER,
    thing: (kindOf(action) === Kind.card ? hand : potions)[indexOf(action)]!,
    target: targetOf(action) === ALLY ? 'partner' : fight.foes[targetOf(action)]?.uid,
  };
}

export function playsTo(node: TurnNode): PlannedPlay[] {
  return pathTo(node).map(({ parent, action }) => playOf(parent!.fight, action));
}

/** Undefined if the play can't be made here. A card that has changed in the hand is still the same card. */
export function actionFor(fight: Fight, { byPartner, thing, target }: PlannedPlay): FightAction | undefined {
  const aimed = legalActions(fight)
    .filter((action) => kindOf(action) !== Kind.endTurn)
    .map((action) => ({ action, play: playOf(fight, action) }))
    .filter(({ play }) => play.byPartner === byPartner && play.target === target);
  const isAlike = (other: Card | PotionDef): boolean =>
    isCard(thing) && isCard(other) && other.def === thing.def;
  return (aimed.find(({ play }) => play.thing === thing) ?? aimed.find(({ play }) => isAlike(play.thing)))
    ?.action;
}
