import { type Card, changed, type Destination, madeCard, Quirk } from './card';
import type { CardDef, CardPool } from './card-def';
import type { Hero } from './creature';
import { anyOf, fire, fireAlly, first, fold } from './dispatch';
import { Mod, On, type Trait } from './hooks';
import { appended, mapped, removeAt } from './lists';
import { attach, has } from './powers';

export const HAND_LIMIT = 10;

export type PileName = 'hand' | 'draw' | 'discard' | 'exhaust';
export const pileNames: readonly PileName[] = ['hand', 'draw', 'discard', 'exhaust'];

const either = (a: number, b: number): number => a | b;

/** With those that it has for this turn, and those that powers and relics grant. */
export function keywordsOf(hero: Hero, card: Card): number {
  const own = card.turn === hero.turn ? card.keywords | card.turnKeywords : card.keywords;
  return hero.modifiers & Mod.grants.bit ? fold(hero, Mod.grants, card, own, either) : own;
}

/** Those that are in no pile while they take effect. */
export function cardsInPlay({ playing }: Hero): Card[] {
  const cards: Card[] = [];
  for (let play = playing; play !== undefined; play = play.outer) cards.push(play.card!);
  return cards;
}

/** Every card in a pile, and those being played. */
export function allCards(hero: Hero): Card[] {
  return hero.hand.concat(hero.draw, hero.discard, hero.exhaust, cardsInPlay(hero));
}

/** False if the card isn't there. */
export function takeFrom(hero: Hero, pile: PileName, card: Card): boolean {
  // Equal cards may be one object, and the last in a pile is its newest.
  const index = hero[pile].lastIndexOf(card);
  if (index < 0) return false;
  if (pile === 'exhaust') hero.exhaust = hero.exhaust.toSpliced(index, 1);
  else removeAt(hero[pile], index);
  return true;
}

/** Puts a card that is in no pile into one. What a full hand can't take is discarded. */
export function place(hero: Hero, card: Card, destination: Destination): void {
  switch (destination) {
    case 'discard':
      return void hero.discard.push(card);
    case 'hand':
      return void (hero.hand.length < HAND_LIMIT ? hero.hand : hero.discard).push(card);
    case 'exhaust':
      return exhaustCard(hero, card);
    case 'draw':
      return void hero.draw.splice(hero.fight.shuffles.int(hero.draw.length + 1), 0, card);
    case 'drawTop':
      return void hero.draw.push(card);
    case 'drawBottom':
      return void hero.draw.unshift(card);
    case 'nowhere':
  }
}

export function moveCard(hero: Hero, card: Card, from: PileName, to: Destination): void {
  if (takeFrom(hero, from, card)) place(hero, card, to);
}

function exhaustCard(hero: Hero, card: Card): void {
  hero.exhaust = appended(hero.exhaust, card);
  hero.tally.exhausted++;
  fire(hero, On.exhausted, card);
  card.def.exhausted?.(hero, card);
}

/** Puts `replacement` in the place of one card. */
export function replaceCard(hero: Hero, pile: PileName, card: Card, replacement: Card): void {
  const index = hero[pile].lastIndexOf(card);
  if (index < 0) return;
  if (pile === 'exhaust') hero.exhaust = hero.exhaust.with(index, replacement);
  else hero[pile][index] = replacement;
}

/** Rewrites every card of these piles. The card being played is in none. */
export function changeCards(hero: Hero, change: (card: Card) => Card, piles = pileNames): void {
  for (const pile of piles) hero[pile] = mapped(hero[pile], change, undefined);
}

/** Changes the deck's own copy of a card for good. A card made in the fight has none. */
export function changeInDeck(hero: Hero, card: Card, change: (card: Card) => Card | undefined): void {
  if (card.made) return;
  const likeness = (other: Card): number =>
    other.def !== card.def
      ? 0
      : 1 +
        4 * Number(other.enchantment === card.enchantment) +
        2 * Number(other.extraDamage === card.extraDamage && other.extraBlock === card.extraBlock) +
        Number(other.upgraded === card.upgraded);
  const scores = hero.deck.map(likeness);
  const index = scores.indexOf(Math.max(1, ...scores));
  if (index < 0) return;
  const replacement = change(hero.deck[index]!);
  hero.deck = replacement ? hero.deck.with(index, replacement) : hero.deck.toSpliced(index, 1);
}

function watch(hero: Hero, watcher: Trait | undefined): void {
  if (watcher !== undefined && !has(hero, watcher.id)) attach(hero, watcher, 0);
}

/** Every card passes through here as it joins the fight. */
export function admit(hero: Hero, card: Card): void {
  if ((card.quirks & Quirk.watched) === 0) return;
  watch(hero, card.def.watcher);
  watch(hero, card.enchantment?.watcher);
}

/** A new card that the player didn't make, such as an enemy's Wound. */
export function addCard(hero: Hero, card: Card, destination: Destination): void {
  admit(hero, card);
  place(hero, card, destination);
}

function noteCreated(hero: Hero, card: Card): void {
  hero.tally.created++;
  fire(hero, On.created, card);
  fireAlly(hero, On.allyCreated, card);
}

/** The player makes new cards. Pass any card to make copies of it. */
export function createCard(hero: Hero, card: Card, destination: Destination = 'hand', count = 1): void {
  const made = card.made ? card : changed(card, { made: true });
  for (let left = count; left > 0 && hero.fight.outcome === undefined; left--) {
    addCard(hero, made, destination);
    noteCreated(hero, made);
  }
}

/** Turns a card into a new one, which counts as made by the player. */
export function transformCard(hero: Hero, pile: PileName, card: Card, into: Card): void {
  admit(hero, into);
  replaceCard(hero, pile, card, into);
  noteCreated(hero, into);
}

export function token(hero: Hero, id: string, upgraded = false): Card {
  return madeCard(hero.fight.setting.rulebook.cards.get(id), upgraded);
}

/** The cards of a pool that an effect may make. */
export function generable(hero: Hero, pool: string = hero.character.id): CardDef[] {
  const { heroes, setting } = hero.fight;
  return (setting.rulebook.pools.get(pool as CardPool) ?? []).filter(
    ({ rarity, notGenerated, coopOnly, soloOnly }) =>
      !notGenerated &&
      rarity !== 'basic' &&
      rarity !== 'ancient' &&
      !(heroes.length > 1 ? soloOnly : coopOnly),
  );
}

/** Different random cards, by default of the player's own class. They are in no pile yet. */
export function randomCards(hero: Hero, count: number, defs: readonly CardDef[] = generable(hero)): Card[] {
  return hero.fight.random.sample(defs, count).map((def) => madeCard(def));
}

/** Shuffles the discard pile into the draw pile. */
export function reshuffle(hero: Hero): void {
  const { draw, discard } = hero;
  while (draw.length > 0) discard.push(draw.pop()!);
  hero.fight.shuffles.shuffle(discard);
  hero.discard = draw;
  hero.draw = discard;
  if (hero.events & On.shuffled.bit) On.shuffled.tell(hero, undefined);
}

/** Takes the top card of the draw pile, shuffling first if it is empty. */
export function takeTop(hero: Hero): Card | undefined {
  if (hero.draw.length === 0 && hero.discard.length > 0) reshuffle(hero);
  return hero.draw.pop();
}

function mayDraw(hero: Hero): boolean {
  if (hero.hand.length >= HAND_LIMIT || hero.fight.outcome !== undefined || hero.hp <= 0) return false;
  return hero.dealing || first(hero, Mod.barsDraw, undefined) === undefined;
}

/** Undefined if no card could be drawn. */
export function drawCard(hero: Hero): Card | undefined {
  let card = mayDraw(hero) ? takeTop(hero) : undefined;
  if (card === undefined) return undefined;
  if (card.def.drawn !== undefined) card = card.def.drawn(hero, card);
  if (card.enchantment?.drawn !== undefined) card = card.enchantment.drawn(hero, card);
  place(hero, card, 'hand');
  if (hero.dealing) hero.tally.dealtCards++;
  else hero.tally.drawn++;
  if (card.type === 'status') hero.tally.statusesDrawn++;
  fire(hero, On.drew, card);
  fireAlly(hero, On.allyDrew, card);
  return card;
}

/** Draws up to the first card that reacts to it. Gives how many there were. */
function drawQuietly(hero: Hero, count: number): number {
  const { hand } = hero;
  const room = HAND_LIMIT - hand.length;
  const most = count < room ? count : room;
  let drawn = 0;
  let { draw } = hero;
  for (; drawn < most; drawn++) {
    if (draw.length === 0) {
      if (hero.discard.length === 0) break;
      reshuffle(hero);
      draw = hero.draw;
    }
    const card = draw.pop()!;
    const { quirks } = card;
    if (quirks & Quirk.inDraw) {
      draw.push(card);
      break;
    }
    if (quirks & Quirk.status) hero.tally.statusesDrawn++;
    hand.push(card);
  }
  return drawn;
}

function drawOneByOne(hero: Hero, count: number, isDeal: boolean): void {
  const { dealing } = hero;
  hero.dealing = isDeal;
  let left = count;
  while (left > 0 && drawCard(hero) !== undefined) left--;
  hero.dealing = dealing;
}

const DRAWING = anyOf(On.drew, On.shuffled);

/** No trait or ally hears of their draws. */
function drawsQuietly({ events, hp, fight }: Hero): boolean {
  return (events & DRAWING) === 0 && hp > 0 && fight.partner === undefined && fight.outcome === undefined;
}

/** `isDeal` is for the turn's own draw. */
export function drawCards(hero: Hero, count: number, isDeal = false): void {
  const mayBeBarred = !isDeal && (hero.modifiers & Mod.barsDraw.bit) !== 0;
  const drawn = drawsQuietly(hero) && !mayBeBarred ? drawQuietly(hero, count) : 0;
  if (isDeal) hero.tally.dealtCards += drawn;
  else hero.tally.drawn += drawn;
  if (drawn < count) drawOneByOne(hero, count - drawn, isDeal);
}
