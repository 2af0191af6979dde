// Works out where an enemy of a real game stands in its pattern, from what a player can see.
import type { Enemy, Intent } from '#shared/snapshot';
import type { Creature, Foe } from './creature';
import { amountOfPart, timesOfPart } from './foes';
import { adoptMemory, type FoeMemory, intentsOf, type MoveOdds, nextPicks, oddsOf } from './forecast';
import { moveOf, STUNNED } from './monster';
import { firstBranches, intend } from './patterns';

/**
 * How well the record explains what the enemy shows. `pattern`: the pattern leads to it. `move`: it is one of the
 * monster's moves, as in a later form. `kind`: only with other numbers. `none`: not at all.
 */
export type PatternFit = 'pattern' | 'move' | 'kind' | 'none';

export interface Recollection {
  fit: PatternFit;
  /** Their odds add up to 1, unless nothing fits. */
  memories: FoeMemory[];
}

type Shown = Pick<Enemy, 'moveId' | 'intents'>;

/** No rule looks further back than three picks. */
const RECENT_PICKS = 0x7fff;
/** Bounds on the search for the turns gone by, and for the count behind a growing attack. */
const MOST_ROUNDS = 100;
const MOST_MEMO = 300;

function merged(memories: readonly FoeMemory[]): FoeMemory[] {
  const total = memories.reduce((sum, { odds }) => sum + odds, 0);
  const byKey = new Map<string, FoeMemory>();
  for (const memory of memories) {
    const key = [memory.move.id, memory.queued?.id, memory.history, memory.picked, memory.memo].join();
    byKey.set(key, { ...memory, odds: memory.odds / total + (byKey.get(key)?.odds ?? 0) });
  }
  return [...byKey.values()];
}

const BLANK: FoeMemory = { move: STUNNED, queued: undefined, history: 0, picked: 0, memo: 0, odds: 1 };

function afterPick(foe: Foe, before: FoeMemory, { move, odds }: MoveOdds): FoeMemory {
  adoptMemory(foe, before);
  intend(foe, move);
  const { history, picked, memo } = foe;
  return { move, queued: undefined, history: history & RECENT_PICKS, picked, memo, odds: before.odds * odds };
}

function aTurnLater(foe: Foe, memories: readonly FoeMemory[]): FoeMemory[] {
  return merged(
    memories.flatMap((memory) => {
      const made = { ...memory, memo: memory.memo + Number(memory.move.counted) };
      adoptMemory(foe, made);
      return nextPicks(foe).map((pick) => afterPick(foe, made, pick));
    }),
  );
}

/** As if it had been there, never stunned, since the first round. Conditions are judged on the fight as it is now. */
function sinceTheStart(foe: Foe): FoeMemory[] {
  adoptMemory(foe, BLANK);
  let memories = oddsOf(foe, firstBranches(foe)).map((pick) => afterPick(foe, BLANK, pick));
  for (let round = Math.min(foe.fight.round, MOST_ROUNDS); round > 1; round--)
    memories = aTurnLater(foe, memories);
  return memories;
}

/** Each of its moves with no past, and a growing attack at every size. */
function outOfTurn(foe: Foe): FoeMemory[] {
  return [...foe.def.moves.values()].flatMap((move) => {
    const memory = afterPick(foe, BLANK, { move, odds: 1 });
    const { attack } = move;
    const sizeAt = (memo: number): number =>
      attack ? amountOfPart(Object.assign(foe, { memo }), attack) + timesOfPart(foe, attack) : 0;
    const sizes = sizeAt(0) === sizeAt(1) ? 1 : MOST_MEMO;
    return Array.from({ length: sizes }, (_, memo) => ({ ...memory, memo }));
  });
}

function stunned(foe: Foe, memory: FoeMemory): FoeMemory {
  if (memory.move === STUNNED) return memory;
  adoptMemory(foe, memory);
  const then = foe.def.afterStun?.(foe);
  return { ...memory, move: STUNNED, queued: then === undefined ? memory.move : moveOf(foe.def, then) };
}

const kindsOf = (intents: readonly Intent[]): string =>
  [...new Set(intents.map(({ kind }) => kind))].sort().join();

/** Whether a mod's intents are of these kinds and, where it gives numbers, have the same ones. */
export function showsAlike(shown: readonly Intent[], expected: readonly Intent[]): boolean {
  const numbers = ['damage', 'hits', 'cards'] as const;
  const agrees = (intent: Intent): boolean => {
    const other = expected.find(({ kind }) => kind === intent.kind)!;
    return numbers.every(
      (name) => intent[name] === undefined || other[name] === undefined || intent[name] === other[name],
    );
  };
  return kindsOf(shown) === kindsOf(expected) && shown.every(agrees);
}

/**
 * `foe` has the HP and powers that the game shows, and is left as it is. `target` is the player whose intents are
 * `shown`. With the memories of the turn before, the odds are sharper than from one state alone.
 */
export function recall(
  foe: Foe,
  target: Creature,
  shown: Shown,
  lastTurn?: readonly FoeMemory[],
): Recollection {
  const { moveId, intents } = shown;
  const scratch = foe.fight.clone().foes.find(({ uid }) => uid === foe.uid)!;
  const isNamed = moveId === STUNNED.id || (moveId !== undefined && foe.def.moves.has(moveId));
  const fitting = (memories: readonly FoeMemory[], exactly: boolean): FoeMemory[] =>
    memories.filter((memory) => {
      if (isNamed && memory.move.id !== moveId) return false;
      if (intents === undefined) return true;
      adoptMemory(scratch, memory);
      const expected = intentsOf(scratch, target);
      return exactly ? showsAlike(intents, expected) : isNamed || kindsOf(intents) === kindsOf(expected);
    });

  const walked = lastTurn?.length ? aTurnLater(scratch, lastTurn) : sinceTheStart(scratch);
  const guesses: [PatternFit, () => FoeMemory[]][] = [
    ['pattern', () => fitting(walked, true)],
    ['move', () => fitting(outOfTurn(scratch), true)],
    [
      'pattern',
      () =>
        fitting(
          walked.map((memory) => stunned(scratch, memory)),
          true,
        ),
    ],
    ['kind', () => fitting(walked, false)],
    [
      'kind',
      () =>
        fitting(
          outOfTurn(scratch).filter(({ memo }) => memo === 0),
          false,
        ),
    ],
  ];
  for (const [fit, guess] of guesses) {
    const memories = guess();
    if (memories.length > 0) return { fit, memories: merged(memories) };
  }
  return { fit: 'none', memories: [] };
}
