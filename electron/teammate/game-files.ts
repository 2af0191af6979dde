import { sep } from 'node:path';
import type { RestorableSave, TeammateState } from '#shared/contract/teammate';
import type { Seats } from '../play/seats';
import type { Core } from '../core/feature';
import type { AddedFiles } from './added-files';
import { hostFacts } from './host-facts';
import { executableAt, findInstall, type Machine } from '../mods/install/install';
import { problem } from '../mods/install/problem';
import { type HostFacts, savedFloor } from './saves';
import type { Site } from './site';

/** What the tab shows and does with the game's folder and saves, outside a launch. */
export class GameFiles {
  constructor(
    private readonly core: Core,
    private readonly tools: { seats: Seats; machine: Machine; added: AddedFiles; site(): Site },
  ) {}

  async overview(practice: Site): Promise<TeammateState['files']> {
    const { machine, added } = this.tools;
    const { saves } = this.tools.site();
    const host = await this.host();
    return {
      executable: (await findInstall(machine, this.core.settings.get().teammate.gamePath)).executable,
      added: added.paths().filter((path) => !path.startsWith(this.core.host.home + sep + 'practice')),
      save: await saves.current(host),
      restorable: (await saves.restorable(host)).length,
      canPick: this.core.host.pickPath !== undefined,
      practiceSaved: (await practice.saves.current(await hostFacts(undefined))) !== undefined,
    };
  }

  /** An empty path goes back to looking in Steam's libraries. */
  async pickGame(typed?: string): Promise<void> {
    const picked = typed ?? (await this.core.host.pickPath?.('folder'));
    if (picked === undefined) return;
    const path = picked.trim().replace(/^(["'])(.*)\1$/, '$2');
    const gamePath = path && (await executableAt(path, this.tools.machine));
    if (gamePath === undefined) throw problem('notTheGame', { path });
    this.core.settings.update('teammate', { gamePath });
  }

  async backups(): Promise<RestorableSave[]> {
    const saves = await this.tools.site().saves.restorable(await this.host());
    for (const save of saves) save.floor = await savedFloor(save.path);
    return saves;
  }

  async restore(path: string): Promise<void> {
    const { partners, lobby, screen } = this.tools.seats.get('player')?.board?.snapshot ?? {};
    // The game would write over it.
    if (lobby?.loading || (partners && screen !== 'menu')) throw problem('restoreInRun');
    await this.tools.site().saves.restore(await this.host(), path);
  }

  private host(): Promise<HostFacts> {
    const seat = this.tools.seats.get('player');
    return hostFacts(seat?.game, seat?.board?.snapshot.profile);
  }
}
