import type { HttpOptions } from '../http';
import { ModCatalogue, COLLECTIONS } from './catalogue';
import type { ModClient } from './client';
import { dataSchema, type WireState } from './wire';

const RETRY_AFTER_MS = 60_000;

interface Edition {
  version: string;
  catalogue: ModCatalogue;
  /** `id:name` of each character, which is all that tells the game's language. */
  names: Set<string>;
  /** Set while a collection is missing. */
  retryAt?: number;
}

/** Shared by connections, so that a restarted game or a teammate's costs no second fetch. */
const editions: Edition[] = [];

/** Keeps a connection's catalogue in the game's current language. */
export class Library {
  private edition?: Edition;
  private loading?: Promise<void>;

  constructor(
    private readonly client: ModClient,
    private readonly version: string,
  ) {}

  /** Ids are the same in every language. */
  async characters(options: HttpOptions): Promise<string[] | undefined> {
    const known = editions.find(({ version }) => version === this.version);
    const entries =
      known?.catalogue.entries('character') ??
      (await this.client.get(dataSchema, '/data/characters', options).catch(() => undefined));
    return entries?.map(({ id }) => id);
  }

  /** With no state, or none that shows the language, the last edition serves. */
  async catalogue(state?: WireState): Promise<ModCatalogue> {
    if (state && !state.run) return this.edition?.catalogue ?? new ModCatalogue();
    const name = state?.run?.character_name && `${state.run.character_id}:${state.run.character_name}`;
    if (!this.edition || (name && !this.edition.names.has(name))) {
      const known = editions.find(
        ({ version, names }) => version === this.version && name && names.has(name),
      );
      this.edition = known ?? {
        version: this.version,
        catalogue: new ModCatalogue(),
        names: new Set(),
        retryAt: 0,
      };
      if (name) this.edition.names.add(name);
    }
    const { edition } = this;
    if (Date.now() >= (edition.retryAt ?? Infinity)) {
      edition.retryAt = Date.now() + RETRY_AFTER_MS;
      this.loading = this.load(edition);
    }
    await this.loading;
    return edition.catalogue;
  }

  /** Play goes on without a collection that fails: it only adds descriptions. */
  private async load(edition: Edition): Promise<void> {
    const { catalogue, names } = edition;
    await Promise.allSettled(
      COLLECTIONS.filter((collection) => !catalogue.has(collection)).map(async (collection) => {
        const entries = await this.client.get(dataSchema, `/data/${collection}s`);
        catalogue.add(collection, entries);
        if (collection === 'character') for (const { id, name } of entries) names.add(`${id}:${name}`);
      }),
    );
    if (!COLLECTIONS.every((collection) => catalogue.has(collection))) return;
    edition.retryAt = undefined;
    editions.push(edition);
  }
}
