import { isStrike } from '../cards/hand';
import { damageAll, damageRandom, gainBlock, heal } from '../damage';
import { doubt, replan } from '../fight';
import { triggerPassive, channel } from '../orbs';
import { createCard, drawCards } from '../piles';
import { gainMaxHp, gainStars, summon } from '../resources';
import type { Behaviours } from '../rule';
import { addAmount, amountOf, applyPower, has, setAmount } from '../traits';
import { addStrength, needsPlayCount, passive, unforeseeable } from './helpers';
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
  onTurn,
  once,
  openingDraw,
  powers,
  skills,
  unknownCount,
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

  BURNING_BLOOD: { victory: (_, me) => heal(me, 6) },
  BLACK_BLOOD: { victory: (_, me) => heal(me, 12) },
  CHOSEN_CHEESE: { victory: (fight) => gainMaxHp(fight, 1) },
  MEAT_ON_THE_BONE: { early: true, victory: (_, me) => heal(me, me.hp <= me.maxHp / 2 ? 12 : 0) },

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
  BRILLIANT_SCARF: { ...countsPlays('BRILLIANT_SCARF'), frees: (_, __, n) => n === 4 },
  BOUND_PHYLACTERY: { turnStart: (fight) => summon(fight, 1) },
  PHYLACTERY_UNBOUND: { turnStart: (fight) => summon(fight, 2) },
  CAPTAINS_WHEEL: { turnStart: onTurn(3, blocks(18)) },
  HORN_CLEAT: { turnStart: onTurn(2, blocks(14)) },
  SAI: { turnStart: blocks(7) },
  MERCURY_HOURGLASS: { turnStart: blasts(3) },
  MR_STRUGGLES: { turnStart: (fight) => damageAll(fight, fight.turn) },
  HISTORY_COURSE: { turnStart: unforeseeable('HISTORY_COURSE', 'hidden') },
  STURDY_CLAMP: { keepsBlock: () => 10 },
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

  ORICHALCUM: blockIfNone(6),
  FAKE_ORICHALCUM: blockIfNone(3),
  CLOAK_CLASP: { turnEnding: (fight, me) => gainBlock(fight, me, fight.hand.length) },
  LUNAR_PASTRY: { turnEnd: (fight) => gainStars(fight, 1) },
  STONE_CALENDAR: { turnEnding: onTurn(7, blasts(52)) },
  SCREAMING_FLAGON: { turnEnding: (fight) => fight.hand.length === 0 && damageAll(fight, 20) },
  PARRYING_SHIELD: { turnEnd: (fight, me) => me.block >= 10 && damageRandom(fight, 6, 'PARRYING_SHIELD') },
  DIAMOND_DIADEM: {
    ...countsPlays('DIAMOND_DIADEM'),
    turnEnding: (fight, me, n) => n <= 2 && setAmount(fight, me, 'DIAMOND_DIADEM_POWER', 1),
  },
  PAELS_EYE: {
    turnEnding: (fight) => fight.tally.cards === 0 && doubt(fight, 'hidden', { id: 'PAELS_EYE' }),
  },
  RIPPLE_BASIN: {
    turnEnding(fight, me) {
      if (fight.tally.attacks > 0) return;
      needsPlayCount(fight, 'RIPPLE_BASIN');
      if (fight.setting.untold === 'eventsAndPlays' && fight.energy < fight.setting.maxEnergy) return;
      gainBlock(fight, me, 4);
    },
  },

  KUNAI: everyThirdInTurn('KUNAI', 'attacks', grants('DEXTERITY', 1)),
  SHURIKEN: everyThirdInTurn('SHURIKEN', 'attacks', grants('STRENGTH', 1)),
  ORNAMENTAL_FAN: everyThirdInTurn('ORNAMENTAL_FAN', 'attacks', blocks(4)),
  KUSARIGAMA: everyThirdInTurn('KUSARIGAMA', 'attacks', (fight) => damageRandom(fight, 6, 'KUSARIGAMA')),
  LETTER_OPENER: everyThirdInTurn('LETTER_OPENER', 'skills', blasts(5)),
  NUNCHAKU: everyNth('NUNCHAKU', 10, attacks, energises),
  TUNING_FORK: { ...everyNth('TUNING_FORK', 10, skills, blocks(7)), uncounted: () => unknownCount },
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
  DAUGHTER_OF_THE_WIND: onPlay(attacks, blocks(1)),
  GAME_PIECE: onPlay(powers, drawsOne),
  LOST_WISP: onPlay(powers, blasts(8)),
  PERMAFROST: onPlay(powers, once('PERMAFROST', blocks(7))),
  MUMMIFIED_HAND: onPlay(powers, replan),
  HELICAL_DART: onPlay(({ id }) => id === 'SHIV', grants('HELICAL_DART', 1)),
  INTIMIDATING_HELMET: { beforePlay: (fight, me, _, play) => play.energy >= 2 && gainBlock(fight, me, 4) },
  IVORY_TILE: onPlay((_, play) => play.energy >= 3, energises),
  BONE_FLUTE: onPlay(
    (card, play) => play.hits > 0 && card.effects.some(({ op }) => op === 'ostyAttack'),
    blocks(2),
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
  RAINBOW_RING: onPlay(anyCard, (fight) => fight.tally.powers > 0 && replan(fight)),
  RUINED_HELMET: onPlay(({ effects }) => effects.some(({ id }) => id === 'STRENGTH_POWER'), replan),
  UNSETTLING_LAMP: { applied: replan },
  REPTILE_TRINKET: { usedPotion: grants('REPTILE_TRINKET', 3) },

  STRIKE_DUMMY: bonusFor(isStrike, 3),
  FAKE_STRIKE_DUMMY: bonusFor(isStrike, 1),
  MINIATURE_CANNON: bonusFor((card) => card.upgraded, 3),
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

  TUNGSTEN_ROD: { loss: (_, __, ___, loss) => loss - 1 },
  BEATING_REMNANT: { loss: (_, me, __, loss) => Math.max(0, Math.min(loss, 20 - me.lost)) },
  LIZARD_TAIL: { died: unforeseeable('LIZARD_TAIL', 'hidden') },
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
  GREMLIN_HORN: {
    enemyDied(fight, me) {
      energises(fight, me);
      drawsOne(fight, me);
    },
  },

  CHARONS_ASHES: { exhausted: blasts(3) },
  FORGOTTEN_SOUL: { exhausted: (fight) => damageRandom(fight, 1, 'FORGOTTEN_SOUL') },
  JOSS_PAPER: {
    exhausted(fight, me, n) {
      setAmount(fight, me, 'JOSS_PAPER', (n + 1) % 5);
      if (n % 5 === 4) drawsOne(fight, me);
    },
  },
  TINGSHA: { discarded: (fight) => damageRandom(fight, 3, 'TINGSHA') },
  TOUGH_BANDAGES: { discarded: blocks(3) },
  REGALITE: { created: blocks(2) },
  THE_ABACUS: { shuffled: blocks(6) },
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
  METRONOME: {
    uncounted: () => unknownCount,
    channelled(fight, me, n) {
      if (n === unknownCount) return doubt(fight, 'hidden', { id: 'METRONOME' });
      setAmount(fight, me, 'METRONOME', n + 1);
      if (n === 6) damageAll(fight, 30);
    },
  },
};
