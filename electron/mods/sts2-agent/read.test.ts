import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Problem } from '#shared/notice';
import { modState } from '../../../testing/fake-mod';
import { read } from './read';

const requests = (state: unknown) => read(state).moves.map(({ request }) => request);
const potion = { index: 0, potion_id: 'FIRE_POTION', name: 'Fire Potion', can_discard: true };
const withBelt = (...potions: object[]) => ({ run: { potions } });
const strike = { index: 0, card_id: 'STRIKE', name: 'Strike', playable: true, requires_target: true };
const fight = (extra = {}) => ({
  in_combat: true,
  combat: {
    player: { current_hp: 50, max_hp: 80, energy: 3 },
    hand: [{ ...strike, target_index_space: 'enemies', valid_target_indices: [0, 1], combat_card_id: 7 }],
    enemies: [0, 1].map((index) => ({ index, enemy_id: 'NIBBIT', name: 'Nibbit', current_hp: 9, max_hp: 9 })),
    ...extra,
  },
});
const party = [true, false].map((is_local, id) => ({
  player_id: `${id}`,
  is_local,
  current_hp: 9,
  max_hp: 9,
}));
const node = { index: 0, row: 1, col: 2, node_type: 'RestSite' };

describe('reading the STS2 AI Agent mod', () => {
  it('offers each card at each valid target, guarded by its id', () => {
    const { moves } = read(modState('COMBAT', ['play_card', 'end_turn', 'save_and_quit'], fight()));
    expect(moves.map(({ label }) => label)).toEqual(['Strike → Nibbit #1', 'Strike → Nibbit #2', 'End turn']);
    expect(moves[1]?.request).toEqual({ action: 'play_card', card_index: 0, card_cid: 7, target_index: 1 });
  });

  it('field fault: waits when the only action is discarding a potion', () => {
    const board = read(modState('COMBAT', ['discard_potion'], { ...fight(), ...withBelt(potion) }));
    expect(board).toMatchObject({ moves: [], snapshot: { waitingFor: 'game' } });
  });

  it.each(['CAPSTONE_SELECTION', 'PAUSE_MENU', 'CARD_PILE'])(
    'field fault: keeps its hands off %s',
    (screen) => {
      const offered = ['choose_capstone_option', 'save_and_quit', 'close_cards_view', 'discard_potion'];
      const board = read(modState(screen, offered, withBelt(potion)));
      expect(board).toMatchObject({ moves: [], snapshot: { screen: 'playerMenu', waitingFor: 'player' } });
    },
  );

  it('leaves a yes-or-no dialog to the player, and closes a tutorial', () => {
    const modal = (type_name: string) =>
      modState('MODAL', ['confirm_modal', 'dismiss_modal'], { modal: { type_name } });
    expect(requests(modal('NGenericPopup'))).toEqual([]);
    expect(requests(modState('MODAL', ['confirm_modal'], { modal: { type_name: 'NErrorPopup' } }))).toEqual(
      [],
    );
    expect(requests(modal('NAcceptTutorialsFtue'))).toHaveLength(2);
  });

  it.each([
    ['NMapSelectFtue', 'Tutorial: OK'],
    ['NEarlyAccessDisclaimer', 'Notice: OK'],
  ])('says what the button of %s closes', (type_name, label) => {
    const state = modState('MODAL', ['confirm_modal'], { modal: { type_name, confirm_label: 'OK' } });
    expect(read(state).moves).toMatchObject([{ label }]);
  });

  it('never offers a new run over a saved one', () => {
    const menu = modState('MAIN_MENU', [
      'continue_run',
      'abandon_run',
      'open_character_select',
      'switch_profile',
    ]);
    expect(requests(menu)).toEqual([{ action: 'continue_run' }]);
  });

  it('field fault: reads a death that is reported as a fight as the end, with no Moves', () => {
    const state = modState('COMBAT', ['return_to_main_menu'], {
      ...fight(),
      game_over: { is_victory: false },
    });
    expect(read(state)).toMatchObject({ moves: [], snapshot: { screen: 'gameOver', outcome: 'defeat' } });
  });

  it('field fault: an unknown screen with no actions has no Moves', () => {
    expect(read(modState('NEW_IN_A_PATCH', []))).toMatchObject({
      moves: [],
      snapshot: { screen: 'unknown' },
    });
  });

  it('field fault: offers a swap, not a claim, for a potion on a full belt', () => {
    const reward = { can_proceed: true, rewards: [{ index: 0, reward_type: 'Potion', claimable: true }] };
    const offered = ['claim_reward', 'discard_potion', 'resolve_rewards', 'collect_rewards_and_proceed'];
    expect(requests(modState('REWARD', offered, { reward, ...withBelt(potion) }))).toEqual([
      { action: 'resolve_rewards', option_index: -1 },
      { action: 'discard_potion', option_index: 0 },
    ]);
    expect(requests(modState('REWARD', offered, { reward, ...withBelt({ index: 0 }) }))).toContainEqual({
      action: 'claim_reward',
      option_index: 0,
    });
  });

  it('lists a potion that the mod calls unclaimable on a full belt, so that it can be swapped', () => {
    const rewards = ['Potion', 'Gold'].map((reward_type, index) => ({
      index,
      reward_type,
      claimable: false,
    }));
    const state = modState('REWARD', ['resolve_rewards'], { reward: { rewards }, ...withBelt(potion) });
    expect(read(state).snapshot.rewards).toMatchObject([{ kind: 'potion' }]);
  });

  it('leaves rewards by collecting them only where that takes no card', () => {
    const listing = (reward_type: string) =>
      modState('REWARD', ['collect_rewards_and_proceed'], {
        reward: { rewards: [{ index: 0, reward_type, claimable: true }] },
      });
    expect(requests(listing('Gold'))).toEqual([{ action: 'collect_rewards_and_proceed' }]);
    expect(requests(listing('Card'))).toEqual([]);
  });

  it.each(['CARD_SELECTION', 'COMBAT', 'NEW_IN_A_PATCH'])(
    'knows a card reward that is called %s',
    (screen) => {
      const offered = [
        'collect_rewards_and_proceed',
        'choose_reward_card',
        'skip_reward_cards',
        'select_deck_card',
      ];
      const reward = { pending_card_choice: true, card_options: [strike] };
      expect(requests(modState(screen, offered, { reward, selection: { cards: [strike] } }))).toEqual([
        { action: 'choose_reward_card', option_index: 0 },
        { action: 'skip_reward_cards' },
      ]);
    },
  );

  it('goes on from a fight that ends with a button and no rewards', () => {
    expect(requests(modState('COMBAT', ['proceed'], { ...fight(), in_combat: false }))).toEqual([
      { action: 'proceed' },
    ]);
  });

  it('waits for a player who looks at the map or a card during a fight', () => {
    const states = [
      modState('COMBAT', [], { ...fight(), map: { is_open: true } }),
      modState('COMBAT', ['close_cards_view'], fight()),
    ];
    expect(states.map((state) => read(state).snapshot.waitingFor)).toEqual(['player', 'player']);
  });

  it('field fault: hides a locked event option and marks one that kills', () => {
    const options = [
      { index: 0, is_locked: true },
      { index: 1, will_kill_player: true },
    ];
    const { moves, snapshot } = read(modState('EVENT', ['choose_event_option'], { event: { options } }));
    expect(moves.map(({ index }) => index)).toEqual([1]);
    expect(snapshot.event?.options[1]?.kills).toBe(true);
  });

  it('field fault: shuffled piles leave the fingerprint alone', () => {
    const draw = [
      { line: 'Bash [2费]：8', card_ids: ['BASH'] },
      { line: 'Strike+*3 [1费]：9', card_ids: ['STRIKE'] },
    ];
    const [first, second] = [draw, draw.toReversed()].map((pile) =>
      read(modState('COMBAT', ['end_turn'], { ...fight(), agent_view: { combat: { draw: pile } } })),
    );
    expect(first?.fingerprint).toBe(second?.fingerprint);
    expect(first?.snapshot.combat?.draw.cards?.map(({ key }) => key)).toEqual([
      'BASH',
      'STRIKE+',
      'STRIKE+',
      'STRIKE+',
    ]);
  });

  it('field fault: offers no map vote during a fight', () => {
    const state = modState('MAP', ['choose_map_node'], { ...fight(), map: { available_nodes: [node] } });
    expect(requests(state)).toEqual([]);
  });

  it('field fault: a slow partner is waited for, not taken for a stall', () => {
    expect(read(modState('COMBAT', [], fight({ players: party }))).snapshot.waitingFor).toBe('partner');
    const map = { available_nodes: [node], local_vote: node };
    const voted = read(modState('MAP', ['choose_map_node'], { map, run: { players: party } }));
    expect(voted.snapshot.waitingFor).toBe('partner');
    expect(voted.moves.map(({ label }) => label)).toEqual(['Rest site (column 3)']);
  });

  it('names the field at fault, and throws nothing but Problems', () => {
    expect(() => read(modState('COMBAT', [], { combat: { player: {} } }))).toThrow(
      /combat\.player\.current_hp/,
    );
    const sections = fc.dictionary(
      fc.constantFrom('run', 'shop', 'event', 'map', 'reward', 'modal'),
      fc.jsonValue(),
    );
    const screens = fc.constantFrom('SHOP', 'EVENT', 'MAP', 'REWARD', 'MODAL', 'constructor');
    fc.assert(
      fc.property(screens, sections, (screen, parts) => {
        try {
          return requests(modState(screen, [], parts)).length === 0;
        } catch (error) {
          return error instanceof Problem;
        }
      }),
      { seed: 3, numRuns: 300 },
    );
  });
});
