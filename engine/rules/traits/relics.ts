import { isStrike } from '../cards/hand';
import { damageAll, damageRandom, gainBlock, heal } from '../damage';
import { doubt, replan } from '../fight';
import { channel, strengthenLightning, triggerPassive } from '../orbs';
import { createCard, drawCards } from '../piles';
import { gainMaxHp, gainStars, summon } from '../resources';
import type { Behaviours } from '../rule';
import { addAmount, amountOf, applyPower, has, mayFire, setAmount } from '../traits';
import { addStrength, needsPlayCount, passive, shown, unforeseeable } from './helpers';
import { applyToAll, exhaustTop } from './player';
import { anyCard, onPlay } from './plays';
import {
  attacks,
  blasts,
  blockIfNone,
  blocks,
  bonusFor,
  countsPlays,
  doublesBlockOnce,
  drawsOne,
  energises,
  energyOn,
  everyNth,
  everyThirdInTurn,
  grants,
  isMinionCard,
  numbersIn,
  onTurn,
  once,
  openingDraw,
  powers,
  sized,
  skills,
  unknownCount,
  worded,
} from './relic-parts';

export const relics: Behaviours = {
  AKABEKO: { fightStart: grants('VIGOR', 8) },
  ANCHOR: { fightStart: blocks(10) },
  BAG_OF_MARBLES: { fightStart: (fight) => applyToAll(fight, 'VULNERABLE_POWER', 1) },
  BLOOD_VIAL: { fightStart: (_, me) => heal(me, 2) },
  BRONZE_SCALES: { fightStart: grants('THORNS', 3) },
  CRACKED_CORE: { fightStart: (fight) => channel(fight, 'LIGHTNING_ORB') },
  DIVINE_RIGHT: { fightStart: (fight) => gainStars(fight, 3) },
  FESTIVE_POPPER: { fightStart: blasts(9) },
  GORGET: { fightStart: grants('PLATING', 4) },
  NINJA_SCROLL: { fightStart: (fight) => createCard(fight, fight.setting.token('SHIV', false), 'hand', 3) },
  ODDLY_SMOOTH_STONE: { fightStart: grants('DEXTERITY', 1) },
  RED_MASK: { fightStart: (fight) => applyToAll(fight, 'WEAK_POWER', 1) },
  TWISTED_FUNNEL: { fightStart: (fight) => applyToAll(fight, 'POISON_POWER', 4) },
  VAJRA: { fightStart: grants('STRENGTH', 1) },
  BAG_OF_PREPARATION: openingDraw,
  RING_OF_THE_SNAKE: openingDraw,

  BURNING_BLOOD: sized(6, (size) => ({ victory: (_, me) => heal(me, size) })),
  BLACK_BLOOD: sized(12, (size) => ({ victory: (_, me) => heal(me, size) })),
  CHOSEN_CHEESE: { victory: (fight) => gainMaxHp(fight, 1) },
  MEAT_ON_THE_BONE: sized(
    12,
    (size) => ({ early: true, victory: (_, me) => heal(me, me.hp <= me.maxHp / 2 ? size : 0) }),
    50,
  ),

  ...passive(
    `BLESSED_ANTLER BLOOD_SOAKED_ROSE ECTOPLASM PHILOSOPHERS_STONE PRISMATIC_GEM PUMPKIN_CANDLE SEAL_OF_GOLD SOZU
     WHISPERING_EARRING`,
    { energyBonus: () => 1 },
  ),
  LANTERN: energyOn(1, 1),
  CANDELABRA: energyOn(2, 2),
  CHANDELIER: energyOn(3, 3),
  ART_OF_WAR: { energyBonus: (fight) => Number(fight.turn > 1 && fight.tally.attacks === 0) },
  HAPPY_FLOWER: {
    energyBonus: (_, __, n) => Number(n % 3 === 2),
    turnStart: (fight, me, n) => setAmount(fight, me, 'HAPPY_FLOWER', (n + 1) % 3),
  },
  SPIKED_GAUNTLETS: { energyBonus: () => 1, costBonus: (_, __, ___, card) => Number(powers(card)) },
  VELVET_CHOKER: { ...countsPlays('VELVET_CHOKER'), energyBonus: () => 1, forbids: (_, __, n) => n >= 6 },
  BRILLIANT_SCARF: { ...countsPlays('BRILLIANT_SCARF'), freesStars: true, frees: (_, __, n) => n === 4 },
  BOUND_PHYLACTERY: sized(1, (size) => ({ turnStart: (fight) => summon(fight, size) })),
  PHYLACTERY_UNBOUND: { turnStart: (fight) => summon(fight, 2) },
  CAPTAINS_WHEEL: sized(18, (size) => ({ turnStart: onTurn(3, blocks(size)) }), 3),
  HORN_CLEAT: sized(14, (size) => ({ turnStart: onTurn(2, blocks(size)) }), 2),
  SAI: sized(7, (size) => ({ turnStart: blocks(size) })),
  MERCURY_HOURGLASS: sized(3, (size) => ({ turnStart: blasts(size) })),
  MR_STRUGGLES: { turnStart: (fight) => damageAll(fight, fight.turn) },
  HISTORY_COURSE: { reach: 'doubted', turnStart: unforeseeable('HISTORY_COURSE', 'hidden') },
  STURDY_CLAMP: sized(10, (size) => ({ keepsBlock: () => size })),
  BRIMSTONE: {
    turnStart(fight, me) {
      addStrength(fight, me, 2);
      for (const foe of fight.enemies) addStrength(fight, foe, 1);
    },
  },
  TOASTY_MITTENS: {
    turnStart(fight, me) {
      exhaustTop(fight, 1);
      addStrength(fight, me, 1);
    },
  },
  EMOTION_CHIP: {
    roundEnd: (fight, me) => setAmount(fight, me, 'EMOTION_CHIP', fight.tally.wounds),
    turnStart(fight, _, wounds) {
      if (wounds > 0) fight.orbs.forEach((__, index) => triggerPassive(fight, index));
    },
  },

  ORICHALCUM: sized(6, (size) => blockIfNone(size)),
  FAKE_ORICHALCUM: sized(3, (size) => blockIfNone(size)),
  CLOAK_CLASP: { turnEnding: (fight, me) => gainBlock(fight, me, fight.hand.length) },
  LUNAR_PASTRY: { turnEnd: (fight) => gainStars(fight, 1) },
  STONE_CALENDAR: sized(52, (size) => ({ turnEnding: onTurn(7, blasts(size)) }), 7),
  SCREAMING_FLAGON: sized(20, (size) => ({
    turnEnding: (fight) => fight.hand.length === 0 && damageAll(fight, size),
  })),
  PARRYING_SHIELD: sized(
    6,
    (size) => ({ turnEnd: (fight, me) => me.block >= 10 && damageRandom(fight, size, 'PARRYING_SHIELD') }),
    10,
  ),
  DIAMOND_DIADEM: worded(/half|减半|一半/, {
    ...countsPlays('DIAMOND_DIADEM'),
    turnEnding: (fight, me, n) => n <= 2 && setAmount(fight, me, 'DIAMOND_DIADEM_POWER', 1),
  }),
  PAELS_EYE: {
    reach: 'doubted',
    turnEnding: (fight) => fight.tally.cards === 0 && doubt(fight, 'hidden', { id: 'PAELS_EYE' }),
  },
  RIPPLE_BASIN: sized(4, (size) => ({
    turnEnding(fight, me) {
      if (fight.tally.attacks > 0) return;
      needsPlayCount(fight, 'RIPPLE_BASIN');
      if (
        fight.tally.cards === 0 &&
        fight.setting.untold !== 'nothing' &&
        fight.energy < fight.setting.maxEnergy
      )
        return;
      gainBlock(fight, me, size);
    },
  })),

  KUNAI: everyThirdInTurn('KUNAI', 'attacks', grants('DEXTERITY', 1)),
  SHURIKEN: everyThirdInTurn('SHURIKEN', 'attacks', grants('STRENGTH', 1)),
  ORNAMENTAL_FAN: sized(4, (size) => everyThirdInTurn('ORNAMENTAL_FAN', 'attacks', blocks(size)), 3),
  KUSARIGAMA: sized(
    6,
    (size) => everyThirdInTurn('KUSARIGAMA', 'attacks', (fight) => damageRandom(fight, size, 'KUSARIGAMA')),
    3,
  ),
  LETTER_OPENER: sized(5, (size) => everyThirdInTurn('LETTER_OPENER', 'skills', blasts(size)), 3),
  NUNCHAKU: everyNth('NUNCHAKU', 10, attacks, energises),
  TUNING_FORK: sized(
    7,
    (size) => ({ ...everyNth('TUNING_FORK', 10, skills, blocks(size)), uncounted: () => unknownCount }),
    10,
  ),
  IRON_CLUB: everyNth('IRON_CLUB', 4, anyCard, drawsOne),
  PEN_NIB: {
    helpsOsty: true,
    uncounted: () => unknownCount,
    dealScale: (_, __, n) => (n === 9 ? 2 : 1),
    // Without the counter, cards show whether the next attack is doubled, but not the one after it.
    ...onPlay(attacks, (fight, me, n) => {
      if (n === unknownCount && has(me, 'SPENT_MARK')) doubt(fight, 'hidden', { id: 'PEN_NIB' });
      if (n === unknownCount) setAmount(fight, me, 'SPENT_MARK', 1);
      else setAmount(fight, me, 'PEN_NIB', (n + 1) % 10);
    }),
  },
  DAUGHTER_OF_THE_WIND: sized(1, (size) => onPlay(attacks, blocks(size))),
  GAME_PIECE: onPlay(powers, drawsOne),
  LOST_WISP: sized(8, (size) => onPlay(powers, blasts(size))),
  PERMAFROST: sized(7, (size) => onPlay(powers, once('PERMAFROST', blocks(size)))),
  MUMMIFIED_HAND: { ...shown, ...onPlay(powers, replan) },
  MUSIC_BOX: { ...shown, ...onPlay(attacks, (fight) => mayFire(fight, 'created', { id: 'MUSIC_BOX' })) },
  BURNING_STICKS: { ...shown, exhausted: (fight) => mayFire(fight, 'created', { id: 'BURNING_STICKS' }) },
  HELICAL_DART: onPlay(({ id }) => id === 'SHIV', grants('HELICAL_DART', 1)),
  INTIMIDATING_HELMET: sized(
    4,
    (size) => ({ beforePlay: (fight, me, _, play) => play.energy >= 2 && gainBlock(fight, me, size) }),
    2,
  ),
  IVORY_TILE: onPlay((_, play) => play.energy >= 3, energises),
  BONE_FLUTE: sized(2, (size) =>
    onPlay((card, play) => play.hits > 0 && card.effects.some(({ op }) => op === 'ostyAttack'), blocks(size)),
  ),
  UNCEASING_TOP: { cardDone: (fight) => fight.hand.length === 0 && drawCards(fight, 1) },
  THROWING_AXE: {
    replays(fight) {
      if (fight.turn > 1 || fight.tally.cards > 0) return 0;
      needsPlayCount(fight, 'THROWING_AXE');
      return 1;
    },
  },
  BELT_BUCKLE: { usedPotion: (fight, me) => fight.potions.length === 0 && grants('DEXTERITY', 2)(fight, me) },
  RAINBOW_RING: { ...shown, ...onPlay(anyCard, (fight) => fight.tally.powers > 0 && replan(fight)) },
  RUINED_HELMET: {
    ...shown,
    ...onPlay(({ effects }) => effects.some(({ id }) => id === 'STRENGTH_POWER'), replan),
  },
  UNSETTLING_LAMP: { ...shown, applied: replan },
  REPTILE_TRINKET: sized(3, (size) => ({ usedPotion: grants('REPTILE_TRINKET', size) })),

  STRIKE_DUMMY: sized(3, (size) => bonusFor(isStrike, size)),
  FAKE_STRIKE_DUMMY: bonusFor(isStrike, 1),
  MINIATURE_CANNON: sized(3, (size) => bonusFor((card) => card.upgraded, size)),
  VITRUVIAN_MINION: {
    dealScale: (_, __, ___, { card }) => (isMinionCard(card) ? 2 : 1),
    blockScale: (_, __, ___, card) => (isMinionCard(card) ? 2 : 1),
  },
  VAMBRACE: doublesBlockOnce('VAMBRACE'),
  PAELS_LEGION: doublesBlockOnce('PAELS_LEGION'),
  UNDYING_SIGIL: {
    takeScale: (_, __, ___, { source }) => (source && source.hp <= amountOf(source, 'DOOM_POWER') ? 0.5 : 1),
  },
  HAND_DRILL: {
    dealt(fight, _, __, { target, blocked }) {
      if (target && blocked > 0 && target.block === 0) applyPower(fight, target, 'VULNERABLE_POWER', 2);
    },
  },
  SNECKO_SKULL: {
    applied: (fight, _, __, { id, target }) => id === 'POISON_POWER' && addAmount(fight, target, id, 1),
  },

  TUNGSTEN_ROD: sized(1, (size) => ({ loss: (_, __, ___, loss) => loss - size })),
  BEATING_REMNANT: sized(20, (size) => ({
    loss: (_, me, __, loss) => Math.max(0, Math.min(loss, size - me.lost)),
  })),
  LIZARD_TAIL: { reach: 'doubted', died: unforeseeable('LIZARD_TAIL', 'hidden') },
  SELF_FORMING_CLAY: {
    damaged: (fight, me, _, hit) => hit.lost > 0 && addAmount(fight, me, 'SELF_FORMING_CLAY_POWER', 3),
  },
  CENTENNIAL_PUZZLE: {
    damaged(fight, me, spent, hit) {
      if (hit.lost === 0 || spent) return;
      setAmount(fight, me, 'CENTENNIAL_PUZZLE', 1);
      if (fight.setting.dealer) drawCards(fight, 3);
      else if (fight.playersTurn) replan(fight);
    },
  },
  DEMON_TONGUE: {
    damaged(fight, me, _, hit) {
      if (hit.lost === 0 || !fight.playersTurn || fight.tally.wounds > 1) return;
      if (fight.setting.untold !== 'nothing') doubt(fight, 'hidden', { id: 'DEMON_TONGUE' });
      heal(me, hit.lost);
    },
  },
  RED_SKULL: {
    damaged: (fight, me, _, hit) =>
      me.hp <= me.maxHp / 2 && me.hp + hit.lost > me.maxHp / 2 && addStrength(fight, me, 3),
  },
  // In later games it also strengthens Lightning.
  INFUSED_CORE: {
    restated: (text) =>
      /damage|伤害/.test(text)
        ? { channelled: (fight) => strengthenLightning(fight, numbersIn(text)[1] ?? 1) }
        : shown,
  },
  GREMLIN_HORN: {
    enemyDied(fight, me) {
      energises(fight, me);
      drawsOne(fight, me);
    },
  },

  CHARONS_ASHES: sized(3, (size) => ({ exhausted: blasts(size) })),
  FORGOTTEN_SOUL: sized(1, (size) => ({ exhausted: (fight) => damageRandom(fight, size, 'FORGOTTEN_SOUL') })),
  JOSS_PAPER: {
    exhausted(fight, me, n) {
      setAmount(fight, me, 'JOSS_PAPER', (n + 1) % 5);
      if (n % 5 === 4) drawsOne(fight, me);
    },
  },
  TINGSHA: sized(3, (size) => ({ discarded: (fight) => damageRandom(fight, size, 'TINGSHA') })),
  TOUGH_BANDAGES: sized(3, (size) => ({ discarded: blocks(size) })),
  REGALITE: sized(2, (size) => ({ created: blocks(size) })),
  THE_ABACUS: sized(6, (size) => ({ shuffled: blocks(size) })),
  GALACTIC_DUST: {
    uncounted: () => unknownCount,
    starsChanged(fight, me, n, change) {
      if (change > 0) return;
      if (n === unknownCount) return doubt(fight, 'hidden', { id: 'GALACTIC_DUST' });
      const spent = n - change;
      setAmount(fight, me, 'GALACTIC_DUST', spent % 10);
      gainBlock(fight, me, spent - (spent % 10));
    },
  },
  MINI_REGENT: {
    starsChanged(fight, me, spent, change) {
      if (change > 0 || spent) return;
      setAmount(fight, me, 'MINI_REGENT', 1);
      if (fight.setting.untold !== 'nothing') doubt(fight, 'hidden', { id: 'MINI_REGENT' });
      addStrength(fight, me, 1);
    },
    roundEnd: (fight, me) => setAmount(fight, me, 'MINI_REGENT', 0),
  },
  METRONOME: sized(
    30,
    (size) => ({
      uncounted: () => unknownCount,
      channelled(fight, me, n) {
        if (n === unknownCount) return doubt(fight, 'hidden', { id: 'METRONOME' });
        setAmount(fight, me, 'METRONOME', n + 1);
        if (n === 6) damageAll(fight, size);
      },
    }),
    7,
  ),
};
