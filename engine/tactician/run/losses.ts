// What a deck should lose in each act still to come.
import { newPlayer, newRelic, rulebook } from '../../game';
import { type ActId, type Card, deckCard, type EncounterDef, upgrade } from '../../game/fight';
import { type CharacterId, characterIds, type OwnedRelic, type Player } from '../../game/player';
import { expectedLosses } from '../learned/expected-loss';

/** In HP, for each kind of fight. */
export interface Losses {
  weak: number;
  normal: number;
  elite: number;
  bosses: readonly number[];
}

const ACT_IDS: readonly ActId[] = ['OVERGROWTH', 'HIVE', 'GLORY'];

/** A few of a tier's encounters stand for all of them. */
const PROBES = { weak: 1, normal: 4, elite: 3, boss: 3 };
type Probes = Record<EncounterDef['tier'], readonly EncounterDef[]>;

/** Ordered by what they cost a starting deck, and taken at even steps. */
function probesIn(act: ActId, tier: EncounterDef['tier']): EncounterDef[] {
  const lossIn = expectedLosses(newPlayer('IRONCLAD'), 0);
  const all = rulebook.encounters.all
    .filter((encounter) => encounter.act === act && encounter.tier === tier)
    .sort((a, b) => lossIn(a) - lossIn(b));
  const count = Math.min(all.length, PROBES[tier]);
  return Array.from({ length: count }, (_, at) => all[Math.floor(((at + 0.5) * all.length) / count)]!);
}

const probes: Partial<Record<ActId, Probes>> = {};

const probesOf = (act: ActId): Probes =>
  (probes[act] ??= {
    weak: probesIn(act, 'weak'),
    normal: probesIn(act, 'normal'),
    elite: probesIn(act, 'elite'),
    boss: probesIn(act, 'boss'),
  });

function meanOf(encounters: readonly EncounterDef[], lossIn: (encounter: EncounterDef) => number): number {
  let total = 0;
  for (const encounter of encounters) total += lossIn(encounter);
  return total / encounters.length;
}

/** Without `bosses`, the act's usual boss is meant. */
export function lossesIn(
  player: Player,
  ascension: number,
  act: number,
  actId = ACT_IDS[act - 1]!,
  bosses: readonly EncounterDef[] = [],
): Losses {
  const lossIn = expectedLosses(player, ascension);
  const { weak, normal, elite, boss } = probesOf(actId);
  return {
    weak: meanOf(weak, lossIn),
    normal: meanOf(normal, lossIn),
    elite: meanOf(elite, lossIn),
    bosses: bosses.length > 0 ? bosses.map(lossIn) : [meanOf(boss, lossIn)],
  };
}

interface Finds {
  cards: readonly Card[];
  relics: readonly OwnedRelic[];
}

const FINDS = 16;
/** The finds come from this best share of a character's cards, and from the middle of the relics. */
const PICKED_SHARE = 0.3;

/** Any first few of the result are spread over the whole of `items`. */
function spreadOver<Item>(items: readonly Item[]): Item[] {
  return Array.from(
    { length: FINDS },
    (_, at) => items[Math.floor(((0.5 + at * 0.618) % 1) * items.length)]!,
  );
}

function findsOf(character: CharacterId): Finds {
  const start = newPlayer(character);
  const pool = rulebook.pools
    .get(character)!
    .filter(({ rarity, coopOnly }) => !coopOnly && (rarity === 'common' || rarity === 'uncommon'))
    .map((def) => deckCard(def));
  const grown = { ...start, deck: [...start.deck, ...spreadOver(pool)] };
  const byHelp = <Item>(items: readonly Item[], holding: (item: Item) => Partial<Player>): Item[] =>
    items
      .map((item) => ({ item, loss: lossesIn({ ...grown, ...holding(item) }, 0, 2).bosses[0]! }))
      .sort((a, b) => a.loss - b.loss)
      .map(({ item }) => item);
  const cards = byHelp(pool, (card) => ({ deck: [...grown.deck, card] }));
  const relics = byHelp(
    rulebook.relics.all
      .filter(({ rarity, pool }) => !pool && ['common', 'uncommon', 'rare'].includes(rarity))
      .map(({ id }) => newRelic(id)),
    (relic) => ({ relics: [...grown.relics, relic] }),
  );
  return {
    cards: spreadOver(cards.slice(0, PICKED_SHARE * cards.length)).map((card, at) =>
      at % 2 === 0 ? card : upgrade(card),
    ),
    relics: spreadOver(relics.slice(relics.length / 6, (2 * relics.length) / 3)),
  };
}

const finds: Partial<Record<CharacterId, Finds>> = {};

/**
 * The player with some of the cards and relics that their character usually goes on to find. A card is judged for a
 * later act in such a deck, where it must beat good cards to be worth a draw.
 */
export function withUsualFinds(player: Player, cards: number, relics: number): Player {
  const character = characterIds.find((id) => id === player.character.id) ?? 'IRONCLAD';
  const usual = (finds[character] ??= findsOf(character));
  return {
    ...player,
    deck: player.deck.concat(usual.cards.slice(0, cards)),
    relics: player.relics.concat(usual.relics.slice(0, relics)),
  };
}

export const MOST_FINDS = FINDS;
