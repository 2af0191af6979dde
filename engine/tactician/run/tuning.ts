import shipped from './tuning.json';

/**
 * The numbers of the run's model, which `npm run train` learns. Growth is a fall in the logarithm of the HP that
 * fights cost, so 0.05 makes them 5% cheaper.
 */
export interface Tuning {
  /** The growth from a card reward in the first, second and third act. */
  earlyCard: number;
  middleCard: number;
  lateCard: number;
  /** The growth from each of these. */
  upgrade: number;
  relic: number;
  event: number;
  ancient: number;
  /** The growth from the first 100 gold spent in a shop, and the most that one shop is worth, in gold. */
  gold: number;
  shopful: number;
  /** The share of growth that still tells in the next act. */
  lasting: number;
  /** How many usual finds stand in for a floor's gains in a later act's deck, and the growth that each one holds. */
  cardsAFloor: number;
  relicsAFloor: number;
  findCredit: number;
  /** How many times that a find holds at this act's boss, in a smaller deck. */
  nearCredit: number;
  /** What fights cost in a run, against the net's word. */
  hallwayScale: number;
  eliteScale: number;
  bossScale: number;
  /** How far a fight's loss strays, in logarithms, and how much further for each floor until it comes. */
  spread: number;
  spreadAFloor: number;
  /** An ordinary potion's growth in a boss fight, its worth in HP before that, and the chance that a fight uses it. */
  potionAtBoss: number;
  potionHp: number;
  potionFade: number;
  /** Taken off the growth for each card in the deck, since the best-looking of three is often overrated. */
  cardToll: number;
}

/** Brings the model's log odds to those of runs as they were played: a factor, then a shift for each act. */
export interface Calibration {
  slope: number;
  shifts: readonly number[];
}

/** What `tuning.json` holds. `potions` has their worth by id, in ordinary potions. */
export interface RunLessons {
  version: number;
  numbers: Tuning;
  calibration: Calibration;
  potions: Readonly<Record<string, number>>;
}

export const shippedLessons: RunLessons = shipped;
export const shippedTuning: Tuning = shipped.numbers;
