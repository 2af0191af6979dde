import type { RunSetup } from '#shared/contract/play';
import { inlinePlanner, type Planner } from '../electron/play/planner';
import { playPracticeRun } from '../electron/arena/practice-run';
import { asOption, firstMove, sum } from '#engine/tactician/board';
import type { Row } from './main';
import { practiceSeeds } from './practice-seeds';

const runs = 40;

/** Plays the first playable card until there is none. Outside fights it chooses as the tactician does. */
const firstCard: Planner = {
  ...inlinePlanner,
  async decide(board, ...rest) {
    const move = board.snapshot.screen === 'combat' && firstMove(board, 'playCard', 'endTurn');
    return move ? { options: [asOption(move)], plain: true } : inlinePlanner.decide(board, ...rest);
  },
};

interface Result {
  won: boolean;
  /** HP lost in the fight on each floor, before any healing. */
  losses: Map<number, number>;
}

async function play(seed: string, setup: RunSetup, planner: Planner): Promise<Result> {
  const losses = new Map<number, number>();
  let fighting: { floor: number; hp: number } | undefined;
  const { outcome } = await playPracticeRun(seed, {
    setup,
    planner,
    prepare: (seat) =>
      seat.link.on('board', ({ snapshot: { combat, run, screen } }) => {
        const hp = screen === 'gameOver' ? run?.hp : combat?.player.hp;
        if (fighting && hp !== undefined) {
          losses.set(fighting.floor, (losses.get(fighting.floor) ?? 0) + Math.max(0, fighting.hp - hp));
        }
        fighting = combat && { floor: run?.floor ?? 0, hp: combat.player.hp };
      }),
  });
  return { won: outcome === 'victory', losses };
}

export default async function strength(): Promise<Row[]> {
  const pairs: [Result, Result][] = [];
  for (const { seed, setup } of practiceSeeds(runs)) {
    pairs.push([await play(seed, setup, inlinePlanner), await play(seed, setup, firstCard)]);
  }
  // The weaker player dies sooner, so only floors on which both had a fight are compared.
  const fights = pairs.flatMap(([ours, theirs]) =>
    [...ours.losses].flatMap(([floor, lost]) =>
      theirs.losses.has(floor) ? [[lost, theirs.losses.get(floor)!]] : [],
    ),
  );
  const [lost = 0, baseline = 0] = [0, 1].map((side) => sum(fights, (pair) => pair[side]!) / fights.length);
  const [wins, baselineWins] = [0, 1].map((side) => sum(pairs, (pair) => Number(pair[side]!.won)));
  return [
    [
      `HP lost per practice fight, against playing the first playable card (${fights.length} fights)`,
      `${lost.toFixed(1)} against ${baseline.toFixed(1)}: ${Math.round((100 * lost) / baseline)}%`,
      '50% or less',
    ],
    [`Practice runs won of ${runs} without a model, against the same`, `${wins} against ${baselineWins}`],
  ];
}
