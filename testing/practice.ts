import { onTestFinished } from 'vitest';
import type { Random } from '#engine/game/random';
import { readState } from '../electron/mods/adapters';
import { DataFolder } from '../electron/practice/coop/data-folder';
import { type Practice, type PracticeOptions, startPractice } from '../electron/practice/server';
import type { ActionRequest } from '../electron/practice/frame';
import { tempFolder } from './temp-host';

/** A mod's reply, left loose: the tests are what checks its shape. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Loose = any;

/** A practice game of one act that closes with the test. */
export async function openPractice(options: PracticeOptions = {}): Promise<Practice> {
  const practice = await startPractice({ seed: 'TEST', acts: 1, ...options });
  onTestFinished(() => practice.close());
  return practice;
}

/** The same, with a run started and these console commands given. */
export async function openRun(...commands: string[]): Promise<Practice> {
  const practice = await openPractice();
  await practice.act({ action: 'open_character_select' });
  await practice.act({ action: 'embark' });
  for (const command of commands) await practice.console(command);
  return practice;
}

export function newDataFolder(): DataFolder {
  return new DataFolder(tempFolder());
}

/** Gets, or posts a body. Gives the envelope with the HTTP status. */
export async function call({ url }: { url: string }, path: string, body?: object): Promise<Loose> {
  const response = await fetch(url + path, body && { method: 'POST', body: JSON.stringify(body) });
  return { status: response.status, ...((await response.json()) as object) };
}

export function send(game: { url: string }, action: string, more: object = {}): Promise<Loose> {
  return call(game, '/action', { action, ...more });
}

export async function stateOf(game: { url: string }): Promise<Loose> {
  return (await call(game, '/state')).data;
}

/** One of the adapter's Moves, leaving the end of the turn and throwing a potion away for last. */
export function randomMove(state: unknown, random: Random): ActionRequest | undefined {
  const moves = readState(state).moves.filter(({ action }) => action.kind !== 'discardPotion');
  const eager = moves.filter(({ action }) => action.kind !== 'endTurn');
  return random.pick(eager.length > 0 ? eager : moves)?.request as ActionRequest | undefined;
}
