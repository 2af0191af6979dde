// A selection outside a fight, on a real game's board.
import type { Option } from '#shared/decision';
import type { Card as ShownCard, SelectionPurpose, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { rulebook } from '../../game';
import type { Card } from '../../game/fight';
import type { Player } from '../../game/player';
import { type DeckChange, PICKUPS } from '../../game/run';
import { observeCard } from '../../observe';
import type { PlanContext } from '../context';
import type { Appraiser } from './appraiser';
import { bestPicks, cardIdentity, withCards, withEdit } from './edits';
import { recordedOption } from './event-options';
import { isStrange } from './offers';
import { namedIn, namesOf } from './option-text';
import { appraiserAt } from './scene';
import { standpointOf } from './standpoint';
import { themeLean } from './themes';
import type { Candidate } from './verdict';

export interface SelectionAsk {
  purpose: SelectionPurpose;
  cards: readonly ShownCard[];
  /** Of the picks still to make. */
  min: number;
  max: number;
  optionFor: (picks: readonly ShownCard[]) => Option | undefined;
}

const MOST_OPTIONS = 16;

/** An improvement that we can't name is best given to the card that is most worth having twice. */
const USUAL_CHANGES: Partial<Record<SelectionPurpose, DeckChange>> = {
  remove: { does: 'remove' },
  exhaust: { does: 'remove' },
  discard: { does: 'remove' },
  makeEthereal: { does: 'remove' },
  upgrade: { does: 'upgrade' },
  transform: { does: 'transform' },
  copy: { does: 'copy' },
};

/** From the relic or the event's option that opened the selection, or else from its prompt. */
function changeMeant(
  appraiser: Appraiser,
  { selection }: Snapshot,
  purpose: SelectionPurpose,
): DeckChange | undefined {
  const { source = '', prompt = '' } = selection ?? {};
  const id = source.split('.').at(-1)!;
  const pickup = Object.hasOwn(PICKUPS, id) ? PICKUPS[id] : undefined;
  const outcomes = typeof pickup === 'object' ? pickup : (recordedOption(appraiser, source)?.outcomes ?? []);
  const recorded = outcomes
    .flatMap((outcome) => (outcome.kind === 'editDeck' ? outcome.change : []))
    .find(({ does }) => does === purpose || does === 'store');
  const named = purpose === 'enchant' && namedIn(prompt, rulebook.enchantments.all, namesOf);
  return recorded ?? (named ? { does: 'enchant', enchantment: named.id, amount: 2 } : USUAL_CHANGES[purpose]);
}

/** The deck with these very cards in it, since a mod may list a card on a grid and not in the deck. */
function holding(player: Player, cards: readonly Card[]): Player {
  const others = [...player.deck];
  for (const card of cards) {
    const at = others.findIndex((other) => cardIdentity(other) === cardIdentity(card));
    if (at >= 0) others.splice(at, 1);
  }
  const deck = [...others, ...cards].sort((a, b) => cardIdentity(a).localeCompare(cardIdentity(b), 'en'));
  return { ...player, deck };
}

export function valueSelection(
  snapshot: Snapshot,
  context: PlanContext,
  { purpose, cards, min, max, optionFor }: SelectionAsk,
): { appraiser: Appraiser; candidates: Candidate[] } {
  const { player, model } = standpointOf(snapshot, context);
  const items = cards.map((shown) => ({ shown, card: observeCard(shown, snapshot.game) }));
  const gains = purpose === 'gain';
  const appraiser = appraiserAt(
    gains
      ? player
      : holding(
          player,
          items.map(({ card }) => card),
        ),
    model,
  );
  const change = changeMeant(appraiser, snapshot, purpose);
  const sets = bestPicks(appraiser, {
    items,
    min,
    max,
    nameOf: ({ card }) => cardIdentity(card),
    taking: (owner, { card }) =>
      gains ? withCards(owner, [card]) : withEdit(owner, change ?? { does: 'copy' }, card),
  });
  const isNamed = gains || change !== undefined;
  const candidates = sets.slice(0, MOST_OPTIONS).flatMap(({ items: picks, appraisal }): Candidate[] => {
    const option = optionFor(picks.map(({ shown }) => shown));
    const picked = picks.map(({ card }) => card);
    if (!option) return [];
    return [
      {
        option: isNamed ? option : { ...option, why: t('reason.run.guess') },
        appraisal,
        guessed: !isNamed || picked.some((card) => isStrange(card, snapshot)),
        lean: gains ? themeLean(context, picked) : 0,
      },
    ];
  });
  return { appraiser, candidates };
}
