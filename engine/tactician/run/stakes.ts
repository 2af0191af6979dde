// What the run makes of a fight's HP, its potions and dying in it.
import { rulebook } from '../../game';
import type { Player } from '../../game/player';
import type { Stakes } from '../search/judge';
import type { RunModel } from './chance';

export interface RunStakes {
  stakes: Stakes;
  /** Of winning the run, if the fight is won at its expected cost. */
  runChance: number;
  /** What one unit of the stakes' values adds to that chance. */
  chancePerHp: number;
}

/** What the judge of fights takes a point of max HP to be worth. It anchors the unit where HP is about to be healed. */
const MAX_HP_WORTH = 1.5;
const HP_STEP = 8;
const LEAST_HP_WORTH = 0.05;
const DEATH = { least: 30, most: 600 };
const POTION = { least: 4, most: 25 };
const LAST_FIGHT_DEATH = 200;

const within = (value: number, { least, most }: typeof DEATH): number =>
  Math.min(most, Math.max(least, value));

/** The model stands where the fight is over. `loss` is what the fight is still expected to cost. */
export function stakesFor(model: RunModel, player: Player, loss: number): RunStakes {
  if (model.rooms.length === 0 && model.prospect(player).acts.length === 1)
    return {
      stakes: { hp: LEAST_HP_WORTH, death: LAST_FIGHT_DEATH, potion: 0, lasting: 0 },
      runChance: 1,
      chancePerHp: 1 / LAST_FIGHT_DEATH,
    };
  const { maxHp, potions } = player;
  const heal = model.prospect(player).hauls.monster.heal;
  const hp = Math.min(maxHp, Math.max(HP_STEP + 1, 0.25 * player.hp, player.hp - loss) + heal);
  const chanceWith = (change: Partial<Player>): number => model.chance({ ...player, hp, ...change });
  const runChance = chanceWith({});
  const higher = Math.min(maxHp, hp + HP_STEP / 2);
  const lower = Math.max(1, hp - HP_STEP);
  const perHp = (chanceWith({ hp: higher }) - chanceWith({ hp: lower })) / Math.max(1, higher - lower);
  const slot = potions.findIndex((potion) => potion && !potion.revives);
  const withPotion = (id?: string): number =>
    chanceWith({ potions: potions.toSpliced(Math.max(0, slot), 1, rulebook.potions.find(id ?? '')) });
  const perPotion = withPotion(potions[slot]?.id ?? 'FIRE_POTION') - withPotion();
  const perMaxHp = (chanceWith({ hp: hp + HP_STEP, maxHp: maxHp + HP_STEP }) - runChance) / HP_STEP;
  const chancePerHp = Math.max(perHp, perMaxHp / MAX_HP_WORTH, runChance / DEATH.most, Number.MIN_VALUE);
  return {
    stakes: {
      hp: Math.max(LEAST_HP_WORTH, perHp / chancePerHp),
      // The judge already charges the HP that a death takes.
      death: within(runChance / chancePerHp - hp / 2, DEATH),
      potion: within(perPotion / chancePerHp, POTION),
      lasting: 1,
    },
    runChance,
    chancePerHp,
  };
}
