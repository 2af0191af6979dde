import { playSettings } from '#shared/contract/play';
import { playPracticeRun } from '../electron/arena/practice-run';
import { randomModel } from './random-model';

const ASK = ['whenItMatters', 'everyTurn', 'everyCard'] as const;

/** Plays one seed to its end. Throws on a stall, and gives the Moves that the game refused. */
export async function playSeed(
  index: number,
  by: 'tactician' | 'chance',
): Promise<{ won: boolean; refused: unknown[] }> {
  const model = by === 'chance' ? randomModel(index) : undefined;
  const settings = playSettings.parse({ ask: ASK[index % ASK.length] });
  let refused: unknown[] = [];
  const { outcome } = await playPracticeRun(`SEED${index}`, {
    setup: { character: index % 2 === 0 ? 'IRONCLAD' : 'SILENT' },
    model: () => model,
    settings: () => settings,
    prepare: (_table, practice) => void (refused = practice.refused),
  });
  return { won: outcome === 'victory', refused };
}
