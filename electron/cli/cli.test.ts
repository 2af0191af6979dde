import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runCli, startCli } from '../../testing/cli';
import { startModelServer } from '../../testing/model-server';
import { openPanel } from '../../testing/panel';
import { dice } from '../../testing/random-model';
import { tempFolder, tempHost } from '../../testing/temp-host';
import { startPractice } from '../practice/server';

async function closing(opening) {
  const thing = await opening;
  onTestFinished(() => thing.close());
  return thing;
}
const lastJson = ({ stdout }) => JSON.parse(stdout.trim().split('\n').at(-1));

it.each([
  [['play'], /--game/],
  [['plya'], /unknown command/],
  [['play', '--game', 'practice', '--max-moves', '1.5'], /whole number/],
  [['play', '--game', 'practice', '--acts', '4'], /--acts/],
  [['mcp', '--acts', '1'], /--acts needs --game practice/],
  [['arena', '--character', 'WATCHER'], /NECROBINDER/],
  [['play', '--game', 'practice', '--model', 'nobody'], /model/],
  [['play', '--game', 'practice', '--base-url', 'http://127.0.0.1:1'], /needs --model/],
  [['advise', 'missing.json'], /missing\.json/],
])('exits with 2 on wrong usage: %j', async (args, message) => {
  expect(await runCli(tempFolder(), args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

describe('play', () => {
  it('plays a practice run with a model, and reports what the server saw', async () => {
    const server = await closing(startModelServer());
    const flags = [
      '--game',
      'practice',
      '--acts',
      '1',
      '--seed',
      'CLI',
      '--base-url',
      server.url,
      '--model',
      'm',
      '--json',
    ];
    const ended = await runCli(tempFolder(), ['play', ...flags], {
      SPIREMATE_API_KEY: 'sk-from-the-variable',
    });
    expect(ended.code).toBe(0);
    expect(lastJson(ended)).toMatchObject({
      outcome: expect.stringMatching(/victory|defeat/),
      refused: 0,
      requests: server.requests.length,
      tokens: expect.any(Number),
    });
    expect(server.requests[0].headers.authorization).toBe('Bearer sk-from-the-variable');
  });

  it('stops at its budget, and gives no token count where usage is missing', async () => {
    const server = await closing(startModelServer({ usage: null }));
    const ended = await runCli(tempFolder(), [
      'play',
      '--game',
      'practice',
      '--base-url',
      server.url,
      '--model',
      'm',
      '--max-requests',
      '2',
      '--json',
    ]);
    expect([ended.code, server.requests.length]).toEqual([1, 2]);
    expect(lastJson(ended)).toMatchObject({ outcome: 'stopped', requests: 2, tokens: null });
  });

  it('ends early as finished, and opens a saved run only with --continue', async () => {
    const home = tempFolder();
    const game = await closing(startPractice());
    const play = (...flags) => runCli(home, ['play', '--game', game.url, '--json', ...flags]);
    const first = await play('--max-moves', '12');
    expect([first.code, lastJson(first).moves, game.accepted.length]).toEqual([0, 12, 12]);
    game.click('quit');
    const refused = await play();
    expect([refused.code, lastJson(refused).moves]).toEqual([1, 0]);
    expect(lastJson(await play('--continue', '--max-moves', '3')).moves).toBe(3);
  });

  it('refuses a game that the panel owns, and names it', async () => {
    const game = await closing(startPractice());
    const panel = await closing(openPanel(tempHost()));
    await panel.games.connect(game.url);
    const ended = await runCli(tempFolder(), ['play', '--game', game.url], {
      TMPDIR: tempFolder(),
      HOME: tempFolder(),
    });
    expect(ended).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`panel, process ${process.pid}`),
    });
    expect(game.accepted).toEqual([]);
  });

  it('loses no finished decision when killed, and the next process takes up the same run', async () => {
    const home = tempFolder();
    const game = await closing(startPractice({ seed: 'KILL' }));
    const roll = dice(7);
    let announced = 0;
    for (let round = 0; round < 3; round++) {
      const child = startCli(home, ['play', '--game', game.url]);
      const closed = once(child, 'close');
      let left = 2 + roll(6);
      for await (const line of createInterface(child.stderr!)) {
        if (!line.startsWith('Floor')) continue;
        announced++;
        if (--left === 0) child.kill('SIGKILL');
      }
      await closed;
    }
    const panel = await closing(openPanel(tempHost(home)));
    const { runs } = await panel.run('runs.list');
    expect(runs).toHaveLength(1);
    const { decisions } = await panel.run('runs.open', { id: runs[0].id });
    expect(decisions.filter(({ chooser }) => chooser !== 'routine').length).toBeGreaterThanOrEqual(announced);
  });
});

describe('advise', () => {
  it('reads a line of chat against the state, and advises under its orders', async () => {
    const game = await closing(startPractice({ seed: 'ADVISE' }));
    await game.act({ action: 'open_character_select' });
    await game.act({ action: 'embark' });
    const file = join(tempFolder(), 'state.json');
    writeFileSync(file, JSON.stringify(await game.console('fight CULTISTS_NORMAL')));
    const { stdout } = await runCli(tempFolder(), [
      'advise',
      file,
      '--json',
      '--say',
      'hit the damp one, use potions',
    ]);
    const { orders, ends, suggestions, options } = JSON.parse(stdout);
    expect(orders).toEqual([{ kind: 'target', enemy: expect.any(String), name: 'Damp Cultist' }]);
    expect([ends, suggestions]).toEqual([['holdPotions'], []]);
    expect(options[0].label).toContain('Damp Cultist');
  });

  it('reads a state however it was saved, and goes on after a bad one', async () => {
    const home = tempFolder();
    const game = await closing(startPractice({ seed: 'ADVISE' }));
    await game.act({ action: 'open_character_select' });
    await game.act({ action: 'embark' });
    const state = await game.console('fight CULTISTS_NORMAL');
    const advise = async (content) => {
      const file = join(tempFolder(), 'state.json');
      writeFileSync(file, content);
      return (await runCli(home, ['advise', file, '--json'])).stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    };
    const pretty = JSON.stringify(state, null, 2).replaceAll('\n', '\r\n');
    const [[clean], utf16, lines] = await Promise.all([
      advise(JSON.stringify(state)),
      advise(Buffer.from(`\uFEFF${pretty}`, 'utf16le')),
      advise(
        [
          '{"cut":',
          '',
          JSON.stringify({ state }),
          '{"not":"a state"}',
          JSON.stringify({ ok: true, data: state }),
        ].join('\r\n'),
      ),
    ]);
    expect(clean.screen).toBe('combat');
    expect(clean.moves).toContainEqual(
      expect.objectContaining({
        request: { action: 'end_turn' },
        predicted: expect.objectContaining({ hp: expect.any(Number) }),
      }),
    );
    expect(utf16).toEqual([clean]);
    expect(lines).toEqual([
      { error: expect.stringMatching(/^Line 1: /) },
      clean,
      { error: expect.stringMatching(/^Line 4: /) },
      clean,
    ]);
  });
});

it('practice prints the URL of a game that answers', async () => {
  const child = startCli(tempFolder(), ['practice']);
  onTestFinished(() => void child.kill());
  const [url] = await once(createInterface(child.stdout!), 'line');
  expect(await (await fetch(`${url}/health`)).json()).toMatchObject({ data: { practice: true } });
});

it('arena compares entrants, counts unusable replies without pausing, and keeps its results', async () => {
  const home = tempFolder();
  const server = await closing(
    startModelServer(({ body }) => (body.model === 'noise' ? { text: '???' } : {})),
  );
  const arena = (...models) =>
    runCli(home, [
      'arena',
      '--base-url',
      server.url,
      ...models.flatMap((id) => ['--model', id]),
      '--acts',
      '1',
      '--effort',
      'quick',
      '--seeds',
      '1',
      '--json',
    ]);
  await arena('first');
  const paidFor = server.requests.length;
  const ended = await arena('first', 'noise');
  expect(server.requests.slice(paidFor).every(({ body }) => body.model === 'noise')).toBe(true);
  const { standings, comparisons } = lastJson(ended);
  const named = (name) => standings.find((standing) => standing.name === name);
  expect(named('noise')).toMatchObject({
    runs: 1,
    usableReplyRate: 0,
    stepInRate: 1,
    shuffled: { stepInRate: 1 },
  });
  expect(named('first')).toMatchObject({ usableReplyRate: 1, shuffled: { firstListedRate: 1 } });
  expect(named('first').requests + named('noise').requests).toBe(server.requests.length);
  expect(named('first').shuffled.favouriteRate).toBeLessThan(0.8);
  expect(comparisons.map(({ better }) => better)).toEqual([null, null, null]);
}, 240_000);
