import type { Command, Handlers } from '#shared/contract/define';
import type { Host } from '../platform/host';
import type { Panel } from '../platform/panel';
import type { SettingsStore } from '../storage/settings-store';

/** `text` is our own words, never the player's or a model's. Everything logged passes through the redactor. */
export interface Log {
  info(text: string): void;
  /** The error's own message may quote the chat, so it is kept off the disk. */
  error(text: string, error?: unknown): void;
  /** What is on disk, oldest first. */
  entries(): string[];
  /** The messages of this process's last errors, not yet redacted. */
  errorTexts(): string[];
}

/** Keeps secrets out of logs, journals, errors and diagnostics. */
export interface Redactor {
  /** From now on this exact value is hidden too. */
  hide(secret: string): void;
  /** The player said this. A quote of it is hidden, and so is any word in it that looks like a password. */
  hideTalk(text: string): void;
  redact(text: string, options?: { keepTalk: boolean }): string;
}

/** What every service is built from. */
export interface Core {
  host: Host;
  panel: Panel;
  settings: SettingsStore;
  log: Log;
  redactor: Redactor;
  /** From now on this stands for the system's language: a browser's, where one shows the panel. */
  followLocale(locale: string): void;
}

/** A service's side of the contract with the window. */
export interface Feature<Commands extends Record<string, Command>> {
  handlers: Handlers<Commands>;
  close?(): void | Promise<void>;
}
