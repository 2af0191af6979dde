// Sends picked or dropped run files to the main process. A browser has no paths, so both hosts send the bytes.
import {
  type ImportResult,
  isRunFileName,
  MAX_RUN_FILE_BYTES,
  MOST_CHARACTERS_SENT,
  MOST_FILES_SENT,
  MOST_FOLDER_LEVELS,
  MOST_RUN_FILES,
} from '#shared/contract/review';
import { Problem, toNotice } from '#shared/notice';
import type { MessageKey } from '#shared/text';
import { call } from '../store';

export interface PickedFile {
  name: string;
  open(): Promise<Blob>;
}

const refusal = (key: MessageKey, limit = 0): Problem =>
  new Problem({ message: { key, params: { limit: limit.toLocaleString('en') } } });

/** Of a folder, only the run files count. A file that was named itself is read whatever it is called. */
export function pickedFiles(files: File[], fromFolder: boolean): PickedFile[] {
  return files
    .filter(({ name }) => !fromFolder || isRunFileName(name))
    .map((file) => ({ name: file.name, open: async () => file }));
}

/** Call it during the drop, after which the items are gone. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles(Array.from(files), false);
  const found: PickedFile[] = [];
  let folders = 0;
  async function visit(entry: FileSystemEntry, level: number): Promise<void> {
    if (Math.max(found.length, folders) > MOST_RUN_FILES) throw refusal('review.tooMany', MOST_RUN_FILES);
    if (entry.isFile) {
      const open = (): Promise<File> =>
        new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      if (level === 0 || isRunFileName(entry.name)) found.push({ name: entry.name, open });
      return;
    }
    if (level > MOST_FOLDER_LEVELS) throw refusal('review.tooDeep', MOST_FOLDER_LEVELS);
    folders++;
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const some = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    for (let children = await some(); children.length > 0; children = await some())
      for (const child of children) await visit(child, level + 1);
  }
  for (const entry of entries) await visit(entry, 0);
  return found;
}

async function gzipped(picked: PickedFile): Promise<string> {
  const unreadable = (): never => {
    throw refusal('review.file.unreadable');
  };
  const file = await picked.open().catch(unreadable);
  if (file.size > MAX_RUN_FILE_BYTES) throw refusal('review.file.tooLarge', MAX_RUN_FILE_BYTES / 1e6);
  const bytes = await new Response(file.stream().pipeThrough(new CompressionStream('gzip')))
    .arrayBuffer()
    .catch(unreadable);
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  if (base64.length > MOST_CHARACTERS_SENT) throw refusal('review.file.tooDense');
  return base64;
}

export async function importFiles(
  files: PickedFile[],
  onProgress: (done: number) => void,
): Promise<ImportResult> {
  if (files.length === 0) throw refusal('review.noFiles');
  if (files.length > MOST_RUN_FILES) throw refusal('review.tooMany', MOST_RUN_FILES);
  const result: ImportResult = { added: 0, known: 0, problems: [] };
  let batch: { name: string; gzipped: string }[] = [];
  let size = 0;
  async function sendBatch(): Promise<void> {
    const { added, known, problems } = await call('review.import', { files: batch });
    result.added += added;
    result.known += known;
    result.problems.push(...problems);
    [batch, size] = [[], 0];
  }
  for (const [at, file] of files.entries()) {
    const packed = await gzipped(file).catch((error: unknown) => {
      result.problems.push({ file: file.name, notice: toNotice(error) });
    });
    if (packed === undefined) continue;
    if (batch.length === MOST_FILES_SENT || size + packed.length > MOST_CHARACTERS_SENT) {
      await sendBatch();
      onProgress(at);
    }
    batch.push({ name: file.name, gzipped: packed });
    size += packed.length;
  }
  await sendBatch();
  return result;
}
