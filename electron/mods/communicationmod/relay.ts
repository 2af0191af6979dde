/** Started by the game, as `relay.cjs CHARSET`. It joins the mod's pipes to the panel. */
import { dirname } from 'node:path';
import { startRelay } from './relay-server';

const [, script = '.', charset = 'utf-8'] = process.argv;

void startRelay({
  folder: dirname(script),
  gameFolder: process.cwd(),
  charset,
  fromGame: process.stdin,
  toGame: process.stdout,
}).then((stop) => {
  process.on('exit', stop);
  process.on('SIGTERM', () => process.exit());
});
