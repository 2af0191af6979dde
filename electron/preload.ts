import { contextBridge, ipcRenderer, webFrame } from 'electron';
import type { Bridge, PanelEvent } from '#shared/contract/index';
import { CALL_CHANNEL, EVENT_CHANNEL } from './desktop/channels';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  listen(listener) {
    const forward = (_: unknown, event: PanelEvent): void => listener(event);
    ipcRenderer.on(EVENT_CHANNEL, forward);
    return () => ipcRenderer.off(EVENT_CHANNEL, forward);
  },
};

// An idle page collects no garbage, so a busy spell would leave some 60 MB held for good.
const BUSY_EVENTS = 200;
const QUIET_MS = 10_000;
let events = 0;
let quiet: NodeJS.Timeout | undefined;
ipcRenderer.on(EVENT_CHANNEL, () => {
  if (++events < BUSY_EVENTS) return;
  clearTimeout(quiet);
  quiet = setTimeout(() => {
    events = 0;
    webFrame.clearCache();
  }, QUIET_MS);
});

contextBridge.exposeInMainWorld('spiremate', bridge);
