import type { SelectionPurpose } from '#shared/snapshot';
import { markPicks } from '../grid-picks';
import { keyCards } from '../keys';
import type { MoveDraft } from '../observation';
import { promptedCount, selectionPurpose } from '../selection-purpose';
import { moveIf, type ScreenReading } from '../screen-reading';
import type { CardReader } from './cards';
import { proceedIf } from './rooms';
import type { StatePart, WireRelic, WireSelection } from './wire';

/** These hold in any language. */
const SCREEN_PURPOSES: Record<string, SelectionPurpose> = {
  transform: 'transform',
  upgrade: 'upgrade',
  upgrade_select: 'upgrade',
  choose: 'gain',
  NDeckEnchantSelectScreen: 'enchant',
};

export function cardRewardScreen(offer: StatePart<'card_reward'>, reader: CardReader): ScreenReading {
  const cards = keyCards(offer.cards.map((card) => reader.card(card)));
  const takes = offer.cards.map(({ index }, place): MoveDraft => ({
    action: { kind: 'takeCard', card: cards[place]!.key },
    index,
    request: { action: 'select_card_reward', card_index: index },
  }));
  const skip = moveIf(offer.can_skip && cards.length > 0, { kind: 'skip' }, { action: 'skip_card_reward' });
  return { screen: 'cardReward', cards, moves: [...takes, ...skip] };
}

function relicOffer(relics: WireRelic[], action: string): Pick<ScreenReading, 'relics' | 'moves'> {
  return {
    relics: relics.map(({ id, name, description, rarity }) => ({
      id,
      name,
      text: description,
      rarity: rarity?.toLowerCase(),
    })),
    moves: relics.map(({ id, index }) => ({
      action: { kind: 'takeRelic', relic: id },
      index,
      request: { action, index },
    })),
  };
}

/** In co-op, `voted` is true for everyone from the start, so only an index or our own Move shows a bid. */
export function chestScreen(chest: StatePart<'treasure'>, claimed: boolean): ScreenReading {
  const { relics, moves } = relicOffer(chest.relics, 'claim_treasure_relic');
  const own = chest.bids.find(({ is_local }) => is_local);
  if (own && (claimed || typeof own.vote_relic_index === 'number'))
    return { screen: 'chest', relics, waitingFor: 'partner', moves: [] };
  // The way out opens a moment after the relics appear.
  return { screen: 'chest', relics, moves: [...moves, ...proceedIf(chest.can_proceed || moves.length > 0)] };
}

export function relicSelectScreen(offer: StatePart<'relic_select'>): ScreenReading {
  const { relics, moves } = relicOffer(offer.relics, 'select_relic');
  const skip = moveIf(offer.can_skip, { kind: 'skip' }, { action: 'skip_relic_selection' });
  return { screen: 'relicSelect', relics, moves: [...moves, ...skip] };
}

export function bundleScreen(offer: StatePart<'bundle_select'>, reader: CardReader): ScreenReading {
  return {
    screen: 'bundle',
    bundles: offer.bundles.map(({ cards }) => keyCards(cards.map((card) => reader.card(card)))),
    moves: [
      ...offer.bundles.flatMap(({ index }, bundle) =>
        moveIf(
          !offer.preview_showing,
          { kind: 'takeBundle', bundle },
          { action: 'select_bundle', index },
          index,
        ),
      ),
      ...moveIf(offer.can_confirm, { kind: 'confirm' }, { action: 'confirm_bundle_selection' }),
      ...moveIf(offer.can_cancel, { kind: 'skip' }, { action: 'cancel_bundle_selection' }),
    ],
  };
}

/** What a selection's state doesn't show. */
export interface SelectionRecall {
  source?: string;
  /** The places that we clicked on this grid. */
  picks: readonly number[];
  /** Confirm has been seen off on this grid, so its coming on means that enough is picked. */
  confirmWasOff: boolean;
}

/** A selection from the hand lists its picks apart. A grid shows none, and some enable Confirm from the start. */
export function selectionScreen(
  wire: WireSelection,
  reader: CardReader,
  recall: SelectionRecall,
): ScreenReading {
  const { source, picks: ownPicks } = recall;
  const { prompt } = wire;
  const fromHand = wire.mode !== undefined;
  const cards = keyCards(wire.cards.map((card) => reader.card(card)));
  const asked = promptedCount(prompt, cards.length + wire.selected_cards.length);
  const accepted = wire.preview_showing || (wire.can_confirm && recall.confirmWasOff);
  const picked = fromHand
    ? wire.selected_cards.length
    : Math.max(ownPicks.length, accepted ? asked.min || 1 : 0);
  // The prompt's count is only a reading, so it ends the picking only when the game agrees.
  const complete = wire.preview_showing || (wire.can_confirm && picked >= (asked.max ?? Infinity));
  // A single pick may have been made before we looked.
  const enough = fromHand || asked.min === 1 || picked >= (asked.min ?? 0);
  const screen = SCREEN_PURPOSES[wire.screen_type ?? wire.mode ?? ''];
  const purpose = selectionPurpose({ screen, source, prompt, inHand: fromHand });
  const selects = wire.cards.flatMap(({ index }, place) =>
    moveIf(
      !complete && !ownPicks.includes(index),
      { kind: 'selectCard', card: cards[place]!.key },
      fromHand ? { action: 'combat_select_card', card_index: index } : { action: 'select_card', index },
      index,
    ),
  );
  const confirm = { action: fromHand ? 'combat_confirm_selection' : 'confirm_selection' };
  return {
    screen: 'selection',
    selection: { ...asked, purpose, source, prompt, picked, cards: markPicks(cards, ownPicks) },
    moves: [
      ...selects,
      ...moveIf(wire.can_confirm && enough, { kind: 'confirm' }, confirm),
      ...moveIf(wire.can_cancel, { kind: 'skip' }, { action: 'cancel_selection' }),
    ],
  };
}
