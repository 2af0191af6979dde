// The decks that the nets learn on. They grow as in a run, but partly by chance, so that every card is tried.
import { sumBy } from 'es-toolkit';
import {
  type ActId,
  canEnchant,
  canUpgrade,
  type Card,
  type CardDef,
  deckCard,
  enchant,
  type EncounterDef,
  is,
  Keyword,
  upgrade,
} from '#engine/game/fight/index';
import { newPlayer, newRelic, rulebook } from '#engine/game/index';
import type { CharacterId, Player } from '#engine/game/player';
import type { Random } from '#engine/game/random';
import { expectedLosses } from '#engine/tactician/learned/expected-loss';
import type { Net } from '#engine/tactician/learned/net';
import type { Bout } from './sparring';

/** The fights of an act in order, and what is found after each: a card, an upgrade, a relic, a removal, an oddity. */
const ACT: [EncounterDef['tier'], string][] = [
  ['weak', 'c'],
  ['weak', 'co'],
  ['normal', 'cux'],
  ['elite', 'cr'],
  ['normal', 'cro'],
  ['elite', 'cru'],
  ['normal', 'cux'],
  ['boss', ''],
  ['boss', 'C'],
];

// If a deck's size and its relics told how far the climb has come, the nets would blame them for the harder fights.
// So each climb finds more or less of each thing, between these rates, and some of its fights are another act's.
const LUCK: Record<string, [least: number, most: number]> = {
  c: [0.6, 1.7],
  r: [0.4, 2.4],
  u: [0.3, 1.9],
  x: [0.2, 2.2],
  o: [0.5, 2.5],
};
const OTHER_ACT_SHARE = 0.15;
/** Some climbs find only a part of their class's cards, and so hold the copies and combinations that players build. */
const NARROW = { climbs: 0.3, cards: 0.25 };

const encountersOf = (act: ActId, tier: EncounterDef['tier']): EncounterDef[] =>
  rulebook.encounters.all.filter((encounter) => encounter.act === act && encounter.tier === tier);

const eventFights = rulebook.encounters.all.filter(({ act }) => act === undefined);

class Climber {
  player: Player;
  /** The fights that it drafts for. */
  probes: EncounterDef[] = [];
  /** How often it takes something at random. */
  private readonly whim: number;
  private readonly findable: readonly CardDef[];

  constructor(
    character: CharacterId,
    readonly ascension: number,
    private readonly net: Net,
    private readonly random: Random,
  ) {
    this.player = newPlayer(character);
    this.whim = 0.45 * random.fraction() ** 3 + 0.06;
    const pool = rulebook.pools.get(character)!;
    this.findable = random.chance(NARROW.climbs) ? random.sample(pool, NARROW.cards * pool.length) : pool;
    if (ascension >= 5) this.add(deckCard(rulebook.cards.get('ASCENDERS_BANE')));
  }

  private add(card: Card): void {
    this.player = { ...this.player, deck: [...this.player.deck, card] };
  }

  private takeBest(decks: (readonly Card[])[], whim = this.whim): void {
    const cost = (deck: readonly Card[]): number => {
      const lossIn = expectedLosses({ ...this.player, deck }, this.ascension, this.net);
      return sumBy(this.probes, (probe) => Math.log(lossIn(probe) + 10));
    };
    const deck = this.random.chance(whim)
      ? this.random.pick(decks)
      : decks.map((option) => ({ option, cost: cost(option) })).sort((a, b) => a.cost - b.cost)[0]?.option;
    if (deck) this.player = { ...this.player, deck };
  }

  private offer(defs: readonly CardDef[], count: number, upgradeOdds: number): void {
    const { deck } = this.player;
    const offered = this.random.sample(
      defs.filter(({ coopOnly }) => !coopOnly),
      count,
    );
    this.takeBest([deck, ...offered.map((def) => [...deck, deckCard(def, this.random.chance(upgradeOdds))])]);
  }

  private ownCards(...rarities: string[]): CardDef[] {
    return this.findable.filter(({ rarity }) => rarities.includes(rarity));
  }

  private edit(change: (card: Card) => Card | undefined | false, whim?: number): void {
    const { deck } = this.player;
    const decks = [...new Set(deck)].flatMap((card) => {
      const [at, changed] = [deck.indexOf(card), change(card)];
      return changed === false ? [] : [changed ? deck.with(at, changed) : deck.toSpliced(at, 1)];
    });
    this.takeBest(decks, whim);
  }

  gainRelic(...rarities: string[]): void {
    const { relics, character } = this.player;
    const def = this.random.pick(
      rulebook.relics.all.filter(
        ({ id, rarity, pool = character.id }) =>
          rarities.includes(rarity) && pool === character.id && !relics.some((owned) => owned.def.id === id),
      ),
    );
    if (def) this.player = { ...this.player, relics: [...relics, newRelic(def.id)] };
  }

  private findOddity(): void {
    const { random } = this;
    const roll = random.fraction();
    const enchantment = random.pick(rulebook.enchantments.all)!;
    const pool = (name: 'colorless' | 'curse' | 'event' | 'quest' | 'token'): readonly CardDef[] =>
      rulebook.pools.get(name) ?? [];
    if (roll < 0.14) this.offer(pool('colorless'), 2, 0.1);
    else if (roll < 0.2) this.add(deckCard(random.pick([...pool('curse'), ...pool('quest')])!));
    else if (roll < 0.28) this.add(deckCard(random.pick([...pool('event'), ...this.ownCards('ancient')])!));
    else if (roll < 0.3)
      this.offer(
        rulebook.cards.all.filter(({ rarity }) => rarity === 'common' || rarity === 'uncommon'),
        3,
        0,
      );
    else if (roll < 0.5)
      this.edit(
        (card) => canEnchant(card, enchantment) && enchant(card, enchantment, random.between(2, 3)),
        0.5,
      );
    else if (roll < 0.62) this.gainRelic('event', 'shop', 'shop');
    else if (roll < 0.63) this.gainRelic('starter');
    else if (roll < 0.85) this.offer(this.ownCards('common', 'uncommon', 'rare'), 5, 0);
  }

  find(what: string, act: number): void {
    const { random } = this;
    const rarity = random.chance(0.12) ? 'rare' : random.chance(0.45) ? 'uncommon' : 'common';
    if (what === 'c') this.offer(this.ownCards(rarity), 3, 0.2 * (act - 1));
    else if (what === 'C') this.offer(this.ownCards('rare'), 3, 0);
    else if (what === 'r') this.gainRelic('common', 'uncommon', 'rare');
    else if (what === 'u') this.edit((card) => canUpgrade(card) && upgrade(card), 0.15 + this.whim);
    else if (what === 'x' && random.chance(0.7))
      this.edit((card) => !is(card, Keyword.eternal) && undefined, this.whim / 2);
    else if (what === 'o') this.findOddity();
  }
}

/** The fights of one climb through three acts. */
export function* climb(character: CharacterId, net: Net, random: Random): Generator<Bout> {
  const ascension = random.pick([0, 0, 0, 0, 8, 10, 10, 10])!;
  const climber = new Climber(character, ascension, net, random);
  const acts: ActId[] = [random.pick(['OVERGROWTH', 'UNDERDOCKS'] as const)!, 'HIVE', 'GLORY'];
  const luck = Object.fromEntries(
    Object.entries(LUCK).map(([what, [least, most]]) => [what, least + (most - least) * random.fraction()]),
  );
  for (const [index, id] of acts.entries()) {
    const act = index + 1;
    climber.probes = [...new Set([id, acts[act] ?? id])].flatMap((ahead) => [
      ...random.sample(encountersOf(ahead, 'boss'), 2),
      ...random.sample(encountersOf(ahead, 'elite'), 1),
    ]);
    for (let left = random.int(3); left > 0; left--) climber.gainRelic('ancient');
    for (const [tier, finds] of ACT) {
      const met = random.chance(OTHER_ACT_SHARE)
        ? random.pick([index - 1, index + 1].filter((other) => acts[other]))!
        : index;
      const encounter = random.pick(
        tier === 'weak' && random.chance(0.08) ? eventFights : encountersOf(acts[met]!, tier),
      );
      const potion = random.chance(0.12) ? random.pick(rulebook.potions.all) : undefined;
      const potions = [potion?.revives ? undefined : potion];
      if (encounter) yield { player: { ...climber.player, potions }, encounter, act: met + 1, ascension };
      for (const what of finds)
        for (let left = (luck[what] ?? 1) + random.fraction(); left >= 1; left--) climber.find(what, act);
    }
  }
}
