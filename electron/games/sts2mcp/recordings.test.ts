import { describe, expect, it } from 'vitest';
import { hasRecordings, listRecordings, readRecording } from '../../../testing/recordings';
import { isUnderWay } from '../settling';
import { sts2mcp } from './adapter';
import { StateReader } from './reader';
import { equivalentRequest, type Step, wasAccepted, withheldBecause } from '../contract/recorded-sts2mcp';

describe.skipIf(!hasRecordings)('STS2MCP recordings', () => {
  const steps = listRecordings('sts2mcp/runs').flatMap((path) => readRecording<Step>(path));

  it('reads every state, and each offers a Move or says why not', () => {
    const logged = listRecordings('sts2mcp/http-logs')
      .flatMap((path) => readRecording<Record<string, any>>(path))
      .flatMap((call) => Object.values({ ...call, ...call.response }))
      .filter((body) => typeof body === 'string' && /^\{\s*"state_type"/.test(body))
      .map((body) => JSON.parse(body as string));
    const states = listRecordings('sts2mcp').flatMap((path) => readRecording<{ state: unknown }>(path));
    expect(logged.length).toBeGreaterThan(100);
    for (const raw of [...states.map(({ state }) => state), ...logged]) {
      expect(sts2mcp.recognises(raw)).toBe(true);
      const { snapshot, moves } = sts2mcp.read(raw);
      expect(snapshot.screen).not.toBe('unknown');
      expect(moves.length > 0 || Boolean(snapshot.waitingFor ?? snapshot.outcome)).toBe(true);
      expect(JSON.stringify(snapshot)).not.toMatch(/\.png|\[\//);
      for (const intent of snapshot.combat?.enemies.flatMap(({ intents }) => intents ?? []) ?? [])
        expect(intent.damage !== undefined).toBe(intent.kind === 'attack');
    }
  });

  it('offers every action that the game accepted, apart from those withheld on purpose', () => {
    const missing = steps.filter(wasAccepted).filter((step) => {
      const offered = sts2mcp.read(step.before).moves.map(({ request }) => JSON.stringify(request));
      return !offered.includes(JSON.stringify(equivalentRequest(step)));
    });
    expect(
      missing.filter((step) => !withheldBecause(step)).map(({ action, source }) => [source, action]),
    ).toEqual([]);
    expect(missing.length).toBeLessThan(steps.length / 50);
  });

  it('takes few recorded results for a Move that is still under way', () => {
    const held = steps.filter(wasAccepted).filter((step) => {
      const [before, after] = [sts2mcp.read(step.before), sts2mcp.read(step.after)];
      const request = JSON.stringify(equivalentRequest(step));
      const move = before.moves.find((candidate) => JSON.stringify(candidate.request) === request);
      return move && before.fingerprint !== after.fingerprint && isUnderWay(move, before.snapshot, after);
    });
    expect(held.length).toBeLessThan(steps.length / 25);
  });

  it('knows the deck between fights as the next fight shows it', () => {
    let [fights, agreed] = [0, 0];
    for (const path of listRecordings('sts2mcp/runs').filter((name) => !name.includes('kb-'))) {
      const reader = new StateReader();
      const names = (raw: unknown) =>
        reader
          .read(raw)
          .snapshot.run?.deck?.map(({ name }) => name)
          .sort();
      for (const step of readRecording<Step>(path)) {
        const request = JSON.stringify(equivalentRequest(step));
        const move = reader.read(step.before).moves.find((m) => JSON.stringify(m.request) === request);
        const believed = names(step.before);
        if (move && wasAccepted(step)) reader.note(move);
        if (!believed || move?.action.kind !== 'travel' || !step.after.battle?.is_play_phase) continue;
        fights++;
        if (String(believed) === String(names(step.after))) agreed++;
      }
    }
    expect(agreed / fights).toBeGreaterThan(0.9);
  });
});
