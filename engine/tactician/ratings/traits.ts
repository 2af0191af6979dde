import type { Card } from '#shared/snapshot';
import { type Effect, readCard } from '../../rules';
import { sum } from '../board';

/** What a card does when played once, in an ordinary turn. */
export interface Traits {
  damage: number;
  block: number;
  draw: number;
  aoe: boolean;
  scales: boolean;
  /** In energy, stars included. */
  cost: number;
  /** All that it does, in points of damage. */
  output: number;
  /** `output` leaves nothing out. */
  complete: boolean;
}

const usualX = 2.5;
const starInEnergy = 0.4;
const shivDamage = 4;

const opPoints: Partial<Record<Effect['op'], number>> = {
  attack: 1,
  ostyAttack: 1,
  damage: 1,
  block: 1.15,
  summon: 1.3,
  draw: 3,
  fetch: 4,
  energy: 5,
  stars: 2.2,
  channel: 6,
  forge: 0.7,
  heal: 1.5,
  discard: -0.5,
  exhaust: 1.5,
  exhaustRandom: 0,
};

const powerPoints: Record<string, number> = {
  VULNERABLE_POWER: 2.5,
  WEAK_POWER: 2.5,
  POISON_POWER: 1.9,
  DOOM_POWER: 0.65,
  VIGOR_POWER: 0.9,
  ENERGY_NEXT_TURN_POWER: 4,
  BLOCK_NEXT_TURN_POWER: 0.9,
  DRAW_CARDS_NEXT_TURN_POWER: 2.5,
};

const scalingPowers = ['STRENGTH_POWER', 'DEXTERITY_POWER', 'FOCUS_POWER', 'POISON_POWER'];
const hits = ({ op, aim }: Effect): boolean =>
  aim !== 'self' && ['attack', 'ostyAttack', 'damage'].includes(op);

const makesShivs = ({ op, id = '' }: Effect): boolean => op === 'create' && id.startsWith('SHIV');

function size({ amount, times, per }: Effect): number {
  const extra = (per?.each ?? 0) * usualX;
  return per?.adds === 'times' ? amount * (times + extra) : (amount + extra) * times;
}

function points(effect: Effect): number | undefined {
  const { op, id = '', aim } = effect;
  let each = op === 'power' ? powerPoints[id] : opPoints[op];
  if (op === 'loseHp') each = aim === 'self' ? -1.3 : 1;
  if (makesShivs(effect)) each = shivDamage;
  return each === undefined
    ? undefined
    : each * size(effect) * (aim === 'all' ? 1.45 : 1) * (effect.when ? 0.6 : 1);
}

const known = new WeakMap<Card, Traits>();

export function traitsOf(card: Card): Traits {
  const traits = known.get(card) ?? readTraits(card);
  known.set(card, traits);
  return traits;
}

function readTraits(card: Card): Traits {
  const { effects, modelled, cost, starCost } = readCard(card);
  const total = (test: (effect: Effect) => boolean): number => sum(effects.filter(test), size);
  return {
    damage:
      total(hits) +
      shivDamage * total(makesShivs) +
      2 * total(({ id }) => id === 'POISON_POWER') +
      0.7 * total(({ id }) => id === 'DOOM_POWER') +
      6 * total(({ id }) => id === 'LIGHTNING_ORB'),
    block: total(({ op }) => op === 'block' || op === 'summon'),
    draw: total(({ op }) => op === 'draw'),
    aoe: effects.some((effect) => hits(effect) && effect.aim === 'all'),
    scales:
      card.type === 'power' ||
      effects.some(({ id = '', amount }) => amount > 0 && scalingPowers.includes(id)),
    cost: (cost === 'X' ? usualX : cost) + starInEnergy * (starCost === 'X' ? usualX : starCost),
    output: sum(effects, (effect) => points(effect) ?? 0),
    complete: modelled && effects.every((effect) => points(effect) !== undefined),
  };
}
