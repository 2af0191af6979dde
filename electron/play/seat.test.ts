import { describe, expect, it, vi } from 'vitest';
import { Problem } from '#shared/notice';
import { ScriptedGame } from '../../testing/scripted-game';
import {
  afterMoreReads,
  foe,
  modelThat,
  needsPlayer,
  neverAnswers,
  plannerOf,
  showDefeat,
  showEvent,
  showFight,
  sit,
  strike,
} from '../../testing/seats';
import { SeatWindow } from './seat-window';

describe('stalls', () => {
  it.each([
    ['answers ok and nothing changes', 'accepted'],
    ['times out', 'unknown'],
  ])(
    'field fault: an action %s, so it is not sent again and play goes on after a click',
    async (_how, status) => {
      const game = showEvent(new ScriptedGame());
      game.onMove = () => ({ status });
      const seat = sit(game);
      const stopped = seat.start();
      await needsPlayer(seat, 'play.noEffect');
      expect(game.sent).toHaveLength(1);
      showDefeat(game);
      expect(await stopped).toEqual({ kind: 'finished', outcome: 'defeat' });
    },
  );

  it("does not take a partner's play for the answer to its own Move", async () => {
    const partners = [{ key: 'p', name: 'Player', hp: 50, maxHp: 80, block: 0, alive: true }];
    const game = showFight(new ScriptedGame(), { hand: [strike('s')], enemies: [foe('x', 30)], partners });
    game.onMove = () => {
      showFight(game, { hand: [strike('s')], enemies: [foe('x', 30 - game.sent.length)], partners });
      return { status: 'unknown' };
    };
    const seat = sit(game);
    void seat.start();
    await needsPlayer(seat, 'play.noEffect');
    expect(game.sent).toHaveLength(1);
  });

  it('does not resend after Pause and Resume while a Move is unanswered', async () => {
    const game = showEvent(new ScriptedGame());
    const seat = sit(game, { patience: { stallMs: 60_000, retryMs: [] } });
    void seat.start();
    await vi.waitFor(() => expect(game.sent).toHaveLength(1));
    seat.pause();
    void seat.start();
    await afterMoreReads(game);
    expect(game.sent).toHaveLength(1);
  });

  it.each([
    [
      'the only action is discarding a potion',
      { screen: 'transition' },
      [{ kind: 'discardPotion', potion: 'P' }],
      'play.stalled',
    ],
    ['an unknown screen has no actions', { screen: 'unknown' }, [], 'play.unknownScreen'],
    ['the pause menu is open', { screen: 'playerMenu', waitingFor: 'player' }, [], 'play.playerMenu'],
  ])(
    'field fault: %s, so nothing is sent or spent and the player is asked',
    async (_what, snapshot: any, actions: any, key) => {
      const game = new ScriptedGame().show(snapshot, actions);
      const model = modelThat(() => ({ choice: 1 }));
      const seat = sit(game, { model });
      void seat.start();
      await needsPlayer(seat, key);
      expect(game.sent).toEqual([]);
      expect(model.choose).not.toHaveBeenCalled();
    },
  );

  it('field fault: a slow human in co-op is not a stall', async () => {
    const game = new ScriptedGame().show({ screen: 'combat', waitingFor: 'partner' });
    const seat = sit(game);
    void seat.start();
    await vi.waitUntil(() => seat.link.stalled);
    await afterMoreReads(game);
    expect(seat.activity).toEqual({ kind: 'waiting', for: 'partner' });
  });

  it('field fault: a listed option is refused, and is dropped for that state', async () => {
    const game = showEvent(new ScriptedGame());
    game.onMove = () => (game.sent.length === 1 ? { status: 'refused', reason: 'no' } : showDefeat(game));
    await sit(game).start();
    expect(new Set(game.sent.map(({ option }) => option))).toEqual(new Set(['A', 'B']));
  });

  it('backs off from a busy game for as long as from a still one, and Resume tries the Move again', async () => {
    const game = showEvent(new ScriptedGame());
    const busy = { status: 'refused', reason: 'action_in_flight', busy: true } as const;
    game.onMove = () => (game.sent.length <= 6 ? busy : showDefeat(game));
    const patience = { stallMs: 40, retryMs: [] };
    const seat = sit(game, { patience });
    expect(await seat.start()).toMatchObject({
      notice: { message: { key: 'play.gameBusy' }, next: 'resume' },
    });
    patience.stallMs = 60_000;
    expect(await seat.start()).toEqual({ kind: 'finished', outcome: 'defeat' });
    expect(new Set(game.sent.map(({ option }) => option)).size).toBe(1);
  });

  it('asks before it leaves behind what the game refused, and leaves once told to', async () => {
    const rewards = [{ key: 'gold', kind: 'gold' as const, name: '400 Gold' }];
    const game = new ScriptedGame().show({ screen: 'rewards', rewards }, [
      { kind: 'claimReward', reward: 'gold' },
      { kind: 'proceed' },
    ]);
    game.onMove = ({ kind }) => (kind === 'proceed' ? showDefeat(game) : { status: 'refused', reason: 'no' });
    const seat = sit(game);
    void seat.start();
    await needsPlayer(seat, 'play.refusedBeforeExit');
    seat.pause();
    const stopped = seat.start();
    await needsPlayer(seat, 'play.refusedBeforeExit');
    seat.resume();
    await stopped;
    expect(game.sent.map(({ kind }) => kind)).toEqual(['claimReward', 'claimReward', 'proceed']);
  });

  it('stops with a notice in a fight that goes nowhere', async () => {
    const show = (game) => showFight(game, { hand: [], enemies: [foe('x', 30)], turn: game.sent.length + 1 });
    const game = show(new ScriptedGame());
    game.onMove = () => void show(game);
    const seat = sit(game, { planner: plannerOf([{ label: 'End', steps: [{ kind: 'endTurn' }] }], true) });
    expect(await seat.start()).toMatchObject({
      notice: { message: { key: 'play.stalemate' }, next: 'resume' },
    });
    expect(game.sent).toHaveLength(25);
  });

  it('stops going in circles', async () => {
    const game = showEvent(new ScriptedGame());
    game.onMove = () => void showEvent(game, { gold: game.sent.length % 2 });
    const seat = sit(game);
    void seat.start();
    await needsPlayer(seat, 'play.circling');
    expect(game.sent.length).toBeLessThan(20);
  });

  it('field fault: reads keep failing, so play stops with the cause and spends nothing', async () => {
    const game = showEvent(new ScriptedGame());
    game.failure = new Problem({ message: { key: 'games.unreadable' } });
    const model = modelThat(() => ({ choice: 1 }));
    expect(await sit(game, { model }).start()).toMatchObject({
      notice: { message: { key: 'games.unreadable' } },
    });
    expect(model.choose).not.toHaveBeenCalled();
  });
});

describe('the run', () => {
  it("field fault: stops at the run's end and leaves that screen to the player", async () => {
    const game = new ScriptedGame();
    showDefeat(game);
    const seat = sit(game);
    expect(await seat.start()).toEqual({ kind: 'finished', outcome: 'defeat' });
    expect(await seat.start({})).toMatchObject({ notice: { message: { key: 'play.leaveGameOver' } } });
    expect(game.sent).toEqual([]);
  });

  it.each([{ seed: 'OTHER' }, { floor: 1 }, { character: 'SILENT' }])(
    'sends nothing into another run: %o',
    async (other) => {
      const game = showEvent(new ScriptedGame());
      const model = modelThat(async () => {
        showEvent(game, other);
        return { choice: 1 };
      });
      expect(await sit(game, { model }).start()).toMatchObject({
        notice: { message: { key: 'play.runLeft' } },
      });
      expect(game.sent).toEqual([]);
    },
  );

  it('does not take a dialog over the game-over screen for a new run', async () => {
    const game = showEvent(new ScriptedGame());
    const seat = sit(game);
    await seat.link.read();
    const { id } = seat.journal!;
    showDefeat(game);
    await seat.link.read();
    game.show({ screen: 'modal' });
    await seat.link.read();
    expect(seat.journal?.id).toBe(id);
  });

  it('never starts a run over a saved one, and opens that only when asked', async () => {
    const game = new ScriptedGame().show({ screen: 'menu' }, [
      { kind: 'continueRun' },
      { kind: 'newRun', mode: 'standard' },
    ]);
    game.onMove = () => void showEvent(game);
    const seat = sit(game, { stopWhenStuck: true });
    expect(await seat.start({})).toMatchObject({ notice: { message: { key: 'play.savedRun' } } });
    expect(game.sent).toEqual([]);
    await seat.start({ continue: true });
    expect(game.sent[0]).toEqual({ kind: 'continueRun' });
  });

  it('opens each of two card rewards once, and remembers a fight once', async () => {
    const game = showFight(new ScriptedGame(), { hand: [strike('s')], enemies: [foe('x', 6)] });
    let rows = ['card', 'card#2'];
    game.onMove = ({ kind }) => {
      if (kind === 'proceed') return showDefeat(game);
      if (kind === 'claimReward')
        return void game.show({ screen: 'cardReward', cards: [strike('new')] }, [
          { kind: 'takeCard', card: 'new' },
        ]);
      if (kind === 'takeCard') rows = rows.slice(0, -1);
      const rewards = rows.map((key) => ({ key, kind: 'card', name: 'Card' }));
      game.show({ screen: 'rewards', rewards }, [
        ...rows.map((reward) => ({ kind: 'claimReward', reward })),
        { kind: 'proceed' },
      ]);
    };
    const seat = sit(game);
    await seat.start();
    expect(game.sent.filter(({ kind }) => kind === 'takeCard')).toHaveLength(2);
    expect(seat.journal.memory.fights).toHaveLength(1);
  });

  it("never acts while the mod's own autoplay runs", async () => {
    const game = showEvent(new ScriptedGame());
    game.modAutoplay = { running: async () => true, pause: vi.fn() };
    const model = modelThat(() => ({ choice: 1 }));
    expect(await sit(game, { model }).start()).toMatchObject({ notice: { next: 'pauseModAutoplay' } });
    expect(game.sent).toEqual([]);
    expect(model.choose).not.toHaveBeenCalled();
  });

  it('has one owner and one driver', async () => {
    const game = showEvent(new ScriptedGame());
    const [first, second] = [sit(game), sit(game)];
    first.take('agent');
    expect(() => first.start()).toThrow(/outside agent/);
    expect(() => second.start()).toThrow(new RegExp(`test, process ${process.pid}`));
    await first.close();
    expect(() => second.own()).not.toThrow();
  });
});

describe('lines', () => {
  function fightThatReacts(state, react = (_next) => {}) {
    const game = showFight(new ScriptedGame(), state);
    game.onMove = ({ kind, card, target }) => {
      if (kind === 'endTurn') return showDefeat(game);
      const played = state.hand.find(({ key }) => key === card);
      const enemies = state.enemies.map((enemy) =>
        enemy.key === target ? { ...enemy, hp: enemy.hp - 6 } : enemy,
      );
      state = {
        hand: state.hand.filter((other) => other !== played),
        enemies: enemies.filter(({ hp }) => hp > 0),
        energy: state.energy - played.cost,
      };
      react(state);
      showFight(game, state);
    };
    return game;
  }

  it("field fault: finds each step's card and target again after indices shift", async () => {
    const game = fightThatReacts({
      hand: [strike('s'), strike('s')],
      enemies: [foe('left', 6), foe('right', 30)],
      energy: 2,
    });
    const seat = sit(game);
    await seat.start();
    expect(game.sent.map(({ kind, target }) => String(target ?? kind)).sort()).toEqual([
      'endTurn',
      'left',
      'right',
    ]);
    expect(seat.journal.records).toHaveLength(1);
  });

  it('field fault: only the first attack was free, so the stale plan is dropped and the turn still ends', async () => {
    const game = fightThatReacts(
      { hand: [strike('a', 0), strike('b', 0)], enemies: [foe('x', 30)], energy: 0 },
      (next) => {
        next.hand = next.hand.map(({ key }) => strike(key, 1));
      },
    );
    await sit(game).start();
    expect(game.sent.map(({ kind }) => kind)).toEqual(['playCard', 'endTurn']);
  });

  it('plans again after a missed prediction, and journals it', async () => {
    const game = fightThatReacts(
      { hand: [strike('s'), strike('s')], enemies: [foe('x', 30)], energy: 2 },
      (next) => {
        if (next.hand.length === 1) next.enemies[0].hp -= 1;
      },
    );
    const seat = sit(game);
    await seat.start();
    expect(seat.journal.records[0].moves).toMatchObject([
      { predicted: { enemyHp: [24] }, actual: { enemyHp: [23] } },
    ]);
    expect(seat.evidence.missed).toHaveLength(1);
    expect(game.sent).toHaveLength(3);
  });

  it('leaves fights to the player when told to', async () => {
    const game = showFight(new ScriptedGame(), { hand: [strike('s')], enemies: [foe('x', 30)] });
    const seat = sit(game, { settings: { leaveFights: true } });
    void seat.start();
    await vi.waitFor(() => expect(seat.activity).toEqual({ kind: 'waiting', for: 'player' }));
    expect(game.sent).toEqual([]);
  });
});

describe('a click', () => {
  it('stops between two cards when autoplay takes over', async () => {
    const state = { hand: [strike('a'), strike('a')], enemies: [foe('x', 30)], energy: 2 };
    const game = showFight(new ScriptedGame(), state);
    const seat = sit(game, { patience: { stallMs: 60_000, retryMs: [] } });
    const window = new SeatWindow(seat);
    seat.advise();
    await vi.waitUntil(() => window.view().advice, 5000);
    const clicked = window.choose(window.view().revision, 'options', 0);
    await vi.waitUntil(() => game.sent.length === 1);
    const stopped = seat.start();
    game.onMove = () => showDefeat(game);
    showFight(game, { hand: [strike('a')], enemies: [foe('x', 24)], energy: 1 });
    expect((await clicked)?.moves).toHaveLength(1);
    expect(await stopped).toEqual({ kind: 'finished', outcome: 'defeat' });
  });

  it('is sent after an earlier one came to nothing', async () => {
    const game = showEvent(new ScriptedGame());
    const seat = sit(game);
    const window = new SeatWindow(seat);
    await seat.link.read();
    await window.choose(window.view().revision, 'moves', 0);
    await window.choose(window.view().revision, 'moves', 1);
    expect(game.sent.map(({ option }) => option)).toEqual(['A', 'B']);
  });

  it('is played once, however often it arrives', async () => {
    const game = showEvent(new ScriptedGame());
    game.onMove = () => void showEvent(game, { gold: game.sent.length });
    const window = new SeatWindow(sit(game));
    await window.seat.link.read();
    const { revision } = window.view();
    await window.choose(revision, 'moves', 0);
    await expect(window.choose(revision, 'moves', 0)).rejects.toThrow(/board changed/);
    expect(game.sent).toHaveLength(1);
  });

  it('on Embark stands when the teammate changes the lobby before or while it arrives', async () => {
    const show = (game, players) =>
      game.show({ screen: 'lobby', lobby: { coop: true, characters: [], players } }, [
        ...(players > 1 ? [{ kind: 'ascension', change: 1 }] : []),
        { kind: 'embark' },
      ]);
    const game = show(new ScriptedGame(), 1);
    game.onMove = () => void showEvent(game);
    const window = new SeatWindow(sit(game));
    await window.seat.link.read();
    const { revision } = window.view();
    game.modAutoplay = { running: () => window.seat.link.read(void show(game, 2)).then(() => false) };
    await window.choose(revision, 'moves', 0);
    expect(game.sent).toEqual([{ kind: 'embark' }]);
  });

  it('is not sent in co-op once the partner has changed the board, however new the last read', async () => {
    const state = { hand: [strike('s')], enemies: [foe('x', 6), foe('y', 30)], partners: [{ key: '1' }] };
    const game = showFight(new ScriptedGame(), state);
    const seat = sit(game);
    const board = await seat.link.read();
    showFight(game, { ...state, enemies: [foe('y', 30)] });
    const { status } = await seat.link.play(board.moves[0]!, board.revision, new AbortController().signal);
    expect([status, game.sent]).toEqual(['stale', []]);
  });
});

describe('the model', () => {
  const line = (option, outcome = {}) => ({
    label: option,
    steps: [{ kind: 'eventOption', option }],
    outcome: { hpLost: 0, kills: 0, certain: true, dies: false, ...outcome },
  });

  it.each([
    [{ hpLost: 40 }, 'B', 'model'],
    [{ dies: true, certain: false }, 'B', 'model'],
    [{ dies: true }, 'A', 'fallback'],
  ])('field fault: is overruled only to avoid certain death: %o', async (outcome, option, chooser) => {
    const game = showEvent(new ScriptedGame());
    game.onMove = () => showDefeat(game);
    const seat = sit(game, {
      model: modelThat(() => ({ choice: 2 })),
      planner: plannerOf([line('A'), line('B', outcome)]),
    });
    await seat.start();
    expect(game.sent).toEqual([{ kind: 'eventOption', option }]);
    expect(seat.journal.records[0].chooser).toBe(chooser);
  });

  it("pauses after three unusable decisions in a row, each played as the tactician's", async () => {
    const game = showEvent(new ScriptedGame());
    game.onMove = () => void showEvent(game, { gold: game.sent.length });
    const seat = sit(game, { model: modelThat(() => ({ unusableReplies: 2 })) });
    expect(await seat.start()).toMatchObject({ notice: { message: { key: 'play.tooManyUnusable' } } });
    expect(seat.journal.records.map(({ chooser }) => chooser)).toEqual(['fallback', 'fallback', 'fallback']);
  });

  it('is cancelled by Pause, and its request still counts', async () => {
    const game = showEvent(new ScriptedGame());
    const model = modelThat(neverAnswers);
    const seat = sit(game, { model });
    const stopped = seat.start();
    await vi.waitFor(() => expect(model.choose).toHaveBeenCalled());
    seat.pause();
    expect(new SeatWindow(seat).view()).toMatchObject({
      driver: 'player',
      activity: { kind: 'paused' },
      usage: { requests: 1 },
    });
    expect(model.choose.mock.calls[0][1].signal.aborted).toBe(true);
    await stopped;
    expect(game.sent).toEqual([]);
  });

  it("gives way to the tactician past a teammate's deadline", async () => {
    const game = showEvent(new ScriptedGame());
    game.onMove = () => showDefeat(game);
    const coop = { partner: () => undefined, rule: () => undefined, thinkingMs: () => 10 };
    const seat = sit(game, { model: modelThat(neverAnswers), coop });
    await seat.start();
    expect(seat.journal.records).toMatchObject([{ chooser: 'fallback' }]);
  });

  it('is not asked again because the game was busy as it answered', async () => {
    const game = showEvent(new ScriptedGame());
    game.onMove = () => showDefeat(game);
    const model = modelThat(() => {
      if (model.choose.mock.calls.length === 1) game.show({ screen: 'event', waitingFor: 'partner' });
      return { choice: 2 };
    });
    const seat = sit(game, { model, planner: plannerOf([line('A'), line('B')]) });
    const stopped = seat.start();
    await vi.waitUntil(() => seat.board?.snapshot?.waitingFor);
    showEvent(game, { gold: 1 });
    await stopped;
    expect(model.choose).toHaveBeenCalledOnce();
    expect(seat.journal.records).toMatchObject([{ choice: 2, chooser: 'model' }]);
  });

  it.each([
    ['other things are on offer', [line('C'), line('B')], 'C'],
    ['its choice has become certain death', [line('A'), line('B', { dies: true })], 'A'],
  ])('is asked again where the player acted and %s', async (_what, later, option) => {
    const game = showEvent(new ScriptedGame());
    game.onMove = () => showDefeat(game);
    let options = [line('A'), line('B')];
    const model = modelThat(() => {
      if (options === later) return { choice: 1 };
      options = later;
      game.show({ screen: 'event' }, later.flatMap(({ steps }) => steps) as any);
      return { choice: 2 };
    });
    await sit(game, { model, planner: { decide: async () => ({ options, plain: false }) } }).start();
    expect(game.sent).toEqual([{ kind: 'eventOption', option }]);
  });

  it('is not asked about a plain decision, or when set to never', async () => {
    for (const [plain, ask] of [
      [true, 'whenItMatters'],
      [false, 'never'],
    ] as const) {
      const game = showEvent(new ScriptedGame());
      game.onMove = () => showDefeat(game);
      const model = modelThat(() => ({ choice: 2 }));
      await sit(game, {
        model,
        settings: { ask },
        planner: plannerOf([line('A'), line('B')], plain),
      }).start();
      expect(model.choose).not.toHaveBeenCalled();
    }
  });

  it('is not asked for the same advice again after a look at the deck', async () => {
    const game = showEvent(new ScriptedGame());
    const model = modelThat(() => ({ choice: 2 }));
    const seat = sit(game, { model });
    const advised = () => vi.waitUntil(() => window.view().advice?.model, 5000);
    const window = new SeatWindow(seat);
    seat.advise();
    await advised();
    game.show({ screen: 'playerMenu', waitingFor: 'player' });
    await vi.waitUntil(() => !window.view().advice);
    showEvent(game);
    await advised();
    expect(window.view().advice?.choice).toBe(2);
    expect(model.choose).toHaveBeenCalledOnce();
  });

  it('advises without touching the game', async () => {
    const game = showEvent(new ScriptedGame());
    const seat = sit(game, { model: modelThat(() => ({ choice: 2, reason: 'Because' })) });
    const window = new SeatWindow(seat);
    seat.advise();
    await vi.waitFor(
      () => expect(window.view().advice).toMatchObject({ choice: 2, reason: 'Because', model: 'Model' }),
      5000,
    );
    expect(game.sent).toEqual([]);
    await expect(window.choose(window.view().revision - 9, 'options', 0)).rejects.toThrow(/board changed/);
  });
});
