import { existsSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type ChatEntry, chatEntry, conversationId } from '#shared/contract/chat';
import type { Core } from '../core/feature';
import { MAX_JSON_LENGTH } from '../platform/json';
import { VersionedFile } from '../storage/versioned-file';

/** Past this many characters a conversation goes on in a new file, so that each stays quick to save. */
const FULL_AT = 500_000;
/** Release 0.1.0 let a file grow to one message past the usual limit. */
const MAX_FILE_LENGTH = 2 * MAX_JSON_LENGTH;

const fileSchema = z.object({
  messages: z.array(chatEntry).default([]),
  /** The conversation that was in view when this one began. */
  follows: conversationId.optional(),
});

/** One file of chat. Another panel may write to it too, so messages are found by what they are, not by place. */
export class Conversation {
  private readonly path: string;
  private readonly file: VersionedFile<z.infer<typeof fileSchema>>;

  /** The id is the file's path in the home folder. */
  constructor(
    readonly id: string,
    { host, panel }: Pick<Core, 'host' | 'panel'>,
  ) {
    this.path = join(host.home, id);
    this.file = new VersionedFile(this.path, fileSchema, panel, { maxLength: MAX_FILE_LENGTH });
  }

  /** An empty one in a run's folder, or outside all runs. */
  static begin(runId: string | undefined, core: Pick<Core, 'host' | 'panel'>): Conversation {
    const first = posix.join(runId ? `runs/${runId}` : '', 'chat.json');
    const later = `${runId ? `runs/${runId}` : 'chats'}/chat-${Date.now()}.json`;
    return new Conversation(existsSync(join(core.host.home, first)) ? later : first, core);
  }

  get runId(): string | undefined {
    return /^runs\/([^/]+)/.exec(this.id)?.[1];
  }

  get messages(): ChatEntry[] {
    return this.gone ? [] : this.file.read().messages;
  }

  get follows(): string | undefined {
    return this.file.read().follows;
  }

  get full(): boolean {
    return JSON.stringify(this.messages).length > FULL_AT;
  }

  ask(question: ChatEntry, follows?: string): void {
    this.file.change((saved) => ({
      messages: [...saved.messages, question],
      follows: saved.follows ?? follows,
    }));
  }

  /** Puts a reply right after its question, in place of an earlier one unless that would lose text. */
  answer(question: ChatEntry, reply: ChatEntry): void {
    if (this.gone) return;
    this.file.change((saved) => {
      const place = saved.messages.findLastIndex((entry) => isDeepStrictEqual(entry, question)) + 1;
      const next = saved.messages[place];
      const earlier = next?.role === 'assistant' ? next : undefined;
      const worse = reply.stopped && earlier && (!earlier.stopped || earlier.text.length > reply.text.length);
      if (place === 0 || worse) return saved;
      return { ...saved, messages: saved.messages.toSpliced(place, earlier ? 1 : 0, reply) };
    });
  }

  delete(): void {
    if (this.gone) return;
    // Emptied first, so that a message still waiting for room on the disk goes too.
    this.file.change(() => ({ messages: [] }));
    rmSync(this.path, { force: true });
  }

  /** Its run was deleted. */
  private get gone(): boolean {
    return this.runId !== undefined && !existsSync(dirname(this.path));
  }
}
