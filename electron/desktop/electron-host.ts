import { app, dialog, net, safeStorage } from 'electron';
import Store from 'electron-store';
import type { Host, Keyring } from '../platform/host';
import { nodeHost } from '../wiring/node-host';

const keyring: Keyring = {
  // Linux's `basic_text` backend encrypts with a password that everyone knows.
  available: async () =>
    (process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text') &&
    (await safeStorage.isAsyncEncryptionAvailable()),
  encrypt: (text) => safeStorage.encryptStringAsync(text),
  decrypt: async (bytes) => (await safeStorage.decryptStringAsync(bytes)).result,
};

export function electronHost(bundles: string, home: string): Host {
  return {
    ...nodeHost(bundles, home),
    locale: app.getPreferredSystemLanguages()[0] ?? app.getLocale(),
    openStore: (name) => new Store({ cwd: home, name, configFileMode: 0o600 }),
    keyring,
    fetch: (input, init) =>
      net.fetch(input instanceof URL ? input.href : input, { bypassCustomProtocolHandlers: true, ...init }),
    async pickPath(kind) {
      const picked = await dialog.showOpenDialog({
        properties: [kind === 'file' ? 'openFile' : 'openDirectory'],
      });
      return picked.filePaths[0];
    },
  };
}
