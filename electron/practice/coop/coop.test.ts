import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Random } from '#engine/game/random';
import { type Loose, newDataFolder, openPractice, randomMove, send } from '../../../testing/practice';
import { readState } from '../../mods/adapters';
import type { Practice, PracticeOptions } from '../server';
import { DataFolder, writeJson } from './data-folder';

const RELEASED = resolve(import.meta.dirname, '../../../../shared/released/0.1.0-home.tar.gz');

const until = (check: () => void) => vi.waitFor(check, { interval: 2, timeout: 5000 });
const shows = (game: Practice, expected: object) => until(() => expect(game.state()).toMatchObject(expected));

async function openGuest(dataFolder: DataFolder, options: PracticeOptions = {}) {
  await until(() => expect(existsSync(dataFolder.lobbyPath)).toBe(true));
  return openPractice({ dataFolder, fastmp: 'join', clientId: '1001', ...options });
}

async function openTeam(command?: string, options: PracticeOptions = {}) {
  const dataFolder = newDataFolder();
  const host = await openPractice({ dataFolder, fastmp: 'host_standard' });
  const guest = await openGuest(dataFolder, options);
  await shows(guest, { character_select: { player_count: 2, is_multiplayer: true } });
  await guest.act({ action: 'embark' });
  await host.act({ action: 'embark' });
  await shows(guest, { screen: 'EVENT' });
  if (command) await host.console(command);
  await until(() => expect(guest.state().map).toMatchObject({ is_open: command === 'map' }));
  return { dataFolder, host, guest };
}

async function resume(dataFolder: DataFolder): Promise<Loose> {
  const host = await openPractice({ dataFolder, fastmp: 'host' });
  host.click('load');
  const guest = await openGuest(dataFolder);
  await shows(guest, { screen: 'MULTIPLAYER_LOAD' });
  await guest.act({ action: 'embark' });
  const state = await host.act({ action: 'embark' });
  await host.close();
  return state;
}

const belongings = ({ players }: Loose) =>
  players.map(({ current_hp, gold, deck, relics, potions }: Loose) => ({
    hp: current_hp,
    gold,
    deck: deck.map(({ card_id, upgraded }: Loose) => ({ id: card_id, upgraded })),
    relics: relics.map(({ relic_id }: Loose) => relic_id),
    potions: potions.map(({ potion_id }: Loose) => potion_id),
  }));
const belongingsIn = (players: Loose[]) =>
  players.map(({ hp, gold, deck, relics, potions }) => ({ hp, gold, deck, relics, potions }));

test('the party travels once both have voted, and the enemies act once both have ended their turn', async () => {
  const { host, guest } = await openTeam('map');
  const { map }: Loose = await host.act({ action: 'choose_map_node', option_index: 1 });
  await shows(guest, {
    map: { player_votes: [{ is_local: false, coord: map.local_vote }, { coord: null }] },
  });
  await guest.act({ action: 'choose_map_node', option_index: 1 });
  await shows(guest, { in_combat: true, map: { current_node: map.local_vote } });
  await host.console('fight NIBBITS_WEAK');
  await shows(guest, {
    combat: { action_readiness: { reason: 'ready' }, enemies: [{ enemy_id: 'NIBBIT' }] },
  });

  const { combat }: Loose = guest.state();
  const [enemy] = combat.enemies;
  expect(enemy.max_hp).toBe(Math.floor(enemy.base_max_hp * 2.2));
  const { index: strike, dynamic_values } = combat.hand.find((card: Loose) => card.requires_target);
  expect((await send(guest, 'play_card', { card_index: strike })).error.code).toBe('invalid_target');
  await send(guest, 'play_card', { card_index: strike, target_index: 0 });
  expect((host.state() as Loose).combat.enemies[0].current_hp).toBe(
    enemy.max_hp - dynamic_values[0].current_value,
  );

  const { data } = await send(guest, 'end_turn');
  expect(data.state.combat.action_readiness).toMatchObject({
    local_ready_to_end_turn: true,
    player_action_phase: true,
  });
  expect(readState(data.state).snapshot.waitingFor).toBe('partner');
  await host.act({ action: 'end_turn' });
  await shows(guest, { turn: 2, combat: { players: [{ current_hp: 68 }, { current_hp: 68 }] } });
});

test('a chest hands out its relics once both have picked, even the same one', async () => {
  const { host, guest } = await openTeam('room treasure');
  await shows(guest, { screen: 'CHEST' });
  for (const game of [host, guest]) await game.act({ action: 'open_chest' });
  expect((await send(host, 'choose_treasure_relic', { option_index: 0 })).data.status).toBe('pending');
  const { run }: Loose = await guest.act({ action: 'choose_treasure_relic', option_index: 0 });
  expect(new Set(run.players.map((player: Loose) => player.relics[1].relic_id)).size).toBe(2);
});

test('two random players finish a run, which deletes its save', async () => {
  const { dataFolder, host, guest } = await openTeam('hp 3000', { freshProfile: true });
  const random = Random.from('team');
  let guestFell = false;
  while (host.state().screen !== 'GAME_OVER') {
    for (const game of [guest, host]) {
      const state: Loose = game.state();
      guestFell ||= state.run.current_hp === 0;
      const move = randomMove(state, random);
      // The guest's frame can be a moment behind the host's.
      if (move) await game.act(move).catch((error: Loose) => expect(error.status).toBe(409));
    }
    // Random play would take too long to win.
    if (guestFell && host.state().available_actions.includes('end_turn')) await host.console('kill');
    await new Promise(setImmediate);
  }
  await shows(guest, { game_over: { is_victory: true } });
  expect(guestFell).toBe(true);
  expect(existsSync(dataFolder.savePath)).toBe(false);
});

test('a fresh profile has a locked character and tutorials', async () => {
  const dataFolder = newDataFolder();
  const host = await openPractice({ dataFolder, fastmp: 'host_standard' });
  const guest = await openGuest(dataFolder, { freshProfile: true });
  await shows(guest, { screen: 'CHARACTER_SELECT' });
  expect((await send(guest, 'select_character', { option_index: 1 })).error.code).toBe('invalid_target');
  for (const game of [guest, host]) await game.act({ action: 'embark' });
  await host.console('room monster');
  await shows(guest, { modal: { type_name: 'NCombatRulesFtue' } });
  const pages = [];
  for (let page = 0; page < 3; page++) pages.push((await send(guest, 'confirm_modal')).data.status);
  expect(pages).toEqual(['pending', 'pending', 'completed']);
});

test('the run waits for a teammate who has gone, and takes only that one back', async () => {
  const { dataFolder, host, guest } = await openTeam('room monster');
  await guest.close();
  await shows(host, { combat: { players: [{ is_connected: true }, { is_connected: false }] } });
  expect((await host.act({ action: 'end_turn' })).turn).toBe(1);
  await shows(await openGuest(dataFolder, { clientId: '1002' }), { modal: { type_name: 'NErrorPopup' } });
  const returned = await openGuest(dataFolder);
  await shows(returned, { screen: 'COMBAT' });
  await returned.act({ action: 'end_turn' });
  await shows(host, { turn: 2 });
  await host.close();
  await shows(returned, { modal: { underlying_screen: 'MAIN_MENU' } });
});

test('a save keeps 64-bit ids exactly, and resumes with the same players', async () => {
  const clientId = '18446744073709551613';
  const { dataFolder, host } = await openTeam(undefined, { clientId });
  await host.close();
  expect(readFileSync(dataFolder.savePath, 'utf8')).toContain(`"net_id":${clientId}}`);
  const resumed = await openPractice({ dataFolder, fastmp: 'host' });
  resumed.click('load');
  await shows(await openGuest(dataFolder, { clientId: '18446744073709551612' }), { screen: 'MODAL' });
  const guest = await openGuest(dataFolder, { clientId });
  await shows(guest, { screen: 'MULTIPLAYER_LOAD' });
  for (const game of [resumed, guest]) await game.act({ action: 'embark' });
  await shows(guest, { run_id: 'TEST', screen: 'EVENT' });
});

test('a save of release 0.1.0 continues with its decks, relics, HP and gold', async () => {
  const dataFolder = newDataFolder();
  const deck = [
    { id: 'BASH', upgraded: true },
    { id: 'HEMOKINESIS', upgraded: false },
  ];
  const player = {
    character: 'IRONCLAD',
    maxHp: 80,
    deck,
    potions: ['FIRE_POTION', null, null],
    removals: 1,
  };
  const players = [
    { ...player, net_id: 1, hp: 70, gold: 265, relics: ['BURNING_BLOOD', 'GOLDEN_PEARL'] },
    { ...player, net_id: 1001, hp: 41, gold: 117, relics: ['HORN_CLEAT'] },
  ];
  for (const [rooms, floor, screen] of [
    [1, 1, 'EVENT'],
    [3, 2, 'MAP'],
    [17, 15, 'MAP'],
  ] as const) {
    const path = Array(rooms).fill(3);
    writeJson(dataFolder.savePath, {
      schema_version: 1,
      seed: 'OLD',
      mode: 'standard',
      ascension: 0,
      path,
      seen: ['SLIMES_WEAK'],
      players,
    });
    const { run, ...state } = await resume(dataFolder);
    expect(state).toMatchObject({ screen, run_id: 'OLD' });
    expect(run).toMatchObject({ floor, act_id: '0', card_shop_removals_used: 1 });
    expect(belongings(run)).toEqual(belongingsIn(players));
    expect(JSON.parse(readFileSync(dataFolder.savePath, 'utf8')).schema_version).toBe(2);
  }
});

test.skipIf(!existsSync(RELEASED))('so does the save that the release wrote', async () => {
  const home = newDataFolder().path;
  execFileSync('tar', ['xzf', RELEASED, '-C', home]);
  const dataFolder = new DataFolder(join(home, 'home/practice'));
  const { players } = JSON.parse(readFileSync(dataFolder.savePath, 'utf8'));
  expect(belongings((await resume(dataFolder)).run)).toEqual(belongingsIn(players));
});

test.each([{}, { fastmp: 'host', clientId: '7' }])(
  'loading with %o renames the save as corrupt',
  async (options) => {
    const { dataFolder, host } = await openTeam();
    await host.close();
    (await openPractice({ dataFolder, ...options })).click('load');
    const files = readdirSync(dirname(dataFolder.savePath));
    expect(files).toEqual([
      expect.stringMatching(/\.VAL\.corrupt$/),
      expect.stringMatching(/\.VAL\.corrupt$/),
    ]);
  },
);
