import { readRecordingText } from '../recordings';
import { parseState } from '../../electron/mods/communicationmod/json';

/** The fields of a recorded CommunicationMod message that tests look at. */
interface RecordedState {
  error?: string;
  in_game?: boolean;
  available_commands: string[];
  game_state?: { screen_type: string };
}

export interface RecordedCommand {
  source: string;
  before: RecordedState;
  action: string;
  after: RecordedState;
}

export function readSteps(path: string): RecordedCommand[] {
  return readRecordingText(path)
    .trim()
    .split('\n')
    .map((line) => parseState(line) as RecordedCommand);
}

export const wasAccepted = ({ after }: RecordedCommand): boolean => after.error === undefined;

export function withheldBecause({ before, action }: RecordedCommand): string | undefined {
  const verb = action.toLowerCase().split(' ')[0] ?? '';
  if (verb === 'state') return 'it only reads';
  if (!before.available_commands.includes(verb)) return 'the player had changed the screen by hand';
  return undefined;
}
