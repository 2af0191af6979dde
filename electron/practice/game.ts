import type { DataFolder } from './coop/data-folder';
import { hostLobby, joinLobby, type Place } from './coop/lobby-link';
import { gameOver } from './menus/game-over';
import { modal, type Overlay, type PlayerScreen, playerScreen } from './menus/overlays';
import type { Profile } from './menus/profile';
import { timeline } from './menus/timeline';
import type { RunData } from './run/run';
import { type State, statePayload } from './state';
import { Table } from './table';
import {
  type ActionRequest,
  type Payload,
  perform,
  type Progress,
  Refusal,
  required,
  type View,
} from './view';

export interface GameOptions {
  /** The seed of every run for which `embark` names none. Random without one. */
  seed?: string;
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
}

/** What the process around a game adds to it. */
export interface Surroundings {
  changed(): void;
  /** More actions for the main menu. */
  menuActions(): View['actions'];
  distort(view: View): View;
}

const modes = ['standard', 'blitz', 'dread', 'custom'];

/** One game window, from its start to its exit. */
export class Game {
  readonly clientId?: string;
  readonly playerId: string;
  /** The mod's invite sets this in a running game. */
  fastmp?: string;
  private place?: Place;
  private table?: Table;
  private overlay?: Overlay;
  private ending?: Overlay;
  private shown?: { view: View; state: State };

  constructor(
    private readonly options: GameOptions,
    private readonly profile: Profile,
    private readonly surroundings: Surroundings,
  ) {
    this.clientId = options.clientId;
    this.fastmp = options.fastmp;
    this.playerId = options.clientId ?? '1';
  }

  state(): State {
    return this.show().state;
  }

  async act(request: ActionRequest): Promise<Progress> {
    if (request.player_id != null && request.player_id !== this.playerId) {
      throw new Refusal('forbidden_actor', 'This game acts only for its own player.');
    }
    if (request.action === 'run_console_command' && this.options.debugActions) {
      return this.command(required(request, 'command'));
    }
    try {
      return perform(this.show().view, request);
    } finally {
      this.changed();
    }
  }

  command(command: string): void {
    if (command === 'multiplayer test') return this.open('MULTIPLAYER_LOBBY');
    if (!this.table) throw new Refusal('invalid_action', 'The console needs a run that this game hosts.');
    this.table.command(this.playerId, command);
    this.changed();
  }

  readonly changed = (): void => {
    this.shown = undefined;
    this.place?.share?.();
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
    const { place } = this;
    this.place = this.table = this.ending = this.overlay = undefined;
    place?.leave?.();
    this.changed();
  };

  /** Opens a co-op lobby, for a new run or a saved one. */
  host(saved?: RunData): void {
    const folder = this.dataFolder();
    const table = this.sit(true, 'standard', saved);
    this.place = { view: () => table.view(this.playerId), ...hostLobby(folder, table, this.changed) };
    this.changed();
  }

  /** The Load button. Only under `-fastmp` does the game look for the id that local co-op saves hold. */
  loadCoopRun(): void {
    const folder = this.dataFolder();
    const id = this.fastmp === 'load' || !this.fastmp ? folder.steamId : this.playerId;
    const saved = folder.readSave();
    if (saved?.players.some((player) => player.id === id)) return this.host(saved);
    folder.renameSaveAsCorrupt();
    this.fail();
  }

  private join(): void {
    const lost = (): void => {
      // A finished run stays on screen when its host goes.
      if (this.place?.view().screen === 'GAME_OVER') return;
      this.leave();
      this.fail();
    };
    const guest = { id: this.playerId, unlocked: this.profile.unlocked, changed: this.changed, lost };
    this.place = joinLobby(this.dataFolder(), guest, this.submenu(this.leave));
    this.changed();
  }

  private dataFolder(): DataFolder {
    if (this.options.dataFolder) return this.options.dataFolder;
    throw new Refusal('invalid_action', 'Co-op needs a practice game that runs as its own process.');
  }

  private fail(): void {
    this.cover(modal('NErrorPopup', this.resume));
  }

  private cover(overlay: Overlay | undefined): void {
    this.overlay = overlay;
    this.changed();
  }

  private sit(coop: boolean, mode: string, saved?: RunData): Table {
    const { seed, paceMs } = this.options;
    const animate = (next: () => void): void => {
      const end = (): void => {
        if (this.table !== table) return;
        next();
        this.changed();
      };
      if (paceMs) setTimeout(end, paceMs).unref();
      else setImmediate(end);
    };
    const save = (data: RunData | undefined): void => {
      if (coop) this.dataFolder().writeSave(data);
      else this.profile.savedRun = structuredClone(data);
    };
    const table = new Table({ coop, mode, seed, saved }, { animate, save });
    table.join(this.playerId, this.profile.unlocked);
    this.leave();
    this.table = table;
    this.place = { view: () => table.view(this.playerId) };
    return table;
  }

  private show(): { view: View; state: State } {
    if (this.shown) return this.shown;
    const under = this.place ? this.withExits(this.place.view()) : this.mainMenu();
    const view = this.surroundings.distort(this.overlay?.(under) ?? under);
    return (this.shown = { view, state: statePayload(view) });
  }

  /** Adds the ways out of a table, which are this window's business alone. */
  private withExits(view: View): View {
    if (view.screen === 'GAME_OVER') return (this.ending ??= gameOver(this.profile, this.loadMainMenu))(view);
    const inRun = (view.sections.session as Payload | undefined)?.phase === 'run';
    const actions = {
      ...view.actions,
      close_main_menu_submenu: !inRun && this.leave,
      save_and_quit: inRun && this.table?.setup.coop === false && this.loadMainMenu,
    };
    return this.profile.withTutorial({ ...view, actions });
  }

  private submenu(close: () => void): View {
    return { screen: 'MAIN_MENU', actions: { close_main_menu_submenu: close }, sections: {} };
  }

  private mainMenu(): View {
    const { savedRun } = this.profile;
    const newRun = (request: ActionRequest): void => {
      const mode = request.mode ?? 'standard';
      if (!modes.includes(mode)) throw new Refusal('invalid_request', `mode is one of ${modes.join(', ')}.`);
      this.sit(false, mode);
    };
    const abandon = (): void => {
      this.profile.savedRun = undefined;
      this.resume();
    };
    return {
      screen: 'MAIN_MENU',
      actions: {
        continue_run: savedRun && (() => this.sit(false, savedRun.mode, structuredClone(savedRun)).start()),
        abandon_run: savedRun && (() => this.cover(modal('NAbandonRunConfirmPopup', abandon, this.resume))),
        open_character_select: !savedRun && newRun,
        open_timeline: () => this.cover(timeline(this.resume)),
        ...this.surroundings.menuActions(),
      },
      sections: {},
    };
  }
}
