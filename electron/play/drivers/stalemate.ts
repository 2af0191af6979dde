import type { Snapshot } from '#shared/snapshot';

const TURNS_WITHOUT_PROGRESS = 25;
/** Enemies that keep coming look like progress. */
const MOST_TURNS = 100;

/** Notices a fight that goes nowhere. Turns count from when it began to watch, so Resume grants as many again. */
export class StalemateWatch {
  private fight?: {
    floor?: number;
    firstTurn: number;
    enemies: string;
    lowestHp: number;
    progressTurn: number;
  };

  isStalemate({ combat, run }: Snapshot): boolean {
    if (!combat) return false;
    const { turn } = combat;
    const living = combat.enemies.filter(({ alive }) => alive);
    const enemies = living.map(({ key, maxHp }) => `${key} ${maxHp}`).join();
    const hp = living.reduce((sum, enemy) => sum + enemy.hp, 0);
    const known =
      this.fight && this.fight.floor === run?.floor && turn >= this.fight.progressTurn
        ? this.fight
        : undefined;
    const fight =
      known?.enemies === enemies && hp >= known.lowestHp
        ? known
        : {
            floor: run?.floor,
            firstTurn: known?.firstTurn ?? turn,
            enemies,
            lowestHp: hp,
            progressTurn: turn,
          };
    this.fight = fight;
    return turn - fight.progressTurn >= TURNS_WITHOUT_PROGRESS || turn - fight.firstTurn >= MOST_TURNS;
  }
}
