import { describe, expect, it } from 'vitest';
import { hasRecordings, listRecordings, readRecording } from '../../../testing/recordings';
import { readState } from '../adapters';

const rows = listRecordings('sts2-agent').flatMap((path) => readRecording<any>(path));
const states = rows.flatMap((row) => (row.state ? [row.state] : [row.before, row.after]));

describe.skipIf(!hasRecordings)('recorded STS2 AI Agent states', () => {
  it('all read, with no markup left and with Moves wherever the game offers progress', () => {
    expect(states.length).toBeGreaterThan(150);
    for (const state of states) {
      const { snapshot, moves } = readState(state);
      expect(['unknown', 'transition']).not.toContain(snapshot.screen);
      expect(JSON.stringify([snapshot, moves])).not.toMatch(
        /\[\/?(gold|blue|green|img)\]|res:\/\/|:diff\(\)/,
      );
      const idle = state.available_actions.every((name: string) => /potion|save_and_quit/.test(name));
      expect(moves.length === 0).toBe(idle);
      expect(snapshot.combat !== undefined).toBe(state.in_combat);
    }
  });

  it('list every recorded action among their Moves', () => {
    const played = rows.filter((row) => row.action);
    expect(played.length).toBeGreaterThan(40);
    for (const { state, before, action } of played) {
      expect(readState(state ?? before).moves.map(({ request }) => request)).toContainEqual(action);
    }
  });

  it('account for every card of a pile line', () => {
    for (const state of states.filter(({ in_combat, agent_view }) => in_combat && agent_view)) {
      const lines: string[] = state.agent_view.combat.draw.map(({ line }: any) => line);
      const count = lines.reduce((sum, line) => sum + Number(/\*(\d+) /.exec(line)?.[1] ?? 1), 0);
      expect(readState(state).snapshot.combat?.draw.count).toBe(count);
    }
  });
});
