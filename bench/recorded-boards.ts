import { readState } from '../electron/mods/adapters';
import type { Observation } from '../electron/mods/game';
import { listRecordings, readRecording } from '../testing/recordings';

/** Every recorded state of every mod, read by its adapter. */
export function recordedBoards(): Observation[] {
  return ['sts2-agent', 'sts2mcp', 'communicationmod']
    .flatMap(listRecordings)
    .filter((path) => !path.includes('transitions'))
    .flatMap((path) => readRecording<{ state: unknown }>(path))
    .map(({ state }) => readState(state));
}
