import type { StepId } from '#shared/contract/teammate';
import { Problem } from '#shared/notice';
import type { Game } from '../mods/game';
import type { Games } from '../mods/service';
import type { AddedFiles } from './added-files';
import { hostFacts } from './host-facts';
import type { Started } from '../mods/install/processes';
import type { LaunchRecord, TeammateEntry } from './launch-record';
import { inviteThroughMod, modHasTeammate, modTeammate } from './mod-invite';
import { modSetting, readModSettings } from '../mods/install/mod-settings';
import { cloneModSettings, prepareProfile } from './prepare';
import { problem } from '../mods/install/problem';
import { type Command, describeProcess, isRunning, startProcess, stillRuns } from '../mods/install/processes';
import { playerIds } from './saves';
import type { Site } from './site';
import { announcedGame, hostCommand, teammateCommand } from './start-game';
import { mayBeStartingUp, START_UP_MS } from './start-up';
import type { Steps } from './steps';

export interface LaunchTools {
  games: Pick<Games, 'current' | 'connect' | 'lost' | 'reserve'>;
  launches: LaunchRecord;
  added: AddedFiles;
}

/** What the player's game allows now: a route, or a step that waits for it to change. */
type Way = { route: 'closed' } | { route: 'lobby' | 'modInvite'; host: Game } | { wait: StepId };

/** One invitation, from whatever the player's game is doing to a second game that answers. */
export class Launcher {
  private command?: Command;
  private profile?: number;
  /** A game that was started for this launch goes through its menu, but is no case for the mod's invite. */
  private startedHost = false;

  constructor(
    private readonly tools: LaunchTools,
    private readonly site: Site,
    private readonly steps: Steps,
    private run: 'new' | 'saved',
  ) {}

  async launch(): Promise<Game> {
    const { steps, site } = this;
    const launched = await steps.run('backUp', async () => {
      await site.saves.backUp();
      const host = this.host();
      return host && modTeammate(host).catch(() => undefined);
    });
    if (launched) {
      const board = await launched.observe().catch(() => undefined);
      return this.fromMod(launched, mayBeStartingUp(board?.snapshot));
    }
    let way = await this.survey();
    if (this.run === 'saved') await steps.run('checkSave', () => this.checkSave());
    for (;;) {
      if ('wait' in way) way = await this.waitOut(way.wait);
      else if (way.route === 'closed') way = await this.startHost();
      else break;
    }
    const { host } = way;
    // The player may have played on, or changed profile, while the launch waited.
    await site.saves.backUp();
    if (this.run === 'saved') await this.checkSave();
    if (way.route === 'lobby') return this.startTeammate(host);
    return this.fromMod(await steps.run('modInvite', (signal) => inviteThroughMod(host, this.run, signal)));
  }

  /** A practice game inside the panel has no co-op. */
  private host(): Game | undefined {
    const game = this.tools.games.current();
    return game && game.info.processId !== process.pid && (game.info.practice || !this.site.practice)
      ? game
      : undefined;
  }

  private async survey(): Promise<Way> {
    const { site, run } = this;
    const host = this.host();
    const processId = host?.info.processId;
    const snapshot = (await host?.observe(this.steps.signal).catch(() => undefined))?.snapshot;
    this.steps.signal.throwIfAborted();
    if (!host || !snapshot) {
      if (host) this.tools.games.lost(host);
      if (processId && (await isRunning(processId)))
        return { wait: this.startedHost ? 'openLobby' : 'quitGame' };
      if (this.startedHost) throw problem('exited');
      return !(await this.earlierHost()) && (await site.runsSilently())
        ? { wait: 'quitGame' }
        : { route: 'closed' };
    }
    if (!host.inviteTeammate) throw problem('otherMod', { mod: host.info.modName });
    this.profile = snapshot.profile;
    if (await modHasTeammate(await host.health?.().catch(() => undefined)))
      return { route: 'modInvite', host };
    const { local, commandLine } = await hostFacts(host);
    const { lobby, screen, partners } = snapshot;
    // Where the system won't say how the game was started, its lobby is worth a try.
    if ((local || !commandLine) && lobby?.coop && (lobby.loading || run === 'new')) {
      if (lobby.loading) this.run = 'saved';
      return { route: 'lobby', host };
    }
    // Only the practice game takes a player back in the middle of a run.
    if (site.practice && run === 'saved' && partners?.some(({ connected }) => connected === false)) {
      return { route: 'lobby', host };
    }
    if (this.startedHost) return { wait: run === 'saved' && screen === 'menu' ? 'pressLoad' : 'openLobby' };
    if (screen === 'menu' && (await site.allowsModInvite())) return { route: 'modInvite', host };
    if (local && (screen === 'menu' || lobby)) return { wait: run === 'saved' ? 'pressLoad' : 'hostLobby' };
    return { wait: screen === 'menu' ? 'switchOrQuit' : 'leaveRun' };
  }

  private async waitOut(step: StepId): Promise<Way> {
    if (step === 'pressLoad') await this.checkSave();
    return this.steps.until(step, async (signal) => {
      const host = this.host();
      if (step === 'pressLoad' && host) await this.site.pressLoad?.(host, signal);
      const way = await this.survey();
      return 'wait' in way && way.wait === step ? undefined : way;
    });
  }

  private async checkSave(): Promise<void> {
    const save = await this.site.saves.current(await hostFacts(this.host(), this.profile));
    if (!save) throw problem('noSave');
    if (save.fault) throw new Problem(save.fault);
  }

  /** A game that an earlier launch started, and that may be loading still. */
  private async earlierHost(): Promise<Started | undefined> {
    const { host } = this.tools.launches.get();
    return host?.practice === this.site.practice && (await stillRuns(host)) ? host : undefined;
  }

  private async prepare(host?: Game): Promise<Command> {
    return (this.command ??= await this.steps.run('prepare', async () =>
      this.site.prepare((await hostFacts(host)).executable),
    ));
  }

  private async startHost(): Promise<Way> {
    const { site, steps } = this;
    const { launches, games } = this.tools;
    const earlier = await this.earlierHost();
    const command = hostCommand(await this.prepare(), this.run);
    const note = (started: Started): void =>
      launches.update({ host: { ...started, practice: site.practice } });
    const processId = earlier?.processId ?? (await steps.run('startHost', () => start(command, note)));
    const game = await steps.until('startHost', (signal) => announcedGame(site.temp, processId, signal));
    game.close();
    await games.connect(game.info.url);
    this.startedHost = !earlier;
    return this.survey();
  }

  private async startTeammate(host: Game): Promise<Game> {
    const { site, steps } = this;
    const { launches, added, games } = this.tools;
    const base = await this.prepare(host);
    let release = (): void => undefined;
    const processId = await steps.run('startTeammate', async (signal) => {
      const clientId = playerIds((await hostFacts(host)).commandLine).teammate;
      const modSettings = await cloneModSettings(site.modSettings, added);
      await prepareProfile(site.data, clientId, added);
      signal.throwIfAborted();
      return start(teammateCommand(base, host, clientId, modSettings), (started) => {
        release();
        release = games.reserve(started.processId);
        launches.update({ teammate: { ...this.entry('panel'), ...started } });
      });
    });
    return steps
      .until('startTeammate', (signal) => announcedGame(site.temp, processId, signal))
      .finally(release);
  }

  private async fromMod(game: Game, startingUp = true): Promise<Game> {
    const picksCharacter =
      modSetting(await readModSettings(this.site.modSettings), 'companionAutoSelectCharacter') !== false;
    const startUp = startingUp ? { ends: Date.now() + START_UP_MS, picksCharacter } : undefined;
    this.tools.launches.update({
      teammate: { ...this.entry('mod'), processId: game.info.processId, startUp },
    });
    return game;
  }

  private entry(startedBy: TeammateEntry['startedBy']): TeammateEntry {
    const info = this.host()?.info;
    return { startedBy, practice: this.site.practice, hostUrl: info?.url, hostProcessId: info?.processId };
  }
}

/** Notes the process at once, and again with its stamp, which is slow to get on Windows. */
async function start(command: Command, note: (started: Started) => void): Promise<number> {
  const processId = await startProcess(command);
  note({ processId });
  note({ processId, stamp: (await describeProcess(processId))?.stamp });
  return processId;
}
