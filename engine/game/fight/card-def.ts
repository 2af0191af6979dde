import type { CardType, TargetKind } from '#shared/snapshot';
import type { Naming } from '../names';
import type { CharacterId } from '../player';
import type { Card, Destination, KeywordName } from './card';
import type { Hero } from './creature';
import type { CardPlay, Part } from './effect';
import { type Behaviour, compileTrait, type Trait } from './hooks';

export type CardPool = CharacterId | 'colorless' | 'curse' | 'status' | 'token' | 'event' | 'quest';

export type CardRarity =
  'basic' | 'common' | 'uncommon' | 'rare' | 'ancient' | 'event' | 'token' | 'status' | 'curse' | 'quest';

/** One value, or the plain and the upgraded one. */
export type Upgradable<Value> = Value | readonly [plain: Value, upgraded: Value];

/** A card as content states it. */
export interface CardRecipe extends Naming {
  rarity: CardRarity;
  /** Absent on an unplayable card. */
  cost?: Upgradable<number> | 'X';
  starCost?: Upgradable<number> | 'X';
  /** Every number in its text, under the game's name for it where it has one. */
  vars?: Readonly<Record<string, Upgradable<number>>>;
  keywords?: readonly KeywordName[];
  /** Where its parts don't tell. */
  target?: TargetKind;
  does?: readonly Part[];
  /** What an upgrade changes besides numbers. */
  upgraded?: Pick<CardRecipe, 'keywords' | 'does' | 'target' | 'text'>;
  /** False for a card that can't be upgraded. Statuses and curses never can. */
  upgrades?: false;
  coopOnly?: true;
  soloOnly?: true;
  /** No effect makes it at random in a fight. */
  notGenerated?: true;
  /** What it does if it is in the hand when the turn ends. `moved` is then the size of the hand. */
  held?: readonly Part[];
  /** Where it goes when played, in place of the discard pile. */
  goes?: Destination;
  playableIf?: (hero: Hero) => boolean;
  discount?: (hero: Hero, card: Card) => number;
  /** Whether it now hits every enemy, and needs no target. */
  spreads?: (hero: Hero) => boolean;
  /** It is being drawn. Gives the card as it reaches the hand. */
  drawn?: (hero: Hero, card: Card) => Card;
  exhausted?: (hero: Hero, card: Card) => void;
  /** Hooks that a player has once, from when such a card is in any of their piles. */
  watcher?: Behaviour<Hero>;
}

export interface CardDef extends Omit<CardRecipe, 'watcher'> {
  readonly id: string;
  /** A small number that no other card has. */
  readonly serial: number;
  readonly type: CardType;
  readonly pool: CardPool;
  readonly watcher: Trait | undefined;
  /** The plain and the upgraded card, from the deck and then made in a fight, once asked for. */
  readonly prints: (Card | undefined)[];
}

let cardCount = 0;

/** Every def has the same fields in the same order, which keeps reading them fast. */
export function compileCard(id: string, type: CardType, pool: CardPool, recipe: CardRecipe): CardDef {
  return {
    id,
    serial: cardCount++,
    type,
    pool,
    name: recipe.name,
    zh: recipe.zh,
    text: recipe.text,
    rarity: recipe.rarity,
    cost: recipe.cost,
    starCost: recipe.starCost,
    vars: recipe.vars,
    keywords: recipe.keywords,
    target: recipe.target,
    does: recipe.does,
    upgraded: recipe.upgraded,
    upgrades: type === 'attack' || type === 'skill' || type === 'power' ? recipe.upgrades : false,
    coopOnly: recipe.coopOnly,
    soloOnly: recipe.soloOnly,
    notGenerated: recipe.notGenerated,
    held: recipe.held,
    goes: recipe.goes,
    playableIf: recipe.playableIf,
    discount: recipe.discount,
    spreads: recipe.spreads,
    drawn: recipe.drawn,
    exhausted: recipe.exhausted,
    watcher:
      recipe.watcher && compileTrait(`${id}_WATCHER`, { ...recipe.watcher, hidden: true, stays: true }),
    prints: [undefined, undefined, undefined, undefined],
  };
}

export interface EnchantmentRecipe extends Naming {
  fits(card: Card): boolean;
  /** What it changes on the card for good. */
  alters?(card: Card, amount: number): Partial<Card>;
  dealBonus?(card: Card, amount: number): number;
  dealScale?(card: Card): number;
  blockBonus?(card: Card, amount: number): number;
  replays?(card: Card): number;
  /** After the card's own effects. `card.spent` tells whether it has taken effect before in this fight. */
  played?(play: CardPlay, amount: number): void;
  drawn?(hero: Hero, card: Card): Card;
  /** As on a card's recipe. */
  watcher?: Behaviour<Hero>;
}

export interface EnchantmentDef extends Omit<EnchantmentRecipe, 'watcher'> {
  readonly id: string;
  readonly watcher: Trait | undefined;
}
