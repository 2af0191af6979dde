import { playSettings } from '#shared/contract/play';
import { characterIds } from '#engine/game/player';
import { playPracticeRun } from '../electron/arena/practice-run';
import { randomModel } from './random-model';

const ASK = ['whenItMatters', 'everyTurn', 'everyCard'] as const;

/** Plays one seed to its end. Throws on a stall, and gives the Moves that the game refused. */
export async function playSeed(
  index: number,
  by: 'tactician' | 'chance',
  acts = 1,
): Promise<{ won: boolean; refused: unknown[] }> {
  const model = by === 'chance' ? randomModel(index) : undefined;
  const settings = playSettings.parse({ ask: ASK[index % ASK.length] });
  let refused: unknown[] = [];
  const { outcome } = await playPracticeRun(`SEED${index}`, {
    setup: { character: characterIds[index % characterIds.length], acts },
    model: () => model,
    settings: () => settings,
    prepare: (_seat, practice) => void (refused = practice.refused),
  });
  return { won: outcome === 'victory', refused };
}
