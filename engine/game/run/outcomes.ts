// The vocabulary of what can happen outside a fight. Events, relics and rest sites are written in it.
import type { CardType } from '#shared/snapshot';
import type { Card, CardRarity, RelicRarity } from '../fight';
import type { CharacterId } from '../player';
import type { PotionRarity } from './catalogue';

/** A number, or an inclusive range. An event rolls its ranges when it shows the page. */
export type AmountOrRange = number | readonly [low: number, high: number];

/** The game's own id, and what happens in order. An event's page may hold an id more than once. */
export interface RunOption {
  readonly id: string;
  readonly outcomes: readonly Outcome[];
}

/** Whose rarity odds a card reward uses. */
export type RarityOdds = 'monster' | 'elite' | 'boss' | 'shop';

/** Where random cards come from. By default, the player's own pool at a hallway fight's base odds. */
export interface CardSource {
  /** `others` takes each card from a different character, and `coop` takes only co-op cards. */
  readonly pool?: CharacterId | 'colorless' | 'others' | 'coop';
  readonly rarity?: CardRarity;
  readonly type?: CardType;
  readonly cost?: number;
  /** False where a later act doesn't upgrade a reward's cards by chance. */
  readonly upgraded?: boolean;
  /** Set for a fight's reward or a shop, which follow the player's growing chance of a rare. */
  readonly odds?: RarityOdds;
}

/** Which cards of the deck an edit may touch. */
export interface CardFilter {
  readonly id?: string;
  readonly type?: CardType;
  readonly basic?: boolean;
  readonly tag?: 'strike' | 'defend' | 'strikeOrDefend';
  readonly enchantment?: string;
}

/** Who selects the cards of an edit: the player (exactly or at most `count`), chance or deck order. */
export type Picker = 'choose' | 'upTo' | 'random' | 'first';

export type DeckChange =
  | { readonly does: 'remove' | 'upgrade' | 'downgrade' | 'copy' }
  /** Pael's Tooth keeps the cards, and gives them back upgraded. */
  | { readonly does: 'store' }
  /** Into a random card, or into `into`, which with `keeps` inherits the upgrade and the enchantment. */
  | { readonly does: 'transform'; readonly into?: string; readonly keeps?: true; readonly upgraded?: true }
  | { readonly does: 'enchant'; readonly enchantment: string; readonly amount: number };

export interface DeckEdit {
  readonly kind: 'editDeck';
  readonly change: DeckChange;
  readonly count: number | 'all';
  readonly by: Picker;
  readonly filter?: CardFilter;
  /** The one card meant, by its place in the deck, where the event names it beforehand. */
  readonly at?: number;
}

/** Something for the rewards screen, which the player may leave. */
export type Prize =
  | { readonly kind: 'gold'; readonly amount: AmountOrRange }
  | { readonly kind: 'potion'; readonly id?: string; readonly rarity?: PotionRarity }
  | { readonly kind: 'relic'; readonly id?: string; readonly rarity?: RelicRarity; readonly wax?: true }
  | { readonly kind: 'cards'; readonly source: CardSource }
  /** `card` is given where a stolen card comes back as it was. */
  | { readonly kind: 'card'; readonly id: string; readonly card?: Card }
  | { readonly kind: 'removal' };

export interface EventFight {
  readonly kind: 'fight';
  readonly encounter: string;
  /** Whether it also gives a hallway fight's gold, potion and cards. */
  readonly hallwayRewards: boolean;
  /** What follows a win, unless the enemies got away. */
  readonly prizes?: readonly Prize[];
  readonly won?: readonly Outcome[];
}

export type Outcome =
  | { readonly kind: 'damage' | 'heal'; readonly amount: number }
  /** A share of maximum HP. */
  | { readonly kind: 'healShare'; readonly share: number }
  /** A rest site's heal, with all that relics add to it. */
  | { readonly kind: 'rest' }
  /** A rest site's heal, for the partner. */
  | { readonly kind: 'mend' }
  | { readonly kind: 'gainMaxHp' | 'loseMaxHp'; readonly amount: number }
  | { readonly kind: 'gainGold' | 'pay'; readonly amount: AmountOrRange }
  | { readonly kind: 'loseAllGold' }
  | {
      readonly kind: 'addCard';
      readonly id: string;
      readonly count: number;
      readonly upgraded?: true;
    }
  /** A card that already exists, with its upgrade and enchantment. */
  | { readonly kind: 'gainCard'; readonly card: Card }
  | { readonly kind: 'addRandomCard'; readonly source: CardSource }
  | { readonly kind: 'addRandomCurses'; readonly count: number }
  /** Shows `each` cards from every source, and the player takes from `min` to `max` of them. */
  | {
      readonly kind: 'chooseCards';
      readonly sources: readonly CardSource[];
      readonly each: number;
      readonly min: number;
      readonly max: number;
    }
  /** Shows `count` packs, each with a card from every source, and the player takes one pack. */
  | { readonly kind: 'choosePack'; readonly sources: readonly CardSource[]; readonly count: number }
  | DeckEdit
  /** Without an id, a random relic. `colour` is the character of a Sea Glass. */
  | {
      readonly kind: 'gainRelic';
      readonly id?: string;
      readonly rarity?: RelicRarity;
      readonly colour?: CharacterId;
    }
  | { readonly kind: 'loseRelic' | 'losePotion'; readonly id: string }
  | { readonly kind: 'replaceRelic'; readonly id: string; readonly by: string }
  /** Adds to a relic's counter: Girya's lifts, Pumpkin Candle's fights. */
  | { readonly kind: 'charge'; readonly id: string; readonly amount: number }
  /** Straight into the belt, as far as there is room. Without an id, random potions. */
  | { readonly kind: 'gainPotions'; readonly count: number; readonly id?: string }
  | { readonly kind: 'gainPotionSlots'; readonly count: number }
  | { readonly kind: 'rewards'; readonly prizes: readonly Prize[] }
  /** One of the branches, each as likely as the next. */
  | { readonly kind: 'oneOf'; readonly branches: readonly (readonly Outcome[])[] }
  /** `step` counts how often a repeating page has been shown, and `shown` is what it must not offer again. */
  | { readonly kind: 'page'; readonly page: string; readonly step: number; readonly shown: Shown }
  | EventFight
  | { readonly kind: 'divine'; readonly times: number }
  | { readonly kind: 'fakeShop' }
  | { readonly kind: 'die' };

/** Ids, or places in the deck. */
export type Shown = readonly (string | number)[];

export const option = (id: string, ...outcomes: Outcome[]): RunOption => ({ id, outcomes });

export const damage = (amount: number): Outcome => ({ kind: 'damage', amount });
export const heal = (amount: number): Outcome => ({ kind: 'heal', amount });
export const healShare = (share: number): Outcome => ({ kind: 'healShare', share });
export const gainMaxHp = (amount: number): Outcome => ({ kind: 'gainMaxHp', amount });
export const loseMaxHp = (amount: number): Outcome => ({ kind: 'loseMaxHp', amount });
export const gainGold = (amount: AmountOrRange): Outcome => ({ kind: 'gainGold', amount });
export const pay = (amount: AmountOrRange): Outcome => ({ kind: 'pay', amount });
export const addCard = (id: string, count = 1): Outcome => ({ kind: 'addCard', id, count });
export const addRandomCard = (source: CardSource): Outcome => ({ kind: 'addRandomCard', source });
export const gainRelic = (id: string): Outcome => ({ kind: 'gainRelic', id });
export const randomRelic = (rarity?: RelicRarity): Outcome => ({ kind: 'gainRelic', rarity });
export const loseRelic = (id: string): Outcome => ({ kind: 'loseRelic', id });
export const charge = (id: string, amount: number): Outcome => ({ kind: 'charge', id, amount });
export const losePotion = (id: string): Outcome => ({ kind: 'losePotion', id });
export const rewards = (...prizes: Prize[]): Outcome => ({ kind: 'rewards', prizes });
export const page = (name: string, step = 0, shown: Shown = []): Outcome => ({
  kind: 'page',
  page: name,
  step,
  shown,
});
export const oneOf = (outcomes: readonly Outcome[]): Outcome => ({
  kind: 'oneOf',
  branches: outcomes.map((outcome) => [outcome]),
});
export const chooseCards = (min: number, max: number, each: number, ...sources: CardSource[]): Outcome => ({
  kind: 'chooseCards',
  sources,
  each,
  min,
  max,
});

export const POTION: Prize = { kind: 'potion' };
export const RELIC: Prize = { kind: 'relic' };
export const cardReward = (source: CardSource = {}): Prize => ({ kind: 'cards', source });
export const times = <T>(count: number, item: T): T[] => Array.from({ length: count }, () => item);

type Count = DeckEdit['count'];

export const editDeck = (
  change: DeckChange,
  count: Count,
  by: Picker = 'choose',
  filter?: CardFilter,
): DeckEdit => ({ kind: 'editDeck', change, count, by, filter });

const editor =
  (change: DeckChange) =>
  (count: Count, by?: Picker, filter?: CardFilter): DeckEdit =>
    editDeck(change, count, by, filter);

export const remove = editor({ does: 'remove' });
export const upgrade = editor({ does: 'upgrade' });
export const downgrade = editor({ does: 'downgrade' });
export const copy = editor({ does: 'copy' });
export const transform = editor({ does: 'transform' });
export const enchant = (
  enchantment: string,
  amount = 1,
  count: Count = 1,
  by?: Picker,
  filter?: CardFilter,
): DeckEdit => editDeck({ does: 'enchant', enchantment, amount }, count, by, filter);
