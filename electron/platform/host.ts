/** A JSON object on disk, written atomically: electron-store, or `conf` under plain Node. */
export interface JsonStore {
  store: Record<string, unknown>;
}

/** The OS keyring. */
export interface Keyring {
  available(): Promise<boolean>;
  encrypt(text: string): Promise<Buffer>;
  decrypt(bytes: Buffer): Promise<string>;
}

/** What Electron or plain Node hands to the services. */
export interface Host {
  /** The folder of settings and runs. */
  home: string;
  /** The folder of the built bundles: `cli.cjs`, `relay.cjs` and the workers. */
  bundles: string;
  locale: string;
  /** Opens `<home>/<name>.json`. */
  openStore(name: string): JsonStore;
  keyring?: Keyring;
  /** For model traffic, through the system proxy. Games are reached directly. */
  fetch: typeof fetch;
  /** Shows a folder or file picker; absent in a browser. */
  pickPath?(kind: 'file' | 'folder'): Promise<string | undefined>;
  /** Where games are looked for, in place of the mods' usual ports. From `SPIREMATE_GAMES`. */
  gameAddresses?: string[];
}
