import type { CardType } from '#shared/snapshot';
import type { Aim, Count, Effect, Op, PileName } from '../effect';
import type { Fight } from '../fight';

/** A number, or the name of the var that holds it. A leading `-` negates the var. */
export type Amount = number | string;

export type Part = Effect<Amount>;

/** What a card's numbers don't say: what each is for, and in which order. */
export interface Recipe {
  does: Part[];
  /** In place of `does` on an upgraded card. */
  upgraded?: Part[];
  held?: Part[];
  playableIf?: (fight: Fight) => boolean;
  discount?: (fight: Fight) => number;
  /** Vars that only the text uses. */
  ignores?: string[];
  keywords?: string[];
}

export type Recipes = Partial<Record<CardType, Record<string, Part[] | Recipe>>>;

export function part(op: Op, amount: Amount, aim: Aim = 'self', id?: string): Part {
  return { op, aim, amount, times: 1, id };
}

export const all = (base: Part): Part => ({ ...base, aim: 'all' });
export const random = (base: Part): Part => ({ ...base, aim: 'random' });
export const ally = (base: Part): Part => ({ ...base, aim: 'ally' });
export const times = (base: Part, count: Amount = 'Repeat'): Part => ({ ...base, times: count });
export const when = (test: Part['when'], base: Part): Part => ({ ...base, when: test });

/** Once for each one counted, on top of `from`. */
export function timesPer(base: Part, count: Count, from: Amount = 0, each: Amount = 1): Part {
  return { ...base, times: from, per: { count, each, adds: 'times' } };
}

export function plusPer(base: Part, count: Count, each: Amount = 1): Part {
  return { ...base, per: { count, each, adds: 'amount' } };
}

export const gain = (power: string, amount: Amount): Part => part('power', amount, 'self', `${power}_POWER`);
export const inflict = (power: string, amount: Amount): Part =>
  part('power', amount, 'target', `${power}_POWER`);
export const draw = (amount: Amount = 'Cards'): Part => part('draw', amount);
export const channel = (orb: string, amount: Amount = 1): Part =>
  part('channel', amount, 'self', `${orb}_ORB`);
export const obtain = (amount: Amount = 1): Part => part('fetch', amount);
export const special = (run: Part['run'], amount: Amount = 0): Part => ({ ...part('special', amount), run });

/** Without an id, the card is a random one. */
export function create(id: string | undefined, amount: Amount = 1, pile: PileName = 'hand'): Part {
  return { ...part('create', amount, 'self', id), pile };
}

export const hit = part('attack', 'Damage', 'target');
export const ostyHit = part('ostyAttack', 'OstyDamage', 'target');
export const block = part('block', 'Block');
export const energy = part('energy', 'Energy');
export const stars = part('stars', 'Stars');
export const bleed = part('loseHp', 'HpLoss');
export const summon = part('summon', 'Summon');
export const forge = part('forge', 'Forge');
export const choose = part('choose', 0);
export const later = part('later', 0);
export const vulnerable = inflict('VULNERABLE', 'VulnerablePower');
export const weak = inflict('WEAK', 'WeakPower');
export const poison = inflict('POISON', 'PoisonPower');
export const doom = inflict('DOOM', 'DoomPower');
export const strength = gain('STRENGTH', 'StrengthPower');
export const dexterity = gain('DEXTERITY', 'DexterityPower');
export const energyNextTurn = gain('ENERGY_NEXT_TURN', 'Energy');

export const x: Count = (_, play) => play.x;
