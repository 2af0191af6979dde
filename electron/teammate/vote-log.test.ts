import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tempFolder } from '../../testing/temp-host';
import { VoteLog } from './vote-log';

const vote = (option) =>
  `[DEBUG] [EventSynchronizer] Received VotedForSharedEventOptionMessage from player 1 for option ${option} on page 0\r\n`;

it('knows the player’s last vote from whole lines, until it is spent', async () => {
  const path = join(tempFolder(), 'game.log');
  const log = new VoteLog(path);
  const after = async (text) => {
    appendFileSync(path, text);
    await log.catchUp();
    return log.eventOption;
  };
  await log.catchUp();
  expect(log.isKept).toBe(false);
  expect(await after(`[INFO] Log level for GameSync set to Debug\n[INFO] 事件\n${vote(1)}${vote(0)}`)).toBe(
    0,
  );
  expect(log.isKept).toBe(true);
  const [start, end] = vote('1|2').split('|');
  expect(await after(start)).toBe(0);
  expect(await after(end)).toBe(12);
  for (const spent of [
    'Local player voted for shared event option index 1',
    'Choosing option index 1 for shared event on page 0',
    'Beginning event EVENT.PUNCH_OFF, shared: True',
  ])
    expect(await after(`${vote(1)}[DEBUG] [EventSynchronizer] ${spent}\n`)).toBeUndefined();
});
