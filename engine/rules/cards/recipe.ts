import type { CardType } from '#shared/snapshot';
import type { Aim, Count, Effect, Op, PileName, Play } from '../effect';
import { doubt, replan, type Fight, type FightCard, type Tally, type Trait } from '../fight';
import type { Events } from '../rule';
import { amountOf, debuffsOf, has, mayFire } from '../traits';

/** A number, or the name of the var that holds it. A leading `-` negates the var. */
export type Amount = number | string;

export type Part = Effect<Amount>;

/** What a card's numbers don't say: what each is for, and in which order. */
export interface Recipe {
  does: Part[];
  type?: CardType;
  /** The card since a patch. `says` tells it by its text, where its numbers don't. */
  patched?: Partial<Omit<Recipe, 'patched'>> & { says?: RegExp };
  /** In place of `does` on an upgraded card. */
  upgraded?: Part[];
  held?: Part[];
  playableIf?: (fight: Fight) => boolean;
  discount?: (fight: Fight) => number;
  /** Vars that only the text uses. */
  ignores?: string[];
  /** `returns` to the hand; `grows` with each play; may play itself from the exhaust pile (`haunts`) or the draw pile (`lurks`). */
  keywords?: ('returns' | 'grows' | 'haunts' | 'lurks')[];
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

/** The var that the game names after a power: `DemonFormPower` for `DEMON_FORM`. */
function varOf(power: string): string {
  return `${power.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}Power`;
}

export function gain(power: string, amount: Amount = varOf(power)): Part {
  return part('power', amount, 'self', `${power}_POWER`);
}

export function inflict(power: string, amount: Amount = varOf(power)): Part {
  return { ...gain(power, amount), aim: 'target' };
}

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
export const vulnerable = inflict('VULNERABLE');
export const weak = inflict('WEAK');
export const poison = inflict('POISON');
export const doom = inflict('DOOM');
export const strength = gain('STRENGTH');
export const dexterity = gain('DEXTERITY');
export const energyNextTurn = gain('ENERGY_NEXT_TURN', 'Energy');

export const x: Count = (_, play) => play.x;
export const moved: Count = (_, play) => play.moved;
export const dealt: Count = (_, play) => play.dealt;
export const killed: Part['when'] = (_, play) => play.kills > 0;

/** For what the state doesn't count: the number that the card shows is all there is to go by. */
export const asShown: Count = Object.assign(() => 0, { past: true });

export function thisTurn(what: Exclude<keyof Tally, 'over'>): Count {
  return Object.assign((fight: Fight) => fight.tally[what], { past: true });
}

export function onTarget(power: string): Count {
  const id = `${power}_POWER`;
  return (_, { target }) => (target ? amountOf(target, id) : 0);
}

/** The target's debuffs. The game's text doesn't say whether a stat lost for one turn is one of them or two. */
export function lastingDebuffs(fight: Fight, { target, source }: Play): Trait[] {
  const debuffs = target ? debuffsOf(target) : [];
  const lasting = debuffs.filter(({ rule }) => !rule.stacked);
  if (lasting.length < debuffs.length) doubt(fight, 'hidden', source);
  return lasting;
}

/** How many of the player's cards pass the test, the one being played included. */
export function owned(test: (card: FightCard) => boolean): Count {
  return ({ hand, draw: pile, discard, exhaust }, { card }) =>
    [...hand, ...pile, ...discard, ...exhaust, ...(card ? [card] : [])].filter(test).length;
}

/** Whether something has happened in this turn. The state may not tell what came before it. */
export function happened(what: 'wounds' | 'exhausted' | 'dooms'): NonNullable<Part['when']> {
  return (fight, play) => {
    if (fight.tally[what] === 1 && has(fight.player, 'PRESUMED_MARK')) doubt(fight, 'hidden', play.source);
    if (fight.tally[what] > 0) return true;
    const impossible =
      (what === 'exhausted' && fight.exhaust.length === 0) ||
      (what === 'wounds' && fight.player.hp === fight.player.maxHp);
    if (fight.setting.untold !== 'nothing' && !impossible) doubt(fight, 'hidden', play.source);
    return false;
  };
}

export const hitPer = (count: Count, each: Amount = 'ExtraDamage', base: Part = hit): Part =>
  plusPer({ ...base, amount: 'CalculatedDamage' }, count, each);
export const hitsPer = (count: Count, base: Part = hit): Part => timesPer(base, count, 'CalculatedHits');
export const blockPer = (count: Count): Part => plusPer(part('block', 'CalculatedBlock'), count);
export const nextTurnDraw = (amount: Amount = 'Cards'): Part => gain('DRAW_CARDS_NEXT_TURN', amount);
export const retainHand = gain('RETAIN_HAND', 1);
export const discard = (amount: Amount = 1): Part => part('discard', amount);
export const exhaust = part('exhaust', 1);

/** Plays cards that can't be foreseen. */
export const gamble = special((fight, play) => {
  doubt(fight, 'random', play.source);
  replan(fight);
});

/** Changes the cards in the hand in a way that only the next state tells. */
export const reworkHand = special(replan);

/** Moves or makes cards that can't be counted in advance, which matters only if something answers that. */
export const mayTrigger = (...events: (keyof Events)[]): Part => ({
  ...part('mayTrigger', 0),
  run: (fight, play) => events.forEach((event) => mayFire(fight, event, play.source)),
});

export const twice = /twice|两次|2次/;

/** The card's vars that serve only its text or a later turn. */
export function ignoring(ignores: string[], ...does: Part[]): Recipe {
  return { does, ignores };
}

export function growing(...does: Part[]): Recipe {
  return { does, ignores: ['Increase'], keywords: ['grows'] };
}

/** A kill that counts for Feed and its like. */
export function fatal(_: Fight, { kills, target }: Play): boolean {
  return kills > 0 && target !== undefined && amountOf(target, 'MINION_POWER') === 0;
}

export const discover = [choose, create(undefined)];
export const transform = [choose, mayTrigger('created')];
