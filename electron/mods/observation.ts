import type { z } from 'zod';
import type { GameInfo } from '#shared/contract/games';
import type { Move } from '#shared/move';
import { Problem } from '#shared/notice';
import type { Snapshot } from '#shared/snapshot';
import type { Observation } from './game';
import { digest } from './keys';
import { inContext, moveLabel } from './labels';

/** A Move that is labelled from the Snapshot, unless it brings its own label. */
export type MoveDraft = Omit<Move, 'label'> & { label?: string };

/** The fingerprint covers the Snapshot and the Moves, so keep what flickers out of both. */
export function toObservation(
  raw: unknown,
  snapshot: Snapshot,
  drafts: readonly MoveDraft[],
  afterRun?: MoveDraft,
): Observation {
  const labelled = (draft: MoveDraft): Move => ({
    ...draft,
    label: inContext(draft.label ?? moveLabel(draft.action, snapshot), snapshot),
  });
  const fingerprint = digest(
    JSON.stringify([snapshot, drafts.map(({ request }) => request), afterRun?.request]),
  );
  return {
    raw,
    snapshot,
    moves: drafts.map(labelled),
    fingerprint,
    afterRun: afterRun && labelled(afterRun),
  };
}

/** Checks a mod's payload, and throws a Problem that names the first field at fault. */
export function parsePayload<Schema extends z.ZodType>(schema: Schema, raw: unknown): z.output<Schema> {
  const result = schema.safeParse(raw);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const detail = [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
  throw new Problem({ message: { key: 'games.unreadable' }, detail, next: 'openDiagnostics' });
}

/** For a mod that answers but can't read the game, as after a game update. */
export function mismatch(
  { modName, modVersion = '?', gameVersion = '?' }: GameInfo,
  detail: string,
): Problem {
  const params = { modName, modVersion, gameVersion };
  return new Problem({ message: { key: 'games.mismatch', params }, detail, next: 'openWorkshop' });
}
