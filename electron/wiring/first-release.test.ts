import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { writeFirstReleaseHome } from '../../testing/first-release-home';
import { openPanel } from '../../testing/panel';
import { openPractice } from '../../testing/practice';
import { tempFolder, tempHost } from '../../testing/temp-host';
import { readState } from '../mods/adapters';
import { DataFolder } from '../practice/coop/data-folder';

const released = resolve(import.meta.dirname, '../../../shared/released/0.1.0-home.tar.gz');

/** The player's side of the practice co-op save, once both games have loaded it. */
async function loadCoopSave(home) {
  const dataFolder = new DataFolder(join(home, 'practice'));
  const host = await openPractice({ dataFolder, fastmp: 'host' });
  host.click('load');
  const guest = await openPractice({ dataFolder, fastmp: 'join', clientId: '1001' });
  for (const game of [guest, host]) {
    await vi.waitUntil(() => game.state().available_actions.includes('embark'), 20_000);
    await game.act({ action: 'embark' });
  }
  return vi.waitUntil(() => readState(host.state()).snapshot.run, 20_000);
}

async function contentsOf(home) {
  const panel = openPanel(tempHost(home));
  onTestFinished(() => panel.close());
  const { state } = panel.core.panel;
  const { runs, unreadable } = await panel.run('runs.list');
  const details = [];
  for (const { id } of runs) details.push(await panel.run('runs.open', { id }));
  const oldest = details.at(-1);
  await panel.run('teammate.refresh');
  const { seed, gold } = await loadCoopSave(home);
  expect([state.notices, unreadable, 'path' in state.teammate.files.practice.save]).toEqual([[], 0, true]);
  expect(details.map(({ decisions }) => decisions.length)).toEqual(runs.map(({ decisions }) => decisions));
  expect((await panel.run('runs.decision', { id: oldest.summary.id, number: 1 })).snapshot.run).toBeDefined();
  return {
    model: state.models.inUse.play,
    key: Object.values(state.models.keys)[0].ending,
    budget: [state.settings.models.budget.requests, state.settings.models.budget.dollars],
    spent: state.models.spent.requests,
    notes: state.settings.play.notes,
    outcomes: runs.map(({ outcome }) => outcome),
    runChat: oldest.chat[0].text,
    chats: (await panel.run('chat.list')).length,
    arena: (await panel.run('arena.report')).flatMap(({ standings }) => standings).length,
    coop: [seed, gold],
  };
}

it('opens a home from 0.1.0 whole', async () => {
  const home = tempFolder();
  writeFirstReleaseHome(home);
  expect(await contentsOf(home)).toEqual({
    model: 'small',
    key: 'wxyz',
    budget: [77, 2],
    spent: 12,
    notes: 'Take shivs.',
    outcomes: ['defeat'],
    runChat: 'Is this elite safe?',
    chats: 2,
    arena: 1,
    coop: ['OLDCOOP', 140],
  });
});

it.skipIf(!existsSync(released))('opens the home that 0.1.0 itself wrote', async () => {
  const folder = tempFolder();
  execFileSync('tar', ['xzf', released, '-C', folder]);
  expect(await contentsOf(join(folder, 'home'))).toEqual({
    model: 'mock',
    key: 'cdef',
    budget: [1234, 5],
    spent: 104,
    notes: 'Go for Strength.',
    outcomes: [undefined, undefined, 'victory'],
    runChat: 'Should I block this turn?',
    chats: 2,
    arena: 2,
    coop: ['5A8DA31F', 265],
  });
});
