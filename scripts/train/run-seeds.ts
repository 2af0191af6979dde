import { type CharacterId, characterIds } from '#engine/game/player';

export interface RunSeed {
  seed: string;
  character: CharacterId;
  ascension: number;
}

const KINDS: Omit<RunSeed, 'seed'>[] = [
  ...characterIds.map((character) => ({ character, ascension: 0 })),
  { character: 'IRONCLAD', ascension: 10 },
  { character: 'IRONCLAD', ascension: 10 },
];

/** Every character at ascension 0, and the Ironclad, whom players pick most, at ascension 10 too. */
export function runSeeds(name: string, count: number): RunSeed[] {
  return Array.from({ length: count }, (_, at) => ({ seed: `${name} ${at}`, ...KINDS[at % KINDS.length]! }));
}
