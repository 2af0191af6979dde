import { app, type BrowserWindow, globalShortcut, Menu, nativeImage, shell, Tray } from 'electron';
import { t } from '#shared/text';
import type { Services } from '../wiring/services';
import { newAlerts } from './alerts';
import { bindHotkeys } from './hotkeys';
import { createNotifier } from './notifier';
import { reveal, toggle } from './window';

/** The ways to reach the panel while the game has the screen: tray, hotkeys and notifications. */
export function stayInReach(window: BrowserWindow, services: Services, icon: string): void {
  const { panel, settings, host } = services.core;
  const pause = (): void => void services.call('panel.pause');

  const tray = new Tray(
    nativeImage.createFromPath(icon).resize({ width: process.platform === 'darwin' ? 18 : 32 }),
  );
  tray.setToolTip('Spiremate');
  tray.on('click', () => reveal(window));

  function follow(): void {
    const { pinned } = settings.get().window;
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: t('window.show'), click: () => reveal(window) },
        { label: t('window.pause'), click: pause },
        {
          label: t('window.pin'),
          type: 'checkbox',
          checked: pinned,
          click: () =>
            void services.call('settings.update', { section: 'window', patch: { pinned: !pinned } }),
        },
        { type: 'separator' },
        { label: t('window.openHome'), click: () => void shell.openPath(host.home) },
        { label: t('window.quit'), click: () => app.quit() },
      ]),
    );
    const hotkeyFaults = bindHotkeys(globalShortcut, settings.get().window, {
      toggleHotkey: () => toggle(window),
      pauseHotkey: pause,
    });
    panel.publish('window', { desktop: true, hotkeyFaults });
  }

  const tell = createNotifier(window, tray, icon, () => reveal(window));
  function notify(body: string): void {
    if (!window.isFocused() && settings.get().window.notify) tell(body);
  }

  let seen = { ...panel.state };
  let followed = JSON.stringify(settings.get().window);
  follow();
  const stop = panel.listen(({ name, payload }) => {
    if (name !== 'panel.changed') return;
    newAlerts(seen, panel.state).forEach(notify);
    seen = { ...panel.state };
    if (payload.settings && JSON.stringify(payload.settings.window) !== followed) {
      followed = JSON.stringify(payload.settings.window);
      follow();
    }
  });

  let quitting = false;
  app.on('before-quit', () => (quitting = true));
  window.on('close', (event) => {
    if (quitting || !settings.get().window.closeToTray) return;
    event.preventDefault();
    window.hide();
  });
  window.on('closed', () => {
    stop();
    globalShortcut.unregisterAll();
    tray.destroy();
  });
}
