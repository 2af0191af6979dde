import { existsSync } from 'node:fs';
import type { Adapter, Game } from '../game';
import { TIMING } from '../settling';
import { CommunicationModGame, RELAY_ADDRESS } from './connection';
import { RelayLink } from './link';
import { readState } from './read';
import { relayFolder, rendezvousFile } from './rendezvous';

export async function connectRelay(
  folder: string,
  signal?: AbortSignal,
  timing = TIMING,
): Promise<Game | undefined> {
  const link = await RelayLink.open(folder, timing.replyMs, signal);
  return link && new CommunicationModGame(link, timing);
}

export const communicationMod: Adapter = {
  recognises: (raw) => typeof raw === 'object' && raw !== null && 'ready_for_command' in raw,
  read: (raw) => readState(raw),
  candidates: async () => (existsSync(rendezvousFile(relayFolder())) ? [RELAY_ADDRESS] : []),
  connect: async (url, signal) => (url === RELAY_ADDRESS ? connectRelay(relayFolder(), signal) : undefined),
};
