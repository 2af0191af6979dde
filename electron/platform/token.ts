import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Takes the same time wherever the two differ, and whatever their lengths. */
export const isToken = (given: string, token: string): boolean =>
  timingSafeEqual(digest(given), digest(token));

/** Whether a request names this loopback server as its host, and comes from no other site's page. */
export function isOwnOrigin({ headers: { host = '', origin }, socket }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => `${name}:${socket.localPort}`);
  return (
    hosts.includes(host.toLowerCase()) &&
    (origin === undefined || hosts.some((own) => origin === `http://${own}`))
  );
}
