import { type ChildProcess, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { copyFileSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { GameWindow } from '../game-window';
import { type Payload, type Progress, ModRefusal, type ScreenFrame } from '../frame';
import { playerIdsOf } from '../run/saved-run';
import { type DataFolder, writeJson } from './data-folder';

type InviteResult = 'InProgress' | 'Succeeded' | 'Failed' | 'Rejected';

/** The mod's own launcher: it closes its earlier teammate, opens a lobby and starts a second game as the teammate. */
export class Inviter {
  companion?: { api_host: string; api_port: number; process_id?: number; auto_play: boolean };
  private child?: ChildProcess;
  private outcome?: InviteResult;
  private status = '';

  /** `command` starts a practice game, given the game's flags. */
  constructor(
    private readonly folder: DataFolder,
    private readonly command: string[],
  ) {}

  private get alive(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  health(): Payload {
    return {
      companion: (this.alive && this.companion) || null,
      companion_process_alive: this.alive,
      companion_process_exited: !!this.child && !this.alive,
      dual_launch_outcome: this.outcome ?? null,
      dual_status: this.status,
    };
  }

  actions(game: GameWindow, autoplayRuns: () => boolean): ScreenFrame['actions'] {
    const teammateId = game.clientId ? String(BigInt(game.clientId) + 1n) : '1001';
    const start = (resume: boolean): Progress => {
      const saved = resume ? this.checkedSave([game.playerId, teammateId]) : undefined;
      if (this.folder.modSettings().overlayPlayMode !== 'coop') this.reject('Switch the overlay to co-op.');
      if (autoplayRuns()) this.reject('Pause autoplay first.');
      this.close();
      game.fastmp = 'host_standard';
      if (resume && !saved) {
        game.loadCoopRun();
        this.outcome = 'Failed';
        throw new ModRefusal('continue_failed', 'The saved run could not be loaded.');
      }
      game.host(saved);
      this.launch(teammateId);
      return 'pending';
    };
    return {
      invite_ai_teammate: () => start(false),
      continue_ai_teammate: existsSync(this.folder.savePath) && (() => start(true)),
    };
  }

  private reject(reason: string): never {
    this.outcome = 'Rejected';
    this.status = reason;
    throw new ModRefusal('invite_failed', reason);
  }

  /** A save that can't be read passes, as it does in the mod. */
  private checkedSave(needed: string[]): ReturnType<DataFolder['readSave']> {
    const saved = this.folder.readSave();
    const ids = saved && playerIdsOf(saved);
    if (!ids || needed.every((id) => ids.includes(id))) return saved;
    throw new ModRefusal('invalid_action', 'The save belongs to other players.', {
      save_player_net_ids: ids,
    });
  }

  private launch(id: string): void {
    const { folder } = this;
    const settingsPath = join(dirname(folder.modSettingsPath), 'settings.companion.json');
    if (existsSync(folder.modSettingsPath)) copyFileSync(folder.modSettingsPath, settingsPath);
    if (!folder.modsEnabled(id)) writeJson(folder.profilePath(id), { mod_settings: { mods_enabled: true } });
    const autoPlay = folder.hasModel();
    const [program, ...args] = this.command;
    const flags = ['--windowed', '--force-steam', 'off', '--clientId', id, '-fastmp', 'join'];
    const child = spawn(program!, [...args, ...flags], {
      stdio: ['ignore', 'pipe', 'ignore'],
      windowsHide: true,
      env: {
        ...process.env,
        SPIREMATE_PRACTICE_DATA: folder.path,
        STS2_API_PORT: '0',
        STS2_AGENT_ROLE: 'companion',
        STS2_AGENT_AUTOPLAY: autoPlay ? '1' : '0',
        STS2_AGENT_SETTINGS_PATH: settingsPath,
        STS2_AGENT_HOST_PID: String(process.pid),
        STS2_COMPANION_SESSION_TOKEN: randomBytes(32).toString('hex'),
      },
    });
    Object.assign(this, {
      child,
      companion: undefined,
      outcome: 'InProgress',
      status: 'Starting the teammate.',
    });
    createInterface(child.stdout).once('line', (url) => {
      const { hostname, port } = new URL(url);
      this.companion = {
        api_host: hostname,
        api_port: Number(port),
        process_id: child.pid,
        auto_play: autoPlay,
      };
      Object.assign(this, { outcome: 'Succeeded', status: 'The teammate is running.' });
    });
    const fail = (): void => {
      if (this.child === child && this.outcome === 'InProgress')
        Object.assign(this, { outcome: 'Failed', status: 'It did not start.' });
    };
    child.on('error', fail).on('exit', fail);
  }

  close(): void {
    this.child?.kill();
  }
}
