import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Machine } from '../electron/mods/install/install';

export function put(path: string, content: string | Buffer, mode?: number): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
  return path;
}

/** A Linux user's Steam library with the game and the Workshop's mod, inside `home`. */
export class FakeSteam {
  readonly machine: Machine;
  /** Stands for both data folders, as on Windows and macOS. */
  readonly appData: string;
  readonly executable: string;
  readonly workshop: string;
  readonly staged: string;
  readonly modSettings: string;
  readonly save: string;

  readonly progress: string;

  constructor(readonly home: string) {
    const steamapps = join(home, '.steam/steam/steamapps');
    this.appData = join(home, 'data');
    this.machine = {
      platform: 'linux',
      home,
      env: { XDG_DATA_HOME: this.appData, XDG_CONFIG_HOME: this.appData },
    };
    this.executable = put(join(steamapps, 'common/Slay the Spire 2/SlayTheSpire2'), '', 0o755);
    this.workshop = join(steamapps, 'workshop/content/2868840/3796486050');
    this.staged = join(dirname(this.executable), 'mods/STS2AIAgent');
    this.modSettings = join(this.appData, 'STS2AIAgent/settings.json');
    this.save = join(
      this.appData,
      'SlayTheSpire2/steam/76561198000000001/modded/profile1/saves/current_run_mp.save',
    );
    this.progress = join(dirname(this.save), 'progress.save');
    this.publishMod('1');
  }

  publishMod(version: string): void {
    for (const name of ['STS2AIAgent.dll', 'STS2AIAgent.pck', 'mod_id.json']) {
      put(join(this.workshop, name), `${name} ${version}`);
    }
  }

  /** Another Workshop item, or a new version of it. Answers its folder. */
  subscribe(id: string, manifest: object = {}): string {
    const folder = join(dirname(this.workshop), `item-${id}`);
    const text = JSON.stringify({ id, version: '1', ...manifest });
    put(join(folder, `${id}.json`), text);
    put(join(folder, `${id}.dll`), text);
    return folder;
  }

  /** The ids of the processes that ran the game's executable, in order. */
  started(): number[] {
    const list = join(this.home, 'started');
    return existsSync(list) ? readFileSync(list, 'utf8').trim().split('\n').map(Number) : [];
  }

  /** Makes the game's executable start the practice game, after the given shell lines. */
  installPractice(cli: string, before = ''): void {
    const script = [
      '#!/bin/sh',
      `echo $$ >> '${this.home}/started'`,
      `env > "${this.home}/env-$$"`,
      before,
      `export SPIREMATE_PRACTICE_DATA='${this.appData}' SPIREMATE_PRACTICE_TEMP="\${TMPDIR:-/tmp}" SPIREMATE_PRACTICE_SEED=team`,
      `export SPIREMATE_PRACTICE_GAME='${dirname(this.executable)}'`,
      `exec '${process.execPath}' '${cli}' practice "$@"`,
    ];
    put(this.executable, script.join('\n'));
  }
}
