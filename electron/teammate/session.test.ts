import { join } from 'node:path';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { put } from '../../testing/fake-steam';
import { neverAnswers } from '../../testing/seats';
import { openPanel } from '../../testing/panel';
import { tempFolder, tempHost } from '../../testing/temp-host';
import { connectGame } from '../mods/adapters';
import type { Model } from '../models/model';
import { launchGame, readLaunch } from '../practice/coop/launch';
import { Backups } from '../mods/install/backups';
import { LaunchRecord } from './launch-record';
import { CHEST_GRACE_MS } from './coop-rule';
import { SILENT_MS } from './delay';
import { CoopSaves } from './saves';
import { AGENT_SILENT_MS, Session } from './session';
import { TeamChat } from './team-chat';
import { voteLogFlags } from './vote-log';

const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 10_000, interval: 10 });

function skipAhead(ms: number) {
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + ms);
  onTestFinished(() => clock.mockRestore());
}

function fakeModel(overrides: Partial<Model> = {}) {
  const chat = vi.fn<Model['chat']>(async (_, { onText }) => {
    onText?.('On');
    return 'On it.';
  });
  const choose = vi.fn<Model['choose']>(async () => ({ choice: 1, unusableReplies: 0 }));
  return { id: 'm', name: 'Mock', vision: false, local: true, verified: true, chat, choose, ...overrides };
}

/** Two practice games in a run, with the teammate past Neow and waiting on the map. */
async function coop({ model = undefined as Model | undefined, settings = {}, logged = false } = {}) {
  const folder = tempFolder();
  const data = join(folder, 'SlayTheSpire2');
  put(join(data, 'default/1001/settings.save'), '{"mod_settings":{"mods_enabled":true}}');
  const voteLog = logged ? join(folder, 'game=1.log') : undefined;
  const start = (flags: string, ...more: string[]) =>
    launchGame(readLaunch([...flags.split(' '), ...more], { SPIREMATE_PRACTICE_SEED: 'team' }, folder));
  const host = await start('-fastmp host_standard');
  const mate = await start(
    '--force-steam off --clientId 1001 -fastmp join',
    ...(voteLog ? voteLogFlags(voteLog) : []),
  );
  const panel = openPanel(tempHost());
  const { core, seats } = panel;
  await panel.games.connect(host.url);
  const saves = new CoopSaves(data, new Backups(data, join(folder, 'backups')));
  const chat = new TeamChat(core, () => undefined);
  const tools = {
    core,
    seats,
    saves,
    models: { forRole: () => model },
    launches: new LaunchRecord(folder, core.panel),
    talk: (orders) => chat.recent(orders),
  };
  const session = new Session(tools, await connectGame(mate.url), {
    practice: true,
    startedBy: 'player',
    voteLog,
  });
  session.on('change', () => chat.see(session));
  session.on('change', () => session.wait === 'playerFirst' && session.goAhead());
  onTestFinished(async () => {
    await session.close();
    await Promise.all([panel.close(), mate.close(), host.close()]);
  });
  await until(() => session.snapshot?.lobby?.ready);
  await host.act({ action: 'embark' });
  await until(() => session.snapshot?.run);
  await host.console('map');
  await until(() => session.wait === 'vote');
  core.settings.update('teammate', settings);
  const sent = (action: string) =>
    mate.accepted.filter(({ request }) => request.action === action).map(({ request }) => request);
  const say = (text: string) => chat.playerSays(text, session);
  const fight = async () => {
    await host.console('fight CULTISTS_NORMAL');
    await until(() => session.snapshot?.combat);
  };
  return { host, mate, panel, session, saves, chat, sent, say, fight };
}

describe('a teammate', () => {
  it('follows the player’s vote, and each floor is backed up', async () => {
    const { host, session, sent, saves } = await coop();
    expect(sent('choose_map_node')).toEqual([]);
    const { index, row, col } = (host.state() as any).map.available_nodes.at(-1);
    const before = (await saves.restorable({ commandLine: '', local: true })).length;
    await host.act({ action: 'choose_map_node', option_index: index });
    await until(() => session.snapshot?.combat);
    expect(session.snapshot?.map?.current ?? { row, col }).toEqual({ row, col });
    expect(sent('choose_map_node')).toMatchObject([{ option_index: index }]);
    await until(async () => (await saves.restorable({ commandLine: '', local: true })).length > before);
  });

  it('keeps up with the player for several floors', async () => {
    const { session, panel } = await coop();
    void panel.seats.need('player').start();
    await vi.waitUntil(() => (session.snapshot?.run?.floor ?? 0) >= 4, 50_000);
    expect(session.paused).toBe(false);
  });

  it('votes first when told to lead', async () => {
    const { say, sent, chat } = await coop();
    say('you lead');
    await until(() => sent('choose_map_node').length === 1);
    expect(chat.messages.at(-1)?.text).toBe('Leading on the map.');
  });

  const openSharedEvent = async ({ host, session }) => {
    await host.console('event MORPHIC_GROVE');
    await until(() => session.wait === 'eventVote' && session.player()?.event);
  };

  it.each([0, 1])('follows option %i of a shared event, clicked in the panel', async (index) => {
    const team = await coop();
    await openSharedEvent(team);
    const before = team.sent('choose_event_option').length;
    await team.panel.run('play.choose', { ...team.panel.at('player'), list: 'moves', index });
    await until(() => team.sent('choose_event_option').length > before);
    expect(team.sent('choose_event_option')[before]).toMatchObject({ option_index: index });
  });

  it('follows votes made in the game, and takes the other relic, where its game logs them', async () => {
    const team = await coop({ logged: true });
    const { host, session, sent } = team;
    for (const option_index of [1, 0]) {
      await openSharedEvent(team);
      const before = sent('choose_event_option').length;
      await host.act({ action: 'choose_event_option', option_index });
      await until(() => sent('choose_event_option').length > before);
      expect(sent('choose_event_option')[before]).toMatchObject({ option_index });
      await host.console('map');
      await until(() => session.wait === 'vote');
    }
    for (const option_index of [1, 0]) {
      await host.console('room treasure');
      await host.act({ action: 'open_chest' });
      await until(() => session.wait === 'chest' && session.player()?.relics?.length);
      const before = sent('choose_treasure_relic').length;
      await host.act({ action: 'choose_treasure_relic', option_index });
      await until(() => sent('choose_treasure_relic').length > before);
      expect(sent('choose_treasure_relic')[before]).toMatchObject({ option_index: 1 - option_index });
      await until(() => session.wait === 'vote');
    }
  });

  it('is told a vote that the mod doesn’t report, but not by a click on an earlier board', async () => {
    const team = await coop();
    const { session, sent, panel } = team;
    const onMap = panel.at('teammate').revision;
    await openSharedEvent(team);
    const before = sent('choose_event_option').length;
    expect(() => session.at(onMap)).toThrow(/out of date/);
    const { id } = session.snapshot!.event!.options[1]!;
    session.at(panel.at('teammate').revision).choose(id);
    await until(() => session.vote === id);
    expect(sent('choose_event_option').slice(before)).toMatchObject([{ option_index: 1 }]);
  });

  it('says that its own game is waited for when that freezes', async () => {
    const { host, mate, session, sent, fight } = await coop();
    await fight();
    await until(() => sent('end_turn').length === 1 && session.snapshot?.waitingFor === 'partner');
    expect(session.delay).toBeUndefined();
    await mate.fault({ kind: 'slow', route: '/state', times: 'always', ms: 3000 });
    await host.act({ action: 'end_turn' });
    await until(() => session.seat.link.silentMs > 100);
    skipAhead(SILENT_MS);
    expect(session.delay).toBe('silent');
  });

  it('leaves the player time at an open chest, and then picks', async () => {
    const { host, session, sent } = await coop();
    await host.console('room treasure');
    await until(() => session.wait === 'chest');
    if ((host.state() as any).available_actions.includes('open_chest'))
      await host.act({ action: 'open_chest' });
    await until(() => session.player()?.relics?.length);
    expect(sent('choose_treasure_relic')).toEqual([]);
    skipAhead(CHEST_GRACE_MS);
    await until(() => sent('choose_treasure_relic').length === 1);
  });

  it('field fault: a slow human is no stall, and the teammate plays once they end their turn', async () => {
    const { host, session, sent, say, fight } = await coop();
    say('wait for me');
    await fight();
    await until(() => session.wait === 'turn');
    skipAhead(600_000);
    await once(session.seat, 'change');
    await once(session.seat, 'change');
    expect(session.seat.activity).toEqual({ kind: 'waiting', for: 'partner' });
    expect(sent('play_card')).toEqual([]);
    await host.act({ action: 'end_turn' });
    await until(() => sent('end_turn').length === 1);
  });

  it('field fault: a map vote offered during a fight is not taken', async () => {
    const { mate, session, sent, fight, panel } = await coop();
    session.seat.pause();
    await mate.fault({ kind: 'voteInFight' });
    await fight();
    panel.core.settings.update('teammate', { leadsOnMap: true });
    session.seat.resume();
    await until(() => sent('end_turn').length === 1);
    expect(sent('choose_map_node')).toEqual([]);
  });

  it('field fault: a plan that the player makes stale still ends in end of turn', async () => {
    const model = fakeModel();
    const { host, mate, session, sent, fight, panel } = await coop({ model });
    panel.core.settings.update('play', { ask: 'everyTurn' });
    vi.mocked(model.choose).mockImplementationOnce(async () => {
      const { index } = (host.state() as any).combat.hand.find((card) => card.requires_target);
      await host.act({ action: 'play_card', card_index: index, target_index: 0 });
      return { choice: 1, unusableReplies: 0 };
    });
    await fight();
    await until(() => sent('end_turn').length === 1);
    expect(model.choose).toHaveBeenCalled();
    expect(mate.refused.filter(({ screen }) => screen === 'COMBAT')).toEqual([]);
    expect(session.paused).toBe(false);
  });

  it('plays the tactician’s line, marked so, when the model thinks too long', async () => {
    const model = fakeModel();
    const { session, sent, fight, panel } = await coop({ model, settings: { thinkingSeconds: 1 } });
    panel.core.settings.update('play', { ask: 'everyTurn' });
    vi.mocked(model.choose).mockImplementationOnce(
      (_, { signal }) =>
        new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
    );
    await fight();
    await until(() => sent('end_turn').length === 1);
    // A decision is journalled once its last Move has settled.
    const choosers = () => session.seat.journal?.records.map(({ chooser }) => chooser);
    await expect.poll(choosers, { timeout: 10_000 }).toContain('fallback');
  });

  it('ends its request when it is switched to the tactician', async () => {
    const model = fakeModel();
    const { sent, fight, panel } = await coop({ model, settings: { thinkingSeconds: 600 } });
    panel.core.settings.update('play', { ask: 'everyTurn' });
    vi.mocked(model.choose).mockClear().mockImplementation(neverAnswers);
    await fight();
    await until(() => vi.mocked(model.choose).mock.lastCall);
    panel.core.settings.update('teammate', { driver: 'tactician' });
    expect(vi.mocked(model.choose).mock.lastCall![1].signal.aborted).toBe(true);
    await until(() => sent('end_turn').length === 1);
  });

  it('waits for an outside agent, reports its silence, and lets the tactician take over', async () => {
    const model = fakeModel();
    const { session, sent, say, fight, panel } = await coop({ model, settings: { driver: 'agent' } });
    vi.mocked(model.choose).mockClear();
    await fight();
    say('hello');
    await until(() => session.seat.board?.moves.length);
    expect(session.agentSilent).toBe(false);
    skipAhead(AGENT_SILENT_MS + 1);
    await until(() => session.agentSilent);
    expect(sent('play_card')).toEqual([]);
    panel.core.settings.update('teammate', { driver: 'tactician' });
    await until(() => sent('end_turn').length === 1);
    expect(model.choose).not.toHaveBeenCalled();
    expect(model.chat).not.toHaveBeenCalled();
  });
});

describe('team chat', () => {
  it('gives orders to a paused teammate without resuming it, and reaches its next decision', async () => {
    const model = fakeModel();
    const { host, session, chat, sent, say, fight, panel } = await coop({ model });
    panel.core.settings.update('play', { ask: 'everyTurn' });
    session.seat.pause();
    await fight();
    await until(() => session.player()?.combat);
    say('Focus the right cultist');
    await until(() => chat.messages.at(-1)?.text === 'On it.');
    expect(vi.mocked(model.chat).mock.lastCall![0][0]!.text).toMatch(
      /Your board[^]*player's board[^]*orders: focus[^]*paused/,
    );
    expect(sent('play_card')).toEqual([]);
    expect(host.accepted).toEqual([]);
    session.seat.resume();
    await until(() => sent('end_turn').length === 1);
    const targets = sent('play_card').flatMap(({ target_index }) => target_index ?? []);
    expect(new Set(targets)).toEqual(new Set([1]));
    expect(JSON.stringify(vi.mocked(model.choose).mock.lastCall![0])).toContain('Focus the right cultist');
  });

  it('shows why a reply failed, keeps the order, and tries the reply again', async () => {
    const model = fakeModel({ chat: () => Promise.reject(new Error('No credit')) });
    const { session, chat, say, panel } = await coop({ model });
    say('hold your potions');
    await until(() => chat.messages.at(-1)?.failure?.detail === 'No credit');
    expect(session.seat.orders).toEqual([{ kind: 'holdPotions' }]);
    model.chat = async () => 'Keeping them.';
    chat.press({ message: chat.messages.at(-1)!.id, button: 'retry' }, session);
    await until(() => chat.messages.at(-1)?.text === 'Keeping them.');
    expect([chat.messages.length, panel.seats.need('player').driver]).toEqual([3, 'player']);
  });

  it('gives orders that stand when the teammate is brought back', async () => {
    const { session, say, panel, mate } = await coop();
    say('keep the potions');
    await session.close();
    const game = await connectGame(mate.url);
    onTestFinished(() => game.close());
    const back = panel.seats.open('teammate', game, { model: () => undefined });
    await back.link.read();
    expect(back.orders).toEqual([{ kind: 'holdPotions' }]);
  });

  it('is kept with the run, and a model stops hearing an order that was taken back', async () => {
    const { session, chat, say, panel } = await coop();
    say('good luck');
    say('keep the potions');
    expect(chat.recent(session.seat.orders).join()).toContain('keep the potions');
    await panel.run('play.dropOrder', { ...panel.at('teammate'), order: { kind: 'holdPotions' } });
    expect(chat.recent(session.seat.orders)).toEqual(['Player: good luck', expect.any(String)]);
    const afterRestart = new TeamChat(panel.core, () => undefined);
    afterRestart.see(session);
    expect(afterRestart.messages.map(({ text }) => text)).toEqual(chat.messages.map(({ text }) => text));
  });

  it.each([
    ['off', 0],
    ['terse', 2],
  ])('with banter %s, says %i lines in a fight', async (banter, lines) => {
    const model = fakeModel();
    const { host, session, chat, sent, fight } = await coop({ model, settings: { banter } });
    await fight();
    await until(() => sent('end_turn').length === 1);
    await host.console('map');
    await until(() => session.wait === 'vote');
    expect(chat.messages).toHaveLength(lines);
  });
});
