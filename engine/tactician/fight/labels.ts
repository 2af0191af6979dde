import type { EnemyChange, Gist, NamedPlay, Option, TurnOutcome } from '#shared/decision';
import { labelOf } from '#shared/option-words';
import { type Combat, enemyName } from '#shared/snapshot';
import { amountOf, type Foe } from '../../rules';
import { cardName } from '../board';
import { flees, type Line } from './line';

const debuffsNamed = ['VULNERABLE', 'WEAK', 'POISON', 'DOOM'] as const;

/** What a line does and leads to. Only its first `chosen` plays are part of the Option. */
export function describeLine(
  line: Line,
  combat: Combat,
  chosen = Infinity,
): Pick<Option, 'label' | 'gist' | 'outcome'> {
  const several = combat.enemies.filter(({ alive }) => alive).length > 1;
  const plays = line.plays.map(({ card, potion, target, forAlly }): NamedPlay => ({
    name: card ? cardName(card) : potion.name,
    target: several && target !== undefined ? nameAt(combat, target) : undefined,
    onPartner: forAlly,
  }));
  const gist: Gist = { kind: 'turn', plays: plays.slice(0, chosen), later: plays.slice(chosen) };
  const outcome = outcomeOf(line, combat);
  return { label: labelOf(gist, outcome), gist, outcome };
}

function outcomeOf(line: Line, combat: Combat): TurnOutcome {
  const { hpLost, kills, dies, draws, doubts, wins } = line;
  return {
    hpLost,
    kills,
    // Drawn cards can only improve on a line, so they put nothing but its losses in doubt.
    certain: doubts.length === 0 && (wins || !draws),
    dies,
    wins: wins && !line.fight.enemies.some(flees),
    draws: Boolean(draws),
    enemies: line.end.enemies.flatMap((foe, index) => enemyChange(line, foe, index, combat) ?? []),
    doubts: doubts.map(({ kind, name }) => ({
      cause: kind === 'random' || kind === 'intent' ? kind : 'unknown',
      name,
    })),
  };
}

function nameAt({ enemies }: Combat, index: number): string {
  return enemyName(enemies, enemies[index]?.key ?? '') ?? '?';
}

function enemyChange(
  { doubts, fight }: Line,
  foe: Foe,
  index: number,
  combat: Combat,
): EnemyChange | undefined {
  const before = combat.enemies[index];
  if (!before?.alive) return undefined;
  const debuffs = debuffsNamed.flatMap((id) => {
    const amount = amountOf(foe, `${id}_POWER`);
    const had = before.powers?.find((power) => power.id === `${id}_POWER`)?.amount ?? 0;
    return amount > 0 && amount >= had + (id === 'DOOM' ? 1 : 0) ? [{ id, amount }] : [];
  });
  const change = {
    name: nameAt(combat, index),
    hpBefore: before.hp,
    hp: Math.max(0, foe.hp),
    rough: doubts.some(({ kind }) => kind === 'random'),
    flees: flees(fight.enemies[index]!),
    debuffs,
  };
  return change.flees || foe.hp !== before.hp || debuffs.length > 0 ? change : undefined;
}
