/** The mods' awkward screens, from the state to the request that the tactician would send. */
import { afterEach, describe, expect, it, vi } from 'vitest';
import { predict } from '#engine/observe/index';
import { decide } from '#engine/tactician/decide';
import { newMemory } from '#engine/tactician/memory';
import { routineMove } from '#engine/tactician/routine';
import { type Action, type Board, findMove } from '#shared/move';
import { contextOf } from '../../testing/boards';
import { autospireDialect } from '../../testing/contract/autospire';
import { communicationModDialect, runState as firstGameState } from '../../testing/contract/communicationmod';
import { connected } from '../../testing/contract/harness';
import { sts2AgentDialect } from '../../testing/contract/sts2-agent';
import { card, runState } from '../../testing/contract/sts2mcp';
import { modState } from '../../testing/fake-mod';
import { readState } from './adapters';
import { StateReader as AutoSpireReader } from './autospire/reader';
import { EnemyKeys } from './keys';
import { StateReader as Sts2mcpReader } from './sts2mcp/reader';

const requests = ({ moves }: Board) => moves.map(({ request }) => request);
const moveOf = (board: Board, action: Action) => findMove(board.moves, action)!;

function chosen(board: Board) {
  const step = routineMove(board, newMemory())?.action ?? decide(board, contextOf())?.options[0]?.steps[0];
  return step && moveOf(board, step);
}

afterEach(() => void vi.useRealTimers());

describe('STS2 AI Agent', () => {
  const emptyRewards = (room: string, coop: boolean) =>
    modState('REWARD', ['resolve_rewards', 'collect_rewards_and_proceed'], {
      reward: { can_proceed: false, rewards: [] },
      map: { current_node: { row: 1, col: 1 }, nodes: [{ row: 1, col: 1, node_type: room }] },
      run: { players: coop ? [{ player_id: '2', is_local: false, current_hp: 5, max_hp: 9 }] : [] },
    });

  it.each([
    ['Monster', false, true],
    ['Boss', false, true],
    ['Elite', true, true],
    ['Boss', true, false],
  ])(
    'an empty reward screen after a %s, co-op %s, is forced after a wait: %s',
    async (room, coop, forced) => {
      const { game } = await connected(sts2AgentDialect, emptyRewards(room, coop));
      vi.useFakeTimers({ toFake: ['Date'] });
      expect(await game.observe()).toMatchObject({
        moves: [],
        snapshot: { waitingFor: forced ? 'game' : 'partner' },
      });
      vi.setSystemTime(Date.now() + 3000);
      expect(requests(await game.observe())).toEqual(
        forced ? [{ action: 'resolve_rewards', option_index: -1 }] : [],
      );
    },
  );

  const grid = (prompt: string) =>
    modState('CARD_SELECTION', ['select_deck_card'], {
      selection: {
        kind: 'deck_card_select',
        prompt,
        cards: [
          { index: 0, card_id: 'DOUBT', name: 'Doubt', card_type: 'Curse', rarity: 'Curse' },
          { index: 1, card_id: 'IMPERVIOUS', name: 'Impervious', card_type: 'Skill', rarity: 'Rare' },
        ],
      },
    });

  it('copies the best card with a relic just bought, whatever the language', async () => {
    const relics = [{ index: 0, relic_id: 'DOLLYS_MIRROR', price: 150, enough_gold: true }];
    const { game, script } = await connected(
      sts2AgentDialect,
      modState('SHOP', ['buy_relic'], { shop: { is_open: true, relics } }),
    );
    const [buy] = (await game.observe()).moves;
    script.state = grid('Wähle eine Karte.');
    await game.send(buy!, 'A second Impervious');
    expect(script.received).toMatchObject([{ client_context: { decision_reason: 'A second Impervious' } }]);
    expect(chosen(await game.observe())?.label).toBe('Copy Impervious');
  });

  it('leaves a selection that nothing explains to a model or the player', () => {
    expect(decide(readState(grid('Wähle eine Karte.')), contextOf())).toMatchObject({
      plain: false,
      blind: true,
    });
  });

  function fight() {
    const state = sts2AgentDialect.fight({ enemyHp: 6 }) as any;
    Object.assign(state.combat.hand[0], {
      card_type: 'attack',
      resolved_rules_text: 'Deal 6 damage.',
      dynamic_values: [{ name: 'Damage', base_value: 6, current_value: 6 }],
    });
    return state;
  }

  it('puts back a card that this turn can spare', () => {
    const state = fight();
    state.combat.player.current_hp = 3;
    state.combat.hand[1] = {
      index: 1,
      card_id: 'WOUND',
      name: 'Wound',
      card_type: 'status',
      energy_cost: -1,
    };
    const selection = {
      kind: 'combat_hand_select',
      prompt: '选择一张牌放到抽牌堆顶。',
      cards: state.combat.hand,
    };
    const board = readState({
      ...state,
      screen: 'CARD_SELECTION',
      available_actions: ['select_deck_card'],
      selection,
    });
    expect(chosen(board)?.label).toBe('Put Wound back on the draw pile');
  });

  it('doubts a prediction that the game’s own preview contradicts', () => {
    const certain = (per_hit: number, hits: number | null) => {
      const state = fight();
      Object.assign(state.combat.enemies[1], { enemy_id: 'NIBBIT', current_hp: 19, powers: [] });
      state.combat.player.powers = [];
      state.run = { ...state.run, relics: [] };
      state.agent_view.combat.hand = [{ vs: [{ enemy: 1, per_hit, hits }] }];
      const { snapshot, moves } = readState(state);
      return predict(snapshot, moves[0]!.action)?.certain;
    };
    expect([certain(6, 1), certain(6, null), certain(9, 1), certain(4, null)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it('passes on arrows, the melody and enchantments', () => {
    const state = fight();
    state.combat.player.arrows = [{ status: 'away', available: false }];
    state.combat.player.melody = { wah_played: true, ki_played: true, melodies_this_turn: 1 };
    const copy = (index: number, damage: number) => ({
      index,
      card_id: 'ANGER',
      name: 'Anger',
      resolved_rules_text: `Deal ${damage} damage.`,
      dynamic_values: [{ name: 'Damage', base_value: 6, enchanted_value: damage }],
    });
    state.run = { deck: [copy(0, 6), copy(1, 9)] };
    state.agent_view.run = {
      deck: [{ line: 'Anger [0]: Deal 9 damage.', card_ids: ['ANGER'], mods: ['Enchantment', 'Sharp'] }],
    };
    const { combat, run } = readState(state).snapshot;
    expect(combat?.player).toMatchObject({
      arrows: [{ status: 'away' }],
      melody: { notes: ['wah', 'ki'], completedThisTurn: 1 },
    });
    expect(run?.deck?.map(({ enchantment }) => enchantment)).toEqual([
      undefined,
      { id: 'SHARP', name: 'Sharp', amount: 3 },
    ]);
  });

  it('spends the last divination on finishing an item, and doesn’t peek at hidden ones', () => {
    const far = [6, 7, 8].flatMap((x) => [6, 7, 8].map((y) => [x, y]));
    const items = [
      { x: 0, y: 0, width: 4, height: 4 },
      { x: 6, y: 6, width: 2, height: 2 },
    ];
    const crystal_sphere = {
      divinations_left: 1,
      grid_width: 9,
      grid_height: 9,
      hidden_cells: [...far, [0, 3]],
      items,
    };
    const board = readState(modState('CRYSTAL_SPHERE', ['crystal_clear_cell'], { crystal_sphere }));
    expect(board.snapshot.sphere?.items).toHaveLength(1);
    expect(chosen(board)?.request).toMatchObject({ x: 0, y: 3 });
  });

  it('opens the fake merchant’s shelf', () => {
    const board = readState(modState('FAKE_MERCHANT', ['open_shop_inventory', 'proceed']));
    expect(chosen(board)?.request).toEqual({ action: 'open_shop_inventory' });
  });

  it.each(['obtained', 'complete'])(
    'looks into the Timeline once before a run, and finds an epoch %s',
    async (state) => {
      const menu = modState('MAIN_MENU', ['open_character_select', 'open_timeline'], { run: null });
      const { game, script } = await connected(sts2AgentDialect, menu);
      const look = chosen(await game.observe())!;
      const timeline = { back_enabled: true, slots: [{ index: 0, state }] };
      script.state = modState('TIMELINE', ['close_main_menu_submenu'], { run: null, timeline });
      await game.send(look);
      const open = await game.observe();
      expect(open.snapshot.playerTask).toBe(state === 'obtained' ? 'timeline' : undefined);
      expect(chosen(open)?.request).toEqual(
        state === 'obtained' ? undefined : { action: 'close_main_menu_submenu' },
      );
      script.state = menu;
      expect(chosen(await game.observe())).toBeUndefined();
    },
  );

  it.each([
    [{ phase: 'intro', save_status: 'pending' }, 'continue_game_over'],
    [{ phase: 'summary_animating', save_status: 'pending' }, undefined],
    [{ phase: 'summary_ready', save_status: 'error' }, undefined],
    [{ phase: 'summary_ready', save_status: 'verified' }, 'return_to_main_menu'],
    [{}, undefined],
  ])('leaves a finished run only once its score is saved: %o', (game_over, action) => {
    const board = readState(
      modState('GAME_OVER', ['return_to_main_menu', 'continue_game_over'], { game_over }),
    );
    expect([board.moves, board.afterRun?.request]).toEqual([[], action && { action }]);
  });

  it('keeps a survivor’s key when its namesake is replaced', () => {
    const keys = new EnemyKeys();
    const bots = (...hps: number[]) => hps.map((hp) => ({ id: 'AXEBOT', hp, maxHp: 42 }));
    const [first, second] = keys.assign(bots(3, 30));
    keys.aimAt(first);
    expect(keys.assign(bots(30, 42))).toEqual([second, 'AXEBOT#3']);
  });
});

describe('STS2MCP', () => {
  it('picks every card asked for on a grid whose Confirm is on from the start', () => {
    const cards = ['Anger', 'Bash', 'Havoc'].map((name, index) => card(index, name.toUpperCase(), name));
    const grid = runState('card_select', {
      screen_type: 'NDeckEnchantSelectScreen',
      prompt: 'Choose 2 cards to Enchant.',
      cards,
      can_confirm: true,
    });
    const reader = new Sts2mcpReader();
    const sent = Array.from({ length: 3 }, () => {
      const move = chosen(reader.read(grid))!;
      reader.note(move);
      return move.action.kind;
    });
    expect(sent).toEqual(['selectCard', 'selectCard', 'confirm']);
  });

  it('bids at a co-op chest although everyone seems to have, and only once', () => {
    const bids = [true, false].map((is_local) => ({ is_local, voted: true, vote_relic_index: {} }));
    const chest = runState('treasure', { relics: [{ index: 0, id: 'LANTERN', name: 'Lantern' }], bids });
    const reader = new Sts2mcpReader();
    const bid = chosen(reader.read(chest))!;
    expect(bid.request).toEqual({ action: 'claim_treasure_relic', index: 0 });
    reader.note(bid);
    expect(reader.read(chest)).toMatchObject({ moves: [], snapshot: { waitingFor: 'partner' } });
  });

  it('opens a shelf that a fork reports closed, and buys without where it can’t', () => {
    const items = [{ index: 0, category: 'card_removal', price: 50, is_stocked: true, can_afford: true }];
    const shop = runState('shop', { items, inventory_open: false });
    const reader = new Sts2mcpReader();
    const open = chosen(reader.read(shop))!;
    expect(open.request).toEqual({ action: 'shop_open' });
    reader.noteRefusal(open, 'Unknown action: shop_open');
    expect(requests(reader.read(shop))).toContainEqual({ action: 'shop_purchase', index: 0 });
  });

  it('says to update a mod whose layout is too old', () => {
    const states = [
      runState('shop', { items: [{ index: 0, category: 'relic', cost: 140 }] }),
      { state_type: 'monster', battle: { round: 1, player: { hp: 40 } } },
    ];
    for (const state of states) expect(() => readState(state)).toThrow(/Update the mod/);
    const menu = { state_type: 'menu', message: 'Player is in the main menu.' };
    expect(readState(menu).snapshot.playerTask).toBe('updateMod');
  });

  it('tells the player of a Timeline that blocks the menu', () => {
    const menu = {
      state_type: 'menu',
      menu_screen: 'main',
      options: ['quit'],
      blocked_options: [{ name: 'timeline' }],
    };
    expect(readState(menu).snapshot).toMatchObject({ waitingFor: 'player', playerTask: 'timeline' });
  });

  it('reads a card’s own enchantment and affliction, not those that it mentions', () => {
    const keywords = [
      { name: 'Nimble', description: 'Its Block is 4 higher.' },
      { name: 'Entangled', description: 'It costs [silent_energy_icon.png] more.' },
    ];
    const cards = [
      { ...card(0, 'DASH', 'Dash'), keywords },
      {
        ...card(1, 'BLADE_OF_INK', 'Blade of Ink'),
        description: 'Make 2 Inky Shivs.',
        keywords: [{ name: 'Inky' }],
      },
    ];
    expect(readState(runState('card_reward', { cards })).snapshot.cards).toMatchObject([
      { enchantment: { id: 'NIMBLE', amount: 4 }, affliction: { id: 'ENTANGLED', amount: 1 } },
      { enchantment: undefined },
    ]);
  });
});

describe('autoSpire', () => {
  const fight = autospireDialect.fight() as any;
  const phase = (Phase: string, section: object) => ({
    Phase,
    WaitingForInput: true,
    Run: fight.Run,
    ...section,
  });
  const map = phase('map', { Map: { AvailableNodes: [{ Col: 2, Row: 4, NodeType: 'Shop' }] } });
  const rewards = (...types: string[]) =>
    phase('reward', {
      Reward: { CanSkip: true, Items: types.map((Type, Index) => ({ Index, Type, Name: Type })) },
    });

  it('trusts the map after a fight only once the rewards were left', () => {
    const reader = new AutoSpireReader();
    reader.read(fight);
    expect(reader.read(map)).toMatchObject({ moves: [], snapshot: { waitingFor: 'game' } });
    reader.note(reader.read(rewards('relic', 'gold')).moves[0]!);
    reader.read(rewards('gold'));
    expect(reader.read(map)).toMatchObject({ moves: [], snapshot: { playerTask: 'hiddenScreen' } });
    reader.note(moveOf(reader.read(rewards()), { kind: 'proceed' }));
    expect(reader.read(map).moves).toHaveLength(1);
  });

  it('follows a player who left the rewards by hand', () => {
    const reader = new AutoSpireReader();
    for (const state of [fight, rewards('gold')]) reader.read(state);
    expect(reader.read(map).moves).toHaveLength(1);
  });

  it('gives an event and its options the game’s ids', () => {
    const Event = { Name: '泉水', Options: [{ Index: 0, Text: '沐浴' }] };
    expect(readState(phase('event', { Event })).snapshot.event).toMatchObject({
      id: 'WELLSPRING',
      options: [{ id: 'WELLSPRING.pages.INITIAL.options.BATHE' }],
    });
  });
});

it('CommunicationMod: knows a grid for several cards by the option that opened it', async () => {
  const label = 'Lose all Gold. Remove 2 Cards';
  const options = [{ choice_index: 0, label, text: `[ ${label} ]`, disabled: false }];
  const neow = firstGameState('EVENT', ['choose'], { screen_state: { event_id: 'Neow Event', options } });
  const { game, script } = await connected(communicationModDialect, neow);
  const [option] = (await game.observe()).moves;
  const cards = (communicationModDialect.fight() as any).game_state.combat_state.hand;
  script.react = () => {
    script.state = firstGameState('GRID', ['choose'], { screen_state: { cards, num_cards: 2 } });
    return 'accept';
  };
  await game.send(option!);
  expect((await game.observe()).snapshot.selection?.purpose).toBe('remove');
});
