import { describe, expect, it, vi } from 'vitest';

import { adapters, connectGame, readState } from './adapters';
import type { Game } from './game';
import { autospireDialect } from '../../testing/contract/autospire';
import { communicationModDialect } from '../../testing/contract/communicationmod';
import { connected, seatFor } from '../../testing/contract/harness';
import { QUICK, serveHttp } from '../../testing/contract/mock-mod';
import { sts2AgentDialect } from '../../testing/contract/sts2-agent';
import { sts2mcpDialect } from '../../testing/contract/sts2mcp';

const dialects = {
  'sts2-agent': sts2AgentDialect,
  sts2mcp: sts2mcpDialect,
  autospire: autospireDialect,
  communicationmod: communicationModDialect,
};

const never = new AbortController().signal;

const firstMove = async (game: Game) => (await game.observe()).moves[0]!;

describe.each(Object.entries(dialects))('the %s adapter', (mod, dialect) => {
  it('is the only one to recognise its mod, live and in a saved state', async () => {
    const { game, mod: server } = await connected(dialect, dialect.fight());
    expect(game.info).toMatchObject({ mod, url: server.url, practice: false });
    expect(adapters.filter((adapter) => adapter.recognises(dialect.fight()))).toHaveLength(1);
    expect(readState(dialect.fight()).moves).toEqual((await game.observe()).moves);
    if (!server.url.startsWith('http:')) return;
    const found = await connectGame(server.url);
    found.close();
    expect(found.info.mod).toBe(mod);
  });

  it('reads a fight, and offers only what is legal', async () => {
    const { game } = await connected(dialect, dialect.fight());
    const { snapshot, moves } = await game.observe();
    expect(snapshot).toMatchObject({
      screen: 'combat',
      run: { character: 'IRONCLAD', floor: 3 },
      combat: { turn: 1, player: { hp: 50, energy: 1 }, draw: { count: 2 } },
    });
    expect(snapshot.combat?.hand.map(({ id }) => id)).toEqual(['STRIKE_IRONCLAD', 'BASH']);
    expect(snapshot.combat?.enemies.filter(({ alive }) => alive)).toMatchObject([
      { id: 'CULTIST', hp: 20, intents: [{ kind: 'attack', damage: 6, hits: 2 }] },
    ]);
    expect(moves.map(({ label }) => label)).toEqual(['Strike → Cultist', 'End turn']);
  });

  it('sends a Move once, and the Seat sees its result', async () => {
    const { game, script } = await connected(dialect, dialect.fight());
    script.react = () => ((script.state = dialect.fight({ enemyHp: 14 })), 'accept');
    const { link } = seatFor(game);
    const board = await link.read();
    const result = await link.play(board.moves[0]!, board.revision, never);
    expect(script.received).toEqual([dialect.strike]);
    expect(result.status).toBe('done');
    expect(result.board.snapshot.combat?.enemies.at(-1)?.hp).toBe(14);
  });

  it.each([
    ['refuse', false],
    ['busy', true],
  ] as const)('reports the mod’s way to %s', async (reaction, busy) => {
    const { game, script } = await connected(dialect, dialect.fight());
    script.react = () => reaction;
    expect(await game.send(await firstMove(game))).toEqual({
      status: 'refused',
      reason: expect.stringMatching(/\w/),
      busy,
    });
  });

  it.each(['accept', 'silent'] as const)(
    'field fault: an action that changes nothing is not sent again (%s)',
    async (reaction) => {
      const timing = { ...QUICK };
      const { game, script } = await connected(dialect, dialect.fight(), timing);
      const send = game.send.bind(game);
      // Only the action gets a short deadline, so that a slow machine fails no read.
      game.send = (move) => {
        if (reaction === 'silent') timing.replyMs = 400;
        return send(move).finally(() => (timing.replyMs = QUICK.replyMs));
      };
      script.react = () => reaction;
      const seat = seatFor(game, { patience: { stallMs: 100, retryMs: [1, 1] } });
      void seat.start();
      await vi.waitFor(() => expect(seat.activity.kind).toBe('needsPlayer'), 4000);
      expect(script.received).toHaveLength(1);

      script.state = dialect.gameOver;
      await vi.waitFor(() => expect(seat.activity).toEqual({ kind: 'finished', outcome: 'defeat' }), 4000);
      expect(script.received).toHaveLength(1);
    },
  );

  it('does not know what became of a Move when the connection drops', async () => {
    const { game, script } = await connected(dialect, dialect.fight());
    script.react = () => 'hangUp';
    expect(await game.send(await firstMove(game))).toEqual({ status: 'unknown' });
    expect(script.received).toHaveLength(1);
  });

  it('says so when the game has closed, and sends without throwing', async () => {
    const { game, mod: server } = await connected(dialect, dialect.fight());
    const move = await firstMove(game);
    expect(await game.health?.()).toMatchObject({ autoplay: false, broken: [] });
    await server.close();
    const gone = { notice: { message: { key: 'games.unreachable' } } };
    await expect(game.observe()).rejects.toMatchObject(gone);
    await expect(game.health?.()).rejects.toMatchObject(gone);
    expect((await game.send(move)).status).not.toBe('accepted');
    expect(await server.connect()).toBeUndefined();
  });

  it('field fault: a mod that no longer fits the game is told from a closed game', async () => {
    const timing = { ...QUICK };
    const { game, script } = await connected(dialect, dialect.fight(), timing);
    script.broken = true;
    timing.replyMs = 200;
    const unfit = { notice: { message: { key: expect.stringMatching(/mismatch|unreadable/) } } };
    await vi.waitFor(() => expect(game.observe()).rejects.toMatchObject(unfit), 4000);
  });

  it('waits out the enemies’ turn', async () => {
    const { game } = await connected(dialect, dialect.fight({ enemyTurn: true }));
    expect(await game.observe()).toMatchObject({ snapshot: { waitingFor: 'game' }, moves: [] });
  });

  it('field fault: a shuffled pile leaves the screen unchanged', async () => {
    const { game, script } = await connected(dialect, dialect.fight());
    const { fingerprint } = await game.observe();
    script.state = dialect.fight({ shuffled: true });
    expect((await game.observe()).fingerprint).toBe(fingerprint);
    script.state = dialect.fight({ enemyHp: 1 });
    expect((await game.observe()).fingerprint).not.toBe(fingerprint);
  });

  it('field fault: abandoning, quitting and leaving the game-over screen are never Moves', () => {
    const requests = readState(dialect.mainMenu).moves.map(({ request }) => JSON.stringify(request));
    expect(requests.length).toBeGreaterThan(0);
    expect(requests.join()).not.toMatch(/abandon|quit/);
    expect(readState(dialect.gameOver)).toMatchObject({ snapshot: { screen: 'gameOver' }, moves: [] });
  });

  it('stops waiting for a change when told to', async () => {
    const { game } = await connected(dialect, dialect.fight(), { ...QUICK, pollMs: 60_000 });
    await game.observe();
    const stop = new AbortController();
    const waited = game.changed(stop.signal);
    stop.abort();
    await expect(waited).resolves.toBeUndefined();
  });
});

it('field fault: no adapter takes another program for its mod', async () => {
  const server = await serveHttp(() => [200, { status: 'ok', message: 'Hello' }]);
  await expect(connectGame(server.url)).rejects.toMatchObject({
    notice: { message: { key: 'games.foreign' } },
  });
  await server.close();
});
