import { rm } from 'node:fs/promises';
import type { StepId } from '#shared/contract/teammate';
import { findMove } from '#shared/move';
import { Problem } from '#shared/notice';
import type { Game } from '../mods/game';
import type { Games } from '../mods/service';
import type { AddedFiles } from './added-files';
import { hostFacts } from './host-facts';
import type { LaunchRecord, TeammateEntry } from './launch-record';
import { askMod, asStarted, launchedByMod, type ModTeammate, modTeammate } from './mod-invite';
import { modSetting, readModSettings } from '../mods/install/mod-settings';
import { OtherMods } from './other-mods';
import { cloneModSettings, copyProgress, playersSettings, prepareProfile } from './prepare';
import { problem } from '../mods/install/problem';
import {
  type Command,
  describeProcess,
  endProcess,
  isRunning,
  type Started,
  startProcess,
  stillRuns,
} from '../mods/install/processes';
import { type HostFacts, playerIds } from './saves';
import type { Site } from './site';
import { announcedGame, hostCommand, teammateCommand } from './start-game';
import { mayBeStartingUp, MODS_CHARACTER, START_UP_MS } from './start-up';
import type { Steps } from './steps';
import { type LaunchRoute, routeFor } from './survey';

/** A game that is going to join does so as its menu loads. */
const JOINING_MS = 5000;

export interface LaunchTools {
  games: Pick<Games, 'current' | 'connect' | 'lost' | 'reserve'>;
  launches: LaunchRecord;
  added: AddedFiles;
  /** The one that the player has chosen for the teammate. */
  character(): string;
}

/** What the player's game allows now. */
type Way = { route: 'closed' } | { route: Extract<LaunchRoute, string>; host: Game } | { wait: StepId };

/** For each game, the mod's launch that is under way, which may outlast the invite that asked for it. */
const modLaunches = new WeakMap<Game, Promise<unknown>>();

/** One invitation, from whatever the player's game is doing to a second game that answers. */
export class Launcher {
  /** The gameplay mods that the player chose to go on without. */
  modsLeftOut: string[] = [];
  private command?: Command;
  private profile?: number;
  private startedHost = false;
  private onMenuSince?: number;
  /** What the player has said, so that nothing is asked twice. */
  private readonly answers: { replaceSave?: boolean; copyMods?: boolean; modsCharacter?: boolean } = {};

  constructor(
    private readonly tools: LaunchTools,
    private readonly site: Site,
    private readonly steps: Steps,
    public run: 'new' | 'saved',
  ) {}

  async launch(): Promise<Game> {
    const { steps, site } = this;
    await steps.run('backUp', () => site.saves.backUp());
    const host = this.host();
    const cancelled = host && modLaunches.get(host);
    if (cancelled) await steps.run('endCancelled', () => cancelled);
    for (let way = await this.survey(); ;) {
      if ('route' in way && way.route === 'modsOwn') return this.takeFromMod(way.host);
      // Before every step, since the player may have played on, or changed profile, during the last.
      if (await this.askAboutSave()) way = await this.survey();
      else if ('wait' in way) way = await this.waitOut(way.wait);
      else if (way.route === 'closed') way = await this.startHost();
      else if (way.route === 'leaveLobby') way = await this.leaveLobby(way.host);
      else if (await this.askAboutTeammate(way.route)) way = await this.survey();
      else return way.route === 'lobby' ? this.startTeammate(way.host) : this.inviteThroughMod(way.host);
    }
  }

  /** A practice game inside the panel has no co-op. */
  private host(): Game | undefined {
    const game = this.tools.games.current();
    return game && game.info.processId !== process.pid && (game.info.practice || !this.site.practice)
      ? game
      : undefined;
  }

  private facts(): Promise<HostFacts & { executable?: string }> {
    return hostFacts(this.host(), this.profile);
  }

  private async survey(): Promise<Way> {
    const { site } = this;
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
    const local = this.startedHost || (await this.facts()).local;
    if (local && snapshot.lobby?.loading) this.run = 'saved';
    const declined = this.answers.modsCharacter === false;
    const route = routeFor({
      snapshot,
      run: this.run,
      local,
      practice: site.practice,
      justStarted: this.startedHost,
      modTeammate: await this.modTeammate(host),
      modInvite: declined ? 'declined' : (await site.allowsModInvite()) ? 'allowed' : 'soloMode',
    });
    return typeof route === 'string' ? { route, host } : route;
  }

  private async modTeammate(host: Game): Promise<ModTeammate['is']> {
    const { is } = await modTeammate(host);
    if (is !== 'onMenu') return is;
    return performance.now() - (this.onMenuSince ??= performance.now()) > JOINING_MS ? 'spent' : is;
  }

  private waitOut(step: StepId): Promise<Way> {
    return this.steps.until(step, async (signal) => {
      const host = this.host();
      if (step === 'pressLoad' && host) await this.site.pressLoad?.(host, signal);
      const way = await this.survey();
      return 'wait' in way && way.wait === step ? undefined : way;
    });
  }

  private leaveLobby(host: Game): Promise<Way> {
    return this.steps.until('leaveLobby', async (signal) => {
      const { snapshot, moves } = await host.observe(signal);
      const leave = snapshot.lobby && findMove(moves, { kind: 'close' });
      if (leave) await host.send(leave);
      const way = await this.survey();
      return 'route' in way && way.route === 'leaveLobby' ? undefined : way;
    });
  }

  /** Checks a save that is to be continued, and asks before one is replaced. True if it asked, which takes time. */
  private async askAboutSave(): Promise<boolean> {
    const { site, steps, answers } = this;
    const facts = await this.facts();
    await site.saves.backUp();
    await site.saves.keepRestored();
    const save = await site.saves.current(facts);
    if (this.run === 'saved') {
      if (!save || save.fault)
        await steps.run('checkSave', () =>
          Promise.reject(save?.fault ? new Problem(save.fault) : problem('noSave')),
        );
      return false;
    }
    if (!save || answers.replaceSave) return false;
    answers.replaceSave = await steps.ask({ about: 'replaceSave', save });
    if (!answers.replaceSave) this.run = 'saved';
    return true;
  }

  /** True if it asked. */
  private async askAboutTeammate(route: LaunchRoute): Promise<boolean> {
    const { answers, steps } = this;
    const character = this.tools.character();
    const atStake = route === 'modInvite' && this.run === 'new' && character && character !== MODS_CHARACTER;
    if (atStake && answers.modsCharacter === undefined && (await this.modPicksCharacter())) {
      answers.modsCharacter = await steps.ask({
        about: 'modsCharacter',
        chosen: character,
        gets: MODS_CHARACTER,
      });
      return true;
    }
    return this.askAboutMods(await this.otherMods());
  }

  private async askAboutMods(mods: OtherMods): Promise<boolean> {
    const names = mods.uncopied();
    if (names.length === 0 || this.answers.copyMods !== undefined) return false;
    this.answers.copyMods = await this.steps.ask({ about: 'copyMods', names });
    this.modsLeftOut = this.answers.copyMods ? [] : names;
    return true;
  }

  private async otherMods(): Promise<OtherMods> {
    const { site } = this;
    const facts = await this.facts();
    const settings = await playersSettings(site.data, await site.saves.account(facts));
    return OtherMods.find(await site.modFolders(facts.executable), settings, this.tools.added);
  }

  private async modPicksCharacter(): Promise<boolean> {
    return modSetting(await readModSettings(this.site.modSettings), 'companionAutoSelectCharacter') !== false;
  }

  /** A game that an earlier launch started, and that may be loading still. */
  private async earlierHost(): Promise<Started | undefined> {
    const { host } = this.tools.launches.get();
    return host?.practice === this.site.practice && (await stillRuns(host)) ? host : undefined;
  }

  private async gameCommand(): Promise<Command> {
    return (this.command ??= await this.steps.run('prepare', async () =>
      this.site.prepare((await this.facts()).executable),
    ));
  }

  /** Gives it the player's mods and unlocks, and answers its id. */
  private prepareTeammate(): Promise<string> {
    const { site, answers } = this;
    const { added } = this.tools;
    return this.steps.run('prepare', async () => {
      const facts = await this.facts();
      const clientId = playerIds(facts.commandLine).teammate;
      const mods = await this.otherMods();
      await mods.copy(answers.copyMods ?? false);
      await prepareProfile(site.data, clientId, added, mods.switches());
      await copyProgress(site, facts, clientId, added);
      return clientId;
    });
  }

  private async startHost(): Promise<Way> {
    const { site, steps } = this;
    const { launches, games } = this.tools;
    const earlier = await this.earlierHost();
    if (!earlier) {
      const mods = await this.otherMods();
      if (await this.askAboutMods(mods)) return this.survey();
      await steps.run('prepare', async () => {
        await mods.dropUnused();
        await mods.copy(this.answers.copyMods ?? false);
      });
    }
    const command = hostCommand(await this.gameCommand(), this.run);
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
    const base = await this.gameCommand();
    const clientId = await this.prepareTeammate();
    let release = (): void => undefined;
    const processId = await steps.run('startTeammate', async (signal) => {
      const modSettings = await cloneModSettings(site.modSettings, added);
      const { voteLog } = site;
      await rm(voteLog, { force: true });
      signal.throwIfAborted();
      return start(teammateCommand(base, host, clientId, { modSettings, voteLog }), (started) => {
        release();
        release = games.reserve(started.processId);
        launches.update({ teammate: { ...this.entry('panel'), ...started, voteLog } });
      });
    });
    return steps
      .until('startTeammate', (signal) => announcedGame(site.temp, processId, signal))
      .finally(release);
  }

  /** The mod's launch can't be called off, so this goes on after a Cancel, to end the game that it brings. */
  private async inviteThroughMod(host: Game): Promise<Game> {
    await this.prepareTeammate();
    const invite = async (cancelled: AbortSignal): Promise<Game> => {
      const earlier = await modTeammate(host);
      await askMod(host, this.run, cancelled);
      const game = await launchedByMod(host, earlier.is === 'spent' ? earlier.processId : undefined);
      const started = await asStarted(game.info.processId);
      if (!cancelled.aborted) return this.noteFromMod(game, true, started);
      game.close();
      if (started) await endProcess(started);
      throw cancelled.reason;
    };
    return this.steps.run('modInvite', (cancelled) => {
      const launch = invite(cancelled).finally(() => modLaunches.delete(host));
      modLaunches.set(host, Promise.allSettled([launch]));
      return launch;
    });
  }

  /** One that the player had the mod launch. */
  private takeFromMod(host: Game): Promise<Game> {
    return this.steps.run('modInvite', async (cancelled) => {
      const game = await launchedByMod(host);
      const board = await game.observe().catch(() => undefined);
      if (!cancelled.aborted) return this.noteFromMod(game, mayBeStartingUp(board?.snapshot));
      game.close();
      throw cancelled.reason;
    });
  }

  private async noteFromMod(game: Game, startingUp: boolean, asked?: Started): Promise<Game> {
    const picksCharacter = await this.modPicksCharacter();
    const startUp = startingUp ? { ends: Date.now() + START_UP_MS, picksCharacter } : undefined;
    this.tools.launches.update({
      teammate: { ...this.entry('mod'), processId: game.info.processId, stamp: asked?.stamp, startUp },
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
