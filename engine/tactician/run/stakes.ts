// What the run makes of a fight's HP, its potions and dying in it.
import { clamp } from 'es-toolkit';
import { rulebook } from '../../game';
import type { PotionDef } from '../../game/fight';
import type { Player } from '../../game/player';
import type { Stakes } from '../search/judge';
import type { RunModel } from './chance';

export interface FightStakes extends Stakes {
  /** What one unit of the stakes' values adds to the chance of winning the run. */
  chancePerHp: number;
  /** Of winning the run, if the fight is won with so much HP. */
  chanceAfter(hp: number): number;
}

/** Where HP is about to be healed, the unit is this share of a point of max HP. */
const MAX_HP_SHARE = 0.15;
const HP_STEP = 10;
const ORDINARY_POTION = 'BLOCK_POTION';
const LEAST_HP_WORTH = 0.05;
// The least and the most that each may come to.
const DEATH = [60, 900] as const;
const POTION = [3, 25] as const;
/** The judge of fights takes a point of max HP to be worth 1.5 units times `lasting`. */
const LASTING = [1, 2.5] as const;
const LAST_FIGHT_DEATH = 200;

/** The model stands where the fight is over. `loss` is what the fight is still expected to cost. */
export function stakesFor(model: RunModel, player: Player, loss: number): FightStakes {
  const { acts, hauls } = model.prospect(player);
  if (model.rooms.length === 0 && acts.length === 1)
    return {
      hp: LEAST_HP_WORTH,
      death: LAST_FIGHT_DEATH,
      potion: 0,
      lasting: 0,
      chancePerHp: 1 / LAST_FIGHT_DEATH,
      chanceAfter: (hp) => Number(hp > 0),
    };
  const { maxHp, potions } = player;
  const chanceAfter = (hp: number, change: Partial<Player> = {}): number =>
    hp > 0 ? model.chance({ ...player, hp: Math.min(maxHp, hp + hauls.monster.heal), ...change }) : 0;
  const hp = Math.max(1, 0.25 * player.hp, player.hp - loss);
  const usual = chanceAfter(hp);
  const higher = Math.min(player.hp, hp + HP_STEP);
  const lower = Math.max(0.5, hp - HP_STEP - loss / 2);
  const perHp = (chanceAfter(higher) - chanceAfter(lower)) / (higher - lower);
  const slot = potions.findIndex((potion) => potion && !potion.revives);
  const holding = (potion: PotionDef | undefined): number =>
    chanceAfter(hp, { potions: potions.toSpliced(Math.max(0, slot), 1, potion) });
  const perPotion = holding(rulebook.potions.get(ORDINARY_POTION)) - holding(undefined);
  const perMaxHp = (chanceAfter(hp, { maxHp: maxHp + HP_STEP }) - usual) / HP_STEP;
  const chancePerHp = Math.max(perHp, MAX_HP_SHARE * perMaxHp, usual / DEATH[1], Number.MIN_VALUE);
  return {
    hp: Math.max(LEAST_HP_WORTH, perHp / chancePerHp),
    // The judge already charges the HP that a death takes.
    death: clamp((usual - perHp * hp) / chancePerHp, ...DEATH),
    potion: clamp(perPotion / chancePerHp, ...POTION),
    lasting: clamp(perMaxHp / 1.5 / chancePerHp, ...LASTING),
    chancePerHp,
    chanceAfter,
  };
}
