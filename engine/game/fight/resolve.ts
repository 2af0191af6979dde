// What cards and potions do once they are paid for.
import { modifiedBlock } from './amounts';
import { endAttack, hitFoe, strike } from './attacks';
import { type Card, changed, type Destination, Keyword, Quirk, TypeBit } from './card';
import { energyWorth, isForbidden, needsTarget } from './cost';
import { allyOf, type Creature, type Foe, type Hero, isFoe, isHero } from './creature';
import { damage, gainBlock, gainMaxHp, heal, loseHp, loseMaxHp } from './damage';
import { anyOf, fire, first, sum } from './dispatch';
import { type CardPlay, type Effect, Form, newCardPlay } from './effect';
import { livingFoes, livingHeroes, randomFoe } from './fight';
import { Mod, On } from './hooks';
import { lesser } from './numbers';
import { changeOrbSlots, channel, evoke, type OrbId } from './orbs';
import { createCard, drawCards, keywordsOf, moveCard, place, takeFrom, token } from './piles';
import { eventsAround, tellAfterPlay, tellBeforePlay, tellCardDone } from './play-events';
import { applyPower } from './powers';
import { choose } from './questions';
import { forge, gainEnergy, gainStars, livingOsty, summon } from './resources';

/** These end a loop of cards that play each other, and keep a wild number from stalling a search. */
const MOST_AUTO_PLAYS = 100;
const MOST_REPEATS = 500;

export function runEffects(effects: readonly Effect[], play: CardPlay): void {
  const { hero } = play;
  for (let at = 0; at < effects.length && hero.hp > 0; at++) {
    const effect = effects[at]!;
    if (effect.form === Form.blow && play.target !== undefined && hero.fight.outcome === undefined)
      endAttack(hero, hitFoe(play, hero, play.target, effect.amount));
    else if (effect.form === Form.guard) giveBlock(play, hero, effect.amount);
    else if (effect.form === Form.infliction && play.target !== undefined)
      applyPower(play.target, effect.id!, effect.amount, hero, play.card);
    else if (effect.form === Form.draw) drawCards(hero, lesser(effect.amount, MOST_REPEATS));
    else runEffect(effect, play);
  }
}

function runEffect(effect: Effect, play: CardPlay): void {
  if (effect.when !== undefined && !effect.when(play)) return;
  const { hero } = play;
  let { amount, times } = effect;
  if (effect.per !== undefined) {
    const extra = effect.per.each * effect.per.count(play);
    if (effect.per.adds === 'amount') amount += extra;
    else times += extra;
  }
  if (times > MOST_REPEATS) times = MOST_REPEATS;
  if (effect.op === 'attack') strike(play, hero, effect.to, amount, times);
  else if (effect.op === 'ostyAttack') strike(play, livingOsty(hero), effect.to, amount, times);
  else for (; times > 0 && hero.hp > 0; times--) reach(effect, amount, play);
}

function reach(effect: Effect, amount: number, play: CardPlay): void {
  const { hero } = play;
  switch (effect.to) {
    case 'self':
      return affect(hero, effect, amount, play);
    case 'target':
      return affect(play.target, effect, amount, play);
    case 'all':
      return affectEach(livingFoes(hero.fight), effect, amount, play);
    case 'random':
      return affect(randomFoe(hero.fight), effect, amount, play);
    case 'ally':
      return affect(allyOf(hero), effect, amount, play);
    case 'party':
      return affectEach(livingHeroes(hero.fight), effect, amount, play);
  }
}

function affectEach(targets: readonly Creature[], effect: Effect, amount: number, play: CardPlay): void {
  for (const target of targets) affect(target, effect, amount, play);
}

/** Block from a card or potion. */
export function giveBlock(play: CardPlay, target: Creature, base: number): void {
  play.blockGained += gainBlock(
    target,
    play.card === undefined ? base : modifiedBlock(play.hero, base, play.card),
  );
}

function affect(target: Creature | undefined, effect: Effect, amount: number, play: CardPlay): void {
  if (effect.op === 'special') return effect.run!(play, amount);
  if (target === undefined || target.hp <= 0) return;
  switch (effect.op) {
    case 'block':
      return giveBlock(play, target, amount);
    case 'power':
      return void applyPower(target, effect.id!, amount, play.hero, play.card);
    case 'damage':
      return damage(target, amount, isFoe(target) ? play.hero : undefined, play.card);
    case 'loseHp':
      return loseHp(target, amount, isFoe(target) ? play.hero : undefined, play.card);
    case 'heal':
      return heal(target, amount);
    case 'maxHp':
      return amount < 0 ? loseMaxHp(target, -amount) : gainMaxHp(target, amount);
    default:
      if (isHero(target)) affectHero(target, effect, amount, play);
  }
}

function affectHero(hero: Hero, { op, id, pile }: Effect, amount: number, play: CardPlay): void {
  const count = Math.min(amount, MOST_REPEATS);
  switch (op) {
    case 'draw':
      return drawCards(hero, count);
    case 'energy':
      return gainEnergy(hero, amount);
    case 'stars':
      return gainStars(hero, amount);
    case 'channel':
      return channel(hero, id as OrbId | undefined, count);
    case 'evoke':
      return evoke(hero, count);
    case 'orbSlots':
      return changeOrbSlots(hero, amount);
    case 'summon':
      return summon(hero, amount);
    case 'forge':
      return forge(hero, amount);
    case 'create':
      return createCard(hero, cardToMake(hero, id!, play), pile, count);
    case 'discard':
      play.moved += discardCards(hero, choose(hero, op, hero.hand, amount));
      return;
    case 'exhaust':
      play.moved += exhaustCards(hero, choose(hero, op, hero.hand, amount));
      return;
    default:
  }
}

/** The id is a card's, with `+` if upgraded, or `COPY`. */
function cardToMake(hero: Hero, id: string, play: CardPlay): Card {
  if (id === 'COPY') return play.card!;
  return id.endsWith('+') ? token(hero, id.slice(0, -1), true) : token(hero, id);
}

/** From the hand. Gives how many there were. */
export function exhaustCards(hero: Hero, cards: readonly Card[]): number {
  const leaving = cards.slice();
  for (const card of leaving) moveCard(hero, card, 'hand', 'exhaust');
  return leaving.length;
}

/** From the hand; Sly cards are then played. `between` runs before those. Gives how many there were. */
export function discardCards(hero: Hero, cards: readonly Card[], between?: (count: number) => void): number {
  const leaving = cards.slice();
  const sly = leaving.filter((card) => keywordsOf(hero, card) & Keyword.sly);
  for (const card of leaving) {
    if (!takeFrom(hero, 'hand', card)) continue;
    if (!sly.includes(card)) hero.discard.push(card);
    hero.tally.discarded++;
    fire(hero, On.discarded, card);
  }
  between?.(leaving.length);
  for (const card of sly) autoPlay(hero, card);
  return leaving.length;
}

/**
 * Plays a card for nothing, at a random enemy unless one is given. It must have left its pile already.
 * Gives the card as the play left it.
 */
export function autoPlay(hero: Hero, card: Card, target?: Foe, destination?: Destination): Card {
  const { fight } = hero;
  const isAimed = needsTarget(hero, card);
  const foe = !isAimed ? undefined : target !== undefined && target.hp > 0 ? target : randomFoe(fight);
  const play = newCardPlay(hero, card, card.vars, foe);
  play.auto = true;
  if (destination !== undefined) play.destination = destination;
  if (
    fight.outcome !== undefined ||
    isForbidden(hero, card) ||
    (isAimed && !foe) ||
    ++fight.autoPlays > MOST_AUTO_PLAYS
  ) {
    place(hero, card, destination ?? (card.keywords & Keyword.exhaust ? 'exhaust' : 'discard'));
    return card;
  }
  play.x = card.keywords & Keyword.costsXStars ? hero.stars : hero.energy;
  resolveCard(card, play);
  return play.card!;
}

/** An Attack worth no energy, as it takes effect for the first time. */
export function isFreeAttack(play: CardPlay): boolean {
  return play.card!.typeBit === TypeBit.attack && play.repeat === 0 && energyWorth(play) === 0;
}

function countQuirks(card: Card, play: CardPlay): void {
  const { tally } = play.hero;
  if (card.type === 'power') tally.powers++;
  if (card.keywords & Keyword.shiv) tally.shivs++;
  if (keywordsOf(play.hero, card) & Keyword.ethereal) tally.ethereals++;
}

function count(card: Card, play: CardPlay): void {
  const { hero } = play;
  const { tally } = hero;
  play.uncounted = false;
  tally.cards++;
  if (play.repeat > 0) tally.replays++;
  if (card.typeBit === TypeBit.attack) {
    tally.attacks++;
    if (isFreeAttack(play)) tally.freeAttacks++;
  } else if (card.typeBit === TypeBit.skill) tally.skills++;
  if (play.blockGained > 0) tally.cardBlocks++;
  if (card.quirks & Quirk.inPlay || hero.modifiers & Mod.grants.bit) countQuirks(card, play);
}

function useEnchantment(card: Card, play: CardPlay): void {
  card.enchantment!.played?.(play, card.enchantmentAmount);
  if (!card.spent) play.card = changed(play.card!, { spent: true });
}

function takeEffect(card: Card, play: CardPlay): void {
  const { hero } = play;
  const { fight } = hero;
  const serial = ++fight.plays;
  play.uncounted = true;
  if (eventsAround(hero, card) & On.beforePlay.bit) tellBeforePlay(play);
  runEffects(card.effects, play);
  if (card.enchantment !== undefined && hero.hp > 0) useEnchantment(card, play);
  count(card, play);
  if (eventsAround(hero, card) & On.afterPlay.bit || fight.partner !== undefined) tellAfterPlay(play, serial);
}

function destinationOf(card: Card, play: CardPlay): Destination {
  if (card.type === 'power') return 'nowhere';
  if (play.destination !== 'discard') return play.destination;
  if (keywordsOf(play.hero, card) & Keyword.exhaust) return 'exhaust';
  return card.def.goes ?? first(play.hero, Mod.sends, play) ?? 'discard';
}

/** How often it takes effect by its own Replay. */
export function playsOf(card: Card): number {
  return 1 + card.replays + (card.enchantment?.replays?.(card) ?? 0);
}

const goesOn = ({ hp, fight }: Hero): boolean => hp > 0 && fight.outcome === undefined;

const PLAY_MODIFIERS = anyOf(Mod.replays, Mod.sends, Mod.grants);

/** Settles X, where the card will go and how often it takes effect, and then has it do so. */
function takeEffectWithQuirks(card: Card, play: CardPlay): void {
  const { hero, target } = play;
  if (card.keywords & (Keyword.costsX | Keyword.costsXStars)) play.x += sum(hero, Mod.xBonus, undefined);
  play.destination = destinationOf(card, play);
  let plays = playsOf(card) + sum(hero, Mod.replays, play);
  if (target !== undefined) plays += sum(target, Mod.replays, play);
  for (; play.repeat < plays && goesOn(hero); play.repeat++) {
    if (play.repeat > 0)
      play.dealt = play.hits = play.kills = play.fatalities = play.blockGained = play.moved = 0;
    takeEffect(play.card!, play);
  }
}

/** What held only for this turn, or until it was played, ends. */
function putAway(play: CardPlay): void {
  const { turn, costUntilPlayed } = play.card!;
  if (turn !== 0 || costUntilPlayed !== 0)
    play.card = changed(play.card!, { turn: 0, turnCost: 0, turnKeywords: 0, costUntilPlayed: 0 });
  place(play.hero, play.card!, play.destination);
}

/** Everything that follows paying for a card. */
export function resolveCard(card: Card, play: CardPlay): void {
  const { hero } = play;
  const { fight } = hero;
  hero.playing = play;
  const modifiers = play.target === undefined ? hero.modifiers : hero.modifiers | play.target.modifiers;
  if (card.quirks & Quirk.inPlay || modifiers & PLAY_MODIFIERS) takeEffectWithQuirks(card, play);
  else if (goesOn(hero)) takeEffect(card, play);
  hero.playing = play.outer;
  if (play.destination === 'discard' && (play.card!.quirks & Quirk.inPlay) === 0)
    hero.discard.push(play.card!);
  else putAway(play);
  if ((hero.events | fight.foeEvents) & On.cardDone.bit) tellCardDone(play);
}
