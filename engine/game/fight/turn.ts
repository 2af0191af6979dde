import { type Card, Keyword, Quirk } from './card';
import type { Creature, Hero } from './creature';
import { anyOf, fire, fireEach, first, fold, sum } from './dispatch';
import { newCardPlay } from './effect';
import type { Fight } from './fight';
import { makeMove, willAct } from './foes';
import { Mod, On, Quality } from './hooks';
import { removeAt } from './lists';
import { triggerOrbs } from './orbs';
import { pickNextMove } from './patterns';
import { drawCards, HAND_LIMIT, keywordsOf, moveCard, place, takeFrom } from './piles';
import { fade } from './powers';
import { runEffects } from './resolve';
import { newTally } from './tally';

const HAND_SIZE = 5;

const greater = (a: number, b: number): number => Math.max(a, b);

const mostBlockKept = (me: Creature): number =>
  me.block > 0 ? Math.min(me.block, fold(me, Mod.keepsBlock, undefined, 0, greater)) : 0;

/** The Block that will outlast the start of its next turn. */
export function blockKept(me: Creature): number {
  return me.modifiers & Mod.keepsBlock.bit ? mostBlockKept(me) : 0;
}

export function energyKept(hero: Hero): number {
  return first(hero, Mod.keepsEnergy, undefined) ? hero.energy : 0;
}

/** Puts Innate cards on top, and gives how many there are. */
function orderFirstDraw({ draw }: Hero): number {
  let innate = 0;
  for (let at = draw.length - 1, bottom = 0; at >= bottom; at--) {
    const { keywords } = draw[at]!;
    if (keywords & Keyword.sinks) {
      draw.unshift(removeAt(draw, at++));
      bottom++;
    } else if (keywords & Keyword.innate) {
      draw.push(removeAt(draw, at));
      innate++;
    }
  }
  return innate;
}

const firstHandSize = (hero: Hero, count: number): number =>
  Math.min(HAND_LIMIT, Math.max(count, orderFirstDraw(hero)));

export function maxEnergyOf(hero: Hero): number {
  return Math.max(0, hero.maxEnergy + sum(hero, Mod.energyBonus, undefined));
}

export function noticeEmptyHand(hero: Hero): void {
  if (hero.events & On.handEmptied.bit && hero.hand.length === 0 && hero.fight.outcome === undefined)
    On.handEmptied.tell(hero, undefined);
}

function openTurn(hero: Hero): void {
  if (hero.hp <= 0) return;
  if (hero.turn++ > 0) hero.tally = newTally(hero.tally);
  hero.done = hero.ended = false;
  if (hero.events & On.turnOpening.bit) On.turnOpening.tell(hero, undefined);
}

const REFILLING = anyOf(Mod.energyBonus, Mod.keepsEnergy);

function startTurn(hero: Hero): void {
  if (hero.hp <= 0 || hero.fight.outcome !== undefined) return;
  if (hero.turn > 1) hero.block = blockKept(hero);
  hero.energy = hero.modifiers & REFILLING ? maxEnergyOf(hero) + energyKept(hero) : hero.maxEnergy;
  if (hero.events & On.beforeDraw.bit) On.beforeDraw.tell(hero, undefined);
  const count = HAND_SIZE + (hero.modifiers & Mod.drawBonus.bit ? Mod.drawBonus.addUp(hero, undefined) : 0);
  drawCards(hero, hero.turn === 1 ? firstHandSize(hero, count) : count, true);
  if (hero.events & On.afterDraw.bit) On.afterDraw.tell(hero, undefined);
  if (hero.events & On.turnStart.bit) On.turnStart.tell(hero, undefined);
  if (hero.orbs.length > 0) triggerOrbs(hero, true);
  if (hero.events & On.turnStarted.bit) On.turnStarted.tell(hero, undefined);
  noticeEmptyHand(hero);
}

export function startRound(fight: Fight): void {
  const { hero, partner } = fight;
  fight.round++;
  fight.playersTurn = true;
  openTurn(hero);
  if (partner !== undefined) openTurn(partner);
  const { foes } = fight;
  for (let at = 0; at < foes.length; at++) {
    const foe = foes[at]!;
    foe.struck = 0;
    if (foe.events & On.roundStart.bit) On.roundStart.tell(foe, undefined);
    pickNextMove(foe);
  }
  startTurn(hero);
  if (partner !== undefined) startTurn(partner);
}

const KEEPING = anyOf(Mod.grants, Mod.keepsHand);

/** False where the whole hand is simply discarded as the turn ends. */
function hasQuirkyHand(hero: Hero): boolean {
  const { hand } = hero;
  let quirks = 0;
  for (let at = 0; at < hand.length; at++) quirks |= hand[at]!.quirks;
  return ((quirks & Quirk.inHand) | (hero.modifiers & KEEPING) | (hero.events & On.beforeFlush.bit)) !== 0;
}

function actsInHand(hero: Hero, card: Card): boolean {
  return card.held.length > 0 || (keywordsOf(hero, card) & Keyword.ethereal) !== 0;
}

/** Ethereal cards are exhausted, and then Burns and their like act. */
function resolveHand(hero: Hero): void {
  const size = hero.hand.length;
  const cards = hero.hand.filter((card) => actsInHand(hero, card));
  for (const card of cards) if (card.held.length === 0) moveCard(hero, card, 'hand', 'exhaust');
  for (const card of cards) {
    if (card.held.length === 0 || !takeFrom(hero, 'hand', card)) continue;
    const play = newCardPlay(hero, card, card.vars, undefined);
    play.moved = size;
    runEffects(card.held, play);
    place(hero, card, keywordsOf(hero, card) & Keyword.ethereal ? 'exhaust' : 'discard');
  }
}

function discardHand({ hand, discard }: Hero): void {
  for (let at = 0; at < hand.length; at++) discard.push(hand[at]!);
  while (hand.length > 0) hand.pop();
}

function discardUnretained(hero: Hero): void {
  const { hand, discard } = hero;
  let kept = 0;
  for (let at = 0; at < hand.length; at++) {
    const card = hand[at]!;
    if (keywordsOf(hero, card) & Keyword.retain) hand[kept++] = card;
    else discard.push(card);
  }
  while (hand.length > kept) hand.pop();
}

function flushQuirkyHand(hero: Hero): void {
  resolveHand(hero);
  fire(hero, On.beforeFlush, undefined);
  if (!first(hero, Mod.keepsHand, undefined)) discardUnretained(hero);
  if (hero.hand.length > 0) fire(hero, On.afterFlush, undefined);
}

const ENDING = anyOf(On.turnEnd, On.turnEndLate, On.roundEnd);
const FADING = Quality.fadesWithTurn | Quality.fadesWithRound;

/** False where the end of a turn or round means nothing to it. */
const mindsEnd = (me: Creature): boolean => ((me.events & ENDING) | (me.qualities & FADING)) !== 0;

function afterTurn(me: Creature): void {
  fire(me, On.turnEnd, undefined);
  if (me.qualities & Quality.fadesWithTurn) fade(me, 'turnEnd', 'oneATurn');
  fire(me, On.turnEndLate, undefined);
}

function afterRound(me: Creature): void {
  fire(me, On.roundEnd, undefined);
  if (me.qualities & Quality.fadesWithRound) fade(me, 'roundEnd', 'oneARound');
}

function endTurn(hero: Hero): void {
  const { fight } = hero;
  if (hero.events & On.turnClosing.bit) On.turnClosing.tell(hero, undefined);
  if (hero.events & On.turnEndingEarly.bit) On.turnEndingEarly.tell(hero, undefined);
  if (hero.events & On.turnEnding.bit) On.turnEnding.tell(hero, undefined);
  if (hero.orbs.length > 0) triggerOrbs(hero, false);
  if (fight.outcome !== undefined) return;
  if (hasQuirkyHand(hero)) flushQuirkyHand(hero);
  else discardHand(hero);
  if (mindsEnd(hero)) afterTurn(hero);
}

function playEnemyTurn(fight: Fight): void {
  const { hero, partner } = fight;
  if (fight.foeEvents & On.playersDone.bit) On.playersDone.tellFoes(fight, undefined);
  fight.playersTurn = false;
  const opening = fight.foes;
  for (let at = 0; at < opening.length; at++) {
    const foe = opening[at]!;
    if (foe.events & On.turnOpening.bit) On.turnOpening.tell(foe, undefined);
    if (foe.block !== 0) foe.block = blockKept(foe);
  }
  // One that joins from here on, as when Poison kills its host, waits for the next round.
  const acting = fight.foes;
  if (fight.foeEvents & On.turnStart.bit) On.turnStart.tellFoes(fight, undefined);
  if (fight.foeEvents & On.turnStarted.bit) fireEach(acting, On.turnStarted, undefined);
  for (let at = 0; at < acting.length && fight.outcome === undefined; at++)
    if (willAct(acting[at]!)) makeMove(acting[at]!);
  if (fight.outcome !== undefined) return;
  if (fight.foeEvents & On.turnEndingEarly.bit) On.turnEndingEarly.tellFoes(fight, undefined);
  if (fight.foeEvents & On.turnEnding.bit) On.turnEnding.tellFoes(fight, undefined);
  if (mindsEnd(hero) && hero.hp > 0) afterRound(hero);
  if (partner !== undefined && partner.hp > 0) afterRound(partner);
  const { foes } = fight;
  for (let at = 0; at < foes.length; at++) {
    const foe = foes[at]!;
    if (!mindsEnd(foe) || foe.gone) continue;
    afterTurn(foe);
    afterRound(foe);
  }
}

/** Ends a player's turn, unless that has been done. Gives whether they have an extra one. */
function closeTurn(hero: Hero): boolean {
  if (hero.hp <= 0 || hero.ended || hero.fight.outcome !== undefined) return false;
  endTurn(hero);
  hero.done = hero.ended = true;
  return (hero.modifiers & Mod.extraTurn.bit) !== 0 && Mod.extraTurn.search(hero, undefined) === true;
}

/** Ends the players' turns, and lets the enemies act. If some players have an extra turn, gives them instead. */
export function closeRound(fight: Fight): Hero[] | undefined {
  const { hero, partner } = fight;
  let extra = closeTurn(hero) ? [hero] : undefined;
  if (partner !== undefined && closeTurn(partner)) (extra ??= []).push(partner);
  if (fight.outcome === undefined && extra === undefined) playEnemyTurn(fight);
  return extra;
}

/** Plays on from the end of the players' turn to the start of their next. */
export function passTurn(fight: Fight): void {
  const extra = closeRound(fight);
  if (fight.outcome !== undefined) return;
  if (extra === undefined) return startRound(fight);
  for (const hero of extra) openTurn(hero);
  for (const hero of extra) startTurn(hero);
}
