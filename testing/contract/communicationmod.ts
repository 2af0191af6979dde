import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { connectRelay } from '../../electron/mods/communicationmod/adapter';
import { RELAY_ADDRESS } from '../../electron/mods/communicationmod/connection';
import { startRelay } from '../../electron/mods/communicationmod/relay-server';
import { type Dialect, type MockMod, QUICK, type Script } from './mock-mod';

export const card = (id: string, name: string, more: object = {}): object => ({
  id,
  name,
  uuid: name,
  type: 'ATTACK',
  cost: 1,
  upgrades: 0,
  has_target: true,
  is_playable: true,
  ...more,
});

/** The seed is written as a number that no double can hold. */
export const runState = (screen_type: string, commands: string[], game: object = {}): object => ({
  available_commands: [...commands, 'key', 'click', 'wait', 'state'],
  ready_for_command: true,
  in_game: true,
  game_state: {
    screen_type,
    screen_state: {},
    class: 'IRONCLAD',
    seed: '-9223372036854775807',
    ascension_level: 3,
    act: 1,
    floor: 3,
    current_hp: 50,
    max_hp: 80,
    gold: 99,
    ...game,
  },
});

/** Plays the mod's end of the relay's pipes. */
export function playMod(script: Script, fromRelay: Readable, toRelay: Writable): void {
  const say = (message: unknown): void => {
    toRelay.write(`${JSON.stringify(message).replace(/"seed":"(-?\d+)"/, '"seed":$1')}\n`);
  };
  createInterface(fromRelay).on('line', (line) => {
    if (line === 'ready' || toRelay.writableEnded) return;
    if (/^(STATE|WAIT \d+)$/.test(line))
      return say(script.broken ? { available_commands: null } : script.read());
    const reaction = script.act(line);
    if (reaction === 'accept') say(script.state);
    else if (reaction === 'hangUp') toRelay.end();
    else if (reaction !== 'silent')
      say({ error: 'Invalid command: play.', ready_for_command: reaction === 'refuse' });
  });
}

async function serveRelay(script: Script): Promise<MockMod & { folder: string; toRelay: Writable }> {
  const folder = mkdtempSync(join(tmpdir(), 'spiremate-relay-'));
  const [fromGame, toGame] = [new PassThrough(), new PassThrough()];
  playMod(script, toGame, fromGame);
  const stop = await startRelay({ folder, gameFolder: folder, charset: 'utf-8', fromGame, toGame });
  return {
    folder,
    toRelay: fromGame,
    url: RELAY_ADDRESS,
    connect: (timing = QUICK) => connectRelay(folder, undefined, timing),
    async close() {
      stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export const communicationModDialect: Dialect = {
  serve: serveRelay,

  fight({ enemyHp = 20, enemyTurn = false, shuffled = false } = {}) {
    const draw = [card('Defend_R', 'Defend'), card('Anger', 'Anger')];
    const cultist = {
      id: 'Cultist',
      name: 'Cultist',
      max_hp: 20,
      block: 0,
      intent: 'ATTACK',
      move_adjusted_damage: 6,
      move_hits: 2,
    };
    const combat_state = {
      turn: 1,
      player: { current_hp: 50, max_hp: 80, block: 0, energy: 1 },
      hand: [card('Strike_R', 'Strike'), card('Bash', 'Bash', { cost: 2, is_playable: false })],
      draw_pile: shuffled ? draw.reverse() : draw,
      monsters: [
        { ...cultist, current_hp: 0, is_gone: true },
        { ...cultist, current_hp: enemyHp },
      ],
    };
    return { ...runState('NONE', ['play', 'end'], { combat_state }), ready_for_command: !enemyTurn };
  },

  strike: 'PLAY 1 1',
  mainMenu: { available_commands: ['start', 'state'], ready_for_command: true, in_game: false },
  gameOver: runState('GAME_OVER', ['proceed'], { screen_state: { score: 5, victory: false } }),
};
