// Values whatever can happen outside a fight: it is played out on a copy, up to the map, and the model is asked.
import { clamp, meanBy, sumBy } from 'es-toolkit';
import { rulebook } from '../../game';
import { startFight, upgrade } from '../../game/fight';
import type { Player } from '../../game/player';
import { Random } from '../../game/random';
import {
  apply,
  type Climber,
  type Outcome,
  type Run,
  type Screen,
  type ScreenAction,
  type ScreenOf,
  screenOf,
} from '../../game/run';
import { resolveOutcomes } from '../../game/run/resolve';
import { finishBattle } from '../../game/run/rooms/battle';
import { rulebookOf } from '../../observe/rulebooks';
import { deathRisk } from '../learned/expected-loss';
import type { Stakes } from '../search/judge';
import { playFight } from '../search/play-fight';
import type { RunModel } from './chance';
import { lossesFor } from './losses';
import { bestActions, optionsAppraised } from './policy';
import { SCRAPED } from './survival';

export interface Appraisal {
  /** Of winning the run. */
  chance: number;
  /** The standard error that comes from sampling. */
  error: number;
  /** Where it may leave the player: one entry, unless luck has a part. */
  ends: readonly Player[];
}

/** An event is followed for this many pages. */
const MOST_PAGES = 4;
const INNER_THRIFT = 8;
/** Of the Toy Box's wax relics, only the last few are there for long. */
const LASTING_WAX = 2;
const MEND_SHARE = 0.3;
const RACE: Stakes = { hp: 1, death: 150, potion: 12, lasting: 1 };
const MAP: Screen = { kind: 'map' };

/** The player with what is sure to come back, and without what is about to melt. */
function settled({ player, stored, wax }: Climber): Player {
  if (stored.length === 0 && wax.length === 0) return player;
  const melting = wax.slice(0, -LASTING_WAX);
  return {
    ...player,
    deck: [...player.deck, ...stored.map(upgrade)],
    relics: player.relics.filter(({ def }) => !melting.includes(def.id)),
  };
}

export class Appraiser {
  /** Luck is tried `samples` times, and is the same for every choice. The run's own luck is never used. */
  constructor(
    readonly model: RunModel,
    readonly run: Run,
    readonly climber: Climber,
    private samples: number,
    private readonly depth = 0,
    private readonly luck = 0,
  ) {}

  get player(): Player {
    return this.climber.player;
  }

  of(player: Player, partner?: Player): Appraisal {
    const end = settled({ ...this.climber, player });
    return { chance: this.model.chance(end, undefined, partner), error: 0, ends: [end] };
  }

  /** Later choices on the way are made as well as they can be, without knowing the luck that follows them. */
  after(steps: readonly (Screen | Outcome)[], player = this.player): Appraisal {
    const { partner } = this.model.where;
    if (partner && steps.some(({ kind }) => kind === 'mend')) {
      const hp = Math.min(partner.maxHp, partner.hp + Math.floor(MEND_SHARE * partner.maxHp));
      return this.of(player, { ...partner, hp });
    }
    const agenda = [MAP, ...steps.filter(({ kind }) => kind !== 'page' || this.depth < MOST_PAGES).reverse()];
    const tries: Appraisal[] = [];
    for (let sample = 0; sample < this.samples; sample++) {
      const random = Random.from(this.luck + sample);
      const { state } = random;
      const climber = { ...this.climber, player: { ...player }, vote: undefined, agenda: agenda.slice() };
      const run = { ...this.run, random, fight: undefined, result: undefined, climbers: [climber] };
      const appraisal = new Appraiser(this.model, run, climber, this.samples, this.depth + 1, state).playOut(
        state,
      );
      if (random.state === state) return appraisal;
      tries.push(appraisal);
    }
    const chance = meanBy(tries, (one) => one.chance);
    const squares = sumBy(tries, (one) => (one.chance - chance) ** 2);
    return { chance, error: Math.sqrt(squares) / tries.length, ends: tries.flatMap(({ ends }) => ends) };
  }

  /** `unrolled` is the generator's first state. Once luck has had a part, the caller is sampling already. */
  private playOut(unrolled: number): Appraisal {
    const { run, climber } = this;
    let survival = 1;
    const surviving = (end: Appraisal): Appraisal => ({ ...end, chance: survival * end.chance });
    for (;;) {
      resolveOutcomes(run, climber);
      const screen = screenOf(run, climber);
      if (!screen) return { chance: 0, error: 0, ends: [{ ...climber.player, hp: 0 }] };
      if (screen.kind === 'map') return surviving(this.of(climber.player));
      if (run.random.state !== unrolled) this.samples = Math.ceil(this.samples / INNER_THRIFT);
      if (screen.kind === 'battle') survival *= this.fight(screen);
      else if (screen.kind === 'event') {
        const ways = optionsAppraised(this, screen.options).map(({ appraisal }) => appraisal);
        return surviving(ways.sort((a, b) => b.chance - a.chance)[0] ?? this.of(climber.player));
      } else takeActions(run, 0, bestActions(this, screen));
    }
  }

  /** Gives the chance of living through it. Only a race for a prize is played, since the net knows only losses. */
  private fight({ encounter: id, event }: ScreenOf<'battle'>): number {
    const { run, player } = this;
    const { act, ascension, random } = run;
    const encounter = rulebook.encounters.get(id);
    const fight = startFight(rulebookOf('sts2'), { players: [player], encounter, act, ascension, random });
    const loss = event?.won ? 0 : lossesFor(player, ascension, act)(encounter);
    if (event?.won) playFight(fight, RACE, random);
    else fight.hero.hp = Math.ceil(clamp(player.hp - loss, SCRAPED * player.hp, player.maxHp));
    fight.outcome ??= 'won';
    finishBattle(run, fight);
    return event?.won ? 1 : 1 - deathRisk(loss, player.hp);
  }
}

/** Takes a screen's actions in turn, for as long as the player stays on that kind of screen. */
export function takeActions(run: Run, player: number, actions: readonly ScreenAction[]): void {
  const climber = run.climbers[player]!;
  const kind = screenOf(run, climber)?.kind;
  for (const action of actions) if (screenOf(run, climber)?.kind === kind) apply(run, { ...action, player });
}
