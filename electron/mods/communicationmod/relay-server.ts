import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { isToken } from '../../platform/token';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { RELAY_VERSION, type Rendezvous, rendezvousFile } from './rendezvous';

const MAX_COMMAND_LENGTH = 200;
const TOKEN_DEADLINE_MS = 5000;
/** A client that has stopped reading is dropped rather than buffered for. */
const MAX_UNREAD_BYTES = 8_000_000;

export interface RelayOptions {
  folder: string;
  gameFolder: string;
  /** Java's default, in which the mod writes. */
  charset: string;
  fromGame: Readable;
  toGame: Writable;
}

/**
 * Passes lines both ways, for clients on loopback that first send the token; an empty line admits them.
 * It stops when the game closes its pipe, or through the function that it returns.
 */
export async function startRelay(options: RelayOptions): Promise<() => void> {
  const { folder, gameFolder, charset, fromGame, toGame } = options;
  const token = randomBytes(32).toString('hex');
  const sockets = new Set<Socket>();
  const admitted = new Set<Socket>();

  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.setTimeout(TOKEN_DEADLINE_MS, () => socket.destroy());
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      sockets.delete(socket);
      admitted.delete(socket);
    });
    readCommands(socket, (line) => {
      if (admitted.has(socket)) toGame.write(`${line}\n`);
      else if (!isToken(line, token)) socket.destroy();
      else {
        admitted.add(socket);
        socket.setTimeout(0).write('\n');
      }
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const file = rendezvousFile(folder);
  const { port } = server.address() as AddressInfo;
  const rendezvous: Rendezvous = { version: RELAY_VERSION, processId: process.pid, gameFolder, port, token };
  writeFileSync(file, JSON.stringify(rendezvous), { mode: 0o600 });

  const stop = (): void => {
    server.close();
    for (const socket of sockets) socket.destroy();
    // A newer relay may have taken the file over.
    if (existsSync(file) && readFileSync(file, 'utf8').includes(token)) rmSync(file);
  };

  const decoder = new TextDecoder(charset);
  createInterface(fromGame.setEncoding('latin1'))
    .on('line', (bytes) => {
      const line = `${decoder.decode(Buffer.from(bytes, 'latin1'))}\n`;
      for (const socket of admitted) {
        if (socket.writableLength > MAX_UNREAD_BYTES) socket.destroy();
        else socket.write(line);
      }
    })
    .on('close', stop);
  toGame.on('error', stop).write('ready\n');
  return stop;
}

function readCommands(socket: Socket, onLine: (line: string) => void): void {
  let unfinished = '';
  socket.setEncoding('latin1').on('data', (text: string) => {
    const lines = (unfinished + text).split('\n');
    if (lines.some((line) => line.length > MAX_COMMAND_LENGTH)) socket.destroy();
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (!socket.destroyed) onLine(line);
  });
}
