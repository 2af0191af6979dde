import { expect, test } from 'vitest';
import { newAlerts, type Watched } from './alerts';

const state = (driver?: string, activity?: object, teammate = {}) =>
  ({ play: driver ? { player: { driver, activity } } : {}, teammate }) as Watched;
const playing = state('autoplay', { kind: 'thinking' });
const notice = { message: { key: 'play.runLeft' } };

test('a stop that the player did not ask for is told once', () => {
  const stopped = state('player', { kind: 'paused', notice });
  expect(newAlerts(playing, stopped)).toEqual(['The game left the run, so play stopped.']);
  expect(newAlerts(stopped, stopped)).toEqual([]);
  expect(newAlerts(playing, state('player', { kind: 'finished', outcome: 'victory' }))).toEqual(['Victory']);
  expect(newAlerts(playing, state())).toEqual(['The game is no longer connected.']);
  expect(newAlerts(state(), state(undefined, undefined, { notice, agentSilent: true }))).toHaveLength(2);
});

test("the player's own pause, and quitting their own game, are not", () => {
  const paused = state('player', { kind: 'paused' });
  expect(newAlerts(playing, paused)).toEqual([]);
  expect(newAlerts(paused, state())).toEqual([]);
});
