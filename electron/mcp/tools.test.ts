import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { McpRig, prepareRun } from '../../testing/mcp';
import type { Told } from '../../testing/mcp-agent';
import { readState } from '../mods/adapters';
import { autospireDialect } from '../../testing/contract/autospire';
import { communicationModDialect } from '../../testing/contract/communicationmod';
import { connected } from '../../testing/contract/harness';
import { sts2AgentDialect } from '../../testing/contract/sts2-agent';
import { runState, sts2mcpDialect } from '../../testing/contract/sts2mcp';
import { pastLimits } from './arguments';
import { describe as describeBoard, Narrator } from './view';

const dialects = Object.entries({
  sts2AgentDialect,
  sts2mcpDialect,
  autospireDialect,
  communicationModDialect,
});

async function startRig(deadlineMs?: number) {
  const rig = await new McpRig({ deadlineMs }).start();
  onTestFinished(() => rig.close());
  return rig;
}

/** A practice run after some console commands, and an agent that has looked at it. */
async function inRun(commands: string[], deadlineMs?: number) {
  const rig = await startRig(deadlineMs);
  const practice = await rig.practice();
  await prepareRun(practice, commands);
  const seat = await rig.seat(practice.url);
  const agent = await rig.agent();
  const sent = () => practice.accepted.map(({ request }) => request.action);
  return { rig, practice, seat, agent, sent, first: await agent.json('observe') };
}

const FIGHT = ['fight CULTISTS_NORMAL'];

describe('the three tools', () => {
  it('are listed in a fixed order, in at most 1,900 bytes', async () => {
    const list = await (await (await startRig()).agent()).client.listTools();
    expect(list.tools.map(({ name }) => name)).toEqual(['observe', 'act', 'inspect']);
    expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThanOrEqual(1900);
  });

  it('play a whole run from the menu, and the deltas add up to the whole state', async () => {
    const rig = await startRig();
    const practice = await rig.practice();
    await rig.seat(practice.url);
    const agent = await rig.agent();
    const known: Told = {};
    expect(await agent.playRun((told) => Object.assign(known, told))).toMatch(/victory|defeat/);
    expect(practice.refused).toEqual([]);
    const { defs: _, ...whole } = await agent.json('observe');
    expect(known).toMatchObject(whole);
    expect(known.hand).toBeNull();
  });

  it('send rules text once, and again in compact', async () => {
    const { agent, first, practice } = await inRun(FIGHT);
    expect(first.defs).toHaveProperty('Strike');
    expect(Object.keys(await agent.json('observe', { mode: 'delta', multiplayer: false }))).toEqual([
      'rev',
      'options',
    ]);
    expect(await agent.json('observe', { mode: 'compact' })).toEqual(first);
    expect((await agent.json('observe', { mode: 'full' })).state).toEqual(practice.state());
  });

  it('only look until the agent acts', async () => {
    const { seat, sent, first } = await inRun(['fight NIBBITS_WEAK', 'finish']);
    expect(first.options).toHaveLength(1);
    expect([seat.driver, sent()]).toEqual(['player', []]);
  });

  it('refuse a stale revision, or an Option of a board that has changed, and send nothing', async () => {
    const { agent, practice, sent, first, seat } = await inRun(FIGHT);
    expect((await agent.act('end_turn', {}, first.rev! + 5)).error).toMatch(/moved on/);
    await practice.console('gold 40');
    await seat.link.read();
    expect(await agent.act('choose', { choice: 1 })).toMatchObject({
      error: expect.stringMatching(/moved on/),
      gold: 40,
    });
    expect(sent()).toEqual([]);
  });

  it.each([
    ['play_card', { card_index: 99 }],
    ['choose', { choice: 'first' }],
    ['choose', { choice: 0 }],
    ['abandon_run', {}],
    ['menu_select', { option: 'abandon_run' }],
  ])('list what is legal when refusing %s %j', async (action, args) => {
    const { agent, sent } = await inRun(FIGHT);
    const { error, legal } = await agent.act(action, args);
    expect(error).toBeTruthy();
    expect(legal).toContain('end_turn: End turn');
    expect(sent()).toEqual([]);
  });

  it('list each card once, with all its targets', async () => {
    const { legal } = await (await inRun(FIGHT)).agent.act('play_card');
    expect(legal).toContainEqual(
      expect.stringMatching(/^play_card card_index=\d target=\w+_0\|\w+_0: Strike$/),
    );
  });

  it('take arguments as models really send them, and refuse those past the limits', async () => {
    const { agent, first, sent } = await inRun(FIGHT);
    const call = (input: object) => agent.json('act', { action: 'choose', ...input });
    expect((await call({ choice: 1, rev: first.rev! + 1 })).error).toMatch(/moved on/);
    const nested = JSON.parse('['.repeat(100) + ']'.repeat(100));
    expect(pastLimits({ nested })).toBe(true);
    await expect(call({ args: { choice: 1, nested } })).rejects.toThrow(/64 levels/);
    expect((await call({ args: { choice: 1, reason: 'x'.repeat(300_000) } })).error).toMatch(
      /200000 characters/,
    );
    expect(sent()).toEqual([]);
    expect((await call({ args: '{"choice": 1}', revision: `${first.rev}` })).error).toBeUndefined();
    expect((await call({ choice: 1 })).error).toBeUndefined();
  });

  it('switch the sphere’s tool, undo an ended turn and remember the map on STS2MCP', async () => {
    const rig = await startRig();
    const nodes = [{ row: 1, col: 0, type: 'Shop', children: [] }];
    const { game, script } = await connected(
      sts2mcpDialect,
      runState('map', { nodes, next_options: [{ index: 0, ...nodes[0] }] }),
    );
    const seat = await rig.seat(game);
    const agent = await rig.agent();
    const show = async (state: unknown, next: unknown) => {
      script.state = state;
      script.react = () => ((script.state = next), 'accept');
      await seat.link.read();
      await agent.json('observe');
    };
    const sphere = (tool: string) =>
      runState('crystal_sphere', {
        tool,
        grid_width: 3,
        grid_height: 3,
        clickable_cells: [{ x: 1, y: 1 }],
        can_use_big_tool: true,
        can_use_small_tool: true,
      });
    const fight = (ended: boolean) => ({
      ...(sts2mcpDialect.fight() as object),
      players: [true, false].map((is_local) => ({
        is_local,
        hp: 9,
        max_hp: 9,
        is_alive: true,
        is_ready_to_end_turn: is_local && ended,
      })),
    });
    await agent.json('observe');
    await show(fight(true), fight(false));
    await agent.act('mp_combat_undo_end_turn');
    await show(sphere('big'), sphere('small'));
    await agent.act('crystal_sphere_set_tool', { tool: 'small' });
    expect(await agent.text('inspect', { kind: 'map' })).toContain('1:shop');
    expect(script.received).toEqual([
      { action: 'undo_end_turn' },
      { action: 'crystal_sphere_set_tool', tool: 'small' },
    ]);
  });

  it('take the routine steps but no card, and mention a full belt', async () => {
    const { agent, sent } = await inRun([
      ...Array(3).fill('potion FIRE_POTION'),
      'fight NIBBITS_WEAK',
      'finish',
    ]);
    await agent.act('wait');
    expect(await agent.json('observe')).toMatchObject({ beltFull: true, options: expect.any(Array) });
    expect(new Set(sent())).toEqual(new Set(['claim_reward']));
  });

  it('never end a turn unasked', async () => {
    const { agent, sent, first } = await inRun(FIGHT);
    let { hand, energy } = first as { hand: string[]; energy: number };
    while (energy > 0) {
      const index = hand.findIndex((name) => name !== 'Bash');
      ({ hand, energy } = (await agent.act('mp_combat_play_card', { card_index: index, target: 0 })) as any);
    }
    expect(sent()).toEqual(['play_card', 'play_card', 'play_card']);
  });

  it('stay in a shop between named purchases, and leave on proceed', async () => {
    const { agent } = await inRun(['gold 900', 'room shop']);
    await agent.act('wait');
    expect((await agent.act('shop_purchase', { item_index: 0 })).screen).toBeUndefined();
    expect((await agent.act('shop_purchase', { index: '1' })).error).toBeUndefined();
    expect(await agent.act('proceed_to_map')).toMatchObject({ screen: 'map' });
    expect(await agent.act('map_choose_node', { node_index: 0 })).toHaveProperty('floor');
  });

  it('say who is waited for at the deadline, and that the Move was sent', async () => {
    const { agent, practice, sent } = await inRun(FIGHT, 600);
    await practice.fault({ kind: 'ignore', times: 1 });
    expect(await agent.act('end_turn')).toMatchObject({ sent: true, waiting: 'game' });
    expect(await agent.act('end_turn')).toMatchObject({ sent: false, waiting: 'game' });
    expect(sent()).toEqual(['end_turn']);
  });

  it('hide and refuse what the player forbids', async () => {
    const { rig, agent, first, sent } = await inRun([]);
    const name = first.options![0]!.slice(2).replace(/[(:].*/, '');
    rig.core.settings.update('connect', { forbidden: [` ${name.toUpperCase()} `] });
    expect((await agent.act('choose', { choice: 1 })).error).toMatch(/forbidden/);
    expect((await agent.json('observe')).options?.join()).not.toContain(name);
    rig.core.settings.update('connect', { forbidden: ['neow'] });
    expect((await agent.act('event_choose_option', { option_index: 0 })).error).toMatch(/forbidden/);
    expect(sent()).toEqual([]);
  });

  it('inspect the run', async () => {
    const { agent } = await inRun([]);
    await agent.act('choose', { choice: 1 });
    const inspect = (kind: string, query?: string) => agent.text('inspect', { kind, query });
    expect(await inspect('map')).toMatch(/monster>\d/);
    expect(await inspect('deck')).toContain('Strike×5');
    expect(await inspect('wiki', 'card: bash')).toMatch(/card Bash.*Vulnerable/);
    expect(await inspect('log')).toContain('floor 1');
    expect(await inspect('summary')).toContain('"seed":"MCP"');
    expect(await inspect('profile')).toMatch(/gives no profile/);
    expect(await inspect('nonsense')).toMatch(/expected one of/);
    expect(await agent.json('inspect', { kind: 'metrics' })).toMatchObject({
      calls: 9,
      estimatedTokens: expect.any(Number),
    });
    const { content } = await agent.client.callTool({ name: 'inspect', arguments: { kind: 'screenshot' } });
    expect(content).toMatchObject([{ type: 'image', mimeType: 'image/jpeg' }]);
  });

  it.each(dialects)('play a card by STS2MCP’s names on %s', async (_, dialect) => {
    const rig = await startRig();
    const { game, script } = await connected(dialect, dialect.fight());
    script.react = () => ((script.state = dialect.fight({ enemyHp: 14 })), 'accept');
    await rig.seat(game);
    const agent = await rig.agent();
    const [target] = Object.keys((await agent.json('observe')).enemies as object);
    expect(
      JSON.stringify((await agent.act('combat_play_card', { card_index: 0, target })).enemies),
    ).toContain('14/');
    expect(script.received).toEqual([dialect.strike]);
  });
});

describe('one driver for each Seat', () => {
  it('keeps out autoplay and a second agent, until the first disconnects', async () => {
    const { rig, agent, seat } = await inRun(FIGHT);
    await agent.act('end_turn');
    const second = await rig.agent();
    expect((await second.act('end_turn')).error).toMatch(/Another outside agent/);
    expect(() => seat.start()).toThrow(/outside agent/);
    await agent.client.close();
    await vi.waitUntil(() => seat.driver === 'player');
    seat.take('autoplay');
    expect((await second.act('end_turn')).error).toMatch(/Autoplay is running/);
  });

  it('holds an agent that the player paused until they resume it, also after its client reconnects', async () => {
    let { rig, agent, seat, sent } = await inRun(FIGHT);
    await agent.act('end_turn');
    seat.pause();
    expect(await agent.act('end_turn')).toMatchObject({
      error: expect.stringMatching(/paused/),
      paused: true,
    });
    await agent.client.close();
    await vi.waitUntil(() => rig.core.panel.state.connect.agents.length === 0);
    agent = await rig.agent();
    expect((await agent.act('end_turn')).error).toMatch(/paused/);
    const [{ id, status }] = rig.core.panel.state.connect.agents as any;
    expect(status).toBe('paused');
    const waiting = agent.act('wait');
    await rig.connect.handlers['connect.pause']({ id, paused: false });
    expect((await waiting).options).toBeDefined();
    expect(sent()).toEqual(['end_turn']);
  });
});

it('deltas rebuild any sequence of boards', () => {
  const states = dialects.flatMap(([, dialect]) => [
    dialect.fight(),
    dialect.fight({ enemyHp: 3 }),
    dialect.mainMenu,
    dialect.gameOver,
  ]);
  const present = (view: object) =>
    Object.fromEntries(Object.entries(view).filter(([, value]) => value != null));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...states.map(readState)), { maxLength: 6 }), (boards) => {
      const narrator = new Narrator();
      const known = { view: {}, defs: {} };
      for (const board of boards) {
        const { defs, ...changes } = narrator.tell(board);
        Object.assign(known.view, changes);
        Object.assign(known.defs, defs);
        expect(present(known.view)).toEqual(present(describeBoard(board).view));
        expect(known.defs).toMatchObject(describeBoard(board).defs);
      }
    }),
    { seed: 11 },
  );
});
