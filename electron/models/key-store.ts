import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Endpoint, KeyStatus } from '#shared/contract/models';
import { Problem } from '#shared/notice';
import type { Core } from '../core/feature';
import { readText } from '../platform/text-file';
import { VersionedFile } from '../storage/versioned-file';

/** The ending of a shorter key would give too much of it away. */
const LONG_KEY = 12;

const entrySchema = z.object({
  origin: z.string(),
  ending: z.string(),
  value: z.string(),
  /** It came from the mod's settings, and follows them at the next import. */
  imported: z.boolean().optional(),
});
type KeyEntry = z.infer<typeof entrySchema>;

/** Entries by endpoint id. A process without the keyring writes beside its entries, never over them. */
const entries = z.record(z.string(), entrySchema).default({});
const fileSchema = z.object({ keyring: entries, file: entries });
type KeyFile = z.infer<typeof fileSchema>;
type KeyPlace = keyof KeyFile;

type KeyOwner = Pick<Endpoint, 'id' | 'baseUrl'>;

const originOf = ({ baseUrl }: KeyOwner): string => (baseUrl ? new URL(baseUrl).origin : '');
const without = (all: Record<string, KeyEntry>, id: string): Record<string, KeyEntry> =>
  Object.fromEntries(Object.entries(all).filter(([other]) => other !== id));

/** API keys, each tied to the origin that it was entered for. */
export class KeyStore {
  hasKeyring = false;
  /** Settles once the keyring has been asked, and the redactor knows every key that can be read. */
  readonly opened: Promise<void>;
  private readonly file: VersionedFile<KeyFile>;
  /** By encrypted value. */
  private readonly decrypted = new Map<string, string | undefined>();

  constructor(private readonly core: Core) {
    this.file = new VersionedFile(join(core.host.home, 'keys.json'), fileSchema, core.panel);
    this.opened = this.open();
  }

  status(endpoint: KeyOwner): KeyStatus | undefined {
    const found = this.find(endpoint);
    if (!found) return undefined;
    const { place, entry } = found;
    if (entry.origin !== originOf(endpoint)) return { place: 'otherHost', ending: entry.ending };
    const locked = place === 'keyring' && this.decrypted.has(entry.value) && !this.decrypted.get(entry.value);
    return { place: locked ? 'locked' : place, ending: entry.ending };
  }

  /** Empty where no key was entered for this origin. */
  async get(endpoint: KeyOwner): Promise<string> {
    const found = this.find(endpoint);
    if (found?.entry.origin !== originOf(endpoint)) return '';
    const key = found.place === 'file' ? found.entry.value : await this.decrypt(found.entry);
    if (!key) throw new Problem({ message: { key: 'models.key.locked' }, next: 'openSettings' });
    this.core.redactor.hide(key);
    return key;
  }

  isImported(endpoint: KeyOwner): boolean {
    return this.find(endpoint)?.entry.imported === true;
  }

  async set(endpoint: KeyOwner, key: string, { imported }: Pick<KeyEntry, 'imported'> = {}): Promise<void> {
    const { id } = endpoint;
    this.core.redactor.hide(key);
    await this.opened;
    const entry = {
      origin: originOf(endpoint),
      ending: key.length < LONG_KEY ? '' : key.slice(-4),
      value: key,
      imported,
    };
    const { keyring } = this.core.host;
    if (!keyring || !this.hasKeyring) {
      this.file.change((keys) => ({ ...keys, file: { ...keys.file, [id]: entry } }));
      return;
    }
    const value = (await keyring.encrypt(key)).toString('base64');
    this.file.change((keys) => ({
      keyring: { ...keys.keyring, [id]: { ...entry, value } },
      file: without(keys.file, id),
    }));
  }

  remove(id: string): void {
    this.file.change(({ keyring, file }) => ({ keyring: without(keyring, id), file: without(file, id) }));
    this.removeFromCopies(id);
  }

  /** The copy of a damaged file has the key too, and may be the last place that has the others. */
  private removeFromCopies(id: string): void {
    const { home } = this.core.host;
    const names = existsSync(home) ? readdirSync(home) : [];
    for (const name of names.filter((each) => each.startsWith('keys.json.damaged-'))) {
      const [before = '', ...entries] = readText(join(home, name)).split(JSON.stringify(id));
      const emptied = entries.map((entry) => entry.replace(/^[^}]*/, ': {'));
      if (entries.length > 0) writeFileSync(join(home, name), [before, ...emptied].join(JSON.stringify(id)));
    }
  }

  private async open(): Promise<void> {
    const { keyring, file } = this.file.read();
    for (const { value } of Object.values(file)) this.core.redactor.hide(value);
    this.hasKeyring = (await this.core.host.keyring?.available().catch(() => false)) ?? false;
    for (const entry of Object.values(keyring)) await this.decrypt(entry);
  }

  private find({ id }: KeyOwner): { place: KeyPlace; entry: KeyEntry } | undefined {
    const keys = this.file.read();
    const place = Object.hasOwn(keys.file, id) ? 'file' : 'keyring';
    const entry = keys[place][id];
    return entry && { place, entry };
  }

  private async decrypt({ value }: KeyEntry): Promise<string | undefined> {
    const key =
      this.decrypted.get(value) ??
      (await this.core.host.keyring?.decrypt(Buffer.from(value, 'base64')).catch(() => undefined));
    if (key) this.core.redactor.hide(key);
    this.decrypted.set(value, key);
    return key;
  }
}
