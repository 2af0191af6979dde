// What each kind of room brings a player, with all that their relics and quest cards add outside fights.
import type { RoomKind } from '#shared/snapshot';
import type { Player } from '../../game/player';

/** `cards` counts card rewards, and `events` what an ordinary event gives. */
export interface Haul {
  cards: number;
  upgrades: number;
  relics: number;
  events: number;
  gold: number;
  heal: number;
}

/** `sleep` is what resting adds to its usual heal, and `bossDoor` comes just before a boss. */
export type Hauls = Record<RoomKind | 'sleep' | 'bossDoor', Haul>;
type Perk = { [Room in keyof Hauls]?: Partial<Haul> };

const BASE: Required<Perk> = {
  monster: { cards: 1, gold: 15 },
  elite: { cards: 1.2, relics: 1, gold: 40 },
  boss: { cards: 1.6, gold: 100 },
  unknown: { events: 0.8, cards: 0.15, gold: 12 },
  treasure: { relics: 1, gold: 47 },
  rest: { upgrades: 1 },
  shop: {},
  ancient: {},
  sleep: {},
  bossDoor: {},
};

const inFights = (haul: Partial<Haul>): Perk => ({ monster: haul, elite: haul, boss: haul });
const betterCards = (share: number): Perk => inFights({ cards: share });

/** Max HP and potions are counted as the heal that they amount to. */
const PERKS: Readonly<Record<string, Perk>> = {
  AMETHYST_AUBERGINE: inFights({ gold: 15 }),
  BING_BONG: betterCards(0.3),
  BLACK_BLOOD: inFights({ heal: 12 }),
  BLACK_STAR: { elite: { relics: 1 } },
  BOOK_OF_FIVE_RINGS: inFights({ heal: 3 }),
  BURNING_BLOOD: inFights({ heal: 6 }),
  CHOSEN_CHEESE: inFights({ heal: 1, upgrades: 0.3 }),
  DELICATE_FROND: { ...inFights({ heal: 7 }), bossDoor: { heal: 8 } },
  DINGY_RUG: betterCards(0.05),
  DRAGON_FRUIT: inFights({ heal: 1, upgrades: 0.35 }),
  DREAM_CATCHER: { rest: { cards: 0.4 } },
  DRIFTWOOD: betterCards(0.35),
  ETERNAL_FEATHER: { rest: { heal: 14 } },
  FISHING_ROD: { monster: { upgrades: 0.18 } },
  FRESNEL_LENS: betterCards(0.25),
  FROZEN_EGG: betterCards(0.15),
  FUR_COAT: { monster: { heal: 6 }, elite: { heal: 14 } },
  GIRYA: { rest: { upgrades: 0.2 } },
  GLITTER: betterCards(0.7),
  GOLDEN_COMPASS: { treasure: { relics: 0.7 } },
  LASTING_CANDY: betterCards(0.1),
  LAVA_LAMP: betterCards(0.15),
  LORDS_PARASOL: { shop: { relics: 2.2 } },
  LUCKY_FYSH: inFights({ gold: 12 }),
  MEAL_TICKET: { shop: { heal: 15 } },
  MEAT_CLEAVER: { rest: { upgrades: 1 } },
  MEAT_ON_THE_BONE: inFights({ heal: 3 }),
  MINIATURE_TENT: { rest: { heal: 20 } },
  MOLTEN_EGG: betterCards(0.25),
  PAELS_WING: betterCards(0.35),
  PANTOGRAPH: { bossDoor: { heal: 25 } },
  PLANISPHERE: { unknown: { heal: 5 } },
  PRAYER_WHEEL: { monster: { cards: 0.8 } },
  REGAL_PILLOW: { sleep: { heal: 15 } },
  SEAL_OF_GOLD: inFights({ gold: -14 }),
  SHOVEL: { rest: { upgrades: 0.5 } },
  STONE_HUMIDIFIER: { sleep: { heal: 5 }, rest: { upgrades: 0.6 } },
  SWORD_OF_STONE: { elite: { relics: 0.15 } },
  TINY_MAILBOX: { sleep: { heal: 10 } },
  TOXIC_EGG: betterCards(0.3),
  WAR_HAMMER: { elite: { upgrades: 2.2 } },
  WHITE_BEAST_STATUE: inFights({ heal: 3 }),
  WHITE_STAR: { elite: { cards: 1.5 } },
  WING_CHARM: betterCards(0.15),
};

/** Cards that leave something after a fight, at about the odds that they do. A second copy adds nothing. */
const CARD_PERKS: Readonly<Record<string, Perk>> = {
  ALCHEMIZE: inFights({ heal: 1.5 }),
  FEED: inFights({ upgrades: 0.25 }),
  GENETIC_ALGORITHM: inFights({ upgrades: 0.15 }),
  HAND_OF_GREED: inFights({ gold: 9 }),
  ROYALTIES: inFights({ gold: 18 }),
  THE_HUNT: inFights({ cards: 0.3 }),
  THE_SCYTHE: inFights({ upgrades: 0.12 }),
};

const EVERY_ROOM = ['monster', 'elite', 'boss', 'unknown', 'treasure', 'rest', 'shop'] as const;
const MAW_GOLD = 4;
const POOR_SHARE = 0.75;

export function haulsOf({ relics, deck }: Player, ascension: number): Hauls {
  const hauls = {} as Hauls;
  for (const room of Object.keys(BASE) as (keyof Hauls)[]) {
    const { cards = 0, upgrades = 0, relics = 0, events = 0, gold = 0 } = BASE[room];
    hauls[room] = {
      cards,
      upgrades,
      relics,
      events,
      gold: gold * (ascension >= 3 ? POOR_SHARE : 1),
      heal: 0,
    };
  }
  const add = (perk: Perk): void => {
    for (const room of Object.keys(perk) as (keyof Hauls)[])
      for (const [name, amount] of Object.entries(perk[room]!)) hauls[room][name as keyof Haul] += amount;
  };
  for (const id of new Set(deck.filter(({ def }) => def.id in CARD_PERKS).map(({ def }) => def.id)))
    add(CARD_PERKS[id]!);
  for (const { def, counter } of relics) {
    if (PERKS[def.id]) add(PERKS[def.id]!);
    if (def.id === 'MAW_BANK' && counter === 0) for (const room of EVERY_ROOM) hauls[room].gold += MAW_GOLD;
  }
  return hauls;
}

/** Gains that are owed to a player, by the id of a relic or a card. `counter` is the relic's. */
const PROMISES: Readonly<Record<string, (act: number, counter: number) => Partial<Haul>>> = {
  BYRDONIS_EGG: () => ({ relics: 0.3 }),
  DOWSING: () => ({ relics: 0.8 }),
  LANTERN_KEY: () => ({ relics: 1.8 }),
  LAVA_ROCK: (act) => ({ relics: act === 1 ? 1.6 : 0 }),
  SILKEN_TRESS: (_, used) => ({ upgrades: 1.5 * (1 - used) }),
  SILVER_CRUCIBLE: (_, used) => ({ upgrades: 0.4 * (3 - used) }),
  SPOILS_MAP: (act) => ({ relics: act < 3 ? 2.5 : 0 }),
  WINGED_BOOTS: (_, used) => ({ upgrades: 0.1 * (3 - used) }),
  WONGOS_MYSTERY_TICKET: (_, fights) => ({ relics: fights < 5 ? 2.5 : 0 }),
};

export function promisesOf({ relics, deck }: Player, act: number): Partial<Haul>[] {
  const owed: Partial<Haul>[] = [];
  for (const { def, counter } of relics) if (PROMISES[def.id]) owed.push(PROMISES[def.id]!(act, counter));
  for (const { def } of deck) if (def.rarity === 'quest') owed.push(PROMISES[def.id]?.(act, 0) ?? {});
  return owed;
}

/** What Driftwood and Pael's Wing give for a card reward. */
export const IN_PLACE_OF_CARDS = { reroll: { cards: 1 }, sacrifice: { relics: 0.5 } } as const;
