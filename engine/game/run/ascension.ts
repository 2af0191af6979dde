/** The level from which each rule outside fights holds. Levels 8 and 9 strengthen the enemies. */
export const ASCENSION = {
  moreElites: 1,
  wearyHealing: 2,
  lessGold: 3,
  tightBelt: 4,
  cursedStart: 5,
  dearRemoval: 6,
  scarceCards: 7,
  twoBosses: 10,
} as const;

/** What a fight or a chest gives of its gold. */
export const afterPoverty = (gold: number, ascension: number): number =>
  ascension >= ASCENSION.lessGold ? Math.floor(gold * 0.75) : gold;
