import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { basename, join } from 'node:path';
import type { SeatName } from '#shared/contract/play';
import { runtimeFolder } from '../play/game-lock';
import { digest } from '../mods/keys';

/** Where `spiremate mcp` finds the panel of a home folder: a socket that only this user can open. */
function linkPath(home: string, seat: SeatName): string {
  const folder = runtimeFolder();
  const name = `${seat}-${digest(home).slice(0, 12)}`;
  return process.platform === 'win32'
    ? `\\\\.\\pipe\\${basename(folder)}-${name}`
    : join(folder, `${name}.sock`);
}

/** Nothing where no panel is running. */
export async function openLink(home: string, seat: SeatName): Promise<Socket | undefined> {
  const socket = connect(linkPath(home, seat));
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
  const taken = await openLink(home, seat);
  taken?.destroy();
  if (taken) return () => undefined;
  const path = linkPath(home, seat);
  if (process.platform !== 'win32') rmSync(path, { force: true });
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket)));
    accept(socket);
  });
  await once(server.listen(path).unref(), 'listening');
  return () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
}
