import type { Selection } from '#shared/snapshot';
import { markPicks } from '../grid-picks';
import { keyCards } from '../keys';
import type { MoveDraft } from '../observation';
import { readPrompt } from '../screen-text';
import { moveIf, type ScreenReading } from '../screen-reading';
import type { CardReader } from './cards';
import { hasVoted, proceedIf } from './rooms';
import type { Part, WireRelic, WireSelection } from './wire';

/** These hold in any language. */
const SCREEN_PURPOSES: Record<string, Selection['purpose']> = {
  transform: 'transform',
  upgrade: 'upgrade',
  upgrade_select: 'upgrade',
  choose: 'gain',
  NDeckEnchantSelectScreen: 'enchant',
};

export function cardRewardScreen(offer: Part<'card_reward'>, reader: CardReader): ScreenReading {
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

export function chestScreen(chest: Part<'treasure'>): ScreenReading {
  const { relics, moves } = relicOffer(chest.relics, 'claim_treasure_relic');
  if (hasVoted(chest.bids)) return { screen: 'chest', relics, waitingFor: 'partner', moves: [] };
  // The way out opens a moment after the relics appear.
  return { screen: 'chest', relics, moves: [...moves, ...proceedIf(chest.can_proceed || moves.length > 0)] };
}

export function relicSelectScreen(offer: Part<'relic_select'>): ScreenReading {
  const { relics, moves } = relicOffer(offer.relics, 'select_relic');
  const skip = moveIf(offer.can_skip, { kind: 'skip' }, { action: 'skip_relic_selection' });
  return { screen: 'relicSelect', relics, moves: [...moves, ...skip] };
}

export function bundleScreen(offer: Part<'bundle_select'>, reader: CardReader): ScreenReading {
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

/** A selection from the hand lists its picks apart. On a grid, `ownPicks` are all that is known of them. */
export function selectionScreen(
  wire: WireSelection,
  reader: CardReader,
  ownPicks: readonly number[],
): ScreenReading {
  const fromHand = wire.mode !== undefined;
  const cards = keyCards(wire.cards.map((card) => reader.card(card)));
  const asked = readPrompt(wire.prompt, cards.length + wire.selected_cards.length);
  const shown = wire.preview_showing ? Math.max(1, asked.min ?? 1) : wire.can_confirm ? (asked.min ?? 0) : 0;
  const picked = fromHand ? wire.selected_cards.length : Math.max(ownPicks.length, shown);
  // The prompt's count is only a reading, so it ends the picking only when the game agrees.
  const complete = wire.preview_showing || (wire.can_confirm && picked >= (asked.max ?? Infinity));
  const purpose = SCREEN_PURPOSES[wire.screen_type ?? wire.mode ?? ''] ?? asked.purpose;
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
    selection: { ...asked, purpose, prompt: wire.prompt, picked, cards: markPicks(cards, ownPicks) },
    moves: [
      ...selects,
      ...moveIf(wire.can_confirm, { kind: 'confirm' }, confirm),
      ...moveIf(wire.can_cancel, { kind: 'skip' }, { action: 'cancel_selection' }),
    ],
  };
}
