import type { Card, Potion, Relic, TargetKind } from '#shared/snapshot';
import { cardType } from '../enums';
import type { UnkeyedCard } from '../keys';
import { CARD_EFFECTS, POTION_EFFECTS } from './card-data';
import { cardId, potionId, relicId } from './ids';
import type { WireCard, WireGame, WirePotion, WireRelic } from './wire';

export const EMPTY_SLOT = 'Potion Slot';
const X_COST = -1;

/** The var that a number is, by the words around it. */
const VARS: [name: string, number: RegExp][] = [
  ['Damage', /(?:Deal|take) (\d+) damage/],
  ['ExtraDamage', /(\d+) additional damage/],
  ['Block', /(\d+) Block/],
  ['Repeat', /(\d+) times/],
  ['Cards', /Draw (\d+)|Add (\d+)/],
  ['Energy', /(\d+)⚡/],
  ['HpLoss', /Lose (\d+) HP/],
  ['Heal', /Heal (\d+)/],
  ['StrengthLoss', /loses? (\d+) Strength/],
  ...['Vulnerable', 'Weak', 'Poison', 'Strength', 'Dexterity', 'Focus'].map((power): [string, RegExp] => [
    `${power}Power`,
    new RegExp(`(?:[Gg]ain|[Aa]pply) (\\d+) ${power}`),
  ]),
];

/** Text and numbers of a card's or potion's effect, without anyone's modifiers. */
export function describe(effect: string, upgraded: boolean): Required<Pick<Card, 'text' | 'vars'>> {
  const text = effect
    .replace(/(\d+)\/(\d+)/g, upgraded ? '$2' : '$1')
    .replace(/\[([^|]*)\|([^\]]*)\]/g, upgraded ? '$2' : '$1');
  const vars = VARS.flatMap(([name, pattern]) => {
    const base = pattern.exec(text)?.slice(1).find(Boolean);
    return base ? [[name, { base: Number(base) }] as const] : [];
  });
  return {
    text: text.replace(/(\d)⚡/g, (_, count: string) => '⚡'.repeat(Number(count))),
    vars: Object.fromEntries(vars),
  };
}

function targetOf(aimed: boolean | null | undefined, effect = ''): TargetKind {
  if (effect.includes('ALL enemies')) return 'allEnemies';
  if (aimed) return 'enemy';
  return effect.includes('random enemy') ? 'randomEnemy' : 'self';
}

export function toCard(card: WireCard): UnkeyedCard {
  const id = cardId(card.id);
  const upgraded = card.upgrades > 0;
  const effect = CARD_EFFECTS[id];
  const known = effect === undefined ? undefined : describe(effect, upgraded);
  const unplayable = card.cost < X_COST;
  const written = (text: string): string =>
    [unplayable && 'Unplayable.', card.ethereal && 'Ethereal.', text, card.exhausts && 'Exhaust.']
      .filter(Boolean)
      .join(' ');
  const keywords = {
    unplayable,
    ethereal: card.ethereal,
    exhaust: card.exhausts,
    retain: effect?.startsWith('Retain.'),
  };
  return {
    id,
    name: card.name,
    text: known && written(known.text),
    vars: known?.vars,
    upgradeText: effect && !upgraded ? written(describe(effect, true).text) : undefined,
    upgraded,
    type: cardType(card.type),
    rarity: card.rarity?.toLowerCase(),
    cost: unplayable ? undefined : card.cost === X_COST ? 'X' : card.cost,
    target: card.has_target ? 'enemy' : targetOf(false, known?.text),
    keywords: Object.entries(keywords).flatMap(([keyword, has]) => (has ? [keyword] : [])),
  };
}

export function toRelic({ id, name, counter = -1 }: WireRelic): Relic {
  return { id: relicId(id), name, counter: counter < 0 ? undefined : counter };
}

export function toPotion(potion: WirePotion, { relics }: WireGame): Potion {
  const id = potionId(potion.id);
  const doubled = relics.some((relic) => relic.id === 'SacredBark');
  const effect = POTION_EFFECTS[id]?.replace(/\d+/, (amount) => String(Number(amount) * (doubled ? 2 : 1)));
  return {
    id,
    name: potion.name,
    text: effect && describe(effect, false).text,
    // `requires_target` means only that it is thrown.
    target: id === 'SMOKE_BOMB' ? 'self' : targetOf(potion.requires_target, effect),
  };
}

/** Sozu turns every potion away, and so does a full belt. The mod then never answers. */
export function canTakePotion({ potions, relics }: WireGame): boolean {
  return potions.some(({ id }) => id === EMPTY_SLOT) && !relics.some(({ id }) => id === 'Sozu');
}
