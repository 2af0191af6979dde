import { request } from 'node:http';
import { createParser } from 'eventsource-parser';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { setLanguage } from '#shared/text';
import { call, type Loose, openPractice, openRun, send, stateOf } from '../../testing/practice';
import { hasRecordings, readRecording } from '../../testing/recordings';
import { dataSchema, healthSchema } from '../mods/sts2-agent/wire';
import { collections } from './http/data';

function statusOf(url: string, headers: Record<string, string>, chunkedBody?: string) {
  return new Promise((resolve, reject) => {
    const method = chunkedBody ? 'POST' : 'GET';
    const sent = request(url, { method, headers }, (response) => resolve(response.resume().statusCode));
    if (chunkedBody) sent.write(chunkedBody);
    sent.on('error', reject).end();
  });
}

const failure = (status: number, code: string) => ({ status, ok: false, error: { code } });

describe('transport', () => {
  test("health and data pass the adapter's schemas", async () => {
    const practice = await openPractice();
    const { data: health } = await call(practice, '/health');
    expect(healthSchema.parse(health).practice).toBe(true);
    expect(health).toMatchObject({ practice: true, api_port: practice.port, play_running: false });
    for (const name of Object.keys(collections)) {
      expect(dataSchema.parse((await call(practice, `/data/${name}`)).data).length).toBeGreaterThan(1);
    }
    expect(await call(practice, '/data/hats')).toMatchObject(failure(404, 'collection_not_found'));
    expect(await call(practice, '/hats')).toMatchObject(failure(404, 'not_found'));
  });

  test("follows the panel's language", async () => {
    const practice = await openPractice();
    setLanguage('zh');
    onTestFinished(() => setLanguage('en'));
    for (const name of Object.keys(collections)) {
      for (const entry of dataSchema.parse((await call(practice, `/data/${name}`)).data)) {
        const options = entry.options?.flatMap(({ title, description }) => [title, description]) ?? [];
        const words = [entry.name, ...options, entry.description ?? entry.name];
        for (const text of words) expect(text, entry.id).toMatch(/\p{Script=Han}/u);
      }
    }
  });

  test("refuses a browser's headers", async () => {
    const { url, port } = await openPractice();
    const refused: Record<string, string>[] = [
      { Origin: url },
      { 'Sec-Fetch-Site': 'cross-site' },
      { Host: 'spire.invalid' },
      { Host: `127.0.0.1:${port + 1}` },
    ];
    for (const headers of refused) expect(await statusOf(`${url}/health`, headers)).toBe(403);
    expect(await statusOf(`${url}/health`, { Host: 'localhost', 'Sec-Fetch-Site': 'none' })).toBe(200);
  });

  test('refuses a chunked, oversized or malformed body', async () => {
    const practice = await openPractice();
    expect(await statusOf(`${practice.url}/action`, {}, '{"action":"open_timeline"}')).toBe(400);
    const invalid = failure(400, 'invalid_request');
    expect(await send(practice, 'open_timeline', { command: 'x'.repeat(16_000) })).toMatchObject(invalid);
    expect(await send(practice, 'open_timeline', { option_index: 'one' })).toMatchObject(invalid);
    expect((await fetch(`${practice.url}/action`, { method: 'POST', body: '{' })).status).toBe(400);
    expect(practice.state().screen).toBe('MAIN_MENU');
  });

  test('streams an event for each change of screen and turn', async () => {
    const practice = await openRun('map');
    const types: string[] = [];
    const parser = createParser({ onEvent: ({ data }) => types.push(JSON.parse(data).type) });
    const { body } = await fetch(`${practice.url}/events/stream`);
    const write = (text: string) => parser.feed(text);
    const reading = body!.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
    await practice.act({ action: 'choose_map_node', option_index: 0 });
    await practice.act({ action: 'end_turn' });
    await vi.waitFor(() => expect(types).toContain('combat_turn_changed'));
    expect(types[0]).toBe('stream_ready');
    expect(types).toEqual(
      expect.arrayContaining(['screen_changed', 'combat_started', 'player_action_window_opened']),
    );
    await practice.fault({ kind: 'cutStream' });
    await expect(reading).rejects.toThrow('terminated');
  });

  test('serves the side routes', async () => {
    const practice = await openPractice();
    const picture = Buffer.from(await (await fetch(`${practice.url}/vision/screenshot`)).arrayBuffer());
    expect(picture.toString('hex')).toMatch(/^ffd8.*ffd9$/);
    await send(practice, 'open_timeline', { client_context: { decision_reason: 'Curious' } });
    expect((await call(practice, '/decisions')).data).toMatchObject([{ reason: 'Curious' }]);
    expect((await call(practice, '/actions/available')).data.actions).toContainEqual(
      expect.objectContaining({ name: 'choose_timeline_epoch', requires_index: true }),
    );
    expect(await call(practice, '/mcp', {})).toMatchObject(failure(403, 'mcp_disabled'));
    expect((await call(practice, '/mcp/control', { running: true })).data).toEqual({ mcp_enabled: true });
    const on = { running: true };
    expect(await call(practice, '/session/control', on)).toMatchObject(failure(409, 'session_not_ready'));
    expect(await call(practice, '/teammate/control', on)).toMatchObject(
      failure(409, 'teammate_control_failed'),
    );
    expect(await call(practice, '/companion/control', on)).toMatchObject({ status: 403 });
  });
});

describe('actions', () => {
  test("are refused with the mod's codes, counted, and change nothing", async () => {
    const practice = await openRun('potion FIRE_POTION', 'fight CULTISTS_NORMAL');
    const before = await stateOf(practice);
    const strike = before.combat.hand.find((card: Loose) => card.requires_target).index;
    const cases: [object, number, string][] = [
      [{ action: 'proceed' }, 409, 'invalid_action'],
      [{ action: 'constructor' }, 409, 'invalid_action'],
      [{ action: 'run_console_command', command: 'win' }, 409, 'invalid_action'],
      [{ action: 'play_card' }, 400, 'invalid_request'],
      [{ action: 'play_card', card_index: 9 }, 409, 'invalid_target'],
      [{ action: 'play_card', card_index: strike }, 409, 'invalid_target'],
      [{ action: 'play_card', card_index: strike, target_index: 2 }, 409, 'invalid_target'],
      [{ action: 'play_card', card_index: strike, target_index: 0, card_cid: 99 }, 409, 'invalid_target'],
      [{ action: 'use_potion', option_index: 0 }, 409, 'invalid_target'],
      [{ action: 'use_potion', option_index: 1 }, 409, 'invalid_target'],
      [{ action: 'end_turn', player_id: '1001' }, 403, 'forbidden_actor'],
    ];
    for (const [body, status, code] of cases) {
      expect(await call(practice, '/action', body), JSON.stringify(body)).toMatchObject(
        failure(status, code),
      );
    }
    expect(practice.refused.map(({ code }) => code)).toEqual(cases.map(([, , code]) => code));
    expect(practice.accepted).toEqual([]);
    await practice.console('gold 99');
    expect(await stateOf(practice)).toEqual(before);
  });

  test('answer with a transition frame, which ends by itself', async () => {
    const practice = await openRun('map');
    const { data: travel } = await send(practice, 'choose_map_node', { option_index: 0 });
    expect(travel).toMatchObject({
      status: 'pending',
      stable: false,
      state: { map: { is_traveling: true } },
    });
    await vi.waitFor(() => expect(practice.state().available_actions).toContain('end_turn'));
    const { data: ended } = await send(practice, 'end_turn');
    expect(ended).toMatchObject({
      status: 'completed',
      state: { turn: 1, available_actions: ['save_and_quit'] },
    });
    await vi.waitFor(() => expect(practice.state().turn).toBe(2));
    expect(practice.accepted).toMatchObject([
      { screen: 'MAP', floor: 1, runId: 'TEST' },
      { screen: 'COMBAT', floor: 2, turn: 1, request: { action: 'end_turn' } },
    ]);
  });

  test('run one at a time, while reads go on', async () => {
    const practice = await openPractice();
    await practice.fault({ kind: 'slow', route: '/action', ms: 60_000 });
    send(practice, 'open_character_select').catch(() => undefined);
    await vi.waitFor(async () => expect((await stateOf(practice)).screen).toBe('CHARACTER_SELECT'));
    expect((await send(practice, 'embark')).error).toMatchObject({
      code: 'action_in_flight',
      retryable: true,
    });
  });
});

/** The fields of `real` that `ours` lacks, or has with another type. */
function misfits(real: Loose, ours: Loose, path: string): string[] {
  if (real === null || ours === null) return [];
  if (typeof real !== typeof ours) return [path];
  if (Array.isArray(real)) return real.length && ours.length ? misfits(real[0], ours[0], path) : [];
  if (typeof real !== 'object') return [];
  return Object.keys(real).flatMap((key) => misfits(real[key], ours[key], `${path}.${key}`));
}

describe.skipIf(!hasRecordings)('recordings', () => {
  test('each recorded screen has the same fields in the practice game', async () => {
    const practice = await openRun('potion FIRE_POTION', 'gold 500');
    const states = [practice.state(), await practice.console('map'), await practice.console('room rest')];
    states.push(await practice.act({ action: 'choose_rest_option', option_index: 1 }));
    states.push(await practice.console('room shop'), await practice.console('fight BYRDONIS_ELITE'));
    const recorded = readRecording<Loose>('sts2-agent/v16-zh.states.jsonl.gz');
    const found = recorded.flatMap(({ state }) => {
      const ours = states.find(({ screen }) => screen === state.screen);
      return ours ? misfits({ ...state, agent_view: null }, ours, '') : [];
    });
    // The mod's diagnostics of its own readiness are left out.
    expect([...new Set(found)].filter((path) => !path.includes('action_readiness'))).toEqual([]);
  });
});
