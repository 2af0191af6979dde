import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const STALL_MS = 20_000;

function bytesIn(folder: string): number {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' }).reduce(
      (sum, name) => sum + statSync(join(folder, name)).size,
      0,
    );
  } catch {
    // A file was moved while it was counted.
    return 0;
  }
}

/**
 * Runs Electron's installer, which on a silent network would wait for minutes. It downloads into the
 * temporary folder that it is given and unpacks into `dist`, so it has stalled when neither grows.
 */
async function download(folder: string, onProgress: () => void, stallMs: number): Promise<boolean> {
  const scratch = mkdtempSync(join(tmpdir(), 'spiremate-electron-'));
  const installer = spawn(process.execPath, [join(folder, 'install.js')], {
    stdio: 'ignore',
    // Without the first of these it ignores HTTPS_PROXY.
    env: { ELECTRON_GET_USE_PROXY: '1', ...process.env, TMPDIR: scratch, TEMP: scratch },
  });
  let bytes = 0;
  const deadline = setTimeout(() => installer.kill('SIGKILL'), stallMs);
  const watch = setInterval(() => {
    const now = bytesIn(scratch) + bytesIn(join(folder, 'dist'));
    if (now === bytes) return;
    bytes = now;
    deadline.refresh();
    if (bytes > 100_000) onProgress();
  }, stallMs / 20);
  try {
    const [code] = await once(installer, 'exit');
    return code === 0;
  } finally {
    clearTimeout(deadline);
    clearInterval(watch);
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The path of Electron's program, downloaded if need be, for the package whose bundles these are. */
export async function findElectron(
  bundles: string,
  onProgress: () => void,
  stallMs = STALL_MS,
): Promise<string | undefined> {
  try {
    const load = createRequire(join(bundles, 'cli.cjs'));
    const folder = dirname(load.resolve('electron'));
    // Loading the package starts a download of its own unless one of these holds.
    const installed =
      process.env.ELECTRON_OVERRIDE_DIST_PATH ||
      ['path.txt', 'dist'].every((name) => existsSync(join(folder, name)));
    if (!installed && !(await download(folder, onProgress, stallMs))) return undefined;
    const program = load('electron') as string;
    return existsSync(program) ? program : undefined;
  } catch {
    return undefined;
  }
}
