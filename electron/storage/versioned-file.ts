import { constants, copyFileSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import { type Notice, noticeId, Problem, toNotice } from '#shared/notice';
import type { MessageKey, Params } from '#shared/text';
import { MAX_JSON_LENGTH } from '../platform/json';
import type { Panel } from '../platform/panel';
import { readText } from '../platform/text-file';
import { jsonIn, withoutComments } from './json-in';
import { tryLock, waitForLock } from './process-lock';
import { isHolder, salvage, type Salvaged } from './salvage';

type Json = Record<string, unknown>;
type Edit<Content> = (content: Content) => Content;

export interface FileFormat<Content> {
  /** Each turns one version's JSON into the next one's, starting from version 1. */
  migrations?: ((json: Json) => Json)[];
  /** In characters. No longer file is read, or written. */
  maxLength?: number;
  /** Takes the place of `salvage` for a file that isn't wholly valid. `json` is absent if it is no object. */
  rescue?(json: Json | undefined, text: string): Salvaged<Content> | undefined;
  save?(json: Json): void;
  /** Changes that had to wait are on disk now, on top of any that other processes made. */
  onLateSave?(): void;
}

const PATIENCE_MS = 2000;
const RETRY_MS = 1000;
const FIELDS_NAMED = 5;

const lastTries = new Set<() => void>();
process.on('exit', () => lastTries.forEach((save) => save()));

/**
 * A JSON file that several processes may change. Of a damaged one, all that is valid is used and a copy is
 * kept. Changes that can't be written stay in memory and are tried again. Each of these is reported.
 */
export class VersionedFile<Content extends object> {
  private content: Content;
  /** As last read or written: null where there was no file, and absent where it couldn't be read. */
  private text?: string | null;
  private everRead = false;
  /** Why the file must not be written over. */
  private obstacle?: Notice;
  /** Made again on top of the file when another process changes it first. */
  private unsaved: Edit<Content>[] = [];
  private waiting?: { timer: NodeJS.Timeout; hadFolder: boolean };
  private readonly version: number;
  private readonly lock: string;

  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<Content>,
    private readonly panel: Panel,
    private readonly format: FileFormat<Content> = {},
  ) {
    this.content = schema.parse({});
    this.version = 1 + (format.migrations?.length ?? 0);
    this.lock = `${path}.busy`;
    try {
      const unlock = this.drafts().length > 0 ? tryLock(this.lock) : undefined;
      if (unlock) this.whileLocked(unlock, () => undefined);
    } catch {
      // The next change tries again, and reports what is in the way.
    }
  }

  /** The same object until the file changes. */
  read(): Content {
    try {
      const text = existsSync(this.path) ? readText(this.path) : null;
      if (text !== this.text) this.load(text);
    } catch (error) {
      if (this.obstacle?.message.key !== 'storage.unreadable')
        this.obstacle = this.report('storage.unreadable', {}, error);
      if (!this.everRead) this.content = this.format.rescue?.(undefined, '')?.content ?? this.content;
      this.everRead = true;
      this.text = undefined;
    }
    return this.content;
  }

  /** Reads, changes and writes as one step. What `edit` throws is passed on, and nothing changes. */
  change(edit: Edit<Content>): Content {
    const failure = this.commit(edit);
    if (failure) {
      this.content = failure.content;
      this.unsaved.push(edit);
      this.panel.report(failure.notice);
      this.waiting ??= {
        timer: setInterval(this.saveLate, RETRY_MS).unref(),
        hadFolder: existsSync(dirname(this.path)),
      };
      lastTries.add(this.saveLate);
    }
    return this.content;
  }

  /** For a change that is worthless unless other processes see it: if it can't be saved, it isn't made. */
  changeOnDisk(edit: Edit<Content>): Content {
    const failure = this.commit(edit);
    if (failure) throw new Problem(failure.notice);
    return this.content;
  }

  private readonly saveLate = (): void => {
    // A folder that was deleted meanwhile, such as a run's, is not brought back.
    if (this.waiting?.hadFolder && !existsSync(dirname(this.path))) return this.stopWaiting();
    try {
      if (!this.commit((content) => ({ ...content }))) this.format.onLateSave?.();
    } catch (error) {
      this.stopWaiting();
      this.panel.report(toNotice(error));
    }
  };

  private stopWaiting(): void {
    clearInterval(this.waiting?.timer);
    lastTries.delete(this.saveLate);
    this.waiting = undefined;
    this.unsaved = [];
    this.withdraw('storage.notSaved');
  }

  /** Answers with the edited content and the reason, if that is not on disk. */
  private commit(edit: Edit<Content>): { content: Content; notice: Notice } | undefined {
    let unlock: () => void;
    try {
      // A process that was suspended with the lock holds this one up once, not at every change.
      unlock = waitForLock(this.lock, this.waiting ? PATIENCE_MS / 40 : PATIENCE_MS);
    } catch (error) {
      const before = this.read();
      const content = edit(before);
      return content === before ? undefined : { content, notice: this.notice('storage.notSaved', {}, error) };
    }
    return this.whileLocked(unlock, () => {
      const before = this.read();
      const content = edit(before);
      if (content === before) return undefined;
      const notice = this.obstacle ?? this.write(content);
      return notice && { content, notice };
    });
  }

  private whileLocked<Result>(unlock: () => void, work: () => Result): Result {
    try {
      for (const draft of this.drafts()) rmSync(draft, { force: true });
      return work();
    } finally {
      unlock();
    }
  }

  /** What a crash in mid-write left. It may hold a key that has been removed since. */
  private drafts(): string[] {
    const folder = dirname(this.path);
    const names = existsSync(folder) ? readdirSync(folder) : [];
    return names
      .filter((name) => name.startsWith(`${basename(this.path)}.tmp-`))
      .map((name) => join(folder, name));
  }

  /** Answers with the reason, if it fails. */
  private write(content: Content): Notice | undefined {
    const json = { version: this.version, ...content };
    const text = JSON.stringify(json, undefined, '\t');
    if (text.length > (this.format.maxLength ?? MAX_JSON_LENGTH))
      throw new Problem(this.notice('storage.tooLarge'));
    try {
      if (this.format.save) this.format.save(json);
      else writeFileSync(this.path, text, { mode: 0o600 });
    } catch (error) {
      return this.notice('storage.notSaved', {}, error);
    }
    this.content = content;
    this.text = text;
    if (this.waiting) this.stopWaiting();
    return undefined;
  }

  private load(text: string | null): void {
    if (this.obstacle) this.withdraw(this.obstacle.message.key);
    // All that is written must be read again, so length is the only limit.
    const limits = { maxLength: this.format.maxLength, maxValues: Infinity };
    const parsed = text === null ? {} : (jsonIn(text, limits) ?? jsonIn(withoutComments(text), limits));
    const saved = isHolder(parsed) && !Array.isArray(parsed) ? parsed : undefined;
    const version = z.int().min(1).safeParse(saved?.version).data ?? 1;
    const json =
      saved && (this.format.migrations ?? []).slice(version - 1).reduce((old, next) => next(old), saved);
    const whole = this.schema.safeParse(json).data;
    // While running, what was last read is better than a guess at text that isn't JSON.
    const rescued = whole || (!json && this.everRead) ? undefined : this.rescue(json, text ?? '');
    const content = whole ?? rescued?.content;
    if (content) this.replayUnsaved(content);
    this.everRead = true;
    this.obstacle = version > this.version ? this.report('storage.newer') : undefined;
    if (whole) this.withdraw('storage.badFields', 'storage.damaged');
    else if (!this.obstacle) this.keepCopy(json && rescued?.badFields);
    this.text = text;
  }

  private rescue(json: Json | undefined, text: string): Salvaged<Content> | undefined {
    return this.format.rescue ? this.format.rescue(json, text) : salvage(this.schema, json);
  }

  private replayUnsaved(content: Content): void {
    this.content = content;
    for (const edit of this.unsaved) {
      try {
        this.content = edit(this.content);
      } catch (error) {
        this.report('storage.overtaken', {}, error);
      }
    }
  }

  /** The file itself stays, to be mended by hand, until the next change replaces it. */
  private keepCopy(badFields: string[] = []): void {
    const copy = `${this.path}.damaged-${Math.floor(statSync(this.path).mtimeMs)}`;
    if (!existsSync(copy)) copyFileSync(this.path, copy, constants.COPYFILE_FICLONE);
    const fields =
      badFields.slice(0, FIELDS_NAMED).join(', ') + (badFields.length > FIELDS_NAMED ? ', …' : '');
    this.report(fields ? 'storage.badFields' : 'storage.damaged', { copy, fields });
  }

  private notice(key: MessageKey, params: Params = {}, cause?: unknown): Notice {
    const detail = cause instanceof Error ? cause.message : undefined;
    return { message: { key, params: { file: basename(this.path), ...params } }, detail };
  }

  private report(...parts: Parameters<typeof this.notice>): Notice {
    const notice = this.notice(...parts);
    this.panel.report(notice);
    return notice;
  }

  private withdraw(...keys: MessageKey[]): void {
    for (const key of keys) this.panel.dismiss(noticeId(this.notice(key)));
  }
}
