import type { Decision } from '#shared/decision';
import type { Board } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import type { Question } from '../models/model';
import type { PlanContext } from '../tactician/context';

export function describeBoard({ screen, run, combat }: Snapshot, detail: 'brief' | 'full'): string {
  const enemies = combat?.enemies.map(({ name, hp }) => `${name} ${hp}`) ?? [];
  const deck = detail === 'full' ? (run?.deck?.map(({ name }) => name) ?? []) : [];
  return [screen, `HP ${run?.hp ?? '?'}`, ...enemies, ...deck].join(', ');
}

export function buildQuestion(
  board: Board,
  decision: Decision,
  _context: PlanContext,
  extras: { notes: string; talk: string[] },
): Question {
  const options = decision.options.map(({ label }, index) => `${index + 1}. ${label}`);
  return {
    system: 'You play Slay the Spire. Pick one numbered option.',
    parts: [describeBoard(board.snapshot, 'full'), extras.notes, ...extras.talk, ...options].map((text) => ({
      text,
    })),
    optionCount: options.length,
  };
}
