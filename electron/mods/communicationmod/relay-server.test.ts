import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { PassThrough } from 'node:stream';
import { expect, it, onTestFinished } from 'vitest';
import { tempFolder } from '../../../testing/temp-host';
import { RelayLink } from './link';
import { startRelay } from './relay-server';
import { rendezvousFile } from './rendezvous';

async function start(charset = 'utf-8') {
  const folder = tempFolder();
  const [fromGame, toGame] = [new PassThrough(), new PassThrough({ encoding: 'utf8' })];
  onTestFinished(await startRelay({ folder, gameFolder: folder, charset, fromGame, toGame }));
  const file = rendezvousFile(folder);
  const open = async () => (await RelayLink.open(folder, 3000))!;
  return { file, fromGame, toGame, open, ...JSON.parse(readFileSync(file, 'utf8')) };
}

it('greets the game, and passes its lines to every client in the game’s charset', async () => {
  const { fromGame, toGame, open } = await start('gbk');
  expect(toGame.read()).toBe('ready\n');
  const lines = Promise.all([await open(), await open()].map((link) => link.next(3000)));
  for (const byte of [0xb4, 0xf2, 0xbb, 0xf7, 0x0a]) fromGame.write(Buffer.of(byte));
  expect(await lines).toEqual(['打击', '打击']);
});

it('passes on nothing from a client without the token, such as a web page, or past the length limit', async () => {
  const { port, token, toGame, file } = await start();
  for (const text of [
    'POST / HTTP/1.1\r\n\r\nEND\n',
    `${'0'.repeat(64)}\nEND\n`,
    `${token}\n${'A'.repeat(500)}`,
  ]) {
    const socket = connect(port, '127.0.0.1').resume();
    socket.on('error', () => {}).write(text);
    await once(socket, 'close');
  }
  expect(toGame.read()).toBe('ready\n');
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0);
});

it('stops, and removes its file, when the game closes', async () => {
  const { fromGame, file, open } = await start();
  const link = await open();
  fromGame.end();
  await link.next(3000);
  expect([link.closed, existsSync(file)]).toEqual([true, false]);
});
