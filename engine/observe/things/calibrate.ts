// The game shows damage and Block with the player's modifiers, rounded down. This takes them out again, so that
// they can change during a turn, and keeps whatever else is in a number.
import { newPlayer, rulebook } from '../../game';
import {
  addHero,
  type Card,
  changed,
  type Effect,
  emptyFight,
  fillParts,
  fold,
  type Hero,
  Mod,
  modifiedBlock,
  modifiedDamage,
  newCardPlay,
  newHit,
  Osty,
  roundDown,
} from '../../game/fight';
import { Random } from '../../game/random';
import type { CardReading } from './cards';
import { sameVars } from './guessed-card';
import { totalOf, varName } from './rule-fit';

type Modify = (base: number) => number;

/** The least and the greatest base that give a shown number. The first of `hints` that gives it settles the matter. */
export function basesOf(
  shown: number,
  modify: Modify,
  hints: readonly number[],
): [least: number, most: number] {
  const hint = hints.find((base) => roundDown(modify(base)) === shown);
  if (hint !== undefined) return [hint, hint];
  const offset = modify(0);
  const scale = modify(1) - offset;
  if (scale <= 0) return [hints[0] ?? shown, hints[0] ?? shown];
  const exact = (shown - offset) / scale;
  const least = shown === 0 ? 0 : Math.ceil(exact - 1e-6);
  const most = Math.ceil((shown + 1 - offset) / scale - 1e-6) - 1;
  return most < least ? [exact, exact] : [least, most];
}

/** An unusual part is told by the name of its var. */
function opBehind(card: Card, name: string, effect: Effect | undefined): Effect['op'] | undefined {
  if (effect && effect.op !== 'special') return effect.op;
  if (name === 'Damage' && card.type === 'attack') return 'attack';
  return effect && name.startsWith('Block') ? 'block' : undefined;
}

function modifierOf(hero: Hero, card: Card, name: string, effect: Effect | undefined): Modify | undefined {
  const op = opBehind(card, name, effect);
  if (op === 'block') return (base) => modifiedBlock(hero, base, card);
  if (op === 'attack' || op === 'ostyAttack') {
    const source = op === 'attack' ? hero : (hero.osty ?? new Osty(hero.fight, -1, hero));
    return (base) => modifiedDamage(base, newHit(source, undefined, true, card));
  }
  const [target] = hero.fight.foes;
  const power =
    op === 'power' && effect!.to !== 'self' && hero.fight.setting.rulebook.powers.find(effect!.id!);
  if (!power || !target || effect!.amount < 0) return undefined;
  return (amount) =>
    fold(hero, Mod.appliedAmount, { power, source: hero, target, amount }, amount, (_, next) => next);
}

/** What an effect's count adds with no target. Undefined if it counts what the card itself has yet to do. */
function countedNow(hero: Hero, card: Card, { per, when }: Effect): number | undefined {
  const { hand } = hero;
  const place = hand.findIndex(({ key }) => key === card.key);
  const play = newCardPlay(hero, card, card.vars, undefined);
  hero.hand = hand.filter((_, at) => at !== place);
  hero.playing = play;
  const [count, later] = [per!.count(play), per!.count({ ...play, moved: 1, x: 1, dealt: 1 })];
  const applies = when?.(play) ?? true;
  hero.hand = hand;
  hero.playing = play.outer;
  return applies && count === later ? per!.each * count : undefined;
}

/** One number on a card, and how the board turns the rule's value into it. */
interface ShownNumber {
  shown: number;
  modify: Modify;
  /** Likely values, the likeliest first. */
  hints: number[];
  /** The var that it sets, or the effect whose count it totals. */
  of: string | Effect;
}

function numbersOn(hero: Hero, { card, shown }: CardReading, twin: Card | undefined): ShownNumber[] {
  const effects = [...card.effects, ...card.held];
  const plain = Object.keys(card.vars).flatMap((name): ShownNumber[] => {
    const effect = effects.find(({ part }) => varName(part!.amount) === name);
    if (shown[name] === undefined || (name === 'CalculationBase' && effect && totalOf(effect.part!)))
      return [];
    const modify = modifierOf(hero, card, name, effect) ?? ((base) => base);
    return [
      { shown: shown[name], modify, hints: [twin?.vars[name] ?? [], card.vars[name]!].flat(), of: name },
    ];
  });
  const totals = card.effects.flatMap((effect): ShownNumber[] => {
    const name = totalOf(effect.part!) ?? '';
    const counted =
      shown[name] === undefined || hero === bystander ? undefined : countedNow(hero, card, effect);
    if (counted === undefined) return [];
    const isHits = effect.per!.adds === 'times';
    const modify = isHits ? (hits: number): number => hits : modifierOf(hero, card, name, effect)!;
    const hints = [isHits ? effect.times : effect.amount];
    return [{ shown: shown[name]!, modify: (base) => modify(base + counted), hints, of: effect }];
  });
  return [...plain, ...totals];
}

/** For each number on a card in the hand, how far it is from what the board would make of the likeliest base. */
export function discrepancies(hero: Hero, reading: CardReading, twin: Card | undefined): number[] {
  return numbersOn(hero, reading, twin).map(
    ({ shown, modify, hints }) => shown - roundDown(modify(hints[0]!)),
  );
}

function withValues(card: Card, values: ReadonlyMap<string | Effect, number>): Card {
  const vars = Object.fromEntries(
    Object.entries(card.vars).map(([name, value]) => [name, values.get(name) ?? value]),
  );
  const fieldOf = ({ per }: Effect): 'times' | 'amount' => per?.adds ?? 'amount';
  const isOff = (effect: Effect): boolean =>
    values.has(effect) && values.get(effect) !== effect[fieldOf(effect)];
  if (sameVars(vars, card.vars) && !card.effects.some(isOff)) return card;
  const refill = (effects: readonly Effect[]): Effect[] =>
    effects.map((effect) => {
      const filled = fillParts([effect.part!], vars)[0]!;
      return isOff(effect) ? { ...filled, [fieldOf(effect)]: values.get(effect) } : filled;
    });
  return changed(card, { vars, effects: refill(card.effects), held: refill(card.held) });
}

/** The card with the least bases that explain its numbers and, where rounding hides them, with the greatest. */
export function calibrate(hero: Hero, reading: CardReading, twin?: Card): Card[] {
  const bases = numbersOn(hero, reading, twin).map(({ shown, modify, hints, of }) => ({
    of,
    ends: basesOf(shown, modify, hints),
  }));
  const ends = bases.some(({ ends: [least, most] }) => least !== most) ? [0, 1] : [0];
  return ends.map((end) =>
    withValues(reading.card, new Map(bases.map(({ of, ends: its }) => [of, its[end]!]))),
  );
}

/** A player with no modifiers and no cards. */
const bystander = addHero(
  emptyFight({ rulebook, encounter: undefined, kind: 'monster', act: 1, ascension: 0 }, Random.from(0)),
  { ...newPlayer('IRONCLAD'), relics: [] },
);

const atRest = new WeakMap<CardReading, Card>();

/** For a card in a deck, a pile or an offer, whose numbers have no modifier but its enchantment. */
export function restingCard(reading: CardReading): Card {
  if (!atRest.has(reading)) atRest.set(reading, calibrate(bystander, reading)[0]!);
  return atRest.get(reading)!;
}
