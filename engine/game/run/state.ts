// A run's state. Only `Run`, `Climber` and `Player` are ever written to: lists and screens are replaced,
// never changed, so a clone shares them.
import type { ActId, Card, Fight, FightAction, Selector } from '../fight';
import type { Player } from '../player';
import type { Random } from '../random';
import type { ActMap } from './map';
import type { CardSource, DeckEdit, EventFight, Outcome, RunOption } from './outcomes';

export const ROOM_KINDS = [
  'monster',
  'elite',
  'boss',
  'ancient',
  'event',
  'shop',
  'rest',
  'treasure',
] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

export type Reward =
  | { readonly kind: 'gold'; readonly amount: number }
  | { readonly kind: 'potion'; readonly id: string }
  | { readonly kind: 'relic'; readonly id: string; readonly wax?: true }
  /** One of the cards. `reroll` is set while Driftwood can still draw them again. */
  | { readonly kind: 'cards'; readonly cards: readonly Card[]; readonly reroll?: CardSource }
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'removal' };

export type Ware = { readonly price: number; readonly sold?: true } & (
  | { readonly kind: 'card'; readonly card: Card; readonly onSale?: true }
  | { readonly kind: 'relic' | 'potion'; readonly id: string }
  | { readonly kind: 'removal' }
);

/** Something under the crystal sphere's fog, which is won when all of its cells are clear. */
export interface BuriedItem {
  readonly cells: readonly number[];
  readonly outcome: Outcome;
}

export type Screen =
  | { readonly kind: 'map' }
  /** `run.fight` is on, or will be once the partner is ready. */
  | { readonly kind: 'battle'; readonly encounter: string; readonly event?: EventFight }
  | { readonly kind: 'event'; readonly page: string; readonly options: readonly RunOption[] }
  /** `rested` is set when a Miniature Tent allows a further option. */
  | { readonly kind: 'restSite'; readonly options: readonly RunOption[]; readonly rested?: true }
  | { readonly kind: 'loot'; readonly rewards: readonly Reward[] }
  | { readonly kind: 'shop'; readonly wares: readonly Ware[]; readonly fake?: true }
  | { readonly kind: 'chest'; readonly relics: readonly string[] }
  /** Cards of the deck, by their places in it. The edit is made when the last is picked. */
  | {
      readonly kind: 'deckChoice';
      readonly edit: DeckEdit;
      readonly among: readonly number[];
      readonly picked: readonly number[];
      readonly min: number;
      readonly max: number;
    }
  /** New cards, singly or in packs. `min` and `max` count the picks still to make. */
  | {
      readonly kind: 'cardChoice';
      readonly packs: readonly (readonly Card[])[];
      readonly min: number;
      readonly max: number;
    }
  /** Cells are numbered by rows. A player sees `buried` only where the fog is gone. */
  | {
      readonly kind: 'sphere';
      readonly left: number;
      readonly fog: readonly boolean[];
      readonly buried: readonly BuriedItem[];
    };

export type ScreenOf<Kind extends Screen['kind']> = Extract<Screen, { kind: Kind }>;

/** One player's part of the run. */
export interface Climber {
  player: Player;
  /** What the player has yet to go through, the next last. Between actions the last is a screen. */
  agenda: (Screen | Outcome)[];
  /** What the player asked for on a screen that the party decides together. */
  vote: ScreenAction | undefined;
  potionChance: number;
  /** Added to the chance of a rare card. */
  rareBonus: number;
  removalsBought: number;
  /** Relics that have left the player's bag, taken or not. */
  relicsSeen: readonly string[];
  /** The Toy Box's relics, the next to melt first. */
  wax: readonly string[];
  /** The cards in Pael's Tooth. */
  stored: readonly Card[];
}

/** The chances that an unknown room is no event. */
export type UnknownOdds = Readonly<Record<'monster' | 'treasure' | 'shop', number>>;

/** Nothing ahead is drawn until it is shown, so the state holds no secret but its seed. */
export interface Run {
  /** All luck from the next floor on follows from it. */
  seed: string;
  random: Random;
  readonly ascension: number;
  /** The run is won with this act's boss. */
  readonly lastAct: number;
  selector: Selector | undefined;
  readonly climbers: readonly Climber[];
  /** From 1. */
  act: number;
  actId: ActId;
  /** From 1, at Neow. */
  floor: number;
  map: ActMap;
  /** The nodes entered in this act. The party stands on the last. */
  path: readonly number[];
  bosses: readonly string[];
  room: RoomKind;
  /** The event or ancient of this room. */
  event: string | undefined;
  fight: Fight | undefined;
  /** This act's hallway and elite encounters so far. */
  encountersMet: readonly string[];
  /** The whole run's events and ancients so far. */
  eventsMet: readonly string[];
  /** Events whose turn came in this act while their conditions failed. */
  eventsPassed: readonly string[];
  unknownOdds: UnknownOdds;
  chestsOpened: number;
  /** The nodes marked by a Fur Coat. */
  marked: readonly number[];
  result: 'victory' | 'defeat' | undefined;
}

export type ScreenAction =
  | { readonly kind: 'travel'; readonly node: number }
  /** An option of an event or a rest site. */
  | { readonly kind: 'choose'; readonly option: number }
  | { readonly kind: 'take'; readonly reward: number; readonly card?: number }
  | { readonly kind: 'reroll' | 'sacrifice'; readonly reward: number }
  | { readonly kind: 'buy'; readonly ware: number }
  /** A place in the deck, a pack of new cards or a chest's relic. */
  | { readonly kind: 'pick'; readonly index: number }
  /** `wide` clears the eight cells around it too. */
  | { readonly kind: 'divine'; readonly cell: number; readonly wide: boolean }
  | { readonly kind: 'usePotion' | 'discardPotion'; readonly slot: number }
  /** Leaves the screen, and whatever is still on it. */
  | { readonly kind: 'proceed' };

/** In a fight, the fight's own action. Elsewhere `player` is a place in `run.climbers`. */
export type RunAction = FightAction | (ScreenAction & { readonly player: number });

export const PROCEED: ScreenAction = { kind: 'proceed' };

/** Puts steps before all else that the player has to go through. */
export function schedule(climber: Climber, steps: readonly (Screen | Outcome)[]): void {
  for (let at = steps.length - 1; at >= 0; at--) climber.agenda.push(steps[at]!);
}

/** How one kind of screen is played. `act` is called with the screen already off the agenda. */
export interface ScreenRules<S extends Screen> {
  actions(run: Run, climber: Climber, screen: S): ScreenAction[];
  act(run: Run, climber: Climber, screen: S, action: ScreenAction): void;
}

const SCREEN_KINDS: ReadonlySet<string> = new Set<Screen['kind']>([
  'map',
  'battle',
  'event',
  'restSite',
  'loot',
  'shop',
  'chest',
  'deckChoice',
  'cardChoice',
  'sphere',
]);

export const isScreen = (step: Screen | Outcome): step is Screen => SCREEN_KINDS.has(step.kind);

/** None once the run is over, or while the player waits for the partner to finish the act. */
export function screenOf(run: Run, climber: Climber): Screen | undefined {
  const step = climber.agenda.at(-1);
  return step && isScreen(step) && !run.result ? step : undefined;
}
