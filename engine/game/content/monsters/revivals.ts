// What becomes of enemies for whom death is not the end.
import { addAmount, type Foe, forceMove, removeHeld, scaledHp, summonFoe } from '../../fight';
import type { Powers } from '../records';
import { acts } from './moves';

export const AXEBOT_STOCK = 2;
const HP_A_REPLACEMENT = 10;
const ENDLESS_HP = 999_999_999;

/** An Illusion's move while it is dead. */
export const revival = { zh: '复活', does: [acts('heal', (foe) => (foe.hp = foe.maxHp))], whileDead: true };

function replaceAxebot({ fight, def, slot }: Foe, stock: number): void {
  const axebot = summonFoe(fight, { id: def.id, slot, first: 'BOOT_UP_MOVE' });
  const replacements = AXEBOT_STOCK - stock + 1;
  addAmount(axebot, 'STOCK', -replacements);
  axebot.hp = axebot.maxHp += scaledHp(axebot, HP_A_REPLACEMENT * replacements);
}

export const revivalPowers: Powers<Foe> = {
  MINION: { zh: '爪牙', minion: true },
  ILLUSION: { zh: '幻象', lingers: true, keepsBuffs: true, died: (me) => forceMove(me, 'REVIVE_MOVE') },
  REATTACH: {
    zh: '接续',
    lingers: true,
    inCoop: (amount, scale) => amount * scale,
    died(me) {
      // One that dies after its move has no turn left to lie dead in.
      const { acted } = me;
      forceMove(me, 'DEAD_MOVE');
      me.acted = acted;
    },
  },
  ADAPTABLE: { zh: '适者生存', lingers: true, holdsFight: true, died: (me) => forceMove(me, 'RESPAWN_MOVE') },
  STOCK: { zh: '库存', died: replaceAxebot },
  INFESTED: {
    zh: '寄生物',
    died({ fight }, n) {
      for (let slot = 0; slot < n; slot++) summonFoe(fight, { id: 'WRIGGLER', slot, first: 'SPAWNED_MOVE' });
    },
  },
  STEAM_ERUPTION: {
    zh: '蒸汽喷发',
    died(me, _, __, own) {
      for (const held of me.traits) if (held !== own) removeHeld(me, held);
      me.hp = me.maxHp = ENDLESS_HP;
      forceMove(me, 'ABOUT_TO_BLOW_MOVE');
    },
  },
};
