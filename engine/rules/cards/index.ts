import type { CardType } from '#shared/snapshot';
import { colorless } from './colorless';
import { defect } from './defect';
import { ironclad } from './ironclad';
import { necrobinder } from './necrobinder';
import type { Recipe } from './recipe';
import { regent } from './regent';
import { silent } from './silent';

export const recipes = new Map<string, Recipe>();

for (const pool of [ironclad, silent, defect, regent, necrobinder, colorless]) {
  for (const [type, cards] of Object.entries(pool)) {
    for (const [id, recipe] of Object.entries(cards)) {
      recipes.set(id, { ...(Array.isArray(recipe) ? { does: recipe } : recipe), type: type as CardType });
    }
  }
}
