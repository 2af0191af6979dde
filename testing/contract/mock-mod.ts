import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Game } from '../../electron/mods/game';
import type { Timing } from '../../electron/mods/settling';

export const QUICK: Timing = { pollMs: 5, stillMs: 1, effectMs: 40, replyMs: 3000 };

/** `silent` never answers, and `hangUp` closes the connection. */
export type Reaction = 'accept' | 'refuse' | 'busy' | 'silent' | 'hangUp';

/** What a mock game shows and does, whichever mod it speaks for. */
export class Script {
  /** Every action that reached the game. */
  readonly received: unknown[] = [];
  /** The mod no longer matches the game. */
  broken = false;
  reads = 0;
  react: (request: unknown) => Reaction = () => 'accept';

  constructor(public state: unknown) {}

  read(): unknown {
    this.reads++;
    return this.state;
  }

  act(request: unknown): Reaction {
    this.received.push(request);
    return this.react(request);
  }
}

export interface MockMod {
  url: string;
  connect(timing?: Timing): Promise<Game | undefined>;
  close(): Promise<void>;
}

export interface FightOptions {
  enemyHp?: number;
  enemyTurn?: boolean;
  shuffled?: boolean;
}

/** One mod's way of saying the things that the contract covers. */
export interface Dialect {
  serve(script: Script): Promise<MockMod>;
  /** Strike and an unaffordable Bash against a dead enemy, where the mod lists those, and a living one that hits 6×2. */
  fight(options?: FightOptions): unknown;
  /** The Strike on the living enemy. */
  strike: unknown;
  /** With a saved run, and all that the mod offers there. */
  mainMenu: unknown;
  gameOver: unknown;
}

export type Answer = [status: number, body?: unknown] | 'silent' | 'hangUp';

export async function serveHttp(
  answer: (request: IncomingMessage, body: unknown) => Answer,
): Promise<Omit<MockMod, 'connect'>> {
  const server = createServer((request, response) => {
    void (request.method === 'POST' ? json(request) : Promise.resolve()).then((body) => {
      const reply = answer(request, body);
      if (reply === 'hangUp') response.destroy();
      else if (reply !== 'silent') response.writeHead(reply[0]).end(JSON.stringify(reply[1]));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** The answer to an action, from a mod's three kinds of reply. */
export function answerAction(
  reaction: Reaction,
  replies: Record<'accept' | 'refuse' | 'busy', Answer>,
): Answer {
  return reaction === 'silent' || reaction === 'hangUp' ? reaction : replies[reaction];
}
