import { uniqBy } from 'es-toolkit';
import type { Arrow, Card, Creature, Intent, Melody, Named, ShopItem } from '#shared/snapshot';
import { cardName, listNames } from '#engine/tactician/board';

/** Only a text far longer than any in the games is cut. */
const longestText = 600;

/** On one line, so that text from a game or a player can't pass for a line of the prompt. */
export function oneLine(text: string, longest = longestText): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > longest ? `${line.slice(0, longest)}…` : line;
}

export function explain(head: string, text: string | undefined): string {
  return oneLine(text ? `${head}: ${text}` : head);
}

export function namedLine({ name, text }: Named): string {
  return explain(name, text);
}

/** A heading and its lines; nothing without lines. */
export function section(heading: string, lines: string[]): string {
  return lines.length > 0 ? [`${heading}:`, ...lines].join('\n') : '';
}

export function inline(heading: string, text: string | undefined): string {
  return text ? `${heading}: ${oneLine(text, Infinity)}` : '';
}

export function cardNames(cards: Card[]): string {
  return listNames(cards.map(cardName));
}

/** The keywords that change how a card plays, which some mods leave out of its text. */
const keywordsShown = ['exhaust', 'ethereal', 'retain', 'innate', 'sly'];

function cardLine(card: Card, count = 1, withUpgrade = false): string {
  const { cost, starCost, type, text = '', keywords = [], upgradeText } = card;
  const facts = [
    cost === undefined ? '' : `${cost}${starCost ? `+${starCost}★` : ''}`,
    type === 'other' ? '' : type,
    ...[card.enchantment, card.affliction].map(
      (modifier) => modifier && [modifier.name, modifier.amount].join(' ').trim(),
    ),
    ...keywordsShown.filter((keyword) => keywords.includes(keyword) && !text.toLowerCase().includes(keyword)),
  ].filter(Boolean);
  const head = `${cardName(card)}${count > 1 ? ` ×${count}` : ''}${facts.length > 0 ? ` (${facts.join(' ')})` : ''}`;
  const upgrade = withUpgrade && upgradeText && upgradeText !== text ? ` Upgraded: ${upgradeText}` : '';
  const { enchantment } = card;
  const enchanted = enchantment?.text && !text.includes(enchantment.text) ? ` ${namedLine(enchantment)}` : '';
  return explain(head, text + enchanted + upgrade);
}

/** One line for each different card. */
export function cardLines(cards: Card[], withUpgrade = false): string[] {
  const lines = cards.map((card) => ({ card, line: cardLine(card) }));
  return uniqBy(lines, ({ line }) => line).map(({ card, line }) =>
    cardLine(card, lines.filter((other) => other.line === line).length, withUpgrade),
  );
}

export function vitals({ hp, maxHp, block, powers = [] }: Creature): string {
  const effects = powers.map(({ name, amount }) => (amount === undefined ? name : `${name} ${amount}`));
  return [`${hp}/${maxHp} HP`, ...(block > 0 ? [`${block} Block`] : []), ...effects].join(', ');
}

export function intentText({ kind, damage, hits = 1, cards }: Intent): string {
  if (kind === 'attack') return `attack ${damage ?? '?'}${hits > 1 ? `×${hits}` : ''}`;
  return kind === 'status' ? `add ${cards ?? 'some'} Status` : kind;
}

export function arrowText({ status, available, fragile }: Arrow): string {
  return `${available ? 'ready' : status}${fragile ? ' (destroyed once impaled)' : ''}`;
}

export function melodyText({ notes, completedThisTurn, cardsThisTurn }: Melody): string {
  return `${notes.join(', ') || 'no note'} played; this turn ${completedThisTurn} completed, ${cardsThisTurn} melody cards`;
}

export function wareLine(item: ShopItem): string {
  const price = `${item.price}g`;
  switch (item.kind) {
    case 'card':
      return `${price} ${cardLine(item.card)}`;
    case 'relic':
      return `${price} relic ${namedLine(item.relic)}`;
    case 'potion':
      return `${price} potion ${namedLine(item.potion)}`;
    case 'other':
      return `${price} ${namedLine(item.other)}`;
    case 'removal':
      return `${price} card removal`;
  }
}
