import { damage, kill } from '../damage';
import type { Play } from '../effect';
import { doubt, type Fight, type Fighter } from '../fight';
import { changeHand } from '../piles';
import { gainEnergy } from '../resources';
import type { Behaviour, Behaviours } from '../rule';
import { addAmount, amountOf, has, remove, setAmount } from '../traits';
import { addStrength, castBy, passive, shown } from './helpers';

const hurts: Behaviour['turnEnd'] = (fight, me, n) => damage(fight, me, n);

/** The amounts that stand for the way a surrounded player faces. No mod reports it. */
export const facing = { unknown: 1, left: 2, right: 3 };

export function facingOf(foe: Fighter): number {
  return has(foe, 'BACK_ATTACK_LEFT_POWER') ? facing.left : facing.right;
}

function face(fight: Fight, me: Fighter, foe: Fighter | undefined): void {
  if (!foe) return;
  if (amountOf(me, 'SURROUNDED_POWER') === facing.unknown) setAmount(fight, me, 'UNSURE_MARK', 1);
  else setAmount(fight, me, 'SURROUNDED_POWER', facingOf(foe));
}

const faceTarget = (fight: Fight, me: Fighter, _: number, play: Play): void => face(fight, me, play.target);

/** Powers that work against the player. */
export const burdens: Behaviours = {
  ...passive('HUNGER SCRUTINY', { debuff: true }),
  CONFUSED: { ...shown, debuff: true },
  TAINTED: { debuff: true, fades: 'roundEnd', takeBonus: (_, __, n) => n },
  ...passive('NO_DRAW NO_ENERGY_GAIN', { debuff: true, fades: 'turnEnd' }),
  DAMPEN: { ...shown, ...castBy('MAGI_KNIGHT', 'DAMPEN') },
  HEX: castBy('SPECTRAL_KNIGHT', 'HEX'),
  CONSTRICT: { ...castBy('SLITHERING_STRANGLER', 'CONSTRICT'), turnEnd: hurts },
  MAGIC_BOMB: { ...castBy('MAGI_KNIGHT', 'MAGIC_BOMB'), fades: 'turnEnd', turnEnd: hurts },
  DISINTEGRATION: { debuff: true, turnEnd: hurts },
  BIASED_COGNITION: { debuff: true, turnStart: (fight, me, n) => addAmount(fight, me, 'FOCUS_POWER', -n) },
  WRAITH_FORM: { debuff: true, turnStart: (fight, me, n) => addAmount(fight, me, 'DEXTERITY_POWER', -n) },
  NEUROSURGE: { debuff: true, turnStart: (fight, me, n) => addAmount(fight, me, 'DOOM_POWER', n) },
  BORROWED_TIME: { debuff: true, fades: 'turnEnd', costBonus: (_, __, n) => n },
  TANGLED: {
    debuff: true,
    fades: 'turnEnd',
    costBonus: (_, __, ___, card) => Number(card.type === 'attack'),
  },
  GRASP: { afterPlay: (fight, _, n) => gainEnergy(fight, -n) },
  MIND_ROT: { debuff: true, drawBonus: (_, __, n) => -n },
  WASTE_AWAY: { debuff: true, energyBonus: (_, __, n) => -n },
  NO_BLOCK: { debuff: true, fades: 'oneARound', blockScale: () => 0 },
  RINGING: { debuff: true, fades: 'turnEnd', forbids: (fight) => fight.tally.cards > 0 },
  SMOGGY: { debuff: true, forbids: (fight, _, __, card) => card.type === 'skill' && fight.tally.skills > 0 },
  SLOTH: {
    debuff: true,
    reads(fight, _, { amount = 3, shown: played }) {
      if (played === undefined) return amount;
      fight.tally.cards = played;
      return amount === played ? 3 : amount;
    },
    forbids: (fight, _, n) => fight.tally.cards >= n,
  },
  CHAINS_OF_BINDING: {
    debuff: true,
    afterPlay(fight, _, __, { card }) {
      // Not every mod says which cards are bound, so the next state has to.
      changeHand(fight, (other) =>
        card?.keywords.includes('bound') && other.keywords.includes('bound')
          ? { ...other, keywords: ['unplayable'] }
          : other,
      );
    },
  },
  TENDER: {
    debuff: true,
    stays: true,
    reads: (fight, _, power) => power.shown ?? fight.tally.cards,
    afterPlay(fight, me) {
      addAmount(fight, me, 'TENDER_POWER', 1);
      addStrength(fight, me, -1);
      addAmount(fight, me, 'DEXTERITY_POWER', -1);
    },
    turnEnd(fight, me, n) {
      setAmount(fight, me, 'TENDER_POWER', 0);
      addStrength(fight, me, n);
      addAmount(fight, me, 'DEXTERITY_POWER', n);
    },
  },
  THE_GAMBIT: {
    debuff: true,
    damaged(fight, me, _, hit) {
      if (!hit.attack || hit.lost === 0) return;
      remove(me, 'THE_GAMBIT_POWER');
      kill(fight, me);
    },
  },
  SURROUNDED: {
    debuff: true,
    beforePlay: faceTarget,
    usedPotion: faceTarget,
    enemyDied: (fight, me) =>
      face(
        fight,
        me,
        fight.enemies.find((foe) => foe.hp > 0),
      ),
    attacked(fight, me) {
      if (has(me, 'UNSURE_MARK')) doubt(fight, 'hidden', { id: 'SURROUNDED_POWER' });
    },
    takeScale(_, __, n, { source }) {
      const behind = n === facing.left ? 'BACK_ATTACK_RIGHT_POWER' : 'BACK_ATTACK_LEFT_POWER';
      return n !== facing.unknown && source && has(source, behind) ? 1.5 : 1;
    },
  },
};
