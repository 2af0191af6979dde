// Pieces of the powers that cards give.
import {
  allyOf,
  applyPower,
  type Behaviour,
  type CardPlay,
  createCard,
  type Creature,
  damageAll,
  damageRandom,
  gainBlock,
  type Held,
  type Hero,
  type Hook,
  livingFoes,
  powerOf,
  randomCards,
  removeHeld,
  shift,
  token,
} from '../../fight';
import type { CardTest } from '../cards/kinds';
import type { CardRange } from '../cards/making';

type HeroHook<Detail> = Hook<Hero, Detail, void>;

export const blocks = (me: Creature, n: number): void => void gainBlock(me, n);
export const hurtsAll = (me: Hero, n: number): void => damageAll(me.fight, n, me);
export const hurtsOne = (me: Hero, n: number): void => void damageRandom(me.fight, n, me);
export const expires: Hook<Creature, unknown, void> = (me, _, __, held) => removeHeld(me, held);
export const countsDown: Hook<Creature, unknown, void> = (me, _, __, held) => shift(me, held, -1);
export const clearsMemo: Hook<Creature, unknown, void> = (_, __, ___, held) => void (held.memo = 0);

export function gains(power: string, sign: 1 | -1 = 1): (me: Hero, n: number) => void {
  return (me, n) => void applyPower(me, power, sign * n, me);
}

export function poisonsAll(me: Hero, n: number): void {
  for (const foe of livingFoes(me.fight)) applyPower(foe, 'POISON', n, me);
}

/** Does it, and then what follows from having done it. */
export function inOrder<Detail>(act: HeroHook<Detail>, next: HeroHook<Detail>): HeroHook<Detail> {
  return (me, n, detail, held) => {
    act(me, n, detail, held);
    next(me, n, detail, held);
  };
}

/** For a hook that is told of a card play. */
export function ifCard(test: CardTest, act: HeroHook<CardPlay>): HeroHook<CardPlay> {
  return (me, n, play, held) => {
    if (test(play.card!, me)) act(me, n, play, held);
  };
}

/** Counts in `memo`, and acts on every `period`th time. */
export function everyNth(period: number, act: (me: Hero, n: number) => void): HeroHook<unknown> {
  return (me, n, _, held) => {
    if (++held.memo < period) return;
    held.memo = 0;
    act(me, n);
  };
}

export function makesRandom(source: CardRange): (me: Hero, n: number) => void {
  return (me, n) => {
    for (const card of randomCards(me, n, source(me))) createCard(me, card);
  };
}

export function makesToken(id: string): (me: Hero, n: number) => void {
  return (me, n) => createCard(me, token(me, id), 'hand', n);
}

export function nextIsFree(test: CardTest): Behaviour<Hero> {
  return { frees: (me, _, card) => test(card, me), beforePlay: ifCard(test, countsDown) };
}

export function nextIsDoubled(test: CardTest): Behaviour<Hero> {
  return {
    replays(me, _, { card }, held) {
      if (!test(card!, me)) return 0;
      shift(me, held, -1);
      return 1;
    },
  };
}

/** Does to the partner what the holder just did, without the partner's own copy of the power answering. */
export function shareWithAlly(me: Hero, held: Held, act: (partner: Hero) => void): void {
  const partner = allyOf(me);
  if (partner === undefined || powerOf(partner, held.trait.id)?.memo) return;
  held.memo = 1;
  act(partner);
  held.memo = 0;
}
