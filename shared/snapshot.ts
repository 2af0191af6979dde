/** One picture of a game, the same for every mod. A field that is absent is unknown, not empty. */
export interface Snapshot {
  game: 'sts1' | 'sts2';
  /** The game's save profile, from 1. */
  profile?: number;
  screen: Screen;
  /** Set while this character has nothing to do but wait. */
  waitingFor?: WaitingFor;
  /** What the player has to do in the game, where the screen doesn't say. */
  playerTask?: PlayerTask;
  run?: Run;
  /** Present during a fight only, also on a selection that a card opened. */
  combat?: Combat;
  map?: GameMap;
  event?: GameEvent;
  shop?: Shop;
  rest?: RestOption[];
  rewards?: Reward[];
  /** The offer on a `cardReward` screen. */
  cards?: Card[];
  /** The offer on a `chest` or `relicSelect` screen. */
  relics?: Relic[];
  bundles?: Card[][];
  selection?: Selection;
  sphere?: CrystalSphere;
  lobby?: Lobby;
  modal?: Modal;
  /** The other players of a co-op run. */
  partners?: Partner[];
  outcome?: RunEnding;
}

export type Screen =
  | 'menu'
  | 'lobby'
  | 'map'
  | 'combat'
  | 'event'
  | 'shop'
  | 'rest'
  | 'rewards'
  | 'cardReward'
  | 'chest'
  | 'relicSelect'
  | 'selection'
  | 'bundle'
  | 'crystalSphere'
  | 'modal'
  | 'gameOver'
  | 'playerMenu'
  | 'transition'
  | 'unknown';

/** Only `game` has a deadline: people may take as long as they like. */
export type WaitingFor = 'game' | 'partner' | 'player';

/** Each is worded by the message `games.task.NAME`. */
export type PlayerTask = 'timeline' | 'hiddenScreen' | 'updateMod';

/** `ended` is a finished run whose mod doesn't tell a win from a loss. */
export type RunEnding = 'victory' | 'defeat' | 'ended';

/**
 * Ids are the game's own, without a category prefix: `STRIKE_IRONCLAD`, `STRENGTH_POWER`.
 * Names and text are in the game's language, without markup; energy is ⚡ and a star ★, once for each.
 */
export interface Named {
  id: string;
  name: string;
  text?: string;
}

export interface Run {
  /** An upper-case id, such as `IRONCLAD`. */
  character?: string;
  characterName?: string;
  seed?: string;
  /** Absent for a standard run. */
  mode?: 'blitz' | 'dread';
  ascension?: number;
  /** From 1. */
  act?: number;
  floor?: number;
  hp?: number;
  maxHp?: number;
  gold?: number;
  maxEnergy?: number;
  /** Its id is the encounter's, such as `SOUL_FYSH_BOSS`. */
  boss?: Named;
  secondBoss?: Named;
  deck?: Card[];
  /** The deck was pieced together from what was seen. */
  deckIsPartial?: boolean;
  relics?: Relic[];
  potions?: Potion[];
  potionSlots?: number;
}

export type CardType = 'attack' | 'skill' | 'power' | 'status' | 'curse' | 'other';

export type TargetKind =
  'none' | 'self' | 'enemy' | 'allEnemies' | 'randomEnemy' | 'player' | 'ally' | 'other';

export interface Card extends Named {
  /** Survives shifting indices. Cards with one key are interchangeable. */
  key: string;
  upgraded?: boolean;
  type?: CardType;
  /** Lower case: `basic`, `common`, `uncommon`, `rare` and so on. */
  rarity?: string;
  /** Absent where the card has no cost. */
  cost?: number | 'X';
  starCost?: number | 'X';
  target?: TargetKind;
  playable?: boolean;
  /** The game's numbers by name (`Damage`, `Block`, `Repeat`), where the mod has them. */
  vars?: Record<string, CardVar>;
  /** Lower-case ids (`exhaust`, `ethereal`, `retain`) and enchantments. */
  keywords?: string[];
  enchantment?: CardModifier;
  affliction?: CardModifier;
  /** The game's own damage preview of a card in the hand, for each enemy that it can hit. */
  previews?: DamagePreview[];
  upgradeText?: string;
  /** Already picked in the open selection. */
  selected?: boolean;
}

/** An enchantment or an affliction, such as `SHARP` 2. */
export interface CardModifier extends Named {
  amount?: number;
}

export interface DamagePreview {
  /** An enemy's key. */
  enemy: string;
  /** With the modifiers of both sides, before Block. */
  perHit: number;
  hits?: number;
  /** All hits together, less the enemy's Block. */
  afterBlock?: number;
}

export interface CardVar {
  base: number;
  /** With the player's modifiers, without the target's. Absent if the mod gives base values only. */
  current?: number;
}

export interface Relic extends Named {
  counter?: number;
  /** False where the mod says that a wax relic still works. Melted ones are left out. */
  melted?: boolean;
  rarity?: string;
}

export interface Potion extends Named {
  /** Present on the belt. */
  slot?: number;
  target?: TargetKind;
  rarity?: string;
}

export interface Power extends Named {
  amount?: number;
  /** The number on its icon, where the mod gives it. */
  shown?: number;
  debuff?: boolean;
}

export interface Creature {
  hp: number;
  maxHp: number;
  block: number;
  powers?: Power[];
}

export interface Enemy extends Creature, Named {
  /** Stays the same for the whole fight. */
  key: string;
  alive: boolean;
  hittable?: boolean;
  moveId?: string;
  intents?: Intent[];
}

export interface Intent {
  kind:
    | 'attack'
    | 'defend'
    | 'buff'
    | 'debuff'
    | 'status'
    | 'summon'
    | 'heal'
    | 'escape'
    | 'sleep'
    | 'stun'
    | 'unknown';
  /** For each hit, as the game shows it. */
  damage?: number;
  hits?: number;
  cards?: number;
}

export interface Orb extends Named {
  passive: number;
  evoke: number;
}

/** One of the Fool's arrows. */
export interface Arrow {
  /** `retrieved`, `away` or `destroyed`. */
  status: string;
  available: boolean;
  /** It is destroyed once it has been impaled. */
  fragile?: boolean;
}

/** The Fool's melody. */
export interface Melody {
  /** The notes played towards the next one. */
  notes: ('wah' | 'cho' | 'ki')[];
  completedThisTurn: number;
  cardsThisTurn: number;
}

export interface Combat {
  turn: number;
  kind?: 'monster' | 'elite' | 'boss';
  player: Creature & {
    energy: number;
    stars?: number;
    orbs?: Orb[];
    orbSlots?: number;
    pets?: (Creature & Named)[];
    arrows?: Arrow[];
    melody?: Melody;
  };
  hand: Card[];
  /** In the state's order, with any dead that the mod still lists. */
  enemies: Enemy[];
  draw: Pile;
  discard: Pile;
  exhaust: Pile;
  playedThisTurn?: { cards: number; attacks: number; skills: number };
  /** In co-op, this character has ended its turn. */
  endedTurn?: boolean;
  /** The mod's own verdict on ending the turn now. */
  endingTurnKills?: boolean;
}

export interface Pile {
  count?: number;
  /** Sorted, never in draw order. */
  cards?: Card[];
}

export interface Coordinates {
  row: number;
  col: number;
}

export type RoomKind = 'monster' | 'elite' | 'boss' | 'rest' | 'shop' | 'treasure' | 'unknown' | 'ancient';

export interface MapNode extends Coordinates {
  room: RoomKind;
  children?: Coordinates[];
  visited?: boolean;
}

export interface GameMap {
  nodes: MapNode[];
  current?: Coordinates;
  /** This character's vote in co-op. */
  vote?: Coordinates;
}

export interface GameEvent extends Named {
  options: EventOption[];
  /** In co-op one player's vote, taken at random, counts for all. Not every mod says. */
  shared?: boolean;
  /** The id of the option that another player has voted for. */
  partnerVote?: string;
  /** From 1, for lines of dialogue that the mod doesn't show. */
  page?: number;
}

/** In Slay the Spire 2 its id is the game's key, such as `WELLSPRING.pages.INITIAL.options.BATHE`. */
export interface EventOption extends Named {
  locked?: boolean;
  kills?: boolean;
  /** It only moves on. */
  proceeds?: boolean;
}

export interface RestOption extends Named {
  enabled: boolean;
}

export type ShopItem = { key: string; price: number } & (
  | { kind: 'card'; card: Card }
  | { kind: 'relic'; relic: Relic }
  | { kind: 'potion'; potion: Potion }
  | { kind: 'removal' }
  | { kind: 'other'; other: Named }
);

export interface Shop {
  open: boolean;
  /** What is in stock, affordable or not. */
  items?: ShopItem[];
}

export interface Reward {
  key: string;
  kind: 'gold' | 'card' | 'potion' | 'relic' | 'removal' | 'other';
  name: string;
  potion?: Potion;
  relic?: Relic;
}

/** What becomes of a picked card. */
export type SelectionPurpose =
  | 'remove'
  | 'upgrade'
  | 'transform'
  | 'enchant'
  | 'discard'
  | 'exhaust'
  /** Into the hand or the deck. */
  | 'gain'
  /** Out of the hand, onto the draw pile. */
  | 'putBack'
  /** From another pile, onto the draw pile. */
  | 'drawNext'
  | 'copy'
  | 'retain'
  | 'play'
  /** It becomes free, is bottled, or gains Sly or Replay. */
  | 'improve'
  | 'makeEthereal'
  | 'unknown';

export interface Selection {
  purpose: SelectionPurpose;
  /** The id of the card, potion, relic or option that opened it, where that was our own Move. */
  source?: string;
  prompt?: string;
  min?: number;
  max?: number;
  picked: number;
  cards: Card[];
}

export interface CrystalSphere {
  triesLeft?: number;
  width: number;
  height: number;
  hidden: { x: number; y: number }[];
  /** Those that show, at least in part. An item is won once all of it shows, and only then is `good` known. */
  items: { x: number; y: number; width: number; height: number; good?: boolean }[];
}

export interface Lobby {
  coop: boolean;
  /** It resumes a saved co-op run. */
  loading?: boolean;
  mode?: string;
  characters: (Named & { locked: boolean })[];
  selected?: string;
  ascension?: number;
  maxAscension?: number;
  players?: number;
  ready?: boolean;
}

export interface Modal extends Named {
  /** A tutorial or a notice, which closes with no consequence. */
  harmless: boolean;
  /** From 1, for pages that look alike. */
  page?: number;
}

export interface Partner extends Creature {
  key: string;
  name: string;
  character?: string;
  alive: boolean;
  energy?: number;
  connected?: boolean;
  endedTurn?: boolean;
  vote?: Coordinates;
}

/** An enemy's name, numbered by place where several living ones share it: `Nibbit #2`. */
export function enemyName(enemies: readonly Enemy[], key: string): string | undefined {
  const enemy = enemies.find((candidate) => candidate.key === key);
  if (!enemy?.alive) return enemy?.name;
  const namesakes = enemies.filter(({ name, alive }) => alive && name === enemy.name);
  return namesakes.length > 1 ? `${enemy.name} #${namesakes.indexOf(enemy) + 1}` : enemy.name;
}
