import { connect } from 'node:net';
import { Problem } from '#shared/notice';

const LOOPBACK = new Set(['127.0.0.1', 'localhost', '[::1]', '0.0.0.0']);
const CONNECT_TIMEOUT_MS = 1000;

/** An address as people type or paste it (`8080`, `localhost：8080/health`) as `http://127.0.0.1:8080`. */
export function mendAddress(typed: string): string {
  const text = typed
    .normalize('NFKC')
    .replaceAll('。', '.')
    .replace(/[\s\p{Cf}"'“”<>`]/gu, '');
  if (/^(?!https?:)[a-z]+:\/\//i.test(text)) return text;
  const hostAndPath = text.replace(/^https?:\/*/i, '').replace(/^:?(?=\d+$)/, '127.0.0.1:');
  const [, host = '', port] = /^([^/]+):(\d{1,5})(?:[/?#]|$)/.exec(hostAndPath) ?? [];
  const params = { address: text.slice(0, 100) };
  if (!(Number(port) > 0 && Number(port) < 65_536))
    throw new Problem({ message: { key: 'games.badAddress', params } });
  if (!LOOPBACK.has(host.toLowerCase())) throw new Problem({ message: { key: 'games.notLocal', params } });
  return `http://127.0.0.1:${Number(port)}`;
}

/** Whether any program has the port of an HTTP address open. */
export function isListening(url: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({
      host: '127.0.0.1',
      port: Number(new URL(url).port || 80),
      timeout: CONNECT_TIMEOUT_MS,
    });
    const finish = (listening: boolean) => (): void => {
      socket.destroy();
      resolve(listening);
    };
    socket.on('connect', finish(true)).on('error', finish(false)).on('timeout', finish(false));
  });
}
