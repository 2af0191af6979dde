import { contextBridge, ipcRenderer } from 'electron';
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

contextBridge.exposeInMainWorld('spiremate', bridge);
