import type { Host } from '../platform/host';
import { adapters, connectGame } from './adapters';
import type { Game } from './game';

export interface Search {
  /** Tried as well as the usual places. */
  also?: string[];
  /** Addresses that are left alone, such as that of a game already connected. */
  skip?: string[];
  /** Only the likeliest address of each mod. */
  quick?: boolean;
}

/** Every game that answers. The caller closes those that it doesn't keep. */
export async function discoverGames(
  { gameAddresses }: Pick<Host, 'gameAddresses'>,
  { also = [], skip = [], quick }: Search = {},
): Promise<Game[]> {
  const named = [...new Set([...also, ...(gameAddresses ?? [])])];
  const usual = await Promise.all(
    (gameAddresses ? [] : adapters).map(async (adapter) =>
      (await adapter.candidates()).slice(0, quick ? 1 : undefined).map((url) => ({ url, adapter })),
    ),
  );
  const wanted = (url: string): boolean => !skip.some((other) => sameAddress(url, other));
  const attempts = await Promise.allSettled([
    ...named.filter(wanted).map((url) => connectGame(url)),
    ...usual
      .flat()
      .filter(({ url }) => wanted(url) && !named.some((other) => sameAddress(url, other)))
      .map(({ url, adapter }) => adapter.connect(url)),
  ]);
  const games: Game[] = [];
  for (const attempt of attempts) {
    const game = attempt.status === 'fulfilled' ? attempt.value : undefined;
    if (game && games.some(({ info }) => info.url === game.info.url)) game.close();
    else if (game) games.push(game);
  }
  return games;
}

export function sameAddress(a: string, b: string): boolean {
  return a.replace('//localhost', '//127.0.0.1') === b.replace('//localhost', '//127.0.0.1');
}
