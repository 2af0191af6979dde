import type { Card, CardType, CardVar, Potion, Snapshot, TargetKind } from '#shared/snapshot';
import { ownText, readText, type Reading } from './card-text';
import { recipes } from './cards';
import { firstGameRecipes } from './cards/first-game';
import { potions } from './cards/potions';
import {
  asShown,
  bleed,
  block,
  blockPer,
  dexterity,
  doom,
  draw,
  energy,
  forge,
  hit,
  hitPer,
  ostyHit,
  poison,
  stars,
  strength,
  summon,
  times,
  vulnerable,
  weak,
  type Amount,
  type Part,
  type Recipe,
} from './cards/recipe';
import type { Effect } from './effect';
import type { FightCard, FightPotion } from './fight';
import { namesAll, withSentences } from './recipe-fit';
import { findVars, isReadable } from './text-vars';

type Game = Snapshot['game'];
type Vars = Record<string, CardVar>;
type Behaviour = Pick<FightCard, 'effects' | 'held' | 'modelled'>;

/** The vars whose names alone tell what they do, for cards that no recipe knows. */
const tellingParts = [
  bleed,
  summon,
  block,
  hit,
  ostyHit,
  weak,
  vulnerable,
  poison,
  doom,
  strength,
  dexterity,
  energy,
  stars,
  forge,
  draw(),
];

/** The game's own terms of a calculated number. A recipe knows the calculation instead. */
const calculationVars = ['CalculationBase', 'CalculationExtra', 'ExtraDamage'];

/** These add effects that only the text tells. */
const activeEnchantments = ['adroit', 'corrupted', 'glam', 'spiral'];

function nameOf(amount: Amount | undefined): string | undefined {
  return typeof amount === 'string' ? amount.replace('-', '') : undefined;
}

function namesIn(parts: readonly Part[]): string[] {
  const names = parts.flatMap(({ amount, times, per }) => [amount, times, per?.each].map(nameOf));
  return [...new Set(names.filter((name) => name !== undefined))];
}

function fill(parts: readonly Part[], vars: Vars): Effect[] {
  const value = (amount: Amount): number => {
    if (typeof amount === 'number') return amount;
    const name = nameOf(amount) ?? '';
    const base = (name.startsWith('Calculated') ? vars.CalculationBase : undefined) ?? vars[name];
    return (amount.startsWith('-') ? -1 : 1) * (base?.base ?? 0);
  };
  const given = (amount: Amount): string | undefined =>
    vars[nameOf(amount) ?? ''] ? nameOf(amount) : undefined;
  return parts.map(({ op, aim, amount, times, id, pile, per, when, run }) => ({
    op,
    aim,
    amount: value(amount),
    times: value(times),
    id,
    pile,
    per: per && { ...per, each: value(per.each) },
    when,
    run,
    amountVar: given(amount),
    timesVar: given(times),
  }));
}

function hasVars(card: Card): card is Card & { vars: Vars } {
  return card.vars !== undefined && Object.keys(card.vars).length > 0;
}

/** Undefined if the card no longer fits the recipe. With a number that the recipe doesn't know, it is a guess. */
function followRecipe(card: Card, recipe: Recipe, reading: Reading | undefined): Behaviour | undefined {
  if (card.type && recipe.type && card.type !== recipe.type) return undefined;
  const does = (card.upgraded && recipe.upgraded) || recipe.does;
  const held = recipe.held ?? [];
  const names = namesIn([...does, ...held]);
  const vars = hasVars(card) ? card.vars : findVars(card.text ?? '', names);
  if (!vars || (vars === card.vars && names.some((name) => !vars[name]))) return undefined;
  const expected = [...names, ...calculationVars, ...(recipe.ignores ?? [])];
  const effects = withSentences(fill(does, vars), reading?.effects ?? []);
  if (!effects || !namesAll(card, effects)) return undefined;
  return {
    effects,
    held: fill(held, vars),
    modelled: Object.keys(vars).every((name) => expected.includes(name)),
  };
}

function followAnyVersion(card: Card, recipe: Recipe, reading: Reading | undefined): Behaviour | undefined {
  const patched = recipe.patched && { ...recipe, ...recipe.patched };
  const versions = patched?.says?.test(card.text ?? '') ? [patched] : [recipe, patched];
  return versions.map((version) => version && followRecipe(card, version, reading)).find(Boolean);
}

/** Gives a plain sentence the base of the var that it shows. */
function withBase(effect: Effect, vars: Vars): Effect {
  const name = nameOf(tellingParts.find(({ op, id }) => op === effect.op && id === effect.id)?.amount);
  const value = vars[name ?? ''];
  return value?.current === effect.amount ? { ...effect, amount: value.base, amountVar: name } : effect;
}

function guessFromVars({ vars = {}, target, type }: Card): Effect[] {
  if (type === 'status' || type === 'curse') return [];
  const aim = target === 'allEnemies' ? 'all' : target === 'randomEnemy' ? 'random' : 'target';
  const parts = [...tellingParts, hitPer(asShown, 0), blockPer(asShown)]
    .filter(({ op, amount }) => vars[amount] && (type !== 'power' || op === 'power'))
    .filter(({ op }) => op !== 'attack' || type !== 'skill')
    .map((base): Part => ({ ...base, aim: base.aim === 'target' ? aim : base.aim }))
    .map((base) => (base.op === 'attack' && vars.Repeat ? times(base) : base));
  return fill(parts, vars);
}

function shape({ effects, held }: Pick<Behaviour, 'effects' | 'held'>): string {
  return [...effects, ...held]
    .map(({ op, aim, times }) => `${op} ${aim} ${times}`)
    .sort()
    .join();
}

function behaviourOf(card: Card, recipe: Recipe | undefined, reading: Reading | undefined): Behaviour {
  const known = recipe && followAnyVersion(card, recipe, reading);
  if (known && !reading?.complete) return known;
  if (known?.modelled && reading && hasVars(card) && shape(known) === shape(reading)) return known;
  const { effects = [], held = [], complete = false } = reading ?? {};
  const read = effects.map((effect) => withBase(effect, card.vars ?? {}));
  return { effects: complete || read.length > 0 ? read : guessFromVars(card), held, modelled: complete };
}

function targetOf(effects: readonly Effect[]): TargetKind {
  return effects.some(({ aim }) => aim === 'target') ? 'enemy' : 'none';
}

function typeOf(effects: readonly Effect[]): CardType {
  return effects.some(({ op }) => op === 'attack' || op === 'ostyAttack') ? 'attack' : 'skill';
}

/** Works out what a card does, taking its numbers to be free of the player's modifiers. */
export function readCard(card: Card, game: Game = 'sts2'): FightCard {
  const recipe = (game === 'sts1' ? firstGameRecipes : recipes).get(card.id);
  const text = ownText(card);
  const reading = text ? readText(text) : undefined;
  // The first game's mod reports no numbers: its vars are only made from its text.
  const numbered = { ...card, text, vars: game === 'sts1' ? undefined : card.vars };
  const { effects, held, modelled } = behaviourOf(numbered, recipe, reading);
  const unplayable = card.cost === undefined || (card.cost !== 'X' && card.cost < 0);
  const told = (card.keywords ?? []).filter((keyword) => !reading?.keywords.includes(keyword));
  const needsText = !!recipe?.patched?.says || told.some((keyword) => activeEnchantments.includes(keyword));
  return {
    key: card.key,
    id: card.id,
    name: card.name,
    type: card.type ?? recipe?.type ?? typeOf(effects),
    upgraded: card.upgraded ?? false,
    cost: unplayable ? 0 : (card.cost ?? 0),
    starCost: card.starCost ?? 0,
    target: card.target ?? targetOf(effects),
    keywords: [
      ...told,
      ...(reading?.keywords ?? []),
      ...(recipe?.keywords ?? []),
      ...(unplayable ? ['unplayable'] : []),
    ],
    effects,
    held,
    modelled,
    playableIf: recipe?.playableIf,
    discount: recipe?.discount,
    unsure: needsText && !isReadable(card.text ?? ''),
    source: card,
  };
}

export function readPotion(potion: Potion, game: Game = 'sts2'): FightPotion {
  const { id, name, text } = potion;
  const reading = text ? readText(text) : undefined;
  const parts = game === 'sts2' || id === 'FAIRY_IN_A_BOTTLE' ? potions.get(id) : undefined;
  const read = (reading?.effects ?? []).map((effect): Effect =>
    effect.op === 'attack' ? { ...effect, op: 'damage' } : effect,
  );
  const effects = parts && !reading?.complete ? fill(parts, {}) : read;
  const modelled = parts !== undefined || (reading?.complete ?? false);
  return { id, name, target: potion.target ?? targetOf(effects), effects, modelled };
}
