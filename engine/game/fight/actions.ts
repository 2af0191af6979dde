// The fight's public face: which actions are legal, and taking one.
import { type Card, Keyword } from './card';
import { canPlay, costOf, needsTarget, starCostOf } from './cost';
import { allyOf, type Foe, type Hero } from './creature';
import { fire } from './dispatch';
import { newCardPlay } from './effect';
import type { Fight } from './fight';
import { On } from './hooks';
import { removeAt } from './lists';
import { type CardQuestion, newSuspension } from './questions';
import { resolveCard, runEffects } from './resolve';
import { gainStars, setPotion } from './resources';
import { noticeEmptyHand, passTurn, startRound } from './turn';

/** A kind, a player, an index and a target, packed in one integer. */
export type FightAction = number;

/** The index is a place in the hand, on the belt, or among the cards of the open selection. */
export const Kind = {
  card: 0,
  endTurn: 1,
  potion: 2,
  pick: 3,
  confirm: 4,
  discardPotion: 5,
  start: 6,
} as const;

/** A target is otherwise a place in `fight.foes`. */
export const NO_TARGET = 63;
export const ALLY = 62;

export function fightAction(kind: number, hero: number, index = 0, target = NO_TARGET): FightAction {
  return kind | (hero << 3) | (target << 4) | (index << 10);
}

export const kindOf = (action: FightAction): number => action & 7;
export const actorOf = (action: FightAction): number => (action >> 3) & 1;
export const targetOf = (action: FightAction): number => (action >> 4) & 63;
export const indexOf = (action: FightAction): number => action >> 10;

/** The selection that the fight waits for. */
export function questionOf(fight: Fight): CardQuestion | undefined {
  return fight.suspension?.question;
}

/** Actions are gathered here and then copied, which is faster than growing a list. */
const listed: FightAction[] = [];

function addAimed(count: number, { fight, uid }: Hero, kind: number, index: number): number {
  const { foes } = fight;
  for (let at = 0; at < foes.length; at++)
    if (foes[at]!.hp > 0) listed[count++] = fightAction(kind, uid, index, at);
  return count;
}

function addActionsOf(hero: Hero, count: number): number {
  const { hand, potions, uid } = hero;
  for (let at = 0; at < hand.length; at++) {
    const card = hand[at]!;
    if (!canPlay(hero, card)) continue;
    if (needsTarget(hero, card)) count = addAimed(count, hero, Kind.card, at);
    else listed[count++] = fightAction(Kind.card, uid, at);
  }
  for (let at = 0; at < potions.length; at++) {
    const potion = potions[at];
    if (potion === undefined || potion.revives !== undefined) continue;
    if (potion.target === 'enemy') count = addAimed(count, hero, Kind.potion, at);
    else listed[count++] = fightAction(Kind.potion, uid, at);
    if (potion.target === 'player' && allyOf(hero)) listed[count++] = fightAction(Kind.potion, uid, at, ALLY);
  }
  listed[count++] = fightAction(Kind.endTurn, uid);
  return count;
}

/** For every player who may act. Throwing a potion away is always allowed too, but not listed. */
export function legalActions(fight: Fight): FightAction[] {
  let count = 0;
  const { suspension, heroes } = fight;
  if (suspension?.question) {
    const { question, picked } = suspension;
    for (let at = 0; at < question.cards.length; at++)
      if (!picked.includes(at)) listed[count++] = fightAction(Kind.pick, question.hero, at);
    if (picked.length >= question.min) listed[count++] = fightAction(Kind.confirm, question.hero);
  } else if (fight.outcome === undefined) {
    for (let at = 0; at < heroes.length; at++)
      if (!heroes[at]!.done) count = addActionsOf(heroes[at]!, count);
  }
  const actions = new Array<FightAction>(count);
  for (let at = 0; at < count; at++) actions[at] = listed[at]!;
  return actions;
}

/** Pays for a card in the hand, and plays it. */
export function playCard(hero: Hero, index: number, target: Foe | undefined): void {
  const card = hero.hand[index]!;
  const play = newCardPlay(hero, card, card.vars, target);
  play.energy = costOf(hero, card);
  play.stars = starCostOf(hero, card);
  play.x = card.keywords & Keyword.costsXStars ? play.stars : play.energy;
  removeAt(hero.hand, index);
  hero.energy -= play.energy;
  hero.tally.energySpent += play.energy;
  if (play.energy > 0) fire(hero, On.spentEnergy, play.energy);
  if (play.stars > 0) gainStars(hero, -play.stars);
  resolveCard(card, play);
  noticeEmptyHand(hero);
}

function usePotion(hero: Hero, slot: number, target: number): void {
  const { vars, effects } = hero.potions[slot]!;
  setPotion(hero, slot, undefined);
  const foe = target < ALLY ? hero.fight.foes[target] : undefined;
  const play = newCardPlay(target === ALLY ? allyOf(hero)! : hero, undefined, vars, foe);
  runEffects(effects, play);
  fire(hero, On.usedPotion, play);
  noticeEmptyHand(hero);
}

function allDone({ heroes }: Fight): boolean {
  for (let at = 0; at < heroes.length; at++) if (!heroes[at]!.done) return false;
  return true;
}

/** The action alone, for a search with a `selector`: neither the turn's passing nor a victory's rewards follow. */
export function takeAction(fight: Fight, action: FightAction): void {
  const hero = fight.heroes[actorOf(action)]!;
  const target = targetOf(action);
  fight.autoPlays = 0;
  switch (kindOf(action)) {
    case Kind.card:
      playCard(hero, indexOf(action), target === NO_TARGET ? undefined : fight.foes[target]);
      break;
    case Kind.endTurn:
      hero.done = true;
      break;
    case Kind.potion:
      usePotion(hero, indexOf(action), target);
      break;
    case Kind.discardPotion:
      setPotion(hero, indexOf(action), undefined);
      break;
    default:
      for (const each of fight.heroes) fire(each, On.fightStart, undefined);
      startRound(fight);
  }
}

function carryOut(fight: Fight, action: FightAction): void {
  takeAction(fight, action);
  while (fight.outcome === undefined && allDone(fight)) passTurn(fight);
  if (fight.outcome === undefined || fight.outcome === 'lost') return;
  for (const each of fight.heroes) if (each.hp > 0) fire(each, On.victory, undefined);
}

function givesAskingPower({ setting }: Fight, { effects }: Card): boolean {
  return effects.some(({ op, id }) => op === 'power' && setting.rulebook.powers.get(id!).asks);
}

function mayBeSuspended(fight: Fight, action: FightAction): boolean {
  if (fight.selector !== undefined) return false;
  if (fight.mayAsk || kindOf(action) === Kind.potion) return true;
  if (kindOf(action) !== Kind.card) return false;
  const card = fight.heroes[actorOf(action)]!.hand[indexOf(action)]!;
  return card.asks || (card.type === 'power' && givesAskingPower(fight, card));
}

function attempt(
  fight: Fight,
  before: Fight,
  action: FightAction,
  answers: readonly (readonly number[])[],
): void {
  const suspension = (fight.suspension = newSuspension(before, action, answers));
  carryOut(fight, action);
  if (suspension.waiting === undefined) fight.suspension = undefined;
  else fight.become(suspension.waiting);
}

function answer(fight: Fight, response: FightAction): void {
  const { before, action, answers, question, picked: earlier } = fight.suspension!;
  const isPick = kindOf(response) === Kind.pick;
  const picked = isPick ? [...earlier, indexOf(response)] : earlier;
  if (isPick && picked.length < question!.max)
    fight.suspension = newSuspension(before, action, answers, question, picked);
  else attempt(fight.become(before), before, action, [...answers, picked]);
}

/** Takes one of `legalActions`, which it doesn't check again. */
export function apply(fight: Fight, action: FightAction): void {
  if (fight.suspension !== undefined) answer(fight, action);
  else if (mayBeSuspended(fight, action)) attempt(fight, fight.clone(), action, []);
  else carryOut(fight, action);
}
