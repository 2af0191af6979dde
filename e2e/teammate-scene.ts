import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Locator } from '@playwright/test';
import { isRunning } from '../electron/mods/install/processes';
import { FakeSteam } from '../testing/fake-steam';
import { expect, type Panel, test as base } from './fixtures';
import { root } from './runtimes';

export const cli = join(root, 'dist', 'cli.cjs');

/** A game's own HTTP API, as the player's clicks and as the truth to check against. */
export async function ask(url: string, path: string, body?: object): Promise<any> {
  const reply = await fetch(url + path, body && { method: 'POST', body: JSON.stringify(body) });
  const json = await reply.json();
  return json.data ?? json;
}

export const soon = <Value>(look: () => Promise<Value> | Value) =>
  expect.poll(look, { timeout: 15_000, intervals: [50] });

/** The player's click in a game, once it is offered. */
export async function click(url: string, action: string, more = {}): Promise<void> {
  await soon(async () => (await ask(url, '/state')).available_actions).toContain(action);
  await ask(url, '/action', { action, ...more });
}

/** The requests for an action that a game has taken. */
export async function sent(url: string, action: string): Promise<any[]> {
  const { accepted }: { accepted: { request: any }[] } = await ask(url, '/practice/log');
  return accepted.map(({ request }) => request).filter((request) => request.action === action);
}

/** A machine whose Steam copy of the game is the practice game, so that the real launcher runs. */
export class Scene extends FakeSteam {
  readonly env: Record<string, string>;
  private readonly adopted: number[] = [];

  constructor(readonly panel: Panel) {
    super(panel.user);
    const temp = join(panel.user, 'tmp');
    mkdirSync(temp);
    this.env = { ...(this.machine.env as Record<string, string>), TMPDIR: temp };
    this.installPractice(cli);
  }

  async open(env: Record<string, string> = {}): Promise<Locator> {
    await this.panel.start({ ...this.env, ...env });
    await this.panel.call('settings.update', { section: 'play', patch: { pace: 'fast', effort: 'quick' } });
    return this.panel.tab('AI Teammate');
  }

  /** Starts the game as the player would, and gives its address. */
  async startByHand(...flags: string[]): Promise<string> {
    const game = spawn(this.executable, flags, {
      env: { ...this.panel.env, ...this.env },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    return (await once(createInterface(game.stdout), 'line'))[0];
  }

  async joined(): Promise<{ host: string; mate: string; processId: number }> {
    const phase = async () => (await this.panel.state()).teammate;
    await expect.poll(phase, { timeout: 30_000, intervals: [50] }).toMatchObject({ phase: 'joined' });
    const { games, teammate } = await this.panel.state();
    const { url, processId } = teammate.companion!;
    this.adopted.push(processId!);
    return { host: games.connected!.url, mate: url, processId: processId! };
  }

  /** Waits for another teammate than that process. */
  async rejoined(earlier: number): ReturnType<Scene['joined']> {
    const { panel } = this;
    await soon(async () => (await panel.state()).teammate.companion?.processId ?? earlier).not.toBe(earlier);
    return this.joined();
  }

  /** Before the panel stops: Playwright waits for every process that has inherited Electron's pipes. */
  async end(): Promise<void> {
    for (const processId of new Set([...this.started(), ...this.adopted])) {
      if (await isRunning(processId)) process.kill(processId, 'SIGKILL');
    }
  }
}

export const test = base.extend<{ scene: Scene }>({
  scene: async ({ stoppedPanel }, provide) => {
    base.skip(process.platform !== 'linux', 'The stand-in for the game is a Linux Steam library');
    const scene = new Scene(stoppedPanel);
    await provide(scene);
    await scene.end();
  },
});
