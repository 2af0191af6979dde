import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../electron/mods/game';
import { nodeHost } from '../electron/wiring/node-host';
import { type Command, endProcess, startProcess } from '../electron/mods/install/processes';
import { createTeammate } from '../electron/teammate/service';
import { announcedGame, hostCommand, teammateCommand } from '../electron/teammate/start-game';
import { FakeSteam, put } from '../testing/fake-steam';
import { openPanel } from '../testing/panel';
import type { Row } from './main';
import { median, ms } from './timing';

const ROUNDS = 5;
const bundles = resolve(import.meta.dirname, '../dist');
const never = new AbortController().signal;

type Case = 'closed' | 'lobby' | 'menu';

async function soonest<Value>(look: () => Promise<Value | undefined | false>): Promise<Value> {
  for (;;) {
    const value = await look();
    if (value) return value;
    await sleep(5);
  }
}

const inLobby = (game: Game): Promise<unknown> =>
  soonest(async () => (await game.observe()).snapshot.lobby?.coop);

/** From the click until the teammate is in the lobby, with the practice game as the Steam copy. */
async function invite(from: Case, by: 'panel' | 'hand'): Promise<number> {
  const steam = new FakeSteam(mkdtempSync(join(tmpdir(), 'spiremate-bench-')));
  steam.installPractice(join(bundles, 'cli.cjs'));
  put(steam.modSettings, '{"overlayPlayMode": "coop"}');
  const env = { ...steam.machine.env, PATH: process.env.PATH, TMPDIR: tmpdir() };
  const base: Command = { file: steam.executable, args: [], cwd: dirname(steam.executable), env };
  const home = join(steam.home, 'spiremate');
  mkdirSync(home);
  const panel = openPanel({ ...nodeHost(bundles, home), gameAddresses: [] });
  const models = { forRole: () => undefined };
  const teammate = createTeammate(panel.core, { ...panel, models, machine: { ...steam.machine, env } });
  const opened: Game[] = [];
  const start = async (command: Command): Promise<Game> => {
    const processId = await startProcess(command);
    const game = await soonest(() => announcedGame(tmpdir(), processId, never));
    opened.push(game);
    return game;
  };

  async function byHand(running?: Game): Promise<unknown> {
    const host = running ?? (await start(hostCommand(base, 'new')));
    if (from !== 'menu')
      return inLobby(
        await start(
          teammateCommand(base, host, '1001', {
            modSettings: steam.modSettings,
            voteLog: join(steam.home, 'game.log'),
          }),
        ),
      );
    await host.inviteTeammate?.('new');
    return soonest(async () => ((await host.observe()).snapshot.lobby?.players ?? 0) > 1);
  }

  async function byPanel(): Promise<unknown> {
    await teammate.handlers['teammate.invite']({ practice: false });
    return soonest(async () => {
      const { phase, notice } = panel.core.panel.state.teammate;
      if (phase === 'failed') throw new Error(notice?.message.key);
      return phase === 'joined';
    });
  }

  try {
    const running =
      from === 'closed' ? undefined : await start(from === 'lobby' ? hostCommand(base, 'new') : base);
    if (by === 'hand')
      put(
        join(steam.appData, 'SlayTheSpire2/default/1001/settings.save'),
        '{"mod_settings":{"mods_enabled":true}}',
      );
    else if (running) await panel.games.connect(running.info.url);
    const clicked = performance.now();
    await (by === 'hand' ? byHand(running) : byPanel());
    return performance.now() - clicked;
  } finally {
    await teammate.close();
    await panel.close();
    for (const game of opened) game.close();
    for (const processId of steam.started()) await endProcess({ processId });
    rmSync(steam.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

export default async function bench(): Promise<Row[]> {
  const cases: [Case, string][] = [
    ['closed', 'game closed'],
    ['lobby', 'local lobby open'],
    ['menu', 'through the mod'],
  ];
  const rows: Row[] = [];
  for (const [from, name] of cases) {
    const times = { hand: [] as number[], panel: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const by of ['hand', 'panel'] as const) times[by].push(await invite(from, by));
    }
    const [hand, panel] = [median(times.hand), median(times.panel)];
    rows.push([
      `Time the panel adds to an invite, ${name}`,
      `${ms(panel - hand)} (games alone: ${ms(hand)})`,
      'under 1 s',
    ]);
  }
  return rows;
}
