// What a player had on each floor. A file has only the last deck, so each floor's changes are undone from the end.
import { characters, newRelic, rulebook } from '../game';
import { type Card, deckCard, enchant } from '../game/fight';
import { characterIds, type Player } from '../game/player';
import type { FileCard, FloorStats, RunFile } from './run-file';

/** A player with more cards and relics than this is not simulated. A usual run ends with 50. */
const MOST_SIMULATED = 300;

export interface Holdings {
  hp: number;
  maxHp: number;
  gold: number;
  deck: FileCard[];
  relics: { id: string; floor?: number }[];
  potions: string[];
}

/** Takes out the last item that passes the first test that any passes. */
function takeOut<Item>(items: Item[], ...tests: ((item: Item) => boolean)[]): Item | undefined {
  const at = tests.map((test) => items.findLastIndex(test)).find((place) => place >= 0);
  return at === undefined ? undefined : items.splice(at, 1)[0];
}

function deckBefore(after: FileCard[], stats: FloorStats, floor: number): FileCard[] {
  const deck = [
    ...after,
    ...stats.cards_removed,
    ...stats.cards_transformed.map(({ original_card }) => original_card),
  ];
  const change = (id: string, fits: (card: FileCard) => boolean, edit: Partial<FileCard>): void => {
    const card = takeOut(deck, (one) => one.id === id && fits(one));
    if (card) deck.push({ ...card, ...edit });
  };
  for (const id of stats.upgraded_cards) change(id, ({ upgraded }) => upgraded === true, { upgraded: false });
  for (const id of stats.downgraded_cards) change(id, ({ upgraded }) => !upgraded, { upgraded: true });
  for (const { card } of stats.cards_enchanted)
    change(card.id, ({ enchantment }) => enchantment?.id === card.enchantment?.id, {
      enchantment: undefined,
    });
  for (const { id } of [
    ...stats.cards_gained,
    ...stats.cards_transformed.map(({ final_card }) => final_card),
  ])
    takeOut(
      deck,
      (card) => card.id === id && card.floor === floor,
      (card) => card.id === id,
    );
  // The starting deck is dated floor 1.
  return deck.filter((card) => floor === 1 || (card.floor ?? 0) < floor);
}

function relicsBefore(after: Holdings['relics'], stats: FloorStats, floor: number): Holdings['relics'] {
  const relics: Holdings['relics'] = [...after, ...stats.relics_removed.map((id) => ({ id }))];
  for (const { choice, was_picked } of stats.relic_choices)
    if (was_picked) takeOut(relics, ({ id }) => id === choice);
  return relics.filter((relic) => floor === 1 || (relic.floor ?? 0) < floor);
}

function potionsBefore(after: string[], stats: FloorStats): string[] {
  const potions = [...after, ...stats.potion_used, ...stats.potion_discarded];
  for (const { choice, was_picked } of stats.potion_choices)
    if (was_picked) takeOut(potions, (id) => id === choice);
  return potions;
}

/** Entry 0 is the start, and entry N is on leaving floor N. */
export function holdingsByFloor({ floors, belongings }: RunFile, player: number): Holdings[] {
  const last = belongings[player]!;
  const body = (stats: FloorStats | undefined): Pick<Holdings, 'hp' | 'maxHp' | 'gold'> => ({
    hp: stats?.current_hp ?? 0,
    maxHp: stats?.max_hp ?? 0,
    gold: stats?.current_gold ?? 0,
  });
  let after: Holdings = {
    ...body(floors.at(-1)?.stats[player]),
    deck: last.deck,
    relics: last.relics.map(({ id, floor_added_to_deck: floor }) => ({ id, floor })),
    potions: last.potions.map(({ id }) => id),
  };
  const all = [after];
  for (const { floor, stats } of floors.toReversed()) {
    const own = stats[player]!;
    after = {
      // The file doesn't say how a run began, so the first floor stands for it.
      ...body(floors[Math.max(0, floor - 2)]!.stats[player]),
      deck: deckBefore(after.deck, own, floor),
      relics: relicsBefore(after.relics, own, floor),
      potions: potionsBefore(after.potions, own),
    };
    all.push(after);
  }
  return all.reverse();
}

/** Undefined for a card that the simulator doesn't know. */
export function simulatedCard({ id, upgraded, enchantment }: FileCard): Card | undefined {
  const def = rulebook.cards.find(id);
  const charm = enchantment && rulebook.enchantments.find(enchantment.id);
  const card = def && deckCard(def, upgraded);
  return card && charm ? enchant(card, charm, enchantment.amount) : card;
}

/** What the simulator doesn't know is left out. Undefined for an unknown character, and for the dead. */
export function simulatedPlayer(run: RunFile, player: number, held: Holdings): Player | undefined {
  if (held.deck.length + held.relics.length > MOST_SIMULATED) return undefined;
  const character = characterIds.find((id) => id === run.players[player]!.character);
  const deck = held.deck.flatMap((card) => simulatedCard(card) ?? []);
  if (!character || held.hp <= 0 || deck.length === 0) return undefined;
  const potions = held.potions.flatMap((id) => rulebook.potions.find(id) ?? []);
  const slots = run.belongings[player]!.max_potion_slot_count ?? 3;
  return {
    character: characters[character],
    hp: held.hp,
    maxHp: Math.max(held.hp, held.maxHp),
    gold: held.gold,
    deck,
    relics: held.relics.flatMap(({ id }) => (rulebook.relics.find(id) ? [newRelic(id)] : [])),
    potions: Array.from({ length: slots }, (_, slot) => potions[slot]),
  };
}

/** The ids of cards and relics that were held and that the simulator doesn't know. */
export function unknownHeld(holdings: Holdings[]): string[] {
  const ids = holdings.flatMap(({ deck, relics }) => [
    ...deck.filter(({ id }) => !rulebook.cards.find(id)),
    ...relics.filter(({ id }) => !rulebook.relics.find(id)),
  ]);
  return [...new Set(ids.map(({ id }) => id))];
}
