import { offerPayload } from '../content/cards';
import type { DeckCard, Hero } from '../run/run';
import { chosen, indexed } from '../view';

export function openBundles(hero: Hero, bundles: DeckCard[][]): void {
  let previewed: DeckCard[] | undefined;
  const take = (): void => {
    hero.player.deck.push(...previewed!);
    hero.close();
  };
  hero.open(() => ({
    screen: 'BUNDLE_SELECTION',
    actions: previewed
      ? { confirm_bundle: take }
      : { choose_bundle: (request) => void (previewed = chosen(request, bundles)) },
    sections: { bundles: indexed(bundles, (cards) => ({ cards: indexed(cards, offerPayload) })) },
  }));
}
