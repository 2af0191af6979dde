import type { Potion } from '#shared/snapshot';
import { compilePotion } from '../../game/content';
import type { Part, PotionDef } from '../../game/fight';
import { type GameId, rulebookOf } from '../rulebooks';
import { isUnfilled, numbersIn } from '../text/numbers';
import { readText } from '../text/sentences';
import { isReadable } from '../text/words';
import { sameVars } from './guessed-card';
import { fitRule } from './rule-fit';
import { interning, withStanding } from './standing';

function read({ id, name, text, target }: Potion, game: GameId): PotionDef {
  const known = rulebookOf(game).potions.find(id);
  const sentences = text ? readText(text) : undefined;
  // A potion's damage is no attack.
  const effects = (sentences?.effects ?? []).map((effect) =>
    effect.op === 'attack' ? { ...effect, op: 'damage' as const } : effect,
  );
  const reading = sentences && { ...sentences, effects };
  if (known) {
    const constants = (known.text ?? []).flatMap(numbersIn);
    const rule = { does: known.does ?? [], held: [], vars: known.vars, constants, spreads: false };
    // No mod reports a potion's vars, so ours stand in where its text can't be read.
    const isLegible = text !== undefined && isReadable(text) && !isUnfilled(text);
    const usual = Object.fromEntries(Object.entries(known.vars).map(([name, base]) => [name, { base }]));
    const fit = fitRule(rule, { text, reading, vars: isLegible ? undefined : usual });
    const vars = { ...known.vars, ...fit?.shown };
    if (fit?.sure && !fit.does && sameVars(known.vars, vars)) return known;
    if (fit?.sure || (fit && !reading?.complete))
      return withStanding(
        compilePotion(id, { ...known, vars, does: fit.does ?? known.does }),
        fit.sure ? 'known' : 'guessed',
      );
  }
  const does: readonly Part[] = effects;
  const def = compilePotion(id, {
    name,
    zh: name,
    rarity: known?.rarity ?? 'event',
    does,
    target: target === 'enemy' ? target : undefined,
  });
  return withStanding(def, !reading?.complete ? 'guessed' : game === 'sts1' ? 'known' : 'read');
}

const potions = interning<PotionDef>();

/** The rulebook's own def, unless the potion's text gives other numbers. */
export function observePotion(potion: Potion, game: GameId = 'sts2'): PotionDef {
  return potions([game, potion.id, potion.name, potion.text, potion.target === 'enemy'], () =>
    read(potion, game),
  );
}
