import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import type { Board } from '#shared/move';
import { hasRecordings, listRecordings, readRecording } from '../../../testing/recordings';

import { sts2mcp } from './adapter';
import { StateReader } from './reader';
import {
  equivalentRequest,
  type RecordedStep,
  wasAccepted,
  withheldBecause,
} from '../../../testing/contract/recorded-sts2mcp';

const recordedMove = ({ moves }: Board, step: RecordedStep) =>
  moves.find(({ request }) => isDeepStrictEqual(request, equivalentRequest(step)));

describe.skipIf(!hasRecordings)('STS2MCP recordings', () => {
  const steps = listRecordings('sts2mcp/runs').flatMap((path) => readRecording<RecordedStep>(path));

  it('reads every state, and each offers a Move or says why not', () => {
    const bodies = listRecordings('sts2mcp/http-logs')
      .flatMap((path) => readRecording<Record<string, any>>(path))
      .flatMap((call) => Object.values({ ...call, ...call.response }))
      .filter((body) => typeof body === 'string' && /^\{\s*"state_type"/.test(body));
    const logged = [...new Set(bodies)].map((body) => JSON.parse(body as string));
    const states = listRecordings('sts2mcp').flatMap((path) => readRecording<{ state: unknown }>(path));
    expect(logged.length).toBeGreaterThan(100);
    const faults = [...states.map(({ state }) => state), ...logged].flatMap((raw) => {
      const { snapshot, moves } = sts2mcp.read(raw);
      const intents = snapshot.combat?.enemies.flatMap((enemy) => enemy.intents ?? []) ?? [];
      return Object.entries({
        unrecognised: !sts2mcp.recognises(raw) || snapshot.screen === 'unknown',
        stuck: moves.length === 0 && !snapshot.waitingFor && !snapshot.outcome,
        markup: /\.png|\[\//.test(JSON.stringify(snapshot)),
        intent: intents.some(({ damage, kind }) => (damage !== undefined) !== (kind === 'attack')),
      }).flatMap(([fault, found]) => (found ? [[fault, raw]] : []));
    });
    expect(faults.slice(0, 3)).toEqual([]);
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
      for (const step of readRecording<RecordedStep>(path)) {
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
