import { appendFileSync, writeFileSync } from 'node:fs';

/** One player's vote in a shared event or at a chest. `last`: it settled the matter. */
export type CastVote = { playerId: string; index: number; last: boolean } & (
  { at: 'event' } | { at: 'chest'; relic: string }
);

/** The votes in a guest's log file, as the game writes them under `-log GameSync Debug`. */
export class GameLog {
  constructor(private readonly path: string) {
    writeFileSync(path, '[INFO] Log level for GameSync set to Debug\n');
  }

  note(vote: CastVote, ownId: string): void {
    const { playerId, index } = vote;
    const write = (part: string, text: string): void =>
      appendFileSync(this.path, `[DEBUG] [${part}Synchronizer] ${text}\n`);
    if (vote.at === 'chest')
      return write(
        'TreasureRoomRelic',
        `Player ${playerId} picked relic at index ${index}: RELIC.${vote.relic}`,
      );
    write(
      'Event',
      playerId === ownId
        ? `Local player voted for shared event option index ${index}`
        : `Received VotedForSharedEventOptionMessage from player ${playerId} for option ${index}`,
    );
    if (vote.last) write('Event', 'Choosing option index for shared event');
  }
}
