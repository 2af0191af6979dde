import type { CharacterId } from '#engine/game/player';
import type { Habits } from './habits';
import type { DataFolder } from './coop/data-folder';
import { type CastVote, GameLog } from './coop/game-log';
import { hostLobby, joinLobby, type PartyLink } from './coop/lobby-link';
import { gameOver } from './menus/game-over';
import { modal, type Overlay, type PlayerScreen, playerScreen } from './menus/overlays';
import type { Profile } from './menus/profile';
import { timeline } from './menus/timeline';
import { playerIdsOf, type PracticeSave } from './run/saved-run';
import type { RunListener } from './run/live-run';
import { type ModState, statePayload } from './state';
import { Party } from './party';
import {
  type ActionRequest,
  type Payload,
  perform,
  type Progress,
  ModRefusal,
  required,
  type ScreenFrame,
} from './frame';

export interface GameOptions {
  /** The seed of every run for which `embark` names none. Random without one. */
  seed?: string;
  /** A new run is won with this act's boss. There are three. */
  acts?: number;
  /** The character who is selected when a lobby opens. */
  character?: CharacterId;
  /** How long a transition frame lasts. By default it ends as soon as its reply is sent. */
  paceMs?: number;
  /** Accepts `run_console_command`. */
  debugActions?: boolean;
  /** Where the co-op save and the lobby's address are kept. There is no co-op without it. */
  dataFolder?: DataFolder;
  /** The game's `-fastmp`, which is acted on whenever the main menu loads. */
  fastmp?: string;
  /** The game's `--clientId`. */
  clientId?: string;
  /** The gameplay mods that it has loaded. A guest must have the same. */
  mods?: string[];
  /** Where a guest logs the party's votes. */
  logFile?: string;
}

/** What the process around a game adds to it. */
export interface Surroundings {
  habits: Habits;
  changed(): void;
  /** More actions for the main menu. */
  menuActions(): ScreenFrame['actions'];
  distort(frame: ScreenFrame): ScreenFrame;
}

const modes = ['standard', 'blitz', 'dread', 'custom'];

/** One game window, from its start to its exit. */
export class GameWindow {
  readonly clientId?: string;
  readonly playerId: string;
  /** The mod's invite sets this in a running game. */
  fastmp?: string;
  private link?: PartyLink;
  private party?: Party;
  /** Grows each time that the window leaves a party. */
  private visit = 0;
  private overlay?: Overlay;
  private ending?: Overlay;
  private readonly log?: GameLog;
  private shown?: { frame: ScreenFrame; state: ModState };

  constructor(
    private readonly options: GameOptions,
    private readonly profile: Profile,
    private readonly surroundings: Surroundings,
  ) {
    this.clientId = options.clientId;
    this.fastmp = options.fastmp;
    this.log = options.logFile ? new GameLog(options.logFile) : undefined;
    this.playerId = options.clientId ?? '1';
  }

  state(): ModState {
    return this.show().state;
  }

  async act(request: ActionRequest): Promise<Progress> {
    if (request.player_id != null && request.player_id !== this.playerId) {
      throw new ModRefusal('forbidden_actor', 'This game acts only for its own player.');
    }
    if (request.action === 'run_console_command' && this.options.debugActions) {
      return this.command(required(request, 'command'));
    }
    try {
      return perform(this.show().frame, request);
    } finally {
      this.changed();
    }
  }

  command(command: string): void {
    if (command === 'multiplayer test') return this.open('MULTIPLAYER_LOBBY');
    if (!this.party) throw new ModRefusal('invalid_action', 'The console needs a run that this game hosts.');
    this.party.command(this.playerId, command);
    this.changed();
  }

  readonly changed = (): void => {
    this.shown = undefined;
    this.link?.share?.();
    this.surroundings.changed();
  };

  open(screen: PlayerScreen): void {
    const abandon = (): void => {
      this.profile.savedRun = undefined;
      this.loadMainMenu();
    };
    const buttons = { close: this.resume, quit: this.loadMainMenu, abandon, host: () => this.host() };
    this.cover(playerScreen(screen, buttons));
  }

  readonly resume = (): void => this.cover(undefined);

  readonly loadMainMenu = (): void => {
    this.leave();
    const { fastmp } = this;
    if (fastmp === 'host_standard') this.host();
    else if (fastmp === 'host') this.cover(() => this.submenu(this.resume));
    else if (fastmp === 'load') this.loadCoopRun();
    else if (fastmp === 'join') this.join();
  };

  readonly leave = (): void => {
    const { link } = this;
    this.visit++;
    this.link = this.party = this.ending = this.overlay = undefined;
    link?.leave?.();
    this.changed();
  };

  /** Opens a co-op lobby, for a new run or a saved one. */
  host(saved?: PracticeSave): void {
    const folder = this.dataFolder();
    const party = this.sit(true, 'standard', saved);
    this.link = {
      frame: () => party.frame(this.playerId),
      ...hostLobby(folder, party, this.options.mods ?? [], this.changed),
    };
    this.changed();
  }

  /** The Load button. Only under `-fastmp` does the game look for the id that local co-op saves hold. */
  loadCoopRun(): void {
    const folder = this.dataFolder();
    const id = this.fastmp === 'load' || !this.fastmp ? folder.steamId : this.playerId;
    const saved = folder.readSave();
    if (saved && playerIdsOf(saved).includes(id)) return this.host(saved);
    folder.renameSaveAsCorrupt();
    this.fail();
  }

  private join(): void {
    const lost = (): void => {
      // A finished run stays on screen when its host goes.
      if (this.link?.frame().screen === 'GAME_OVER') return;
      this.leave();
      this.fail();
    };
    const guest = {
      id: this.playerId,
      unlocks: this.profile.unlocks,
      mods: this.options.mods ?? [],
      changed: this.changed,
      voted: (vote: CastVote) => this.log?.note(vote, this.playerId),
      lost,
    };
    this.link = joinLobby(this.dataFolder(), guest, this.submenu(this.leave));
    this.changed();
  }

  private dataFolder(): DataFolder {
    if (this.options.dataFolder) return this.options.dataFolder;
    throw new ModRefusal('invalid_action', 'Co-op needs a practice game that runs as its own process.');
  }

  private fail(): void {
    this.cover(modal('NErrorPopup', this.resume));
  }

  private cover(overlay: Overlay | undefined): void {
    this.overlay = overlay;
    this.changed();
  }

  /** An animation ends early, and leads to nothing, when the window leaves its party. */
  private animation(): Pick<RunListener, 'habits' | 'animate'> {
    const animate = (next: () => void, ms = this.options.paceMs): void => {
      const { visit } = this;
      const end = (): void => {
        if (this.visit !== visit) return;
        next();
        this.changed();
      };
      if (ms) setTimeout(end, ms).unref();
      else setImmediate(end);
    };
    return { habits: this.surroundings.habits, animate };
  }

  private sit(coop: boolean, mode: string, saved?: PracticeSave): Party {
    const { seed, character } = this.options;
    const { acts } = this.profile.lastSetup ?? this.options;
    const startTime = this.options.dataFolder?.startTime(coop && saved !== undefined);
    const save = (data: PracticeSave | undefined): void => {
      if (coop) this.dataFolder().writeSave(data, startTime);
      else this.profile.savedRun = data;
    };
    const voted = (vote: CastVote): void => this.link?.announce?.(vote);
    const party = new Party(
      { coop, mode, seed, acts, character, saved },
      { ...this.animation(), save, voted },
    );
    this.profile.lastSetup = party.setup;
    party.join(this.playerId, this.profile.unlocks);
    this.leave();
    this.party = party;
    this.link = { frame: () => party.frame(this.playerId) };
    return party;
  }

  private show(): { frame: ScreenFrame; state: ModState } {
    if (this.shown) return this.shown;
    const under = this.link ? this.withExits(this.link.frame()) : this.mainMenu();
    const frame = this.surroundings.distort(this.overlay?.(under) ?? under);
    return (this.shown = { frame, state: statePayload(frame) });
  }

  /** Adds the ways out of a party, which are this window's business alone. */
  private withExits(frame: ScreenFrame): ScreenFrame {
    if (frame.screen === 'GAME_OVER')
      return (this.ending ??= gameOver(this.profile, this.animation(), this.loadMainMenu))(frame);
    const inRun = (frame.sections.session as Payload | undefined)?.phase === 'run';
    const actions = {
      ...frame.actions,
      close_main_menu_submenu: !inRun && this.leave,
      save_and_quit: inRun && this.party?.setup.coop === false && this.loadMainMenu,
    };
    return this.profile.withTutorial({ ...frame, actions });
  }

  private submenu(close: () => void): ScreenFrame {
    return { screen: 'MAIN_MENU', actions: { close_main_menu_submenu: close }, sections: {} };
  }

  private mainMenu(): ScreenFrame {
    const { savedRun } = this.profile;
    const newRun = (request: ActionRequest): void => {
      const mode = request.mode ?? 'standard';
      if (!modes.includes(mode))
        throw new ModRefusal('invalid_request', `mode is one of ${modes.join(', ')}.`);
      if (this.profile.epochs.some(({ state }) => state === 'obtained'))
        this.surroundings.habits.lapses.push('unlockMissed');
      this.sit(false, mode);
    };
    const abandon = (): void => {
      this.profile.savedRun = undefined;
      this.resume();
    };
    return {
      screen: 'MAIN_MENU',
      actions: {
        continue_run: savedRun && (() => this.sit(false, savedRun.mode, savedRun).start()),
        abandon_run: savedRun && (() => this.cover(modal('NAbandonRunConfirmPopup', abandon, this.resume))),
        open_character_select: !savedRun && newRun,
        open_timeline: () => this.cover(timeline(this.profile, this.resume)),
        ...this.surroundings.menuActions(),
      },
      sections: {},
    };
  }
}
