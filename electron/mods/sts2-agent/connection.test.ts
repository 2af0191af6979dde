import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FakeMod, ModFailure, modState } from '../../../testing/fake-mod';
import { tempFolder } from '../../../testing/temp-host';
import { connectGame } from '../adapters';
import { announcedPorts } from './adapter';

async function connect(state: FakeMod['state'], health = {}) {
  const mod = await new FakeMod().listen();
  mod.state = state;
  Object.assign(mod.health, health);
  const game = await connectGame(mod.url);
  onTestFinished(() => {
    game.close();
    return mod.close();
  });
  const sendFirst = async () => game.send((await game.observe()).moves[0]!);
  return { mod, game, sendFirst };
}

const rest = modState('REST', ['proceed']);

describe('a connection to the STS2 AI Agent mod', () => {
  it('field fault: names both versions when reads answer 500', async () => {
    const { game } = await connect(new ModFailure(500, 'internal_error'));
    await expect(game.observe()).rejects.toThrow(/0\.19\.3 .* v0\.111\.1/);
  });

  it.each(['combat', 'shop', 'map', 'chest'])(
    'tells a %s that the mod left out from one not yet there',
    async (name) => {
      const { mod, game } = await connect(modState(name.toUpperCase(), ['proceed'], { in_combat: true }));
      const fault = (section: string) => ({ state_builder_faults: [{ section, active: true }] });
      mod.health.compatibility = fault('timeline');
      await game.observe();
      mod.health.compatibility = fault(name);
      await expect(game.observe()).rejects.toThrow(new RegExp(`Update the mod.*\\(${name}\\)`));
    },
  );

  it('makes no second choice from an event page that lingers after a selection', async () => {
    const event = modState('EVENT', ['choose_event_option'], {
      event: { options: [{ index: 0 }, { index: 1 }] },
    });
    const { mod, game, sendFirst } = await connect(event);
    await sendFirst();
    mod.state = modState('CARD_SELECTION', ['select_deck_card'], { selection: { cards: [{ index: 0 }] } });
    await sendFirst();
    mod.state = event;
    expect(await game.observe()).toMatchObject({ moves: [], snapshot: { waitingFor: 'game' } });
    vi.setSystemTime(Date.now() + 4000);
    onTestFinished(() => void vi.useRealTimers());
    expect((await game.observe()).moves).toHaveLength(2);
  });

  it('in co-op, waits for the game and not the partner while its own card resolves', async () => {
    const player = { current_hp: 9, max_hp: 9 };
    const combat = {
      player: { ...player, energy: 1 },
      players: [{ ...player, player_id: '2', is_local: false }],
      hand: [{ index: 0, playable: true }],
      enemies: [],
    };
    const { mod, sendFirst } = await connect(modState('COMBAT', ['play_card'], { in_combat: true, combat }));
    mod.routes['/action'] = () => ({ state: modState('COMBAT', [], { in_combat: true, combat }) });
    expect(await sendFirst()).toMatchObject({ observation: { snapshot: { waitingFor: 'game' } } });
  });

  it('field fault: goes direct on a kept connection, whatever the proxy settings', async () => {
    const proxy = await new FakeMod().listen();
    vi.stubEnv('HTTP_PROXY', proxy.url);
    onTestFinished(() => {
      vi.unstubAllEnvs();
      return proxy.close();
    });
    const { mod, game } = await connect(modState('MAIN_MENU', [], { run: null }));
    for (let read = 0; read < 5; read++) await game.observe();
    expect([mod.connections, proxy.connections]).toEqual([1, 0]);
  });

  it.each([
    ['drop', { status: 'unknown' }],
    [new ModFailure(500, 'internal_error'), { status: 'unknown' }],
    [new ModFailure(409, 'invalid_action'), { status: 'refused', busy: false }],
    [new ModFailure(409, 'action_in_flight'), { status: 'refused', busy: true }],
    [{ status: 'pending' }, { status: 'accepted' }],
  ])('field fault: sends once when the reply is %j', async (reply, sent) => {
    const { mod, sendFirst } = await connect(rest);
    mod.routes['/action'] = () => reply;
    expect(await sendFirst()).toMatchObject(sent);
    expect(mod.bodies('/action')).toEqual([{ action: 'proceed' }]);
  });

  it('field fault: remembers its own picks where the state shows none', async () => {
    const cards = [0, 1, 2].map((index) => ({ index, card_id: 'STRIKE' }));
    const selection = { kind: 'deck_card_select', min_select: 2, max_select: 2, cards };
    const { mod, game, sendFirst } = await connect(
      modState('CARD_SELECTION', ['select_deck_card'], { selection }),
    );
    await sendFirst();
    await sendFirst();
    expect(mod.bodies('/action')).toMatchObject([{ option_index: 0 }, { option_index: 1 }]);
    expect(await game.observe()).toMatchObject({ moves: [], snapshot: { selection: { picked: 2 } } });
  });

  it('knows a removal from the purchase that opened it, in any language', async () => {
    const shop = { is_open: true, card_removal: { price: 75, enough_gold: true } };
    const { mod, sendFirst } = await connect(modState('SHOP', ['remove_card_at_shop'], { shop }));
    const selection = { kind: 'deck_card_select', prompt: 'Wähle', cards: [] };
    mod.routes['/action'] = () => ({ state: modState('CARD_SELECTION', [], { selection }) });
    expect(await sendFirst()).toMatchObject({
      observation: { snapshot: { selection: { purpose: 'remove' } } },
    });
  });

  it('tells the pages of a tutorial apart', async () => {
    const { game, sendFirst } = await connect(
      modState('MODAL', ['confirm_modal'], { modal: { type_name: 'NCombatRulesFtue' } }),
    );
    const { fingerprint } = await game.observe();
    await sendFirst();
    expect((await game.observe()).fingerprint).not.toBe(fingerprint);
  });

  it('closes a card viewer that its Move opened, but not the player’s', async () => {
    const viewer = modState('CARDS_VIEW', ['close_cards_view']);
    const { mod, game, sendFirst } = await connect(rest);
    await game.observe();
    mod.state = viewer;
    expect((await game.observe()).moves).toEqual([]);
    mod.state = rest;
    mod.routes['/action'] = () => ({ state: viewer });
    expect(await sendFirst()).toMatchObject({ observation: { moves: [{ label: 'Cards: Close' }] } });
  });

  it('waits for the partner after voting in an event', async () => {
    const players = [{ player_id: '2', is_local: false, current_hp: 9, max_hp: 9 }];
    const event = modState('EVENT', ['choose_event_option'], {
      event: { options: [{ index: 0 }] },
      run: { players },
    });
    const { sendFirst } = await connect(event);
    expect(await sendFirst()).toMatchObject({
      observation: { moves: [], snapshot: { waitingFor: 'partner' } },
    });
  });

  it('fetches /data once for each language, and describes with it what the state doesn’t', async () => {
    const chest = (character_name: string) =>
      modState('CHEST', [], {
        run: { character_id: 'IRONCLAD', character_name },
        chest: { relic_options: [{ index: 0, relic_id: 'ANCHOR' }] },
      });
    const { mod, game } = await connect(chest('Ironclad'), { game_version: 'v-data' });
    for (const name of ['cards', 'potions', 'powers', 'monsters', 'events', 'characters'])
      mod.routes[`/data/${name}`] = () => [];
    mod.routes['/data/relics'] = () => [
      { id: 'ANCHOR', name: 'Anchor', description: 'Gain [blue]10[/blue] Block.' },
    ];
    expect((await game.observe()).snapshot.relics).toMatchObject([
      { name: 'Anchor', text: 'Gain 10 Block.' },
    ]);
    expect(await game.lookUp?.('anch')).toMatchObject([{ kind: 'relic', id: 'ANCHOR' }]);
    const second = await connectGame(mod.url);
    await second.observe();
    second.close();
    expect(mod.bodies('/data/relics')).toHaveLength(1);
    mod.state = chest('铁甲战士');
    await game.observe();
    await game.observe();
    expect(mod.bodies('/data/relics')).toHaveLength(2);
  });

  it('wakes on an event, with no timer running', async () => {
    const { mod, game } = await connect(rest);
    const { signal } = new AbortController();
    await game.changed(signal);
    await vi.waitUntil(() => mod.streams.length === 1);
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const woken = game.changed(signal);
    mod.streams[0]?.write('event: screen_changed\ndata: {\ndata: }\n\n');
    await expect(woken).resolves.toBeUndefined();
  });

  it('reports the mod’s autoplay and pauses it', async () => {
    const { mod, game } = await connect(rest, { play_running: true });
    mod.routes['/session/control'] = ({ running }) => Object.assign(mod.health, { play_running: running });
    expect(await game.modAutoplay?.running()).toBe(true);
    await game.modAutoplay?.pause();
    expect(await game.modAutoplay?.running()).toBe(false);
  });
});

it('takes announced ports from living games only', async () => {
  const folder = tempFolder();
  const announce = (id: number, text: string) =>
    writeFileSync(join(folder, `sts2-ai-agent-instance-${id}.json`), text);
  announce(1, `\uFEFF{"process_id": ${process.pid}, "api_port": 50001}`);
  announce(2, '{"process_id": 2147483646, "api_port": 50002}');
  announce(3, '{"process_');
  expect(await announcedPorts(folder)).toEqual([50001]);
});
