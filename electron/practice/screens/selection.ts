import { t } from '#shared/text';
import {
  type Card,
  type CardPurpose,
  type CardQuestion,
  fightAction,
  type Hero,
  Kind,
} from '#engine/game/fight/index';
import type { DeckChange, ScreenOf } from '#engine/game/run/index';
import { chosen, indexed, type Progress, type ScreenFrame } from '../frame';
import { cardPayload, offeredCardPayload } from '../payloads/cards';
import type { RunPlayer } from '../run/run-player';

type Verb =
  | Exclude<CardPurpose | DeckChange['does'], 'improve' | 'suffer' | 'putOnTop' | 'store'>
  | 'addToDeck'
  | 'addSly'
  | 'addReplay'
  | 'addEthereal'
  | 'makeFree';

interface CardSelection {
  /** The screen or question that asks. */
  on: object;
  kind: string;
  /** Without one, the prompt names no purpose. */
  verb: Verb | undefined;
  cards: readonly Card[];
  min: number;
  max: number;
  /** Gets places in `cards`. */
  done(picked: number[]): void;
}

function selectionFrame(player: RunPlayer, selection: CardSelection): ScreenFrame {
  const { on, kind, verb, cards, min, max } = selection;
  const { clicks, live } = player;
  if (clicks.picks?.on !== on) {
    const vague = (verb === 'copy' || verb === 'addToDeck') && live.listener.habits.shows('vaguePrompt');
    clicks.picks = { on, places: [], vague };
  }
  const { places, vague } = clicks.picks;
  const prompt =
    vague || !verb
      ? t('practice.selectAny')
      : t(min < max ? 'practice.selectUpTo' : 'practice.select', {
          count: max,
          verb: t(`practice.verb.${verb}`),
        });
  const fromHand = kind.startsWith('combat_hand');
  const finish = (): void => selection.done(places);
  const click = (place: number): Progress => {
    if (places.includes(place)) places.splice(places.indexOf(place), 1);
    else places.push(place);
    if (places.length === max) return finish();
    return fromHand ? 'pending' : undefined;
  };

  // A card picked from the hand leaves it; one in a grid stays, and a second click unselects it.
  const shown = [...cards.keys()].filter((place) => !fromHand || !places.includes(place));
  const canConfirm = places.length >= min && min < max;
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
        selected_count: places.length,
        requires_confirmation: !fromHand || min < max,
        can_confirm: canConfirm,
        cards: indexed(shown, (place) => ({
          selected: places.includes(place),
          ...cardPayload(cards[place]!),
        })),
      },
    },
  };
}

function pickAll(player: RunPlayer, indexes: number[], max: number): void {
  for (const index of indexes) player.take({ kind: 'pick', index });
  if (indexes.length < max) player.take({ kind: 'proceed' });
}

export function deckChoiceFrame(player: RunPlayer, screen: ScreenOf<'deckChoice'>): ScreenFrame {
  const { among, min, max } = screen;
  const { does } = screen.edit.change;
  return selectionFrame(player, {
    on: screen,
    kind: `deck_${['upgrade', 'transform', 'enchant'].includes(does) ? does : 'card'}_select`,
    verb: does === 'store' ? 'remove' : does,
    cards: among.map((place) => player.belongings.deck[place]!),
    min,
    max,
    done: (picked) =>
      pickAll(
        player,
        picked.map((place) => among[place]!),
        max,
      ),
  });
}

function bundlesFrame(player: RunPlayer, packs: ScreenOf<'cardChoice'>['packs']): ScreenFrame {
  const { clicks } = player;
  const { bundle: index } = clicks;
  const confirm = (): void => {
    clicks.bundle = undefined;
    player.take({ kind: 'pick', index: index! });
  };
  return {
    screen: 'BUNDLE_SELECTION',
    actions:
      index === undefined
        ? { choose_bundle: (request) => void (clicks.bundle = chosen(request, [...packs.keys()])) }
        : { confirm_bundle: confirm },
    sections: { bundles: indexed(packs, (cards) => ({ cards: indexed(cards, offeredCardPayload) })) },
  };
}

/** The game lays out so many cards side by side, and more in a grid. */
const MOST_SIDE_BY_SIDE = 3;

export function newCardsFrame(player: RunPlayer, screen: ScreenOf<'cardChoice'>): ScreenFrame {
  const { packs, min } = screen;
  if (packs.some((pack) => pack.length > 1)) return bundlesFrame(player, packs);
  const max = Math.min(screen.max, packs.length);
  return selectionFrame(player, {
    on: screen,
    kind: packs.length > MOST_SIDE_BY_SIDE ? 'deck_card_select' : 'choose_card_select',
    verb: 'addToDeck',
    cards: packs.flat(),
    min,
    max,
    // Each pick leaves the list, so the last goes first.
    done: (picked) =>
      pickAll(
        player,
        picked.toSorted((a, b) => b - a),
        max,
      ),
  });
}

const IMPROVEMENTS: Readonly<Record<string, Verb>> = {
  HAND_TRICK: 'addSly',
  TRANSFIGURE: 'addReplay',
  SCULPTING_STRIKE: 'addEthereal',
};

function verbOf({ playing }: Hero, purpose: CardPurpose): Verb | undefined {
  if (purpose === 'improve') return IMPROVEMENTS[playing?.card?.def.id ?? ''] ?? 'makeFree';
  return purpose === 'suffer' ? undefined : purpose === 'putOnTop' ? 'putBack' : purpose;
}

function isAmong(cards: readonly Card[], pile: readonly Card[]): boolean {
  const copies = (list: readonly Card[], card: Card): number => list.filter((other) => other === card).length;
  return cards.every((card) => copies(cards, card) <= copies(pile, card));
}

function kindOf({ hand, draw, discard, exhaust }: Hero, { purpose, cards }: CardQuestion): string {
  const isFromPile = purpose === 'gain' || purpose === 'putOnTop';
  if (!isFromPile && isAmong(cards, hand))
    return purpose === 'upgrade' ? 'combat_hand_upgrade_select' : 'combat_hand_select';
  return isAmong(cards, [...draw, ...discard, ...exhaust]) ? 'deck_card_select' : 'choose_card_select';
}

export function questionFrame(player: RunPlayer, hero: Hero, question: CardQuestion): ScreenFrame {
  const { live, slot } = player;
  return selectionFrame(player, {
    ...question,
    on: question,
    kind: kindOf(hero, question),
    verb: verbOf(hero, question.purpose),
    done(picked) {
      for (const place of picked) live.takeInFight(fightAction(Kind.pick, slot, place));
      if (picked.length < question.max) live.takeInFight(fightAction(Kind.confirm, slot));
    },
  });
}
