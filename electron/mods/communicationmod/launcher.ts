import { posix, win32 } from 'node:path';
import { RELAY_FOLDER_NAME } from './rendezvous';

export const RELAY_BUNDLE = 'relay.cjs';

export interface LauncherOptions {
  platform: NodeJS.Platform;
  folder: string;
  /** Node, or the packaged app. */
  runtime: string;
  locale: string;
}

/** A script that starts the relay, wherever its runtime is installed. */
export interface RelayLauncher {
  name: string;
  script: string;
  /** For the mod, which splits it on whitespace and knows no quoting. */
  command: string;
}

/** Java 8 writes in Windows's code page for the language. */
const WINDOWS_CHARSETS: [locale: RegExp, charset: string][] = [
  [/^zh-(TW|HK|MO|Hant)/, 'big5'],
  [/^zh/, 'gbk'],
  [/^ja/, 'shift_jis'],
  [/^ko/, 'euc-kr'],
  [/^(ru|uk)/, 'windows-1251'],
  [/^pl/, 'windows-1250'],
  [/^tr/, 'windows-1254'],
  [/^th/, 'windows-874'],
];

export function launcher(options: LauncherOptions): RelayLauncher {
  return options.platform === 'win32' ? batchLauncher(options) : shellLauncher(options);
}

function batchLauncher({ runtime, locale }: LauncherOptions): RelayLauncher {
  const name = 'start.cmd';
  const charset = WINDOWS_CHARSETS.find(([pattern]) => pattern.test(locale))?.[1] ?? 'windows-1252';
  const lines = [
    '@echo off',
    // This file is UTF-8. Without `<nul`, chcp would swallow what the game writes.
    'chcp 65001 <nul >nul',
    'set ELECTRON_RUN_AS_NODE=1',
    `"${runtime.replaceAll('%', '%%')}" "%~dp0${RELAY_BUNDLE}" ${charset}`,
  ];
  // The user's folder often has spaces, so the shell fills it in.
  const path = win32.join('%LOCALAPPDATA%', RELAY_FOLDER_NAME, name);
  return { name, script: `${lines.join('\r\n')}\r\n`, command: `cmd.exe /d /c call "${path}"` };
}

function shellLauncher({ folder, runtime }: LauncherOptions): RelayLauncher {
  const name = 'start.sh';
  const quoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;
  const lines = [
    '#!/bin/sh',
    // Steam sets these for the game's own libraries.
    'unset LD_LIBRARY_PATH LD_PRELOAD',
    `ELECTRON_RUN_AS_NODE=1 exec ${quoted(runtime)} ${quoted(posix.join(folder, RELAY_BUNDLE))} utf-8`,
  ];
  const command = /\s/.test(folder)
    ? `/bin/sh -c "$HOME/${posix.basename(folder)}/${name}"`
    : posix.join(folder, name);
  return { name, script: `${lines.join('\n')}\n`, command };
}
