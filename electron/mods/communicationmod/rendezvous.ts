import { homedir } from 'node:os';
import { join } from 'node:path';

export const RELAY_VERSION = 1;
export const RELAY_FOLDER_NAME = 'spiremate-relay';

/** What a running relay leaves, readable by its user alone, so that the panel can reach it. */
export interface Rendezvous {
  version: number;
  processId: number;
  /** Where the game runs, and keeps its saves. */
  gameFolder: string;
  port: number;
  /** The first line that a client must send. */
  token: string;
}

export function rendezvousFile(folder: string): string {
  return join(folder, 'relay.json');
}

export function localAppData(): string {
  return process.env.LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
}

/** One for each user, wherever the panel and its home folder are. */
export function relayFolder(): string {
  return process.platform === 'win32'
    ? join(localAppData(), RELAY_FOLDER_NAME)
    : join(homedir(), `.${RELAY_FOLDER_NAME}`);
}
