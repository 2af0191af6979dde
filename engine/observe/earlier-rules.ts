// Powers and relics that only a real game shows: those of older versions, and those that plain sentences give.
import { hurtsAll } from '../game/content/powers/card-hooks';
import { lends } from '../game/content/powers/lent';
import type { Powers } from '../game/content/records';
import {
  addAmount,
  compileTrait,
  damage,
  type Foe,
  gainEnergy,
  type Hero,
  heroBehind,
  livingFoes,
  type RelicDef,
  type RelicRecipe,
} from '../game/fight';

export const sentencePowers: Powers<Hero> = {
  TEMPORARY_STRENGTH: { zh: '临时力量', ...lends('STRENGTH') },
  TEMPORARY_DEXTERITY: { zh: '临时敏捷', ...lends('DEXTERITY') },
  TEMPORARY_FOCUS: { zh: '临时集中', ...lends('FOCUS') },
};

export const earlierPlayerPowers: Powers<Hero> = {
  DIAMOND_DIADEM: { fades: 'roundEnd', takeScale: () => 0.5 },
  // Osty's own rules do what this says.
  DIE_FOR_YOU: {},
  GRAVITY: { fades: 'turnEnd', afterPlay: hurtsAll },
  MAGIC_BOMB: {
    debuff: true,
    fades: 'turnEnd',
    turnEnd(me, n) {
      if (livingFoes(me.fight).some(({ def }) => def.id === 'MAGI_KNIGHT')) damage(me, n);
    },
  },
};

export const earlierEnemyPowers: Powers<Foe> = {
  // Vital Spark, before it tainted Skills. Its `memo` is the last round in which it gave energy.
  ENERGY_WHEN_WOUNDED: {
    damaged({ fight }, n, { attack, lost, source }, held) {
      const hero = heroBehind(source);
      if (!attack || lost === 0 || !hero || held.memo === fight.round) return;
      held.memo = fight.round;
      gainEnergy(hero, n);
    },
  },
  // The Doormaker's. The cards show what Hunger does, and the next state what Scrutiny does.
  GRASP: { afterPlay: (_, n, { hero }) => gainEnergy(hero, -n) },
  HUNGER: {},
  SCRUTINY: {},
  LEADERSHIP: {
    died(me, n) {
      for (const foe of livingFoes(me.fight)) addAmount(foe, 'STRENGTH', -n);
    },
  },
};

export const relicDef = (id: string, recipe: RelicRecipe): RelicDef => ({
  ...recipe,
  id,
  trait: compileTrait(id, recipe),
});

/** A relic is this version if its text says so. */
export const earlierRelics: readonly { says: RegExp; def: RelicDef }[] = [
  {
    says: /half|减半|一半/,
    def: relicDef('DIAMOND_DIADEM', {
      zh: '钻石头冠',
      rarity: 'ancient',
      turnEnding: (me) => addAmount(me, 'DIAMOND_DIADEM', Number(me.tally.cards <= 2)),
    }),
  },
  {
    says: /^(?!.*(?:damage|more|伤害)).*(?:Lightning|闪电)/,
    def: relicDef('INFUSED_CORE', { zh: '注能核心', rarity: 'starter' }),
  },
];
