import { EventEmitter, once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { MAX_JSON_LENGTH } from '../../platform/json';
import { isAlive } from '../../platform/processes';
import { RELAY_VERSION, type Rendezvous, rendezvousFile } from './rendezvous';

/** A connection to the relay: commands out, the mod's lines in. */
export class RelayLink {
  private readonly events = new EventEmitter().setMaxListeners(0);

  private constructor(
    private readonly socket: Socket,
    readonly rendezvous: Rendezvous,
  ) {
    let unfinished = 0;
    socket.on('data', (bytes: Buffer) => {
      unfinished = bytes.includes('\n') ? 0 : unfinished + bytes.length;
      if (unfinished > MAX_JSON_LENGTH) socket.destroy();
    });
    socket.on('close', () => this.events.emit('line', undefined));
    createInterface(socket)
      .on('line', (line) => this.events.emit('line', line))
      .on('error', () => socket.destroy());
  }

  /** Resolves to nothing unless a relay of this user runs and admits us. */
  static async open(folder: string, timeoutMs: number, signal?: AbortSignal): Promise<RelayLink | undefined> {
    let link: RelayLink | undefined;
    try {
      const rendezvous = JSON.parse(await readFile(rendezvousFile(folder), 'utf8')) as Rendezvous;
      // A relay that was killed leaves its file, and its port may be someone else's by now.
      if (rendezvous.version !== RELAY_VERSION || !isAlive(rendezvous.processId)) return undefined;
      link = new RelayLink(connect({ host: '127.0.0.1', port: rendezvous.port, noDelay: true }), rendezvous);
      await once(link.socket, 'connect', { signal });
      link.write(rendezvous.token);
      if ((await link.next(timeoutMs, signal)) === '') return link;
    } catch {
      // No relay is running.
    }
    link?.close();
    return undefined;
  }

  get closed(): boolean {
    return this.socket.destroyed;
  }

  write(line: string): void {
    this.socket.write(`${line}\n`);
  }

  onLine(listener: (line: string) => void): void {
    this.events.on('line', (line?: string) => line && listener(line));
  }

  /** The next line that is wanted, or nothing on a timeout, an abort or a lost connection. */
  next(
    timeoutMs: number,
    signal?: AbortSignal,
    wanted = (_line: string) => true,
  ): Promise<string | undefined> {
    return new Promise((resolve) => {
      const finish = (line?: string): void => {
        if (line !== undefined && !wanted(line)) return;
        clearTimeout(timer);
        this.events.off('line', finish);
        signal?.removeEventListener('abort', giveUp);
        resolve(line);
      };
      const giveUp = (): void => finish();
      const timer = setTimeout(giveUp, timeoutMs);
      this.events.on('line', finish);
      signal?.addEventListener('abort', giveUp);
      if (signal?.aborted) giveUp();
    });
  }

  close(): void {
    this.socket.destroy();
  }
}
