import { McpRig } from '../testing/mcp';
import type { Told } from '../testing/mcp-agent';
import type { Row } from './main';
import { median, percentile } from './timing';

const SEEDS = 10;

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** An SDK client takes the first Option through whole practice runs, over HTTP. */
export default async function mcp(): Promise<Row[]> {
  const rig = await new McpRig().start();
  const turns = new Map<string, number>();
  const runs: { calls: number; bytes: number }[] = [];
  try {
    for (let seed = 0; seed < SEEDS; seed++) {
      await rig.seat((await rig.practice({ seed: `MCP${seed}` })).url);
      const agent = await rig.agent();
      const run = { calls: 0, bytes: 0 };
      const known: Told = {};
      await agent.playRun((told) => {
        Object.assign(known, told);
        run.calls++;
        run.bytes += bytesOf(told);
        // A result counts for the turn that it shows, selections within it included.
        const turn = known.turn ? JSON.stringify([seed, known.floor, known.turn]) : undefined;
        if (turn) turns.set(turn, (turns.get(turn) ?? 0) + bytesOf(told));
      });
      runs.push(run);
    }
    const { client } = await rig.agent();
    const perTurn = [...turns.values()];
    const typical = (field: 'calls' | 'bytes'): number => median(runs.map((run) => run[field]));
    return [
      ['Default tool list', `${bytesOf(await client.listTools())} bytes`, '≤ 1,900'],
      ['Instructions', `${Buffer.byteLength(client.getInstructions() ?? '')} bytes`],
      [`Results in a fight turn, median of ${perTurn.length}`, `${median(perTurn)} bytes`, '≤ 800'],
      ['Results in a fight turn, 90th percentile', `${percentile(perTurn, 0.9)} bytes`],
      [
        `A practice run, median of ${SEEDS}`,
        `${typical('calls')} calls, ${typical('bytes')} bytes of results`,
      ],
    ];
  } finally {
    await rig.close();
  }
}
