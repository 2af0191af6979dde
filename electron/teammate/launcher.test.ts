import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FakeMod, modState } from '../../testing/fake-mod';
import { FakeSteam, put } from '../../testing/fake-steam';
import { openPanel } from '../../testing/panel';
import { tempFolder, tempHost } from '../../testing/temp-host';
import { isRunning } from '../mods/install/processes';
import { LaunchRecord } from './launch-record';
import { createTeammate } from './service';

const until = (check) => vi.waitUntil(check, { timeout: 10_000, interval: 10 });
const menu = () => modState('MAIN_MENU', ['open_character_select', 'invite_ai_teammate'], { run: null });
const lobby = (player_count = 2) =>
  modState('CHARACTER_SELECT', ['close_main_menu_submenu'], {
    run: null,
    character_select: { is_multiplayer: true, characters: [], player_count, local_ready: player_count > 1 },
  });
const errorPopup = () =>
  modState('MODAL', ['confirm_modal'], { run: null, modal: { type_name: 'NErrorPopup' } });
const gameOver = () => modState('GAME_OVER', [], { game_over: { is_victory: false } });

/** A mod, with an idle process that has these flags and stands for its game. */
async function game(state, ...flags) {
  const child = spawn('sh', ['-c', 'read line', 'game', ...flags]);
  onTestFinished(() => void child.kill());
  await once(child, 'spawn');
  const mod = await new FakeMod().listen();
  onTestFinished(() => mod.close());
  mod.health.process_id = child.pid;
  mod.state = state;
  return Object.assign(mod, { processId: child.pid! });
}

async function setUp(state = menu(), ...flags) {
  const steam = new FakeSteam(tempFolder());
  put(steam.modSettings, '{"overlayPlayMode":"coop"}');
  const own = await game(state, ...flags);
  const host = tempHost();
  const panel = openPanel(host);
  const service = createTeammate(panel.core, {
    ...panel,
    models: { forRole: () => undefined },
    machine: steam.machine,
  });
  onTestFinished(async () => {
    await service.close();
    await panel.close();
  });
  await panel.games.connect(own.url);
  const shown = () => panel.core.panel.state.teammate;
  return {
    steam,
    own,
    panel,
    shown,
    entry: () => new LaunchRecord(host.home, panel.core.panel).get().teammate,
    run: (name, input?) => service.handlers[`teammate.${name}`](input),
    reaches: (step) => until(() => shown().launch?.steps.at(-1) === step),
    sent: (action) => until(() => own.bodies('/action').some((body) => body.action === action)),
    /** The mod has a teammate in this state, in place of any earlier one. */
    launched: async (itsState, itsFlags = ['-fastmp', 'join']) => {
      const mate = await game(itsState, ...itsFlags);
      const companion = { api_port: Number(new URL(mate.url).port), process_id: mate.processId };
      Object.assign(own.health, { dual_launch_outcome: 'Succeeded', companion });
      return mate;
    },
  };
}

const notLinux = process.platform !== 'linux';

describe.skipIf(notLinux)('an invite where the mod has a teammate of its own', () => {
  it('waits for one that is still starting, starts no third game, and leaves it running on Dismiss', async () => {
    const { own, run, reaches, launched, shown } = await setUp(lobby(1));
    own.health.dual_launch_outcome = 'InProgress';
    run('invite', { practice: false });
    await reaches('modInvite');
    const mate = await launched(lobby());
    await until(() => shown().phase === 'joined');
    expect(own.bodies('/action')).toEqual([]);
    await run('dismiss');
    expect(await isRunning(mate.processId)).toBe(true);
  });

  it.each([
    [1, true],
    [9, false],
  ])('takes up one on floor %i, and waits for its start-up routine: %s', async (floor, waits) => {
    const { run, launched, shown, entry } = await setUp();
    await launched(modState('EVENT', [], { run: { floor } }));
    run('invite', { practice: false });
    await until(() => shown().phase === 'joined');
    expect(entry()?.startUp !== undefined).toBe(waits);
  });

  it.each([
    ['at game over', gameOver],
    ['on its menu', menu],
    ['on an error', errorPopup],
  ])('has one that is %s replaced', async (_, state) => {
    const { run, launched, shown, sent } = await setUp();
    await launched(state());
    run('invite', { practice: false });
    await sent('invite_ai_teammate');
    expect(shown().phase).toBe('launching');
    const next = await launched(lobby());
    await until(() => shown().phase === 'joined');
    expect(shown().companion?.processId).toBe(next.processId);
  });
});

describe.skipIf(notLinux)('a game that the panel asked the mod for', () => {
  it.each([
    ['Dismiss', ['-fastmp', 'join'], false],
    ['Dismiss, where its process id is another program’s,', [], true],
  ])('after %s and with the flags %j is left running: %s', async (_, flags, left) => {
    const { run, launched, shown, sent } = await setUp();
    run('invite', { practice: false });
    await sent('invite_ai_teammate');
    const mate = await launched(lobby(), flags);
    await until(() => shown().phase === 'joined');
    expect(shown().companion?.endsOnDismiss).toBe(!left);
    await run('dismiss');
    expect(await isRunning(mate.processId)).toBe(left);
  });

  it('is ended when it comes up after a Cancel, and only then is another asked for', async () => {
    const { own, run, launched, sent, reaches, shown } = await setUp();
    run('invite', { practice: false });
    await sent('invite_ai_teammate');
    await run('cancel');
    run('invite', { practice: false });
    await reaches('endCancelled');
    const mate = await launched(lobby());
    await until(() => own.bodies('/action').length === 2);
    expect(await isRunning(mate.processId)).toBe(false);
    await launched(lobby());
    await until(() => shown().phase === 'joined');
  });

  it('is not asked for before the player knows that it will be the Ironclad', async () => {
    const { own, panel, run, reaches } = await setUp();
    panel.core.settings.update('teammate', { character: 'SILENT' });
    run('invite', { practice: false });
    await reaches('modsCharacter');
    run('answer', { about: 'modsCharacter', yes: false });
    await reaches('quitToChoose');
    expect(own.bodies('/action')).toEqual([]);
  });

  it('is refused at once without the player’s gameplay mods, which are named before and after', async () => {
    const { steam, run, reaches, shown, sent, launched } = await setUp();
    steam.subscribe('Watcher');
    run('invite', { practice: false });
    await reaches('copyMods');
    expect(shown().launch?.question).toEqual({ about: 'copyMods', names: ['Watcher'] });
    run('answer', { about: 'copyMods', yes: false });
    await sent('invite_ai_teammate');
    await launched(errorPopup());
    await until(() => shown().phase === 'failed');
    expect(shown().notice?.message).toEqual({ key: 'teammate.refusedForMods', params: { names: 'Watcher' } });
  });
});

describe.skipIf(notLinux)('an invite over a saved run', () => {
  it.each([
    [true, 'invite_ai_teammate'],
    [false, 'continue_ai_teammate'],
  ])('asks first, and on %s sends %s', async (yes, action) => {
    const { steam, own, run, reaches, shown, sent, launched } = await setUp();
    put(steam.save, '{"players":[{"net_id":1},{"net_id":1001}],"map_point_history":[[{},{}]]}');
    run('invite', { practice: false });
    await reaches('replaceSave');
    run('answer', { about: 'copyMods', yes: true });
    expect([shown().launch?.question, own.bodies('/action')]).toMatchObject([{ save: { floor: 2 } }, []]);
    run('answer', { about: 'replaceSave', yes });
    await sent(action);
    await launched(lobby());
    await until(() => shown().phase === 'joined');
  });
});

describe.skipIf(notLinux)('an invite from a lobby', () => {
  it('starts no game beside a Steam lobby', async () => {
    const { run, reaches, entry } = await setUp(lobby(1));
    run('invite', { practice: false });
    await reaches('leaveRun');
    expect(entry()).toBeUndefined();
  });

  it.each([
    [
      'to continue a run',
      (steam) => put(steam.save, '{"players":[{"net_id":1},{"net_id":1001}]}'),
      'continue',
    ],
    ['to have the mod replace its old teammate', (_steam, launched) => launched(gameOver()), 'invite'],
  ])('leaves the one that a local game opens by itself, %s', async (_, arrange, command) => {
    const { steam, own, run, sent, launched, shown } = await setUp(lobby(1), '-fastmp', 'host_standard');
    await arrange(steam, launched);
    own.routes['/action'] = () => ({ status: 'completed', state: (own.state = menu()) });
    run(command, { practice: false });
    await sent(`${command}_ai_teammate`);
    expect(own.bodies('/action')).toMatchObject([{ action: 'close_main_menu_submenu' }, {}]);
    await launched(lobby());
    await until(() => shown().phase === 'joined');
  });

  it('starts none while the system won’t say which kind it is', async () => {
    const { own, panel, run, reaches, entry } = await setUp(lobby(1));
    const unknown = await new FakeMod().listen();
    onTestFinished(() => unknown.close());
    unknown.state = own.state;
    await panel.games.connect(unknown.url);
    run('invite', { practice: false });
    await reaches('readFlags');
    expect(entry()).toBeUndefined();
  });
});
