import { join } from 'node:path';
import type { modsCommands } from '#shared/contract/mods';
import { Problem } from '#shared/notice';
import type { Core, Feature } from '../../core/feature';
import { appImage, isPortable } from '../../platform/self-unpacking';
import { RELAY_BUNDLE } from './launcher';
import { relayFolder } from './rendezvous';
import { modConfigFile, RelaySetup } from './setup';

export function createMods({ host, panel, log }: Core): Feature<typeof modsCommands> {
  const setup = new RelaySetup({
    platform: process.platform,
    folder: relayFolder(),
    // An AppImage's own executable is in a mount that lasts only while it runs.
    runtime: appImage() ?? process.execPath,
    locale: host.locale,
    configFile: modConfigFile(),
    bundle: join(host.bundles, RELAY_BUNDLE),
  });

  async function publishAfter(change?: () => Promise<void>): Promise<void> {
    try {
      await change?.();
      panel.publish('mods', { relay: await setup.status() });
    } catch (error) {
      log.error('Relay set-up failed', error);
      throw new Problem({ message: { key: 'mods.setUpFailed' }, detail: (error as Error).message });
    }
  }

  panel.publish('mods', {});
  return {
    handlers: {
      'mods.checkRelay': () => publishAfter(),
      'mods.setUpRelay'() {
        if (isPortable()) throw new Problem({ message: { key: 'core.noRelayWhenPortable' } });
        return publishAfter(() => setup.install());
      },
      'mods.removeRelay': () => publishAfter(() => setup.remove()),
    },
  };
}
