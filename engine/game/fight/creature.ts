import type { CharacterDef } from '../player';
import type { Card } from './card';
import type { CardPlay } from './effect';
import type { Fight } from './fight';
import { copyHeld, type Held } from './hooks';
import { emptyList, mapped, NONE } from './lists';
import type { MonsterDef, MonsterMove } from './monster';
import type { Orb } from './orbs';
import { copyRelics, NO_RELICS, type RelicIndex } from './relics';
import type { PotionDef } from './rulebook';
import { copyTally, newTally, type Tally } from './tally';

/** Numbers compare faster than names. */
const Side = { hero: 0, foe: 1, osty: 2 } as const;

/** A player, an enemy or Osty. A list marked `readonly` is replaced, never edited, so it is safe to loop over. */
export interface Creature {
  readonly side: (typeof Side)[keyof typeof Side];
  fight: Fight;
  /** Tells it from every other creature of this fight. A player's is their place in `heroes`. */
  readonly uid: number;
  hp: number;
  maxHp: number;
  block: number;
  /** In the order that they came, with the hidden ones. */
  powers: readonly Held[];
  relics: readonly Held[];
  relicIndex: RelicIndex;
  /** The hooks of all its traits, as bits. */
  events: number;
  modifiers: number;
  /** The events and modifiers of its powers alone. */
  powerHooks: number;
  /** Each `Quality` that any of its powers has. */
  qualities: number;
}

/** A reward that the fight itself added. */
export interface Spoil {
  kind: 'gold' | 'card' | 'removal' | 'upgrade' | 'potion' | 'relic' | 'stolenCard';
  amount: number;
  card?: Card;
}

// The three classes repeat the common fields: V8 builds a derived class's objects several times slower. They keep
// them in one order, so that one load serves all three. A `declare`d field is never undefined, so V8 knows its type.

export class Hero implements Creature {
  readonly side = Side.hero;
  hp = 0;
  maxHp = 0;
  block = 0;
  powers: readonly Held[] = NONE;
  relics: readonly Held[] = NONE;
  relicIndex = NO_RELICS;
  events = 0;
  modifiers = 0;
  powerHooks = 0;
  qualities = 0;
  /** Extra turns count. */
  turn = 0;
  /** They have pressed End turn. */
  done = false;
  /** Their turn's end has been carried out, as during a partner's extra turn. */
  ended = false;
  /** The turn's own draw is going on. */
  dealing = false;
  energy = 0;
  /** Before powers and relics. */
  maxEnergy = 3;
  stars = 0;
  gold = 0;
  declare hand: Card[];
  /** The top card is the last. */
  declare draw: Card[];
  declare discard: Card[];
  exhaust: readonly Card[] = NONE;
  /** The innermost card play that is going on. */
  playing: CardPlay | undefined = undefined;
  deck: readonly Card[] = NONE;
  potions: readonly (PotionDef | undefined)[] = NONE;
  /** The next to be evoked first. */
  orbs: readonly Orb[] = NONE;
  orbSlots = 0;
  osty: Osty | undefined = undefined;
  declare tally: Tally;
  spoils: readonly Spoil[] = NONE;

  declare fight: Fight;
  declare readonly uid: number;
  declare readonly character: CharacterDef;

  constructor(fight: Fight, uid: number, character: CharacterDef, original?: Hero) {
    this.fight = fight;
    this.uid = uid;
    this.character = character;
    this.hand = original === undefined ? emptyList() : original.hand.slice();
    this.draw = original === undefined ? emptyList() : original.draw.slice();
    this.discard = original === undefined ? emptyList() : original.discard.slice();
    this.tally = original === undefined ? newTally() : copyTally(original.tally);
  }

  copy(fight: Fight): Hero {
    const hero = copyBody(this, new Hero(fight, this.uid, this.character, this));
    hero.turn = this.turn;
    hero.done = this.done;
    hero.ended = this.ended;
    hero.dealing = this.dealing;
    hero.energy = this.energy;
    hero.maxEnergy = this.maxEnergy;
    hero.stars = this.stars;
    hero.gold = this.gold;
    hero.exhaust = this.exhaust;
    hero.playing = this.playing;
    hero.deck = this.deck;
    hero.potions = this.potions;
    hero.orbs = this.orbs;
    hero.orbSlots = this.orbSlots;
    hero.osty = this.osty && copyBody(this.osty, new Osty(fight, this.osty.uid, hero));
    hero.spoils = this.spoils;
    return hero;
  }
}

export class Foe implements Creature {
  readonly side = Side.foe;
  hp = 0;
  maxHp = 0;
  block = 0;
  powers: readonly Held[] = NONE;
  relics: readonly Held[] = NONE;
  relicIndex = NO_RELICS;
  events = 0;
  modifiers = 0;
  powerHooks = 0;
  qualities = 0;
  /** Enemies stand, and act, in the order of their slots. */
  slot = 0;
  /** It has made `move`, and picks another as the next round starts. */
  acted = false;
  /** Takes the place of the pattern's next pick. */
  queued: MonsterMove | undefined = undefined;
  /** The last six picks, the latest lowest: five bits each, holding the move's index plus one. */
  history = 0;
  /** A bit for each move ever picked. */
  picked = 0;
  /** Free for the monster's own use. */
  memo = 0;
  /** Attack hits on it in this round: eight bits for each player. */
  struck = 0;
  /** It has left the fight. */
  gone = false;

  declare fight: Fight;
  declare readonly uid: number;
  declare def: MonsterDef;
  declare move: MonsterMove;

  constructor(fight: Fight, uid: number, def: MonsterDef, move: MonsterMove) {
    this.fight = fight;
    this.uid = uid;
    this.def = def;
    this.move = move;
  }

  copy(fight: Fight): Foe {
    const foe = copyBody(this, new Foe(fight, this.uid, this.def, this.move));
    foe.slot = this.slot;
    foe.acted = this.acted;
    foe.queued = this.queued;
    foe.history = this.history;
    foe.picked = this.picked;
    foe.memo = this.memo;
    foe.struck = this.struck;
    foe.gone = this.gone;
    return foe;
  }
}

export class Osty implements Creature {
  readonly side = Side.osty;
  hp = 0;
  maxHp = 0;
  block = 0;
  powers: readonly Held[] = NONE;
  relics: readonly Held[] = NONE;
  relicIndex = NO_RELICS;
  events = 0;
  modifiers = 0;
  powerHooks = 0;
  qualities = 0;

  declare fight: Fight;
  declare readonly uid: number;
  declare readonly owner: Hero;

  constructor(fight: Fight, uid: number, owner: Hero) {
    this.fight = fight;
    this.uid = uid;
    this.owner = owner;
  }
}

function copyBody<Kind extends Creature>(from: Kind, to: Kind): Kind {
  to.hp = from.hp;
  to.maxHp = from.maxHp;
  to.block = from.block;
  if (from.powers.length > 0) to.powers = mapped(from.powers, copyHeld, undefined);
  to.relics = copyRelics(from.relics, from.relicIndex);
  to.relicIndex = from.relicIndex;
  to.events = from.events;
  to.modifiers = from.modifiers;
  to.powerHooks = from.powerHooks;
  to.qualities = from.qualities;
  return to;
}

// With `?.`, V8 compares by a slow call.
export const isHero = (creature: Creature | undefined): creature is Hero =>
  creature !== undefined && creature.side === Side.hero;
export const isFoe = (creature: Creature | undefined): creature is Foe =>
  creature !== undefined && creature.side === Side.foe;
export const isOsty = (creature: Creature | undefined): creature is Osty =>
  creature !== undefined && creature.side === Side.osty;

/** The player that a creature is, or fights for. */
export function heroBehind(creature: Creature | undefined): Hero | undefined {
  return isHero(creature) ? creature : isOsty(creature) ? creature.owner : undefined;
}

/** The other player, while alive. */
export function allyOf(hero: Hero): Hero | undefined {
  const { fight } = hero;
  const other = hero.uid === 0 ? fight.partner : fight.hero;
  return other !== undefined && other.hp > 0 ? other : undefined;
}
