// What is remembered of one enemy from turn to turn, as plain JSON.
import { type FoeMemory, type MonsterDef, type MonsterMove, STUNNED } from '../../game/fight';
import type { Blow } from '../things/guessed-monster';

/** A `FoeMemory` with its moves by id. */
type StoredMemory = [
  move: string,
  queued: string,
  history: number,
  picked: number,
  memo: number,
  odds: number,
];

export interface EnemySighting {
  /** Where it may have stood in its pattern, the likeliest first. */
  memories: StoredMemory[];
  /** The attacks that an unknown enemy has shown, the latest last. */
  blows: Blow[];
}

export interface FightSightings {
  turn: number;
  /** The enemies' moves as last seen, which tells when to look again. */
  intents: string;
  /** By the enemies' keys. */
  thisTurn: Record<string, EnemySighting>;
  lastTurn: Record<string, EnemySighting>;
}

const MOST_MEMORIES = 12;
const MOST_BLOWS = 6;

export function sightingOf(memories: readonly FoeMemory[], blows: readonly Blow[]): EnemySighting {
  return {
    memories: memories
      .toSorted((a, b) => b.odds - a.odds)
      .slice(0, MOST_MEMORIES)
      .map(({ move, queued, history, picked, memo, odds }) => [
        move.id,
        queued?.id ?? '',
        history,
        picked,
        memo,
        Number(odds.toPrecision(3)),
      ]),
    blows: blows.slice(-MOST_BLOWS),
  };
}

export function memoriesOf({ memories }: EnemySighting, { moves }: MonsterDef): FoeMemory[] {
  const find = (id: string): MonsterMove | undefined => (id === STUNNED.id ? STUNNED : moves.get(id));
  return memories.flatMap(([id, then, history, picked, memo, odds]) => {
    const [move, queued] = [find(id), find(then)];
    return move && (queued || move !== STUNNED) ? { move, queued, history, picked, memo, odds } : [];
  });
}

/** What the turn before this state showed of the enemies. A turn that went unseen leaves only their attacks. */
export function sightingsBefore(
  sightings: FightSightings | undefined,
  turn: number,
): Record<string, EnemySighting> {
  if (!sightings || turn < sightings.turn) return {};
  if (turn <= sightings.turn + 1) return turn === sightings.turn ? sightings.lastTurn : sightings.thisTurn;
  return Object.fromEntries(
    Object.entries(sightings.thisTurn).map(([key, { blows }]) => [key, { memories: [], blows }]),
  );
}
