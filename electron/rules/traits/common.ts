import { damage, gainBlock, loseHp } from '../damage';
import type { Behaviours } from '../rule';
import { addAmount } from '../traits';

/** Powers that either side can have. */
export const commonPowers: Behaviours = {
  STRENGTH: { dealBonus: (_, __, n) => n },
  DEXTERITY: { blockBonus: (_, __, n) => n },
  VULNERABLE: { debuff: true, fades: 'oneARound', takeScale: () => 1.5 },
  WEAK: { debuff: true, fades: 'oneARound', dealScale: () => 0.75 },
  FRAIL: { debuff: true, fades: 'oneARound', blockScale: () => 0.75 },
  ARTIFACT: {},
  MINION: {},
  RITUAL: { turnEnd: (fight, me, n) => addAmount(fight, me, 'STRENGTH_POWER', n) },
  THORNS: { attacked: (fight, _, n, hit) => damage(fight, hit.source, n) },
  PLATING: { turnEnding: (fight, me, n) => gainBlock(fight, me, n) },
  POISON: {
    debuff: true,
    turnStart(fight, me, n) {
      loseHp(fight, me, n);
      addAmount(fight, me, 'POISON_POWER', -1);
    },
  },
};
