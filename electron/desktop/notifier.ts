import { app, type BrowserWindow, Notification, type Tray } from 'electron';
import { t } from '#shared/text';
import { isPortable } from '../platform/self-unpacking';

/**
 * On Windows, Electron's first notification adds the program to the Start Menu. That suits only the installed
 * one, whose uninstaller removes the entry.
 */
export function isInstalled(): boolean {
  return app.isPackaged && !isPortable();
}

/** Gives the function that tells the player something without taking the focus. */
export function createNotifier(
  window: BrowserWindow,
  tray: Tray,
  icon: string,
  onClick: () => void,
): (body: string) => void {
  if (process.platform === 'win32' && !isInstalled()) {
    tray.on('balloon-click', onClick);
    return (content) => tray.displayBalloon({ title: t('window.stopped'), content, respectQuietTime: true });
  }

  // macOS refuses the notifications of an app that has no publisher's signature.
  const askForAttention = (): void => {
    if (!window.isDestroyed()) window.flashFrame(true);
  };
  window.on('focus', () => window.flashFrame(false));
  // Held, since a notification that is garbage-collected no longer hears its click.
  let notification: Notification | undefined;
  return (body) => {
    if (!Notification.isSupported()) return askForAttention();
    notification?.close();
    notification = new Notification({ title: t('window.stopped'), body, icon });
    notification.on('click', onClick).on('failed', askForAttention).show();
  };
}
