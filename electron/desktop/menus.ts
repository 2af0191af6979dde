import { type BrowserWindow, Menu } from 'electron';
import { t } from '#shared/text';

/** The menu bar stays hidden except on macOS; it is there for its keys: paste, zoom, reload and quit. */
export function addMenus(window: BrowserWindow): void {
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      { role: 'viewMenu' },
      { role: 'windowMenu' },
    ]),
  );
  window.webContents.on('context-menu', (_, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && !selectionText) return;
    Menu.buildFromTemplate([
      { role: 'cut', label: t('ui.cut'), enabled: editFlags.canCut },
      { role: 'copy', label: t('ui.copy'), enabled: editFlags.canCopy },
      { role: 'paste', label: t('ui.paste'), enabled: editFlags.canPaste },
    ]).popup();
  });
}
