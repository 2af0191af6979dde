import { describe, expect, test } from 'vitest';
import { type Loose, openPractice, openRun, randomMove, send } from '../../testing/practice';
import { readState } from '../mods/adapters';
import { stateSchema } from '../mods/sts2-agent/wire';
import { characterIds } from '#engine/game/player';
import { Random } from '#engine/game/random';
import { playerScreens } from './menus/overlays';
import type { Practice } from './server';

const choose = (practice: Practice, action: string, option_index = 0): Promise<Loose> =>
  practice.act({ action, option_index });

/** Plays random Moves while `going` holds, and gives every state on the way. A fight is won after `turns`. */
async function play(practice: Practice, going: (state: Loose) => boolean, turns = 1): Promise<Loose[]> {
  const random = Random.from('moves');
  const states = [practice.state()];
  for (let state = states[0]!; going(state); states.push(state)) {
    const drags = state.turn! > turns && state.available_actions.includes('end_turn');
    state = await (drags ? practice.console('kill') : practice.act(randomMove(state, random)!));
  }
  return states;
}

async function wholeRun(
  seed: string,
  character: number,
  turns: number,
  ...commands: string[]
): Promise<Loose[]> {
  const practice = await openPractice();
  await practice.act({ action: 'open_character_select' });
  await choose(practice, 'select_character', character);
  await practice.act({ action: 'embark', seed });
  for (const command of commands) await practice.console(command);
  return play(practice, ({ screen }) => screen !== 'GAME_OVER', turns);
}

async function afterFight(...commands: string[]): Promise<Practice> {
  const practice = await openRun('hp 500', ...commands, 'fight BYRDONIS_ELITE');
  await practice.console('kill');
  return practice;
}

describe('a run', () => {
  test.each([...characterIds.keys()])(
    "can be won by character %i, in states that pass the adapter's schema",
    async (character) => {
      const states = await wholeRun('LONG', character, 1, 'hp 2000');
      for (const state of states) stateSchema.parse(state);
      expect(states.at(-1).game_over).toMatchObject({ is_victory: true, floor: 17 });
    },
  );

  test('is the same for the same seed and moves', async () => {
    const [first, again, other] = await Promise.all(
      ['ONE', 'ONE', 'TWO'].map((seed) => wholeRun(seed, 1, Infinity, 'hp 20')),
    );
    expect(JSON.stringify(again)).toBe(JSON.stringify(first));
    expect(other![0].map).not.toEqual(first![0].map);
    expect(first!.at(-1)).toMatchObject({ run_id: 'ONE', game_over: { is_victory: false } });
  });

  test('has three acts unless it is told otherwise, and the next is as long as the last', async () => {
    const practice = await openPractice({ acts: undefined, character: 'REGENT' });
    const beatBoss = async (embark: object) => {
      await practice.act({ action: 'open_character_select' });
      await practice.act({ action: 'embark', ...embark });
      for (const command of ['act 2', 'room boss']) await practice.console(command);
      return (await practice.console('kill')).screen;
    };
    const leave = async () => {
      for (const action of ['continue_game_over', 'return_to_main_menu']) await practice.act({ action });
    };
    expect(await beatBoss({})).toBe('REWARD');
    const { run, event }: Loose = await choose(practice, 'resolve_rewards', -1);
    expect(run).toMatchObject({ character_id: 'REGENT', act_id: '2', floor: 34 });
    await practice.act({ action: 'save_and_quit' });
    expect(await practice.act({ action: 'continue_run' })).toMatchObject({ run, event });
    await practice.console('die');
    await leave();
    expect(await beatBoss({ acts: 2 })).toBe('GAME_OVER');
    await leave();
    expect(await beatBoss({})).toBe('GAME_OVER');
  });

  test('follows its ascension', async () => {
    const practice = await openPractice();
    await practice.act({ action: 'open_character_select' });
    for (let level = 0; level < 10; level++) await practice.act({ action: 'increase_ascension' });
    expect(practice.state().available_actions).not.toContain('increase_ascension');
    const { run }: Loose = await practice.act({ action: 'embark' });
    expect([run.current_hp, run.potions.length, run.deck.at(-1).card_id]).toEqual([64, 2, 'ASCENDERS_BANE']);
    const { combat }: Loose = await practice.console('fight NIBBITS_WEAK');
    expect(combat.enemies[0].intents[0].damage).toBe(13);
  });

  test('is saved as it enters a room, and can be abandoned', async () => {
    const practice = await openRun('map');
    const entered = await choose(practice, 'choose_map_node');
    await practice.act({ action: 'end_turn' });
    expect((await practice.act({ action: 'save_and_quit' })).available_actions).not.toContain(
      'open_character_select',
    );
    expect(await practice.act({ action: 'continue_run' })).toEqual(entered);
    await practice.act({ action: 'save_and_quit' });
    expect((await practice.act({ action: 'abandon_run' })).screen).toBe('MODAL');
    expect((await practice.act({ action: 'confirm_modal' })).available_actions).toContain(
      'open_character_select',
    );
  });
});

describe('fights', () => {
  test('a debuff lasts through the next turn, and Ritual waits a round', async () => {
    const practice = await openRun('hp 900', 'fight THE_KIN_BOSS');
    const { combat }: Loose = await practice.act({ action: 'end_turn' });
    expect(combat.player.powers).toMatchObject([{ power_id: 'FRAIL_POWER', amount: 1, is_debuff: true }]);
    await practice.console('fight CULTISTS_NORMAL');
    const damage = async () =>
      ((await practice.act({ action: 'end_turn' })) as Loose).combat.enemies[0].intents[0].damage;
    expect([await damage(), await damage()]).toEqual([9, 11]);
  });
});

describe('rooms', () => {
  test('a skipped card reward is still listed, and a potion needs a free slot', async () => {
    const practice = await afterFight();
    const { data } = await send(practice, 'collect_rewards_and_proceed');
    expect(data).toMatchObject({ status: 'pending', state: { reward: { pending_card_choice: true } } });
    const { reward, run }: Loose = await practice.act({ action: 'skip_reward_cards' });
    expect([reward.rewards.map((row: Loose) => row.reward_type), run.relics.length]).toEqual([['Card'], 2]);
    expect((await practice.act({ action: 'collect_rewards_and_proceed' })).screen).toBe('MAP');

    for (let slot = 0; slot < 3; slot++) await practice.console('potion FIRE_POTION');
    await practice.console('event WELLSPRING');
    await choose(practice, 'choose_event_option');
    const { error } = await send(practice, 'claim_reward', { option_index: 0 });
    expect(error.details).toEqual({ reason: 'potion_slots_full' });
    expect((practice.state() as Loose).reward.rewards).toMatchObject([{ claimable: false }]);
    await practice.fault({ kind: 'falsePotionClaim' });
    expect(
      (await send(practice, 'claim_reward', { option_index: 0 })).data.state.reward.rewards,
    ).toMatchObject([{ claimable: true }]);
  });

  test('resolve_rewards takes the card that it names', async () => {
    const practice = await afterFight();
    const { screen, run } = await choose(practice, 'resolve_rewards', 2);
    expect([screen, run.deck.length]).toEqual(['MAP', 11]);
  });

  test('a shop sells each thing once, and only from an open shelf', async () => {
    const practice = await openRun('gold 400', 'room shop');
    expect((await send(practice, 'buy_card', { option_index: 0 })).error.code).toBe('invalid_action');
    const { shop }: Loose = await practice.act({ action: 'open_shop_inventory' });
    expect((await choose(practice, 'buy_card')).run.gold).toBe(400 - shop.cards[0].price);
    expect((await send(practice, 'buy_card', { option_index: 0 })).error.code).toBe('invalid_target');
    expect((await send(practice, 'proceed')).error.code).toBe('invalid_action');
    await practice.act({ action: 'remove_card_at_shop' });
    const after = await choose(practice, 'select_deck_card');
    expect([after.run.deck.length, after.shop.card_removal.used]).toEqual([10, true]);
  });

  test('a second click in a grid unselects the card', async () => {
    const practice = await openRun('relic CLAWS');
    expect((await choose(practice, 'select_deck_card')).selection).toMatchObject({
      selected_count: 1,
      can_confirm: true,
    });
    expect((await choose(practice, 'select_deck_card')).selection).toMatchObject({
      selected_count: 0,
    });
  });

  test('an event option can be locked, or kill', async () => {
    const practice = await openRun('gold 0', 'hp 9', 'event WHISPERING_HOLLOW');
    expect(practice.state().event!.options).toMatchObject([{ is_locked: true }, { will_kill_player: true }]);
    expect((await send(practice, 'choose_event_option', { option_index: 0 })).error.code).toBe(
      'invalid_target',
    );
    await choose(practice, 'choose_event_option', 1);
    expect((await choose(practice, 'select_deck_card')).screen).toBe('GAME_OVER');
  });

  test('every screen of a solo game can be reached and read', async () => {
    const practice = await openPractice({ freshProfile: true });
    const seen = new Set<string>();
    const see = (state: Loose) => {
      readState(state);
      seen.add(state.screen);
    };
    const act = async (action: string, option_index = 0) => see(await choose(practice, action, option_index));
    for (const action of ['open_timeline', 'close_main_menu_submenu', 'open_character_select', 'embark'])
      await act(action);
    const rooms = [
      'relic SCROLL_BOXES',
      'event CRYSTAL_SPHERE',
      'event FAKE_MERCHANT',
      'event AROMA_OF_CHAOS',
      'room shop',
      'room rest',
    ];
    for (const command of [...rooms, 'room treasure', 'room monster']) {
      await practice.console(command);
      (await play(practice, ({ screen }) => screen !== 'MAP')).forEach(see);
    }
    for (const screen of playerScreens) {
      await practice.fault({ kind: 'screen', screen });
      see(practice.state());
    }
    practice.click('resume');
    see(await practice.console('win'));
    for (const action of ['continue_game_over', 'confirm_unlock', 'return_to_main_menu']) await act(action);
    const played = `MAIN_MENU TIMELINE CHARACTER_SELECT EVENT BUNDLE_SELECTION CRYSTAL_SPHERE FAKE_MERCHANT
      CARD_SELECTION SHOP REST CHEST COMBAT REWARD MAP MODAL GAME_OVER UNLOCK`.split(/\s+/);
    expect(seen).toEqual(new Set([...played, ...playerScreens]));
  });
});
