// The vocabulary of card and potion recipes.
import {
  type Amount,
  amountOf,
  type CardPlay,
  type Count,
  type Destination,
  inFight,
  type Op,
  type OrbId,
  type Part,
  type Recipient,
  type Tallied,
} from '../fight';

export function part(op: Op, amount: Amount, to: Recipient = 'self', id?: string): Part {
  return { op, to, amount, times: 1, id };
}

export const all = (base: Part): Part => ({ ...base, to: 'all' });
export const random = (base: Part): Part => ({ ...base, to: 'random' });
export const ally = (base: Part): Part => ({ ...base, to: 'ally' });
export const party = (base: Part): Part => ({ ...base, to: 'party' });
export const times = (base: Part, count: Amount = 'Repeat'): Part => ({ ...base, times: count });
export const when = (test: Part['when'], base: Part): Part => ({ ...base, when: test });

/** Once for each one counted, on top of `from`. */
export function timesPer(base: Part, count: Count, from: Amount = 0, each: Amount = 1): Part {
  return { ...base, times: from, per: { count, each, adds: 'times' } };
}

export function plusPer(base: Part, count: Count, each: Amount = 1): Part {
  return { ...base, per: { count, each, adds: 'amount' } };
}

/** The var that the game names after a power: `DemonFormPower` for `DEMON_FORM`. */
function varOfPower(power: string): string {
  return `${power.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}Power`;
}

export const gain = (power: string, amount: Amount = varOfPower(power)): Part =>
  part('power', amount, 'self', power);
export const inflict = (power: string, amount: Amount = varOfPower(power)): Part =>
  part('power', amount, 'target', power);
export const draw = (amount: Amount = 'Cards'): Part => part('draw', amount);
export const discard = (amount: Amount = 1): Part => part('discard', amount);
/** Without an id, the orb is a random one. */
export const channels = (orb: OrbId | undefined, amount: Amount = 1): Part =>
  part('channel', amount, 'self', orb);
export const special = (run: Part['run'], amount: Amount = 0): Part => ({ ...part('special', amount), run });

/** The id is a card's, with `+` if upgraded, or `COPY`. */
export function create(id: string, amount: Amount = 1, pile: Destination = 'hand'): Part {
  return { ...part('create', amount, 'self', id), pile };
}

export const hit = part('attack', 'Damage', 'target');
export const ostyHit = part('ostyAttack', 'OstyDamage', 'target');
export const block = part('block', 'Block');
export const energy = part('energy', 'Energy');
export const stars = part('stars', 'Stars');
export const bleed = part('loseHp', 'HpLoss');
export const summons = part('summon', 'Summon');
export const forges = part('forge', 'Forge');
export const exhaust = part('exhaust', 1);
export const vulnerable = inflict('VULNERABLE');
export const weak = inflict('WEAK');
export const poison = inflict('POISON');
export const doom = inflict('DOOM');
export const strength = gain('STRENGTH');
export const dexterity = gain('DEXTERITY');

export const x: Count = (play) => play.x;
export const moved: Count = (play) => play.moved;
export const dealt: Count = (play) => play.dealt;
export const killed = (play: CardPlay): boolean => play.kills > 0;
export const fatal = (play: CardPlay): boolean => play.fatalities > 0;

export const thisTurn =
  (what: Tallied): Count =>
  ({ hero }) =>
    hero.tally[what];

export const thisFight =
  (what: Tallied): Count =>
  ({ hero }) =>
    inFight(hero, what);

export const onTarget =
  (power: string): Count =>
  ({ target }) =>
    amountOf(target, power);

// The game shows these as `CalculatedDamage` and `CalculatedBlock`.
export const hitPer = (count: Count, each: Amount = 'ExtraDamage', base: Part = hit): Part =>
  plusPer({ ...base, amount: 'CalculationBase' }, count, each);
export const blockPer = (count: Count, each: Amount = 'CalculationExtra'): Part =>
  plusPer(part('block', 'CalculationBase'), count, each);

/** One of a card's numbers, for a `special` that needs more than its own amount. */
export function varOf({ vars }: CardPlay, name: string): number {
  const value = vars[name];
  if (value === undefined) throw new Error(`No var ${name}`);
  return value;
}
