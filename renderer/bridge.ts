import type { Reply } from '#shared/contract/define';
import type { Bridge, PanelEvent } from '#shared/contract/index';

declare global {
  interface Window {
    /** From the preload script; absent in a browser. */
    spiremate?: Bridge;
  }
}

const lost = { message: { key: 'window.lost' } } as const;

/** The page's own address holds the token, so relative addresses carry it. */
const overHttp: Bridge = {
  async call(name, input) {
    try {
      const response = await fetch('call', {
        method: 'POST',
        keepalive: name === 'settings.update',
        body: JSON.stringify({ name, input }),
      });
      return (await response.json()) as Reply;
    } catch {
      return { ok: false, notice: lost };
    }
  },
  listen(listener) {
    const source = new EventSource('events');
    source.onmessage = ({ data }: MessageEvent<string>) => listener(JSON.parse(data) as PanelEvent);
    source.onerror = () => listener({ name: 'panel.changed', payload: { notices: [lost] } });
    return () => source.close();
  },
};

export const bridge: Bridge = window.spiremate ?? overHttp;
