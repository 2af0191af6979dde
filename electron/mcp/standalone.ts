import { Problem } from '#shared/notice';
import { atEffort, inlinePlanner } from '../play/planner';
import { startRun } from '../play/drivers/start-run';
import { Seats } from '../play/seats';
import { createCore } from '../core/core';
import { createGames } from '../mods/service';
import type { Host } from '../platform/host';
import { RunStore } from '../runs/run-store';
import { Agent } from './agent';
import type { Backend, StdioChoices } from './stdio-toolbox';
import { startPractice } from '../practice/load';

const unlisted = { join() {}, leave() {}, changed() {}, record() {} };

/** The tools with no panel: this process connects to the game, owns it and keeps the journal. */
export function standalone(
  host: Host,
  { game: wanted, seat, effort, seed, acts, character }: StdioChoices,
  name: string,
): Backend {
  const core = createCore(host);
  const games = createGames(core, { startPractice });
  const seats = new Seats(core, {
    planner: atEffort(inlinePlanner, effort),
    journals: new RunStore(core),
    owner: 'spiremate mcp',
  });
  const agent = new Agent({ core, seats }, { name, seat, transport: 'stdio' }, unlisted);
  let connecting: Promise<void> | undefined;

  games.subscribe((game) => {
    if (!game) return void seats.close(seat);
    seats.open(seat, game, { model: () => undefined }).link.on('lost', () => games.lost(game));
  });

  async function connect(signal: AbortSignal): Promise<void> {
    // Only a panel knows which game is the teammate's.
    if (games.current() || (wanted === 'auto' && seat === 'teammate')) return;
    if (wanted === 'practice') {
      await games.startPractice(seed);
      await startRun(agent.driver.claim(), { seed, acts, character }, signal).finally(() =>
        agent.driver.release(),
      );
    } else if (wanted === 'auto') {
      await games.look();
      const { notices, found } = core.panel.state.games;
      const detail = found.map(({ url }) => `--game ${url}`).join(', ');
      if (!games.current()) throw new Problem({ message: { key: 'play.noGame' }, detail, ...notices[0] });
    } else {
      await games.connect(wanted);
    }
  }

  return {
    async call(tool, args, cancel) {
      if (tool !== 'documentation')
        await (connecting ??= connect(cancel).finally(() => (connecting = undefined)));
      return agent.call(tool, args, cancel);
    },
    async close() {
      agent.disconnect();
      await seats.close(seat);
      await games.close();
    },
  };
}
