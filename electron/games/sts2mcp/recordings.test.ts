import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import type { Board } from '#shared/move';
import { hasRecordings, listRecordings, readRecording } from '../../../testing/recordings';

import { sts2mcp } from './adapter';
import { StateReader } from './reader';
import { equivalentRequest, type Step, wasAccepted, withheldBecause } from '../contract/recorded-sts2mcp';

const recordedMove = ({ moves }: Board, step: Step) =>
  moves.find(({ request }) => isDeepStrictEqual(request, equivalentRequest(step)));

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
    const missing = steps.filter(
      (step) => wasAccepted(step) && !recordedMove(sts2mcp.read(step.before), step),
    );
    expect(
      missing.filter((step) => !withheldBecause(step)).map(({ source, action }) => [source, action]),
    ).toEqual([]);
    expect(missing.length).toBeLessThan(steps.length / 50);
  });

  it('knows the deck between fights as the next fight shows it', () => {
    let [fights, agreed] = [0, 0];
    for (const path of listRecordings('sts2mcp/runs').filter((name) => !name.includes('kb-'))) {
      const reader = new StateReader();
      let believed: string | undefined;
      for (const step of readRecording<Step>(path)) {
        const board = reader.read(step.before);
        const { run, combat } = board.snapshot;
        const deck = run?.deck
          ?.map(({ name }) => name)
          .sort()
          .join();
        if (combat && believed) fights++;
        if (combat && believed && believed === deck) agreed++;
        believed = combat ? undefined : deck;
        const move = recordedMove(board, step);
        if (move && wasAccepted(step)) reader.note(move);
      }
    }
    expect(agreed / fights).toBeGreaterThan(0.9);
  });
});
