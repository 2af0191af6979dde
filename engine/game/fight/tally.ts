/** Counts of what a player has done in one turn, with the enemies' turn after it. */
export interface Tally {
  /** Each time that a card took effect, counted once it has. */
  cards: number;
  /** Of `cards`, those that were a card's second or later. */
  replays: number;
  attacks: number;
  skills: number;
  powers: number;
  /** Attack cards worth no energy, without their replays. */
  freeAttacks: number;
  shivs: number;
  ethereals: number;
  ostyAttacks: number;
  /** Cards that gave Block. */
  cardBlocks: number;
  energySpent: number;
  starsGained: number;
  /** Beyond the turn's own draw. */
  drawn: number;
  dealtCards: number;
  statusesDrawn: number;
  discarded: number;
  exhausted: number;
  created: number;
  dooms: number;
  /** Times that HP was lost. */
  wounds: number;
  hpLost: number;
  lightnings: number;
  /** The turn before. It no longer changes, so copies of a fight share it. */
  earlier: Tally | undefined;
}

export type Tallied = Exclude<keyof Tally, 'earlier'>;

export function newTally(earlier?: Tally): Tally {
  return {
    cards: 0,
    replays: 0,
    attacks: 0,
    skills: 0,
    powers: 0,
    freeAttacks: 0,
    shivs: 0,
    ethereals: 0,
    ostyAttacks: 0,
    cardBlocks: 0,
    energySpent: 0,
    starsGained: 0,
    drawn: 0,
    dealtCards: 0,
    statusesDrawn: 0,
    discarded: 0,
    exhausted: 0,
    created: 0,
    dooms: 0,
    wounds: 0,
    hpLost: 0,
    lightnings: 0,
    earlier,
  };
}

/** Over all turns of the fight. */
export function inFight({ tally }: { tally: Tally }, what: Tallied): number {
  let total = 0;
  for (let turn: Tally | undefined = tally; turn !== undefined; turn = turn.earlier) total += turn[what];
  return total;
}

/** Field by field, which is several times faster than a spread. */
export function copyTally(from: Tally): Tally {
  return {
    cards: from.cards,
    replays: from.replays,
    attacks: from.attacks,
    skills: from.skills,
    powers: from.powers,
    freeAttacks: from.freeAttacks,
    shivs: from.shivs,
    ethereals: from.ethereals,
    ostyAttacks: from.ostyAttacks,
    cardBlocks: from.cardBlocks,
    energySpent: from.energySpent,
    starsGained: from.starsGained,
    drawn: from.drawn,
    dealtCards: from.dealtCards,
    statusesDrawn: from.statusesDrawn,
    discarded: from.discarded,
    exhausted: from.exhausted,
    created: from.created,
    dooms: from.dooms,
    wounds: from.wounds,
    hpLost: from.hpLost,
    lightnings: from.lightnings,
    earlier: from.earlier,
  };
}
