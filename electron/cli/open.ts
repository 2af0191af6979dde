import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { type MessageKey, t } from '#shared/text';
import { displayFlags } from '../platform/display';
import { nodeHost } from '../wiring/node-host';
import { servePanel } from './browser-server';
import { findElectron } from './open-electron';

/** A window that fails within this time never opened. */
const START_MS = 10_000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Bare `spiremate`. Resolves when the player has closed the panel. */
export async function openPanel({ browser }: { browser: boolean }, bundles: string): Promise<void> {
  const obstacle = browser ? undefined : await runWindow(bundles);
  if (browser || obstacle) await runInBrowser(bundles, obstacle);
}

/** Answers why, if there can be no window. */
async function runWindow(bundles: string): Promise<MessageKey | undefined> {
  if (!hasDisplay()) return 'window.cli.noDisplay';
  let told = false;
  const program = await findElectron(bundles, () => {
    if (!told) console.error(t('window.cli.downloading'));
    told = true;
  });
  if (!program) return 'window.cli.noElectron';

  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const started = performance.now();
  const window = spawn(program, [...flags, ...displayFlags(process.platform, env, []), join(bundles, '..')], {
    stdio: 'inherit',
    env,
  });
  for (const signal of STOP_SIGNALS) process.once(signal, () => window.kill(signal));
  const [code] = await once(window, 'exit').catch(() => [1]);
  if (code === 0 || window.killed) return undefined;
  if (performance.now() - started < START_MS) return 'window.cli.noWindow';
  process.exitCode = 1;
  return undefined;
}

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

async function runInBrowser(bundles: string, obstacle?: MessageKey): Promise<void> {
  const { createServices } = await import('../wiring/services');
  const services = createServices(nodeHost(bundles));
  const { panel, redactor } = services.core;
  panel.publish('window', { desktop: false, hotkeyFaults: {} });
  const server = await servePanel(
    bundles,
    { call: (name, input) => services.call(name, input), listen: (listener) => panel.listen(listener) },
    panel.state,
    (locale) => services.core.followLocale(locale),
  );
  redactor.hide(new URL(server.url).pathname.slice(1, -1));
  const stopped = Promise.race(STOP_SIGNALS.map((signal) => once(process, signal)));
  services.start();
  if (obstacle) console.error(t(obstacle));
  console.log(t('window.cli.serving', { url: server.url }));
  await stopped;
  server.close();
  await services.close();
}
