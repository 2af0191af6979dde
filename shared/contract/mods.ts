import { command, noInput } from './define';

export const modsCommands = {
  /** Looks at CommunicationMod's config again. */
  'mods.checkRelay': command(noInput),
  'mods.setUpRelay': command(noInput),
  /** Gives the mod back the command that it ran before. */
  'mods.removeRelay': command(noInput),
};

export interface RelayStatus {
  /** `outdated`: the mod starts the relay, but the panel has been moved or updated since. */
  state: 'notSetUp' | 'ready' | 'outdated';
  configFile: string;
  /** False until the game has been started once with the mod. */
  configFound: boolean;
  /** Another program that the mod starts, and that set-up would replace. */
  otherCommand?: string;
  /** The newest copy of the config from before a set-up. */
  backupFile?: string;
}

export interface ModsState {
  /** Absent until it has been checked. */
  relay?: RelayStatus;
}
