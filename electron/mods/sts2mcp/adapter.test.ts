import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { type Action, findMove } from '#shared/move';
import { connected, seatFor } from '../../../testing/contract/harness';
import { QUICK, serveHttp } from '../../../testing/contract/mock-mod';
import { card, runState, sts2mcpDialect as dialect } from '../../../testing/contract/sts2mcp';
import type { Game } from '../game';
import { sts2mcp } from './adapter';
import { connect } from './connection';
import { toIntent } from './fight';

const requests = (state: unknown) => sts2mcp.read(state).moves.map(({ request }) => request);
const menu = (menu_screen: string, options: string[], more = {}) => ({
  state_type: 'menu',
  menu_screen,
  options,
  ...more,
});
const fight = () => dialect.fight() as any;
const coop = (state: object, ownEnded: boolean) => ({
  ...state,
  game_mode: 'multiplayer',
  players: [
    { character: 'The Silent', hp: 9, max_hp: 70, is_alive: true, is_ready_to_end_turn: false },
    { character: 'The Ironclad', hp: 50, max_hp: 80, is_local: true, is_ready_to_end_turn: ownEnded },
  ],
});

async function play(game: Game, action: Action) {
  await game.send(findMove((await game.observe()).moves, action)!);
  return game.observe();
}

describe('reading', () => {
  it('reads intent labels, and leaves other text unknown', () => {
    fc.assert(
      fc.property(fc.nat(999), fc.nat(20), fc.constantFrom('x', '×'), (damage, hits, times) => {
        expect(toIntent('Attack', `${damage}${times}${hits}`)).toEqual({ kind: 'attack', damage, hits });
      }),
      { seed: 1 },
    );
    expect(toIntent('DeathBlow', '30')).toEqual({ kind: 'attack', damage: 30, hits: 1 });
    expect(toIntent('StatusCard', '2')).toEqual({ kind: 'status', cards: 2 });
    expect(toIntent('Attack', '5 à 9')).toEqual({ kind: 'attack' });
  });

  it('knows the character and its basic cards in Chinese', () => {
    const state = fight();
    Object.assign(state.player, {
      character: '静默猎手',
      draw_pile: [{ name: '防御+', cost: '1', description: '获得8点格挡。' }],
    });
    expect(sts2mcp.read(state).snapshot.combat?.draw.cards).toMatchObject([
      { id: 'DEFEND_SILENT', upgraded: true },
    ]);
  });

  it('field fault: an enemy keeps its key when its entity id shifts', () => {
    const state = fight();
    state.battle.enemies[0].entity_id = 'CULTIST_1';
    expect(sts2mcp.read(state).moves).toEqual(sts2mcp.read(fight()).moves);
  });

  it('field fault: a potion is neither claimed nor bought with a full belt', () => {
    const potions = [{ id: 'FIRE_POTION', name: 'Fire Potion', slot: 0 }];
    const item = {
      index: 0,
      type: 'potion',
      category: 'potion',
      potion_id: 'BLOCK_POTION',
      price: 5,
      is_stocked: true,
      can_afford: true,
    };
    for (const type of ['rewards', 'shop']) {
      const section = { items: [item], can_proceed: true };
      expect(requests(runState(type, section, { potions }))).toEqual([
        { action: 'proceed' },
        { action: 'discard_potion', slot: 0 },
      ]);
      expect(requests(runState(type, section))).toContainEqual({
        action: expect.stringMatching(/claim|purchase/),
        index: 0,
      });
    }
  });

  it('field fault: discarding a potion is never the only Move', () => {
    const state = runState('rest_site', { options: [] }, { potions: [{ id: 'FIRE_POTION', slot: 0 }] });
    expect(sts2mcp.read(state)).toMatchObject({ snapshot: { waitingFor: 'game' }, moves: [] });
  });

  it.each([
    [
      'fake_merchant',
      {
        shop: {
          items: [
            { index: 0, category: 'relic', relic_id: 'FAKE', price: 9, is_stocked: true, can_afford: true },
          ],
        },
      },
      ['shop_purchase', 'proceed'],
    ],
    [
      'relic_select',
      { relics: [{ index: 0, id: 'ANCHOR' }], can_skip: true },
      ['select_relic', 'skip_relic_selection'],
    ],
    ['bundle_select', { bundles: [{ index: 0, cards: [card(0, 'ANGER', 'Anger')] }] }, ['select_bundle']],
    [
      'bundle_select',
      { bundles: [{ index: 0 }], preview_showing: true, can_confirm: true },
      ['confirm_bundle_selection'],
    ],
    ['event', { event_id: 'NEOW', in_dialogue: true }, ['advance_dialogue']],
    ['event', { event_id: 'WELL', options: [{ index: 0, title: 'Pay', is_locked: true }] }, []],
    [
      'crystal_sphere',
      {
        grid_width: 1,
        grid_height: 1,
        clickable_cells: [{ x: 0, y: 0 }],
        tool: 'big',
        can_use_big_tool: true,
        can_use_small_tool: true,
      },
      ['crystal_sphere_click_cell', 'crystal_sphere_set_tool'],
    ],
    ['crystal_sphere', { grid_width: 1, grid_height: 1, can_proceed: true }, ['crystal_sphere_proceed']],
    ['overlay', { screen_type: 'NSomethingNew' }, []],
  ])('offers what %s allows', (type, section, actions) => {
    expect(requests(runState(type, section))).toMatchObject(actions.map((action) => ({ action })));
  });

  it('field fault: leaves a popup with a choice, and the player’s menus, alone', () => {
    for (const state of [
      menu('popup', ['yes', 'no']),
      menu('multiplayer', ['abandon']),
      menu('profile_select', ['profile_1']),
    ])
      expect(sts2mcp.read(state)).toMatchObject({ snapshot: { waitingFor: 'player' }, moves: [] });
  });
});

describe('a connection', () => {
  it('starts a run through the menus, though they don’t show the chosen character', async () => {
    const characters = [{ id: 'IRONCLAD' }, { id: 'SILENT', name: 'The Silent' }];
    const lobby = menu('character_select', ['IRONCLAD', 'SILENT', 'embark'], { characters });
    const screens = [
      menu('singleplayer', ['standard', 'back']),
      lobby,
      lobby,
      menu('tutorial_prompt', ['no', 'yes']),
      dialect.gameOver,
    ];
    const { game, script } = await connected(dialect, menu('main', ['singleplayer', 'quit']));
    script.react = () => ((script.state = screens.shift()), 'accept');
    await seatFor(game).start({ character: 'silent' });
    expect(script.received.map(({ option }: any) => option)).toEqual([
      'singleplayer',
      'standard',
      'SILENT',
      'embark',
      'no',
    ]);
  });

  it('reads no state to connect or to check that the game is there', async () => {
    const { game, script } = await connected(dialect, fight());
    await game.health?.();
    expect([script.reads, game.info.abilities.includes('quietReads')]).toEqual([0, false]);
  });

  it('field fault: in co-op it switches route, and checks its own seat rather than the play phase', async () => {
    const { game, script } = await connected(dialect, coop(fight(), false));
    script.react = () => ((script.state = coop(fight(), true)), 'accept');
    const { snapshot, moves } = await play(game, { kind: 'endTurn' });
    expect(script.received).toEqual([{ action: 'end_turn' }]);
    expect(snapshot).toMatchObject({
      waitingFor: 'partner',
      combat: { endedTurn: true },
      partners: [{ character: 'SILENT', hp: 9, endedTurn: false }],
    });
    expect(moves.map(({ request }) => request)).toEqual([{ action: 'undo_end_turn' }]);
  });

  it('field fault: remembers its picks on a grid, so that none is clicked twice', async () => {
    const cards = [0, 1, 2].map((index) => card(index, 'STRIKE_IRONCLAD', 'Strike'));
    const { game, script } = await connected(
      dialect,
      runState('card_select', { prompt: 'Choose 2 cards to Remove.', cards }),
    );
    const pick = { kind: 'selectCard', card: 'STRIKE_IRONCLAD' } as const;
    expect((await play(game, pick)).snapshot.selection).toMatchObject({
      purpose: 'remove',
      picked: 1,
      max: 2,
    });
    await play(game, pick);
    expect(script.received).toMatchObject([{ index: 0 }, { index: 1 }]);
  });

  it('adds a card to the deck only once the game has moved on', async () => {
    const { game, script } = await connected(dialect, fight());
    const deckSize = async () => (await game.observe()).snapshot.run?.deck?.length;
    expect(await deckSize()).toBe(4);
    script.state = runState('card_reward', { cards: [card(0, 'ANGER', 'Anger')] });
    const { fingerprint } = await game.observe();
    expect((await play(game, { kind: 'takeCard', card: 'ANGER' })).fingerprint).toBe(fingerprint);
    script.state = runState('rewards', { can_proceed: true });
    expect(await deckSize()).toBe(5);
  });

  it('waits while a played card is in no pile', async () => {
    const { game, script } = await connected(dialect, fight(), { ...QUICK, effectMs: 60_000 });
    const resolving = fight();
    const [strike] = resolving.player.hand.splice(0, 1);
    script.react = () => ((script.state = resolving), 'accept');
    const during = await play(game, { kind: 'playCard', card: 'STRIKE_IRONCLAD', target: 'CULTIST#2' });
    expect(during).toMatchObject({ snapshot: { waitingFor: 'game' }, moves: [] });
    resolving.player.discard_pile = [strike];
    expect((await game.observe()).snapshot.waitingFor).toBeUndefined();
  });

  it('needs one read of a card that has reached the discard pile, and two of one that was exhausted', async () => {
    const readsAfter = async (pile: string) => {
      const { game, script } = await connected(dialect, fight(), { ...QUICK, effectMs: 60_000 });
      const after = fight();
      after.player[pile] = after.player.hand.splice(0, 1);
      script.react = () => ((script.state = after), (script.reads = 0), 'accept');
      await play(game, { kind: 'playCard', card: 'STRIKE_IRONCLAD', target: 'CULTIST#2' });
      return script.reads;
    };
    expect([await readsAfter('discard_pile'), await readsAfter('exhaust_pile')]).toEqual([1, 2]);
  });

  it('needs one read of gold that has arrived, but two of a reward that has only gone', async () => {
    const readsAfter = async (gold: number) => {
      const items = [{ index: 0, type: 'gold' }];
      const { game, script } = await connected(dialect, runState('rewards', { items }), {
        ...QUICK,
        effectMs: 60_000,
      });
      const after = runState('rewards', { can_proceed: true }, { gold });
      script.react = () => ((script.state = after), (script.reads = 0), 'accept');
      await play(game, { kind: 'claimReward', reward: 'gold' });
      return script.reads;
    };
    expect([await readsAfter(120), await readsAfter(99)]).toEqual([1, 2]);
  });

  it('counts its own plays from the start of a turn, until the player plays by hand', async () => {
    const { game, script } = await connected(dialect, fight());
    const played = async () => (await game.observe()).snapshot.combat?.playedThisTurn;
    const strike = { kind: 'playCard', card: 'STRIKE_IRONCLAD', target: 'CULTIST#2' } as const;
    expect(await played()).toBeUndefined();
    const state = (script.state = fight());
    state.battle.round = 2;
    expect((await play(game, strike)).snapshot.combat?.playedThisTurn?.cards).toBe(0);
    state.player.discard_pile = state.player.hand.splice(0, 1);
    expect(await played()).toEqual({ cards: 1, attacks: 1, skills: 0 });
    state.player.hand = [];
    expect(await played()).toBeUndefined();
  });

  it('makes no second choice from a page that stays while the first one takes its price', async () => {
    const page = (hp: number) =>
      runState('event', { event_id: 'POOL', options: [{ index: 0, title: 'Dive' }] }, { hp });
    const { game, script } = await connected(dialect, page(50), { ...QUICK, effectMs: 60_000 });
    script.react = () => ((script.state = page(44)), 'accept');
    expect(await play(game, { kind: 'eventOption', option: 'DIVE' })).toMatchObject({ moves: [] });
  });

  it('goes through an ancient’s lines, which all look alike', async () => {
    const neow = (in_dialogue: boolean) =>
      runState('event', {
        event_id: 'NEOW',
        in_dialogue,
        options: [{ index: 0, title: 'Leave', is_proceed: true }],
      });
    const { game, script } = await connected(dialect, neow(true));
    script.react = () => (
      (script.state = [neow(true), neow(true), neow(false)][script.received.length - 1] ?? dialect.gameOver),
      'accept'
    );
    expect(await seatFor(game).start()).toMatchObject({ kind: 'finished' });
    expect(script.received).toMatchObject([...Array(3).fill({ action: 'advance_dialogue' }), { index: 0 }]);
  });

  it('offers no path while the map lingers on the way to a room', async () => {
    const map = (...columns: number[]) =>
      runState('map', { next_options: columns.map((col, index) => ({ index, row: 1, col })) });
    const { game, script } = await connected(dialect, map(0, 2));
    expect((await game.observe()).moves).toHaveLength(2);
    script.state = map(2);
    expect(await game.observe()).toMatchObject({ snapshot: { waitingFor: 'game' }, moves: [] });
  });

  it('tells a win from a loss by what came before the game-over screen', async () => {
    const inLastAct = (state: any) => ({ ...state, run: { act: 3, floor: 48 } });
    const outcomeAfter = async (...states: unknown[]) => {
      const { game, script } = await connected(dialect, {});
      for (script.state of states.map(inLastAct)) await game.observe();
      script.state = inLastAct(dialect.gameOver);
      return (await game.observe()).snapshot.outcome;
    };
    expect(await outcomeAfter(fight())).toBe('defeat');
    expect(await outcomeAfter(fight(), runState('event', { event_id: 'THE_ARCHITECT' }))).toBe('victory');
    expect(await outcomeAfter()).toBe('ended');
  });

  it('looks things up, leaving out file paths, and names a release that can’t', async () => {
    const asked = vi.fn();
    const server = await serveHttp(({ url = '' }) => {
      asked(url);
      if (url === '/') return [200, { message: 'Hello from STS2 MCP v0.4.0' }];
      if (url.includes('wiki'))
        return [
          200,
          {
            results: [
              {
                item_type: 'card',
                id: 'BASH',
                name: 'Bash',
                base: { description: 'Deal 8.' },
                upgraded: { description: 'Deal 10.' },
              },
            ],
          },
        ];
      return url.endsWith('compendium')
        ? [200, { current_run: { seed: 'A1', save_path: '/home/me' } }]
        : [404, {}];
    });
    onTestFinished(() => server.close());
    const game = (await connect(server.url))!;
    expect(await game.lookUp!('a&b', 'card')).toEqual([
      { kind: 'card', id: 'BASH', name: 'Bash', text: 'Deal 8. Bash+: Deal 10.' },
    ]);
    expect(asked).toHaveBeenLastCalledWith('/api/v1/wiki?query=a%26b&item_type=card');
    expect(await game.reference!('compendium')).toEqual({ current_run: { seed: 'A1' } });
    await expect(game.reference!('profile')).rejects.toThrow('no look-ups');
  });
});
