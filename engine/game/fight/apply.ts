// Takes an action, and plays the fight on to the next decision.
import { actorOf, ALLY, type FightAction, indexOf, Kind, kindOf, NO_TARGET, targetOf } from './action';
import { type Card, Keyword, Quirk } from './card';
import { costOf, isPlain, starCostOf } from './cost';
import { allyOf, type Foe, type Hero } from './creature';
import { fire, fireEach } from './dispatch';
import { type CardPlay, newCardPlay } from './effect';
import { type Fight, livingHeroes } from './fight';
import { On } from './hooks';
import { removeAt } from './lists';
import { type CardQuestion, newSuspension } from './questions';
import { resolveCard, runEffects } from './resolve';
import { gainStars, setPotion } from './resources';
import { noticeEmptyHand, passTurn, startRound } from './turn';

/** The selection that the fight waits for. */
export function questionOf(fight: Fight): CardQuestion | undefined {
  return fight.suspension?.question;
}

function priceQuirks(hero: Hero, card: Card, play: CardPlay): void {
  play.energy = costOf(hero, card);
  play.stars = starCostOf(hero, card);
  play.x = card.keywords & Keyword.costsXStars ? play.stars : play.energy;
}

/** Pays for a card in the hand, and plays it. */
export function playCard(hero: Hero, index: number, target: Foe | undefined): void {
  const card = hero.hand[index]!;
  const play = newCardPlay(hero, card, card.vars, target);
  if (isPlain(hero, card)) play.x = play.energy = card.cost;
  else priceQuirks(hero, card, play);
  removeAt(hero.hand, index);
  const { energy, stars } = play;
  if (energy > 0) {
    hero.energy -= energy;
    hero.tally.energySpent += energy;
    if (hero.events & On.spentEnergy.bit) On.spentEnergy.tell(hero, energy);
  }
  if (stars > 0) gainStars(hero, -stars);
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

function allDone({ hero, partner }: Fight): boolean {
  return hero.done === true && (partner === undefined || partner.done);
}

const actorIn = (fight: Fight, action: FightAction): Hero =>
  actorOf(action) === 0 ? fight.hero : fight.partner!;

function takeRareAction(hero: Hero, action: FightAction): void {
  const { fight } = hero;
  if (kindOf(action) === Kind.potion) usePotion(hero, indexOf(action), targetOf(action));
  else if (kindOf(action) === Kind.discardPotion) setPotion(hero, indexOf(action), undefined);
  else {
    fireEach(fight.heroes, On.fightStart, undefined);
    startRound(fight);
  }
}

function act(hero: Hero, action: FightAction): void {
  const { fight } = hero;
  const kind = kindOf(action);
  fight.autoPlays = 0;
  if (kind === Kind.card) {
    const target = targetOf(action);
    playCard(hero, indexOf(action), target === NO_TARGET ? undefined : fight.foes[target]);
  } else if (kind === Kind.endTurn) hero.done = true;
  else takeRareAction(hero, action);
}

/** The action alone, for a search with a `selector`: neither the turn's passing nor a victory's rewards follow. */
export function takeAction(fight: Fight, action: FightAction): void {
  act(actorIn(fight, action), action);
}

function playOn(fight: Fight): void {
  while (fight.outcome === undefined && allDone(fight)) passTurn(fight);
  // V8 compares a name with `undefined` by a slow call.
  if (fight.outcome !== undefined && fight.outcome === 'won')
    fireEach(livingHeroes(fight), On.victory, undefined);
}

function carryOut(hero: Hero, action: FightAction): void {
  act(hero, action);
  if (hero.done === true || hero.fight.outcome !== undefined) playOn(hero.fight);
}

function givesAskingPower({ setting }: Fight, { effects }: Card): boolean {
  return effects.some(({ op, id }) => op === 'power' && setting.rulebook.powers.get(id!).asks);
}

function mayBeSuspended({ fight, hand }: Hero, action: FightAction): boolean {
  if (fight.selector !== undefined) return false;
  if (fight.mayAsk || kindOf(action) === Kind.potion) return true;
  if (kindOf(action) !== Kind.card) return false;
  const card = hand[indexOf(action)]!;
  return (card.quirks & Quirk.mayAsk) !== 0 && (card.asks || givesAskingPower(fight, card));
}

function attempt(
  fight: Fight,
  before: Fight,
  action: FightAction,
  answers: readonly (readonly number[])[],
): void {
  const suspension = (fight.suspension = newSuspension(before, action, answers));
  carryOut(actorIn(fight, action), action);
  if (suspension.waiting === undefined) fight.suspension = undefined;
  else fight.takeOver(suspension.waiting);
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
  const hero = actorIn(fight, action);
  if (fight.suspension !== undefined) answer(fight, action);
  else if (mayBeSuspended(hero, action)) attempt(fight, fight.clone(), action, []);
  else carryOut(hero, action);
}
