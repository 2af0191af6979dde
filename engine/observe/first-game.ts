// The rules of Slay the Spire 1. A card whose text is all plain sentences needs none.
import { rulebook as sequel } from '../game';
import { block, draw, gain, hit, inflict, onTarget, plusPer, when } from '../game/content/parts';
import { putBack } from '../game/content/cards/choosing';
import { changeOwnCost } from '../game/content/cards/changing';
import { blocks, expires, ifCard } from '../game/content/powers/card-hooks';
import { isAttack, isPower } from '../game/content/cards/kinds';
import type { Cards, Powers } from '../game/content/records';
import {
  addAmount,
  type AnyBehaviour,
  amountOf,
  applyPower,
  type Behaviour,
  type CardDef,
  Catalogue,
  compileCard,
  compileTrait,
  createCard,
  damage,
  drawCards,
  type Foe,
  forceMove,
  gainBlock,
  gainEnergy,
  heal,
  type Held,
  type Hero,
  type Hit,
  livingHeroes,
  type Count,
  removeHeld,
  type Rulebook,
  shift,
  stun,
  token,
} from '../game/fight';
import { countsTo } from '../game/content/relics/triggers';
import { UNCLEAR_MOVE } from './things/guessed-monster';
import { relicDef, sentencePowers } from './earlier-rules';

const listed = (ids: string): string[] => ids.split(/\s+/);

/** Powers and relics that work alike in Slay the Spire 1 and 2. */
const sharedIds = {
  powers: `ACCURACY ARTIFACT BARRICADE BLOCK_NEXT_TURN BLUR BUFFER CORRUPTION DARK_EMBRACE DEMON_FORM DEXTERITY
    DOUBLE_DAMAGE DRAW_CARDS_NEXT_TURN ENERGY_NEXT_TURN CONFUSED ENRAGE ENVENOM FEEL_NO_PAIN FLAME_BARRIER FOCUS FRAIL
    INFINITE_BLADES INTANGIBLE JUGGERNAUT MINION NOXIOUS_FUMES NO_DRAW PAINFUL_STABS PIERCING_WAIL POISON RAGE REBOUND
    REGEN RITUAL SELF_FORMING_CLAY STRENGTH THIEVERY THORNS VIGOR VULNERABLE WEAK`,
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

/** These do what their namesakes in the sequel do, with the numbers of their own text. */
const likeTheSequels = `ANGER ARMAMENTS BARRAGE BARRICADE BATTLE_TRANCE BODY_SLAM CLASH COMPILE_DRIVER CORRUPTION
  DEMON_FORM DOUBT DUALCAST ENTRENCH FEEL_NO_PAIN FLAME_BARRIER GO_FOR_THE_EYES HAVOC HEADBUTT HOLOGRAM INFERNAL_BLADE
  PERFECTED_STRIKE PIERCING_WAIL REBOUND REGRET SHAME`;
/** The cards that others make, and those that stand in for unseen ones. */
const tokens = 'BURN DAZED DEFEND_IRONCLAD SHIV SLIMED STRIKE_IRONCLAD VOID WOUND';

const extraStrength: Count = ({ hero, vars }) => amountOf(hero, 'STRENGTH') * (vars.Factor! - 1);
const common = { zh: '', rarity: 'common', cost: 1 } as const;

/** Not Claw: the mod doesn't report how it grows. */
const ownCards: Cards = {
  attack: {
    BANE: {
      ...common,
      vars: { Damage: [7, 10] },
      text: ['It hits twice if the enemy has Poison.', '敌人中毒时攻击两次。'],
      does: [when((play) => onTarget('POISON')(play) > 0, hit), hit],
    },
    HEAVY_BLADE: {
      ...common,
      cost: 2,
      vars: { Damage: 14, Factor: [3, 5] },
      does: [plusPer(hit, extraStrength)],
    },
    STREAMLINE: { ...common, cost: 2, vars: { Damage: [15, 20] }, does: [hit, changeOwnCost(-1)] },
  },
  skill: {
    DISARM: { ...common, vars: { StrengthLoss: [2, 3] }, does: [inflict('STRENGTH', '-StrengthLoss')] },
    SENTINEL: {
      ...common,
      vars: { Block: [5, 8], Energy: [2, 3] },
      does: [block],
      exhausted: (hero, { vars }) => gainEnergy(hero, vars.Energy!),
    },
    WARCRY: { ...common, cost: 0, vars: { Cards: [1, 2] }, does: [draw(), putBack(1)] },
  },
  power: { METALLICIZE: { ...common, vars: { Block: [3, 4] }, does: [gain('METALLICIZE', 'Block')] } },
};

const isWounding = ({ attack, lost }: Hit): boolean => attack && lost > 0;
const takesBack = (stat: string): Behaviour => ({
  debuff: true,
  fades: 'turnEnd',
  turnEnd: (me, n) => addAmount(me, stat, -n),
});

/** Its Block comes once the card that hit has taken effect. */
function braces(me: Foe, amount: number, held: Held): void {
  if (held.memo === 0) return;
  gainBlock(me, amount);
  removeHeld(me, held);
}

const playerPowers: Powers<Hero> = {
  ...sentencePowers,
  CONFUSION: { debuff: true },
  ENTANGLED: { debuff: true, fades: 'turnEnd', forbids: (_, __, card) => isAttack(card) },
  PEN_NIB: { dealScale: () => 2, afterPlay: ifCard(isAttack, expires) },
};

export const firstGameCommonPowers: Powers = {
  DEXTERITY_DOWN: takesBack('DEXTERITY'),
  STRENGTH_DOWN: takesBack('STRENGTH'),
  METALLICIZE: { turnEnding: blocks },
  PLATED_ARMOR: {
    turnEnding: blocks,
    damaged: (me, _, hit, held) => {
      if (isWounding(hit)) shift(me, held, -1);
    },
  },
};

export const firstGameEnemyPowers: Powers<Foe> = {
  ANGRY: {
    damaged: (me, n, hit) => {
      if (isWounding(hit)) addAmount(me, 'STRENGTH', n);
    },
  },
  CURL_UP: {
    damaged: (_, __, hit, held) => void (held.memo ||= Number(isWounding(hit))),
    cardDone: (me, n, _, held) => braces(me, n, held),
  },
  FLIGHT: {
    takeScale: () => 0.5,
    damaged(me, n, hit, held) {
      if (!isWounding(hit)) return;
      shift(me, held, -1);
      if (n === 1) stun(me);
    },
  },
  MODE_SHIFT: {
    stays: true,
    damaged(me, n, { lost }, held) {
      held.amount = Math.max(0, n - lost);
      if (lost < n || held.memo === 1) return;
      held.memo = 1;
      stun(me);
    },
    cardDone: (me, _, __, held) => braces(me, 20, held),
  },
  SHARP_HIDE: {
    afterPlay: (_, n, { hero, card }) => {
      if (isAttack(card)) damage(hero, n);
    },
    died: ({ fight }, n) => fight.heroes.forEach((hero) => isAttack(hero.playing?.card) && damage(hero, n)),
  },
  SPLIT: {
    damaged: (me) => {
      if (me.hp <= me.maxHp / 2) forceMove(me, UNCLEAR_MOVE);
    },
  },
  SPORE_CLOUD: {
    died: (me, n) => livingHeroes(me.fight).forEach((hero) => applyPower(hero, 'VULNERABLE', n, me)),
  },
};

const alike = (ids: string, behaviour: Behaviour<Hero>): Record<string, Behaviour<Hero>> =>
  Object.fromEntries(listed(ids).map((id) => [id, behaviour]));

const ownRelics: Record<string, Behaviour<Hero>> = {
  ...alike(
    `ANCIENT_TEA_SET ASTROLABE BOTTLED_FLAME BOTTLED_LIGHTNING BOTTLED_TORNADO CALLING_BELL CERAMIC_FISH
    DARKSTONE_PERIAPT DU_VU_DOLL GOLDEN_IDOL MATRYOSHKA NEOWS_BLESSING OMAMORI PANDORAS_BOX PEACE_PIPE PEN_NIB
    PRESERVED_INSECT PURE_WATER QUESTION_CARD SACRED_BARK SINGING_BOWL SLAVERS_COLLAR SMILING_MASK TINY_CHEST TINY_HOUSE`,
    {},
  ),
  ...alike('BUSTED_CROWN COFFEE_DRIPPER CURSED_KEY FUSION_HAMMER PHILOSOPHERS_STONE', {
    energyBonus: () => 1,
  }),
  BIRD_FACED_URN: { afterPlay: ifCard(isPower, (me) => heal(me, 2)) },
  CALIPERS: { keepsBlock: (me) => me.block - 15 },
  DEAD_BRANCH: {
    exhausted: (me) =>
      createCard(me, token(me, me.fight.random.pick(['STRIKE_IRONCLAD', 'DEFEND_IRONCLAD'])!)),
  },
  INK_BOTTLE: {
    afterPlay: (me, _, __, held) => {
      if (countsTo(held, 10)) drawCards(me, 1);
    },
  },
  TORII: { loss: (_, __, { attack, lost }) => (attack && lost <= 5 ? 1 : lost) },
  TOY_ORNITHOPTER: { usedPotion: (me) => heal(me, 5) },
};

function borrowed(id: string): CardDef {
  const def = sequel.cards.get(id);
  return compileCard(id, def.type, def.pool, { ...def, watcher: undefined });
}

const cards = Object.entries(ownCards).flatMap(([type, recipes]) =>
  Object.entries(recipes).map(([id, recipe]) => compileCard(id, type as CardDef['type'], 'event', recipe)),
);
const powers = Object.entries<AnyBehaviour>({
  ...playerPowers,
  ...firstGameCommonPowers,
  ...firstGameEnemyPowers,
});

export const firstGame: Rulebook = {
  cards: new Catalogue('card', [...cards, ...listed(`${likeTheSequels} ${tokens}`).map(borrowed)]),
  pools: new Map(),
  enchantments: new Catalogue('enchantment', []),
  powers: new Catalogue('power', [
    ...listed(sharedIds.powers).map((id) => sequel.powers.get(id)),
    ...powers.map(([id, behaviour]) => compileTrait(id, behaviour)),
  ]),
  relics: new Catalogue('relic', [
    ...listed(sharedIds.relics).map((id) => sequel.relics.get(id)),
    ...Object.entries(ownRelics).map(([id, behaviour]) =>
      relicDef(id, { zh: '', rarity: 'common', ...behaviour }),
    ),
  ]),
  potions: new Catalogue('potion', [sequel.potions.get('FAIRY_IN_A_BOTTLE')]),
  monsters: new Catalogue('monster', []),
  encounters: new Catalogue('encounter', []),
};
