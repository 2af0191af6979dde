import { join } from 'node:path';
import { z } from 'zod';
import type { Panel } from '../platform/panel';
import { VersionedFile } from '../storage/versioned-file';

const started = z.object({ processId: z.int().positive(), stamp: z.string().optional() });

const schema = z.object({
  /** The files that the launcher wrote, by path. */
  added: z
    .record(
      z.string(),
      z.object({
        /** Absent for a file that the teammate's game rewrites. */
        hash: z.string().optional(),
        /** In base64, for a file that was there before. */
        original: z.string().optional(),
      }),
    )
    .default({}),
  /** The folders that were made for them. */
  folders: z.array(z.string()).default([]),
  /** The player's game, if the panel started it. */
  host: started.extend({ practice: z.boolean() }).optional(),
  teammate: started
    .partial()
    .extend({
      practice: z.boolean(),
      startedBy: z.enum(['panel', 'mod', 'player']),
      url: z.string().optional(),
      hostUrl: z.string().optional(),
      hostProcessId: z.int().positive().optional(),
      /** The game's log, if it was started so that votes show there. */
      voteLog: z.string().optional(),
      /** A copy of the seat's pause, for when there is no run to keep it with. */
      paused: z.boolean().optional(),
      /** Present while the mod's start-up routine may still click. */
      startUp: z.object({ ends: z.number(), picksCharacter: z.boolean() }).optional(),
    })
    .optional(),
});
export type Entries = z.infer<typeof schema>;
export type TeammateEntry = NonNullable<Entries['teammate']>;

/** The panel ends a game that it started or asked the mod for, and only those have a stamp. */
export const isPanelsToEnd = ({ startedBy, stamp }: TeammateEntry): boolean =>
  startedBy === 'panel' || stamp !== undefined;

/** What the launcher added and started, so that it outlives a restart of the panel. */
export class LaunchRecord {
  private readonly file: VersionedFile<Entries>;

  constructor(home: string, panel: Panel) {
    this.file = new VersionedFile(join(home, 'teammate.json'), schema, panel);
  }

  get(): Entries {
    return this.file.read();
  }

  update(patch: Partial<Entries>): void {
    this.file.change((entries) => ({ ...entries, ...patch }));
  }

  /** Does nothing once the teammate is gone. */
  updateTeammate(patch: Partial<TeammateEntry>): void {
    const { teammate } = this.get();
    if (teammate) this.update({ teammate: { ...teammate, ...patch } });
  }
}
