import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { runStartupRoutine } from './coop/startup-routine';
import type { Fault } from './faults';
import type { Habits } from './habits';
import { requestListener } from './http/handler';
import { type Button, click } from './http/routes';
import { PracticeMod, type ModOptions } from './mod';
import type { ModState } from './state';
import type { ActionRequest } from './frame';

export type { Fault };

export interface PracticeOptions extends ModOptions {
  /** By default the system picks one. */
  port?: number;
}

/** A running practice game. Apart from `url`, this is the player's side of it: nothing here is logged. */
export interface Practice extends Pick<PracticeMod, 'accepted' | 'refused'> {
  url: string;
  port: number;
  habits: Pick<Habits, 'shown' | 'lapses'>;
  state(): ModState;
  /** Does what the player's click would, and waits out the transition frames that follow at once. */
  act(request: ActionRequest): Promise<ModState>;
  /** Runs a console command, such as `room shop`, and waits in the same way. */
  console(command: string): Promise<ModState>;
  click(button: Button): void;
  fault(fault: Fault): Promise<void>;
  close(): Promise<void>;
}

/** Starts a practice game at its main menu, on 127.0.0.1. */
export async function startPractice(options: PracticeOptions = {}): Promise<Practice> {
  const server = createServer({ keepAliveTimeout: 0 });
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const mod = new PracticeMod(options, port, () => server.closeAllConnections());
  server.on('request', requestListener(mod));

  const closing = new AbortController();
  if (options.role === 'companion') {
    const readies = options.dataFolder?.modSettings().companionAutoSelectCharacter ?? true;
    void runStartupRoutine(mod.game, readies, closing.signal);
  }

  const settled = async (): Promise<ModState> => {
    let seen: ModState;
    do {
      seen = mod.game.state();
      await new Promise(setImmediate);
    } while (seen !== mod.game.state());
    return seen;
  };

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    accepted: mod.accepted,
    refused: mod.refused,
    habits: mod.habits,
    state: () => mod.game.state(),
    async act(request) {
      await mod.game.act(request);
      return settled();
    },
    async console(command) {
      mod.game.command(command);
      return settled();
    },
    click: (button) => click(mod, button),
    fault: (fault) => mod.fault(fault),
    async close() {
      closing.abort();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      mod.close();
      await closed;
    },
  };
}
