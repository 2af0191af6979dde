import { endProcess } from '../mods/install/processes';
import type { Games } from '../mods/service';
import { isPanelsToEnd, type LaunchRecord, type TeammateEntry } from './launch-record';

/** The games in the launch record: it keeps discovery off the teammate's, and ends those that are the panel's. */
export class LaunchedGames {
  /** A game that the player started, which the panel has let go of. */
  left?: TeammateEntry;
  private unreserve?: () => void;

  constructor(
    private readonly launches: LaunchRecord,
    private readonly games: Games,
  ) {}

  get practiceIsConnected(): boolean {
    const { info } = this.games.current() ?? {};
    const started = info?.practice ? this.launches.get().host : undefined;
    return (started && started.processId === info?.processId ? started.practice : info?.practice) ?? false;
  }

  reserve({ processId, url }: TeammateEntry): void {
    this.unreserve?.();
    const id = processId ?? url;
    this.unreserve = id ? this.games.reserve(id) : undefined;
  }

  /** Ends what the panel started, and only that. The player's real game always stays. */
  async letGo(withPracticeHost: boolean): Promise<void> {
    const { teammate, host } = this.launches.get();
    if (teammate?.processId && isPanelsToEnd(teammate)) {
      await endProcess({ processId: teammate.processId, stamp: teammate.stamp });
    }
    if (teammate?.startedBy === 'player' && !teammate.practice) this.left = teammate;
    if (teammate) this.launches.update({ teammate: undefined });
    this.unreserve?.();
    if (!withPracticeHost || !host?.practice) return;
    await endProcess(host);
    this.launches.update({ host: undefined });
    const game = this.games.current();
    if (game?.info.processId === host.processId) this.games.lost(game);
  }
}
