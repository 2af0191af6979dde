import { damage, gainBlock, heal } from '../damage';
import { createCard, drawCards, unseenCard } from '../piles';
import type { Behaviours } from '../rule';
import { addAmount, applyPower, remove, setAmount } from '../traits';
import { addStrength, passive, unforeseeable } from './helpers';
import { anyCard, ofType, onPlay } from './plays';
import { everyNth } from './relic-parts';

/** Powers and relics that work alike in Slay the Spire 1 and 2. */
export const sharedIds = {
  powers: `ACCURACY ARTIFACT BARRICADE BLOCK_NEXT_TURN BLUR BUFFER CORRUPTION DARK_EMBRACE DEMON_FORM DEXTERITY
    DOUBLE_DAMAGE DRAW_CARDS_NEXT_TURN ENERGY_NEXT_TURN ENRAGE ENVENOM FEEL_NO_PAIN FLAME_BARRIER FOCUS FRAIL
    INFINITE_BLADES INTANGIBLE JUGGERNAUT MINION NOXIOUS_FUMES NO_DRAW PAINFUL_STABS PIERCING_WAIL POISON RAGE REBOUND
    REGEN RITUAL STRENGTH TEMPORARY_DEXTERITY TEMPORARY_STRENGTH THIEVERY THORNS VIGOR VULNERABLE WEAK`,
  relics: `AKABEKO ANCHOR ART_OF_WAR BAG_OF_MARBLES BAG_OF_PREPARATION BLACK_BLOOD BLACK_STAR BLOOD_VIAL BRONZE_SCALES
    BURNING_BLOOD CAPTAINS_WHEEL CENTENNIAL_PUZZLE CHARONS_ASHES CHEMICAL_X CRACKED_CORE DATA_DISK DREAM_CATCHER
    ECTOPLASM EMPTY_CAGE ETERNAL_FEATHER FROZEN_EGG GIRYA GREMLIN_HORN HAND_DRILL HAPPY_FLOWER HORN_CLEAT ICE_CREAM
    JUZU_BRACELET KUNAI LANTERN LETTER_OPENER LIZARD_TAIL MANGO MAW_BANK MEAL_TICKET MEAT_ON_THE_BONE MEMBERSHIP_CARD
    MERCURY_HOURGLASS MOLTEN_EGG MUMMIFIED_HAND
    NUNCHAKU ODDLY_SMOOTH_STONE OLD_COIN ORICHALCUM ORNAMENTAL_FAN PANTOGRAPH PAPER_KRANE
    PAPER_PHROG PEAR POCKETWATCH POTION_BELT PRAYER_WHEEL RED_MASK RED_SKULL REGAL_PILLOW RING_OF_THE_SNAKE
    RUNIC_PYRAMID SELF_FORMING_CLAY SHOVEL SHURIKEN SNECKO_EYE SOZU STONE_CALENDAR STRAWBERRY STRIKE_DUMMY THE_ABACUS
    THE_BOOT THE_COURIER TOXIC_EGG TUNGSTEN_ROD VAJRA VELVET_CHOKER WAR_PAINT WHETSTONE WHITE_BEAST_STATUE`,
};

export const firstGamePowers: Behaviours = {
  ...passive('CONFUSION'),
  METALLICIZE: { turnEnding: gainBlock },
  PEN_NIB: { dealScale: () => 2, ...onPlay(ofType('attack'), (_, me) => remove(me, 'PEN_NIB_POWER')) },
  STRENGTH_DOWN: { debuff: true, fades: 'turnEnd', turnEnd: (fight, me, n) => addStrength(fight, me, -n) },
  DEXTERITY_DOWN: {
    debuff: true,
    fades: 'turnEnd',
    turnEnd: (fight, me, n) => addAmount(fight, me, 'DEXTERITY_POWER', -n),
  },
  ENTANGLED: { debuff: true, fades: 'turnEnd', forbids: (_, __, ___, card) => card.type === 'attack' },
  SHARP_HIDE: {
    ...onPlay(ofType('attack'), (fight, _, n) => damage(fight, fight.player, n)),
    died: (fight, _, n) => fight.resolving && damage(fight, fight.player, n),
  },
  SPORE_CLOUD: { died: (fight, _, n) => applyPower(fight, fight.player, 'VULNERABLE_POWER', n) },
  ANGRY: { damaged: (fight, me, n, hit) => hit.attack && hit.lost > 0 && addStrength(fight, me, n) },
  PLATED_ARMOR: {
    turnEnding: gainBlock,
    damaged: (fight, me, _, hit) =>
      hit.attack && hit.lost > 0 && addAmount(fight, me, 'PLATED_ARMOR_POWER', -1),
  },
  CURL_UP: {
    damaged(fight, me, n, hit) {
      if (!hit.attack || hit.lost === 0) return;
      setAmount(fight, me, 'BRACING_MARK', n);
      remove(me, 'CURL_UP_POWER');
    },
  },
  MODE_SHIFT: {
    damaged(fight, me, n, hit) {
      setAmount(fight, me, 'MODE_SHIFT_POWER', Math.max(0, n - hit.lost));
      if (hit.lost < n) return;
      me.stunned = true;
      setAmount(fight, me, 'BRACING_MARK', 20);
    },
  },
  FLIGHT: {
    takeScale: () => 0.5,
    damaged(fight, me, n, hit) {
      if (!hit.attack || hit.lost === 0) return;
      addAmount(fight, me, 'FLIGHT_POWER', -1);
      me.stunned ||= n === 1;
    },
  },
  SPLIT: {
    damaged(_, me) {
      me.stunned ||= me.hp <= me.maxHp / 2;
    },
    turnStart: (fight, me) => me.hp <= me.maxHp / 2 && unforeseeable('SPLIT_POWER', 'hidden')(fight),
  },
};

export const firstGameRelics: Behaviours = {
  ...passive(`ANCIENT_TEA_SET ASTROLABE BOTTLED_FLAME BOTTLED_LIGHTNING BOTTLED_TORNADO BUSTED_CROWN CALLING_BELL
    CERAMIC_FISH COFFEE_DRIPPER CURSED_KEY DARKSTONE_PERIAPT DU_VU_DOLL
    FUSION_HAMMER GOLDEN_IDOL MATRYOSHKA NEOWS_BLESSING OMAMORI
    PANDORAS_BOX PEACE_PIPE PEN_NIB PHILOSOPHERS_STONE PRESERVED_INSECT PURE_WATER QUESTION_CARD SACRED_BARK
    SINGING_BOWL SLAVERS_COLLAR SMILING_MASK TINY_CHEST TINY_HOUSE`),
  BIRD_FACED_URN: onPlay(ofType('power'), (_, me) => heal(me, 2)),
  DEAD_BRANCH: { exhausted: (fight) => createCard(fight, unseenCard, 'hand') },
  CALIPERS: { keepsBlock: (_, me) => me.block - 15 },
  INK_BOTTLE: everyNth('INK_BOTTLE', 10, anyCard, (fight) => drawCards(fight, 1)),
  TORII: { loss: (fight, _, __, loss) => (!fight.playersTurn && loss <= 5 ? 1 : loss) },
  TOY_ORNITHOPTER: { usedPotion: (_, me) => heal(me, 5) },
};
