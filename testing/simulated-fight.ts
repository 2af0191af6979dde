import { newPlayer, newRelic, rulebook } from '#engine/game/index';
import {
  addAmount,
  admit,
  ALLY,
  apply,
  type Card,
  compileMonster,
  deckCard,
  type Fight,
  fightAction,
  Catalogue,
  Kind,
  legalActions,
  movePart,
  NO_TARGET,
  questionOf,
  type Spawn,
  startFight,
  allCards,
  traitsOf,
} from '#engine/game/fight/index';
import type { CharacterId, Player } from '#engine/game/player';
import { Random } from '#engine/game/random';

/** `BASH`, or `BASH+` for the upgraded card. */
export function cardOf(id: string): Card {
  return deckCard(rulebook.cards.get(id.replace('+', '')), id.endsWith('+'));
}

const dummy = (id: string, damage: number): ReturnType<typeof compileMonster> =>
  compileMonster(id, {
    zh: id,
    hp: [100, 100],
    first: 'MOVE',
    moves: { MOVE: { does: damage ? [movePart('attack', 'attack', { amount: damage })] : [], next: 'MOVE' } },
  });

const withDummies = {
  ...rulebook,
  monsters: new Catalogue('monster', [...rulebook.monsters.all, dummy('DUMMY', 0), dummy('HITTER', 10)]),
};

export interface Staging {
  character?: CharacterId;
  partner?: CharacterId;
  /** Put in place after the first draw, so that relics which act at the start have done so. */
  hand?: string[];
  /** The top card last. */
  draw?: string[];
  discard?: string[];
  /** Dealt as in a real fight. Empty unless given. */
  deck?: string[];
  relics?: string[];
  potions?: string[];
  powers?: Record<string, number>;
  /** 10 unless a deck is given. */
  energy?: number;
  hp?: number;
  /** Monsters, or `DUMMY` and `HITTER`, which have 100 HP and deal 0 and 10. */
  foes?: Spawn[];
  encounter?: string;
  ascension?: number;
  seed?: number;
}

/** A fight at its first decision, with no relic unless given. */
export function stage(staging: Staging = {}): Fight {
  const { character = 'IRONCLAD', partner, deck, relics = [], potions = [], foes = ['DUMMY'] } = staging;
  const bare = (id: CharacterId): Player => ({ ...newPlayer(id), deck: [], relics: [] });
  const player = {
    ...bare(character),
    deck: (deck ?? []).map(cardOf),
    relics: relics.map(newRelic),
    potions: [0, 1, 2].map((slot) => (potions[slot] ? rulebook.potions.get(potions[slot]) : undefined)),
  };
  player.hp = staging.hp ?? player.hp;
  const fight = startFight(withDummies, {
    players: partner ? [player, bare(partner)] : [player],
    encounter: staging.encounter
      ? rulebook.encounters.get(staging.encounter)
      : { id: 'STAGED', zh: '', tier: 'normal', foes },
    act: 1,
    ascension: staging.ascension ?? 0,
    random: Random.from(staging.seed ?? 1),
  });
  const { hero } = fight;
  for (const pile of ['hand', 'draw', 'discard'] as const) {
    const cards = (staging[pile] ?? []).map(cardOf);
    for (const card of cards) admit(hero, card);
    hero[pile].push(...cards);
  }
  for (const [id, amount] of Object.entries(staging.powers ?? {})) addAmount(hero, id, amount);
  hero.energy = staging.energy ?? (deck ? hero.energy : 10);
  return fight;
}

function take(fight: Fight, kind: number, index: number, target: number, hero: number, what: string): void {
  const legal = legalActions(fight);
  const action = [target, NO_TARGET]
    .map((at) => fightAction(kind, hero, index, at))
    .find((one) => legal.includes(one));
  if (action === undefined) throw new Error(`${what} is not legal`);
  apply(fight, action);
}

const placeOf = (cards: readonly Card[], id: string, taken: readonly number[] = []): number =>
  cards.findIndex(({ def }, at) => def.id === id.replace('+', '') && !taken.includes(at));

export function play(fight: Fight, id: string, target = 0, hero = 0): void {
  take(fight, Kind.card, placeOf(fight.heroes[hero]!.hand, id), target, hero, id);
}

export function drink(fight: Fight, id: string, target: number | 'ally' = 0): void {
  const slot = fight.hero.potions.findIndex((potion) => potion?.id === id);
  take(fight, Kind.potion, slot, target === 'ally' ? ALLY : target, 0, id);
}

/** Answers the open selection. */
export function pick(fight: Fight, ...ids: string[]): void {
  const { hero, cards, max } = questionOf(fight)!;
  for (const id of ids)
    take(fight, Kind.pick, placeOf(cards, id, fight.suspension!.picked), NO_TARGET, hero, id);
  if (ids.length < max) take(fight, Kind.confirm, 0, NO_TARGET, hero, 'Confirm');
}

/** For every player who hasn't yet. */
export function endTurn(fight: Fight): void {
  const waiting = fight.heroes.filter(({ done }) => !done);
  for (const { uid } of waiting) take(fight, Kind.endTurn, 0, NO_TARGET, uid, 'End turn');
}

export const idsOf = (cards: readonly Card[]): string[] =>
  cards.map(({ def, upgraded }) => def.id + (upgraded ? '+' : ''));

/** What must hold after every action. Gives what doesn't. */
export function brokenInvariant(fight: Fight): string | undefined {
  const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;
  for (const creature of [...fight.heroes, ...fight.foes]) {
    const { hp, maxHp, block } = creature;
    if (!isCount(hp) || hp > maxHp || !isCount(block)) return `${hp} of ${maxHp} HP with ${block} Block`;
    const odd = traitsOf(creature).find(({ amount, gone }) => gone || !Number.isInteger(amount));
    if (odd) return `${odd.trait.id} at ${odd.amount}`;
  }
  for (const hero of fight.heroes) {
    if (![hero.energy, hero.stars, hero.gold].every(isCount)) return 'energy, stars or gold';
    if (hero.hand.length > 10 || hero.orbs.length > hero.orbSlots) return 'too many cards or orbs';
    if (allCards(hero).some((card) => !card?.def)) return 'a hole in a pile';
  }
  return legalActions(fight).length === 0 && !fight.outcome ? 'no legal action' : undefined;
}

/** Takes random legal actions, and throws if an invariant breaks. */
export function playAtRandom(fight: Fight, random: Random, mostActions = 300): void {
  for (let left = mostActions; left > 0 && !fight.outcome; left--) {
    apply(fight, random.pick(legalActions(fight))!);
    const broken = brokenInvariant(fight);
    if (broken) throw new Error(`Broken invariant: ${broken}`);
  }
}
