// Plays two lines on over the same draws, to find an attack that only one of them kills its enemy in time for.
import { type Foe, livingFoes, type MonsterMove, passTurn, takeAction, threatOf } from '../../game/fight';
import { Random } from '../../game/random';
import { ranked } from '../board';
import type { ForeseenLine } from '../fight/foresee';
import { actionFor } from '../fight/plays';
import type { Situation } from '../fight/situation';
import { playOn } from './play-on';

const WORLDS = 10;
const LATER_TURNS = 2;
/** In this many of the worlds, the quick line must have killed the enemy and the slow one met the attack. */
const LEAST_WORLDS = 6;

export interface Attack {
  foe: Foe;
  move: MonsterMove;
  damage: number;
}

/** For each later turn, what each living enemy is about to do once the cards are played. Undefined after a death. */
type Future = (Attack[] | undefined)[];

const played = new WeakMap<ForeseenLine, Future[]>();

function futureOf({ plays, line }: ForeseenLine, world: number, { sample, judge }: Situation): Future {
  let fight = sample(Random.from(`future ${world}`));
  for (const play of plays) {
    const action = actionFor(fight, play);
    if (action !== undefined) takeAction(fight, action);
  }
  if (!line.whole) fight = playOn(fight, judge);
  return Array.from({ length: LATER_TURNS }, () => {
    if (!fight.outcome) passTurn(fight);
    fight = playOn(fight, judge);
    const { hero } = fight;
    if (hero.hp <= 0 || fight.escaped > 0) return undefined;
    return fight.outcome
      ? []
      : livingFoes(fight).map((foe) => ({ foe, move: foe.move, damage: threatOf(foe, hero) }));
  });
}

function futuresOf(line: ForeseenLine, situation: Situation): Future[] {
  if (!played.has(line))
    played.set(
      line,
      Array.from({ length: WORLDS }, (_, world) => futureOf(line, world, situation)),
    );
  return played.get(line)!;
}

/** The hardest such attack. An enemy that is off its pattern has none, since its moves are guesses. */
export function forestalledBy(
  quick: ForeseenLine,
  slow: ForeseenLine,
  situation: Situation,
): Attack | undefined {
  const [quickFutures, slowFutures] = [futuresOf(quick, situation), futuresOf(slow, situation)];
  const { observed } = situation;
  const spared = slowFutures.flatMap((future, world) =>
    future.flatMap((attacks = [], turn) =>
      attacks
        .filter(({ foe, damage }) => damage > 0 && observed.enemyKeyOf(foe) && observed.onPattern(foe))
        .filter(({ foe }) => quickFutures[world]![turn]?.every((other) => other.foe.uid !== foe.uid))
        .map((attack) => ({ attack, world, key: `${attack.foe.uid} ${attack.move.id} ${attack.damage}` })),
    ),
  );
  const usual = spared.filter(
    ({ key }) =>
      new Set(spared.filter((other) => other.key === key).map(({ world }) => world)).size >= LEAST_WORLDS,
  );
  return ranked(usual, ({ attack }) => attack.damage)[0]?.attack;
}
