// The draw that matters: its exact odds from the known pile, and its worth from playing on with and without it.
import { mean } from 'es-toolkit';
import { type KeyDraw, TELLING_ODDS } from '#shared/insight';
import type { Action } from '#shared/move';
import type { Pile } from '#shared/snapshot';
import { type Card, closeRound, type Fight, legalActions, startRound, takeAction } from '../../game/fight';
import { Random } from '../../game/random';
import { ranked } from '../board';
import type { Situation } from '../fight/situation';
import { playOn } from './play-on';

/** Hands that pick the cards, and fresh pairs of hands that then measure them, so that luck can't do both. */
const SCREENED = 40;
const MEASURED = 20;
/** The number of draws must be the same in this many worlds. */
const PROBES = 3;
const MOST_NAMES = 3;
/** A draw that is nearly sure, or nearly hopeless, isn't worth a line. Nor is one that changes little. */
const LEAST_ODDS = 0.04;
const LEAST_HP = 1.5;
const LEAST_ERRORS = 2;

/** The moment before some cards are drawn. */
interface ComingDraw {
  when: KeyDraw['when'];
  fight: Fight;
  draw: (fight: Fight) => void;
}

/** The cards that chance picks from, and how many it picks. */
interface Lottery {
  pool: readonly Card[];
  draws: number;
  /** The draw pile runs out, so its cards are sure and the pool is the discard pile. */
  reshuffles: boolean;
}

interface Verdict {
  value: number;
  hpLeft: number;
  risk: number;
}

/** Of drawing at least one of `copies` in `draws` cards from a shuffled `pile`. */
export function drawOdds(pile: number, copies: number, draws: number): number {
  let miss = 1;
  for (let drawn = 0; drawn < Math.min(draws, pile); drawn++)
    miss *= Math.max(0, pile - copies - drawn) / (pile - drawn);
  return 1 - miss;
}

const isListed = ({ count, cards }: Pile): boolean =>
  cards !== undefined && cards.length === (count ?? cards.length);
/** A line stops at its first draw, or else ends the turn. */
function comingDraw(
  steps: readonly Action[],
  { sample, observed }: Situation,
  random: Random,
): ComingDraw | undefined {
  const fight = sample(random);
  for (const step of steps) {
    if (step.kind === 'endTurn')
      return closeRound(fight) || fight.outcome ? undefined : { when: 'next', fight, draw: startRound };
    const action = observed.fightActionOf(fight, step);
    if (action === undefined || !legalActions(fight).includes(action)) return undefined;
    if (step === steps.at(-1)) return { when: 'now', fight, draw: (world) => takeAction(world, action) };
    takeAction(fight, action);
  }
  return undefined;
}

function drawsOf({ when, fight, draw }: ComingDraw): number {
  const world = fight.clone();
  draw(world);
  const { tally } = world.hero;
  return tally.drawn + (when === 'next' ? tally.dealtCards : -fight.hero.tally.drawn);
}

function lotteryOf(coming: ComingDraw): Lottery {
  const { draw, discard } = coming.fight.hero;
  const draws = drawsOf(coming);
  return draws > draw.length
    ? { pool: discard, draws: draws - draw.length, reshuffles: true }
    : { pool: draw, draws, reshuffles: false };
}

/** `order` has the first card to be drawn first. */
function verdictWith(
  order: readonly Card[],
  dice: number,
  { fight, draw }: ComingDraw,
  { reshuffles }: Lottery,
  { judge }: Situation,
): Verdict {
  const world = fight.clone();
  const { hero } = world;
  hero.draw = order.toReversed().concat(reshuffles ? hero.draw : []);
  if (reshuffles) hero.discard = [];
  const random = new Random(dice);
  world.random = new Random(random.next());
  world.shuffles = new Random(random.next());
  world.intents = new Random(random.next());
  draw(world);
  const value = judge.valueOfEnding(playOn(world, judge));
  return { value, hpLeft: Math.max(0, judge.hpLeft), risk: judge.risk };
}

/** Two fair orders, one that draws a wanted card and one that doesn't. The other cards keep one order in both. */
function hitAndMiss({ pool, draws }: Lottery, isWanted: (card: Card) => boolean, random: Random): Card[][] {
  const others = random.shuffle(pool.filter((card) => !isWanted(card)));
  return [true, false].map((hits) => {
    const order = pool.slice();
    do random.shuffle(order);
    while (order.slice(0, draws).some(isWanted) !== hits);
    let next = 0;
    return order.map((card) => (isWanted(card) ? card : others[next++]!));
  });
}

/** Nothing where the pile isn't known, or where no draw is shown to matter. */
export function keyDraw(steps: readonly Action[], situation: Situation): KeyDraw | undefined {
  const { snapshot, observed } = situation;
  const random = Random.from('key draw');
  const probes = Array.from({ length: PROBES }, () => comingDraw(steps, situation, random));
  const [coming] = probes;
  if (!coming || !isListed(snapshot.combat!.draw)) return undefined;
  const lottery = lotteryOf(coming);
  const { pool, draws, reshuffles } = lottery;
  if (reshuffles && !isListed(snapshot.combat!.discard)) return undefined;
  const names = new Map(pool.map((card) => [card, observed.nameOf(card)]));
  const describe = (one: Lottery): string =>
    `${one.draws} ${one.pool
      .map((card) => card.def.id)
      .sort()
      .join()}`;
  if (probes.some((probe) => !probe || describe(lotteryOf(probe)) !== describe(lottery))) return undefined;

  const among = (cards: readonly string[]) => (card: Card) => cards.includes(names.get(card)!);
  const oddsOf = (cards: readonly string[]): number =>
    drawOdds(pool.length, pool.filter(among(cards)).length, draws);
  const isOpen = (cards: readonly string[]): boolean => Math.abs(oddsOf(cards) - 0.5) <= 0.5 - LEAST_ODDS;
  const singles = [...new Set(names.values())].sort().filter((name) => isOpen([name]));
  if (singles.length === 0) return undefined;

  const hands = Array.from({ length: SCREENED }, () => {
    const order = random.shuffle(pool.slice());
    return { drawn: order.slice(0, draws), ...verdictWith(order, random.next(), coming, lottery, situation) };
  });
  /** How much of the spread between hands these cards explain. Below 0 if they do harm. */
  const weightOf = (cards: readonly string[]): number => {
    const [hits, misses] = [true, false].map((hit) =>
      hands.filter(({ drawn }) => drawn.some(among(cards)) === hit).map(({ value }) => value),
    ) as [number[], number[]];
    const both = hits.length * misses.length;
    return both === 0 ? 0 : (mean(hits) - mean(misses)) * Math.sqrt(both);
  };
  const best = ranked(singles, (name) => weightOf([name])).slice(0, MOST_NAMES);
  const cards = ranked(best.map((_, at) => best.slice(0, at + 1)).filter(isOpen), weightOf)[0]!;

  const pairs = Array.from({ length: MEASURED }, () => {
    const dice = random.next();
    return hitAndMiss(lottery, among(cards), random).map((order) =>
      verdictWith(order, dice, coming, lottery, situation),
    ) as [hit: Verdict, miss: Verdict];
  });
  const gains = pairs.map(([hit, miss]) => hit.value - miss.value);
  const gain = mean(gains);
  const error = Math.sqrt(mean(gains.map((one) => (one - gain) ** 2)) / (MEASURED - 1));
  const hpSaved = mean(pairs.map(([hit, miss]) => hit.hpLeft - miss.hpLeft));
  const winChance = (side: 0 | 1): number => 1 - mean(pairs.map((pair) => pair[side].risk));
  const isTelling = hpSaved >= LEAST_HP || winChance(0) - winChance(1) >= TELLING_ODDS;
  if (!isTelling || gain <= LEAST_ERRORS * error) return undefined;
  return {
    when: coming.when,
    cards,
    odds: oddsOf(cards),
    draws,
    pile: pool.length,
    copies: pool.filter(among(cards)).length,
    hpSaved,
    winChance: { hit: winChance(0), miss: winChance(1) },
  };
}
