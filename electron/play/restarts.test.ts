import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { canPause } from '#shared/pause';
import { startModelServer } from '../../testing/model-server';
import { openPanel } from '../../testing/panel';
import { tempFolder, tempHost } from '../../testing/temp-host';
import { readState } from '../mods/adapters';
import { startPractice } from '../practice/server';

const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 5 });
const patience = { stallMs: 20_000, retryMs: [1, 1] };

/** A game in a run, outside the panel, and panels on one home that connect to it. */
async function evening() {
  const home = tempFolder();
  const game = await startPractice({ seed: 'EVENING', acts: 1 });
  onTestFinished(() => game.close());
  await game.act({ action: 'open_character_select' });
  await game.act({ action: 'embark' });
  let last;
  async function reopen() {
    await last?.close();
    const panel = (last = openPanel({ ...tempHost(home), gameAddresses: [game.url] }, { patience }));
    await panel.games.connect(game.url);
    const view = () => panel.core.panel.state.play.player;
    await until(() => view()?.snapshot);
    return { panel, view, runs: async () => (await panel.run('runs.list')).runs };
  }
  onTestFinished(() => last.close());
  return { game, reopen, ...(await reopen()) };
}

describe('the runs on disk', () => {
  it('gain none that was only looked at', async () => {
    const { panel, view, runs } = await evening();
    await until(() => view().runId);
    expect(await runs()).toEqual([]);
    await panel.run('play.instruct', { ...panel.at('player'), text: 'be careful with elites, please' });
    expect(await runs()).toMatchObject([{ id: view().runId }]);
  });

  it('get no deleted run back from a line that is said on its last screen', async () => {
    const { game, panel, view } = await evening();
    await panel.seats.need('player').start(undefined, true);
    await game.console('die');
    await until(() => view().snapshot.screen === 'gameOver');
    await panel.run('runs.delete', { id: view().runId });
    await panel.run('play.instruct', { ...panel.at('player'), text: 'well played' });
    expect(await panel.run('runs.list')).toMatchObject({ runs: [], unreadable: 0 });
  });
});

describe('after a restart of the panel', () => {
  it('a run played by hand is one run, with its Moves, its advice, its orders and Advise', async () => {
    const { game, panel, view, reopen } = await evening();
    await panel.run('play.drive', { ...panel.at('player'), as: 'advice' });
    await panel.run('play.instruct', { ...panel.at('player'), text: 'keep the potions' });
    const seat = panel.seats.need('player');
    while (view().snapshot.run.floor < 3) {
      const board = await seat.link.read();
      await until(() => view().advice);
      const [step] = view().advice.options[0].steps;
      await game.act(
        board.moves.find(({ action }) => JSON.stringify(action) === JSON.stringify(step))?.request ??
          board.moves[0].request,
      );
      await seat.link.read();
    }
    const { runId } = view();

    const next = await reopen();
    expect(next.view()).toMatchObject({ runId, driver: 'advice', orders: [{ kind: 'holdPotions' }] });
    expect(await next.runs()).toMatchObject([{ id: runId }]);
    const { decisions } = await next.panel.run('runs.open', { id: runId });
    const played = decisions.filter(({ screen }) => screen === 'combat' || screen === 'map');
    expect(played.length).toBeGreaterThan(5);
    expect(played.filter(({ byHand, advice }) => !byHand || !advice || advice.followed === false)).toEqual(
      [],
    );
    expect(played.filter(({ advice }) => advice.followed).length).toBeGreaterThanOrEqual(played.length - 1);
  });

  it('a death that nobody watched is a defeat', async () => {
    const { game, panel, reopen } = await evening();
    await panel.seats.need('player').start(undefined, true);
    await panel.close();
    await game.console('die');
    expect(readState(game.state()).snapshot.screen).toBe('gameOver');
    expect(await (await reopen()).runs()).toMatchObject([{ outcome: 'defeat' }]);
  });

  it('a paused agent is still paused, and autoplay waits for Resume', async () => {
    const { panel, reopen } = await evening();
    const seat = panel.seats.need('player');
    seat.take('agent');
    await panel.run('panel.pause');
    seat.take('autoplay');
    const next = await reopen();
    expect(next.view()).toMatchObject({ driver: 'player', resumes: 'autoplay' });
    expect(next.panel.seats.need('player').state.agentsPaused).toBe(true);
  });
});

describe('when the game', () => {
  it('closes mid-run, the panel says so, and the run goes on with its orders once it is back', async () => {
    const { game, panel, view, runs } = await evening();
    const { state } = panel.core.panel;
    panel.core.settings.update('play', { leaveFights: true });
    await panel.run('play.order', { ...panel.at('player'), order: { kind: 'holdPotions' } });
    await panel.run('play.start');
    await until(() => view().activity.for === 'player');
    const { runId } = view();
    await game.fault({ kind: 'restart', downMs: 300 });
    await until(async () => (await panel.games.look(), state.play.interrupted));
    expect(canPause(state)).toBe(true);
    await until(async () => (await panel.games.look(), view()?.snapshot));
    await game.act({ action: 'continue_run' });
    await until(() => view().driver === 'autoplay');
    expect(view()).toMatchObject({ runId, orders: [{ kind: 'holdPotions' }] });
    expect([state.play.interrupted, (await runs()).length]).toEqual([undefined, 1]);
  });

  it('restarts, Advise stays on', async () => {
    const { game, panel, view } = await evening();
    await panel.run('play.drive', { ...panel.at('player'), as: 'advice' });
    await game.fault({ kind: 'restart', downMs: 300 });
    await until(async () => (await panel.games.look(), !view()));
    await until(async () => (await panel.games.look(), view()));
    expect(view().driver).toBe('advice');
  });

  it('answers 500 for a moment, "Update the mod" goes again', async () => {
    const { game, panel, view } = await evening();
    panel.core.settings.update('play', { leaveFights: true });
    await panel.run('play.start');
    await until(() => view().activity.for === 'player');
    await game.fault({ kind: 'error', route: '/state', times: 1000 });
    await until(() => view().activity.kind === 'paused');
    await game.fault({ kind: 'clear' });
    await panel.games.look();
    await until(() => view().activity.notice.message.key === 'play.gameBack');
    expect(panel.core.panel.state.games.notices).toEqual([]);
  });

  it('starts during a practice run, the panel offers it', async () => {
    const { game, panel } = await evening();
    await panel.run('games.startPractice');
    await panel.games.look(false);
    const { connected, found } = panel.core.panel.state.games;
    expect(found.map(({ url }) => url)).toEqual([connected.url, game.url]);
  });
});

describe('a command', () => {
  it('that was made before a pause, or for another game, does nothing', async () => {
    const { panel, view } = await evening();
    const before = panel.at('player');
    panel.seats.need('player').take('autoplay');
    const whileDriven = panel.at('player');
    await panel.run('play.pause', { seat: 'player' });
    await expect(panel.run('play.resume', whileDriven)).rejects.toThrow(/out of date/);
    expect(view().resumes).toBe('autoplay');
    await panel.run('games.startPractice');
    await expect(panel.run('play.drive', { ...before, as: 'autoplay' })).rejects.toThrow(/out of date/);
  });

  it('that removes an order also keeps its words from the model', async () => {
    const { panel } = await evening();
    const server = await startModelServer();
    onTestFinished(() => server.close());
    await panel.useModel(server);
    for (const text of ['keep the potions', 'I like purple'])
      await panel.run('play.instruct', { ...panel.at('player'), text });
    await panel.run('play.dropOrder', { ...panel.at('player'), order: { kind: 'holdPotions' } });
    panel.core.settings.update('play', { ask: 'everyTurn' });
    await panel.run('play.start');
    await until(() => server.requests.some(({ decision }) => decision));
    const prompt = JSON.stringify(server.requests.find(({ decision }) => decision));
    expect(prompt).toContain('I like purple');
    expect(prompt).not.toMatch(/keep (the )?potions/);
  });

  it('to pause everything stops the arena', async () => {
    const { panel } = await evening();
    const server = await startModelServer();
    onTestFinished(() => server.close());
    const { model } = await panel.useModel(server);
    await panel.run('arena.start', { models: [model], seeds: 20 });
    expect(canPause(panel.core.panel.state)).toBe(true);
    await panel.run('panel.pause');
    await until(() => !canPause(panel.core.panel.state));
    expect(server.requests.length).toBeLessThan(20);
  });
});

it('the list of runs hears of a run as it goes', async () => {
  const { panel, runs } = await evening();
  const { state } = panel.core.panel;
  for (let step = 0; step < 2; step++) {
    const { revision } = state.runs;
    await panel.seats.need('player').start(undefined, true);
    await until(() => state.runs.revision > revision);
    expect((await runs())[0].decisions).toBeGreaterThan(step);
  }
});
