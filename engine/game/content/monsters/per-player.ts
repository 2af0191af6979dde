// Some powers of an enemy concern one player, so in co-op it has one for each. `Held.from` is that player.
import { attach, type Foe, type Held, type Hero, livingHeroes } from '../../fight';

export function aimAt(foe: Foe, id: string, amount: number, hero: Hero): Held {
  const held = attach(foe, foe.fight.setting.rulebook.powers.get(id), amount);
  held.from = hero.uid;
  return held;
}

export function aimAtEachPlayer(foe: Foe, id: string, amount: number): void {
  for (const hero of livingHeroes(foe.fight)) aimAt(foe, id, amount, hero);
}

export function playerOf({ fight: { heroes } }: Foe, { from }: Held): Hero {
  return heroes[from] ?? heroes[0]!;
}

/** A count for each player fits in one `memo`, twelve bits each. */
export const forPlayer = ({ uid }: Hero, count: number): number => count << (12 * uid);
export const countOf = ({ uid }: Hero, memo: number): number => (memo >> (12 * uid)) & 4095;
