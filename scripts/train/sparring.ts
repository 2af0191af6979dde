// Fights in which nobody dies: HP is filled up after every round, and what was lost is what the nets learn.
import {
  addAmount,
  apply,
  closeRound,
  type EncounterDef,
  type Fight,
  indexOf,
  intend,
  Kind,
  kindOf,
  legalActions,
  removeHeld,
  startRound,
} from '#engine/game/fight/index';
import { newFight } from '#engine/game/index';
import type { Player } from '#engine/game/player';
import { Random } from '#engine/game/random';
import { guessMonster } from '#engine/observe/things/guessed-monster';
import { usualThreat } from '#engine/tactician/learned/foe-outlook';
import { writeEncounter, writePlayer } from '#engine/tactician/learned/deck-inputs';
import { sparedByCap, writeBoard, writeDeck } from '#engine/tactician/learned/fight-inputs';
import { Inputs, type Net } from '#engine/tactician/learned/net';
import { withoutPotions } from '#engine/tactician/search/fast-policy';
import { Judge, type Stakes } from '#engine/tactician/search/judge';
import { playCards } from '#engine/tactician/search/play-fight';
import type { TurnRules } from '#engine/tactician/search/turn-search';
import { thinking } from '#engine/tactician/search/weigh-turn';
import type { SampleWriter } from './samples';

const STAKES: Stakes = { hp: 1, death: 0, potion: 0, lasting: 0 };
const USUAL_PLAY = { tollOf: withoutPotions, effort: thinking.quick };
const HP = 130;
const DISGUISED_SHARE = 0.08;
const EMPOWERED_SHARE = 0.1;
/** The search asks the net about lines that it would never play, so this share of turns is played on a whim. */
const WHIM = { share: 0.12, hp: 12 };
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
    for (const held of foe.powers) removeHeld(foe, held);
    foe.hp = foe.maxHp = Math.ceil((0.5 + 2 * random.fraction() ** 2) * foe.maxHp);
    foe.def = guessMonster('STRANGER', '', foe, [[damage, hits]], foes.length);
    intend(foe, [...foe.def.moves.values()][0]!);
  }
}

/** Strength otherwise comes only with time, so the net couldn't tell what it costs from what a long fight does. */
function empower({ random, foes }: Fight): void {
  addAmount(random.pick(foes)!, 'STRENGTH', random.between(-2, 9));
}

/** Makes each card seem better or worse than it is, by up to `WHIM.hp`. */
function onWhim(random: Random): TurnRules['tollOf'] {
  const seed = random.next();
  return (fight, action) => {
    if (kindOf(action) !== Kind.card) return Infinity;
    const { hand, tally } = fight.hero;
    const { serial } = hand[indexOf(action)]!.def;
    // Later plays gain nothing, so that no loop pays.
    return Math.max(
      tally.cards < 3 ? -WHIM.hp : 0,
      WHIM.hp * (2 * Random.from(seed + serial).fraction() - 1),
    );
  };
}

interface Round {
  lost: number;
  /** It was played on a whim, so it tells nothing of the states before it. */
  isWhim: boolean;
  /** The net's word on the state after it, and what a cap on damage took off that. */
  ahead: number;
  spared: number;
  /** Of the state after it. Absent in the last round. */
  inputs?: Inputs;
}

/** Adds a sample for each round, and gives the whole fight's loss, unless it began on a whim. */
function learnFrom(rounds: readonly Round[], samples: SampleWriter | undefined): number | undefined {
  let target: number | undefined;
  for (const { lost, isWhim, ahead, spared, inputs } of rounds.toReversed()) {
    if (inputs && target !== undefined) samples?.add(inputs, Math.min(MOST_LOSS, target + spared));
    target = isWhim ? undefined : lost + TRUST * (target ?? ahead) + (1 - TRUST) * ahead;
  }
  return target;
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
  const prepare =
    roll < DISGUISED_SHARE ? disguise : roll < DISGUISED_SHARE + EMPOWERED_SHARE ? empower : undefined;
  const fight = newFight({
    prepare,
    players: [{ ...player, hp: HP, maxHp }],
    encounter,
    act,
    ascension,
    random,
    selector: judge.selector,
  });
  const { hero } = fight;
  const rounds: Round[] = [];
  let total = 0;
  drinkAny(fight, random);
  for (;;) {
    const isWhim = random.chance(WHIM.share);
    playCards(fight, { judge, random, ...(isWhim ? { tollOf: onWhim(random) } : USUAL_PLAY) });
    if (!fight.outcome && closeRound(fight)) {
      hero.ended = false;
      startRound(fight);
      continue;
    }
    const round: Round = { lost: HP - hero.hp, isWhim, ahead: 0, spared: 0 };
    rounds.push(round);
    total += round.lost;
    if (fight.outcome) break;
    hero.hp = HP;
    round.ahead = Math.min(MOST_LOSS, judge.outlook.lossAhead(hero));
    if (total > MOST_LOSS || fight.round >= MOST_ROUNDS) break;
    round.spared = sparedByCap(hero);
    round.inputs = new Inputs();
    writeBoard(round.inputs, hero, writeDeck(round.inputs, hero));
    startRound(fight);
  }
  const loss = learnFrom(rounds, lessons?.fight);
  if (lessons && loss !== undefined && !prepare && !player.potions.some(Boolean)) {
    const inputs = new Inputs();
    writePlayer(inputs, player, ascension);
    writeEncounter(inputs, encounter);
    lessons.deck.add(inputs, Math.min(MOST_LOSS, loss));
  }
  return total + rounds.at(-1)!.ahead;
}
