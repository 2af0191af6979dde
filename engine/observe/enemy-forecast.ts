import type { Intent, Snapshot } from '#shared/snapshot';
import { forecast } from '../game/fight';
import { Random } from '../game/random';
import { readBoard, sampleBoard } from './fight/board';
import type { FightSightings } from './fight/sighting';
import { isChinese } from './text/words';

export interface ExpectedMove {
  /** The game's id for it. */
  id: string;
  /** In the game's language, where we have it. */
  name: string;
  odds: number;
  intents: Intent[];
  /** All hits together, before Block. */
  damage: number;
}

export interface EnemyForecast {
  /** The enemy's key. */
  enemy: string;
  /** False for an unknown enemy, and for one that has left its pattern. `turns` is then empty. */
  confident: boolean;
  /** For each turn after this one, its possible moves, the likeliest first. */
  turns: ExpectedMove[][];
}

/** What each enemy may do after the move that it shows, if the players play no more cards. */
export function enemyForecast(snapshot: Snapshot, memory?: FightSightings, turns = 2): EnemyForecast[] {
  const board = readBoard(snapshot, { memory });
  if (!board) return [];
  const { foes } = sampleBoard(board, Random.from(0));
  return board.enemies.map(({ enemy, fit, memories }, place) => {
    const confident = fit === 'pattern' || fit === 'move';
    const coming = confident ? forecast(foes[place]!, { turns, memories }) : [];
    return {
      enemy: enemy.key,
      confident,
      turns: coming.map((moves) =>
        moves.map(({ move: { id, name, zh }, odds, intents }) => ({
          id,
          name: (isChinese(enemy.name) && zh) || name,
          odds,
          intents,
          damage: intents.reduce((sum, { damage = 0, hits = 1 }) => sum + damage * hits, 0),
        })),
      ),
    };
  });
}
