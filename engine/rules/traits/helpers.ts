import { doubt, type Fight, type Fighter } from '../fight';
import type { Behaviour, Behaviours } from '../rule';
import { addAmount, remove } from '../traits';

/** Gives each id the same behaviour. Without one, the engine looks for them by id. */
export function passive(ids: string, behaviour: Behaviour = {}): Behaviours {
  return Object.fromEntries(
    ids
      .trim()
      .split(/\s+/)
      .map((id) => [id, behaviour]),
  );
}

export const shown: Behaviour = { reach: 'shown' };
export const idle: Behaviour = { reach: 'idle' };

export function addStrength(fight: Fight, fighter: Fighter, amount: number): void {
  addAmount(fight, fighter, 'STRENGTH_POWER', amount);
}

/** Lends a stat until the holder's turn ends. `sign` is -1 for a loss. */
export function temporary(stat: string, sign: 1 | -1 = 1): Behaviour {
  return {
    debuff: sign < 0,
    fades: 'turnEnd',
    stacked: (fight, me, _, more) => addAmount(fight, me, stat, sign * more),
    turnEnd: (fight, me, n) => addAmount(fight, me, stat, -sign * Math.abs(n)),
  };
}

/** Acts as the next turn starts, and is then gone. */
export function nextTurn(id: string, behaviour: Behaviour): Behaviour {
  return {
    ...behaviour,
    turnStart(fight, me, n) {
      behaviour.turnStart?.(fight, me, n, undefined);
      remove(me, `${id}_POWER`);
    },
  };
}

/** Lasts as long as the enemy that cast it. */
export function castBy(enemy: string, id: string): Behaviour {
  return {
    debuff: true,
    enemyDied(fight, me, _, dead) {
      if (dead.info.id === enemy && !fight.enemies.some((foe) => foe.hp > 0 && foe.info.id === enemy)) {
        remove(me, `${id}_POWER`);
      }
    },
  };
}

export function unforeseeable(id: string, kind: 'random' | 'hidden' = 'random'): (fight: Fight) => void {
  return (fight) => doubt(fight, kind, { id });
}

/** For a rule that counts the cards played in this turn, which not every mod tells. */
export function needsPlayCount(fight: Fight, id: string): void {
  if (fight.setting.untold === 'eventsAndPlays') doubt(fight, 'hidden', { id });
}
