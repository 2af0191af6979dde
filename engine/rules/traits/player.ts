import { damage, damageAll, damageRandom, gainBlock, loseHp } from '../damage';
import { canBeHit, doubt, randomFoe, type Fight } from '../fight';
import { channel, evoke, orbKinds, triggerPassive } from '../orbs';
import { createCard, drawCards, exhaustCard, takeTop, unseenCard } from '../piles';
import { chooseFromHand } from '../resolve';
import { forge, gainStars, summon } from '../resources';
import type { Behaviour, Behaviours } from '../rule';
import { addAmount, applyPower, has, remove } from '../traits';
import { addStrength, idle, nextTurn, passive, shown, unforeseeable } from './helpers';

export function applyToAll(fight: Fight, id: string, amount: number): void {
  for (const foe of fight.enemies) if (canBeHit(foe)) applyPower(fight, foe, id, amount);
}

export function exhaustTop(fight: Fight, count: number): void {
  for (const card of takeTop(fight, count)) exhaustCard(fight, card);
}

const moreCards: Behaviour = { drawBonus: (_, __, n) => n };
const moreEnergy: Behaviour = { energyBonus: (_, __, n) => n };

function makes(id?: string): Behaviour {
  return {
    turnStart: (fight, _, n) =>
      createCard(fight, id ? fight.setting.token(id, false) : unseenCard, 'hand', n),
  };
}

/** Counts down as each turn starts. */
function forTurns(id: string, behaviour: Behaviour): Behaviour {
  return {
    ...behaviour,
    turnStart(fight, me, n) {
      behaviour.turnStart?.(fight, me, n, undefined);
      addAmount(fight, me, `${id}_POWER`, -1);
    },
  };
}

/** The player's powers that act as a turn starts or ends. */
const turnPowers: Behaviours = {
  ...passive(
    'AGGRESSION ENTROPY FOREGONE_CONCLUSION NIGHTMARE PALE_BLUE_DOT STRATAGEM WELL_LAID_PLANS',
    shown,
  ),
  ...passive('FORBIDDEN_GRIMOIRE IMPROVEMENT ROYALTIES THE_HUNT', idle),
  ...passive('CALL_OF_THE_VOID CREATIVE_AI HELLO_WORLD SPECTRUM_SHIFT', makes()),
  ...passive('FRIENDSHIP PYRE', moreEnergy),
  INFINITE_BLADES: makes('SHIV'),
  SENTRY_MODE: makes(),
  MACHINE_LEARNING: moreCards,
  DEMESNE: { ...moreCards, ...moreEnergy },
  TOOLS_OF_THE_TRADE: { ...moreCards, turnStart: (fight, _, n) => chooseFromHand(fight, 'discard', n) },
  TYRANNY: { ...moreCards, turnStart: (fight, _, n) => chooseFromHand(fight, 'exhaust', n) },
  RETAIN_HAND: { fades: 'oneATurn' },
  BLUR: forTurns('BLUR', { keepsBlock: () => Infinity }),
  CLARITY: forTurns('CLARITY', { drawBonus: () => 1 }),
  RADIANCE: forTurns('RADIANCE', { energyBonus: () => 1 }),
  LIGHTNING_ROD: forTurns('LIGHTNING_ROD', { turnStart: (fight) => channel(fight, 'LIGHTNING_ORB') }),
  TORIC_TOUGHNESS: forTurns('TORIC_TOUGHNESS', { turnStart: (fight, me) => gainBlock(fight, me, 5) }),
  BLOCK_NEXT_TURN: nextTurn('BLOCK_NEXT_TURN', { turnStart: gainBlock }),
  SELF_FORMING_CLAY: nextTurn('SELF_FORMING_CLAY', { turnStart: gainBlock }),
  DRAW_CARDS_NEXT_TURN: nextTurn('DRAW_CARDS_NEXT_TURN', moreCards),
  ENERGY_NEXT_TURN: nextTurn('ENERGY_NEXT_TURN', moreEnergy),
  STAR_NEXT_TURN: nextTurn('STAR_NEXT_TURN', { turnStart: (fight, _, n) => gainStars(fight, n) }),
  SUMMON_NEXT_TURN: nextTurn('SUMMON_NEXT_TURN', { turnStart: (fight, _, n) => summon(fight, n) }),
  SHADOW_STEP: nextTurn('SHADOW_STEP', {
    turnStart: (fight, me, n) => addAmount(fight, me, 'DOUBLE_DAMAGE_POWER', n),
  }),
  DEMON_FORM: { turnStart: addStrength },
  PREP_TIME: { turnStart: (fight, me, n) => addAmount(fight, me, 'VIGOR_POWER', n) },
  NOXIOUS_FUMES: { turnStart: (fight, _, n) => applyToAll(fight, 'POISON_POWER', n) },
  FURNACE: { turnStart: (fight, _, n) => forge(fight, n) },
  GENESIS: { turnStart: (fight, _, n) => gainStars(fight, n) },
  DRUM_OF_BATTLE: { turnStart: (fight, _, n) => exhaustTop(fight, n) },
  COOLANT: { turnStart: (fight, me, n) => gainBlock(fight, me, n * orbKinds(fight)) },
  SPINNER: { turnStart: (fight, _, n) => channel(fight, 'GLASS_ORB', n) },
  MAYHEM: { reach: 'doubted', turnStart: unforeseeable('MAYHEM_POWER') },
  LOOP: {
    turnStart(fight, _, n) {
      for (let left = n; left > 0; left--) triggerPassive(fight, 0);
    },
  },
  COUNTDOWN: {
    turnStart(fight, _, n) {
      const foe = randomFoe(fight, { id: 'COUNTDOWN_POWER' });
      if (foe) applyPower(fight, foe, 'DOOM_POWER', n);
    },
  },
  ROLLING_BOULDER: {
    turnStart(fight, me, n) {
      damageAll(fight, n);
      addAmount(fight, me, 'ROLLING_BOULDER_POWER', 5);
    },
  },
  // These two cost 1 HP for each copy played, which only the size of the amount tells.
  CRIMSON_MANTLE: {
    turnStart(fight, me, n) {
      loseHp(fight, me, Math.ceil(n / 10));
      gainBlock(fight, me, n);
    },
  },
  INFERNO: {
    turnStart: (fight, me, n) => loseHp(fight, me, Math.ceil(n / 9)),
    damaged(fight, _, n, hit) {
      if (hit.lost > 0 && fight.playersTurn) damageAll(fight, n);
    },
  },
  CONSUMING_SHADOW: {
    turnEnd(fight, _, n) {
      for (let left = n; left > 0; left--) evoke(fight, 1, fight.orbs.length - 1);
    },
  },
  HAILSTORM: {
    turnEnding(fight, _, n) {
      if (fight.orbs.some(({ id }) => id === 'FROST_ORB')) damageAll(fight, n);
    },
  },
  STAMPEDE: {
    reach: 'doubted',
    turnEnding(fight) {
      if (fight.hand.some((card) => card.type === 'attack' || card === unseenCard)) {
        doubt(fight, 'random', { id: 'STAMPEDE_POWER' });
      }
    },
  },
  THE_BOMB: {
    reach: 'doubted',
    fades: 'oneATurn',
    turnEnding(fight, _, n) {
      if (n > 1) return;
      doubt(fight, 'hidden', { id: 'THE_BOMB_POWER' });
      damageAll(fight, 40);
    },
  },
};

/** The player's powers that answer damage, Block, cards that move, and debuffs. */
const triggerPowers: Behaviours = {
  ...passive('ACCELERANT DIE_FOR_YOU FOCUS'),
  ...passive('AUTOMATION BEACON_OF_HOPE HAMMER_TIME ITERATION ORBIT PAGESTORM', shown),
  COLOSSUS: {
    fades: 'oneARound',
    takeScale: (_, __, ___, { source }) => (source && has(source, 'VULNERABLE_POWER') ? 0.5 : 1),
  },
  DIAMOND_DIADEM: { fades: 'roundEnd', takeScale: () => 0.5 },
  COVERED: { fades: 'roundEnd', takeScale: () => 0 },
  INTERCEPT: { fades: 'roundEnd', takeScale: () => 2 },
  GUARDED: { takeScale: () => 0.5 },
  TANK: { takeScale: () => 2 },
  SNEAKY: { reach: 'doubted', turnEnd: unforeseeable('SNEAKY_POWER', 'hidden') },
  FLAME_BARRIER: {
    fades: 'roundEnd',
    damaged(fight, _, n, hit) {
      if (hit.attack) damage(fight, hit.source, n);
    },
  },
  REFLECT: {
    fades: 'oneARound',
    damaged(fight, _, __, hit) {
      if (hit.attack && hit.blocked > 0) damage(fight, hit.source, hit.blocked);
    },
  },
  RUPTURE: {
    damaged(fight, me, n, hit) {
      if (hit.lost > 0 && fight.playersTurn)
        addAmount(fight, me, fight.resolving ? 'RUPTURED_MARK' : 'STRENGTH_POWER', n);
    },
  },
  ENVENOM: {
    dealt(fight, _, n, hit) {
      if (hit.target && hit.lost > 0) applyPower(fight, hit.target, 'POISON_POWER', n);
    },
  },
  REAPER_FORM: {
    dealt(fight, _, n, hit) {
      if (hit.target) applyPower(fight, hit.target, 'DOOM_POWER', n * (hit.lost + hit.blocked));
    },
  },
  MONARCHS_GAZE: {
    dealt(fight, _, n, hit) {
      if (hit.target) applyPower(fight, hit.target, 'MONARCHS_GAZE_STRENGTH_DOWN_POWER', n);
    },
  },
  NECRO_MASTERY: {
    ostyLost(fight, _, n, lost) {
      for (const foe of fight.enemies) if (canBeHit(foe)) loseHp(fight, foe, n * lost);
    },
  },
  JUGGERNAUT: { gainedBlock: (fight, _, n) => damageRandom(fight, n, 'JUGGERNAUT_POWER') },
  THUNDER: { evokedLightning: (fight, _, n, foe) => damage(fight, foe, n) },
  FEEL_NO_PAIN: { exhausted: (fight, me, n) => gainBlock(fight, me, n) },
  DARK_EMBRACE: { exhausted: (fight, _, n) => drawCards(fight, n) },
  ARSENAL: { created: (fight, me, n) => addStrength(fight, me, n) },
  PILLAR_OF_CREATION: { created: (fight, me, n) => gainBlock(fight, me, n) },
  SMOKESTACK: {
    created(fight, _, n, card) {
      if (card.type === 'status') damageAll(fight, n);
    },
  },
  TRASH_TO_TREASURE: {
    created(fight, _, n, card) {
      if (card.type === 'status') channel(fight, undefined, n);
    },
  },
  CORROSIVE_WAVE: { fades: 'turnEnd', drew: (fight, _, n) => applyToAll(fight, 'POISON_POWER', n) },
  SPEEDSTER: { drew: (fight, _, n) => damageAll(fight, n) },
  HELLRAISER: {
    reach: 'doubted',
    drew: unforeseeable('HELLRAISER_POWER'),
    turnStart: unforeseeable('HELLRAISER_POWER'),
  },
  BLACK_HOLE: { starsChanged: (fight, _, n) => damageAll(fight, n) },
  CHILD_OF_THE_STARS: { starsChanged: (fight, me, n, change) => gainBlock(fight, me, -n * change) },
  VICIOUS: {
    applied(fight, _, n, { id }) {
      if (id === 'VULNERABLE_POWER') drawCards(fight, n);
    },
  },
  SHROUD: {
    applied(fight, me, n, { id }) {
      if (id === 'DOOM_POWER') gainBlock(fight, me, n);
    },
  },
  SLEIGHT_OF_FLESH: {
    applied(fight, _, n, { id, target, amount }) {
      if (amount < 0 || fight.setting.rule(id).debuff) damage(fight, target, n);
    },
  },
  OUTBREAK: {
    reach: 'doubted',
    applied(fight, _, __, { id }) {
      if (id === 'POISON_POWER') doubt(fight, 'hidden', { id: 'OUTBREAK_POWER' });
    },
  },
};

export const playerPowers: Behaviours = { ...turnPowers, ...triggerPowers };

export const playerMarks: Behaviours = {
  RUPTURED: {
    cardDone(fight, me, n) {
      addStrength(fight, me, n);
      remove(me, 'RUPTURED_MARK');
    },
  },
};
