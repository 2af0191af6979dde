import type { Card, Destination } from './card';
import type { Creature, Foe, Hero } from './creature';
import type { CardPlay } from './effect';
import { HookId } from './hook-id';
import type { Orb } from './orbs';

/** One dealing of damage. */
export interface Hit {
  source: Creature | undefined;
  /** Absent while a card's number is shown without a target. */
  target: Creature | undefined;
  card: Card | undefined;
  /** Strength, Vulnerable and their like count. */
  attack: boolean;
  blockable: boolean;
  blocked: number;
  /** What Osty took for the player. */
  absorbed: number;
  /** Past Block. It may be more than the target had. */
  lost: number;
  killed: boolean;
}

export interface Application {
  power: Trait;
  source: Creature | undefined;
  target: Creature;
  amount: number;
  /** The card whose own effect it is. */
  card?: Card;
}

const event = <Detail = undefined>(): HookId<Detail, void> => new HookId();
const modifier = <Detail, Result>(): HookId<Detail, Result> => new HookId();

/** What a power or relic can react to, and what it is told. Only the creature concerned hears, unless said. */
export const On = {
  // A turn, in order. An enemy's has those that concern no cards, with its move after `turnStarted`.
  turnOpening: event(),
  /** Heard by enemies as the players' turn starts. */
  roundStart: event(),
  /** Block has been cleared, and energy is refilled. */
  beforeDraw: event(),
  afterDraw: event(),
  turnStart: event(),
  /** After `turnStart` and Plasma: the time to play cards for the player. */
  turnStarted: event(),
  /** The first thing after the player ends the turn. */
  turnClosing: event(),
  turnEndingEarly: event(),
  /** Before orbs, Ethereal cards and what cards do in the hand. */
  turnEnding: event(),
  /** Just before the hand is discarded. */
  beforeFlush: event(),
  /** Only if some cards were kept. */
  afterFlush: event(),
  turnEnd: event(),
  turnEndLate: event(),
  /** Heard by all, after the enemies' turn. */
  roundEnd: event(),

  /** Heard by enemies too, for each time that a card takes effect. */
  beforePlay: event<CardPlay>(),
  /** Heard by enemies too. A power hears it with the amount that it had before the card. */
  afterPlay: event<CardPlay>(),
  /** Heard by enemies too, once the card has reached its pile. */
  cardDone: event<CardPlay>(),
  /** Before an attack's damage lands. */
  attacked: event<Hit>(),
  /** After any damage that the holder survived, blocked or not. */
  damaged: event<Hit>(),
  /** The holder, or their Osty, dealt damage. */
  dealt: event<Hit>(),
  /** After all hits of one attack, with the number that got past Block. */
  attackDone: event<number>(),
  gainedBlock: event<number>(),
  /** The holder put a power on anyone. */
  applied: event<Application>(),
  /** `hero.dealing` tells the turn's own draw from any other. */
  drew: event<Card>(),
  shuffled: event(),
  /** By an effect, not by the end of the turn. */
  discarded: event<Card>(),
  exhausted: event<Card>(),
  spentEnergy: event<number>(),
  /** After a card or potion, with no card left in the hand. */
  handEmptied: event(),
  /** The player made a card. */
  created: event<Card>(),
  starsChanged: event<number>(),
  /** Heard by all the living. */
  creatureDied: event<Creature>(),
  died: event(),
  /** Before the first turn, with the deck in the draw pile. */
  fightStart: event(),
  victory: event(),

  /** Only this very power hears: it was applied, by this much. */
  stacked: event<number>(),
  /** Only this very power hears. */
  removed: event(),
  usedPotion: event<CardPlay>(),
  allyPlayed: event<CardPlay>(),
  allyDealt: event<Hit>(),
  allyDrew: event<Card>(),
  allyCreated: event<Card>(),
  ostyLost: event<number>(),
  summoned: event<number>(),
  forged: event<number>(),
  channelled: event<Orb>(),
  evokedLightning: event<Foe>(),
  frostGaveBlock: event<number>(),
  /** Heard by enemies as the players' turn ends. */
  playersDone: event(),
  /** Heard by the players. */
  foeJoined: event<Foe>(),
  /** A player's HP or max HP has changed. It comes before anything else that follows from that. */
  hpChanged: event(),
  /** A potion has left the belt, or joined it. */
  beltChanged: event(),
  gainedGold: event<number>(),
  /** Heard by the players: an enemy that is no minion has died of Doom. */
  doomKilled: event(),
};

/** What a power or relic can change. */
export const Mod = {
  // Added up, or multiplied, for attacks only.
  dealBonus: modifier<Hit, number>(),
  dealScale: modifier<Hit, number>(),
  takeBonus: modifier<Hit, number>(),
  takeScale: modifier<Hit, number>(),
  /** The most that any one damage can be. */
  takeCap: modifier<Hit, number>(),
  /** Each gives a new `hit.lost`, in this order: the target's, the source's, and the target's last word. */
  loss: modifier<Hit, number>(),
  inflictedLoss: modifier<Hit, number>(),
  lastLoss: modifier<Hit, number>(),
  /** For the Block that a card states. */
  blockBonus: modifier<Card, number>(),
  blockScale: modifier<Card, number>(),
  /** For any Block from a card, as from Entrench. */
  cardBlockScale: modifier<Card, number>(),
  /** For Block from anything. */
  anyBlockScale: modifier<undefined, number>(),
  /** How much Block outlasts the turn. The largest counts. */
  keepsBlock: modifier<undefined, number>(),
  costBonus: modifier<Card, number>(),
  frees: modifier<Card, boolean>(),
  freesStars: modifier<Card, boolean>(),
  forbids: modifier<Card, boolean>(),
  /** Bits of `Keyword` that the card has while this lasts. */
  grants: modifier<Card, number>(),
  /** Extra plays of a card. Asked once for each card, of enemies too, so it may use itself up. */
  replays: modifier<CardPlay, number>(),
  /** Where a played card goes in place of the discard pile. The first answer counts. */
  sends: modifier<CardPlay, Destination | undefined>(),
  xBonus: modifier<undefined, number>(),
  energyBonus: modifier<undefined, number>(),
  drawBonus: modifier<undefined, number>(),
  keepsEnergy: modifier<undefined, boolean>(),
  keepsHand: modifier<undefined, boolean>(),
  /** It doesn't stop the turn's own draw. */
  barsDraw: modifier<undefined, boolean>(),
  barsEnergy: modifier<undefined, boolean>(),
  /** The source's say on a power that it applies: each gives a new amount. */
  appliedAmount: modifier<Application, number>(),
  /** The same for the target. */
  receivedAmount: modifier<Application, number>(),
  orbBonus: modifier<Orb, number>(),
  /** Extra triggers of the passive of the orb at this place, at a turn's start or end. */
  orbRepeats: modifier<number, number>(),
  /** Asked at 0 HP, until one says yes. That one must have given HP back. */
  survives: modifier<undefined, boolean>(),
  /** Asked after `turnEnd`, until one says yes. */
  extraTurn: modifier<undefined, boolean>(),
  barsPotions: modifier<undefined, boolean>(),
  goldScale: modifier<undefined, number>(),
};

const FIRST_MODIFIER = Mod.dealBonus.index;

/** `me` holds the power or relic, and `n` is its amount or counter. */
export type Hook<Me, Detail, Result> = (me: Me, n: number, detail: Detail, held: Held) => Result;

type HooksOf<Ids, Me> = {
  [Name in keyof Ids]?: Ids[Name] extends HookId<infer Detail, infer Result>
    ? Hook<Me, Detail, Result>
    : never;
};

export interface Qualities {
  debuff?: boolean;
  /** A negative amount is a debuff, and doesn't remove it. */
  signed?: boolean;
  /** It is not removed at 0. */
  stays?: boolean;
  /** Applying it again adds a second one. */
  instanced?: boolean;
  /** Each player's applications add up apart. */
  perApplier?: boolean;
  /** Applying it again changes nothing. */
  single?: boolean;
  /** The game doesn't show it: the simulator's own note on a creature. */
  hidden?: boolean;
  /** When it goes away by itself: all at once, or by one. */
  fades?: 'turnEnd' | 'roundEnd' | 'oneATurn' | 'oneARound';
  /** Its damage modifiers count for Osty's attacks too. */
  helpsOsty?: boolean;
  /** A hook of it may ask the player for cards, or play cards for them. */
  asks?: boolean;
  /** The fight ends without its holder, whose death is not Fatal. */
  minion?: boolean;
  /** Its holder stays in the fight when dead, and so does this power. */
  lingers?: boolean;
  /** The fight goes on while its holder is in it, even dead. */
  holdsFight?: boolean;
  /** It stays on a holder who lingers. */
  outlivesDeath?: boolean;
  /** Its holder, who lingers, loses only debuffs in death. */
  keepsBuffs?: boolean;
  /** The stat that it gives or takes until the turn ends. */
  lent?: string;
  /** An enemy's amount in co-op. `scale` is the factor on its HP. */
  inCoop?: (amount: number, scale: number) => number;
}

/** Bits for the qualities that are looked for among all of a creature's powers. */
export const Quality = {
  fadesWithTurn: 1,
  fadesWithRound: 2,
  minion: 4,
  lingers: 8,
  holdsFight: 16,
} as const;

export type Behaviour<Me = Creature> = HooksOf<typeof On, Me> & HooksOf<typeof Mod, Me> & Qualities;
export type AnyBehaviour = Behaviour | Behaviour<Hero> | Behaviour<Foe>;

/** A power or a relic, compiled. A power's id has no `_POWER`. */
export interface Trait extends Readonly<Qualities> {
  readonly id: string;
  /** A small number that no other trait has. It keeps it when a hook is changed. */
  readonly serial: number;
  readonly behaviour: AnyBehaviour;
  readonly hooks: readonly (Hook<Creature, unknown, unknown> | undefined)[];
  /** A bit for each hook present. Hooks 32 apart share one. */
  readonly events: number;
  readonly modifiers: number;
  /** Bits of `Quality`. */
  readonly qualities: number;
  /** It has no counter, and no hook of it takes its `Held`. Copies of a fight share such a relic. */
  readonly stateless: boolean;
}

/** A trait on a creature. */
export class Held {
  declare readonly trait: Trait;
  declare amount: number;
  /** Free for its own use during this fight. */
  declare memo: number;
  declare card: Card | undefined;
  /** The `uid` of the creature that applied it, or -1. */
  declare from: number;
  /** A debuff on a player skips its first fading. */
  declare fresh: boolean;
  /** The card play that last raised it, and its amount before that. */
  declare raisedBy: number;
  declare before: number;
  /** A power that was removed, or a relic that has melted. */
  declare gone: boolean;

  constructor(trait: Trait, amount: number) {
    this.trait = trait;
    this.amount = amount;
    this.memo = 0;
    this.card = undefined;
    this.from = -1;
    this.fresh = false;
    this.raisedBy = -1;
    this.before = 0;
    this.gone = false;
  }
}

export const hookNames = [...Object.keys(On), ...Object.keys(Mod)];

function qualityBits({ fades, minion, lingers, holdsFight }: Qualities): number {
  return (
    (fades === 'turnEnd' || fades === 'oneATurn' ? Quality.fadesWithTurn : 0) |
    (fades === 'roundEnd' || fades === 'oneARound' ? Quality.fadesWithRound : 0) |
    (minion ? Quality.minion : 0) |
    (lingers ? Quality.lingers : 0) |
    (holdsFight ? Quality.holdsFight : 0)
  );
}

let traitCount = 0;

export function compileTrait(id: string, behaviour: AnyBehaviour, serial = traitCount++): Trait {
  const hooks = hookNames.map((name) => (behaviour as Record<string, Trait['hooks'][number]>)[name]);
  const bits = (from: number, to: number): number =>
    hooks.reduce((mask, hook, at) => (hook && at >= from && at < to ? mask | (1 << at) : mask), 0);
  return {
    id,
    serial,
    behaviour,
    hooks,
    events: bits(0, FIRST_MODIFIER),
    modifiers: bits(FIRST_MODIFIER, hooks.length),
    qualities: qualityBits(behaviour),
    stateless: !('counter' in behaviour) && hooks.every((hook) => hook === undefined || hook.length < 4),
    debuff: behaviour.debuff ?? false,
    signed: behaviour.signed ?? false,
    stays: behaviour.stays ?? false,
    instanced: behaviour.instanced ?? false,
    perApplier: behaviour.perApplier ?? false,
    single: behaviour.single ?? false,
    hidden: behaviour.hidden ?? false,
    fades: behaviour.fades,
    helpsOsty: behaviour.helpsOsty ?? false,
    asks: behaviour.asks ?? false,
    minion: behaviour.minion ?? false,
    lingers: behaviour.lingers ?? false,
    holdsFight: behaviour.holdsFight ?? false,
    outlivesDeath: behaviour.outlivesDeath ?? false,
    keepsBuffs: behaviour.keepsBuffs ?? false,
    lent: behaviour.lent,
    inCoop: behaviour.inCoop,
  };
}

/** The trait with some hooks changed, as by a patch to its numbers. */
export function withHooks({ id, behaviour, serial }: Trait, hooks: AnyBehaviour): Trait {
  return compileTrait(id, { ...behaviour, ...hooks } as AnyBehaviour, serial);
}

export function copyHeld(from: Held): Held {
  const held = new Held(from.trait, from.amount);
  held.memo = from.memo;
  held.card = from.card;
  held.from = from.from;
  held.fresh = from.fresh;
  held.raisedBy = from.raisedBy;
  held.before = from.before;
  held.gone = from.gone;
  return held;
}
