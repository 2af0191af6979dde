import type { CardType } from '#shared/snapshot';
import { damageAll, damageRandom, gainBlock, loseHp } from '../damage';
import type { Play } from '../effect';
import { doubt, randomFoe, replan, type Fight, type FightCard, type Fighter } from '../fight';
import { channel } from '../orbs';
import { createCard, unseenCard } from '../piles';
import { gainEnergy, gainStars, summon } from '../resources';
import type { Behaviour, Behaviours } from '../rule';
import { addAmount, amountOf, applyPower, has, setAmount } from '../traits';
import { needsPlayCount, passive, shown } from './helpers';

type Act = (fight: Fight, me: Fighter, n: number) => void;

/** Acts after each card that passes the test. */
export function onPlay(test: (card: FightCard, play: Play) => boolean, act: Act): Behaviour {
  return {
    afterPlay(fight, me, n, play) {
      if (play.card && test(play.card, play)) act(fight, me, n);
    },
  };
}

export const ofType =
  (type: CardType) =>
  (card: FightCard): boolean =>
    card.type === type;
export const anyCard = (): boolean => true;
const named =
  (id: string) =>
  (card: FightCard): boolean =>
    card.id === id;
const isEthereal = (card: FightCard): boolean => card.keywords.includes('ethereal');

function useUp(id: string): Act {
  return (fight, me) => addAmount(fight, me, `${id}_POWER`, -1);
}

function nextIsFree(id: string, test: (card: FightCard) => boolean): Behaviour {
  return { frees: (_, __, ___, card) => test(card), ...onPlay(test, useUp(id)) };
}

function nextIsDoubled(id: string, test: (card: FightCard) => boolean, fades?: 'turnEnd'): Behaviour {
  return {
    fades,
    replays(fight, me, n, card) {
      if (!test(card)) return 0;
      useUp(id)(fight, me, n);
      return 1;
    },
  };
}

/** The player's powers that change or answer the playing of a card. */
export const playPowers: Behaviours = {
  ...passive('CRUELTY FAN_OF_KNIVES SEEKING_EDGE'),
  ...passive('MASTER_PLANNER NOSTALGIA SWORD_SAGE', shown),
  REBOUND: { ...shown, fades: 'turnEnd' },
  ACCURACY: { dealBonus: (_, __, n, hit) => (hit.card?.id === 'SHIV' ? n : 0) },
  PHANTOM_BLADES: {
    dealBonus: (fight, _, n, hit) => (hit.card?.id === 'SHIV' && fight.tally.shivs === 0 ? n : 0),
  },
  CALCIFY: { helpsOsty: true, dealBonus: (fight, _, n, hit) => (hit.source === fight.osty ? n : 0) },
  DOUBLE_DAMAGE: { helpsOsty: true, fades: 'oneATurn', dealScale: () => 2 },
  GIGANTIFICATION: {
    helpsOsty: true,
    dealScale: () => 3,
    ...onPlay(ofType('attack'), useUp('GIGANTIFICATION')),
  },
  LETHALITY: { helpsOsty: true, dealScale: (fight, _, n) => (fight.tally.attacks === 0 ? 1 + n / 100 : 1) },
  TRACKING: {
    helpsOsty: true,
    // A factor in some versions of the game, and a percentage in others.
    dealScale: (_, __, n, { target }) =>
      target && has(target, 'WEAK_POWER') ? (n < 10 ? n : 1 + n / 100) : 1,
  },
  FASTEN: { blockBonus: (_, __, n, card) => (card.id.includes('DEFEND') ? n : 0) },
  SHADOWMELD: { fades: 'turnEnd' },
  UNMOVABLE: { blockScale: (fight, _, n) => (fight.tally.cardBlocks < n ? 2 : 1) },
  CORRUPTION: { frees: (_, __, ___, card) => card.type === 'skill' },
  CURIOUS: { costBonus: (_, __, n, card) => (card.type === 'power' ? -n : 0) },
  VOID_FORM: { freesStars: true, frees: (fight, _, n) => fight.tally.cards - fight.tally.replays < n },
  FREE_ATTACK: nextIsFree('FREE_ATTACK', ofType('attack')),
  FREE_SKILL: nextIsFree('FREE_SKILL', ofType('skill')),
  FREE_POWER: nextIsFree('FREE_POWER', ofType('power')),
  VEILPIERCER: nextIsFree('VEILPIERCER', isEthereal),
  BURST: nextIsDoubled('BURST', ofType('skill'), 'turnEnd'),
  ONE_TWO_PUNCH: nextIsDoubled('ONE_TWO_PUNCH', ofType('attack'), 'turnEnd'),
  DUPLICATION: nextIsDoubled('DUPLICATION', anyCard, 'turnEnd'),
  SIGNAL_BOOST: nextIsDoubled('SIGNAL_BOOST', ofType('power')),
  ECHO_FORM: {
    replays(fight, _, n) {
      needsPlayCount(fight, 'ECHO_FORM_POWER');
      return Number(fight.tally.cards - fight.tally.replays < n);
    },
  },
  AFTERIMAGE: onPlay(anyCard, gainBlock),
  RAGE: { fades: 'turnEnd', ...onPlay(ofType('attack'), gainBlock) },
  DANSE_MACABRE: {
    afterPlay(fight, me, n, { card, energy }) {
      if (energy < 2) return;
      // Its text doesn't say whether X counts as what was paid.
      if (card?.cost === 'X') doubt(fight, 'hidden', { id: 'DANSE_MACABRE_POWER' });
      gainBlock(fight, me, n);
    },
  },
  SPIRIT_OF_ASH: onPlay(isEthereal, gainBlock),
  // In later games the blade states this Block itself.
  PARRY: onPlay(
    ({ id, effects }) => id === 'SOVEREIGN_BLADE' && !effects.some(({ op }) => op === 'block'),
    gainBlock,
  ),
  DEVOUR_LIFE: onPlay(named('SOUL'), (fight, _, n) => summon(fight, n)),
  HAUNT: onPlay(named('SOUL'), (fight, _, n) => loseHp(fight, randomFoe(fight, { id: 'HAUNT_POWER' }), n)),
  SERPENT_FORM: onPlay(anyCard, (fight, _, n) => damageRandom(fight, n, 'SERPENT_FORM_POWER')),
  GRAVITY: { fades: 'turnEnd', ...onPlay(anyCard, (fight, _, n) => damageAll(fight, n)) },
  THE_SEALED_THRONE: onPlay(anyCard, (fight, _, n) => gainStars(fight, n)),
  SUBROUTINE: onPlay(ofType('power'), (fight, _, n) => gainEnergy(fight, n)),
  STORM: onPlay(ofType('power'), (fight, _, n) => channel(fight, 'LIGHTNING_ORB', n)),
  CALAMITY: onPlay(ofType('attack'), (fight, _, n) => createCard(fight, unseenCard, 'hand', n)),
  MONOLOGUE: {
    fades: 'turnEnd',
    reads: (_, __, power) => (power.amount === power.shown ? 1 : (power.amount ?? 1)),
    ...onPlay(anyCard, (fight, me, n) => applyPower(fight, me, 'TEMPORARY_STRENGTH_POWER', n)),
  },
  FERAL: { ...shown, ...onPlay((card, play) => card.type === 'attack' && play.energy === 0, replan) },
  JUGGLING: {
    afterPlay(fight, _, n, { card }) {
      if (card?.type === 'attack' && fight.tally.attacks === 3) createCard(fight, card, 'hand', n);
    },
  },
  // Its count starts as it is played, so the plays of a turn don't tell it.
  PANACHE: {
    reach: 'doubted',
    reads(fight, me, power) {
      const isCounted = power.shown !== undefined || fight.setting.untold === 'nothing';
      if (!isCounted) setAmount(fight, me, 'UNCOUNTED_MARK', 1);
      setAmount(fight, me, 'PANACHE_MARK', power.shown === undefined ? fight.tally.cards : 5 - power.shown);
      return power.amount === power.shown ? 10 : (power.amount ?? 0);
    },
    afterPlay(fight, me, n) {
      addAmount(fight, me, 'PANACHE_MARK', 1);
      const isDue = amountOf(me, 'PANACHE_MARK') % 5 === 0;
      if (isDue || has(me, 'UNCOUNTED_MARK')) doubt(fight, 'hidden', { id: 'PANACHE_POWER' });
      if (isDue) damageAll(fight, n);
    },
  },
};
