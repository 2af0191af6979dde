// Who hears that a card takes effect.
import type { Card } from './card';
import type { Creature, Hero } from './creature';
import { fire, fireAlly, fireFoes } from './dispatch';
import type { CardPlay } from './effect';
import { askRelic, type HookId } from './hook-id';
import { type Held, On } from './hooks';

/** The events that anyone listens for as this card takes effect. */
export function eventsAround({ events, powerHooks, relicIndex, fight }: Hero, card: Card): number {
  return (relicIndex.minds & card.typeBit ? events : powerHooks) | fight.foeEvents;
}

function tellRelics(event: HookId<CardPlay, void>, play: CardPlay): void {
  const { hero } = play;
  const { typeBit } = play.card!;
  for (let relic = hero.relicIndex.listeners[event.index]; relic !== undefined; relic = relic.next)
    if (relic.minds & typeBit) askRelic(hero, relic, play);
}

export function tellBeforePlay(play: CardPlay): void {
  const { hero } = play;
  if (hero.powerHooks & On.beforePlay.bit) On.beforePlay.tellPowers(hero, play);
  tellRelics(On.beforePlay, play);
  fireFoes(hero.fight, On.beforePlay, play);
}

/** A power that the card itself gave hears with its earlier amount. */
function hearAfterPlay(me: Creature, held: Held, play: CardPlay, serial: number): void {
  if ((held.trait.events & On.afterPlay.bit) === 0 || held.gone) return;
  const hook = held.trait.hooks[On.afterPlay.index];
  if (held.raisedBy < serial) hook?.(me, held.amount, play, held);
  else if (held.before !== 0) hook?.(me, held.before, play, held);
}

function tellPowersAfterPlay(me: Creature, play: CardPlay, serial: number): void {
  if ((me.powerHooks & On.afterPlay.bit) === 0 || me.hp <= 0) return;
  const { powers } = me;
  for (let at = 0; at < powers.length; at++) hearAfterPlay(me, powers[at]!, play, serial);
}

/** `serial` numbers the play. */
export function tellAfterPlay(play: CardPlay, serial: number): void {
  const { hero } = play;
  const { fight } = hero;
  if (hero.hp > 0) {
    tellPowersAfterPlay(hero, play, serial);
    tellRelics(On.afterPlay, play);
  }
  if (fight.foeEvents & On.afterPlay.bit)
    for (const foe of fight.foes) tellPowersAfterPlay(foe, play, serial);
  if (fight.partner !== undefined) fireAlly(hero, On.allyPlayed, play);
}

export function tellCardDone(play: CardPlay): void {
  fire(play.hero, On.cardDone, play);
  fireFoes(play.hero.fight, On.cardDone, play);
}
