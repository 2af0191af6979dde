import { z } from 'zod';
import type { Notice } from '../notice';
import { command, noInput } from './define';

export type ModId = 'sts2-agent' | 'sts2mcp' | 'autospire' | 'communicationmod';

/** What an adapter can do. Nothing outside `mods/` asks which mod it is. */
export type Ability =
  | 'startRun'
  | 'continueRun'
  | 'seed'
  | 'ascension'
  | 'modes'
  | 'restart'
  /** It can finish the screens after a run without losing score or unlocks. */
  | 'leaveGameOver'
  | 'coop'
  | 'invite'
  | 'screenshot'
  | 'deck'
  | 'quietReads';

export interface GameInfo {
  mod: ModId;
  modName: string;
  url: string;
  practice: boolean;
  abilities: Ability[];
  /** The ids of the game's characters, where they are known before its lobby opens. */
  characters?: string[];
  modVersion?: string;
  gameVersion?: string;
  processId?: number;
  role?: 'player' | 'teammate';
}

export const gamesSettings = z.object({
  /** Tried before discovery. */
  address: z.string().max(500).default(''),
});

export const gamesCommands = {
  'games.connect': command(z.object({ url: z.string().max(500) })),
  'games.startPractice': command(noInput),
  'games.leavePractice': command(noInput),
  'games.pauseModAutoplay': command(noInput),
};

export type ChecklistStep = 'gameFound' | 'modInstalled' | 'modEnabled' | 'gameRunning';

export interface GamesState {
  connected?: GameInfo;
  /** Every game that answers; the player chooses when there are several. */
  found: GameInfo[];
  /** Why no game is connected, or what is wrong with it. */
  notices: Notice[];
  /** A step that is absent can't be checked on this machine. */
  checklist: Partial<Record<ChecklistStep, boolean>>;
}
