// The relics that the ancients draw their offers from.
import { times } from '../outcomes';

const ids = (list: string): string[] => list.trim().split(/\s+/);

/** Neow's relics without a drawback. Of a pair, a coin picks the one that may appear. */
export const NEOW_GIFTS: readonly (readonly string[])[] = [
  ...ids(`ARCANE_SCROLL BOOMING_CONCH FISHING_ROD GOLDEN_PEARL KALEIDOSCOPE LEAD_PAPERWEIGHT LOST_COFFER
    MASSIVE_SCROLL NEOWS_TORMENT NEW_LEAF PHIAL_HOLSTER PRECISE_SCISSORS SCROLL_BOXES WINGED_BOOTS`).map(
    (id) => [id],
  ),
  ['LAVA_ROCK', 'SMALL_CAPSULE'],
  ['NUTRITIOUS_OYSTER', 'STONE_HUMIDIFIER'],
  ['NEOWS_TALISMAN', 'POMANDER'],
];

/** Neow's relics with a drawback, each with the gifts that are never shown beside it. */
export const NEOW_BARGAINS: Readonly<Record<string, readonly string[]>> = {
  CURSED_PEARL: ['GOLDEN_PEARL'],
  DOWSING_ROD: [],
  HEFTY_TABLET: ['ARCANE_SCROLL'],
  LARGE_CAPSULE: ['LAVA_ROCK', 'SMALL_CAPSULE'],
  LEAFY_POULTICE: ['NEW_LEAF'],
  NEOWS_BONES: [],
  NEOWS_SACRIFICE: ['PHIAL_HOLSTER', 'LOST_COFFER'],
  PRECARIOUS_SHEARS: ['PRECISE_SCISSORS'],
  SILKEN_TRESS: [],
  SILVER_CRUCIBLE: [],
};

export function suitsParty(relic: string, players: number): boolean {
  return players > 1 ? relic !== 'WINGED_BOOTS' && relic !== 'SILVER_CRUCIBLE' : relic !== 'MASSIVE_SCROLL';
}

export const ANCIENT_POOLS = {
  OROBAS: [
    [...times(3, 'ELECTRIC_SHRYMP'), ...times(3, 'GLASS_EYE'), ...times(2, 'SEA_GLASS'), 'PRISMATIC_GEM'],
    ids('ALCHEMICAL_COFFER DRIFTWOOD RADIANT_PEARL SAND_CASTLE'),
    ids('TOUCH_OF_OROBAS ARCHAIC_TOOTH'),
  ],
  PAEL: [
    ids('PAELS_FLESH PAELS_HORN PAELS_TEARS'),
    [...times(2, 'PAELS_WING'), ...times(2, 'PAELS_CLAW'), ...times(2, 'PAELS_TOOTH'), 'PAELS_GROWTH'],
    ids('PAELS_EYE PAELS_BLOOD PAELS_LEGION'),
  ],
  TEZCATARA: [
    ids('VERY_HOT_COCOA YUMMY_COOKIE NUTRITIOUS_SOUP'),
    ids('BIIIG_HUG STORYBOOK TOASTY_MITTENS'),
    ids('GOLDEN_COMPASS PUMPKIN_CANDLE TOY_BOX SEAL_OF_GOLD'),
  ],
  NONUPEIPE: [
    ids(`BLESSED_ANTLER BRILLIANT_SCARF DELICATE_FROND DIAMOND_DIADEM FUR_COAT GLITTER JEWELRY_BOX
      LOOMING_FRUIT SIGNET_RING BEAUTIFUL_BRACELET`),
  ],
  TANX: [
    ids(`CLAWS CROSSBOW IRON_CLUB MEAT_CLEAVER SAI SPIKED_GAUNTLETS TANXS_WHISTLE THROWING_AXE WAR_HAMMER
      TRI_BOOMERANG`),
  ],
  VAKUU: [
    ids('BLOOD_SOAKED_ROSE WHISPERING_EARRING FIDDLE'),
    ids('PRESERVED_FOG SERE_TALON DISTINGUISHED_CAPE'),
    ids('CHOICES_PARADOX MUSIC_BOX LORDS_PARASOL JEWELED_MASK'),
  ],
  DARV: [
    ids(`ASTROLABE BLACK_STAR CALLING_BELL EMPTY_CAGE PANDORAS_BOX RUNIC_PYRAMID SNECKO_EYE ECTOPLASM SOZU
      PHILOSOPHERS_STONE VELVET_CHOKER`),
    ['DUSTY_TOME'],
  ],
} as const;

/** What Archaic Tooth makes of a starting card. */
export const ANCIENT_FORMS: Readonly<Record<string, string>> = {
  BASH: 'BREAK',
  NEUTRALIZE: 'SUPPRESS',
  UNLEASH: 'PROTECTOR',
  FALLING_STAR: 'METEOR_SHOWER',
  DUALCAST: 'QUADCAST',
};

/** What Touch of Orobas makes of a starting relic. */
export const REFINED_STARTERS: Readonly<Record<string, string>> = {
  BURNING_BLOOD: 'BLACK_BLOOD',
  RING_OF_THE_SNAKE: 'RING_OF_THE_DRAKE',
  DIVINE_RIGHT: 'DIVINE_DESTINY',
  BOUND_PHYLACTERY: 'PHYLACTERY_UNBOUND',
  CRACKED_CORE: 'INFUSED_CORE',
};
