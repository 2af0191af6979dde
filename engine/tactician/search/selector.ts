// The quick answer that a search gives to a selection in the middle of a line.
import {
  applyPower,
  type Card,
  type CardPurpose,
  type CardQuestion,
  costOf,
  type Hero,
  Keyword,
  keywordsOf,
  upgrade,
} from '../../game/fight';
import type { Outlook } from './outlook';

const isJunk = ({ type }: Card): boolean => type === 'status' || type === 'curse';

/** What having it in the hand is worth for the rest of this turn, on the scale of `worthOf`. */
function worthNow(hero: Hero, card: Card, outlook: Outlook): number {
  if (isJunk(card)) return card.held.length > 0 ? -0.3 : -0.1;
  if (card.keywords & Keyword.unplayable || costOf(hero, card) > hero.energy) return -0.05;
  return 0.05 + Math.max(-0.04, outlook.worthOf(hero, card));
}

/** A harm that is offered as a card gives the power of the card's name. */
function lossUnder(hero: Hero, { def, vars }: Card, outlook: Outlook): number {
  const cursed = hero.fight.clone().heroes[hero.uid]!;
  if (hero.fight.setting.rulebook.powers.find(def.id))
    applyPower(cursed, def.id, Object.values(vars)[0] ?? 1, cursed);
  return outlook.lossAhead(cursed);
}

/** Above 0 where picking the card is better than picking none. */
export function pickRating(hero: Hero, purpose: CardPurpose, card: Card, outlook: Outlook): number {
  const worth = isJunk(card) ? Math.min(-0.1, outlook.worthOf(hero, card)) : outlook.worthOf(hero, card);
  switch (purpose) {
    case 'discard':
      return keywordsOf(hero, card) & Keyword.sly ? 1 + worth : -worthNow(hero, card, outlook) - 0.1 * worth;
    case 'exhaust':
    case 'transform':
      return -worth - (hero.hand.includes(card) ? 0.3 * worthNow(hero, card, outlook) : 0);
    case 'putBack':
      return worth - worthNow(hero, card, outlook);
    case 'upgrade':
      return 0.1 + outlook.worthOf(hero, upgrade(card)) - worth + 0.2 * worthNow(hero, card, outlook);
    case 'gain':
      return isJunk(card) ? worth : 0.2 + worth + (card.made ? 0 : worthNow(hero, card, outlook));
    case 'suffer':
      return -lossUnder(hero, card, outlook);
    default:
      return isJunk(card) ? worth : 0.2 + worth;
  }
}

export function quickPicks(hero: Hero, { purpose, cards, min, max }: CardQuestion, outlook: Outlook): Card[] {
  return cards
    .map((card) => ({ card, rating: pickRating(hero, purpose, card, outlook) }))
    .sort((a, b) => b.rating - a.rating || a.card.def.serial - b.card.def.serial)
    .filter(({ rating }, place) => place < min || (place < max && rating > 0))
    .map(({ card }) => card);
}
