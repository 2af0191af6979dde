import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import Conf from 'conf';
import type { Dispatcher } from 'undici';
import type { Host } from '../platform/host';

/** The same for the window and the command line. */
export function homeFolder(): string {
  const { SPIREMATE_HOME, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (SPIREMATE_HOME) return resolve(SPIREMATE_HOME);
  if (process.platform === 'win32')
    return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Spiremate');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Spiremate');
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Spiremate');
}

export function gameAddresses(): string[] | undefined {
  const list = process.env.SPIREMATE_GAMES?.trim();
  if (!list) return undefined;
  return list === 'none' ? [] : list.split(/[\s,]+/).filter(Boolean);
}

let dispatcher: Dispatcher | undefined;

/** Node's own `fetch` ignores `HTTPS_PROXY`. A server on this machine is reached directly. */
const proxiedFetch: typeof fetch = async (url, init) => {
  if (!Object.keys(process.env).some((name) => /^https?_proxy$/i.test(name))) return fetch(url, init);
  const { EnvHttpProxyAgent, fetch: undiciFetch } = await import('undici');
  const noProxy = `${process.env.no_proxy ?? process.env.NO_PROXY ?? ''},localhost,127.0.0.1,[::1]`;
  dispatcher ??= new EnvHttpProxyAgent({ noProxy: noProxy.startsWith('*,') ? '*' : noProxy });
  return (undiciFetch as unknown as typeof fetch)(url, { ...init, dispatcher } as RequestInit);
};

export function nodeHost(bundles: string, home: string = homeFolder()): Host {
  return {
    home,
    bundles,
    locale: Intl.DateTimeFormat().resolvedOptions().locale,
    openStore: (name) => new Conf({ cwd: home, configName: name, configFileMode: 0o600 }),
    fetch: proxiedFetch,
    gameAddresses: gameAddresses(),
  };
}
