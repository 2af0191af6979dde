import { t } from '#shared/text';
import { canUpgrade, cardPayload, isPermanent } from '../content/cards';
import { rollCards } from '../content/loot';
import type { DeckCard, Hero } from '../run/run';
import { chosen, indexed, type Payload, type Progress } from '../view';

export interface Selection<Card> {
  kind: string;
  verb: 'upgrade' | 'remove' | 'transform' | 'discard' | 'exhaust';
  cards: Card[];
  min: number;
  max: number;
  describe(card: Card): Payload;
  done(picked: Card[]): void;
}

/** Opens a card selection, unless it leaves no choice. */
export function select<Card>(hero: Hero, selection: Selection<Card>): void {
  const { kind, verb, cards, min, max } = selection;
  if (cards.length <= min) return selection.done(cards);
  const prompt = t(min < max ? 'practice.selectUpTo' : 'practice.select', {
    count: max,
    verb: t(`practice.verb.${verb}`),
  });
  const fromHand = kind.startsWith('combat_hand');
  const picked = new Set<Card>();
  const finish = (): void => {
    hero.close();
    selection.done([...picked]);
  };
  const click = (card: Card): Progress => {
    if (!picked.delete(card)) picked.add(card);
    if (picked.size === max) return finish();
    return fromHand ? 'pending' : undefined;
  };

  hero.open(() => {
    // A card picked from the hand leaves it; one in a grid stays, and a second click unselects it.
    const shown = fromHand ? cards.filter((card) => !picked.has(card)) : cards;
    const canConfirm = picked.size >= min && min < max;
    return {
      screen: 'CARD_SELECTION',
      actions: {
        select_deck_card: shown.length > 0 && ((request) => click(chosen(request, shown))),
        confirm_selection: canConfirm && finish,
      },
      sections: {
        selection: {
          kind,
          prompt,
          min_select: min,
          max_select: max,
          selected_count: picked.size,
          requires_confirmation: !fromHand || min < max,
          can_confirm: canConfirm,
          cards: indexed(shown, (card) => ({ selected: picked.has(card), ...selection.describe(card) })),
        },
      },
    };
  });
}

const removable = (card: DeckCard): boolean => !isPermanent(card);

const deckChanges = {
  upgrade: {
    kind: 'deck_upgrade_select',
    allows: canUpgrade,
    apply: (card: DeckCard): void => void (card.upgraded = true),
  },
  remove: {
    kind: 'deck_card_select',
    allows: removable,
    apply: (card: DeckCard, { player }: Hero): void => void player.deck.splice(player.deck.indexOf(card), 1),
  },
  transform: {
    kind: 'deck_transform_select',
    allows: removable,
    apply: (card: DeckCard, hero: Hero): void => void Object.assign(card, rollCards(hero, 1)[0]),
  },
};

export function changeDeck(hero: Hero, verb: keyof typeof deckChanges, max = 1, min: number = max): void {
  const { kind, allows, apply } = deckChanges[verb];
  select(hero, {
    kind,
    verb,
    cards: hero.player.deck.filter(allows),
    min,
    max,
    describe: cardPayload,
    done: (picked) => picked.forEach((card) => apply(card, hero)),
  });
}
