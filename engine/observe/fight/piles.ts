// A player's draw, discard and exhaust piles.
import type { Combat } from '#shared/snapshot';
import { admit, type Card, deckCard, generable, type Hero } from '../../game/fight';
import { Random } from '../../game/random';
import { observeCard } from '../player';
import type { GameId } from '../rulebooks';

/** Far above any real pile. */
const MOST_UNLISTED = 1000;
const PILES = ['exhaust', 'discard', 'draw'] as const;

/** Deals the cards that the mod only counts, and shuffles the draw pile. */
export type Deal = (hero: Hero, random: Random) => void;

function startingDeck({ fight, character }: Hero): Card[] {
  const { cards } = fight.setting.rulebook;
  return character.deck.map((id, at) =>
    deckCard(cards.find(id) ?? cards.get(at % 2 ? 'DEFEND_IRONCLAD' : 'STRIKE_IRONCLAD')),
  );
}

/** A deck for a partner whose own can't be seen: as large as `other`, and upgraded as often. */
export function plausibleDeck(hero: Hero, other: Hero): readonly Card[] {
  if (hero.character === other.character) return other.deck;
  const added = other.deck.filter(({ def }) => def.rarity !== 'basic' && def.type !== 'curse');
  const pool = generable(hero).filter(({ rarity }) => rarity !== 'rare');
  const defs = Random.from(hero.character.id).sample(pool, added.length);
  return [...startingDeck(hero), ...defs.map((def, at) => deckCard(def, added[at]!.upgraded))];
}

/** The deck's cards that are nowhere to be seen. A starting deck stands in for one that the mod doesn't list. */
function unseenCards(hero: Hero, seen: readonly Card[]): Card[] {
  const starters = startingDeck(hero);
  const rest = hero.deck.length > 0 ? hero.deck.slice() : starters;
  for (const card of seen) {
    const same = rest.findIndex(({ def, upgraded }) => def.id === card.def.id && upgraded === card.upgraded);
    const at = same < 0 ? rest.findIndex(({ def }) => def.id === card.def.id) : same;
    if (at >= 0) rest.splice(at, 1);
  }
  return rest.length > 0 ? rest : starters;
}

/** Fills the piles with the cards that are listed. The hand must have been read. */
export function readPiles(hero: Hero, combat: Combat, game: GameId): Deal {
  for (const pile of PILES) hero[pile] = (combat[pile].cards ?? []).map((card) => observeCard(card, game));
  const seen = [hero.hand, hero.draw, hero.discard, hero.exhaust].flat();
  const unlisted = PILES.map((pile) =>
    Math.max(0, Math.min(combat[pile].count ?? 0, MOST_UNLISTED) - hero[pile].length),
  );
  const isUncounted = combat.draw.count === undefined && combat.draw.cards === undefined;
  const unseen = isUncounted || unlisted.some(Boolean) ? unseenCards(hero, seen) : [];
  if (isUncounted) unlisted[2] = Math.max(0, unseen.length - unlisted[0]! - unlisted[1]!);
  for (const card of [...seen, ...unseen]) admit(hero, card);
  return (copy, random) => {
    const cards = random.shuffle(unseen.slice());
    let dealt = 0;
    PILES.forEach((pile, at) => {
      if (unlisted[at]! > 0)
        copy[pile] = copy[pile].concat(
          Array.from({ length: unlisted[at]! }, () => cards[dealt++ % cards.length]!),
        );
    });
    random.shuffle(copy.draw);
  };
}
