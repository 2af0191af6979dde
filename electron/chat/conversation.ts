import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { type ChatEntry, chatEntry } from '#shared/contract/chat';
import type { Panel } from '../platform/panel';
import { VersionedFile } from '../storage/versioned-file';

const fileSchema = z.object({ messages: z.array(chatEntry).default([]) });

/** The chat that is kept in one folder: a run's, or the home folder. */
export class Conversation {
  private readonly file: VersionedFile<z.infer<typeof fileSchema>>;

  constructor(
    readonly folder: string,
    panel: Panel,
  ) {
    this.file = new VersionedFile(join(folder, 'chat.json'), fileSchema, panel);
  }

  get messages(): ChatEntry[] {
    return this.file.read().messages;
  }

  change(edit: (messages: ChatEntry[]) => ChatEntry[]): void {
    this.file.change(({ messages }) => ({ messages: edit(messages) }));
  }

  /** Its run was deleted. */
  get gone(): boolean {
    return !existsSync(this.folder);
  }
}
