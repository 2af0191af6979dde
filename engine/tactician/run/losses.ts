// What a deck should lose in each act still to come.
import { newPlayer, newRelic, rulebook } from '../../game';
import { type ActId, type Card, changed, deckCard, type EncounterDef, upgrade } from '../../game/fight';
import { type CharacterId, characterIds, type OwnedRelic, type Player } from '../../game/player';
import { ranked } from '../board';
import { expectedLosses } from '../learned/expected-loss';
import { popularityFactor } from '../learned/popularity';

/** In HP, for each kind of fight. */
export interface Losses {
  weak: number;
  normal: number;
  elite: number;
  bosses: readonly number[];
}

type LossIn = (encounter: EncounterDef) => number;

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

function meanOf(encounters: readonly EncounterDef[], lossIn: LossIn): number {
  let total = 0;
  for (const encounter of encounters) total += lossIn(encounter);
  return total / encounters.length;
}

/** Other rules look for these by id. */
const PASSIVE = new Set(['PAPER_KRANE', 'PAPER_PHROG']);

/** A Pantograph's heal is counted on the way to the boss, where it can't go past max HP. */
const fights = ({ def: { id, trait } }: OwnedRelic): boolean =>
  (trait.events !== 0 || trait.modifiers !== 0 || PASSIVE.has(id)) && id !== 'PANTOGRAPH';

let idleAncients: OwnedRelic[] | undefined;

/**
 * The net's word, with only the relics that act in a fight, as all that it has learned of the others is noise.
 * It learned with about one ancient's relic for each act, so idle ones of middling weight make up that number.
 */
export function lossesFor(player: Player, ascension: number, act: number): LossIn {
  if (!idleAncients) {
    const start = newPlayer('IRONCLAD');
    const [boss] = probesOf('HIVE').boss;
    const idle = rulebook.relics.all
      .map(({ id }) => newRelic(id))
      .filter((relic) => relic.def.rarity === 'ancient' && !fights(relic));
    idleAncients = ranked(idle, (relic) => expectedLosses({ ...start, relics: [relic] }, 0)(boss!)).slice(
      idle.length / 2,
    );
  }
  const relics = player.relics.filter(fights);
  let missing = act;
  for (const { def } of relics) if (def.rarity === 'ancient') missing--;
  for (let at = 0; at < missing; at++) relics.push(idleAncients[at]!);
  const lossIn = expectedLosses({ ...player, relics }, ascension);
  const factor = popularityFactor(player.deck);
  return (encounter) => factor * lossIn(encounter);
}

export function hallwayLosses(
  lossIn: LossIn,
  act: number,
  actId = ACT_IDS[act - 1]!,
): Omit<Losses, 'bosses'> {
  const { weak, normal, elite } = probesOf(actId);
  return { weak: meanOf(weak, lossIn), normal: meanOf(normal, lossIn), elite: meanOf(elite, lossIn) };
}

/** Without `bosses`, the act's usual boss is meant. */
export function bossLosses(
  lossIn: LossIn,
  act: number,
  actId = ACT_IDS[act - 1]!,
  bosses: readonly EncounterDef[] = [],
): number[] {
  return bosses.length > 0 ? bosses.map(lossIn) : [meanOf(probesOf(actId).boss, lossIn)];
}

export function lossesIn(player: Player, ascension: number, act: number): Losses {
  const lossIn = lossesFor(player, ascension, act);
  return { ...hallwayLosses(lossIn, act), bosses: bossLosses(lossIn, act) };
}

const LEARNED = new Set(rulebook.cards.all);

/** A card of the first game, or of another patch, keeps its numbers and takes on what was learned of its namesake. */
export function asLearned(card: Card): Card {
  if (LEARNED.has(card.def)) return card;
  const def = rulebook.cards.find(card.def.id.replace(/^(STRIKE|DEFEND)_[RGBP]$/, '$1_IRONCLAD'));
  return def ? changed(card, { def }) : card;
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
