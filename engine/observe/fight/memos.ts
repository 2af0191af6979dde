// What powers and relics remember, which a mod shows only in part.
import type { Power, Relic } from '#shared/snapshot';
import { isAttack } from '../../game/content/cards/kinds';
import { Facing } from '../../game/content/monsters/burdens';
import { Flinch } from '../../game/content/monsters/defences';
import {
  type Creature,
  creatureOf,
  type Fight,
  type Held,
  type Hero,
  isFoe,
  relicToChange,
  type Tally,
} from '../../game/fight';
import { numbersIn } from '../text/numbers';
import { mayBeMelted } from '../things/relics';
import { anyBelow, maybe, type Secret, secret } from './secrets';
import type { Untold } from './turn-so-far';

type Odds<Value> = readonly (readonly [Value, odds: number])[];

/** A value that the state tells, the values that it may have, or how it follows from this turn's plays. */
type Hidden = number | Odds<number> | ((tally: Tally) => number);

/** What a state leaves open of one power or relic. */
type Memory = Partial<Record<'amount' | 'memo', Hidden>>;

export interface Circumstances {
  me: Creature;
  untold: Untold;
  turn: number;
}

const isFresh = ({ untold, turn }: Circumstances): boolean => untold === 'nothing' && turn === 1;
const statedIn = ({ text = '' }: Power): number[] => (text.includes('{') ? [] : numbersIn(text));
const cardsPlayed = ({ cards }: Tally): number => cards;

/** Its icon counts down from `period`, where the mod gives it. */
const countsUpTo =
  (period: number) =>
  ({ shown }: Power): Memory => ({
    memo: shown === undefined ? anyBelow(period) : (period - shown) % period,
  });

/** The HP that it has lost in this turn. */
function lostThisTurn({ me, untold }: Circumstances, most: number): Hidden {
  const lost = Math.min(most, me.maxHp - me.hp);
  return untold === 'nothing' || lost === 0
    ? 0
    : [
        [0, 0.7],
        [Math.ceil(lost / 2), 0.2],
        [lost, 0.1],
      ];
}

const powerMemories: Readonly<Record<string, (power: Power, now: Circumstances) => Memory>> = {
  AUTOMATION: countsUpTo(10),
  CACOPHONY: countsUpTo(33),
  CHAINS_OF_BINDING: (_, { untold }) => ({ memo: maybe(untold === 'nothing' ? 0 : 0.3) }),
  // The amount is the cap for a turn, and the icon shows what is left of it.
  HARDENED_SHELL(power, now) {
    const cap = Math.max(power.amount ?? 0, statedIn(power)[0] ?? 0);
    return { amount: cap, memo: power.shown === undefined ? lostThisTurn(now, cap) : cap - power.shown };
  },
  // STS2MCP gives the icon's number as the amount.
  MONOLOGUE: ({ amount = 1, shown }) => ({
    amount: amount === shown ? 1 : amount,
    memo: shown ?? cardsPlayed,
  }),
  ORBIT: (power) => ({ ...countsUpTo(4)(power), ...(power.amount === power.shown && { amount: 1 }) }),
  OUTBREAK: ({ shown }) => ({ memo: shown !== undefined && shown < 3 ? shown : anyBelow(3) }),
  // Its count starts as it is played, so the plays of a turn don't tell it.
  PANACHE: (power, { untold }) => ({
    ...(power.shown === undefined && untold === 'nothing' ? {} : countsUpTo(5)(power)),
    ...(power.amount === power.shown && { amount: statedIn(power).at(-1) ?? 10 }),
  }),
  SKITTISH: (_, { me }) => ({ memo: me.block > 0 ? Flinch.spent : Flinch.ready }),
  SLOTH: ({ amount = 3, shown }) => ({ amount: amount === shown ? 3 : amount }),
  SLOW: ({ shown }) => ({ amount: 1, memo: shown === undefined ? cardsPlayed : Math.floor(shown / 10) }),
  SURROUNDED: () => ({
    memo: [
      [Facing.right, 1],
      [Facing.left, 1],
    ],
  }),
  TENDER: ({ shown }) => ({ amount: 1, memo: shown ?? cardsPlayed }),
  THE_BOMB: () => ({
    memo: [
      [40, 0.7],
      [50, 0.3],
    ],
  }),
  WITHERING_PRESENCE: (power) => ({ ...countsUpTo(6)(power), amount: 6 }),
};

const onceAFight = (now: Circumstances, spent = 1): Memory => ({
  memo: maybe(isFresh(now) ? 0 : now.turn === 1 ? 0.3 : 0.7).map(([is, odds]) => [is * spent, odds]),
});

/** Those that have no counter to report. */
const relicMemories: Readonly<Record<string, (now: Circumstances) => Memory>> = {
  BEATING_REMNANT: (now) => ({ memo: lostThisTurn(now, 6) }),
  BURNING_STICKS: onceAFight,
  CENTENNIAL_PUZZLE: onceAFight,
  LIZARD_TAIL: () => ({ amount: maybe(0.6) }),
  MINI_REGENT: ({ untold }) => ({ memo: maybe(untold === 'nothing' ? 0 : 0.3) }),
  PAELS_EYE: (now) => (now.turn === 1 ? {} : onceAFight(now, 2)),
  PERMAFROST: onceAFight,
  RUINED_HELMET: onceAFight,
  THROWING_AXE: ({ turn }) => ({ memo: ({ cards }) => Number(turn > 1 || cards > 0) }),
  UNSETTLING_LAMP: onceAFight,
  VAMBRACE: onceAFight,
};

const attacksOfThree = ({ attacks }: Tally): number => attacks % 3;

/** For mods that report no counter. */
const relicCounters: Readonly<Record<string, Hidden>> = {
  BRILLIANT_SCARF: cardsPlayed,
  FAKE_HAPPY_FLOWER: anyBelow(5),
  GALACTIC_DUST: anyBelow(10),
  HAPPY_FLOWER: anyBelow(3),
  IRON_CLUB: anyBelow(4),
  JOSS_PAPER: anyBelow(5),
  KUNAI: attacksOfThree,
  KUSARIGAMA: attacksOfThree,
  LETTER_OPENER: ({ skills }) => skills % 3,
  METRONOME: anyBelow(8),
  NUNCHAKU: anyBelow(10),
  ORNAMENTAL_FAN: attacksOfThree,
  PAELS_LEGION: anyBelow(3),
  PEN_NIB: anyBelow(10),
  PENDULUM: anyBelow(3),
  POCKETWATCH: cardsPlayed,
  POLLINOUS_CORE: anyBelow(4),
  SHURIKEN: attacksOfThree,
  TUNING_FORK: anyBelow(10),
  VELVET_CHOKER: cardsPlayed,
};

/** Collects what is open of the powers and relics on a board. */
export class Memos {
  readonly secrets: Secret[] = [];
  private readonly counts: { uid: number; set: (fight: Fight, tally: Tally) => void }[] = [];

  notePower(held: Held, power: Power, now: Circumstances): void {
    this.note(held, powerMemories[held.trait.id]?.(power, now) ?? {}, now.me);
  }

  noteRelic(held: Held, relic: Relic, now: Circumstances): void {
    const counter = relic.counter === undefined ? relicCounters[relic.id] : undefined;
    this.note(held, { amount: counter, ...relicMemories[relic.id]?.(now) }, now.me);
    const find = finder(now.me, held);
    if (relic.id === 'HISTORY_COURSE') this.noteLastAttack(now.me as Hero, find);
    if (mayBeMelted(relic))
      this.secrets.push(secret(maybe(0.3), (fight, melted) => void (find(fight).gone = melted === 1)));
  }

  /** Sets what follows from a player's plays of this turn. An enemy's powers follow the first player's. */
  readonly recount = ({ fight, uid, tally }: Hero): void => {
    for (const count of this.counts) if (count.uid === uid) count.set(fight, tally);
  };

  /** Any Attack that has been discarded or exhausted may have been the last one played. */
  private noteLastAttack({ uid, discard, exhaust, deck }: Hero, find: (fight: Fight) => Held): void {
    const played = [...discard, ...exhaust].filter(isAttack);
    const cards = [...new Set(played.length > 0 ? played : deck.filter(isAttack))];
    this.counts.push({
      uid,
      set: (fight, { attacks }) => void (find(fight).card = attacks > 0 ? cards[0] : undefined),
    });
    if (cards.length > 1)
      this.secrets.push(
        secret(
          cards.map((card) => [card, 1] as const),
          (fight, card) => void (find(fight).card &&= card),
        ),
      );
  }

  private note(held: Held, memory: Memory, me: Creature): void {
    const find = finder(me, held);
    for (const field of ['amount', 'memo'] as const) {
      const hidden = memory[field];
      const set = (fight: Fight, value: number): void => void (find(fight)[field] = value);
      if (typeof hidden === 'number') held[field] = hidden;
      else if (typeof hidden === 'function')
        this.counts.push({ uid: isFoe(me) ? 0 : me.uid, set: (fight, tally) => set(fight, hidden(tally)) });
      else if (hidden) this.secrets.push(secret(hidden, set));
    }
  }
}

/** Finds the same power or relic in a copy of the finished fight, to be changed there. */
function finder(me: Creature, held: Held): (fight: Fight) => Held {
  const place = me.relics.indexOf(held);
  return (fight) => {
    const holder = creatureOf(fight, me.uid)!;
    return place >= 0 ? relicToChange(holder, place) : holder.powers[me.powers.indexOf(held)]!;
  };
}
