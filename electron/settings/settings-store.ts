import type { Settings } from '#shared/settings';

export interface SettingsStore {
  get(): Settings;
  /** Validates, saves and tells subscribers. Throws a Problem for a bad value. */
  update<Section extends keyof Settings>(section: Section, patch: Partial<Settings[Section]>): void;
  subscribe(listener: (settings: Settings) => void): () => void;
}
