import { sumBy } from 'es-toolkit';
import { closeRound, type Fight, type Hero, type Selector } from '../../game/fight';
import { deathRisk } from '../learned/expected-loss';
import type { Net } from '../learned/net';
import { Outlook } from './outlook';
import { quickPicks } from './selector';

/** What the run makes of the things that a fight can cost. A value is in HP of an ordinary fight. */
export interface Stakes {
  /** Less than 1 where HP is given back after the fight. */
  hp: number;
  death: number;
  /** Keeping one potion for later fights. */
  potion: number;
  /** 1, or 0 where no fight follows: the weight of max HP, gold and rewards. */
  lasting: number;
}

/** A potion that is still held stands for this much HP in a fight that has some way to go. */
const POTION_RESERVE = 8;
/** On a full belt, one potion only keeps the next from being picked up. */
const FULL_BELT_DISCOUNT = 0.55;
const MAX_HP_WORTH = 1.5;
const GOLD_WORTH = 0.1;
const SPOIL_WORTH = 5;
const ROUND_COST = 0.15;
/** An enemy that flees takes part of the rewards along. */
const ESCAPE_COST = 3;
/** For an enemy at full HP. It favours damage where the net sees next to no difference. */
const FOE_HP_COST = 1;

/** A fight that goes on always costs something, so that none is worth dragging out. */
const atLeastSome = (loss: number): number => (loss > 1 ? loss : Math.exp(loss - 1));

/** The least that dying is worse by than any state in which the player lives. */
const DEATH_MARGIN = 50;

/** Where a fight seems all but lost, the net is often wrong, so each doubling of the slim chance still counts. */
function despairAt(risk: number): number {
  if (risk <= 0.5) return 0;
  const odds = Math.log(risk / (1 - Math.min(risk, 1 - 1e-9)));
  return (0.6 * DEATH_MARGIN * odds) / (odds + 5);
}

/** Values the states of one fight, and counts the work. */
export class Judge {
  /** States valued so far. */
  steps = 0;
  /** Selections answered so far. */
  selections = 0;
  /** In the state last valued: the first player's expected HP at the fight's end, and their risk of dying. */
  hpLeft = 0;
  risk = 0;
  readonly outlook: Outlook;
  readonly selector: Selector = (hero, question) => {
    this.selections++;
    return quickPicks(hero, question, this.outlook);
  };

  constructor(
    net: Net,
    readonly stakes: Stakes,
    /** The weight of later turns' HP against this turn's. An order to attack raises it. */
    private readonly foresight = 1,
  ) {
    this.outlook = new Outlook(net);
  }

  /** What a state is worth if the players end their turn in it. */
  valueOfEnding(fight: Fight): number {
    if (fight.outcome) return this.valueOf(fight);
    const closed = fight.clone();
    closeRound(closed);
    return this.valueOf(closed);
  }

  /** For a fight that is over, or between two rounds. */
  valueOf(fight: Fight): number {
    this.steps++;
    let value = -ROUND_COST * fight.round - ESCAPE_COST * fight.escaped;
    for (let at = 0; at < fight.foes.length && !fight.outcome; at++)
      value -= (FOE_HP_COST * fight.foes[at]!.hp) / fight.foes[at]!.maxHp;
    for (let at = fight.heroes.length - 1; at >= 0; at--) value += this.valueFor(fight.heroes[at]!);
    return value;
  }

  private valueFor(hero: Hero): number {
    const { stakes } = this;
    const { fight, hp, potions } = hero;
    if (hp <= 0) {
      this.hpLeft = 0;
      this.risk = 1;
      // Worse than any living state. Among deaths, the one that came closest ranks first.
      return -stakes.death - DEATH_MARGIN - sumBy(fight.foes, (foe) => Math.min(foe.hp, 500)) / 50;
    }
    let held = 0;
    let revival = 0;
    for (let at = 0; at < potions.length; at++) {
      const potion = potions[at];
      if (potion?.revives) revival += potion.revives * hero.maxHp;
      else if (potion) held++;
    }
    const loss = fight.outcome ? 0 : atLeastSome(this.outlook.lossAhead(hero));
    const reserve = revival + held * POTION_RESERVE * Math.min(1, loss / 15);
    this.hpLeft = hp - loss;
    this.risk = fight.outcome || stakes.death === 0 ? 0 : deathRisk(loss, hp + reserve);
    const belt = held + revival / 12 - (held > 0 && !potions.includes(undefined) ? FULL_BELT_DISCOUNT : 0);
    let lasting = MAX_HP_WORTH * hero.maxHp + GOLD_WORTH * hero.gold;
    for (const { kind, amount } of hero.spoils)
      lasting += kind === 'gold' ? GOLD_WORTH * amount : SPOIL_WORTH;
    // What can't be lost twice: a loss beyond the HP that there is counts only as a tie-break.
    const left = this.hpLeft > 0 || stakes.death === 0 ? this.hpLeft : -Math.log1p(-this.hpLeft) * 5;
    return (
      stakes.hp * (left - (this.foresight - 1) * loss) +
      stakes.potion * belt +
      stakes.lasting * lasting -
      stakes.death * this.risk -
      despairAt(this.risk)
    );
  }
}
