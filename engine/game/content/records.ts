// The shapes in which content is written, each by id.
import type { CardType } from '#shared/snapshot';
import type {
  Behaviour,
  CardRecipe,
  Creature,
  EnchantmentRecipe,
  EncounterRecipe,
  MonsterRecipe,
  PotionRecipe,
  RelicRecipe,
} from '../fight';
import type { Naming } from '../names';

export type Cards = Partial<Record<CardType, Record<string, CardRecipe>>>;
export type Enchantments = Record<string, EnchantmentRecipe>;
/** `Me` is who may hold them. Ids have no `_POWER`. */
export type Powers<Me = Creature> = Record<string, Behaviour<Me> & Partial<Naming>>;
export type Relics = Record<string, RelicRecipe>;
export type Potions = Record<string, PotionRecipe>;
export type Monsters = Record<string, MonsterRecipe>;
export type Encounters = Record<string, EncounterRecipe>;
