// Fights in which nobody dies: HP is filled up after every round, and what was lost is what the nets learn.
import {
  addAmount,
  apply,
  closeRound,
  type EncounterDef,
  type Fight,
  intend,
  Kind,
  kindOf,
  legalActions,
  removeHeld,
  startRound,
} from '#engine/game/fight/index';
import { newFight } from '#engine/game/index';
import type { Player } from '#engine/game/player';
import type { Random } from '#engine/game/random';
import { guessMonster } from '#engine/observe/things/guessed-monster';
import { usualThreat } from '#engine/tactician/learned/foe-outlook';
import { writeEncounter, writePlayer } from '#engine/tactician/learned/deck-inputs';
import { sparedByCap, writeBoard, writeDeck } from '#engine/tactician/learned/fight-inputs';
import { Inputs, type Net } from '#engine/tactician/learned/net';
import { withoutPotions } from '#engine/tactician/search/fast-policy';
import { Judge, type Stakes } from '#engine/tactician/search/judge';
import { playCards } from '#engine/tactician/search/play-fight';
import { thinking } from '#engine/tactician/search/weigh-turn';
import type { SampleWriter } from './samples';

const STAKES: Stakes = { hp: 1, death: 0, potion: 0, lasting: 0 };
const HP = 130;
const DISGUISED_SHARE = 0.05;
const EMPOWERED_SHARE = 0.1;
const MOST_ROUNDS = 25;
const MOST_LOSS = 220;
/** How far a round's target rests on what really followed, and not on the net's word for the next round. */
const TRUST = 0.65;

export interface Bout {
  player: Player;
  encounter: EncounterDef;
  act: number;
  ascension: number;
}

export interface Lessons {
  fight: SampleWriter;
  deck: SampleWriter;
}

/** So that the nets meet the powers that potions give. */
function drinkAny(fight: Fight, random: Random): void {
  const action = random.pick(legalActions(fight).filter((legal) => kindOf(legal) === Kind.potion));
  if (action !== undefined) apply(fight, action);
}

/** Puts enemies that the net can't know in the place of the real ones, as a new version or the first game would. */
function disguise(fight: Fight): void {
  const { random, foes } = fight;
  for (const foe of foes) {
    const hits = random.pick([1, 1, 2, 3])!;
    const damage = Math.max(1, Math.round(((0.6 + random.fraction()) * usualThreat(foe)) / hits));
    for (const held of foe.traits) removeHeld(foe, held);
    foe.hp = foe.maxHp = Math.ceil((0.5 + 1.2 * random.fraction()) * foe.maxHp);
    foe.def = guessMonster('STRANGER', '', foe, [[damage, hits]], foes.length);
    intend(foe, [...foe.def.moves.values()][0]!);
  }
}

/** Strength otherwise comes only with time, so the net couldn't tell what it costs from what a long fight does. */
function empower({ random, foes }: Fight): void {
  addAmount(random.pick(foes)!, 'STRENGTH', random.between(-2, 9));
}

/** Gives the HP lost, and adds what the fight teaches to `lessons`. */
export function spar(
  { player, encounter, act, ascension }: Bout,
  net: Net,
  random: Random,
  lessons?: Lessons,
): number {
  const judge = new Judge(net, STAKES);
  const maxHp = random.chance(0.25) ? 3 * HP : 1.5 * HP;
  const roll = random.fraction();
  const prepare = roll < DISGUISED_SHARE ? disguise : roll < DISGUISED_SHARE + EMPOWERED_SHARE ? empower : undefined;
  const fight = newFight({
    prepare,
    players: [{ ...player, hp: HP, maxHp }],
    encounter,
    act,
    ascension,
    random,
    selector: judge.selector,
  });
  const hero = fight.heroes[0]!;
  const inputs = new Inputs();
  const rounds: { lost: number; ahead: number; spared: number; sample?: number }[] = [];
  let total = 0;
  drinkAny(fight, random);
  for (;;) {
    playCards(fight, { judge, tollOf: withoutPotions, random, effort: thinking.quick });
    if (!fight.outcome && closeRound(fight)) {
      hero.ended = false;
      startRound(fight);
      continue;
    }
    const lost = HP - hero.hp;
    total += lost;
    if (fight.outcome) {
      rounds.push({ lost, ahead: 0, spared: 0 });
      break;
    }
    const isLast = total > MOST_LOSS || fight.round >= MOST_ROUNDS;
    hero.hp = HP;
    inputs.count = 0;
    writeBoard(inputs, hero, writeDeck(inputs, hero));
    rounds.push({
      lost,
      ahead: Math.min(MOST_LOSS, judge.outlook.lossAhead(hero)),
      spared: sparedByCap(hero),
      sample: isLast ? undefined : lessons?.fight.add(inputs),
    });
    if (isLast) break;
    startRound(fight);
  }
  const last = rounds.at(-1)!;
  let target = last.lost + last.ahead;
  for (const { lost, ahead, spared, sample } of rounds.slice(0, -1).reverse()) {
    if (sample !== undefined) lessons?.fight.setLoss(sample, Math.min(MOST_LOSS, target + spared));
    target = lost + TRUST * target + (1 - TRUST) * ahead;
  }
  if (lessons && !prepare && !player.potions.some(Boolean)) {
    inputs.count = 0;
    writePlayer(inputs, player, ascension);
    writeEncounter(inputs, encounter);
    lessons.deck.add(inputs, Math.min(MOST_LOSS, target));
  }
  return total + last.ahead;
}
