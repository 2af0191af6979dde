// Moves and a pattern for an enemy that we don't know, from the intents that it shows.
import type { Intent } from '#shared/snapshot';
import {
  acts,
  adds,
  attacks,
  grows,
  guards,
  inflicts,
  reels,
  sleeps,
} from '../../game/content/monsters/moves';
import {
  applyPower,
  compileMonster,
  escape,
  type Foe,
  heal,
  livingFoes,
  type MonsterDef,
  type MovePart,
} from '../../game/fight';
import { withStanding } from './standing';

/** What an enemy does under an intent that tells nothing. */
export const UNCLEAR_MOVE = 'UNCLEAR';

/** One hit of an attack before modifiers, and the number of hits. */
export type Blow = [damage: number, hits: number];

const rallies = acts(
  'buff',
  (foe, amount) => livingFoes(foe.fight).forEach((one) => applyPower(one, 'STRENGTH', amount, foe)),
  3,
);
const shieldsAll = (amount: number): MovePart =>
  acts('defend', (foe) => livingFoes(foe.fight).forEach((one) => (one.block += amount)));

/** The usual meaning of an intent, and the one that would change most. */
function meaningsOf({ kind, cards = 2 }: Intent, { maxHp }: Foe): [usual: MovePart, other: MovePart] {
  const size = Math.min(30, 4 + Math.round(maxHp / 12));
  const same = (part: MovePart): [MovePart, MovePart] => [part, part];
  switch (kind) {
    case 'defend':
      return [guards(size), shieldsAll(1)];
    case 'buff':
      return [grows(2), rallies];
    case 'debuff':
      return [inflicts('WEAK', 1), inflicts('VULNERABLE', 2)];
    case 'status':
      return same(adds('WOUND', Math.min(cards, 20)));
    case 'heal':
      return [acts(kind, heal, size), acts(kind, heal, 1)];
    case 'escape':
      return same(acts(kind, escape));
    case 'sleep':
    case 'stun':
      return same(kind === 'sleep' ? sleeps : reels);
    default:
      return same(acts(kind, undefined));
  }
}

/** The parts of a move with these intents: as they usually go, and then otherwise. The attack comes first. */
export function guessMoves(foe: Foe, intents: readonly Intent[], attack: MovePart | undefined): MovePart[][] {
  const meanings = intents.filter(({ kind }) => kind !== 'attack').map((intent) => meaningsOf(intent, foe));
  const ways = meanings.some(([usual, other]) => usual !== other) ? [0, 1] : [0];
  return ways.map((way) => [...(attack ? [attack] : []), ...meanings.map((meaning) => meaning[way]!)]);
}

/** What enemies hit for in each act, where one has shown no attack. */
const USUAL_DAMAGE = [9, 15, 20];
const FACTORS = { monster: 1, elite: 1.5, boss: 1.7 };

/** Most enemies attack on about three turns in four, much as they have so far, and grow a little on the fourth. */
export function guessMonster(
  id: string,
  name: string,
  { fight, maxHp }: Pick<Foe, 'fight' | 'maxHp'>,
  seen: readonly Blow[],
  company: number,
): MonsterDef {
  const { act, kind } = fight.setting;
  const usual = Math.round((USUAL_DAMAGE[Math.min(act, 3) - 1]! * FACTORS[kind]) / Math.sqrt(company));
  const blows = seen.length > 0 ? seen : [[usual, 1] satisfies Blow];
  const next = [
    ...blows.map((_, at) => ({ move: `ATTACK_${at}`, weight: 3 / blows.length })),
    { move: 'GROW', mostInARow: 1 },
  ];
  const moves = Object.fromEntries([
    ...blows.map((blow, at) => [`ATTACK_${at}`, { does: [attacks(...blow)], next }] as const),
    ['GROW', { does: [grows(1)], next }] as const,
    [UNCLEAR_MOVE, { does: [acts('unknown', undefined)], next }] as const,
  ]);
  return withStanding(
    compileMonster(id, { name, zh: name, hp: [maxHp, maxHp], first: next, moves }),
    'guessed',
  );
}
