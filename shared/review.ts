// What a review says of a run. Names are in the language that it was asked in.
import type { Message } from './text';
import type { Named, RunEnding, RoomKind } from './snapshot';

export type Ending = RunEnding | 'abandoned' | 'unfinished';

/** A finished run, from one of the game's own files. */
export interface PastRun {
  id: string;
  /** The file's name, never its path: a folder on the way is named after a Steam id. */
  file: string;
  /** It is our own copy of a file that the player picked. */
  imported: boolean;
  /** When the file was last changed, in milliseconds. The run was over by then. */
  writtenAt: number;
  startedAt?: string;
  ms?: number;
  seed?: string;
  ascension: number;
  outcome: Ending;
  floor: number;
  /** Each player's character. */
  party: Named[];
  /** The place in `party` of the player whose file it is. */
  own: number;
  killer?: Named;
  /** Absent for a standard run. */
  mode?: 'daily' | 'custom';
}

/** `unsure` is within the estimate's own error. */
export type Sureness = 'sure' | 'likely' | 'unsure';

export type ChoiceKind = 'card' | 'ancient' | 'rest' | 'upgrade' | 'shop' | 'cards';

/** `chance` is that of winning the run with the best choice, and `cost` how much of it was given up. */
export interface ChanceLost {
  chance: number;
  cost: number;
}

/** One pick from an offer. `null` is a skip. */
export interface ReviewedChoice<Item = Named> extends Partial<ChanceLost> {
  floor: number;
  kind: ChoiceKind;
  offered: Item[];
  taken: Item | null;
  /** Absent where it can't be judged. */
  favourite?: Item | null;
  sureness?: Sureness;
}

export interface CostlyDecision extends ChanceLost {
  floor?: number;
  /** Its number in the journal. */
  decision?: number;
  kind: ChoiceKind | 'fight' | 'other';
  taken: string;
  better: string;
  sureness: Sureness;
}

export interface FloorChance {
  floor: number;
  chance: number;
}

/** Why a run was lost. `luckOrPlay` is for a file, which doesn't hold the plays of a fight. */
export type LossCause = 'badLuck' | 'decisions' | 'outmatched' | 'luckOrPlay';

export interface RunReview {
  outcome: Ending;
  floor?: number;
  /** The fight or event that ended a lost run. */
  killer?: string;
  /** As that fight began. */
  lastFight?: { hp: number; maxHp: number; winChance: number };
  cause?: { kind: LossCause; sureness: Sureness };
  /** Of winning the run, on leaving each floor. */
  chances: FloorChance[];
  /** At most three, the costliest first. */
  costliest: CostlyDecision[];
  /** How many decisions were judged, and in how many of them nothing was given up that can be measured. */
  judged: number;
  sound: number;
  /** What limits this review. */
  caveats: Message[];
}

export interface FloorReview {
  floor: number;
  act: number;
  room: RoomKind;
  /** Of the fight or the event. */
  name?: string;
  hp?: number;
  maxHp?: number;
  hpLost: number;
  /** Present for a fight. */
  turns?: number;
  choices: ReviewedChoice[];
  /** Relics that were gained, an ancient's aside. */
  found: string[];
  /** On arriving. Equal cards stand once, with their count. */
  deck: { name: string; count: number }[];
  relics: string[];
}

export interface PastRunReview {
  run: PastRun;
  /** The place in the party of the player who is reviewed. */
  player: number;
  review: RunReview;
  floors: FloorReview[];
}

/** A journal's review, with the card rewards that it shows. */
export interface JournalReview extends RunReview {
  choices: ReviewedChoice<string>[];
}

/** What a fight costs the tactician, with the deck, relics, HP and potions that the player brought to it. */
export interface ExpectedFight {
  floor: number;
  hpLost: number;
  /** Four in five of its tries lost between these. */
  usual: [least: number, most: number];
  winChance: number;
}

export interface WinCount {
  runs: number;
  wins: number;
}

/** How often a card was offered as a reward, taken, and the tactician's favourite. */
export interface CardHabit {
  card: Named;
  offered: number;
  taken: number;
  favoured: number;
}

export interface RunStatistics extends WinCount {
  abandoned: number;
  characters: (WinCount & { character: Named; ascensions: (WinCount & { ascension: number })[] })[];
  killers: { killer: Named; deaths: number; met: number }[];
  overtaken: CardHabit[];
  overlooked: CardHabit[];
}
