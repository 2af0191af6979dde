import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { noticeText } from '#shared/notice';
import { runCli } from '../../testing/cli';
import { put } from '../../testing/fake-steam';
import { writeFirstReleaseHome } from '../../testing/first-release-home';
import { openPanel } from '../../testing/panel';
import { inlineReview } from '../../testing/inline-review';
import { asSent, madeCoopText, madeRun, putRun } from '../../testing/run-files';
import { tempFolder, tempHost } from '../../testing/temp-host';

const text = (changes = {}) => JSON.stringify(madeRun(changes), null, 2);

function panelOf(user = tempFolder(), home = tempFolder()) {
  const panel = openPanel(tempHost(home), { review: inlineReview(user) });
  onTestFinished(() => panel.close());
  return panel;
}

const judged = ({ core }) =>
  vi.waitUntil(() => core.panel.state.review.judged === core.panel.state.review.total, 30_000);

const filesOf = (folder) =>
  (readdirSync(folder, { recursive: true }) as string[]).map((name) => [
    name,
    statSync(join(folder, name)).mtimeMs,
  ]);

it('finds each run once in every profile, judges them, and changes nothing of the game’s', async () => {
  const user = tempFolder();
  const steam = join(user, '.steam/steam');
  putRun(user, '1.run', text());
  putRun(user, '1.run.backup', text({ seed: 'BACKUP' }));
  putRun(user, '2.run', madeCoopText(), 'modded/profile3');
  putRun(user, '3.run', text().slice(0, 900));
  put(join(steam, 'userdata/39734273/2868840/remote/profile1/saves/history/1.run'), text());
  putRun(
    join(steam, 'steamapps/compatdata/2868840/pfx/drive_c/users/steamuser/AppData/Roaming'),
    '4.run',
    text({ seed: 'PROTON', win: true, start_time: 1_790_000_000 }),
  );
  const before = filesOf(user);
  const panel = panelOf(user);
  expect(await panel.run('review.count')).toBe(4);
  const { runs, problems } = await panel.run('review.list');
  expect(runs.map(({ seed, own }) => [seed, own])).toEqual([
    ['PROTON', 0],
    ['MADE', 0],
    ['COOP', 1],
  ]);
  expect(problems).toMatchObject([{ file: '3.run', notice: { message: { key: 'review.file.cutOff' } } }]);
  await judged(panel);
  expect(await panel.run('review.statistics', { coop: false })).toMatchObject({
    runs: 2,
    wins: 1,
    killers: [{ deaths: 1, met: 2 }],
  });
  const coop = await panel.run('review.open', { id: runs[2].id });
  expect(coop.floors[1].hpLost).toBe(76);
  expect(JSON.stringify([runs, problems, coop])).not.toContain('765611');
  await expect(panel.run('review.remove', { id: runs[0].id })).rejects.toThrow(/only reads/);
  expect(filesOf(user)).toEqual(before);
});

it('imports a run once however it was saved, names each fault, and keeps it until it is removed', async () => {
  const [user, home] = [tempFolder(), tempFolder()];
  const files = [
    asSent('a.run', text()),
    asSent('notepad.run', Buffer.from(`\uFEFF${text().replaceAll('\n', '\r\n')}`, 'utf16le')),
    asSent('zeros.run', Buffer.alloc(900)),
    asSent('page.run', '<html>'),
    asSent('large.run', ' '.repeat(4_000_001)),
  ];
  const first = await panelOf(user, home).run('review.import', { files });
  expect(first).toMatchObject({ added: 1, known: 1 });
  expect(first.problems.map(({ notice }) => noticeText(notice))).toEqual([
    'The file is empty.',
    'This is not valid JSON.',
    'The file is over the limit of 4 MB.',
  ]);
  const panel = panelOf(user, home);
  expect(await panel.run('review.import', { files })).toMatchObject({ added: 0, known: 2 });
  const { runs } = await panel.run('review.list');
  await panel.run('review.remove', { id: runs[0].id });
  expect((await panel.run('review.list')).runs).toEqual([]);
});

it('keeps its work for the next start, and does it again if the cache is damaged or of another version', async () => {
  const [user, home] = [tempFolder(), tempFolder()];
  putRun(user, '1.run', text());
  const cache = join(home, 'history/cache.jsonl');
  async function judgedAtStart() {
    const panel = panelOf(user, home);
    const published = vi.spyOn(panel.core.panel, 'publish');
    await panel.run('review.list');
    await judged(panel);
    return published.mock.calls.find(([part]) => part === 'review')[1].judged;
  }
  expect([await judgedAtStart(), await judgedAtStart()]).toEqual([0, 1]);
  for (const [from, to] of [
    ['"version":1', '"version":2'],
    ['"picks"', '"pocks"'],
  ]) {
    writeFileSync(cache, readFileSync(cache, 'utf8').replace(from, to));
    expect(await judgedAtStart()).toBe(0);
  }
});

it('reviews the journals of 0.1.0', async () => {
  const home = tempFolder();
  writeFirstReleaseHome(home);
  const panel = panelOf(tempFolder(), home);
  const { runs } = await panel.run('runs.list');
  expect(runs).not.toEqual([]);
  for (const { id, outcome = 'unfinished' } of runs)
    expect(await panel.run('review.journal', { id, fights: true })).toMatchObject({ outcome });
});

it('prints a line for each file of a folder, journals included, with no Steam id', async () => {
  const folder = tempFolder();
  putRun(folder, '1.run', madeCoopText());
  putRun(folder, '2.run', '');
  put(
    join(folder, 'runs/one/journal.jsonl'),
    '{"type":"run","version":1,"character":"REGENT"}\n{"type":"end","outcome":"victory","floor":9}\n',
  );
  mkdirSync(join(folder, 'empty'));
  const review = (...args) => runCli(tempFolder(), ['review', ...args]);
  const [all, none] = await Promise.all([review(folder, '--json'), review(join(folder, 'empty'))]);
  const lines = all.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject([
    { file: '1.run', character: 'IRONCLAD', ascension: 1, outcome: 'defeat', floor: 4 },
    { file: '2.run', error: 'The file is empty.' },
    { file: 'one/journal.jsonl', character: 'REGENT', outcome: 'victory', floor: 9 },
  ]);
  const { favourite, ...reward } = lines[0].choices.find(({ kind }) => kind === 'card');
  expect(reward).toEqual({
    floor: 2,
    kind: 'card',
    offered: ['ANGER', 'INFLAME', 'SHRUG_IT_OFF'],
    taken: 'ANGER',
  });
  expect([...reward.offered, null]).toContain(favourite);
  expect([all.code, none.code, all.stdout.includes('765611')]).toEqual([0, 2, false]);
}, 60_000);
