import { lstatSync, mkdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { Problem } from '#shared/notice';

/**
 * Where this user's processes find each other's game locks and sockets. No environment variable has a say,
 * since MCP clients pass few of them on: `userInfo` asks the system, where `tmpdir` and `homedir` don't.
 */
export function meetingFolder(): string {
  const user = process.getuid?.();
  const folder =
    user === undefined
      ? join(userInfo().homedir, 'AppData', 'Local', 'Spiremate', 'locks')
      : `/tmp/spiremate-${user}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (user !== undefined && lstatSync(folder).uid !== user)
    throw new Problem({ message: { key: 'core.foreignFolder', params: { folder } } });
  return folder;
}
