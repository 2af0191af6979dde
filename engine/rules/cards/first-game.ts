import type { CardType } from '#shared/snapshot';
import { amountOf } from '../traits';
import { recipes } from './index';
import {
  block,
  choose,
  draw,
  gain,
  hit,
  inflict,
  later,
  onTarget,
  plusPer,
  when,
  type Part,
  type Recipe,
} from './recipe';

const sameInBothGames = `ANGER ARMAMENTS BARRAGE BARRICADE BATTLE_TRANCE BODY_SLAM CLASH COMPILE_DRIVER DEMON_FORM DOUBT
  DUALCAST ENTRENCH FEEL_NO_PAIN FLAME_BARRIER GO_FOR_THE_EYES HAVOC HEADBUTT HOLOGRAM PERFECTED_STRIKE
  CORRUPTION INFERNAL_BLADE PIERCING_WAIL REBOUND REGRET SHAME`;

const heavyBlade = (extra: number): Part[] => [
  plusPer(hit, ({ player }) => amountOf(player, 'STRENGTH_POWER'), extra),
];

/** Slay the Spire 1 cards with more than plain sentences. Not Claw: the mod doesn't report how it grows. */
export const firstGameRecipes = new Map<string, (Recipe & { type?: CardType }) | undefined>([
  ...sameInBothGames.split(/\s+/).map((id) => [id, recipes.get(id)] as const),
  ['BANE', { does: [hit, when((fight, play) => onTarget('POISON')(fight, play) > 0, hit)] }],
  ['DISARM', { does: [inflict('STRENGTH', '-StrengthLoss')] }],
  ['HEAVY_BLADE', { does: heavyBlade(2), upgraded: heavyBlade(4) }],
  ['METALLICIZE', { does: [gain('METALLICIZE')] }],
  ['SENTINEL', { does: [block] }],
  ['STREAMLINE', { does: [hit, later] }],
  ['WARCRY', { does: [draw(), choose] }],
]);
