import { expect, it } from 'vitest';
import { mergeRuns } from './run-list';

const minute = (count) => Date.UTC(2026, 5, 1, 12, count);
const at = (count) => new Date(minute(count)).toISOString();
const past = (id, start, more = {}) => ({
  id,
  startedAt: at(start),
  ms: 20 * 60_000,
  writtenAt: minute(start + 20),
  seed: 'SEED',
  ascension: 2,
  floor: 10,
  party: [{ id: 'SILENT' }],
  ...more,
});
const journal = (start, more = {}) => ({
  id: 'J',
  startedAt: at(start),
  seat: 'player',
  character: 'SILENT',
  seed: 'SEED',
  floor: 5,
  ...more,
});
const merged = (one, ...files) =>
  mergeRuns([one], files).map((run) => (run.journal?.id ?? '') + (run.past?.id ?? ''));

it('lists a run that was also journalled once, with or without a seed', () => {
  expect(merged(journal(35), past('b', 30), past('a', 0))).toEqual(['Jb', 'a']);
  expect(merged(journal(5, { seed: undefined }), past('b', 30), past('a', 0))).toEqual(['b', 'Ja']);
  expect(merged(journal(500), past('a', 0, { writtenAt: minute(600) }))).toEqual(['Ja']);
});

it.each([
  ['a retry of its seed', journal(21)],
  ['another seed', journal(5, { seed: 'OTHER' })],
  ['another character', journal(5, { character: 'REGENT' })],
  ['a practice run', journal(5, { practice: true })],
  ['the teammate’s side', journal(5, { seat: 'teammate' })],
])('keeps %s apart', (_name, one) => expect(merged(one, past('a', 0))).toEqual(['J', 'a']));
