import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { type Board, findMove, type Move } from '#shared/move';
import { hasRecordings, listRecordings, readRecording } from '../../testing/recordings';
import { singleMove } from '../play/find-again';
import { decide } from '#engine/tactician/decide';
import { newMemory } from '#engine/tactician/memory';
import { routineMove } from '#engine/tactician/routine';
import { readState } from './adapters';
import { findCommand } from './communicationmod/commands';
import { communicationModDialect } from '../../testing/contract/communicationmod';
import { connected, seatFor } from '../../testing/contract/harness';
import type { Dialect } from '../../testing/contract/mock-mod';
import * as sts1 from '../../testing/contract/recorded-communicationmod';
import * as sts2 from '../../testing/contract/recorded-sts2mcp';
import { sts2mcpDialect } from '../../testing/contract/sts2mcp';

interface Played {
  before: unknown;
  request: unknown;
  after: unknown;
}

const sts2Run = (path: string): Played[] =>
  readRecording<sts2.RecordedStep>(path)
    .filter((step) => sts2.wasAccepted(step) && !sts2.withheldBecause(step))
    .map((step) => ({ ...step, request: sts2.equivalentRequest(step) }));

const sts1Run = (path: string): Played[] =>
  sts1
    .readSteps(path)
    .filter((step) => sts1.wasAccepted(step) && !sts1.withheldBecause(step))
    .map((step) => ({
      ...step,
      request: findCommand(step.action, readState(step.before).moves, [])?.request,
    }));

/** The game answers only the recorded request, with the next recorded state. */
async function follow(dialect: Dialect, steps: Played[], setup?: { character: string; seed: string }) {
  const { game, script } = await connected(dialect, steps[0]!.before);
  const next = () => steps[script.received.length];
  const recorded = ({ moves }: Board): Move =>
    moves.find(({ request }) => isDeepStrictEqual(request, next()?.request))!;
  script.react = (request) => {
    if (!isDeepStrictEqual(request, steps[script.received.length - 1]?.request)) return 'refuse';
    script.state = next()?.before ?? steps.at(-1)!.after;
    return 'accept';
  };
  // Copies of a card are one Option, so the exact recorded Move is given as a rule of the Seat.
  const seat = seatFor(game, {
    coop: { partner: () => undefined, rule: (board) => recorded(board) ?? 'turn' },
    planner: {
      decide: async (board) => ({ options: [singleMove(recorded(board))], plain: true }),
      close() {},
    },
  });
  const last = JSON.stringify(readState(steps.at(-1)!.after).raw);
  seat.on('change', () => {
    const { activity } = seat;
    const snapshot = seat.board?.snapshot;
    const exhausted = !next() && !snapshot?.outcome && JSON.stringify(seat.board?.raw) === last;
    if (seat.driver === 'autoplay' && (exhausted || activity.kind === 'needsPlayer')) seat.pause();
  });
  const end = await seat.start(setup);
  return { end, sent: script.received, run: seat.board?.snapshot?.run };
}

describe.skipIf(!hasRecordings)('autoplay on recorded runs', () => {
  it('follows an STS2MCP run from Neow to its death on floor 13', async () => {
    const steps = sts2Run('sts2mcp/runs/evangambit-QS2GYXRKWN-a8.jsonl.gz');
    const { end, sent } = await follow(sts2mcpDialect, steps);
    expect(sent).toEqual(steps.map(({ request }) => request));
    expect(end).toEqual({ kind: 'finished', outcome: 'defeat' });
  }, 30_000);

  it('follows a CommunicationMod run from the menu into act 2', async () => {
    const steps = sts1Run('communicationmod/runs/trace-2026-06-21T09-57-10-380Z.jsonl.gz');
    const [, character = '', , seed = ''] = (steps[0]!.request as string).split(' ');
    const { run, sent } = await follow(communicationModDialect, steps, { character, seed });
    expect(sent).toEqual(steps.map(({ request }) => request));
    expect(run?.act).toBe(2);
  }, 30_000);

  it('has a legal first step from the tactician on every kind of recorded screen', () => {
    const states = ['sts2mcp', 'communicationmod']
      .flatMap(listRecordings)
      .flatMap((path) => readRecording<{ state: unknown }>(path));
    const kinds = new Map<string, Board>();
    for (const board of states.map(({ state }) => readState(state))) {
      const { game, screen, selection, event, run } = board.snapshot;
      const offered = [...new Set(board.moves.map(({ action }) => action.kind))];
      if (run && board.moves.length > 0)
        kinds.set([game, screen, selection?.purpose, event?.id, offered].join(' '), board);
    }
    const stuck = [...kinds].filter(([, board]) => {
      const memory = newMemory();
      const step =
        routineMove(board, memory)?.action ??
        decide(board, { memory, orders: [], effort: 'quick' })?.options[0]?.steps[0];
      return !step || !findMove(board.moves, step);
    });
    expect(stuck.map(([kind]) => kind)).toEqual([]);
  }, 30_000);
});
