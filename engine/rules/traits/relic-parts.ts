import { damageAll, gainBlock } from '../damage';
import { doubt, type Fight, type FightCard, type Fighter } from '../fight';
import { drawCards, without } from '../piles';
import { gainEnergy } from '../resources';
import type { Behaviour } from '../rule';
import { isReadable } from '../text-vars';
import { addAmount, applyPower, setAmount } from '../traits';
import { ofType, onPlay } from './plays';

export type Act = (fight: Fight, me: Fighter) => void;

export const attacks = ofType('attack');
export const skills = ofType('skill');
export const powers = ofType('power');
export const blocks =
  (amount: number): Act =>
  (fight, me) =>
    gainBlock(fight, me, amount);
export const grants =
  (id: string, amount: number): Act =>
  (fight, me) =>
    applyPower(fight, me, `${id}_POWER`, amount);
export const blasts =
  (amount: number): Act =>
  (fight) =>
    damageAll(fight, amount);
export const energises: Act = (fight) => gainEnergy(fight, 1);
export const drawsOne: Act = (fight) => drawCards(fight, 1);
export const onTurn =
  (turn: number, act: Act): Act =>
  (fight, me) =>
    fight.turn === turn && act(fight, me);
export const energyOn = (turn: number, amount: number): Behaviour => ({
  energyBonus: (fight) => (fight.turn === turn ? amount : 0),
});
export const openingDraw: Behaviour = { drawBonus: (fight) => (fight.turn === 1 ? 2 : 0) };

/**
 * A relic whose size follows the number in its text, so that a patch needs no update here.
 * `others` are the text's other numbers, which the rule takes for granted.
 */
export function sized(usual: number, make: (size: number) => Behaviour, ...others: number[]): Behaviour {
  return {
    ...make(usual),
    restated(text) {
      const [size = usual, ...rest] = others.reduce(without, numbersIn(text));
      return rest.length === 0 && (size === usual || make(size));
    },
  };
}

/** A relic whose rule holds only while its text says so. */
export function worded(says: RegExp, behaviour: Behaviour): Behaviour {
  return { ...behaviour, restated: (text) => !isReadable(text) || says.test(text) };
}

/** Nothing for a text whose numbers the mod has left unfilled. */
export function numbersIn(text: string): readonly number[] {
  return text.includes('?') ? [] : (text.match(/\d+/g) ?? []).map(Number);
}

/** The counter of a relic that older mods don't count for. */
export const unknownCount = -1;

/** The relic's counter holds the cards played so far. */
export function everyNth(id: string, nth: number, test: (card: FightCard) => boolean, act: Act): Behaviour {
  return onPlay(test, (fight, me, n) => {
    if (n === unknownCount) return doubt(fight, 'hidden', { id });
    setAmount(fight, me, id, (n + 1) % nth);
    if ((n + 1) % nth === 0) act(fight, me);
  });
}

export function everyThirdInTurn(id: string, counted: 'attacks' | 'skills', act: Act): Behaviour {
  return {
    ...everyNth(id, 3, counted === 'attacks' ? attacks : skills, act),
    uncounted: ({ setting, tally }) =>
      setting.untold === 'eventsAndPlays' ? unknownCount : tally[counted] % 3,
    roundEnd: (fight, me) => setAmount(fight, me, id, 0),
  };
}

export function countsPlays(id: string): Behaviour {
  return {
    uncounted: (fight) => fight.tally.cards,
    afterPlay: (fight, me) => addAmount(fight, me, id, 1),
    roundEnd: (fight, me) => setAmount(fight, me, id, 0),
  };
}

/** Works once in a fight. No mod says whether it has, so a prediction guesses by the turn. */
export function once(id: string, act: Act): (fight: Fight, me: Fighter, spent: number) => void {
  return (fight, me, spent) => {
    if (spent) return;
    setAmount(fight, me, id, 1);
    const isFresh =
      fight.setting.dealer !== undefined || (fight.turn === 1 && fight.setting.untold === 'nothing');
    if (!isFresh) doubt(fight, 'hidden', { id });
    if (isFresh || fight.turn === 1) act(fight, me);
  };
}

/** Its counter is 0 while it is ready, which `fightFrom` tells from the Block that cards show. */
export function doublesBlockOnce(id: string): Behaviour {
  return {
    blockScale: (_, __, spent) => (spent ? 1 : 2),
    afterPlay(fight, me, _, { card }) {
      if (card?.effects.some(({ op }) => op === 'block')) setAmount(fight, me, id, 1);
    },
  };
}

export function blockIfNone(amount: number): Behaviour {
  return {
    turnClosing(fight, me) {
      if (me.block === 0) gainBlock(fight, me, amount);
    },
  };
}

export function bonusFor(test: (card: FightCard) => boolean, amount: number): Behaviour {
  return { dealBonus: (_, __, ___, { card }) => (card && test(card) ? amount : 0) };
}

export const isMinionCard = (card: FightCard | undefined): boolean => card?.id.startsWith('MINION_') ?? false;
