// The chance of living through some rooms, for every amount of HP, worked out backwards from the last room.
const STEPS = 10;
/** A fight's loss is taken at this share of it, plus `SLACK`, above and below what is expected. */
const SCATTER = 0.45;
const SLACK = 4;
/** Whoever survives a fight that should have killed them keeps about this share of their HP. */
export const SCRAPED = 0.15;

/** `place` is an amount of HP, in steps. */
function read(chances: readonly number[], place: number): number {
  if (place >= STEPS) return chances[STEPS]!;
  const below = place | 0;
  return chances[below]! + (place - below) * (chances[below + 1]! - chances[below]!);
}

/** HP meets a loss at odds of their powers, which is the logistic curve of `deathRisk`. */
const power = (hp: number, spread: number): number => Math.exp(Math.log(Math.max(0, hp) + SLACK) / spread);

/** The amounts of HP that are tried, for one max HP. `spread` is how far a loss strays, in logarithms. */
export class HpGrid {
  readonly stepsPerHp: number;
  readonly powers: readonly number[];

  constructor(
    readonly maxHp: number,
    readonly spread: number,
  ) {
    this.stepsPerHp = STEPS / maxHp;
    this.powers = Array.from({ length: STEPS + 1 }, (_, at) => power(at / this.stepsPerHp, spread));
  }
}

export class Survival {
  private chances: number[];
  private spare: number[];

  /** `atEnd` is the worth of ending with some HP. */
  constructor(
    private readonly grid: HpGrid,
    atEnd?: (hp: number) => number,
  ) {
    this.chances = grid.powers.slice();
    this.spare = grid.powers.slice();
    for (let at = 0; at <= STEPS; at++) this.chances[at] = atEnd ? atEnd(at / grid.stepsPerHp) : 1;
  }

  at(hp: number): number {
    return read(this.chances, hp * this.grid.stepsPerHp);
  }

  private swap(): void {
    const { chances } = this;
    this.chances = this.spare;
    this.spare = chances;
  }

  /** Puts a fight before the rooms so far. `odds` is the chance that it takes place. */
  fight(loss: number, heal: number, odds = 1): void {
    const { spare, chances } = this;
    const { powers, stepsPerHp, spread } = this.grid;
    const threat = power(loss, spread);
    const light = stepsPerHp * Math.max(Math.min(0, loss), loss - SCATTER * (loss + SLACK));
    const heavy = stepsPerHp * 2 * loss - light;
    const healed = stepsPerHp * heal;
    for (let at = 0; at <= STEPS; at++) {
      const least = SCRAPED * at;
      const lucky = read(chances, (at - light > least ? at - light : least) + healed);
      const unlucky = read(chances, (at - heavy > least ? at - heavy : least) + healed);
      spare[at] =
        (1 - odds) * chances[at]! + (odds * 0.5 * (lucky + unlucky) * powers[at]!) / (powers[at]! + threat);
    }
    this.swap();
  }

  heal(amount: number): void {
    if (amount === 0) return;
    for (let at = 0; at <= STEPS; at++)
      this.spare[at] = read(this.chances, at + amount * this.grid.stepsPerHp);
    this.swap();
  }

  /** A rest site whose upgrade is already counted: sleeping leaves `strength` of the deck's, and `kept` of later acts' chance. */
  restSite(heal: number, strength: number, kept: number): void {
    const { spare, chances } = this;
    const healed = heal * this.grid.stepsPerHp;
    for (let at = 0; at <= STEPS; at++) {
      const slept = kept * read(chances, (at + healed < STEPS ? at + healed : STEPS) * strength);
      spare[at] = slept > chances[at]! ? slept : chances[at]!;
    }
    this.swap();
  }
}
