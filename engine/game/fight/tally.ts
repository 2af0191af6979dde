/** Counts of what a player has done. */
export class Tally {
  /** Each time that a card took effect, counted once it has. */
  cards = 0;
  /** Of `cards`, those that were a card's second or later. */
  replays = 0;
  attacks = 0;
  skills = 0;
  powers = 0;
  /** Attack cards worth no energy, without their replays. */
  freeAttacks = 0;
  shivs = 0;
  ethereals = 0;
  ostyAttacks = 0;
  /** Cards that gave Block. */
  cardBlocks = 0;
  energySpent = 0;
  starsGained = 0;
  /** Beyond the turn's own draw. */
  drawn = 0;
  dealtCards = 0;
  statusesDrawn = 0;
  discarded = 0;
  exhausted = 0;
  created = 0;
  dooms = 0;
  /** Times that HP was lost. */
  wounds = 0;
  hpLost = 0;
  lightnings = 0;

  /** Adds `other` to this one. */
  add(other: Tally): this {
    this.cards += other.cards;
    this.replays += other.replays;
    this.attacks += other.attacks;
    this.skills += other.skills;
    this.powers += other.powers;
    this.freeAttacks += other.freeAttacks;
    this.shivs += other.shivs;
    this.ethereals += other.ethereals;
    this.ostyAttacks += other.ostyAttacks;
    this.cardBlocks += other.cardBlocks;
    this.energySpent += other.energySpent;
    this.starsGained += other.starsGained;
    this.drawn += other.drawn;
    this.dealtCards += other.dealtCards;
    this.statusesDrawn += other.statusesDrawn;
    this.discarded += other.discarded;
    this.exhausted += other.exhausted;
    this.created += other.created;
    this.dooms += other.dooms;
    this.wounds += other.wounds;
    this.hpLost += other.hpLost;
    this.lightnings += other.lightnings;
    return this;
  }
}

export type Tallied = Exclude<keyof Tally, 'add'>;
