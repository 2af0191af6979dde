import type { SeatName } from '#shared/contract/play';
import type { Game } from '../mods/game';

/** The export must not wait long for a game that hangs, since that may be what is being reported. */
const PATIENCE_MS = 2000;
const LONGEST_TEXT = 100_000;

/** What each game's mod says of itself. Its free text may quote the chat. */
export async function modReports(
  games: { seat: SeatName; game: Game }[],
  withChat: boolean,
): Promise<object[]> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const reports = await Promise.all(
    games.map(async ({ seat, game }) => {
      const report = await game.diagnostics?.(signal).catch(() => undefined);
      if (!report) return [];
      return [{ seat, ...report.fields, text: withChat ? report.text.slice(0, LONGEST_TEXT) : undefined }];
    }),
  );
  return reports.flat();
}
