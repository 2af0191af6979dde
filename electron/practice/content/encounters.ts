import { Dice } from '../dice';

export type EncounterKind = 'weak' | 'normal' | 'elite' | 'boss';

/** A monster, with the move that it starts on if that is not its first. */
export type Lineup = (string | [id: string, firstMove: number])[];

export const encounters: Record<string, [EncounterKind, ...Lineup]> = {
  NIBBITS_WEAK: ['weak', 'NIBBIT'],
  FUZZY_WURM_CRAWLER_WEAK: ['weak', 'FUZZY_WURM_CRAWLER'],
  SHRINKER_BEETLE_WEAK: ['weak', 'SHRINKER_BEETLE'],
  SLIMES_WEAK: ['weak', 'LEAF_SLIME_S', 'TWIG_SLIME_M', 'TWIG_SLIME_S'],
  NIBBITS_NORMAL: ['normal', ['NIBBIT', 1], ['NIBBIT', 2]],
  SLIMES_NORMAL: ['normal', 'TWIG_SLIME_M', 'LEAF_SLIME_M', 'LEAF_SLIME_S', 'TWIG_SLIME_S'],
  MAWLER_NORMAL: ['normal', 'MAWLER'],
  CUBEX_CONSTRUCT_NORMAL: ['normal', 'CUBEX_CONSTRUCT'],
  RUBY_RAIDERS_NORMAL: ['normal', 'AXE_RUBY_RAIDER', 'BRUTE_RUBY_RAIDER', 'CROSSBOW_RUBY_RAIDER'],
  CULTISTS_NORMAL: ['normal', 'CALCIFIED_CULTIST', 'DAMP_CULTIST'],
  BYRDONIS_ELITE: ['elite', 'BYRDONIS'],
  BYGONE_EFFIGY_ELITE: ['elite', 'BYGONE_EFFIGY'],
  VANTOM_BOSS: ['boss', 'VANTOM'],
  THE_KIN_BOSS: ['boss', ['KIN_FOLLOWER', 2], 'KIN_FOLLOWER', 'KIN_PRIEST'],
};

export function encounterIds(kind: EncounterKind): string[] {
  return Object.keys(encounters).filter((id) => encounters[id]![0] === kind);
}

export function bossOf(seed: string): string {
  return new Dice(seed, 'boss').pick(encounterIds('boss'));
}
