import { spawnSync } from 'node:child_process';
import { hasDisplay, runtimes } from '../e2e/runtimes';
import { hasRecordings } from '../testing/recordings';

const virtualDisplay = !hasDisplay && spawnSync('which', ['xvfb-run']).status === 0;
const electron = Boolean(runtimes.electron) && (hasDisplay || virtualDisplay);

const skipped = [
  !hasRecordings && 'the tests on recorded games, the game’s own text and a home from 0.1.0 (no ../shared)',
  !electron && 'the Electron window and the installs (its binary is not downloaded, or there is no display)',
  !runtimes.chromium && 'the panel in a browser (no Chromium or Chrome found)',
  !process.env.SPIREMATE_LLAMA_URL && 'play through a real llama.cpp server (SPIREMATE_LLAMA_URL is not set)',
].filter(Boolean);

function run(command: string): void {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.argv.includes('--skip-nothing') && skipped.length > 0) {
  console.error(`Can't run: ${skipped.join('; ')}.`);
  process.exit(1);
}

run('npm run --silent build');
run('vitest run');
const projects = [electron && '--project=electron', runtimes.chromium && '--project=chromium'].filter(
  Boolean,
);
const onDisplay = (command: string): void => run(virtualDisplay ? `xvfb-run -a ${command}` : command);
if (projects.length > 0) onDisplay(`playwright test ${projects.join(' ')}`);
if (electron && process.argv.includes('--install')) onDisplay('npm run --silent test:install');
console.log(
  skipped.length > 0 ? `Skipped:\n${skipped.map((what) => `- ${what}`).join('\n')}` : 'Nothing was skipped.',
);
