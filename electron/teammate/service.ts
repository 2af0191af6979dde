import type { Launch, teammateCommands, TeammatePhase, TeammateState } from '#shared/contract/teammate';
import { type Notice, toNotice } from '#shared/notice';
import type { Order } from '#shared/orders';
import type { Seats } from '../play/seats';
import type { Core, Feature } from '../core/feature';
import type { Game } from '../mods/game';
import { oneAtATime } from '../platform/one-at-a-time';
import type { Games } from '../mods/service';
import type { Models } from '../models/model';
import { AddedFiles } from './added-files';
import { GameFiles } from './game-files';
import { type Machine, thisMachine } from '../mods/install/install';
import { Launcher } from './launcher';
import { isPanelsToEnd, LaunchRecord } from './launch-record';
import { LaunchedGames } from './launched-games';
import { isOutOfPlay, showsError } from './lobby';
import { notice, problem } from '../mods/install/problem';
import { teammateModel } from './play-settings';
import { Session } from './session';
import { practiceSite, realSite, type Site } from './site';
import { Steps } from './steps';
import { earlierTeammate, refuseThirdGame, secondGame } from './take-up';
import { TeamChat } from './team-chat';

export interface TeammateNeeds {
  games: Games;
  seats: Seats;
  models: Pick<Models, 'forRole'>;
  machine?: Machine;
}

export const createTeammate = (core: Core, needs: TeammateNeeds): Teammate => new Teammate(core, needs);

/** The AI Teammate tab: at most one launch or one teammate at a time. */
export class Teammate implements Feature<typeof teammateCommands> {
  readonly handlers: Feature<typeof teammateCommands>['handlers'] = {
    'teammate.invite': (input) => this.invite('new', input?.practice),
    'teammate.continue': (input) => this.invite('saved', input?.practice),
    'teammate.retry': () => this.invite(this.run, this.practice),

    'teammate.takeUp': ({ url }) => this.takeUp(url),
    'teammate.cancel': () => this.cancel(),
    'teammate.dismiss': () => this.dismiss(),
    'teammate.answer': ({ about, yes }) => this.steps?.answer(about, yes),
    'teammate.goAhead': ({ revision }) => this.need().at(revision).goAhead(),
    'teammate.choose': ({ revision, id }) => this.need().at(revision).choose(id),
    'teammate.say': ({ text }) => this.chat.playerSays(text, this.need()),
    'teammate.press': (button) => this.chat.press(button, this.need()),
    'teammate.refresh': () => this.files.refresh(),
    'teammate.pickGame': ({ path }) => this.files.pickGame(path),
    'teammate.backups': ({ practice }) => this.files.backups(practice),
    'teammate.restore': ({ path, practice }) => {
      this.mustBeAlone();
      return this.files.restore(path, practice);
    },
    'teammate.removeFiles': () => {
      this.mustBeAlone();
      return this.files.removeAdded();
    },
  };

  private readonly launches: LaunchRecord;
  private readonly launched: LaunchedGames;
  private readonly added: AddedFiles;
  private readonly sites: { real: Site; practice: Site };
  private readonly files: GameFiles;
  private readonly chat: TeamChat;
  private phase: TeammatePhase = 'none';
  private practice = false;
  private launch?: Launch;
  private notice?: Notice;
  private session?: Session;
  private characters: TeammateState['characters'];
  private launching?: AbortController;
  private steps?: Steps;
  private readonly queue = oneAtATime();
  /** What another try, or bringing the teammate back, would open. */
  private run: 'new' | 'saved' = 'new';
  private closed = false;
  private published = '';

  constructor(
    private readonly core: Core,
    private readonly needs: TeammateNeeds,
  ) {
    const machine = needs.machine ?? thisMachine();
    this.launches = new LaunchRecord(core.host.home, core.panel);
    this.launched = new LaunchedGames(this.launches, needs.games);
    this.added = new AddedFiles(this.launches);
    this.sites = { real: realSite(core, machine, this.added), practice: practiceSite(core, machine) };
    this.files = new GameFiles(core, {
      seats: needs.seats,
      machine,
      added: this.added,
      sites: this.sites,
      changed: () => this.publish(),
      isPractice: () => (this.session || this.launching ? this.practice : this.launched.practiceIsConnected),
    });
    this.chat = new TeamChat(core, () => this.publish());
    core.settings.subscribe(() => this.publish());
    this.publish();
  }

  /** Takes up the teammate that an earlier panel left running. Call it before games are looked for. */
  start(): void {
    const { teammate: entry, host } = this.launches.get();
    if (!entry) {
      if (host?.practice) void this.inTurn(() => this.letGo(true));
      return;
    }
    this.launched.reserve(entry);
    this.begin(entry.practice, async (steps) => {
      const game = await earlierTeammate(entry, this.site().temp, steps);
      if (!game) return this.letGo(true);
      if (entry.hostUrl) await this.needs.games.connect(entry.hostUrl).catch(() => undefined);
      this.attach(game);
    });
  }

  /** A line from the outside agent that drives the teammate. */
  agentSays(text: string): void {
    this.chat.teammateSays(text);
  }

  /** A real teammate stays, for the next panel to take up. A practice game has no window to be closed in. */
  async close(): Promise<void> {
    this.closed = true;
    this.launching?.abort();
    await this.inTurn(async () => (this.practice ? this.letGo(true) : this.detach()));
  }

  private need(): Session {
    if (!this.session) throw problem('noTeammate');
    return this.session;
  }

  private mustBeAlone(): void {
    if (this.session || this.launching) throw problem('dismissFirst');
  }

  /** That of the launch or teammate, and without one that of the connected game. */
  private site(): Site {
    const practice = this.phase === 'none' ? this.launched.practiceIsConnected : this.practice;
    return practice ? this.sites.practice : this.sites.real;
  }

  private invite(run: 'new' | 'saved', practice = this.site().practice): void {
    const snapshot = this.session?.snapshot;
    const makesWay =
      snapshot && (isOutOfPlay(snapshot) || (run === 'saved' && snapshot.lobby?.loading === false));
    if (this.launching || (this.session && !makesWay)) return;
    this.run = run;
    this.begin(practice, async (steps) => {
      if (this.session || run === 'new') await this.letGo(true);
      if (!practice) await refuseThirdGame(this.core.panel.state.games, this.launched.left);
      const character = (): string => this.core.settings.get().teammate.character;
      const tools = { games: this.needs.games, launches: this.launches, added: this.added, character };
      const launcher = new Launcher(tools, this.site(), steps, run);
      const game = await launcher.launch().finally(() => (this.run = launcher.run));
      if (this.run === 'new') this.chat.clear();
      const session = this.attach(game);
      await steps.until('join', async () => {
        const names = launcher.modsLeftOut.join(', ');
        if (session.snapshot && showsError(session.snapshot))
          throw names ? problem('refusedForMods', { names }) : problem('refused');
        return session.joined;
      });
    });
  }

  private async takeUp(url: string): Promise<void> {
    this.mustBeAlone();
    const { game, entry } = await secondGame(url, this.needs.games.current());
    if (this.session || this.launching) return game.close();
    this.begin(entry.practice, async () => {
      this.launches.update({ teammate: entry });
      this.attach(game);
    });
  }

  private begin(practice: boolean, work: (steps: Steps) => Promise<void>): void {
    const launching = (this.launching = new AbortController());
    const steps = (this.steps = new Steps(
      launching.signal,
      this.core.settings.get().teammate.startSeconds * 1000,
      (launch) => {
        this.launch = launch;
        this.core.log.info(`Teammate launch: ${launch.steps.at(-1)}`);
        this.publish();
      },
    ));
    this.practice = practice;
    this.launch = undefined;
    this.enter('launching');
    void this.inTurn(async () => {
      let failure: Notice | undefined;
      try {
        await work(steps);
      } catch (error) {
        const reason: unknown = launching.signal.aborted ? launching.signal.reason : error;
        if (reason instanceof Error && reason.name !== 'AbortError') failure = toNotice(reason);
        if (failure) this.core.log.error('The teammate was not launched', reason);
        await steps.settled();
        if (!this.closed) await this.letGo(true);
      } finally {
        this.launching = undefined;
        this.enter(this.session ? 'joined' : failure ? 'failed' : 'none', failure);
      }
    });
  }

  private async cancel(): Promise<void> {
    this.launching?.abort();
    await this.queue(async () => undefined);
  }

  private async dismiss(): Promise<void> {
    this.launching?.abort();
    await this.inTurn(async () => {
      await this.letGo(true);
      if (!this.launching) this.enter('none');
    });
  }

  private attach(game: Game): Session {
    this.launches.updateTeammate({ url: game.info.url });
    const entry = this.launches.get().teammate!;
    const { core, launches, needs, chat } = this;
    this.launched.reserve(entry);
    const tools = {
      ...needs,
      core,
      launches,
      saves: this.site().saves,
      talk: (orders: Order[]) => chat.recent(orders),
    };
    const session = (this.session = new Session(tools, game, entry));
    let wasOut: boolean | undefined;
    session.on('change', () => {
      // The save comes and goes as a run ends, also where this tab is hidden.
      const out = session.snapshot && isOutOfPlay(session.snapshot);
      if (out && !wasOut) void this.files.refresh().catch(() => undefined);
      wasOut = out;
      this.characters = session.characters ?? this.characters;
      chat.see(session);
      this.publish();
    });
    session.on('gone', (why) => {
      if (this.launching) return this.launching.abort(problem('exited'));
      this.run = session.snapshot?.run && session.snapshot.screen !== 'gameOver' ? 'saved' : 'new';
      void this.inTurn(async () => {
        if (this.session !== session) return;
        await this.letGo(false);
        this.enter(why === 'died' ? 'lost' : 'none', notice(why));
      });
    });
    return session;
  }

  private async detach(): Promise<void> {
    const { session } = this;
    this.session = undefined;
    this.chat.stop();
    await session?.close();
  }

  private async letGo(withPracticeHost: boolean): Promise<void> {
    await this.detach();
    await this.launched.letGo(withPracticeHost);
  }

  private inTurn(work: () => Promise<void>): Promise<unknown> {
    return this.queue(work).catch((error) => this.core.panel.report(toNotice(error)));
  }

  private enter(phase: TeammatePhase, why?: Notice): void {
    Object.assign(this, { phase, notice: why });
    if (phase !== 'launching' && phase !== 'failed') this.launch = undefined;
    this.publish();
    if (phase !== 'launching' && this.files.shown && !this.closed)
      void this.files.refresh().catch(() => undefined);
  }

  private publish(): void {
    const { session, core } = this;
    const { driver } = core.settings.get().teammate;
    const state: TeammateState = {
      phase: this.phase,
      practice: this.site().practice,
      launch: this.launch,
      notice: this.notice,
      companion: session && {
        url: session.game.info.url,
        processId: session.entry.processId,
        startedBy: session.entry.startedBy,
        endsOnDismiss: isPanelsToEnd(session.entry),
      },
      wait: session?.wait,
      outOfPlay: session?.snapshot && isOutOfPlay(session.snapshot),
      delay: session?.delay,
      vote: session?.vote,
      seesVotes: session?.seesVotes,
      driver:
        driver === 'model' && !teammateModel(core.settings.get(), this.needs.models) ? 'tactician' : driver,
      agentSilent: session?.agentSilent ?? false,
      notes: session?.notes ?? [],
      characters: this.characters,
      chat: this.chat.messages,
      plan: session && this.chat.plan(session),
      files: this.files.shown,
    };
    const text = JSON.stringify(state);
    if (text !== this.published) core.panel.publish('teammate', state);
    this.published = text;
  }
}
