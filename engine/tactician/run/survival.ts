// The chance of living through some rooms, for every amount of HP, worked out backwards from the last room.
const STEPS = 12;
/** A fight's loss is taken at this share of it, plus `SLACK`, above and below what is expected. */
const SCATTER = 0.45;
const SLACK = 4;
/** Whoever survives a fight that should have killed them keeps about this share of their HP. */
const SCRAPED = 0.15;

export class Survival {
  private chances = new Float64Array(STEPS + 1);
  private spare = new Float64Array(STEPS + 1);
  private readonly stamina = new Float64Array(STEPS + 1);
  private readonly step: number;

  /** `atEnd` is the worth of ending with some HP. `spread` is how far a loss strays, in logarithms. */
  constructor(
    private readonly maxHp: number,
    private readonly spread: number,
    atEnd: (hp: number) => number,
  ) {
    this.step = maxHp / STEPS;
    for (let at = 0; at <= STEPS; at++) {
      this.chances[at] = atEnd(at * this.step);
      this.stamina[at] = this.power(at * this.step);
    }
  }

  private power(hp: number): number {
    return Math.exp(Math.log(Math.max(0, hp) + SLACK) / this.spread);
  }

  at(hp: number): number {
    const { chances } = this;
    const place = hp / this.step;
    if (place >= STEPS) return chances[STEPS]!;
    const below = place | 0;
    return chances[below]! + (place - below) * (chances[below + 1]! - chances[below]!);
  }

  private swap(): void {
    [this.chances, this.spare] = [this.spare, this.chances];
  }

  /** Puts a fight before the rooms so far. `odds` is the chance that it takes place. */
  fight(loss: number, heal: number, odds = 1): void {
    const { spare, stamina, step, chances } = this;
    const threat = this.power(loss);
    const scatter = SCATTER * (loss + SLACK);
    const light = Math.max(Math.min(0, loss), loss - scatter);
    const heavy = 2 * loss - light;
    for (let at = 0; at <= STEPS; at++) {
      const hp = at * step;
      const least = SCRAPED * hp;
      const onward =
        this.at(Math.max(least, hp - light) + heal) + this.at(Math.max(least, hp - heavy) + heal);
      spare[at] = (1 - odds) * chances[at]! + (odds * 0.5 * onward * stamina[at]!) / (stamina[at]! + threat);
    }
    this.swap();
  }

  heal(amount: number): void {
    if (amount === 0) return;
    for (let at = 0; at <= STEPS; at++) this.spare[at] = this.at(Math.max(0, at * this.step + amount));
    this.swap();
  }

  /** A rest site whose upgrade is already counted: sleeping gives up `growth`, and leaves `kept` of later acts' chance. */
  restSite(heal: number, growth: number, kept: number): void {
    const weaker = Math.exp(-growth);
    for (let at = 0; at <= STEPS; at++) {
      const slept = kept * this.at(Math.min(this.maxHp, at * this.step + heal) * weaker);
      this.spare[at] = Math.max(this.chances[at]!, slept);
    }
    this.swap();
  }
}
