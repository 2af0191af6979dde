import { readdirSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type ChatEntry, conversationId, type ConversationListing } from '#shared/contract/chat';
import type { Core } from '../core/feature';
import { Conversation } from './conversation';

const TITLE_LENGTH = 120;

function conversationsAmong(folder: string, names: string[]): string[] {
  return names.map((name) => posix.join(folder, name)).filter((id) => conversationId.safeParse(id).success);
}

/** All that was asked and answered during a run, in order. */
export function chatOfRun(runId: string, core: Core): ChatEntry[] {
  const folder = `runs/${runId}`;
  return conversationsAmong(folder, readdirSync(join(core.host.home, folder)))
    .map((id) => new Conversation(id, core).messages)
    .sort(([a], [b]) => Date.parse(a?.at ?? '') - Date.parse(b?.at ?? '') || 0)
    .flat();
}

/** Every stored conversation. It reads one folder or file at a time, so that it holds nothing else up. */
export class ChatHistory {
  private readonly known = new Map<string, { changed: number; listing?: ConversationListing }>();

  constructor(private readonly core: Core) {}

  /** The last written first. */
  async list(most = Infinity): Promise<ConversationListing[]> {
    const listings: ConversationListing[] = [];
    for (const { id, changed } of await this.files()) {
      if (listings.length >= most) break;
      if (this.known.get(id)?.changed !== changed) {
        await nextTurn();
        this.known.set(id, { changed, listing: this.describe(id) });
      }
      const listing = this.known.get(id)?.listing;
      if (listing) listings.push(listing);
    }
    return listings;
  }

  private describe(id: string): ConversationListing | undefined {
    const { messages, runId } = new Conversation(id, this.core);
    const [first, last] = [messages[0], messages.at(-1)];
    if (!first || !last) return undefined;
    const title = Array.from(first.text).slice(0, TITLE_LENGTH).join('');
    return { id, title, at: last.at, count: messages.length, inRun: runId !== undefined };
  }

  private async files(): Promise<{ id: string; changed: number }[]> {
    const { home } = this.core.host;
    const namesIn = (folder: string): Promise<string[]> => readdir(join(home, folder)).catch(() => []);
    const files = [];
    for (const folder of ['', 'chats', ...(await namesIn('runs')).map((run) => `runs/${run}`)]) {
      for (const id of conversationsAmong(folder, await namesIn(folder))) {
        const facts = await stat(join(home, id)).catch(() => undefined);
        if (facts) files.push({ id, changed: facts.mtimeMs });
      }
    }
    return files.sort((a, b) => b.changed - a.changed);
  }
}
