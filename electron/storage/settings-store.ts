import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { caps } from '#shared/contract/models';
import { inputNotice } from '#shared/input-notice';
import { Problem } from '#shared/notice';
import { type Settings, settingsSchema } from '#shared/settings';
import type { Host } from '../platform/host';
import type { Panel } from '../platform/panel';
import { jsonIn } from './json-in';
import { rescueSettings } from './settings-rescue';
import { VersionedFile } from './versioned-file';

export interface SettingsStore {
  get(): Settings;
  /** Like `get`, but first takes in what another process has saved. */
  reload(): Settings;
  /**
   * Validates, saves and tells subscribers. Throws a Problem for a bad value.
   * A function is given the section as it is on disk now, which another process may have changed.
   */
  update<Section extends keyof Settings>(
    section: Section,
    patch: Partial<Settings[Section]> | ((current: Settings[Section]) => Partial<Settings[Section]>),
  ): void;
  subscribe(listener: (settings: Settings) => void): () => void;
}

function validate(candidate: unknown): Settings {
  const { data, error } = settingsSchema.safeParse(candidate);
  if (data) return data;
  throw new Problem(inputNotice(error));
}

export function openSettings(host: Host, panel: Panel): SettingsStore {
  const path = join(host.home, 'settings.json');
  const file: VersionedFile<Settings> = new VersionedFile(path, settingsSchema, panel, {
    rescue(json, text) {
      const rescued = rescueSettings(json, text);
      if (caps.some((cap) => rescued?.content.models.budget[cap] === 0))
        panel.report({ message: { key: 'storage.capsClosed' }, next: 'openSettings' });
      return rescued;
    },
    onLateSave: () => adopt(file.read()),
    save(json) {
      // The store reads the file before it writes, and only as plain JSON in UTF-8.
      if (existsSync(path) && !jsonIn(readFileSync(path, 'utf8'))) writeFileSync(path, JSON.stringify(json));
      host.openStore('settings').store = json;
    },
  });
  const listeners = new Set<(settings: Settings) => void>();
  let settings = file.read();
  panel.publish('settings', settings);

  function adopt(next: Settings): Settings {
    if (next === settings) return settings;
    settings = next;
    panel.publish('settings', settings);
    for (const listener of listeners) listener(settings);
    return settings;
  }

  return {
    get: () => settings,
    reload: () => adopt(file.read()),
    update(section, patch) {
      adopt(
        file.change((saved) => {
          const changes = typeof patch === 'function' ? patch(saved[section]) : patch;
          return validate({ ...saved, [section]: { ...saved[section], ...changes } });
        }),
      );
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
