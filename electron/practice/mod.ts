import { Random } from '#engine/game/random';
import { readState } from '../mods/adapters';
import type { Unlocks } from './coop/data-folder';
import { Inviter } from './coop/invite';
import { Habits } from './habits';
import { type Fault, Faults, faultSchema } from './faults';
import { GameWindow, type GameOptions } from './game-window';
import { EventStream } from './http/event-stream';
import { Profile } from './menus/profile';
import {
  type ActionRequest,
  actionRequest,
  type ErrorCode,
  type Payload,
  type Progress,
  ModRefusal,
} from './frame';

export interface ModOptions extends GameOptions {
  role?: 'human' | 'companion';
  /** Starts with the mod's own loop on, if its settings have a model. */
  autoplay?: boolean;
  /** Tutorials still to see, and a character still locked. */
  freshProfile?: boolean;
  unlocks?: Unlocks;
  /** The program and arguments that start another practice game. The mod's invite needs them. */
  command?: string[];
  /** Unlocks `/companion/*`. */
  sessionToken?: string;
}

/** An action that came over HTTP, and where the game was when it did. */
export interface LoggedAction {
  request: ActionRequest;
  runId: string;
  screen: string;
  floor?: number;
  turn?: number;
  at: string;
}

const logLimit = 10_000;

/** The mod inside one game: what its routes do, apart from HTTP itself. */
export class PracticeMod {
  readonly accepted: LoggedAction[] = [];
  /** Refusals that a fault asked for are left out. */
  readonly refused: (LoggedAction & { code: ErrorCode })[] = [];
  readonly faults = new Faults();
  readonly habits: Habits;
  readonly events = new EventStream(() => this.game.state());
  readonly inviter?: Inviter;
  readonly role: 'human' | 'companion';
  game!: GameWindow;
  /** The mod's own loop only says that it runs: it makes no move. */
  autoplay: boolean;
  mcpEnabled = false;
  /** The game is restarting, and answers nothing until this time. */
  downUntil = 0;
  private readonly profile: Profile;
  private readonly playerLuck: Random;

  constructor(
    readonly options: ModOptions,
    readonly port: number,
    private readonly hangUp: () => void,
  ) {
    const { dataFolder, command, role = 'human' } = options;
    this.role = role;
    this.profile = new Profile(options.freshProfile ?? false, options.unlocks);
    this.playerLuck = Random.from(`${options.seed} player`);
    this.habits = new Habits(options.seed ?? '');
    this.autoplay = !!options.autoplay && !!dataFolder?.hasModel();
    if (role === 'human' && dataFolder && command) this.inviter = new Inviter(dataFolder, command);
    this.startGame();
  }

  health(): Payload {
    return {
      service: 'sts2-ai-agent',
      practice: true,
      mod_version: '0.19.3',
      protocol_version: '2026-03-11-v1',
      game_version: 'practice',
      status: 'ready',
      api_host: '127.0.0.1',
      api_port: this.port,
      process_id: process.pid,
      instance_role: this.role,
      mcp_enabled: this.mcpEnabled,
      mcp_url: this.mcpEnabled ? `http://127.0.0.1:${this.port}/mcp` : null,
      ...this.loop(),
      stop_kind: null,
      non_combat_only: false,
      session_requests: 0,
      companion: null,
      companion_process_alive: null,
      companion_process_exited: null,
      dual_launch_outcome: null,
      dual_status: null,
      ...this.inviter?.health(),
      compatibility: { reflected_members_checked: 0, reflected_members_missing: 0, missing_members: [] },
      ...this.faults.health(),
    };
  }

  state(): Payload {
    return this.faults.read(this.game.state());
  }

  async act(request: ActionRequest): Promise<Payload> {
    this.habits.admitAction();
    const entry = this.entry(request);
    const offered = this.game.state().available_actions.includes(request.action);
    const swallowed = offered && this.faults.swallows(request);
    const progress = swallowed ? 'pending' : await this.carryOut(entry);
    if (this.accepted.push(entry) > logLimit) this.accepted.shift();
    return {
      action: request.action,
      status: progress ?? 'completed',
      stable: !progress,
      message: progress ? 'The action was taken, and the game is still busy with it.' : 'Done.',
      state: this.state(),
    };
  }

  refuse(request: ActionRequest, error: ModRefusal): never {
    if (this.refused.push({ ...this.entry(request), code: error.code }) > logLimit) this.refused.shift();
    throw error;
  }

  control(running: boolean): Payload {
    if (running && !this.options.dataFolder?.hasModel()) {
      throw new ModRefusal('session_not_ready', 'The mod has no model.');
    }
    this.autoplay = running;
    const loop = this.loop();
    return { phase: loop.play_phase, ...loop };
  }

  async fault(input: Fault): Promise<void> {
    const fault = faultSchema.parse(input);
    switch (fault.kind) {
      case 'cutStream':
        return this.events.cut();
      case 'playerActs':
        return this.playerActs();
      case 'modAutoplay':
        return void (this.autoplay = true);
      case 'screen':
        return this.game.open(fault.screen);
      case 'habits':
        return void (this.habits.active = fault.only ?? 'all');
      case 'restart':
        this.downUntil = Date.now() + fault.downMs;
        this.autoplay = false;
        this.hangUp();
        this.game.leave();
        return this.startGame();
      case 'clear':
        this.faults.clear();
        this.habits.active = undefined;
        return this.game.resume();
      default:
        this.faults.add(fault);
        this.game.changed();
    }
  }

  close(): void {
    this.game.leave();
    this.inviter?.close();
  }

  private startGame(): void {
    this.game = new GameWindow(this.options, this.profile, {
      habits: this.habits,
      changed: () => this.events.update(),
      menuActions: () => this.inviter?.actions(this.game, () => this.autoplay) ?? {},
      distort: (frame) => this.faults.distort(frame),
    });
    this.game.loadMainMenu();
  }

  private loop(): Payload {
    return { play_running: this.autoplay, play_phase: this.autoplay ? 'running' : 'paused' };
  }

  private entry(request: ActionRequest): LoggedAction {
    const { run_id: runId, screen, run, turn } = this.game.state();
    return {
      request,
      runId,
      screen,
      floor: run?.floor,
      turn: turn ?? undefined,
      at: new Date().toISOString(),
    };
  }

  private async carryOut({ request }: LoggedAction): Promise<Progress> {
    try {
      return await this.game.act(request);
    } catch (thrown) {
      const error = ModRefusal.from(thrown);
      if (!this.faults.hides(error)) this.refuse(request, error);
    }
  }

  private async playerActs(): Promise<void> {
    const { moves } = readState(this.game.state());
    if (moves.length > 0) await this.game.act(actionRequest.parse(this.playerLuck.pick(moves)!.request));
  }
}
