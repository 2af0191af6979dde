import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import {
  _electron,
  type Browser,
  type ElectronApplication,
  expect,
  type Locator,
  type Page,
} from '@playwright/test';
import type { Reply } from '#shared/contract/define';
import type { CommandName, InputOf, OutputOf, PanelState } from '#shared/contract/index';
import { root, runtimes, sandboxFlags } from './runtimes';

export type Environment = Record<string, string>;

/** Spiremate as a player runs it, in a home folder of its own: in Electron, or served to the given browser. */
export class Panel {
  /** Stands in for the user's folder, so that no test meets a real Steam library or save. */
  readonly user = mkdtempSync(join(tmpdir(), 'spiremate-e2e-'));
  readonly home = join(this.user, 'spiremate');
  /** Uncaught errors and policy violations in the page. */
  readonly errors: string[] = [];
  env: Environment = {
    ...(process.env as Environment),
    HOME: this.user,
    USERPROFILE: this.user,
    APPDATA: join(this.user, 'AppData'),
    XDG_CONFIG_HOME: join(this.user, '.config'),
    XDG_DATA_HOME: join(this.user, '.local', 'share'),
    LANGUAGE: 'en_US',
    LC_ALL: 'en_US.UTF-8',
    SPIREMATE_HOME: this.home,
    SPIREMATE_GAMES: 'none',
  };
  page!: Page;
  app?: ElectronApplication;
  private process?: ChildProcess;

  constructor(private readonly browser?: Browser) {
    mkdirSync(this.home);
  }

  /** `env` is added to what earlier starts were given. */
  async start(env: Environment = {}, appPath = root): Promise<Page> {
    this.env = { ...this.env, ...env };
    this.page = this.browser ? await this.serve(this.browser) : await this.launch(appPath);
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (line) => {
      if (line.text().includes('Content Security Policy')) this.errors.push(line.text());
    });
    await this.page.getByRole('banner').waitFor();
    return this.page;
  }

  private async launch(appPath: string): Promise<Page> {
    this.app = await _electron.launch({
      executablePath: runtimes.electron,
      args: [...sandboxFlags, appPath],
      env: this.env,
    });
    this.process = this.app.process();
    return this.app.firstWindow();
  }

  private async serve(browser: Browser): Promise<Page> {
    const server = spawn(process.execPath, [join(root, 'dist', 'cli.cjs'), '--browser'], {
      // The language is the browser's to say.
      env: { ...this.env, LANGUAGE: 'en_US', LC_ALL: 'en_US.UTF-8' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.process = server;
    const [line] = await once(createInterface(server.stdout), 'line');
    const context = await browser.newContext({
      viewport: { width: 440, height: 860 },
      locale: this.env.LANGUAGE?.replace('_', '-'),
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const page = await context.newPage();
    await page.goto(/http:\S+/.exec(line)![0]);
    return page;
  }

  /** With `crash`, the process is killed with no chance to tidy up. */
  async stop({ crash = false } = {}): Promise<void> {
    const { process: running, app } = this;
    this.process = this.app = undefined;
    if (!running) return;
    const exited = running.exitCode === null && running.signalCode === null && once(running, 'exit');
    if (app && !crash) await app.close();
    else running.kill(crash ? 'SIGKILL' : 'SIGTERM');
    await exited;
    if (!app) await this.page.context().close();
  }

  async restart({ crash = false, env = {} as Environment } = {}): Promise<Page> {
    await this.stop({ crash });
    return this.start(env);
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.user, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Sends a command as the page would, and gives the reply as it is. */
  send(name: string, input?: unknown): Promise<Reply> {
    return this.page.evaluate(
      async (command) =>
        window.spiremate?.call(command.name, command.input) ??
        (await fetch('call', { method: 'POST', body: JSON.stringify(command) })).json(),
      { name, input },
    );
  }

  /** For setting a scene. A refusal fails the test. */
  async call<Name extends CommandName>(name: Name, input?: InputOf<Name>): Promise<OutputOf<Name>> {
    const reply = await this.send(name, input);
    if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.notice)}`);
    return reply.value as OutputOf<Name>;
  }

  state(): Promise<PanelState> {
    return this.call('panel.state');
  }

  /** Opens a tab by its label, and gives its content. */
  async tab(name: string): Promise<Locator> {
    await this.page.getByRole('tab', { name, exact: true }).click();
    return this.page.getByRole('tabpanel', { name, exact: true });
  }

  async resize(width: number, height = 860): Promise<void> {
    if (!this.app) return this.page.setViewportSize({ width, height });
    await this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]!.setContentSize(size.width, size.height),
      { width, height },
    );
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBe(width);
  }

  /** The file that `click` offers to save. */
  async download(click: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }> {
    const path = join(this.user, 'download');
    const saving = this.app
      ? this.app.evaluate(
          ({ session }, to) =>
            new Promise<string>((resolve) =>
              session.defaultSession.once('will-download', (_, item) => {
                item.setSavePath(to);
                const name = item.getFilename();
                item.once('done', () => resolve(name));
              }),
            ),
          path,
        )
      : this.page.waitForEvent('download').then(async (file) => {
          await file.saveAs(path);
          return file.suggestedFilename();
        });
    const [name] = await Promise.all([saving, click()]);
    return { name, bytes: readFileSync(path) };
  }

  clipboard(): Promise<string> {
    return this.app
      ? this.app.evaluate(({ clipboard }) => clipboard.readText())
      : this.page.evaluate(() => navigator.clipboard.readText());
  }
}
