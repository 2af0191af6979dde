import { once } from 'node:events';
import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import type { SeatName } from '#shared/contract/play';
import { digest } from '../mods/keys';
import { meetingFolder } from '../platform/meeting-folder';
import { tryLock } from '../storage/process-lock';

/** Where `spiremate mcp` finds the panel of a home folder: a socket that only this user can open. */
function linkPaths(home: string, seat: SeatName): { socket: string; lock: string } {
  const name = `${seat}-${digest(existsSync(home) ? realpathSync.native(home) : home).slice(0, 12)}`;
  const stem = join(meetingFolder(), name);
  const socket = process.platform === 'win32' ? `\\\\.\\pipe\\spiremate-${name}` : `${stem}.sock`;
  return { socket, lock: `${stem}.lock` };
}

/** Nothing where no panel is running. */
export async function openLink(home: string, seat: SeatName): Promise<Socket | undefined> {
  const socket = connect(linkPaths(home, seat).socket);
  return once(socket, 'connect').then(
    () => socket,
    () => undefined,
  );
}

/** Returns the function that stops listening. The first panel of a home folder keeps the link. */
export async function serveLink(
  home: string,
  seat: SeatName,
  accept: (socket: Socket) => void,
): Promise<() => void> {
  mkdirSync(home, { recursive: true });
  const paths = linkPaths(home, seat);
  const unlock = tryLock(paths.lock);
  if (!unlock) return () => undefined;
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket)));
    accept(socket);
  });
  const stop = (): void => {
    server.close();
    for (const socket of sockets) socket.destroy();
    unlock();
  };
  try {
    if (process.platform !== 'win32') rmSync(paths.socket, { force: true });
    await once(server.listen(paths.socket).unref(), 'listening');
  } catch (error) {
    stop();
    throw error;
  }
  return stop;
}
