import type { RunSetup } from '#shared/contract/play';

/** Seeds that no tuning has seen, for the two characters in turn. */
export function practiceSeeds(count: number): { seed: string; setup: RunSetup }[] {
  return Array.from({ length: count }, (_, index) => ({
    seed: `BENCH${index}`,
    setup: { character: index % 2 === 0 ? 'IRONCLAD' : 'SILENT', acts: 1 },
  }));
}
