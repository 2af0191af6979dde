import { once } from 'node:events';
import { statSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { McpRig, prepareRun } from '../../testing/mcp';

async function startRig() {
  const rig = await new McpRig().start();
  onTestFinished(() => rig.close());
  const send = async (path: string, body?: string, headers?: object) => {
    const method = body === undefined ? 'GET' : 'POST';
    const sent = request(new URL(path, rig.url), {
      method,
      headers: { ...(await rig.headers()), ...headers },
      agent: false,
    });
    const [response] = (await once(sent.on('error', () => {}).end(body), 'response')) as [IncomingMessage];
    return { status: response.statusCode, ...((await json(response)) as any) };
  };
  return { rig, send };
}

describe('the HTTP server', () => {
  it('is off by default, keeps its port, and refuses the mods’', async () => {
    const rig = new McpRig();
    onTestFinished(() => rig.close());
    await rig.connect.start();
    expect(rig.url).toBe('');
    rig.core.settings.update('connect', { enabled: true, port: 0 });
    await vi.waitUntil(() => rig.url, 20_000);
    expect(rig.url).toBe(`http://127.0.0.1:${rig.core.settings.get().connect.port}/mcp`);
    expect(() => rig.core.settings.update('connect', { enabled: false, port: 8081 })).toThrow(/game mod/);
    rig.core.settings.update('connect', { enabled: false });
    await vi.waitUntil(() => !rig.url);
  });

  it('says so when its port is taken', async () => {
    const { rig } = await startRig();
    rig.core.settings.update('connect', { port: (await rig.practice()).port });
    await vi.waitUntil(() => rig.core.panel.state.connect.notice?.message.key === 'connect.cannotListen');
    expect(rig.url).toBe('');
  });

  it.each([
    [{ Authorization: '' }, 401],
    [{ Authorization: 'Bearer wrong' }, 401],
    [{ Origin: 'https://example.invalid' }, 403],
    [{ Origin: 'null' }, 403],
    [{ Host: 'example.invalid' }, 403],
  ])('refuses %j on every route', async (headers, status) => {
    const { send } = await startRig();
    const replies = [
      await send('/health', undefined, headers),
      await send('/mcp', '{}', headers),
      await send('/session/control', '{}', headers),
    ];
    expect(replies.map((reply) => reply.status)).toEqual([status, status, status]);
  });

  it('refuses bad requests clearly', async () => {
    const { send } = await startRig();
    expect(await send('/session/control', '{"running": "yes"}')).toMatchObject({ status: 400, ok: false });
    expect(await send('/mcp?seat=host', '{}')).toMatchObject({
      status: 400,
      error: { message: expect.stringContaining('teammate') },
    });
    expect(await send('/mcp', '['.repeat(99) + ']'.repeat(99))).toMatchObject({ status: 400 });
    expect(await send('/mcp', ' '.repeat(1_000_001))).toMatchObject({ status: 413 });
    expect(await send('/mcp', '{}', { 'Mcp-Session-Id': 'gone' })).toMatchObject({ status: 404 });
    expect(await send('/teammate/control', '{"running": true}')).toMatchObject({
      status: 409,
      error: { code: 'teammate_control_failed' },
    });
  });

  it('keeps its token out of the state, the settings and the logs, and can replace it', async () => {
    const { rig, send } = await startRig();
    const old = await rig.headers();
    const token = old.Authorization!.slice('Bearer '.length);
    expect(JSON.stringify(rig.core.panel.state) + rig.core.redactor.redact(token)).not.toContain(token);
    if (process.platform !== 'win32') expect(statSync(join(rig.home, 'connect.json')).mode & 0o077).toBe(0);
    await rig.connect.handlers['connect.newToken'](undefined);
    expect([(await send('/health', undefined, old)).status, (await send('/health')).status]).toEqual([
      401, 200,
    ]);
  });

  it('starts and pauses autoplay, shaped like the mod', async () => {
    const { rig, send } = await startRig();
    const practice = await rig.practice();
    await prepareRun(practice, []);
    await rig.seat(practice.url);
    expect(await send('/session/control', '\uFEFF{"running": true}\r\n')).toMatchObject({
      ok: true,
      data: { phase: 'running', play_running: true },
    });
    expect((await send('/health')).data).toMatchObject({
      service: 'spiremate',
      play_running: true,
      companion: null,
    });
    expect((await send('/session/control', '{"running": false}')).data).toMatchObject({
      play_phase: 'paused',
    });
  });

  it('switches the mod’s own MCP service', async () => {
    const { rig } = await startRig();
    const { url } = await rig.practice();
    await rig.seat(url);
    await rig.connect.handlers['connect.switchModMcp']({ running: true });
    expect(rig.core.panel.state.connect.modMcp).toEqual({ url: `${url}/mcp` });
  });

  it('remembers a client of the sessionless protocol between its calls', async () => {
    const { rig } = await startRig();
    await rig.seat((await rig.practice()).url);
    const agent = await rig.agent('', { versionNegotiation: { mode: { pin: '2026-07-28' } } });
    await agent.json('observe');
    expect(await agent.act('choose', { choice: 1 })).toMatchObject({ screen: 'event' });
    expect(rig.core.panel.state.connect).toMatchObject({
      agents: [{ name: 'test agent', status: 'driving', calls: 2 }],
      calls: [{ tool: 'act' }, { tool: 'observe' }],
    });
  });

  it('writes each client’s settings, with absolute paths and a hidden token in the preview', async () => {
    const { rig } = await startRig();
    const config = async (client: any, transport: any) =>
      rig.connect.handlers['connect.config']({ client, transport, seat: 'teammate', profile: 'tools' });
    const { command, environment } = JSON.parse((await config('opencode', 'stdio')).text).mcp.servers[
      'spiremate-teammate'
    ];
    expect(command).toEqual([process.execPath, join(rig.home, 'cli.cjs'), 'mcp', '--seat', 'teammate']);
    expect(environment).toEqual({ SPIREMATE_HOME: rig.home });
    expect((await config('codex', 'http')).preview).toBe(
      `[mcp_servers.spiremate-teammate]\nurl = "${rig.url}?seat=teammate"\nhttp_headers = { Authorization = "Bearer ••••••••" }`,
    );
  });
});
