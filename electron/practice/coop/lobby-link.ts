import { rmSync } from 'node:fs';
import { type AddressInfo, createServer, Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { isRunning } from '../../mods/install/processes';
import type { Party } from '../party';
import {
  type ActionRequest,
  actionRequest,
  type ErrorCode,
  offered,
  type Payload,
  perform,
  type Progress,
  ModRefusal,
  type ScreenFrame,
} from '../frame';
import { type DataFolder, readJson, type Unlocks, writeJson } from './data-folder';
import type { CastVote } from './game-log';

// The host runs the only copy of a co-op game. It sends each guest their frame, and they send it their actions.

/** A party that a game is at, as its host or as a guest. */
export interface PartyLink {
  frame(): ScreenFrame;
  /** Tells the guests of a change. */
  share?(): void;
  announce?(vote: CastVote): void;
  leave?(): void;
}

const guestMessage = z.union([
  z.object({
    id: z.string().regex(/^\d+$/),
    unlocks: z.object({ characters: z.array(z.string()).min(1), ascension: z.int() }),
    mods: z.array(z.string()),
  }),
  z.object({ request: actionRequest }),
]);

type HostMessage =
  | { frame: { screen: string; actions: string[]; sections: Payload } }
  | { vote: CastVote }
  | { progress: 'pending' | null }
  | { error: { code: ErrorCode; message: string; details: Payload | null } };

/** It stands for the game's fixed UDP port, so that games with different data folders never meet. */
const lobbyFile = z.object({ port: z.int(), pid: z.int() });

function send(socket: Socket, message: HostMessage | z.infer<typeof guestMessage>): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

/** Hangs up on a message that `handle` can't take. */
function receive(socket: Socket, handle: (message: unknown) => void | Promise<void>): void {
  const hangUp = (): void => void socket.destroy();
  const lines = createInterface(socket.setNoDelay().on('error', hangUp)).on('error', hangUp);
  const read = async (): Promise<void> => {
    for await (const line of lines) await handle(JSON.parse(line));
  };
  read().catch(hangUp);
}

export function hostLobby(
  folder: DataFolder,
  party: Party,
  mods: string[],
  changed: () => void,
): Omit<PartyLink, 'frame'> {
  const guests = new Map<Socket, string>();
  const sockets = new Set<Socket>();

  const act = async (id: string, request: ActionRequest): Promise<HostMessage> => {
    try {
      return { progress: (await perform(party.frame(id), request)) ?? null };
    } catch (error) {
      const { code, message, details } = ModRefusal.from(error);
      return { error: { code, message, details } };
    } finally {
      changed();
    }
  };

  const server = createServer((socket) => {
    sockets.add(socket);
    receive(socket, async (raw) => {
      const message = guestMessage.parse(raw);
      if ('request' in message) return send(socket, await act(guests.get(socket)!, message.request));
      if (message.mods.join() !== mods.join() || party.join(message.id, message.unlocks))
        return void socket.destroy();
      guests.set(socket, message.id);
      changed();
    });
    socket.on('close', () => {
      const id = guests.get(socket);
      sockets.delete(socket);
      if (!guests.delete(socket)) return;
      party.leave(id!);
      changed();
    });
  });

  let port: number | undefined;
  server.listen(0, '127.0.0.1', () => {
    port = (server.address() as AddressInfo).port;
    writeJson(folder.lobbyPath, { port, pid: process.pid });
  });

  return {
    share() {
      for (const [socket, id] of guests) {
        const frame = party.frame(id);
        send(socket, { frame: { screen: frame.screen, actions: offered(frame), sections: frame.sections } });
      }
    },
    announce(vote) {
      for (const socket of guests.keys()) send(socket, { vote });
    },
    leave() {
      if (readJson(folder.lobbyPath, lobbyFile)?.port === port) rmSync(folder.lobbyPath, { force: true });
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

export interface Guest {
  id: string;
  unlocks: Unlocks;
  mods: string[];
  changed(): void;
  voted(vote: CastVote): void;
  /** There is no lobby, the host refused this player, or the host has gone. */
  lost(): void;
}

export function joinLobby(folder: DataFolder, guest: Guest, joining: ScreenFrame): PartyLink {
  const lobby = readJson(folder.lobbyPath, lobbyFile);
  let frame = joining;
  const socket = new Socket();
  const waiting: { resolve(progress: Progress): void; reject(error: ModRefusal): void }[] = [];
  let left = false;
  const forward = (request: ActionRequest): Promise<Progress> =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      send(socket, { request });
    });

  receive(socket, (raw) => {
    const message = raw as HostMessage;
    if ('vote' in message) return guest.voted(message.vote);
    if ('progress' in message) return waiting.shift()!.resolve(message.progress ?? undefined);
    if ('error' in message) {
      const { code, message: text, details } = message.error;
      return waiting.shift()!.reject(new ModRefusal(code, text, details));
    }
    const { actions, ...rest } = message.frame;
    frame = { ...rest, actions: Object.fromEntries(actions.map((name) => [name, forward])) };
    guest.changed();
  });
  socket.on('close', () => {
    for (const request of waiting.splice(0))
      request.reject(new ModRefusal('state_unavailable', 'The host has gone.'));
    if (!left) guest.lost();
  });
  const connect = async (): Promise<void> => {
    // A crashed host leaves its file behind, and its port may be another program's by now.
    if (!lobby || !(await isRunning(lobby.pid)) || left) return void socket.destroy();
    socket.connect(lobby.port, '127.0.0.1');
    send(socket, { id: guest.id, unlocks: guest.unlocks, mods: guest.mods });
  };
  void connect();

  return {
    frame: () => frame,
    leave() {
      left = true;
      socket.destroy();
    },
  };
}
