import { describe, expect, it } from 'vitest';
import { hasRecordings, listRecordings, readRecordingText } from '../../../testing/recordings';
import { readSteps, wasAccepted, withheldBecause } from '../../../testing/contract/recorded-communicationmod';
import { communicationMod } from './adapter';
import { findCommand } from './commands';
import { parseState } from './json';

describe.skipIf(!hasRecordings)('CommunicationMod recordings', () => {
  const states = listRecordings('communicationmod')
    .flatMap((path) => readRecordingText(path).trim().split('\n'))
    .map((line) => (parseState(line) as { state: unknown }).state);
  const steps = listRecordings('communicationmod/runs').flatMap(readSteps);

  it('reads every state, each with a Move or a reason for none, and numbers for its plain cards', () => {
    const unknown = new Set<string>();
    for (const state of states) {
      expect(communicationMod.recognises(state)).toBe(true);
      const { snapshot, moves } = communicationMod.read(state);
      expect(snapshot.screen).not.toBe('unknown');
      expect(moves.length > 0 || snapshot.waitingFor === 'player' || Boolean(snapshot.outcome)).toBe(true);
      for (const { id, rarity, text } of [...(snapshot.run?.deck ?? []), ...(snapshot.cards ?? [])])
        if (text === undefined && (rarity === 'basic' || rarity === 'common') && id !== 'VOID')
          unknown.add(id);
    }
    expect([...unknown]).toEqual([]);
  });

  it('offers every command that the game accepted, apart from those withheld on purpose', () => {
    const missing = steps
      .filter(wasAccepted)
      .filter(({ before, action }) => !findCommand(action, communicationMod.read(before).moves, []));
    expect(
      missing
        .filter((step) => !withheldBecause(step))
        .map(({ source, action, before }) => [source, action, before.game_state?.screen_type]),
    ).toEqual([]);
  });

  it('gives the seed code that the run was started with', () => {
    const starts = steps.filter(
      ({ before, action, after }) => !before.in_game && /^START/.test(action) && after.in_game,
    );
    expect(starts.length).toBeGreaterThan(5);
    for (const { action, after } of starts)
      expect(communicationMod.read(after).snapshot.run?.seed).toBe(
        action.split(' ')[3]?.replaceAll('O', '0').replace(/^0+/, ''),
      );
  });
});
