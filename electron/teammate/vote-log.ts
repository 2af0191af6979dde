import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { oneAtATime } from '../platform/one-at-a-time';

/** The flags that make a game write every player's votes to a file. No mod's state needs to show them then. */
export const voteLogFlags = (path: string): string[] => ['--log-file', path, '-log', 'GameSync', 'Debug'];

const SWITCHED_ON = /\] Log level for GameSync set to Debug/;
const EVENT_VOTE = /\[EventSynchronizer\] Received VotedForSharedEventOptionMessage .* for option (\d+)/;
const EVENT_VOTE_SPENT = /\[EventSynchronizer\] (?:Beginning event|Local player voted|Choosing option index)/;
const RELIC_PICK = /\[TreasureRoomRelicSynchronizer\] Player .* picked relic at index \d+: RELIC\.(\w+)/;

/** The player's votes, as the teammate's game logs them. */
export class VoteLog {
  /** The game has taken the flags, so a vote would show. */
  isKept = false;
  /** The place of the event option that the player has voted for, until the teammate has voted too. */
  eventOption?: number;
  /** The id of the relic that was picked last, at this chest or an earlier one. */
  relic?: string;
  private bytesRead = 0;
  private readonly inTurn = oneAtATime();

  constructor(private readonly path: string) {}

  /** Reads the whole lines that are new. A file that can't be read shows no votes. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      const added = await buffer(createReadStream(this.path, { start: this.bytesRead })).catch(
        () => undefined,
      );
      if (!added) return;
      const whole = added.lastIndexOf('\n') + 1;
      this.bytesRead += whole;
      for (const line of added.toString('utf8', 0, whole).split('\n')) this.read(line);
    });
  }

  private read(line: string): void {
    this.isKept ||= SWITCHED_ON.test(line);
    this.relic = RELIC_PICK.exec(line)?.[1] ?? this.relic;
    const option = EVENT_VOTE.exec(line)?.[1];
    if (option) this.eventOption = Number(option);
    else if (EVENT_VOTE_SPENT.test(line)) this.eventOption = undefined;
  }
}
