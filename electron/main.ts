import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { app, dialog, Menu, nativeTheme } from 'electron';
import { noticeText, toNotice } from '#shared/notice';
import { electronHost } from './desktop/electron-host';
import { addMenus } from './desktop/menus';
import { stayInReach } from './desktop/neighbour';
import { isInstalled } from './desktop/notifier';
import { connectPage, loadPage, registerScheme } from './desktop/page';
import { arrangeWindow, createWindow, reveal, showQuietly } from './desktop/window';
import { displayFlags } from './platform/display';
import { appImage } from './platform/self-unpacking';
import { homeFolder } from './wiring/node-host';
import { createServices } from './wiring/services';

const home = homeFolder();
const bundles = __dirname;
const icon = join(bundles, '..', 'assets', 'icon.png');

async function start(): Promise<void> {
  await app.whenReady();
  nativeTheme.themeSource = 'dark';
  const window = createWindow(bundles, icon);
  const loaded = loadPage(window, bundles);

  const services = createServices(electronHost(bundles, home));
  services.core.panel.publish('window', { desktop: true, hotkeyFaults: {} });
  connectPage(window, services);
  arrangeWindow(window, services.core);
  showQuietly(window);

  app.on('second-instance', () => reveal(window)).on('activate', () => reveal(window));
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void services.close().finally(() => app.exit());
  });
  process.on('uncaughtException', (error) => {
    services.core.log.error('Uncaught error', error);
    services.core.panel.report(toNotice(error));
  });

  services.start();
  await loaded.catch((error: unknown) => services.core.log.error('The page did not load', error));
  if (window.isDestroyed()) return;
  addMenus(window);
  stayInReach(window, services, icon);
}

/** `app.relaunch` would run from an AppImage's files, which are gone once this process ends. */
function startAgain(flags: string[]): void {
  spawn(appImage() ?? process.execPath, [...flags, ...process.argv.slice(1)], {
    detached: true,
    stdio: 'ignore',
  }).unref();
  app.exit();
}

// The `spiremate` command passes these itself.
const missingFlags = app.isPackaged ? displayFlags(process.platform, process.env, process.argv) : [];
// Chromium's files, and the single-instance lock among them, belong to the home folder.
app.setPath('userData', join(home, 'chromium'));
if (missingFlags.length > 0) {
  startAgain(missingFlags);
} else if (app.requestSingleInstanceLock()) {
  // The GPU is the game's, and a panel this small draws faster without waiting for it.
  app.disableHardwareAcceleration();
  if (process.platform === 'win32' && isInstalled()) app.setAppUserModelId('app.spiremate');
  Menu.setApplicationMenu(null);
  registerScheme();
  start().catch((error: unknown) => {
    dialog.showErrorBox('Spiremate', noticeText(toNotice(error)));
    app.exit(1);
  });
} else {
  app.quit();
}
