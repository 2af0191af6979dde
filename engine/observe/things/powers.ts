import type { Power } from '#shared/snapshot';
import { type AnyBehaviour, compileTrait, type Hook, type Trait, withHooks } from '../../game/fight';
import { type GameId, rulebookOf } from '../rulebooks';
import { isUnfilled } from '../text/numbers';
import { suitsHolder } from './power-holders';
import { interning, withStanding } from './standing';

/** The percentage by which a power's rule changes damage or Block, where that is not its amount. */
const percentages: Readonly<Record<string, number>> = {
  COLOSSUS: 50,
  CONQUEROR: 100,
  DOUBLE_DAMAGE: 100,
  FLUTTER: 50,
  FRAIL: 25,
  GIGANTIFICATION: 200,
  GUARDED: 50,
  SHRINK: 30,
  SLOW: 10,
  SOAR: 50,
  TANK: 50,
  VULNERABLE: 50,
  WEAK: 25,
};

const percentWords: [RegExp, number][] = [
  [/\bdouble\b|双倍|两倍|翻倍/i, 100],
  [/\btriple\b|三倍/i, 200],
  [/\bhalf\b|减半|一半/i, 50],
];

/** Older games had another power under the same id. */
function idOf({ id, amount, text = '' }: Power): string {
  const own = id.replace(/_POWER$/, '');
  if (own === 'VITAL_SPARK' && amount === 1) return 'ENERGY_WHEN_WOUNDED';
  return own === 'WELL_LAID_PLANS' && /Retain up to|保留最多/.test(text) ? 'RETAIN_CHOSEN' : own;
}

/** The same power, changing what it changes by another percentage. */
function rescaled(trait: Trait, factor: number): Trait {
  const hooks = trait.behaviour as Record<string, Hook<never, never, number> | undefined>;
  const scales = ['dealScale', 'takeScale', 'blockScale'].flatMap((name) => {
    const hook = hooks[name];
    return hook ? [[name, (...args: Parameters<typeof hook>) => 1 + (hook(...args) - 1) * factor]] : [];
  });
  return withHooks(trait, Object.fromEntries(scales) as AnyBehaviour);
}

const traits = interning<Trait>();

/** A power's rule, checked against the percentage in its text. An unknown power does nothing. `enemy` is its holder's id. */
export function readPower(power: Power, game: GameId, enemy?: string): Trait {
  const { text = '', debuff } = power;
  const id = idOf(power);
  const known = rulebookOf(game).powers.find(id);
  if (!known || !suitsHolder(known, enemy, rulebookOf(game)))
    return traits([id, debuff], () => withStanding(compileTrait(id, { debuff, stays: true }), 'guessed'));
  const usual = percentages[id];
  if (usual === undefined || isUnfilled(text)) return known;
  const stated = Number(
    /(\d+) ?%/.exec(text)?.[1] ?? percentWords.find(([word]) => word.test(text))?.[1] ?? usual,
  );
  return stated === usual ? known : traits([game, id, stated], () => rescaled(known, stated / usual));
}
