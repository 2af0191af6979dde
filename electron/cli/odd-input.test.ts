import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runCli } from '../../testing/cli';
import { openRun } from '../../testing/practice';
import { tempFolder } from '../../testing/temp-host';

const OBEYED = /(?!\n)[\p{Cc}\u202E]/u;
const NAME = 'Evil\u001b]0;title\u0007\u001b[2J\u009b31m\u007f\u202E';

function advise(content: string, ...flags: string[]) {
  const file = join(tempFolder(), 'states.json');
  writeFileSync(file, content);
  return runCli(tempFolder(), ['advise', file, ...flags], { NODE_OPTIONS: '--max-old-space-size=256' });
}

it('prints no escape code from a name or an argument, and keeps a request’s value in JSON', async () => {
  const state = (await openRun('fight CULTISTS_NORMAL')).state() as any;
  for (const thing of [...state.combat.enemies, ...state.combat.hand]) thing.name = NAME;
  const [text, json, usage] = await Promise.all([
    advise(JSON.stringify(state)),
    advise(JSON.stringify(state), '--json'),
    runCli(tempFolder(), ['play', '--game', 'practice', '--mode', NAME]),
  ]);
  for (const { stdout, stderr } of [text, json, usage]) {
    expect(stdout + stderr).toContain('Evil');
    expect(stdout + stderr).not.toMatch(OBEYED);
  }
  expect(text.stdout).not.toContain('[2J');
  expect(JSON.parse(json.stdout).moves[0].label).toContain('\u009b');
});

it('ends with a clear message, in a small heap, on 15 MB of empty objects', async () => {
  const empties = `[${'{},'.repeat(5_000_000)}{}]`;
  const [list, state] = await Promise.all([advise(empties), advise(`{"hand": ${empties}}`)]);
  expect(list).toMatchObject({ code: 1, stderr: expect.stringContaining('10,000 entries in a row') });
  expect(state).toMatchObject({ code: 1, stdout: expect.stringContaining('more than 250,000 values') });
});

it('advises, in a small heap, on 300 cards against 30 enemies', async () => {
  const state = (await openRun('fight CULTISTS_NORMAL')).state() as any;
  const { hand, enemies } = state.combat;
  const many = (things, length) =>
    Array.from({ length }, (_, index) => ({ ...things[index % things.length], index }));
  state.combat.enemies = many(enemies, 30);
  state.combat.hand = many(hand, 300).map((card) => ({
    ...card,
    valid_target_indices: card.requires_target ? [...Array(30).keys()] : [],
  }));
  const { code, stdout } = await advise(JSON.stringify(state), '--json');
  expect(code).toBe(0);
  expect(JSON.parse(stdout).moves.length).toBeGreaterThan(1000);
});
