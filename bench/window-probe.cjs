// Loaded before an app's own main file, by `electron -r`. It prints two lines of JSON, and quits.
const { readFileSync } = require('node:fs');
const { availableParallelism } = require('node:os');
const { setTimeout: sleep } = require('node:timers/promises');
const { app } = require('electron');

const { PROBE_READY, PROBE_IDLE_MS } = process.env;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Linux splits each shared page among the processes that map it; elsewhere it is counted in each. */
function kilobytes({ pid, memory }) {
  if (process.platform !== 'linux') return memory.workingSetSize;
  return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]);
}

app.on('browser-window-created', (_, { webContents }) =>
  webContents.once('dom-ready', async () => {
    await webContents.executeJavaScript(`new Promise((drawn) => {
      const look = () => requestAnimationFrame(document.querySelector(${JSON.stringify(PROBE_READY)}) ? drawn : look);
      look();
    })`);
    console.log(JSON.stringify({ readyAt: Date.now() }));
    await sleep(Number(PROBE_IDLE_MS));
    app.getAppMetrics();
    await sleep(Number(PROBE_IDLE_MS));
    const processes = app.getAppMetrics();
    // Electron gives a share of all cores.
    const cpu = sum(processes.map(({ cpu }) => cpu.percentCPUUsage)) * availableParallelism();
    console.log(JSON.stringify({ cpu, megabytes: sum(processes.map(kilobytes)) / 1024 }));
    app.quit();
  }),
);
