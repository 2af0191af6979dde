import type { GameInfo, gamesCommands } from '#shared/contract/games';
import { type Notice, Problem, toNotice } from '#shared/notice';
import type { Core, Feature } from '../core/feature';
import { gameBackups } from './install/backups';
import { dataFolders, type Machine, thisMachine } from './install/install';
import { connectGame } from './adapters';
import { type Checkup, checkUp, listProcesses, whyUnconnected } from './checkup';
import { discoverGames, sameAddress } from './discovery';
import type { Game } from './game';
import { mismatch } from './observation';
import { oneAtATime } from '../platform/one-at-a-time';

export interface OpenPractice {
  url: string;
  close(): void | Promise<void>;
}

export interface ModsSurroundings {
  startPractice(options: { seed?: string }): Promise<OpenPractice>;
  machine?: Machine;
  processes?: () => Promise<string>;
}

/** `closed` says that the last game went away by itself. */
type GameListener = (game: Game | undefined, closed: boolean) => void;

const LOOK_INTERVAL_MS = 2000;
/** The looks between try only each mod's likeliest address. */
const THOROUGH_EVERY = { searching: 5, connected: 15 };
const BACKED_UP = ['progress.save', 'current_run.save'];
/** The game is there, but its mod can't read it. */
const READ_FAULTS = new Set<string>(['games.mismatch', 'games.unreadable']);

export const createGames = (core: Core, surroundings: ModsSurroundings): Games =>
  new Games(core, surroundings);

/** Keeps the panel connected to the player's game, and says why when it isn't. */
export class Games implements Feature<typeof gamesCommands> {
  readonly handlers: Feature<typeof gamesCommands>['handlers'] = {
    'games.connect': async ({ url }) => {
      const address = url.trim() && (await this.connect(url)).info.url;
      this.core.settings.update('games', { address });
    },
    'games.startPractice': async () => {
      await this.startPractice();
    },
    'games.leavePractice': async () => {
      await this.inTurn(async () => this.game?.info.practice && this.use(undefined));
      if (this.timer) await this.look();
    },
    'games.pauseModAutoplay': () => this.game?.modAutoplay?.pause(),
  };

  private readonly machine: Machine;
  private readonly listeners = new Set<GameListener>();
  private readonly readableListeners = new Set<() => void>();
  private readonly reserved = new Set<(info: GameInfo) => boolean>();
  private game?: Game;
  private practice?: OpenPractice;
  private others: GameInfo[] = [];
  private lastUrl?: string;
  private checkup: Checkup = { checklist: {} };
  private faults: { read?: Notice; health?: Notice; address?: Notice } = {};
  private readonly queue = oneAtATime();
  private timer?: NodeJS.Timeout;
  private published = '';
  private looked = false;
  private closed = false;

  constructor(
    private readonly core: Core,
    private readonly surroundings: ModsSurroundings,
  ) {
    this.machine = surroundings.machine ?? thisMachine();
    this.publish();
  }

  current(): Game | undefined {
    return this.game;
  }

  /** Hears of each change of game, before the old one is closed. */
  subscribe(listener: GameListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Hears when a game that couldn't be read can be again. */
  onReadable(listener: () => void): void {
    this.readableListeners.add(listener);
  }

  /** Begins looking in the background. */
  start(): void {
    const lookLater = (round: number, delay: number): void => {
      if (this.closed) return;
      this.timer = setTimeout(() => {
        const every = THOROUGH_EVERY[this.game && !this.practice ? 'connected' : 'searching'];
        void this.look(round % every === 0).then(() => lookLater(round + 1, LOOK_INTERVAL_MS));
      }, delay).unref();
    };
    if (!this.timer) lookLater(0, 0);
  }

  /** Checks the connected game, or connects to the one that is clearly the player's. */
  async look(thorough = true): Promise<void> {
    try {
      if (thorough && !this.game?.info.practice) await this.checkMachine();
      await this.inTurn(async () => {
        if (this.game) await this.verify(this.game, this.faults.read !== undefined);
        if (!this.game || thorough || this.practice) await this.search(thorough);
        this.looked = true;
      });
    } catch (error) {
      this.core.log.error('Looking for the game failed', error);
    }
  }

  /** Makes the game at a typed address the connected one. */
  async connect(address: string): Promise<Game> {
    const game = await connectGame(address);
    return this.inTurn(async () => {
      const { game: current } = this;
      if (game.info.url === current?.info.url && game.info.processId === current.info.processId) {
        game.close();
        return current;
      }
      await this.use(game);
      return game;
    });
  }

  /** Connects to a fresh practice game in this process. */
  startPractice(seed?: string): Promise<Game> {
    return this.inTurn(async () => {
      const practice = await this.surroundings.startPractice({ seed });
      const game = await connectGame(practice.url);
      await this.use(game, practice);
      return game;
    });
  }

  /** Reads of `game` have failed. */
  lost(game: Game): void {
    void this.inTurn(async () => game === this.game && this.verify(game, true));
  }

  /** Keeps discovery away from a teammate's game, by process id or address. Returns the release. */
  reserve(teammate: number | string): () => void {
    const matches = ({ processId, url }: GameInfo): boolean => processId === teammate || url === teammate;
    this.reserved.add(matches);
    return () => this.reserved.delete(matches);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.use(undefined);
  }

  /** Changes of game go one by one, so that a slow search can't undo the player's choice. */
  private inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    return this.queue(() => change().finally(() => this.publish()));
  }

  private async use(game: Game | undefined, practice?: OpenPractice, closed = false): Promise<void> {
    if (game && !game.info.practice) await this.backUpSaves();
    const old = { game: this.game, practice: this.practice };
    if (this.closed && game) {
      game.close();
      return practice?.close();
    }
    Object.assign(this, { game, practice, faults: {} });
    if (game && !game.info.practice) this.lastUrl = game.info.url;
    this.others = this.others.filter(({ url }) => url !== game?.info.url);
    this.core.log.info(game ? `Connected: ${JSON.stringify(game.info)}` : 'No game is connected');
    this.publish();
    for (const listener of this.listeners) listener(game, closed);
    old.game?.close();
    await old.practice?.close();
  }

  /** Lets go of a game that is gone or was restarted. One that only can't be read stays, with the reason. */
  private async verify(game: Game, read: boolean): Promise<void> {
    try {
      const health = await game.health?.();
      if (health && health.processId !== game.info.processId)
        return await this.use(undefined, undefined, true);
      this.faults.health = health?.broken.length
        ? mismatch(game.info, health.broken.join(', ')).notice
        : undefined;
      if (read) await game.observe();
      if (this.faults.read) for (const listener of this.readableListeners) listener();
      this.faults.read = undefined;
    } catch (error) {
      const notice = toNotice(error);
      if (READ_FAULTS.has(notice.message.key) || notice.message.key === 'games.noAnswer')
        this.faults.read = notice;
      else await this.use(undefined, undefined, true);
    }
  }

  private async search(thorough: boolean): Promise<void> {
    const { address } = this.core.settings.get().games;
    const preferred = [this.lastUrl, address].filter((url): url is string => Boolean(url));
    const answering = await discoverGames(this.core.host, {
      also: [...preferred, ...this.others.map(({ url }) => url)],
      skip: this.game && [this.game.info.url],
      quick: !thorough,
    });
    const games = answering.filter(
      ({ info }) => info.role !== 'teammate' && ![...this.reserved].some((matches) => matches(info)),
    );
    const favourite = preferred.flatMap((url) => games.filter(({ info }) => sameAddress(info.url, url)))[0];
    // A game that was passed over before doesn't take the place of one that has closed.
    const isNew = ({ info }: Game): boolean =>
      !this.lastUrl || !this.others.some(({ url }) => url === info.url);
    const chosen = this.game
      ? undefined
      : (favourite ?? (games.length === 1 ? games.find(isNew) : undefined));
    for (const game of answering) if (game !== chosen) game.close();
    this.others = games.map(({ info }) => info);
    if (chosen) await this.use(chosen);
    else if (thorough && !this.game) this.faults.address = await this.foreignProgram(address);
  }

  /** Names a program that has the address where the mod was expected. */
  private async foreignProgram(typed: string): Promise<Notice | undefined> {
    const usual = this.checkup.checklist.gameRunning && (this.core.host.gameAddresses ?? ['8080'])[0];
    const address = typed || usual;
    if (!address) return undefined;
    return connectGame(address).then(
      (game) => {
        game.close();
        return undefined;
      },
      (error) =>
        error instanceof Problem && error.notice.message.key === 'games.foreign' ? error.notice : undefined,
    );
  }

  private async checkMachine(): Promise<void> {
    const processes = this.game ? async () => '' : (this.surroundings.processes ?? listProcesses);
    const gamePath = this.core.settings.get().teammate.gamePath || undefined;
    this.checkup = await checkUp(this.machine, processes, gamePath).catch(() => ({ checklist: {} }));
  }

  private async backUpSaves(): Promise<void> {
    try {
      await gameBackups(dataFolders(this.machine).data, this.core.host.home).keepAll(BACKED_UP);
    } catch (error) {
      this.core.panel.report({ message: { key: 'games.backupFailed' }, detail: (error as Error).message });
    }
  }

  private notices(): Notice[] {
    const { game, checkup, faults } = this;
    const twice: Notice | undefined = checkup.spareCopy
      ? { message: { key: 'games.installedTwice', params: { folder: checkup.spareCopy } } }
      : undefined;
    const why: Notice =
      this.others.length > 0 ? { message: { key: 'games.choose' } } : whyUnconnected(checkup);
    const notices = game
      ? [faults.read ?? faults.health, game.info.practice ? undefined : twice]
      : [this.looked ? why : undefined, faults.address, twice];
    return notices.filter((notice) => notice !== undefined);
  }

  private publish(): void {
    const connected = this.game?.info;
    const ready = { gameFound: true, modInstalled: true, modEnabled: true, gameRunning: true };
    const { checklist } = this.checkup;
    const state = {
      connected,
      found: connected ? [connected, ...this.others] : this.others,
      notices: this.notices(),
      // A game that runs without its mod was not started with Play with Mods.
      checklist: connected && !connected.practice ? ready : { ...checklist, gameRunning: false },
    };
    const text = JSON.stringify(state);
    if (text !== this.published) this.core.panel.publish('games', state);
    this.published = text;
  }
}
