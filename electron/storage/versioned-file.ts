import { existsSync, renameSync } from 'node:fs';
import { basename } from 'node:path';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import { type MessageKey, type Params, t } from '#shared/text';
import type { Panel } from '../platform/panel';
import { readText } from '../platform/text-file';
import { jsonIn, withoutComments } from './json-in';
import { waitForLock } from './process-lock';

const VERSION = 1;
const newerFile = z.object({ version: z.number().gt(VERSION) });

/**
 * A JSON file that several processes may change. A damaged one is set aside. While the file is from a newer
 * version or can't be written, changes are kept in memory. Each of these is reported.
 */
export class VersionedFile<Content extends object> {
  private content: Content;
  private text?: string;
  private writable = true;
  /** Made again on top of the file when another process changes it first. */
  private unsaved: ((content: Content) => Content)[] = [];

  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<Content>,
    private readonly panel: Panel,
    private readonly save = (json: Record<string, unknown>): void =>
      writeFileSync(path, JSON.stringify(json, undefined, '\t'), { mode: 0o600 }),
  ) {
    this.content = schema.parse({});
  }

  /** The same object until the file changes. */
  read(): Content {
    try {
      const text = existsSync(this.path) ? readText(this.path) : undefined;
      if (text !== this.text) this.load(text);
    } catch (error) {
      if (this.writable) this.report('settings.unreadable', {}, error);
      this.writable = false;
      this.text = undefined;
    }
    return this.content;
  }

  /** Reads, changes and writes as one step. What `edit` throws is passed on, and nothing changes. */
  change(edit: (content: Content) => Content): Content {
    const unlock = this.attempt(() => waitForLock(`${this.path}.busy`, 2000));
    try {
      const before = this.read();
      this.content = edit(before);
      if (this.content === before) return before;
      this.unsaved.push(edit);
      if (this.writable && unlock) this.attempt(() => this.write());
      return this.content;
    } finally {
      unlock?.();
    }
  }

  private write(): void {
    this.save({ version: VERSION, ...this.content });
    this.text = readText(this.path);
    this.unsaved = [];
  }

  private load(text: string | undefined): void {
    const json = text === undefined ? {} : (jsonIn(text) ?? jsonIn(withoutComments(text)));
    this.text = text;
    this.writable = !newerFile.safeParse(json).success;
    if (!this.writable) return this.report('settings.newer');
    const { success, data, error } = this.schema.safeParse(json);
    if (success) {
      this.content = data;
      for (const edit of this.unsaved) this.attempt(() => (this.content = edit(this.content)));
      return;
    }
    const copy = `${this.path}.damaged-${Date.now()}`;
    renameSync(this.path, copy);
    this.text = undefined;
    const { path = [], message = '' } = error.issues[0] ?? {};
    const cause = path.length > 0 ? `${path.join('.')}: ${message}` : t('core.notJson');
    this.report('settings.damaged', { copy }, cause);
  }

  private attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.report('settings.notSaved', {}, error);
      return undefined;
    }
  }

  private report(key: MessageKey, params: Params = {}, cause?: unknown): void {
    const detail = cause instanceof Error ? cause.message : (cause as string | undefined);
    this.panel.report({ message: { key, params: { file: basename(this.path), ...params } }, detail });
  }
}
