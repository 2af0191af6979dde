import type { Card as ShownCard, SelectionPurpose, Snapshot } from '#shared/snapshot';
import {
  addCard,
  autoPlay,
  type Card,
  type CardPurpose,
  discardCards,
  type Hero,
  moveCard,
  replaceCard,
  takeFrom,
  upgrade,
} from '../../game/fight';
import type { PlanContext } from '../context';
import { withoutPotions } from '../search/fast-policy';
import { pickRating } from '../search/selector';
import { bestNode, searchTurn } from '../search/turn-search';
import { situationOf } from './situation';

/** Brings the quick rating, which is a share of the fight's cost, to HP. It speaks for the turns after this one. */
const LATER_TURNS = 5;
/** A wider offer is rated by the quick rating alone. */
const MOST_SEARCHED = 12;

const purposes: Partial<Record<SelectionPurpose, CardPurpose>> = {
  remove: 'exhaust',
  makeEthereal: 'exhaust',
  drawNext: 'putOnTop',
  enchant: 'improve',
  unknown: 'improve',
};

/** Does to the card what the selection would, where that bears on this turn. */
function carryOut(hero: Hero, purpose: CardPurpose, card: Card): void {
  const pile = (['hand', 'discard', 'draw'] as const).find((name) =>
    hero[name].some(({ key }) => key === card.key),
  );
  const own = (pile && hero[pile].find(({ key }) => key === card.key)) ?? card;
  if (purpose === 'gain' && pile !== 'hand' && pile) moveCard(hero, own, pile, 'hand');
  else if (purpose === 'gain' || purpose === 'copy') addCard(hero, own, 'hand');
  else if (!pile) return;
  else if (purpose === 'discard') discardCards(hero, [own]);
  else if (purpose === 'exhaust') moveCard(hero, own, pile, 'exhaust');
  else if (purpose === 'transform') takeFrom(hero, pile, own);
  else if (purpose === 'putBack') moveCard(hero, own, pile, 'drawTop');
  else if (purpose === 'upgrade') replaceCard(hero, pile, own, upgrade(own));
  else if (purpose === 'play' && takeFrom(hero, pile, own)) autoPlay(hero, own);
}

/** In HP, and above 0 where picking the card is better than picking none. */
export function fightPickRater(
  snapshot: Snapshot,
  context: PlanContext,
  shown: SelectionPurpose,
): (card: ShownCard) => number {
  const situation = situationOf(snapshot, context);
  if (!situation) return () => 0;
  const { observed, judge, effort, sample } = situation;
  const offered = snapshot.selection?.cards.map((card) => observed.cardOf(card)) ?? [];
  const areHarms =
    shown === 'gain' && offered.every(({ type, def }) => type === 'status' && def.pool === 'token');
  const purpose = areHarms ? 'suffer' : (purposes[shown] ?? (shown as CardPurpose));
  const worlds = Array.from({ length: effort.leastSamples }, () => sample());
  const turnWith = (card?: Card): number =>
    worlds.reduce((total, world) => {
      const fight = world.clone();
      if (card) carryOut(fight.hero, purpose, card);
      return (
        total +
        bestNode(searchTurn(fight, judge, { width: effort.sampleWidth + 1, tollOf: withoutPotions })).value
      );
    }, 0) / worlds.length;
  const isSearched = !areHarms && new Set(offered.map(({ key }) => key)).size <= MOST_SEARCHED;
  const asItIs = isSearched ? turnWith() : 0;
  return (picked) => {
    const card = observed.cardOf(picked);
    return (
      LATER_TURNS * pickRating(worlds[0]!.hero, purpose, card, judge.outlook) +
      (isSearched ? turnWith(card) - asItIs : 0)
    );
  };
}
