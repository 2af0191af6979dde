// A rule for a card that none of ours fits, from its plain sentences or else from the names of its numbers.
import type { Card as ShownCard, CardType } from '#shared/snapshot';
import * as parts from '../../game/content/parts';
import {
  type CardDef,
  type CardRarity,
  compileCard,
  type Effect,
  type Part,
  type Vars,
} from '../../game/fight';
import type { TextReading } from '../text/sentences';
import { type RuleFit, varName } from './rule-fit';
import { interning, type Standing, withStanding } from './standing';

/** The vars whose names alone tell what they do, in their usual order. */
const tellingParts: readonly Part[] = [
  parts.bleed,
  parts.summons,
  parts.block,
  parts.hit,
  parts.ostyHit,
  parts.weak,
  parts.vulnerable,
  parts.poison,
  parts.doom,
  parts.strength,
  parts.dexterity,
  parts.energy,
  parts.stars,
  parts.forges,
  parts.draw(),
];

/** A total that the game works out, which we can only take as it is shown. */
const totals: Readonly<Record<string, string>> = { Damage: 'CalculatedDamage', Block: 'CalculatedBlock' };

const rarities: readonly CardRarity[] = [
  'basic',
  'common',
  'uncommon',
  'rare',
  'ancient',
  'event',
  'token',
  'status',
  'curse',
  'quest',
];

/** What an upgrade usually adds to damage and Block. */
const USUAL_UPGRADE = 3;

interface Guess {
  does: Part[];
  held: Part[];
  vars: Record<string, number>;
  shown: Record<string, number>;
}

/** Names the number of each sentence, so that one rule serves the card at any size. */
function fromSentences({ vars: reported = {} }: ShownCard, reading: TextReading): Guess {
  const [vars, shown]: [Guess['vars'], Guess['shown']] = [{}, {}];
  const named = (effect: Effect): Part => {
    const telling = tellingParts.find(({ op, id }) => op === effect.op && id === effect.id);
    let name = varName(telling?.amount) ?? 'Amount';
    while (name in vars) name += 'Again';
    shown[name] = effect.amount;
    vars[name] = reported[name]?.current === effect.amount ? reported[name]!.base : effect.amount;
    return { ...effect, amount: name };
  };
  return { does: reading.effects.map(named), held: reading.held.map(named), vars, shown };
}

function fromVars({ vars: reported = {}, target, type }: ShownCard): Guess {
  const guess: Guess = { does: [], held: [], vars: {}, shown: {} };
  if (type === 'status' || type === 'curse') return guess;
  const aim = target === 'allEnemies' ? 'all' : target === 'randomEnemy' ? 'random' : 'target';
  for (const part of tellingParts) {
    const name = varName(part.amount)!;
    const total = reported[totals[name] ?? ''];
    const value =
      reported[name] ?? (total && { ...total, base: reported.CalculationBase?.base ?? total.base });
    if (!value || (type === 'power' && part.op !== 'power') || (type === 'skill' && part.op === 'attack'))
      continue;
    guess.vars[name] = value.base;
    if (value.current !== undefined) guess.shown[name] = value.current;
    const times = part.op === 'attack' ? (reported.Repeat?.base ?? 1) : 1;
    guess.does.push({ ...part, times, to: part.to === 'target' ? aim : part.to });
  }
  return guess;
}

const guessedDef = interning<CardDef>();

/** `standing` is that of a card whose text is all plain. */
export function guessCard(
  card: ShownCard,
  reading: TextReading | undefined,
  standing: Standing,
): { def: CardDef; fit: RuleFit } {
  const isRead = reading && (reading.complete || reading.effects.length + reading.held.length > 0);
  const { does, held, vars, shown } = isRead ? fromSentences(card, reading) : fromVars(card);
  const sure = reading?.complete ?? false;
  const type: CardType =
    card.type ?? (does.some(({ op }) => op === 'attack' || op === 'ostyAttack') ? 'attack' : 'skill');
  const rarity = rarities.find((one) => one === card.rarity || one === type) ?? 'common';
  const costKind = typeof card.cost === 'number' ? 'number' : card.cost;
  const def = guessedDef([card.id, type, rarity, costKind, does, held, sure && standing], () => {
    const sizes = (name: string, size: number): [number, number] => [
      size,
      size + (name in totals ? USUAL_UPGRADE : 0),
    ];
    const recipe = {
      name: card.name.replace(/\+\d*$/, ''),
      zh: card.name.replace(/\+\d*$/, ''),
      rarity,
      cost: card.cost,
      vars: Object.fromEntries(Object.entries(vars).map(([name, size]) => [name, sizes(name, size)])),
      keywords: (['strike', 'defend', 'shiv'] as const).filter((tag) =>
        card.id.split('_').includes(tag.toUpperCase()),
      ),
      does,
      held,
    };
    const pool = type === 'status' || type === 'curse' ? type : 'event';
    return withStanding(compileCard(card.id, type, pool, recipe), sure ? standing : 'guessed');
  });
  return { def, fit: { vars, shown, does: undefined, sure } };
}

export const sameVars = (a: Vars, b: Vars): boolean => Object.keys(a).every((name) => a[name] === b[name]);
