// The choices that one floor of a run file shows.
import type { ChoiceKind } from '#shared/review';
import type { FileCard, FileFloor, FloorStats } from './run-file';

/** A relic or a rest site's option has only an id. */
type Offered = FileCard;

export interface FileChoice {
  kind: ChoiceKind;
  offered: Offered[];
  taken: Offered | null;
}

type CardChoices = FloorStats['card_choices'];

const REWARD_SIZE = 3;
/** Of one floor. Real ones have up to about 20. */
const MOST_CHOICES = 60;

/** A floor's rewards stand in one list, each with its picked card first. */
function splitRewards(all: CardChoices): CardChoices[] {
  const stretches: CardChoices[] = [];
  for (const choice of all) {
    if (choice.was_picked || stretches.length === 0) stretches.push([]);
    stretches.at(-1)!.push(choice);
  }
  return stretches.flatMap((stretch) => {
    const count = Math.max(1, Math.floor(stretch.length / REWARD_SIZE));
    const edge = (at: number): number => Math.ceil((at * stretch.length) / count);
    return Array.from({ length: count }, (_, at) => stretch.slice(edge(at), edge(at + 1)));
  });
}

function asChoice(kind: ChoiceKind, offer: CardChoices): FileChoice {
  const taken = offer.find(({ was_picked }) => was_picked)?.card ?? null;
  return { kind, offered: offer.map(({ card }) => card), taken };
}

function cardChoices({ room, fight }: FileFloor, stats: FloorStats): FileChoice[] {
  const { card_choices: all, cards_gained: gained } = stats;
  // In a shop, and where any number may be taken, each card that was gained is a choice from all of them.
  const fromAll = (kind: ChoiceKind, offered: Offered[], taken: Offered[]): FileChoice[] =>
    offered.length === 0
      ? []
      : (taken.length > 0 ? taken : [null]).map((card) => ({ kind, offered, taken: card }));
  const cardsOf = (picked: boolean): FileCard[] =>
    all.filter(({ was_picked }) => was_picked === picked).map(({ card }) => card);
  if (room === 'shop') return fromAll('shop', [...gained, ...cardsOf(false)], gained);
  const rewards = splitRewards(all);
  // After a fight, a card on its own is one that a thief gave back.
  if (fight)
    return rewards.map((offer) => asChoice(offer.length > 1 || all.length === 1 ? 'card' : 'cards', offer));
  return rewards.every((offer) => offer.length === REWARD_SIZE)
    ? rewards.map((offer) => asChoice('card', offer))
    : fromAll('cards', [...cardsOf(true), ...cardsOf(false)], cardsOf(true));
}

function ancientChoices({ ancient_choice: all }: FloorStats): FileChoice[] {
  const offered = all.map(({ title }) => ({ id: title.key.split('.')[0]! }));
  const taken = offered[all.findIndex(({ was_chosen }) => was_chosen)];
  return taken ? [{ kind: 'ancient', offered, taken }] : [];
}

function restChoices(stats: FloorStats, deck: FileCard[]): FileChoice[] {
  const { rest_site_choices: done, upgraded_cards: upgraded } = stats;
  const ids = (list: string[]): Offered[] => [...new Set(list)].map((id) => ({ id }));
  const offered = ids(['HEAL', 'SMITH', ...done]);
  const plain = ids([...deck.filter((card) => !card.upgraded).map(({ id }) => id), ...upgraded]);
  return [
    ...done.map((id): FileChoice => ({ kind: 'rest', offered, taken: { id } })),
    ...(done.includes('SMITH') ? upgraded : []).map((id): FileChoice => ({
      kind: 'upgrade',
      offered: plain,
      taken: { id },
    })),
  ];
}

/** `deck` is the one that the player arrived with. */
export function choicesOn(floor: FileFloor, player: number, deck: FileCard[]): FileChoice[] {
  const stats = floor.stats[player]!;
  return [...ancientChoices(stats), ...restChoices(stats, deck), ...cardChoices(floor, stats)].slice(
    0,
    MOST_CHOICES,
  );
}
