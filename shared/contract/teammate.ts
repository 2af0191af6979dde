import { z } from 'zod';
import type { Notice } from '../notice';
import type { Named } from '../snapshot';
import { command, noInput, returns } from './define';
import { talkButton, type TalkMessage } from './talk';
import { seatTarget } from './play';

const MAX_CHAT_LENGTH = 2000;

export const teammateSettings = z.object({
  /** The player's own pick of the game, where Steam's libraries don't hold it. */
  gamePath: z.string().max(1000).default(''),
  /** An id; empty leaves the choice to the player, in the teammate's window. */
  character: z.string().max(100).default('IRONCLAD'),
  /** `model` is the tactician alone until a model is verified. */
  driver: z.enum(['model', 'tactician', 'agent']).default('model'),
  leadsOnMap: z.boolean().default(false),
  firstAtChests: z.boolean().default(false),
  /** A line as a fight starts and ends, in this tone. */
  banter: z.enum(['off', 'partner', 'adviser', 'terse']).default('off'),
  thinkingSeconds: z.number().min(1).max(600).default(20),
  /** For a game to start, and for the teammate to join. */
  startSeconds: z.number().min(1).max(600).default(90),
});
export type TeammateSettings = z.infer<typeof teammateSettings>;

const invitation = z.object({ practice: z.boolean().optional() }).optional();

const itsBoard = seatTarget.extend({ seat: z.literal('teammate') });
const whoseSaves = z.object({ practice: z.boolean() });

export const teammateCommands = {
  /** These answer at once; `TeammateState.launch` shows how it goes. */
  'teammate.invite': command(invitation),
  'teammate.continue': command(invitation),
  /** Tries a failed launch again, or brings back a teammate whose game has closed. */
  'teammate.retry': command(noInput),
  /** Drives a second game that the player started. */
  'teammate.takeUp': command(z.object({ url: z.string().max(500) })),
  'teammate.cancel': command(noInput),
  'teammate.dismiss': command(noInput),
  /** Answers the launch's open question. */
  'teammate.answer': command(
    z.object({ about: z.enum(['replaceSave', 'copyMods', 'modsCharacter']), yes: z.boolean() }),
  ),
  /** Ends the present wait for the player's vote, pick or turn. */
  'teammate.goAhead': command(itsBoard),
  /** Names the character, or the option of a shared event, that it is waiting to be told. */
  'teammate.choose': command(itsBoard.extend({ id: z.string().max(300) })),
  'teammate.say': command(z.object({ text: z.string().trim().min(1).max(MAX_CHAT_LENGTH) })),
  'teammate.press': command(talkButton),
  /** Looks at the game's folder and saves again. */
  'teammate.refresh': command(noInput),
  /** Without a path, shows a file picker. */
  'teammate.pickGame': command(z.object({ path: z.string().max(1000).optional() })),
  'teammate.backups': command(whoseSaves, returns<RestorableSave[]>()),
  'teammate.restore': command(whoseSaves.extend({ path: z.string().max(2000) })),
  /** Answers the files that it kept because the player changed them. */
  'teammate.removeFiles': command(noInput, returns<string[]>()),
};

/** What a launch needs a yes or no to. */
export type LaunchQuestion =
  /** No continues it instead. */
  | { about: 'replaceSave'; save: CoopSave }
  | { about: 'copyMods'; names: string[] }
  /** No waits for a launch that keeps the choice. Both are ids. */
  | { about: 'modsCharacter'; chosen: string; gets: string };

export type StepId =
  | LaunchQuestion['about']
  | 'readFlags'
  | 'leaveLobby'
  | 'leaveGameOver'
  | 'quitToChoose'
  | 'closeOld'
  | 'endCancelled'
  | 'checkSave'
  | 'backUp'
  | 'prepare'
  | 'startHost'
  | 'openLobby'
  | 'hostLobby'
  | 'leaveRun'
  | 'switchOrQuit'
  | 'quitGame'
  | 'pressLoad'
  | 'modInvite'
  | 'startTeammate'
  | 'reconnect'
  | 'join';

export interface Launch {
  /** The last is under way, or is the one that failed. */
  steps: StepId[];
  /** When the last step gives up, in milliseconds since 1970. */
  deadline: number;
  question?: LaunchQuestion;
}

export type TeammatePhase = 'none' | 'launching' | 'failed' | 'joined' | 'lost';

/** What a joined teammate waits for, beyond its Seat's own activity. */
export type TeammateWait =
  'character' | 'ready' | 'startUp' | 'apart' | 'vote' | 'eventVote' | 'chest' | 'turn' | 'playerFirst';

/** The run is held up and not by the player: by an animation, a game that stands still, or one that doesn't answer. */
export type TeammateDelay = 'game' | 'stuck' | 'silent';

export interface Companion {
  url: string;
  processId?: number;
  startedBy: 'panel' | 'mod' | 'player';
  /** The panel started its game, or asked the mod for it. */
  endsOnDismiss: boolean;
}

/** What tells one saved run from another. */
export interface SavedRun {
  floor?: number;
  /** Ids. */
  characters?: string[];
  ascension?: number;
  startedAt?: number;
}

export interface CoopSave extends SavedRun {
  path: string;
  at: number;
  playerIds: string[];
  /** Why it can't be continued with the teammate. */
  fault?: Notice;
  loadButtonSafe: boolean;
}

export interface RestorableSave extends SavedRun {
  path: string;
  at: number;
  /** The game renamed it as corrupt. */
  renamed: boolean;
}

/** A game's co-op save, and how many others could be restored. */
export interface SaveShelf {
  save?: CoopSave;
  restorable: number;
}

export interface TeammateState {
  phase: TeammatePhase;
  /** The launch, the teammate and the saves are the practice game's. */
  practice: boolean;
  launch?: Launch;
  /** Why the launch failed, or the teammate is gone. */
  notice?: Notice;
  companion?: Companion;
  wait?: TeammateWait;
  delay?: TeammateDelay;
  /** Its game has left the run or finished it, so that another can be begun or continued. */
  outOfPlay?: boolean;
  /** The id of the event option or relic that it has voted for on this screen. */
  vote?: string;
  /** The player's votes show in its game's log, so they need not be repeated in the tab. */
  seesVotes?: boolean;
  /** Who drives in fact. */
  driver: TeammateSettings['driver'];
  /** The outside agent has left a decision unanswered. */
  agentSilent: boolean;
  /** Things to know about this teammate, such as what the mod's start-up took. */
  notes: Notice[];
  /** As its lobby last offered them. */
  characters?: (Named & { locked: boolean })[];
  chat: TalkMessage[];
  /** What it means to play in this turn. */
  plan?: string;
  /** Absent until the first `teammate.refresh`. */
  files?: {
    executable?: string;
    added: string[];
    real: SaveShelf;
    practice: SaveShelf;
    canPick: boolean;
  };
}
