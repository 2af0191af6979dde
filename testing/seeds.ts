import { playSettings } from '#shared/contract/play';
import { type CharacterId, characterIds } from '#engine/game/player';
import { playPracticeRun } from '../electron/arena/practice-run';
import type { Practice } from '../electron/practice/server';
import { atEffort, inlinePlanner } from '../electron/play/planner';
import { randomModel } from './random-model';

const planner = atEffort(inlinePlanner, 'quick');
const ASK = ['whenItMatters', 'everyTurn', 'everyCard'] as const;

/** Plays one act of a seed to its end. Throws on a stall, and gives the Moves that the game refused. */
export async function playSeed(
  index: number,
  by: 'tactician' | 'chance',
): Promise<{ won: boolean; refused: unknown[] }> {
  const model = by === 'chance' ? randomModel(index) : undefined;
  const settings = playSettings.parse({ ask: ASK[index % ASK.length] });
  let refused: unknown[] = [];
  const { outcome } = await playPracticeRun(`SEED${index}`, {
    setup: { character: characterIds[index % characterIds.length], acts: 1 },
    planner,
    model: () => model,
    settings: () => settings,
    prepare: (_seat, practice) => void (refused = practice.refused),
  });
  return { won: outcome === 'victory', refused };
}

export interface HabitsRun {
  outcome: string | undefined;
  floor: number | undefined;
  refused: unknown[];
  lapses: string[];
  shown: string[];
}

/**
 * The tactician plays three acts with the real mod's habits on, and starts the next run. So that it gets there
 * however it plays, its HP is refilled and a fight is won for it after `turns`. Throws on a stall.
 */
export async function playWithHabits(
  character: CharacterId,
  seed: string,
  turns: number,
): Promise<HabitsRun> {
  let game!: Practice;
  let ending: Pick<HabitsRun, 'outcome' | 'floor'> | undefined;
  const setup = { character, acts: 3, runs: 2 };
  await playPracticeRun(seed, {
    setup,
    planner,
    prepare(seat, practice) {
      game = practice;
      void practice.fault({ kind: 'habits' });
      seat.link.on('board', ({ snapshot: { outcome, run } }) => {
        if (outcome) ending ??= { outcome, floor: run?.floor };
      });
      // The console is refused while a selection is open, and its next chance comes soon.
      const give = (command: string): void => void practice.console(command).catch(() => undefined);
      // These Moves are answered with a transition frame, so the seat reads the game again after the change.
      seat.link.on('sent', ({ action: { kind } }, { status }) => {
        if (status === 'refused') return;
        if (kind === 'travel') give(ending ? 'die' : 'hp 300');
        const { turn, screen } = practice.state();
        if (kind === 'endTurn' && screen === 'COMBAT' && turn! > turns) give('kill');
      });
    },
  });
  return {
    outcome: ending?.outcome,
    floor: ending?.floor,
    refused: game.refused,
    lapses: game.habits.lapses,
    shown: game.habits.shown,
  };
}
