import type { Card, Destination } from './card';
import type { Foe, Hero } from './creature';

export type Op =
  | 'attack'
  | 'block'
  | 'power'
  | 'draw'
  | 'ostyAttack'
  /** Not an attack: no modifier applies, but Block does. */
  | 'damage'
  | 'loseHp'
  | 'energy'
  | 'stars'
  | 'heal'
  | 'maxHp'
  | 'channel'
  | 'evoke'
  | 'orbSlots'
  | 'summon'
  | 'forge'
  | 'create'
  | 'discard'
  | 'exhaust'
  | 'special';

/** `party` is every living player. */
export type Recipient = 'self' | 'target' | 'all' | 'random' | 'ally' | 'party';

/** A number, or the name of the var that holds it. A leading `-` negates the var. */
export type Amount = number | string;

export type Vars = Readonly<Record<string, number>>;

export type Count = (play: CardPlay) => number;

/** The commonest effects, when they happen once and nothing varies them. */
export const Form = {
  other: 0,
  /** An attack on the target. */
  blow: 1,
  /** The player's own Block. */
  guard: 2,
  /** A power on the target. */
  infliction: 3,
  /** The player's own draw. */
  draw: 4,
} as const;

/** One thing that a card or potion does. */
export interface Effect<Value = number> {
  readonly op: Op;
  readonly to: Recipient;
  readonly amount: Value;
  readonly times: Value;
  /** The power, the orb or the card. */
  readonly id?: string;
  readonly pile?: Destination;
  /** Adds `each` for every one counted, to the amount or to the times. */
  readonly per?: { count: Count; each: Value; adds: 'amount' | 'times' };
  readonly when?: (play: CardPlay) => boolean;
  readonly run?: (play: CardPlay, amount: number) => void;
  /** The part that it was filled in from. */
  readonly part?: Part;
  readonly form?: (typeof Form)[keyof typeof Form];
}

/** An effect as a recipe states it. */
export type Part = Effect<Amount>;

function formOf({ op, to, times, per, when }: Part): Effect['form'] {
  if (times !== 1 || per || when) return Form.other;
  if (to === 'target') return op === 'attack' ? Form.blow : op === 'power' ? Form.infliction : Form.other;
  if (to === 'self') return op === 'block' ? Form.guard : op === 'draw' ? Form.draw : Form.other;
  return Form.other;
}

export function fillParts(parts: readonly Part[], vars: Vars): Effect[] {
  const value = (amount: Amount): number => {
    if (typeof amount === 'number') return amount;
    const found = vars[amount.replace('-', '')];
    if (found === undefined) throw new Error(`No var ${amount} among ${Object.keys(vars).join(', ')}`);
    return amount.startsWith('-') ? 0 - found : found;
  };
  return parts.map((part) => ({
    op: part.op,
    to: part.to,
    amount: value(part.amount),
    times: value(part.times),
    id: part.id,
    pile: part.pile,
    per: part.per && { count: part.per.count, each: value(part.per.each), adds: part.per.adds },
    when: part.when,
    run: part.run,
    part,
    form: formOf(part),
  }));
}

/** A card or potion while it takes effect. */
export interface CardPlay {
  readonly hero: Hero;
  /** Absent for a potion. An effect may replace it with a changed card, which is then what goes to a pile. */
  card: Card | undefined;
  readonly vars: Vars;
  target: Foe | undefined;
  /** The play during which this one was made. */
  readonly outer: CardPlay | undefined;
  /** It has begun to take effect, and the tally doesn't have it yet. */
  uncounted: boolean;
  /** What X stands for. */
  x: number;
  /** What was paid. */
  energy: number;
  stars: number;
  /** Played by an effect, not from the hand. */
  auto: boolean;
  /** From 0: how often it has taken effect already. */
  repeat: number;
  /** Where the card will go. An effect may change it. */
  destination: Destination;
  /** Attack damage so far, blocked or not. */
  dealt: number;
  hits: number;
  kills: number;
  /** Kills that count as Fatal. */
  fatalities: number;
  blockGained: number;
  /** Cards that it has discarded or exhausted. */
  moved: number;
}

export function newCardPlay(
  hero: Hero,
  card: Card | undefined,
  vars: Vars,
  target: Foe | undefined,
): CardPlay {
  return {
    hero,
    card,
    vars,
    target,
    outer: hero.playing,
    uncounted: false,
    x: 0,
    energy: 0,
    stars: 0,
    auto: false,
    repeat: 0,
    destination: 'discard',
    dealt: 0,
    hits: 0,
    kills: 0,
    fatalities: 0,
    blockGained: 0,
    moved: 0,
  };
}
