// What the real game and its mods show around a co-op run, where the practice game shows less.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Script } from '../../testing/contract/mock-mod';
import { sts2mcpDialect } from '../../testing/contract/sts2mcp';
import { FakeMod, modState } from '../../testing/fake-mod';
import { openPanel } from '../../testing/panel';
import { newDataFolder, openPractice } from '../../testing/practice';
import { tempHost } from '../../testing/temp-host';
import { delayOf, STUCK_MS } from './delay';

const until = (check) => vi.waitUntil(check, { timeout: 10_000, interval: 10 });

function open(stallMs = 20_000) {
  const panel = openPanel(tempHost(), { patience: { stallMs, retryMs: [1] } });
  onTestFinished(() => panel.close());
  return panel;
}

it('follows a vote in a shared event where the mod reports it, also in an event that it doesn’t know', async () => {
  const players = [false, true].map((is_local) => ({ character: 'The Silent', is_local, hp: 9, max_hp: 70 }));
  const inEvent = (vote?: number) => ({
    state_type: 'event',
    game_mode: 'multiplayer',
    run: { act: 1, floor: 3 },
    player: players[1],
    players,
    event: {
      event_id: 'NEW_ONE',
      event_name: 'New',
      is_shared: true,
      options: ['Left', 'Right'].map((title, index) => ({ index, title })),
      votes: [{ is_local: false, voted: vote !== undefined, vote_option: vote }, { is_local: true }],
    },
  });
  const scripts = [new Script(inEvent()), new Script(inEvent())];
  const [own, second] = await Promise.all(scripts.map((script) => sts2mcpDialect.serve(script)));
  for (const mod of [own, second]) onTestFinished(() => mod.close());
  const panel = open();
  await panel.games.connect(own.url);
  await panel.run('teammate.takeUp', { url: second.url });
  await until(() => panel.core.panel.state.teammate.wait === 'eventVote');
  scripts[1].state = inEvent(1);
  await until(() => scripts[1].received.length > 0);
  expect(scripts[1].received).toEqual([{ action: 'choose_event_option', index: 1 }]);
});

it('waits for the player at a boss’s rewards, where its skipped card stays on offer and Proceed is off', async () => {
  const players = [false, true].map((is_local) => ({
    player_id: `${+is_local}`,
    is_local,
    current_hp: 9,
    max_hp: 80,
  }));
  const rewards = (reward: object, actions: string[]) =>
    modState('REWARD', actions, { run: { character_id: 'IRONCLAD', floor: 16, players }, reward });
  const list = (can_proceed: boolean) =>
    rewards({ can_proceed, rewards: [{ index: 0, reward_type: 'Card', claimable: true }] }, [
      'claim_reward',
      'resolve_rewards',
    ]);
  const curse = { index: 0, card_id: 'REGRET', name: 'Regret', card_type: 'Curse' };
  const [own, second] = [await new FakeMod().listen(), await new FakeMod().listen()];
  for (const mod of [own, second]) onTestFinished(() => mod.close());
  own.state = second.state = list(true);
  second.routes['/action'] = ({ action }) => {
    second.state =
      action === 'claim_reward'
        ? rewards({ pending_card_choice: true, card_options: [curse] }, [
            'choose_reward_card',
            'skip_reward_cards',
          ])
        : list(action !== 'resolve_rewards');
    return { status: 'completed', state: second.state };
  };
  const panel = open(300);
  await panel.games.connect(own.url);
  await panel.run('teammate.takeUp', { url: second.url });
  await until(() => second.bodies('/action').length === 3 && panel.seats.need('teammate').link.stalled);
  const reads = second.bodies('/state').length;
  await until(() => second.bodies('/state').length > reads + 1);
  expect(panel.seats.need('teammate').activity).toEqual({ kind: 'waiting', for: 'partner' });
});

it.each([
  [undefined, STUCK_MS + 1, undefined],
  ['partner', 0, 'game'],
  ['partner', STUCK_MS + 1, 'stuck'],
] as const)(
  'with the player waiting for %s and a board still for %i ms, the delay is %s',
  (waitingFor, stillMs, delay) => {
    const snapshot = { game: 'sts2', screen: 'combat', run: {}, waitingFor: 'partner' } as const;
    expect(delayOf({ snapshot, silentMs: 0, stillMs }, { ...snapshot, waitingFor })).toBe(delay);
  },
);

describe('a solo Start in a co-op lobby', () => {
  async function inLobby() {
    const dataFolder = newDataFolder();
    const host = await openPractice({ dataFolder, fastmp: 'host_standard' });
    const panel = open();
    await panel.games.connect(host.url);
    return { dataFolder, host, panel, seat: panel.seats.need('player') };
  }

  it('leaves an empty one, and plays alone', async () => {
    const { panel, seat } = await inLobby();
    await panel.run('play.start', {});
    await until(() => seat.board?.snapshot.run);
    expect(seat.board?.snapshot.partners).toBeUndefined();
  });

  it('says why not where the teammate is in it, and sends nothing', async () => {
    const { dataFolder, host, seat } = await inLobby();
    const guest = await openPractice({ dataFolder, fastmp: 'join', clientId: '1001' });
    await until(() => guest.state().screen === 'CHARACTER_SELECT');
    await guest.act({ action: 'embark' });
    await seat.link.read();
    expect(await seat.start({})).toMatchObject({ notice: { message: { key: 'teammate.soloInLobby' } } });
    expect(host.accepted).toEqual([]);
  });
});
