import type { Creature, Enemy, Pile, Snapshot } from '#shared/snapshot';
import { modifiedDamage, newHit } from './damage';
import { doubt, newFighter, type Fight, type FightCard, type Fighter, type Foe } from './fight';
import { newFight } from './new-fight';
import { unseenCard } from './piles';
import { readCard, readPotion } from './read-card';

/** Undefined outside a fight. */
export function fightFrom({ game, combat, run }: Snapshot): Fight | undefined {
  if (!combat) return undefined;
  const potions = run?.potions?.map((potion) => readPotion(potion, game));
  const fight = newFight({ ...combat.player, game, enemies: [], relics: run?.relics, potions });
  const readPile = (pile: Pile): FightCard[] => Array<FightCard>(pile.count ?? 0).fill(unseenCard);
  fight.turn = combat.turn;
  fight.energy = combat.player.energy;
  fight.stars = combat.player.stars ?? 0;
  fight.hand = combat.hand.map((card) => readCard(card, game));
  fight.draw = readPile(combat.draw);
  fight.discard = readPile(combat.discard);
  dress(fight, fight.player, combat.player);
  fight.enemies = combat.enemies.map((enemy) => readFoe(fight, enemy));
  return fight;
}

function dress(fight: Fight, fighter: Fighter, creature: Creature): void {
  fighter.block = creature.block;
  for (const power of creature.powers ?? []) {
    const rule = fight.setting.rule(power.id);
    if (!rule.modelled) doubt(fight, 'power', power);
    fighter.traits = [...fighter.traits, { rule, amount: power.amount ?? 1 }];
  }
}

function readFoe(fight: Fight, enemy: Enemy): Foe {
  const { key, id, name, intents, hittable = true } = enemy;
  const foe = newFighter(enemy.alive ? enemy.hp : 0, enemy.maxHp, {
    key,
    id,
    name,
    intents,
    hittable,
    slack: 0,
  });
  dress(fight, foe, enemy);
  const intent = intents?.find(({ kind }) => kind === 'attack');
  const shown = (base: number): number => modifiedDamage(fight, base, newHit(foe, fight.player, true));
  foe.damage = Math.ceil(((intent?.damage ?? 0) - shown(0)) / (shown(1) - shown(0)));
  foe.hits = intent ? (intent.hits ?? 1) : 0;
  return foe;
}
