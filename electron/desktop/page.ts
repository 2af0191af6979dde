import { type BrowserWindow, ipcMain, protocol, session, shell } from 'electron';
import { readPageFile } from '../wiring/page-files';
import type { Services } from '../wiring/services';
import { CALL_CHANNEL, EVENT_CHANNEL } from './channels';

const SCHEME = 'spiremate';
const PAGE_URL = `${SCHEME}://panel/`;

/** A scheme of our own, since a `file:` page could load any file. Call it before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Loads the panel, which can go nowhere else and may use nothing but the clipboard. */
export function loadPage(window: BrowserWindow, bundles: string): Promise<void> {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = await readPageFile(bundles, new URL(url).pathname.slice(1));
    return file ? new Response(file.body, { headers: file.headers }) : new Response(null, { status: 404 });
  });

  const allowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  session.defaultSession.setPermissionCheckHandler((_, permission) => allowed(permission));
  session.defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(allowed(permission)));
  // The spelling checker would download dictionaries.
  session.defaultSession.setSpellCheckerLanguages([]);

  const page = window.webContents;
  page.on('will-navigate', (event) => event.preventDefault());
  page.setWindowOpenHandler(({ url }) => {
    if (/^https?:\/\//.test(url)) void shell.openExternal(url).catch(() => undefined);
    return { action: 'deny' };
  });
  page.on('render-process-gone', (_, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') page.reload();
  });
  return window.loadURL(PAGE_URL);
}

/** The IPC transport. `services.call` checks each command's name and input. */
export function connectPage(window: BrowserWindow, services: Services): void {
  const page = window.webContents;
  ipcMain.handle(CALL_CHANNEL, ({ senderFrame }, name: unknown, input: unknown) => {
    if (senderFrame !== page.mainFrame || !senderFrame.url.startsWith(PAGE_URL))
      throw new Error('Only the panel may send commands.');
    return services.call(String(name), input);
  });
  const stop = services.core.panel.listen((event) => page.send(EVENT_CHANNEL, event));
  window.on('closed', stop);
}
