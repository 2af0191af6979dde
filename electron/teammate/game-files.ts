import { sep } from 'node:path';
import type { RestorableSave, SaveShelf, TeammateState } from '#shared/contract/teammate';
import { toNotice } from '#shared/notice';
import type { Snapshot } from '#shared/snapshot';
import { inMenus } from '../play/places';
import type { Seat } from '../play/seat';
import type { Seats } from '../play/seats';
import type { Core } from '../core/feature';
import type { AddedFiles } from './added-files';
import { hostFacts } from './host-facts';
import { executableAt, findInstall, type Machine } from '../mods/install/install';
import { problem } from '../mods/install/problem';
import { type CoopSaves, type HostFacts, savedRun } from './saves';
import type { Site } from './site';

/** What the tab shows and does with the game's folder and saves, outside a launch. */
export class GameFiles {
  /** Absent until the first `refresh`. */
  shown: TeammateState['files'];

  constructor(
    private readonly core: Core,
    private readonly tools: {
      seats: Seats;
      machine: Machine;
      added: AddedFiles;
      sites: Record<'real' | 'practice', Site>;
      /** Whether the connected game is the practice game. */
      isPractice(): boolean;
      changed(): void;
    },
  ) {
    tools.seats.on('open', (name, seat) => name === 'player' && this.guardRestored(seat));
  }

  async refresh(): Promise<void> {
    const { machine, added } = this.tools;
    const savesOf = async (practice: boolean): Promise<SaveShelf> => {
      const [saves, host] = [this.saves(practice), await this.host(practice)];
      return { save: await saves.current(host), restorable: (await saves.restorable(host)).length };
    };
    this.shown = {
      executable: (await findInstall(machine, this.core.settings.get().teammate.gamePath)).executable,
      added: added.paths().filter((path) => !path.startsWith(this.core.host.home + sep + 'practice')),
      real: await savesOf(false),
      practice: await savesOf(true),
      canPick: this.core.host.pickPath !== undefined,
    };
    this.tools.changed();
  }

  /** An empty path goes back to looking in Steam's libraries. */
  async pickGame(typed?: string): Promise<void> {
    const picked = typed ?? (await this.core.host.pickPath?.('folder'));
    if (picked === undefined) return this.refresh();
    const path = picked.trim().replace(/^(["'])(.*)\1$/, '$2');
    const gamePath = path && (await executableAt(path, this.tools.machine));
    if (gamePath === undefined) throw problem('notTheGame', { path });
    this.core.settings.update('teammate', { gamePath });
    await this.refresh();
  }

  async backups(practice: boolean): Promise<RestorableSave[]> {
    const saves = await this.saves(practice).restorable(await this.host(practice));
    for (const save of saves) Object.assign(save, await savedRun(save.path));
    return saves;
  }

  async restore(path: string, practice: boolean): Promise<void> {
    const snapshot = this.seat(practice)?.board?.snapshot;
    // The game would write over it.
    if (snapshot && hasCoopRunOpen(snapshot)) throw problem('restoreInRun');
    await this.saves(practice).restore(await this.host(practice), path);
    await this.refresh();
  }

  /** Answers the files that it kept because the player changed them. */
  async removeAdded(): Promise<string[]> {
    const kept = await this.tools.added.remove();
    await this.refresh();
    return kept;
  }

  /** Also where the player starts the game and presses Load with no launch under way. */
  private guardRestored(seat: Seat): void {
    let last: string | undefined;
    seat.link.on('board', ({ snapshot }) => {
      const place = hasCoopRunOpen(snapshot) ? 'run' : inMenus(snapshot) ? 'menus' : last;
      if (place === last) return;
      last = place;
      const saves = this.saves(this.tools.isPractice());
      // Once the menu shows, the game has finished with Steam Cloud.
      (place === 'run' ? saves.forgetRestored() : saves.keepRestored()).catch((error: unknown) =>
        this.core.panel.report(toNotice(error)),
      );
    });
  }

  private saves(practice: boolean): CoopSaves {
    return this.tools.sites[practice ? 'practice' : 'real'].saves;
  }

  /** The player's, if its game is of that kind. */
  private seat(practice: boolean): Seat | undefined {
    return this.tools.isPractice() === practice ? this.tools.seats.get('player') : undefined;
  }

  private host(practice: boolean): Promise<HostFacts> {
    const seat = this.seat(practice);
    return hostFacts(seat?.game, seat?.board?.snapshot.profile);
  }
}

const hasCoopRunOpen = ({ lobby, partners, screen }: Snapshot): boolean =>
  lobby?.loading === true || (partners !== undefined && screen !== 'menu');
