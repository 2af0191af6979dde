// A real game's cards, as things to gain or to change.
import type { Card as ShownCard, Snapshot } from '#shared/snapshot';
import type { Card } from '../../game/fight';
import type { Player } from '../../game/player';
import { isUnknown, observeCard } from '../../observe';
import type { PlanContext } from '../context';
import type { Appraiser } from './appraiser';
import { withCards } from './edits';
import { themeLean } from './themes';
import type { Candidate } from './verdict';

/** The net has learned nothing of these, so they are valued by their numbers. */
export const isStrange = (card: Card, { game }: Snapshot): boolean =>
  game === 'sts1' || isUnknown(card) || card.def.coopOnly === true;

export function valueCards(
  appraiser: Appraiser,
  shown: readonly ShownCard[],
  snapshot: Snapshot,
  context: PlanContext,
): Omit<Candidate, 'option'> {
  const cards = shown.map((card) => observeCard(card, snapshot.game));
  return {
    appraisal: appraiser.of(withCards(appraiser.player, cards)),
    guessed: cards.length === 0 || cards.some((card) => isStrange(card, snapshot)),
    lean: themeLean(context, cards),
  };
}

/** The game's card for one of the player's deck. None for a card that only stands in for an unlisted one. */
export const shownAs = ({ key }: Player['deck'][number], { run }: Snapshot): ShownCard | undefined =>
  run?.deckIsPartial ? undefined : run?.deck?.find((card) => card.key === key);
