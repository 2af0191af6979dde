import type { CardType } from '#shared/snapshot';
import {
  type AnyBehaviour,
  type CardDef,
  type CardPool,
  Catalogue,
  compileCard,
  compileEncounter,
  compileMonster,
  compileTrait,
  fillParts,
  type PotionDef,
  type PotionRecipe,
  type Rulebook,
  targetOfParts,
} from '../fight';
import { cardPowers, cardsByPool } from './cards';
import { enchantments } from './enchantments';
import { encounters, monsterPowers, monsters } from './monsters';
import { commonPowers } from './powers/common';
import { potions } from './potions';
import { relics } from './relics';
import { relicPowers } from './relics/powers';

function catalogue<Recipe, Def extends { id: string }>(
  kind: string,
  records: readonly Record<string, Recipe>[],
  compile: (id: string, recipe: Recipe) => Def,
): Catalogue<Def> {
  return new Catalogue(
    kind,
    records.flatMap((record) => Object.entries(record).map(([id, recipe]) => compile(id, recipe))),
  );
}

export function compilePotion(id: string, recipe: PotionRecipe): PotionDef {
  const { vars = {}, does = [] } = recipe;
  const reach = targetOfParts(does);
  const target = recipe.target ?? (reach === 'self' ? 'player' : reach);
  return { ...recipe, id, vars, target, effects: fillParts(does, vars), revives: recipe.revives };
}

const pools = new Map<CardPool, CardDef[]>(
  Object.entries(cardsByPool).map(([pool, files]) => [
    pool as CardPool,
    files.flatMap((file) =>
      Object.entries(file).flatMap(([type, recipes]) =>
        Object.entries(recipes).map(([id, recipe]) =>
          compileCard(id, type as CardType, pool as CardPool, recipe),
        ),
      ),
    ),
  ]),
);

/** The version of the game that the content describes. */
export const GAME_VERSION = 'v0.111.1';

export const rulebook: Rulebook = {
  pools,
  cards: new Catalogue('card', [...pools.values()].flat()),
  enchantments: catalogue('enchantment', [enchantments], (id, recipe) => ({
    ...recipe,
    id,
    watcher:
      recipe.watcher && compileTrait(`${id}_WATCHER`, { ...recipe.watcher, hidden: true, stays: true }),
  })),
  powers: catalogue<AnyBehaviour, ReturnType<typeof compileTrait>>(
    'power',
    [commonPowers, ...cardPowers, relicPowers, ...monsterPowers],
    compileTrait,
  ),
  relics: catalogue('relic', relics, (id, recipe) => ({ ...recipe, id, trait: compileTrait(id, recipe) })),
  potions: catalogue('potion', [potions], compilePotion),
  monsters: catalogue('monster', monsters, compileMonster),
  encounters: catalogue('encounter', encounters, compileEncounter),
};
