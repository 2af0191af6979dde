import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { startCli } from '../../testing/cli';
import { tempHost } from '../../testing/temp-host';
import { Panel } from '../platform/panel';
import { openSettings } from './settings-store';

async function startPanel(home: string) {
  const child = startCli(home, ['--browser'], { HOME: home });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [line] = await once(createInterface(child.stdout!), 'line');
  const call = (name: string, input: object) =>
    fetch(`${/http:\S+/.exec(line)![0]}call`, { method: 'POST', body: JSON.stringify({ name, input }) })
      .then(async (response) => ((await response.json()) as { ok: boolean }).ok)
      .catch(() => false);
  return { child, call };
}

it('loses no saved setting when it is killed at random moments while saving', async () => {
  const host = tempHost();
  openSettings(host, new Panel()).update('play', { notes: '走毒流' });
  let confirmed = 0;

  for (const ms of fc.sample(fc.integer({ min: 0, max: 60 }), { seed: 5, numRuns: 5 })) {
    const { child, call } = await startPanel(host.home);
    const saveNext = () => call('models.setBudget', { tokens: confirmed + 1 });
    expect(await saveNext()).toBe(true);
    const exited = once(child, 'exit');
    setTimeout(() => child.kill('SIGKILL'), ms);
    do confirmed++;
    while (await saveNext());
    await exited;

    const { play, models } = openSettings(host, new Panel()).get();
    expect(play.notes).toBe('走毒流');
    expect([confirmed, confirmed + 1]).toContain(models.budget.tokens);
    expect(readdirSync(host.home).filter((name) => name.includes('damaged'))).toEqual([]);
  }
}, 60_000);
